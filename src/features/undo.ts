import { asCard, requireCard } from "../chat";
import { CheckCard } from "./check/check-card";
import { type LineOption, lineOf } from "./fight/lines";
import { OpposedCard } from "./fight/opposed-card";
import { undoDamage } from "./fight/wound";
import { takeFindBack } from "./gear/finds";
import { undoEntryOf } from "./search/history";
import { SearchCard } from "./search/search-card";
import { undoTurn } from "./time/pass-time";
import { TurnCard } from "./time/turn-card";

/** Takes back whatever a card did. */
export async function undo(message: ChatMessage.Implementation, options: LineOption = {}): Promise<void> {
  if (asCard(message, TurnCard) && !options.defender) return undoTurn(message);
  const line = lineOf(message, options);
  if (asCard(line, OpposedCard)) return undoDamage(line, options);
  const check = asCard(message, CheckCard);
  if (check) return check.repairs.uuid ? undoEntryOf(check, check.repairs.uuid) : takeFindBack(message);
  const search = requireCard(message, SearchCard);
  return undoEntryOf(search, search.area.uuid);
}
