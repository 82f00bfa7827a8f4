import type { AreaModel } from "../../data/area";
import type { FindingCard } from "../../data/cards/finding";
import { itemsOf } from "../../data/item";
import { findFrom } from "../../flows/suggest-find";

/** Everyone sees a find once it is given. Until then it is the Master's to choose. */
export function findView(card: FindingCard, area?: AreaModel, wanted = "") {
  const { grant, revoke } = card.delivery;
  if (grant?.move.act === "grant") {
    return { given: grant.move.find, waiting: !grant.verdict || !!revoke, canTakeBack: game.user.isGM };
  }
  if (!game.user.isGM || !card.yieldsFind || !card.party.uuid) return undefined;
  const chosen = card.chosenFind;
  const menu = area ? itemsOf(area.parent).map(findFrom) : [];
  return {
    choosing: true,
    chosen,
    name: chosen?.name ?? wanted,
    quantity: chosen?.quantity ?? 1,
    menu,
    hasTable: !!area?.table,
  };
}
