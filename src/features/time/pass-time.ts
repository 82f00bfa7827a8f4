import { asCard, awaitsStamp, effectOf, post } from "../../chat";
import { requireMaster } from "../../data";
import { Refusal } from "../../foundry";
import { isRefused } from "../../rules";
import { planTurn } from "./plan";
import { currentTurn } from "./turn";
import { TurnCard } from "./turn-card";

async function pass() {
  requireMaster();
  const { number, card: previous, by, revision: from } = currentTurn();
  // Its clocks and dice are still moving, so a plan made now would be stale.
  if (awaitsStamp(by)) throw new Refusal("alreadyPassed");
  const [turn, { plan, rolls }] = [number + 1, await planTurn()];
  const lineIds = plan.hazards.map(({ id }) => id);
  const message = await post("turn", { turn, from, previous, plan, lineIds }, { rolls, visibility: "public" });
  await effectOf(message).catch((error: unknown) => {
    if (isRefused(asCard(message, TurnCard)?.stamp)) void message.delete();
    throw error;
  });
  return { message, turn };
}

let passing: ReturnType<typeof pass> | undefined;

/** Passes one turn. A call made while this tab is passing one joins it. */
export const passTime = () => (passing ??= pass().finally(() => (passing = undefined)));
