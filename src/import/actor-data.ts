// The data from which a room's area, or an NPC, is created.

import { type AreaModel, itemsOf } from "../data";
import { counted, dataFor, itemNamed } from "../features/gear/catalogue";
import { dataOf } from "../features/gear/likeness";
import { assetPath, valueAt } from "../foundry";
import { isSameThing, type ItemData, type Modifier, sum } from "../rules";
import { joinLines } from "./list/text";
import type { Npc, Room } from "./meaning";
import { bestAttackSkill, type Gear } from "./meaning/figures";
import type { ListedFind } from "./meaning/finds";
import type { Rooms } from "./meaning/rooms";
import { planLine } from "./meaning/stored";
import { valuesOf } from "./meaning/term";

function paragraphs(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}

const withSystem = (item: ItemData, system: object): ItemData => ({ ...item, system: { ...item.system, ...system } });
const sorted = (items: ItemData[]) => items.map((item, sort) => ({ ...item, sort }));

/** A find's item, in its amount. One with a supply die stays single. */
async function itemFor({ name, uuid, amount }: ListedFind): Promise<ItemData[]> {
  const find = await counted({ name, uuid, quantity: 1 }, amount);
  const item = await dataFor(find);
  if (!item) return [];
  const hasDie = typeof valueAt(item, "system.supply.die") === "number";
  return [withSystem(item, { quantity: hasDie ? 1 : find.quantity })];
}

/** Of several modifiers to one target, the first stands: a typed bonus comes before a ready place's. */
function firstOfEach(modifiers: Modifier[]): Modifier[] {
  return modifiers.filter((modifier) => modifiers.find(({ target }) => target === modifier.target) === modifier);
}

/** A ready `place` adds the finds and the modifiers that the room does not name itself. */
export async function areaData({ row, terms }: Room, rooms: Rooms, place?: AreaModel) {
  const own = (await Promise.all(valuesOf(terms.finds).map(itemFor))).flat();
  const ready = place ? itemsOf(place.parent).map(({ parent }) => dataOf(parent)) : [];
  const added = ready.filter(({ name }) => !own.some((item) => item.name === name));
  const { modifiers: maluses = [], ...hazard } = valuesOf(terms.hazard)[0] ?? {};
  const exits = planLine("exits", terms.exits, [row.masterNotes, row.description], rooms);
  return {
    name: row.name,
    type: "area",
    system: {
      die: row.die,
      description: paragraphs(row.description),
      masterNotes: paragraphs(joinLines(row.masterNotes, exits)),
      modifiers: firstOfEach([...valuesOf(terms.bonuses), ...maluses, ...(place?.toObject().modifiers ?? [])]),
      hazard,
    },
    items: sorted([...own, ...added]),
  };
}

/** The real item with the typed figure, or a new one. Weapons, spells and armour are equipped. */
async function gearData(gear: Gear, attackSkill: string): Promise<ItemData[]> {
  const { name, type, uuid, damage, protection, amount = "" } = gear;
  const made = () => dataOf(new Item.implementation({ name, type: type === "armor" ? "armor" : "weapon" }));
  const items = uuid ? await itemFor({ name, uuid, amount }) : [made()];
  const figures = {
    equipped: type !== "gear",
    ...(damage && { damage }),
    ...(damage && !uuid && { skill: attackSkill }),
  };
  return items.map((item) => {
    if (protection === undefined) return withSystem(item, figures);
    // Real armour keeps its own protection from magic.
    const magic = uuid ? valueAt(item, "system.protection.magic") : protection;
    return withSystem(item, { ...figures, protection: { physical: protection, magic } });
  });
}

/** A stack of what each weapon fires, unless the NPC has some. Without it the weapon could not attack. */
async function ammunitionFor(items: ItemData[]): Promise<ItemData[]> {
  const names = new Set(items.map((item) => valueAt(item, "system.ammunition")));
  const wanted = [...names].filter((name) => typeof name === "string");
  const lacking = wanted.filter((name) => !items.some((item) => isSameThing(item.name, name)));
  const stacks = await Promise.all(lacking.map((name) => itemNamed(name)));
  return stacks.flatMap((stack) => (stack ? dataOf(stack.parent) : []));
}

const physicalProtectionOf = (item: ItemData) => Number(valueAt(item, "system.protection.physical") ?? 0);

/** "protezione 3" is the NPC's whole protection, so it only makes up what its real armour lacks. */
async function itemsFor(gear: Gear[], attackSkill: string): Promise<ItemData[]> {
  const total = gear.findLast(({ type, uuid }) => type === "armor" && !uuid);
  const others = gear.filter(({ type, uuid }) => type !== "armor" || uuid);
  const items = (await Promise.all(others.map((each) => gearData(each, attackSkill)))).flat();
  const lacking = (total?.protection ?? 0) - sum(items.map(physicalProtectionOf));
  const hide = total && lacking > 0 ? await gearData({ ...total, protection: lacking }, attackSkill) : [];
  return [...items, ...hide, ...(await ammunitionFor(items))];
}

export async function npcData({ row, terms, portrait }: Npc, rooms: Rooms) {
  const figures = valuesOf(terms.figures);
  const where = planLine("where", terms.where, [row.masterNotes], rooms);
  const system = { notes: paragraphs(joinLines(row.masterNotes, where)) };
  for (const figure of figures) {
    if (figure.kind === "stat") foundry.utils.setProperty(system, figure.path, figure.number);
  }
  const gear = figures.filter((figure) => figure.kind === "gear");
  const items = await itemsFor(gear, bestAttackSkill(figures));
  return { name: row.name, type: "npc", img: assetPath(`portraits/${portrait}`), system, items: sorted(items) };
}
