// What an actor or an item does with a document that is dropped on its sheet or on its token.

import { asArea, asCharacter, asCreature, asHolder, asItem, asRecipe, requireWritableWorld } from "../data";
import { addIngredient, setResult } from "../features/craft/editing";
import { isSpare, isWornOrWielded } from "../features/gear/worn";
import { offerItem } from "../features/gear/give-dialog";
import { dataOf, likeStack } from "../features/gear/likeness";
import { offerRole } from "../features/roles/roles";
import { answered, createEmbedded, loadDocument, Refusal, type Subject, updatePaths, valueAt } from "../foundry";
import { RANGES } from "../rules";
import { afterEdits } from "../ui";

/** What a drop has left on the receiver. */
export interface Copy {
  id: string | null;
  name: string;
}

export interface Receiver {
  document: Subject;
  isEditable: boolean;
}

/** Where a drop landed: on a token, or on the result of a recipe. */
interface Spot {
  token?: TokenDocument.Implementation;
  isResult?: boolean;
}

const isActor = (document: unknown): document is Actor.Implementation => document instanceof Actor;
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

/**
 * Gives the actor a copy of the item, and returns it. It joins a like stack, a known recipe is not learnt twice, and
 * what a creature wears or wields arrives equipped.
 */
async function copyItem(actor: Actor.Implementation, item: Item.Implementation): Promise<Copy[]> {
  const dropped = asItem(item);
  const stack = dropped && likeStack(dataOf(item), actor);
  if (dropped && stack) {
    const quantity = stack.quantity + dropped.quantity;
    if (quantity > RANGES.quantity.max) throw new Refusal("stackFull");
    await answered(stack.parent.update({ system: { quantity } }));
    return [stack.parent];
  }
  const known = actor.items.find((own) => isSameRecipe(own, item));
  if (known) return [known];
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  if (dropped && isWornOrWielded(dropped) && asCreature(actor)) {
    foundry.utils.setProperty(data, "system.equipped", !isSpare(dropped, actor));
  }
  return createEmbedded(actor, "Item", [data]);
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
  const copies: Copy[] = [];
  await afterEdits(async () => {
    for (const item of fitting) copies.push(...(await copyItem(actor, item)));
  });
  return copies;
}

async function copyEffect(receiver: Receiver, effect: ActiveEffect.Implementation): Promise<Copy[]> {
  const { document } = receiver;
  if ([effect.parent, effect.parent?.parent].some((holder) => holder?.uuid === document.uuid)) return [];
  requireEditable(receiver);
  const data = { ...effect.toObject(), transfer: document instanceof Item };
  return createEmbedded(document, "ActiveEffect", [data]);
}

/** A creature's or a stash's item is handed over. Any other item is copied. */
async function takeItem(receiver: Receiver, actor: Actor.Implementation, item: Item.Implementation, spot: Spot) {
  const isGift = asItem(item) && asHolder(actor) && asHolder(item.actor) && !item.pack;
  if (!isGift) return copyItems(receiver, actor, [item]);
  await offerItem(item, spot.token ?? actor);
  return [];
}

/** Does what the drop means, and returns the copies that it made. */
async function takeDrop(receiver: Receiver, dropped: object, uuid: string, spot: Spot): Promise<Copy[]> {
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
  const character = asCharacter(document);
  if (character && isActor(dropped)) {
    requireEditable(receiver);
    await offerRole(character, dropped);
    return [];
  }
  throw new Refusal("wrongDrop");
}

/**
 * Takes a dropped document. An item, a folder's items and an effect go to the receiver, and a table becomes an area's
 * own. On a recipe an item is an ingredient, or the result. A character is another's role. Returns the copies made.
 */
export async function receive(receiver: Receiver, uuid: string, spot: Spot): Promise<Copy[]> {
  const dropped = await loadDocument(uuid);
  if (!dropped) throw new Refusal("itemGone");
  return takeDrop(receiver, dropped, uuid, spot);
}
