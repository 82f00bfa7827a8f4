import { area, creature, markerToken, readAdversaries, readItems, readRecipes } from "./packs-library.js";
import { scene } from "./packs-scene.js";
import { asset, document, folder, idOf, journal, keysOf, lookUp } from "./packs-source.js";
import { pageTargets, paragraphs, readSource, withLinks } from "./packs-source.js";

export const ADVENTURES = ["baltimora", "valsalice"];

const OWNER = 3;
const CREDIT = {
  published: "<em>Nome e dado vengono dall'esempio degli autori del Tiro Scorte.</em>",
  ours: "<em>Area aggiunta da noi: non è nell'esempio degli autori.</em>",
};

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Only the Baltimora has areas that are the authors'. The credit is in the notes, since descriptions are read out. */
function room(name, key, { published, description, notes, table, ...entry }, items) {
  const credit = name === "baltimora" ? [published ? CREDIT.published : CREDIT.ours] : [];
  const texts = { description: paragraphs(description), masterNotes: paragraphs(notes, ...credit) };
  return area(["actor", key], { ...entry, ...texts, table: table ? `RollTable.${idOf("table", key)}` : null }, items);
}

function marker(adventureName, type, name, system, ownership) {
  const img = asset(`icons/${type}`);
  const data = { name, type, img, system, prototypeToken: markerToken(name, img), items: [], effects: [] };
  return document(keysOf(adventureName, "actor", type), { ...data, ownership: { default: ownership } });
}

/** A clock's texts, in the order in which they come due. Each number has one for `everyone`, the `master`, or both. */
const eventsOf = ({ events }) =>
  Object.entries(events)
    .reverse()
    .flatMap(([at, texts]) =>
      Object.entries(texts).map(([reader, text]) => ({ at: Number(at), text, public: reader === "everyone" })),
    );

function eventRow(event) {
  const reader = event.public ? "Tutti" : "Solo tu";
  return `<tr><td>${event.at}</td><td>${reader}</td><td>${event.text}</td></tr>`;
}

function areaDigest({ name, die, notes }) {
  const search = die === null ? "" : `[[/scorte ${name}]] · `;
  return `<h2>${name}</h2><p>${search}${notes}</p>`;
}

/** The adventure's copy of an adversary hunts if the cast says so. The one in the compendium never does. */
const withHunt = (actor, hunt) => (hunt ? { ...actor, system: { ...actor.system, hunt } } : actor);

/** The journal repeats the clock's texts and the areas' notes, for reading ahead. */
function digests(areas, clock) {
  const rows = eventsOf(clock).map(eventRow);
  const rooms = Object.values(areas).map(areaDigest);
  const head = "<thead><tr><th>Giri rimasti</th><th>Chi legge</th><th>Che cosa accade</th></tr></thead>";
  return { events: `<table>${head}<tbody>${rows.join("")}</tbody></table>`, areas: rooms.join("\n") };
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

/** An item of which the adventure has one copy is linked where it lies, so that the Master gives that very one. */
function itemTarget(item, actors) {
  const copies = Object.values(actors).flatMap((actor) =>
    actor.items.filter(({ _stats }) => _stats.compendiumSource === item.uuid).map((copy) => ({ actor, copy })),
  );
  if (copies.length !== 1 || !copies[0].actor.prototypeToken.actorLink) return item;
  const [{ actor, copy }] = copies;
  return { uuid: `Actor.${actor._id}.Item.${copy._id}`, name: copy.name };
}

/** The actors of the unlinked tokens that the plan gives a `key`. */
function tokenTargets(plan, deck, actors) {
  return plan.tokens.flatMap(({ key, actor }, index) => {
    const { _id, actorId } = deck.tokens[index];
    const uuid = `Scene.${deck._id}.Token.${_id}.Actor.${actorId}`;
    return key ? [[`token.${key}`, { uuid, name: actors[actor].name }]] : [];
  });
}

function linkTargets({ items, actors, plan, deck }) {
  return Object.fromEntries([
    ...Object.entries(items).map(([key, item]) => [`item.${key}`, itemTarget(item, actors)]),
    ...Object.entries(readRecipes(items)).map(([key, recipe]) => [`recipe.${key}`, recipe]),
    ...Object.entries(actors).map(([key, { _id, name }]) => [`actor.${key}`, { uuid: `Actor.${_id}`, name }]),
    ...tokenTargets(plan, deck, actors),
    ["scene.deck", { uuid: `Scene.${deck._id}`, name: deck.name }],
  ]);
}

/** One Adventure, which holds its documents inline, as they are in play. The system holds them back until Start. */
export function adventure(name) {
  const [cast, areas, plan, scenario] = ["cast", "areas", "scene", "scenario"].map((part) =>
    readSource(`${name}/${part}`),
  );
  const items = readItems();
  const folders = mapValues(scenario.folders, (label, key) =>
    folder(name, label, key === "tables" ? "RollTable" : "Actor"),
  );
  const into = (key, source) => ({ ...source, folder: folders[key]._id });
  const present = Object.entries(readAdversaries(items)).filter(([key]) =>
    plan.tokens.some(({ actor }) => actor === key),
  );
  const { length } = cast.clock;
  const actors = {
    ...mapValues(cast.crew, (entry, key) => into("crew", creature(key, "character", entry, items))),
    ...mapValues(areas, (entry, key) => into("areas", room(name, key, entry, items))),
    ...mapValues(Object.fromEntries(present), (actor, key) => into("foes", withHunt(actor, cast.hunts?.[key]))),
    ...mapValues(cast.others, (entry, key) => into("foes", creature(key, "npc", entry, items))),
    stash: into("crew", marker(name, "stash", cast.stash.name, { notes: paragraphs(cast.stash.notes) }, OWNER)),
    clock: into(
      "areas",
      marker(name, "clock", cast.clock.name, { length, remaining: length, events: eventsOf(cast.clock) }, 0),
    ),
  };
  // A one-off NPC is one creature, whether it is reached by its token or by a link in the journal.
  for (const [key, actor] of Object.entries(actors)) {
    const isOneOff = plan.tokens.filter((token) => token.actor === key).length === 1;
    if (isOneOff) Object.assign(actor.prototypeToken, { actorLink: true, appendNumber: false });
  }
  const deck = scene(name, plan, { actors, items });
  const targets = {
    ...linkTargets({ items, actors, plan, deck }),
    ...pageTargets("page", name, scenario),
    ...digests(areas, cast.clock),
  };
  for (const key of Object.keys(areas))
    actors[key].system.masterNotes = withLinks(actors[key].system.masterNotes, targets);
  const guide = journal(name, scenario, targets);
  return document(["adventure", name], {
    name: scenario.name,
    img: asset(`maps/${scenario.cover}`),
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
