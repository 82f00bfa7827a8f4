// What this screen may show of a fight. The card, its folded lines and the tray all go by it.

import { type Card, cardWithId, diceAnimation, isMine, nameOf, perThread } from "../../chat";
import { findSkill } from "../../data";
import { t } from "../../foundry";
import { type Fight, type Participant, participantOn, playFight, type Row, standing } from "../../rules";
import type { OpposedCard } from "./opposed-card";

/** The fight without the replies whose dice are still rolling on this screen. */
export const landedFight = perThread((card: OpposedCard): Fight => {
  const rolling = new Set<string>();
  const landed = card.replies.filter(({ id, row }) => {
    if (diceAnimation(id)) rolling.add(row);
    return !rolling.has(row);
  });
  return rolling.size ? playFight(card.opening, landed) : card.fight;
});

const isKnown = (participant: Participant) => !participant.masked || isMine(participant);

/** Whether a turn's card hides what someone carries or suffers. For an NPC or someone hidden, the Master tells it. */
export const isSecretInTurn = ({ masked, owners }: Participant): boolean => masked || !owners.length;

/** Whether a hazard's or a rest's row would give its victim away. A turn's hazards are embedded in its card. */
export const isSecretVictim = (party: Participant, { embedded }: { embedded: boolean }): boolean =>
  embedded ? isSecretInTurn(party) : party.masked;

/** Whether this user may know of a row at all. */
export const isTold = (card: OpposedCard, { party }: { party: Participant }): boolean =>
  !!card.party.uuid || !isSecretVictim(party, card) || isMine(party);

const isMyBlindRoll = (card: Card | undefined) => card?.sender === game.user && !card.parent.isContentVisible;

export const isOutcomeSecret = (card: OpposedCard, row: Row): boolean =>
  card.isBlindToMe || isMyBlindRoll(card) || isMyBlindRoll(cardWithId(row.defence?.id));

/** Whether this user sees a row's wound. With a secret outcome only the wounded side does, since it has to accept. */
export function showsWound(card: OpposedCard, row: Row): boolean {
  if (!isOutcomeSecret(card, row)) return true;
  const { victim, damage } = standing(card.opening, row);
  return !!victim && !!damage && isMine(participantOn(card.opening, row, victim));
}

/** The context of the `name` partial, which points out a token that this user may know of. */
export const nameView = (participant: Participant) => ({
  name: nameOf(participant),
  token: isKnown(participant) && participant.uuid,
});

export function titleOf(card: OpposedCard): string {
  const source = card.showsFigures || !card.party.uuid ? card.source : "";
  if (source) return source;
  const skill = findSkill(card.skill);
  if (skill) return skill.name;
  if (card.isMereUse) return t("SID.Opening.use");
  return t(card.kind === "healing" ? "SID.Field.healing" : "SID.Field.damage");
}

/** Who won an attack or a contest, as a table says it. A secret defence does not tell its skill. */
export function verdictOf(card: OpposedCard, row: Row): string {
  const isHit = standing(card.opening, row).winner === "attacker";
  if (card.kind !== "attack") return t("SID.Card.wins", { name: nameOf(isHit ? card.party : row.party) });
  if (isHit) return t("SID.Card.hit");
  const move = cardWithId(row.defence?.id)?.isShown && row.defence?.move;
  if (!move || move.act !== "defend") return t("SID.Card.missed");
  return t(card.dodges.includes(move.skill) ? "SID.Card.dodged" : "SID.Card.resists");
}
