// The system as main.ts starts it, and the commands that only its windows and cards call.
import "../../../src/main.ts";

export { awaitedOn } from "../../../src/chat/awaited.ts";
export { participantOf as partyOf } from "../../../src/chat/participant.ts";
export { ruleset } from "../../../src/data/ruleset.ts";
export { CheckRoll } from "../../../src/dice/check-roll.ts";
export { OpposedRoll } from "../../../src/dice/opposed-roll.ts";
export { SupplyRoll } from "../../../src/dice/supply-roll.ts";
export { overrule } from "../../../src/features/check/repair.ts";
export { rebuild } from "../../../src/features/craft/craft-referee.ts";
export { hazard } from "../../../src/features/fight/hazard.ts";
export { foldView } from "../../../src/features/fight/fold.ts";
export { rule } from "../../../src/features/fight/oppose.ts";
export { rowView } from "../../../src/features/fight/view.ts";
export { acceptAll } from "../../../src/features/fight/wound.ts";
export { takeFindBack } from "../../../src/features/gear/finds.ts";
export { openGear, takeAll } from "../../../src/features/gear/give.ts";
export { addSkill, addStatus, importRules } from "../../../src/features/house-rules/edits.ts";
export { editRules } from "../../../src/features/house-rules/house-rules.ts";
export { placeChoices } from "../../../src/features/places/choice.ts";
export { charactersTicked, everyoneInPlay, ticksView } from "../../../src/features/places/ticks.ts";
export { answerRequest } from "../../../src/features/request/request.ts";
export { historyOf, undoEntry } from "../../../src/features/search/history.ts";
export { answerAsk, resumeSearch, searchOrAsk } from "../../../src/features/search/search.ts";
export { changeAreas, UPKEEP, withDie } from "../../../src/features/search/upkeep.ts";
export { hasActed } from "../../../src/features/time/acted.ts";
export { dismiss } from "../../../src/features/tray/pending.ts";
export { onStale } from "../../../src/foundry/connection.ts";
