// Who went down on a card, for the evening's page.

import { cardWithId, type RecapLine } from "../../chat";
import { t } from "../../foundry";
import { participantOn, type Row, type Side } from "../../rules";
import type { OpposedCard } from "./opposed-card";
import { isSecretVictim } from "./shown";

/** The hazard that felled someone or, if everyone knows their name, whoever struck the blow. */
function causeOf(card: OpposedCard, row: Row, victim: Side): string {
  if (!card.party.uuid) return card.source;
  const { name, masked } = participantOn(card.opening, row, victim === "attacker" ? "defender" : "attacker");
  return masked ? "" : t("SID.Recap.felledBy", { name });
}

const hasPrivateStep = (card: OpposedCard, { party }: Row): boolean =>
  card.replies.some(({ id, row }) => row === party.uuid && cardWithId(id)?.isPrivate);

function fallOn(card: OpposedCard, row: Row): RecapLine[] {
  const { settlement } = row;
  if (settlement?.move.act !== "accept" || !settlement.stamp) return [];
  const { id: reply, move, stamp } = settlement;
  if (stamp.before === 0 || stamp.after > 0) return [];
  const fallen = participantOn(card.opening, row, move.victim);
  const isSecret = card.party.uuid ? fallen.masked : isSecretVictim(fallen, card);
  if (isSecret || hasPrivateStep(card, row)) return [];
  return [{ topic: "fallen", subject: fallen.name, detail: causeOf(card, row, move.victim), quantity: 1, reply }];
}

export const fallsOn = (card: OpposedCard): RecapLine[] =>
  card.isInPlay ? card.fight.rows.flatMap((row) => fallOn(card, row)) : [];
