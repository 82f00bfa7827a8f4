import { requireParty } from "../data/party";
import { announce } from "../foundry/hooks";
import { t } from "../foundry/i18n";
import { Refusal, requireWhole } from "../foundry/refusal";
import { partyOn, standing } from "../rules/fight";
import { RANGES } from "../rules/numbers";
import { damageOnItsWay } from "./damage";
import { postStep, requireFight, requireRow, type RowOption, takeStep } from "./fight";
import { requireOwnCreature } from "./guards";
import { effectOf } from "./post";
import { inTurn } from "./timing";

export interface WoundOptions extends RowOption {
  /** Instead of the proposal. */
  amount?: number | string;
}

function situation(message: ChatMessage.Implementation, defender: RowOption["defender"]) {
  const fight = requireFight(message);
  const row = requireRow(fight, defender);
  const now = standing(fight.opening, row);
  const settled = row.settlement?.move;
  const victim = settled?.act === "accept" ? settled.victim : now.victim;
  if (!victim) throw new Refusal(now.winner ? "noDamage" : "notAnswered");
  const place = { row: row.party.uuid, party: partyOn(fight.opening, row, victim) };
  return { ...now, victim, place, round: row.round, settlement: row.settlement };
}

/** A row's clicks run in turn, so that the second finds the first one's result and posts nothing. */
function onRow<T>(message: ChatMessage.Implementation, defender: RowOption["defender"], action: () => Promise<T>) {
  return inTurn(`settle ${message.uuid} ${requireRow(requireFight(message), defender).party.uuid}`, action);
}

/** Accepts a wound or a healing. */
export async function applyDamage(message: ChatMessage.Implementation, { defender, amount }: WoundOptions = {}) {
  return onRow(message, defender, async () => {
    const wounded = situation(message, defender).place;
    const { parent: actor } = requireOwnCreature(requireParty(wounded.party).parent);
    await damageOnItsWay(message.id ?? "", wounded.row);
    const { place, round, victim, blow, proposed } = situation(message, defender);
    if (!blow) throw new Refusal("notRolled");
    const accepted = requireWhole(
      amount ?? Math.min(proposed, RANGES.health.max),
      RANGES.health,
      t("SID.Field.amount"),
    );
    const request = await postStep(message, { ...place, move: { act: "accept", round, victim, amount: accepted } });
    const { before, after } = await effectOf(request);
    announce("damage", { before, after, message, actor });
    return { before, after };
  });
}

export async function declineDamage(message: ChatMessage.Implementation, { defender }: RowOption = {}) {
  return onRow(message, defender, async () => {
    const { place, round } = situation(message, defender);
    await takeStep(message, { ...place, move: { act: "decline", round } });
  });
}

/** Gives back what a row applied, or offers again what it declined. */
export async function undoDamage(message: ChatMessage.Implementation, { defender }: RowOption = {}) {
  return onRow(message, defender, async () => {
    const { place, round, settlement } = situation(message, defender);
    if (settlement?.move.act !== "accept") return takeStep(message, { ...place, move: { act: "reopen", round } });
    requireOwnCreature(requireParty(place.party).parent);
    if (!settlement.stamp) throw new Refusal("nothingToUndo");
    await effectOf(await postStep(message, { ...place, move: { act: "undo", round } }));
  });
}
