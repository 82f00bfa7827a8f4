// The system as main.ts starts it, and the flows that only its windows and cards call.
import "../../../src/main.ts";

export { answerAsk } from "../../../src/flows/ask.ts";
export { openGear } from "../../../src/flows/give.ts";
export { takeFindBack } from "../../../src/flows/find.ts";
export { rule } from "../../../src/flows/oppose.ts";
export { answerRequest } from "../../../src/flows/request.ts";
export { resumeSearch } from "../../../src/flows/search.ts";
export { undoEntry } from "../../../src/flows/undo.ts";
export { partyOf } from "../../../src/data/party.ts";
export { CheckRoll } from "../../../src/dice/check-roll.ts";
export { SupplyRoll } from "../../../src/dice/supply-roll.ts";
