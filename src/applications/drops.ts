import { asArea, asCreature, asItem, asStash, dieIn } from "../data";
import { placeArea } from "../features/search/improvise";
import {
  attempt,
  dropData,
  type Dropped,
  eventTarget,
  findDocument,
  isItemPile,
  offerDrop,
  type Point,
  SYSTEM_ID,
} from "../foundry";
import { importedCopyOf } from "./compendium-copy";
import { announceCopies, type ReceivingSheet, showCopies } from "./drop-result";
import { receive } from "./receive";

function covers(token: foundry.canvas.placeables.Token, point: Point): boolean {
  const { x, y, width, height } = token.document;
  const size = canvas.grid?.size ?? 0;
  return point.x >= x && point.x < x + width * size && point.y >= y && point.y < y + height * size;
}

function tokensAt(point: Point): TokenDocument.Implementation[] {
  const under = canvas.tokens?.placeables.filter((token) => token.visible && covers(token, point)) ?? [];
  return under.map(({ document }) => document);
}

/** Who gets a drop. A creature comes before the area that it stands in, and the item's carrier is passed over. */
function receiverAmong(tokens: TokenDocument.Implementation[], carrier: unknown) {
  const others = tokens.filter(({ actor }) => actor !== carrier);
  return (
    others.findLast((token) => asCreature(token)) ??
    others.findLast((token) => asStash(token)) ??
    others.findLast((token) => asArea(token))
  );
}

/** Takes a die from the palette, and an item, a folder or an effect that lands on a token. Returns whether it did. */
export function dropOnScene(data: Dropped): boolean {
  const { type = "", uuid } = data;
  if (type === `${SYSTEM_ID}.area`) {
    void attempt(() => placeArea(dieIn(data.die), data));
    return true;
  }
  if (!uuid) return false;
  // Core still places the token, so its snapping and its keys apply.
  if (type === "Actor") data.uuid = importedCopyOf(uuid)?.uuid ?? uuid;
  if (!["Item", "Folder", "ActiveEffect"].includes(type)) return false;

  const carrier = asItem(findDocument(uuid))?.parent.actor;
  const tokens = tokensAt(data);
  // Item Piles hears of the drop after us, and has rules of its own for what enters or leaves a pile.
  if (type === "Item" && [carrier, ...tokens].some(isItemPile)) return false;
  const token = receiverAmong(tokens, carrier);
  const document = token?.actor;
  if (!document) return false;
  const receiver = { document, isEditable: document.isOwner };
  void attempt(async () => announceCopies(token.name, await receive(receiver, uuid, { token })));
  return true;
}

/** Takes a drop on a sheet, unless a module refuses it or it lands in an open editor, where it becomes a link. */
export async function dropOnSheet(sheet: ReceivingSheet, event: DragEvent): Promise<void> {
  const data = dropData(event);
  if (eventTarget(event, "[contenteditable=true]") || !offerDrop(sheet, data)) return;
  const { uuid } = data;
  const isResult = !!eventTarget(event, "[data-result]");
  if (uuid) await attempt(async () => showCopies(sheet, await receive(sheet, uuid, { isResult })));
}
