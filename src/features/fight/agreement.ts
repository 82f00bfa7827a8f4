// Changing a wound between two players: each names a figure, until both have named the same.

import { cardWithId, creatureOf } from "../../chat";
import { Refusal, requireWhole, t } from "../../foundry";
import { participantOn, RANGES, type Row, type Side, standing } from "../../rules";
import { decidesAlone, isBetweenPlayers } from "../../rules/agreement";
import { expectedStep } from "./expected";
import type { OpposedCard } from "./opposed-card";
import { type CardRow, requireFight, requireRow, type RowOption, takeStep, thisUser } from "./steps";
import { applyDamage, declineDamage } from "./wound";

export interface OfferOptions extends RowOption {
  /** 0 waives the wound with its status. */
  amount?: number | string;
}

type Message = ChatMessage.Implementation;

/** Whether this user can change or waive a row's wound with nobody's agreement. */
export const canDecideAlone = ({ card, row }: CardRow): boolean => decidesAlone(card.opening, row, thisUser());

/** Whether a row's players can trade offers. An offer would tell whoever struck with a blind roll that they hit. */
export function takesOffers({ card, row }: CardRow): boolean {
  const isCounterBlow = standing(card.opening, row).victim === "attacker";
  const struckWith = isCounterBlow ? cardWithId(row.defence?.id) : card;
  const areBothThere = !!creatureOf(card.party) && !!creatureOf(row.party);
  return areBothThere && isBetweenPlayers(card.opening, row) && !card.blind && !struckWith?.parent.blind;
}

/** The side of a row that this user plays. */
export function ownSide(card: OpposedCard, row: Row): Side | undefined {
  const { speaksFor } = thisUser();
  return (["defender", "attacker"] as const).find((side) => speaksFor(participantOn(card.opening, row, side)));
}

function requireCardRow(message: Message, defender: RowOption["defender"]): CardRow {
  const fight = requireFight(message);
  return { card: fight.card, row: requireRow(fight, defender) };
}

function requireVictim({ card, row }: CardRow): Side {
  const { victim, winner, damage } = standing(card.opening, row);
  if (!victim) throw new Refusal(winner ? "noDamage" : "notAnswered");
  if (!damage) throw new Refusal("notRolled");
  return victim;
}

/** Posts this user's figure or, with null, their refusal of the other's. */
async function postOffer(cardRow: CardRow, amount: number | null): Promise<void> {
  const { card, row } = cardRow;
  const victim = requireVictim(cardRow);
  const side = ownSide(card, row);
  if (!side) throw new Refusal("notOwner");
  if (!takesOffers(cardRow)) throw new Refusal("masterOnly");
  const party = participantOn(card.opening, row, side);
  const move = { act: "offer", undoCount: row.undoCount, victim, side, amount } as const;
  await takeStep(card.parent, { row: row.party.uuid, party, move });
}

function settleAt(message: Message, defender: string, amount: number): Promise<unknown> {
  return amount ? applyDamage(message, { defender, amount }) : declineDamage(message, { defender });
}

/**
 * A player's counter-offer, or their agreement to the other's. When the wounded side is the one that agrees, the
 * figure is applied at once. So is the figure of whoever needs no agreement.
 */
export async function offerDamage(message: Message, { defender: named, amount: typed }: OfferOptions = {}) {
  const amount = requireWhole(typed ?? "", RANGES.health, t("SID.Offer.amount"));
  const defender = requireCardRow(message, named).row.party.uuid;
  await expectedStep("roll", message.id ?? "", defender);
  const cardRow = requireCardRow(message, defender);
  if (!canDecideAlone(cardRow) && !isMineToApply(cardRow, amount)) {
    await postOffer(cardRow, amount);
    if (!isMineToApply(requireCardRow(message, defender), amount)) return;
  }
  await settleAt(message, defender, amount);
}

/** Whether this user's side is the wounded one, and both players have named this figure. */
function isMineToApply({ card, row }: CardRow, amount: number): boolean {
  const isWounded = ownSide(card, row) === standing(card.opening, row).victim;
  return isWounded && row.change?.by === "agreement" && row.change.amount === amount;
}

/** Turns the other player's offer down, which leaves the proposal as it is. */
export async function refuseOffer(message: Message, { defender }: RowOption = {}): Promise<void> {
  await postOffer(requireCardRow(message, defender), null);
}
