import { asArea } from "../data/area";
import { asCard } from "../data/cards/card";
import { CheckCard } from "../data/cards/check";
import { FindingCard } from "../data/cards/finding";
import { OpposedCard } from "../data/cards/opposed";
import { SearchCard } from "../data/cards/search";
import type { Actorish } from "../data/party";
import { findDocument } from "../foundry/documents";
import { Refusal } from "../foundry/refusal";
import type { RowOption } from "./fight";
import { requireIntactFind, takeFindBack } from "./find";
import { requireMaster } from "./guards";
import { requireCard } from "./post";
import { revertEntry } from "./upkeep";
import { undoDamage } from "./wound";

/** Takes back an entry of an area's history and, while its card is still in the log, the find that it gave. */
export async function undoEntry(area: Actorish, entry: string): Promise<void> {
  requireMaster();
  const card = asCard(game.messages.get(entry), FindingCard);
  const gaveFind = card?.delivery.grant && requireIntactFind(card);
  await revertEntry(area, entry);
  if (gaveFind) await takeFindBack(card.parent);
}

export async function undo(message: ChatMessage.Implementation, options: RowOption = {}): Promise<void> {
  if (asCard(message, OpposedCard)) return undoDamage(message, options);
  const check = asCard(message, CheckCard);
  if (check && !check.repairs.uuid) return takeFindBack(message);
  const card = check ?? requireCard(message, SearchCard);
  const area = asArea(findDocument((card instanceof SearchCard ? card.area : card.repairs).uuid ?? ""));
  if (!area) throw new Refusal("areaGone");
  if (!card.verdict) throw new Refusal("nothingToUndo");
  return undoEntry(area.parent, card.id);
}
