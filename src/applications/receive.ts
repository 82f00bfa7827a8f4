// What an actor or an item does with a document that is dropped on its sheet or on its token.

import { asArea, asCreature, requireWritableWorld } from "../data";
import { offerItem } from "../features/gear/give-dialog";
import { createEmbedded, notify, Refusal, t } from "../foundry";
import { loadDocument, type Subject, updatePaths, valueAt } from "../foundry/documents";
import { clip } from "../rules";

const LONGEST_LIST = 200;

export interface Receiver {
  document: Subject;
  isEditable: boolean;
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

async function copyItems(receiver: Receiver, items: Item.Implementation[]): Promise<string[]> {
  if (!game.user.isGM && items.some((item) => asArea(item.actor))) throw new Refusal("masterOnly");
  requireEditable(receiver);
  const data = items.map((item) => (item.pack ? game.items.fromCompendium(item) : item.toObject()));
  return (await createEmbedded(receiver.document, "Item", data)).map(({ name }) => name);
}

async function copyEffect(receiver: Receiver, effect: ActiveEffect.Implementation): Promise<string[]> {
  const { document } = receiver;
  if ([effect.parent, effect.parent?.parent].some((holder) => holder?.uuid === document.uuid)) return [];
  requireEditable(receiver);
  const data = { ...effect.toObject(), transfer: document instanceof Item };
  return (await createEmbedded(document, "ActiveEffect", [data])).map(({ name }) => name);
}

/**
 * A creature's item is handed to another creature. Any other item, a folder's items and an effect are copied, and a
 * table becomes an area's own.
 */
export async function receive(receiver: Receiver, uuid: string, token?: TokenDocument.Implementation): Promise<void> {
  const { document } = receiver;
  const dropped = await loadDocument(uuid);
  if (!dropped) throw new Refusal("itemGone");
  let copied: string[] = [];
  if (isItem(dropped) && document instanceof Actor) {
    const isGift = asCreature(document) && asCreature(dropped.actor) && !dropped.pack;
    if (isGift) await offerItem(dropped, token ?? document);
    else copied = await copyItems(receiver, [dropped]);
  } else if (isFolder(dropped) && dropped.type === "Item" && document instanceof Actor) {
    copied = await copyItems(receiver, await itemsIn(dropped));
  } else if (isEffect(dropped) && !asArea(document)) {
    copied = await copyEffect(receiver, dropped);
  } else if (dropped instanceof RollTable && asArea(document)) {
    requireEditable(receiver);
    await updatePaths(document, { "system.table": uuid });
  } else if (dropped !== document) throw new Refusal("wrongDrop");
  // A token, or a sheet on another tab, does not show what has arrived.
  const words = { name: (token ?? document).name, list: clip(copied.join(", "), LONGEST_LIST) };
  if (copied.length) notify("info", t("SID.Notice.received", words));
}
