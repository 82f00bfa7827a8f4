import { creature, inventory, prototypeToken, readAdversaries, readItems, stacks } from "./packs-library.js";
import { scene } from "./packs-scene.js";
import { asset, document, folder, idOf, journal, lookUp, pageTargets, paragraphs, readSource } from "./packs-source.js";

const LIMITED = 1;
const CREDIT = {
  published: "<em>Nome e dado vengono dall'esempio degli autori del Tiro Scorte.</em>",
  ours: "<em>Area aggiunta da noi: non è nell'esempio degli autori.</em>",
};

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

function area(key, { name, published, description, finds, table, ...system }, items) {
  const img = asset(system.damaged ? "dice/damaged" : `dice/d${system.die}`);
  return document(["actor", key], {
    name,
    type: "area",
    img,
    system: {
      ...system,
      fullDie: system.die,
      description: paragraphs(description, published ? CREDIT.published : CREDIT.ours),
      table: table ? `RollTable.${idOf("table", key)}` : null,
    },
    prototypeToken: prototypeToken(name, img, {
      actorLink: true,
      disposition: 0,
      displayBars: 0,
      bar1: { attribute: null },
    }),
    items: inventory(key, stacks(finds), items),
    effects: [],
    ownership: { default: LIMITED },
  });
}

function rollTable(key, { name, table }, items) {
  let faces = 0;
  const results = Object.entries(table).map(([itemKey, weight]) => {
    const { data, uuid } = lookUp(items, itemKey);
    const range = [faces + 1, (faces += weight)];
    const result = {
      type: "document",
      name: data.name,
      img: data.img,
      documentUuid: uuid,
      weight,
      range,
      drawn: false,
    };
    return document(["result", key, itemKey], result);
  });
  const data = { name: `Ritrovamenti: ${name}`, img: asset("icons/table"), formula: `1d${faces}`, replacement: true };
  return document(["table", key], { ...data, results });
}

function linkTargets(items, actors, deck, scenario) {
  return Object.fromEntries([
    ...Object.entries(items).map(([key, item]) => [`item.${key}`, item]),
    ...Object.entries(actors).map(([key, { _id, name }]) => [`actor.${key}`, { uuid: `Actor.${_id}`, name }]),
    ["scene.deck", { uuid: `Scene.${deck._id}`, name: deck.name }],
    ...Object.entries(pageTargets("page", "baltimora", scenario)),
  ]);
}

/** The Baltimora, as one Adventure that holds its documents inline. */
export function adventure() {
  const [cast, areas, plan, scenario] = ["cast", "areas", "deck", "scenario"].map((name) =>
    readSource(`baltimora/${name}`),
  );
  const items = readItems();
  const folders = {
    crew: folder("baltimora", "Equipaggio della Baltimora", "Actor"),
    areas: folder("baltimora", "Aree della Baltimora", "Actor"),
    foes: folder("baltimora", "PNG della Baltimora", "Actor"),
    tables: folder("baltimora", "Baltimora", "RollTable"),
  };
  const into = (name, source) => ({ ...source, folder: folders[name]._id });
  const aboard = Object.entries(readAdversaries(items)).filter(([key]) =>
    plan.tokens.some(({ actor }) => actor === key),
  );
  const actors = {
    ...mapValues(cast.crew, (entry, key) => into("crew", creature(key, "character", entry, items))),
    ...mapValues(areas, (entry, key) => into("areas", area(key, entry, items))),
    ...mapValues(Object.fromEntries(aboard), (actor) => into("foes", actor)),
    ...mapValues(cast.others, (entry, key) => into("foes", creature(key, "npc", entry, items))),
  };
  // A one-off NPC is one creature, whether it is reached by its token or by a link in the journal.
  for (const [key, actor] of Object.entries(actors)) {
    const isOneOff = plan.tokens.filter((token) => token.actor === key).length === 1;
    if (isOneOff) Object.assign(actor.prototypeToken, { actorLink: true, appendNumber: false });
  }
  const deck = scene(plan, actors);
  const guide = journal("baltimora", scenario, linkTargets(items, actors, deck, scenario));
  return document(["adventure", "baltimora"], {
    name: scenario.name,
    img: asset("maps/cover"),
    caption: paragraphs(scenario.caption),
    description: paragraphs(scenario.description),
    folders: Object.values(folders),
    actors: Object.values(actors),
    scenes: [{ ...deck, journal: guide._id }],
    journal: [guide],
    tables: Object.entries(areas)
      .filter(([, entry]) => entry.table)
      .map(([key, entry]) => into("tables", rollTable(key, entry, items))),
    items: [],
    macros: [],
    combats: [],
    cards: [],
    playlists: [],
  });
}
