// The offer of a counter-blow stays on its card, but counts as something to do only while it is fresh.

import { shownFormula } from "../../ui";
import { answersTo, asCard, type Card, cardName, creatureOf, inServerOrder, ReplyCard } from "../../chat";
import { type AttackItem, findSkill } from "../../data";
import { t } from "../../foundry";
import { isStocked, type Participant } from "../../rules";
import { isReady } from "../gear/spend";
import { inflictedBy } from "../statuses/item-effects";
import { statusName } from "../statuses/statuses";
import { OpposedCard } from "./opposed-card";
import type { CardRow } from "./steps";

/** Orders a counter-blow's choices, lowest first. */
const RANK = { closeWeapon: 0, otherWeapon: 1, bareHands: 2, unreadyOrHarmless: 3 };

function rankOf(weapon: AttackItem): number {
  if (!isReady(weapon) || !weapon.damage) return RANK.unreadyOrHarmless;
  return findSkill(weapon.skill)?.use === "closeAttack" ? RANK.closeWeapon : RANK.otherWeapon;
}

/** What a counter-blow can be dealt with, best first. The button offers the first. */
export function counterBlowWeapons(defender: Participant) {
  const creature = creatureOf(defender);
  const weapons =
    creature?.attackItems.filter((weapon) => (weapon.damage || inflictedBy(weapon)) && isStocked(weapon)) ?? [];
  const offers = weapons.map((weapon) => {
    const { parent } = weapon;
    const damage = weapon.withQuality(weapon.damage) || t("SID.Card.givesStatus", { name: statusName(weapon.status) });
    return { uuid: parent.uuid, name: cardName(parent.name), damage, rank: rankOf(weapon) };
  });
  const hands = { uuid: "", name: t("SID.Card.bareHands"), damage: creature?.unarmed ?? "", rank: RANK.bareHands };
  return [...offers, hands]
    .sort((a, b) => a.rank - b.rank)
    .map(({ uuid, name, damage }) => ({ uuid, name, damage: shownFormula(damage) }));
}

const startedCombats = () => game.combats.filter(({ started }) => started);

function combatOf(participant: Participant): Combat.Implementation | undefined {
  const uuid = creatureOf(participant)?.parent.uuid;
  return startedCombats().find(({ combatants }) => combatants.some(({ actor }) => actor?.uuid === uuid));
}

/** Names the round of someone's combat or, if they are in none, of every combat. It is never blank. */
export function combatRoundOf(participant: Participant): string {
  const own = combatOf(participant);
  const rounds = (own ? [own] : startedCombats()).map(({ id, round }) => `${String(id)}:${round}`);
  return rounds.sort().join() || "none";
}

/** Each attacker's latest attack, by UUID. It is kept so that an offer never scans the log. */
let lastAttacks: Map<string, Card> | undefined;

export function noteAttack(card: OpposedCard | undefined): void {
  if (card?.kind !== "attack") return;
  const last = lastAttacks?.get(card.party.uuid);
  if (!last || inServerOrder(last, card) < 0) lastAttacks?.set(card.party.uuid, card);
}

function lastAttackOf({ uuid }: Participant): Card | undefined {
  if (!lastAttacks) {
    lastAttacks = new Map();
    for (const message of game.messages) noteAttack(asCard(message, OpposedCard));
  }
  return lastAttacks.get(uuid);
}

/**
 * Whether a counter-blow still counts as something to do: until the next round, or until either side is down. Out of
 * combat, it lapses when the attacker strikes again.
 */
export function isOfferFresh({ card, row }: CardRow): boolean {
  const decisive = answersTo(card.id, ReplyCard).findLast((reply) => reply.row === row.party.uuid && reply.combatRound);
  if (decisive?.combatRound !== combatRoundOf(row.party)) return false;
  if ([card.party, row.party].some((side) => !creatureOf(side)?.health.value)) return false;
  const last = combatOf(row.party) ? undefined : lastAttackOf(card.party);
  return !last || last.id === card.id || inServerOrder(last, decisive) < 0;
}
