// What an actor or an item does with a document that is dropped on its sheet or on its token.

import { asArea, asCreature, asHolder, asItem, asRecipe, requireWritableWorld } from "../data";
import { addIngredient, setResult } from "../features/craft/editing";
import { offerItem } from "../features/gear/give-dialog";
import { dataOf, likeStack } from "../features/gear/likeness";
import {
  answered,
  createEmbedded,
  loadDocument,
  notify,
  Refusal,
  type Subject,
  t,
  updatePaths,
  valueAt,
} from "../foundry";
import { clip, RANGES } from "../rules";
import { afterEdits } from "../ui";

const LONGEST_LIST = 200;

export interface Receiver {
  document: Subject;
  isEditable: boolean;
}

/** Where a drop landed: on a token, or on the result of a recipe. */
interface Spot {
  token?: TokenDocument.Implementation;
  isResult?: boolean;
}

const isItem = (document: unknown): document is Item.Implementation => document instanceof Item;
const isFolder = (document: unknown): document is Folder.Implementation => document instanceof Folder;
const isEffect = (document: unknown): document is ActiveEffect.Implementation => document instanceof ActiveEffect;

function requireEditable({ document, isEditable }: Receiver): void {
  requireWritableWorld();
  if (isEditable) return;
  if (document.pack) throw new Refusal("importFirst");
  throw new Refusal(asArea(document) ? "masterOnly" : "notOwner");
}

/** The items in a folder that this user may see. A compendium's folder lists only index entries, so each is loaded. */
async function itemsIn(folder: Folder.Implementation): Promise<Item.Implementation[]> {
  const contents = await Promise.all(folder.contents.map((entry) => loadDocument(String(valueAt(entry, "uuid")))));
  const items = contents.filter(isItem).filter((item) => item.pack ?? item.visible);
  if (!items.length) throw new Refusal("emptyFolder", { name: folder.name });
  return items;
}

/** Gives the actor a copy of the item. It joins a like stack, and a known recipe is not learnt twice. */
async function copyItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const dropped = asItem(item);
  const stack = dropped && likeStack(dataOf(item), actor);
  if (dropped && stack) {
    const quantity = stack.quantity + dropped.quantity;
    if (quantity > RANGES.quantity.max) throw new Refusal("stackFull");
    await answered(stack.parent.update({ system: { quantity } }));
    return;
  }
  if (actor.items.some((own) => isSameRecipe(own, item))) return;
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  await createEmbedded(actor, "Item", [data]);
}

function isSameRecipe(a: Item.Implementation, b: Item.Implementation): boolean {
  const recipe = asRecipe(a);
  if (!recipe || a.name !== b.name) return false;
  return JSON.stringify(recipe.toObject()) === JSON.stringify(asRecipe(b)?.toObject());
}

async function copyItems(receiver: Receiver, actor: Actor.Implementation, items: Item.Implementation[]) {
  if (!game.user.isGM && items.some((item) => asArea(item.actor))) throw new Refusal("masterOnly");
  requireEditable(receiver);
  const fitting = items.filter((item) => !asRecipe(item) || asCreature(actor));
  if (!fitting.length) throw new Refusal("wrongDrop");
  await afterEdits(async () => {
    for (const item of fitting) await copyItem(actor, item);
  });
  return fitting.map(({ name }) => name);
}

async function copyEffect(receiver: Receiver, effect: ActiveEffect.Implementation): Promise<string[]> {
  const { document } = receiver;
  if ([effect.parent, effect.parent?.parent].some((holder) => holder?.uuid === document.uuid)) return [];
  requireEditable(receiver);
  const data = { ...effect.toObject(), transfer: document instanceof Item };
  const created = await createEmbedded(document, "ActiveEffect", [data]);
  return created.map(({ name }) => name);
}

/** A creature's or a stash's item is handed over. Any other item is copied. */
async function takeItem(receiver: Receiver, actor: Actor.Implementation, item: Item.Implementation, spot: Spot) {
  const isGift = asItem(item) && asHolder(actor) && asHolder(item.actor) && !item.pack;
  if (!isGift) return copyItems(receiver, actor, [item]);
  await offerItem(item, spot.token ?? actor);
  return [];
}

/** Does what the drop means, and returns the names of the documents that it copied. */
async function takeDrop(receiver: Receiver, dropped: object, uuid: string, spot: Spot): Promise<string[]> {
  const { document } = receiver;
  if (document instanceof Actor) {
    if (isItem(dropped)) return takeItem(receiver, document, dropped, spot);
    if (isFolder(dropped) && dropped.type === "Item") return copyItems(receiver, document, await itemsIn(dropped));
  }
  if (isEffect(dropped) && (asCreature(document) ?? asItem(document))) return copyEffect(receiver, dropped);
  if (isItem(dropped) && asItem(dropped) && isItem(document) && asRecipe(document)) {
    requireEditable(receiver);
    await afterEdits(() => (spot.isResult ? setResult(document, dropped) : addIngredient(document, dropped.name)));
    return [];
  }
  if (dropped instanceof RollTable && asArea(document)) {
    requireEditable(receiver);
    await updatePaths(document, { "system.table": uuid });
    return [];
  }
  if (dropped === document) return [];
  throw new Refusal("wrongDrop");
}

/**
 * Takes a dropped document. An item, a folder's items and an effect go to the receiver, and a table becomes an area's
 * own. On a recipe an item is an ingredient, or the result.
 */
export async function receive(receiver: Receiver, uuid: string, spot: Spot): Promise<void> {
  const dropped = await loadDocument(uuid);
  if (!dropped) throw new Refusal("itemGone");
  const copied = await takeDrop(receiver, dropped, uuid, spot);
  if (!copied.length) return;
  // A notice lists the copies, because a token, or a sheet on another tab, does not show them.
  const { name } = spot.token ?? receiver.document;
  notify("info", t("SID.Notice.received", { name, list: clip(copied.join(", "), LONGEST_LIST) }));
}
