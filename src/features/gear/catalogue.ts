// The items that a name can mean.

import { type AreaModel, asItem, carriedTypes, type ItemModel } from "../../data";
import { loadDocument, SYSTEM_ID } from "../../foundry";
import {
  clamp,
  clip,
  type Find,
  type ItemData,
  NameIndex,
  type Quality,
  RANGES,
  readThing,
  tidyFormula,
} from "../../rules";
import { dataOf } from "./likeness";

/** An item, or its entry in a compendium's index. */
export interface Listed {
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
  const types = carriedTypes();
  return all.filter(({ type }) => types.includes(String(type)));
}

const indexByName = (items: Listed[]) => new NameIndex(items, ({ name }) => name ?? "");

export const catalogueIndex = (area?: AreaModel): NameIndex<Listed> => indexByName(catalogue(area));

/** The catalogue and what this user's actors hold, since an ingredient or ammunition may exist nowhere else. */
export function knownItems(carrier?: Actor.Implementation | null): NameIndex<Listed> {
  const holders = new Set([carrier ?? [], game.actors.filter((actor) => actor.isOwner)].flat());
  const held = [...holders].flatMap((holder) => holder.items.filter((item) => !!asItem(item)));
  return indexByName([...catalogue(), ...held]);
}

export async function itemNamed(name: string): Promise<ItemModel | undefined> {
  const entry = catalogueIndex().first(name);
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
  const { thing, name, amount } = readThing(text, catalogueIndex(area));
  const item = thing && asItem(await loadDocument(thing.uuid));
  if (item) return counted(findFrom(item), amount, item);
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
