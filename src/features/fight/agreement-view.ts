// What a card says of a wound's offers and of who changed it, and the controls that this user has for them.

import { cardWithId, nameOf } from "../../chat";
import { t } from "../../foundry";
import { type Offer, participantOn, standing } from "../../rules";
import { isRemedy, isWaived, sideToAnswer } from "../../rules/agreement";
import { canDecideAlone, ownSide, takesOffers } from "./agreement";
import type { CardRow } from "./steps";

function offerText({ card, row }: CardRow, { side, amount }: Offer, showsAmount: boolean): string {
  const name = nameOf(participantOn(card.opening, row, side));
  if (amount === null) return t("SID.Offer.refuses", { name });
  if (amount === 0) return t("SID.Offer.waives", { name });
  return showsAmount ? t("SID.Offer.names", { name, amount }) : t("SID.Offer.namesSecret", { name });
}

/** The offers that stand, and what this user can do about them. The two players read each other's figures. */
export function offersView(cardRow: CardRow, showsProposal: boolean) {
  const { card, row } = cardRow;
  if (row.settlement || !takesOffers(cardRow)) return undefined;
  const side = ownSide(card, row);
  const bargains = !!side && !canDecideAlone(cardRow);
  const { victim, damage } = standing(card.opening, row);
  const lines = row.offers.map((offer) => offerText(cardRow, offer, showsProposal || !!side));
  const answers = bargains && sideToAnswer(row) === side;
  // The wounded side refuses an offer by accepting the proposal.
  const answer = answers && { amount: String(row.offers.at(-1)?.amount), canRefuse: side !== victim };
  const canOffer = bargains && (!isRemedy(card.opening) || answers);
  return { lines, answer, canOffer, onlyWaives: !!damage?.effectsOnly };
}

/** Who made a row's figure what it is, if it is not the one that was rolled. */
function changeOn({ card, row }: CardRow) {
  const { settlement, change } = row;
  const { rolled, proposed } = standing(card.opening, row);
  const settler = settlement?.byMaster ? "master" : "player";
  const move = settlement?.move;
  if (move?.act === "accept" && move.amount !== proposed) {
    return move.amount === rolled ? undefined : { by: settler, waives: false };
  }
  if (isWaived(row)) return { by: "agreement", waives: true };
  if (move?.act === "decline") return { by: settler, waives: true };
  return change && change.amount !== rolled ? { by: change.by, waives: false } : undefined;
}

/** Says that a figure was changed or waived, and by whom. The first figure is told only to those who may know it. */
export function changeText(cardRow: CardRow, showsProposal: boolean): string | undefined {
  const { card, row } = cardRow;
  const change = changeOn(cardRow);
  if (!change) return undefined;
  const text = t(`SID.Offer.${change.waives ? "Waived" : "Changed"}.${change.by}`, {
    name: cardWithId(row.settlement?.id)?.sender?.name ?? t("SID.Card.someone"),
    attacker: nameOf(card.party),
    defender: nameOf(row.party),
  });
  const { rolled, damage } = standing(card.opening, row);
  return showsProposal && !damage?.effectsOnly ? t("SID.Offer.was", { change: text, amount: rolled }) : text;
}
