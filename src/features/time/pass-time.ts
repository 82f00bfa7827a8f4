import { asCard, awaitsStamp, draft, effectOf, postDrafts } from "../../chat";
import { requireMaster } from "../../data";
import { inBackground, isStale, Refusal, serialize, until } from "../../foundry";
import { isRunning } from "../../referee";
import { isRefused } from "../../rules";
import { planHunt } from "../hunt/chase";
import { MARKING } from "./acted";
import { draftHazards } from "./hazards";
import { HUNTERS_MOVING } from "./hunt-referee";
import { noiseOf } from "./noise";
import { planTurn } from "./plan";
import { currentTurn } from "./turn";
import { TurnCard } from "./turn-card";

/** Whether the last turn is stamped while this tab still waits for one of its own writes to that turn. */
function lacksAnswer(): boolean {
  const { by } = currentTurn();
  return isRunning(by) && !awaitsStamp(by);
}

async function pass() {
  requireMaster();
  await serialize([MARKING, HUNTERS_MOVING], () => Promise.resolve());
  // A tab that lacks a write, or the answer to one of the last turn's, would plan from old figures.
  if (lacksAnswer()) await until(() => !lacksAnswer());
  if (isStale()) throw new Refusal("outOfStep");
  const { number, card: previous, by, revision: from, noiseSince } = currentTurn();
  // The last turn's clocks and dice are still moving, so a plan made now would be stale.
  if (awaitsStamp(by)) throw new Refusal("alreadyPassed");
  const turn = number + 1;
  const id = foundry.utils.randomID();
  const { plan, rolls } = await planTurn();
  const lines = await draftHazards(id);
  const lineIds = lines.map(({ _id }) => _id);
  const hunt = planHunt(noiseOf);
  const card = draft(
    "turn",
    { turn, from, previous, noiseSince, plan, hunt, lineIds },
    { rolls, visibility: "public" },
  );
  const posted = await postDrafts([{ ...card, _id: id }, ...lines]);
  const message = posted.find((each) => each.id === id);
  if (!message) throw new Refusal("cancelled");
  await effectOf(message).catch((error: unknown) => {
    if (isRefused(asCard(message, TurnCard)?.stamp)) inBackground(message, message.delete());
    throw error;
  });
  return { message, turn };
}

let passing: ReturnType<typeof pass> | undefined;

/** Passes one turn. A call made while this tab is passing one joins it. */
export function passTime(): ReturnType<typeof pass> {
  passing ??= pass().finally(() => {
    passing = undefined;
  });
  return passing;
}
