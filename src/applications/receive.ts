// What an actor or an item does with a document that is dropped on its sheet or on its token.

import { asArea, asCreature, asHolder, asItem, asRecipe, requireWritableWorld } from "../data";
import { addIngredient, setResult } from "../features/craft/editing";
import { offerItem } from "../features/gear/give-dialog";
import { dataOf, likeStack } from "../features/gear/likeness";
import { answered, createEmbedded, notify, Refusal, t } from "../foundry";
import { loadDocument, type Subject, updatePaths, valueAt } from "../foundry/documents";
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
  throw new Refusal(document.pack ? "importFirst" : asArea(document) ? "masterOnly" : "notOwner");
}

/** A compendium's folder lists index entries. A world's also lists what this user may not see. */
async function itemsIn(folder: Folder.Implementation): Promise<Item.Implementation[]> {
  const contents = await Promise.all(folder.contents.map((entry) => loadDocument(String(valueAt(entry, "uuid")))));
  const items = contents.filter(isItem).filter((item) => item.pack ?? item.visible);
  if (!items.length) throw new Refusal("emptyFolder", { name: folder.name });
  return items;
}

/** A copy joins a like stack, and a recipe that is known already is not learnt twice. */
async function copyItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const [dropped, stack] = [asItem(item), asItem(item) && likeStack(dataOf(item), actor)];
  if (dropped && stack) {
    const quantity = stack.quantity + dropped.quantity;
    if (quantity > RANGES.quantity.max) throw new Refusal("stackFull");
    await answered(stack.parent.update({ system: { quantity } }));
  } else if (!actor.items.some((own) => isSameRecipe(own, item)))
    await createEmbedded(actor, "Item", [item.pack ? game.items.fromCompendium(item) : item.toObject()]);
}

const isSameRecipe = (a: Item.Implementation, b: Item.Implementation) =>
  !!asRecipe(a) &&
  a.name === b.name &&
  JSON.stringify(asRecipe(a)?.toObject()) === JSON.stringify(asRecipe(b)?.toObject());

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
  return (await createEmbedded(document, "ActiveEffect", [data])).map(({ name }) => name);
}

/**
 * A creature's or a stash's item is handed to another. Any other item, a folder's items and an effect are copied, and a
 * table becomes an area's own. On a recipe an item is an ingredient, or the result.
 */
export async function receive(receiver: Receiver, uuid: string, { token, isResult }: Spot): Promise<void> {
  const { document } = receiver;
  const dropped = await loadDocument(uuid);
  if (!dropped) throw new Refusal("itemGone");
  let copied: string[] = [];
  if (isItem(dropped) && document instanceof Actor) {
    const isGift = asItem(dropped) && asHolder(document) && asHolder(dropped.actor) && !dropped.pack;
    if (isGift) await offerItem(dropped, token ?? document);
    else copied = await copyItems(receiver, document, [dropped]);
  } else if (isItem(dropped) && asItem(dropped) && isItem(document) && asRecipe(document)) {
    requireEditable(receiver);
    await afterEdits(() => (isResult ? setResult(document, dropped) : addIngredient(document, dropped.name)));
  } else if (isFolder(dropped) && dropped.type === "Item" && document instanceof Actor) {
    copied = await copyItems(receiver, document, await itemsIn(dropped));
  } else if (isEffect(dropped) && (asCreature(document) ?? asItem(document))) {
    copied = await copyEffect(receiver, dropped);
  } else if (dropped instanceof RollTable && asArea(document)) {
    requireEditable(receiver);
    await updatePaths(document, { "system.table": uuid });
  } else if (dropped !== document) throw new Refusal("wrongDrop");
  // A token, or a sheet on another tab, does not show what has arrived.
  const words = { name: (token ?? document).name, list: clip(copied.join(", "), LONGEST_LIST) };
  if (copied.length) notify("info", t("SID.Notice.received", words));
}
