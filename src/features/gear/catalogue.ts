// The items that a name can mean.

import { type AreaModel, asItem, ITEM_MODELS, type ItemModel } from "../../data";
import { loadDocument, SYSTEM_ID } from "../../foundry";
import { clamp, clip, type Find, isSameThing, type ItemData, type Quality, RANGES, readCounted } from "../../rules";
import { sameName, tidyFormula } from "../../rules";
import { dataOf } from "./likeness";

interface Listed {
  name?: string | null;
  type?: unknown;
  uuid: string;
}

/** The area's items, then the world's, then the compendia's. The group's own compendia come before ours. */
export function catalogue(area?: AreaModel): Listed[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const isOurs = ({ collection }: (typeof packs)[number]) => Number(collection.startsWith(`${SYSTEM_ID}.`));
  const indexed = packs.sort((a, b) => isOurs(a) - isOurs(b)).flatMap((pack): Listed[] => pack.index.contents);
  const all: Listed[] = [...(area?.parent.items ?? []), ...game.items.filter((item) => item.visible), ...indexed];
  return all.filter(({ type }) => String(type) in ITEM_MODELS);
}

/** The very name wins over a singular or a plural of it. */
export async function itemNamed(name: string, area?: AreaModel): Promise<ItemModel | undefined> {
  const all = catalogue(area);
  const [entry] = [sameName, isSameThing].flatMap(
    (isMatch) => all.find((each) => isMatch(each.name ?? "", name)) ?? [],
  );
  return entry && asItem(await loadDocument(entry.uuid));
}

export const LONGEST_FIND = 80;

export function findFrom(item: ItemModel): Find {
  return { name: clip(item.parent.name, LONGEST_FIND), quantity: item.quantity || 1, uuid: item.parent.uuid };
}

/** A find in another quantity, which may be dice. One with a supply die stays single. */
export async function counted(find: Find, amount: string | undefined, item?: ItemModel): Promise<Find> {
  if (!amount || item?.hasDie) return find;
  const roll = amount.toLowerCase().includes("d") && new foundry.dice.Roll(tidyFormula(amount));
  const total = roll ? (await roll.evaluate({ allowInteractive: false })).total : Number(amount);
  return { ...find, quantity: clamp(total, RANGES.amount.min, RANGES.amount.max) };
}

export async function multiplied(find: Find, times: number): Promise<Find> {
  return times > 1 ? counted(find, String(find.quantity * times), asItem(await loadDocument(find.uuid))) : find;
}

/** What a text such as "3 bende" means. A name that no item has makes a find that is only a name. */
export async function findNamed(text: string, area?: AreaModel): Promise<Find> {
  for (const { name, amount } of [{ name: text, amount: "" }, readCounted(text, true)]) {
    const item = await itemNamed(name, area);
    if (item) return counted(findFrom(item), amount, item);
  }
  const { name, amount } = readCounted(text);
  return counted({ name: clip(name, LONGEST_FIND), quantity: 1, uuid: "" }, amount);
}

/** The item that a find becomes, unless that is gone. */
export async function dataFor({ name, uuid, quality }: Find): Promise<ItemData | undefined> {
  const item = uuid ? await loadDocument(uuid) : new Item.implementation({ name, type: "gear" });
  const model = asItem(item);
  return model && ofQuality(dataOf(model.parent), quality);
}

export const ofQuality = (data: ItemData, quality?: Quality): ItemData =>
  quality ? { ...data, system: { ...data.system, quality } } : data;
