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

/** Foundry stores an object's keys in the order in which they came. */
const inOrder = (_key: string, value: unknown): unknown =>
  value && typeof value === "object"
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Core's own flags say where a copy came from, and which sheet opens it. */
function essence({ system, flags, effects = [], ...rest }: ItemData): string {
  const traits = effects.map((effect) => ({ ...effect, _id: null, _stats: null, origin: null }));
  return JSON.stringify(
    [rest, { ...system, quantity: 0 }, { ...flags, core: null, exportSource: null }, traits],
    inOrder,
  );
}

/** They differ only in quantity and in being equipped. An item with a supply die is like no other. */
export const isAlike = (item: ItemModel | undefined, data: ItemData): boolean =>
  item?.parent.name === data.name && !item.hasDie && essence(dataOf(item.parent)) === essence(data);

/** The stack that an item would join. */
export function likeStack(data: ItemData, holder: Actor.Implementation): ItemModel | undefined {
  return itemsOf(holder).find((item) => isAlike(item, data) && !isEmptied(item) && !item.isInTransit);
}
