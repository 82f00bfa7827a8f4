import {
  asset,
  document,
  folder,
  idOf,
  journal,
  lookUp,
  manifest,
  pageTargets,
  paragraphs,
  readSource,
} from "./packs-source.js";

const ITEM_TYPES = { weapons: "weapon", armor: "armor", spells: "spell", gear: "gear" };
const LIMITED = 1;
const DISPLAY = { HOVER: 30, OWNER: 40 };
const DISPOSITIONS = { friendly: 1, neutral: 0, hostile: -1 };

/** A source lists its entries by folder, then by key. */
const entriesOf = (pack) =>
  Object.entries(readSource(pack)).flatMap(([folderName, entries]) =>
    Object.entries(entries).map(([key, entry]) => ({ key, entry, folderName, folder: folder(pack, folderName)._id })),
  );

const modifierList = (modifiers) => Object.entries(modifiers).map(([target, value]) => ({ target, value }));

function item(pack, { key, entry: { name, description, modifiers = {}, ...system }, folder }) {
  const data = {
    name,
    type: ITEM_TYPES[pack],
    img: asset(`${pack}/${key}`),
    system: {
      equipped: false,
      quantity: 1,
      description: paragraphs(description),
      modifiers: modifierList(modifiers),
      ...system,
    },
    effects: [],
  };
  return { pack, folder, name, data, uuid: `Compendium.${manifest.id}.${pack}.Item.${idOf("item", key)}` };
}

/** Every item by its key, whichever pack holds it. */
export const readItems = () =>
  Object.fromEntries(Object.keys(ITEM_TYPES).flatMap((pack) => entriesOf(pack).map((e) => [e.key, item(pack, e)])));

function recipe({ key, entry: { name, description, ingredients, ...check }, folder }, items) {
  const system = {
    ...check,
    ingredients: Object.entries(ingredients).map(([part, quantity]) => ({ name: lookUp(items, part).name, quantity })),
    result: lookUp(items, key).uuid,
    description: paragraphs(description),
  };
  const data = { name, type: "recipe", img: asset(`recipes/${key}`), system, effects: [] };
  return { folder, name, data, uuid: `Compendium.${manifest.id}.recipes.Item.${idOf("recipe", key)}` };
}

/** Every recipe, by the key of what it makes. */
export const readRecipes = (items) => Object.fromEntries(entriesOf("recipes").map((e) => [e.key, recipe(e, items)]));

/** Copies items for an actor. A line is `{item, name?, ...changes to its system data}`. */
export function inventory(owner, lines, items) {
  return lines.map(({ item: key, name, description, modifiers, ...changes }, index) => {
    const { data, uuid } = lookUp(items, key);
    const system = { ...data.system, ...changes };
    if (description) system.description = paragraphs(description);
    if (modifiers) system.modifiers = modifierList(modifiers);
    const copy = { ...data, name: name ?? data.name, system, sort: (index + 1) * 100_000 };
    return document(["owned", owner, key], copy, { compendiumSource: uuid });
  });
}

/** Each is a quantity, or changes to the item. */
export const stacks = (listed) =>
  Object.entries(listed).map(([item, own]) => ({ item, ...(typeof own === "number" ? { quantity: own } : own) }));

const prototypeToken = (name, src, fields) => ({
  name,
  texture: { src },
  displayName: DISPLAY.HOVER,
  width: 1,
  height: 1,
  lockRotation: true,
  bar2: { attribute: null },
  ...fields,
});

export function creature(key, type, { disposition, ...entry }, items) {
  disposition ??= type === "character" ? "friendly" : "hostile";
  const { name, size = 1, health, wounds = 0, grades, equipped, carried = {}, recipes = [], notes, ...system } = entry;
  const img = asset(`portraits/${key}`);
  const worn = equipped.map((line) => ({ ...(line.item ? line : { item: line }), equipped: true }));
  const known = recipes.map((made, index) => {
    const { data, uuid } = lookUp(readRecipes(items), made);
    return document(["known", key, made], { ...data, sort: (index + 1) * 100_000 }, { compendiumSource: uuid });
  });
  return document(["actor", key], {
    name,
    type,
    img,
    system: {
      ...system,
      skills: Object.fromEntries(Object.entries(grades).map(([skill, grade]) => [skill, { grade }])),
      health: { value: health - wounds, max: health },
      notes: paragraphs(notes),
    },
    prototypeToken: prototypeToken(name, img, {
      width: size,
      height: size,
      actorLink: type === "character",
      appendNumber: type === "npc",
      disposition: lookUp(DISPOSITIONS, disposition),
      displayBars: DISPLAY.OWNER,
      bar1: { attribute: "health" },
      sight: { enabled: type === "character", range: 4.5 },
    }),
    items: [...inventory(key, [...worn, ...stacks(carried)], items), ...known],
    effects: [],
    ownership: { default: 0 },
  });
}

/** The token of something that neither fights nor sees. */
export const markerToken = (name, img) =>
  prototypeToken(name, img, { actorLink: true, disposition: 0, displayBars: 0, bar1: { attribute: null } });

function dieArt({ die, damaged }) {
  if (damaged) return asset("dice/damaged");
  return asset(die === null ? "dice/no-supplies" : `dice/d${die}`);
}

export function area(keys, { name, description, finds, modifiers = {}, ...system }, items) {
  const img = dieArt(system);
  const fullDie = system.die === null ? {} : { fullDie: system.die };
  return document(keys, {
    name,
    type: "area",
    img,
    system: { ...system, ...fullDie, description, modifiers: modifierList(modifiers) },
    prototypeToken: markerToken(name, img),
    items: inventory(keys.slice(1).join("/"), stacks(finds), items),
    effects: [],
    ownership: { default: LIMITED },
  });
}

function readyPlace({ key, entry: { names, description, ...entry }, folder, folderName }, items) {
  const source = area(["place", "ready", key], { lootYield: 2, ...entry, description: paragraphs(description) }, items);
  return { ...source, folder, flags: { [manifest.id]: { names, key, genre: folderName } } };
}

export const readAdversaries = (items) =>
  Object.fromEntries(
    entriesOf("adversaries").map(({ key, entry, folder }) => [key, { ...creature(key, "npc", entry, items), folder }]),
  );

/** Every pack but the adventures, as `{[pack]: {[collection]: documents}}`. */
export function library() {
  const items = readItems();
  const folders = (pack, type) => Object.keys(readSource(pack)).map((name) => folder(pack, name, type));
  const itemsOf = (pack) =>
    Object.entries(items)
      .filter(([, entry]) => entry.pack === pack)
      .map(([key, { data, folder }]) => document(["item", key], { ...data, folder }));
  const rules = readSource("rules");
  return {
    ...Object.fromEntries(
      Object.keys(ITEM_TYPES).map((pack) => [pack, { folders: folders(pack, "Item"), items: itemsOf(pack) }]),
    ),
    recipes: {
      folders: folders("recipes", "Item"),
      items: Object.entries(readRecipes(items)).map(([key, { data, folder }]) =>
        document(["recipe", key], { ...data, folder }),
      ),
    },
    places: {
      folders: folders("places", "Actor"),
      actors: entriesOf("places").map((entry) => readyPlace(entry, items)),
    },
    adversaries: { folders: folders("adversaries", "Actor"), actors: Object.values(readAdversaries(items)) },
    rules: {
      journal: [journal("rules", rules, pageTargets("rules", "rules", rules, `Compendium.${manifest.id}.rules.`))],
    },
  };
}
