// Who may change a wound: the Master alone, or the players of its two sides together.

import { type Change, type Opening, participantOn, type Reply, type Row, standing } from "./fight";
import { parseWhole, RANGES } from "./numbers";
import type { Side } from "./opposed";
import type { RefusalCode } from "./stamp";

const otherSide = (side: Side): Side => (side === "attacker" ? "defender" : "attacker");

/** Whether both sides of a row were players' when the card was posted. A hazard has only one side. */
export const isBetweenPlayers = (opening: Opening, row: Row): boolean =>
  opening.attacker.owners.length > 0 && row.party.owners.length > 0;

/** Whether someone needs nobody's agreement on a row: the Master, or a player who owns both sides. */
export function decidesAlone(opening: Opening, row: Row, who: Pick<Reply, "byMaster" | "speaksFor">): boolean {
  if (who.byMaster) return true;
  const hasAttacker = !!opening.attacker.uuid;
  return hasAttacker && who.speaksFor(opening.attacker) && who.speaksFor(row.party);
}

/** Whether anyone may decline what a card brings. A status that comes with no healing counts as a wound. */
export const isRemedy = ({ kind, wounds, effects }: Opening): boolean =>
  kind === "healing" && (wounds || !effects?.status);

/** Whether the two players have agreed on 0, which waives the wound with its status. */
export const isWaived = ({ change }: Row): boolean => change?.by === "agreement" && change.amount === 0;

/** Whether an accept or a decline departs from the proposal without the right to. */
export function lacksAgreement(opening: Opening, row: Row, reply: Reply): boolean {
  if (reply.predatesAgreement || decidesAlone(opening, row, reply)) return false;
  if (reply.move.act === "accept") return reply.move.amount !== standing(opening, row).proposed;
  return !isRemedy(opening) && !isWaived(row);
}

/** The side that has an offer to answer, if any has. */
export function sideToAnswer({ offers, settlement }: Row): Side | undefined {
  const latest = offers.at(-1);
  if (!latest || latest.amount === null || settlement) return undefined;
  return otherSide(latest.side);
}

/** Applies an offer to its row, or says why it does not count. Two offers of one figure make it the proposal. */
export function playOffer(opening: Opening, row: Row, reply: Reply): RefusalCode | undefined {
  const { move } = reply;
  if (move.act !== "offer") return "forged";
  const { victim, damage } = standing(opening, row);
  if (row.settlement || move.undoCount !== row.undoCount) return "alreadySettled";
  if (!damage || move.victim !== victim) return "noDamage";
  const side = move.side === "attacker" ? "attacker" : "defender";
  if (!reply.speaksFor(participantOn(opening, row, side))) return "notOwner";
  if (!isBetweenPlayers(opening, row)) return "masterOnly";

  const { amount } = move;
  if (amount === null) {
    if (sideToAnswer(row) !== side) return "noOffer";
    row.offers = [{ side, amount }];
    return undefined;
  }
  if (typeof amount !== "number" || parseWhole(amount, RANGES.health) !== amount) return "forged";
  const others = row.offers.filter((offer) => offer.side !== side && offer.amount !== null);
  if (others.some((offer) => offer.amount === amount)) {
    row.change = { amount, by: "agreement" };
    row.offers = [];
  } else {
    row.offers = [...others, { side, amount }];
  }
  return undefined;
}

/**
 * The changed figure that a row keeps when its settlement is undone. An undo only puts the wound back among what
 * waits, so a player's undo keeps the Master's figure, and any undo keeps an agreed one. A waiver is taken back.
 */
export function changeAfterUndo(opening: Opening, row: Row, undo: Reply): Change | undefined {
  if (isWaived(row)) return undefined;
  if (undo.byMaster) return row.change?.by === "agreement" ? row.change : undefined;
  const move = row.settlement?.byMaster ? row.settlement.move : undefined;
  const isMastersFigure = move?.act === "accept" && move.amount !== standing(opening, row).proposed;
  return isMastersFigure ? { amount: move.amount, by: "master" } : row.change;
}
