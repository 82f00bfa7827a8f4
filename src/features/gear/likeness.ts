// When two items are the same thing, and so make one stack.

import { asItem, iconFor, isPlaceholder, type ItemModel, itemsOf, WITHOUT_LEDGER } from "../../data";
import type { ItemData } from "../../rules";
import { isEmptied } from "./stacks";

/** All that it takes to make an item again, and nothing of where it was. */
export function dataOf(item: Item.Implementation): ItemData {
  const { name, type, img, flags, effects } = item.toObject();
  const system = { ...asItem(item)?.toObject(), equipped: false, ...WITHOUT_LEDGER };
  return { name, type, img: isPlaceholder(img) ? iconFor(type) : img, system, flags, effects };
}

/** A JSON replacer that sorts keys, because Foundry stores an object's keys in the order in which they came. */
function sortKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** An item's data as text to compare. It leaves out the quantity, and core's notes of where a copy came from. */
function comparableText({ system, flags, effects = [], ...rest }: ItemData): string {
  const traits = effects.map((effect) => ({ ...effect, _id: null, _stats: null, origin: null }));
  const compared = [rest, { ...system, quantity: 0 }, { ...flags, core: null, exportSource: null }, traits];
  return JSON.stringify(compared, sortKeys);
}

/** Whether two items differ only in quantity and in being equipped. An item with a supply die is like no other. */
export function isAlike(item: ItemModel | undefined, data: ItemData): boolean {
  if (item?.parent.name !== data.name || item.hasDie) return false;
  return comparableText(dataOf(item.parent)) === comparableText(data);
}

/** The stack that an item would join. */
export function likeStack(data: ItemData, holder: Actor.Implementation): ItemModel | undefined {
  return itemsOf(holder).find((item) => isAlike(item, data) && !isEmptied(item) && !item.isInTransit);
}
