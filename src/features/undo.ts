import { asCard, requireCard } from "../chat";
import { CheckCard } from "./check/check-card";
import { CraftCard } from "./craft/craft-card";
import { rebuild } from "./craft/craft-referee";
import { lineOf, type LineOption } from "./fight/lines";
import { OpposedCard } from "./fight/opposed-card";
import { undoDamage } from "./fight/wound";
import { takeFindBack } from "./gear/finds";
import { undoEntryOf } from "./search/history";
import { SearchCard } from "./search/search-card";
import { TurnCard } from "./time/turn-card";
import { undoTurn } from "./time/turn-referee";

/** Takes back whatever a card did. */
export async function undo(message: ChatMessage.Implementation, options: LineOption = {}): Promise<void> {
  if (asCard(message, TurnCard) && !options.defender) return undoTurn(message);
  if (asCard(message, CraftCard)) return rebuild(message, "undone");
  const line = lineOf(message, options);
  if (asCard(line, OpposedCard)) return undoDamage(line, options);
  const check = asCard(message, CheckCard);
  if (check) return check.repairs.uuid ? undoEntryOf(check, check.repairs.uuid) : takeFindBack(message);
  const search = requireCard(message, SearchCard);
  return undoEntryOf(search, search.area.uuid);
}
