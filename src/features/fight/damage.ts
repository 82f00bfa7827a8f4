import { carriedBy } from "../../ui";
import { asCard, cardName, diceAnimation, type Posting, type ReplyCard, requireParticipant } from "../../chat";
import { type CreatureModel, findSkill } from "../../data";
import { rollFormula } from "../../dice/base-roll";
import { attempt, currentVisibility, dedupe, Refusal, t, TAB_ID, until } from "../../foundry";
import { isWriter } from "../../referee";
import { condense, type DamageKind, nextStep, participantOn, standing, totalOf } from "../../rules";
import { postUse, requireReady } from "../gear/spend";
import { inflictedBy } from "../statuses/item-effects";
import { absenteeOn } from "./absent";
import { warnIfDown } from "./down";
import { EXPECTED_MS, expectedStep, expectStep } from "./expected";
import { damageKindWith, unarmedDamage } from "./oppose";
import { OpposedCard } from "./opposed-card";
import { findRow, postStep, replyFor, requireFight, requireRow, type RowOption } from "./steps";

export interface DamageOptions extends RowOption {
  /** The weapon or spell of a counter-blow; bare hands if left out. */
  item?: Item.Implementation;
}

export const protectionOf = (creature: CreatureModel, kind: DamageKind) =>
  condense(creature.protectionParts(kind), t("SID.Card.otherItems"));

/** The damage of a private attack is seen by those who see the attack, whoever rolls it. */
function secrecyOf({ whisper, blind, author, isAuthor }: ChatMessage.Implementation): Posting {
  if (!whisper.length) return { visibility: "public" };
  const readers = [...whisper, !blind && !isAuthor && author?.id].filter((id) => typeof id === "string");
  return { whisper: [...new Set(readers)], visibility: blind || !isAuthor ? "blind" : "gm" };
}

async function postDamage(message: ChatMessage.Implementation, defender: string, item?: Item.Implementation) {
  const fight = requireFight(message);
  const { card, opening } = fight;
  const row = requireRow(fight, defender);
  const { victim, winner, damage } = standing(opening, row);
  if (damage) return;
  if (!victim) throw new Refusal(winner ? "noDamage" : "notAnswered");
  const isCounterBlow = victim === "attacker";
  const party = isCounterBlow ? row.party : opening.attacker;
  const dealer = requireParticipant(party);
  const counterWeapon = isCounterBlow && item ? requireReady(carriedBy(dealer.parent, item), dealer) : undefined;
  const effects = inflictedBy(counterWeapon);
  const effectsOnly = !!counterWeapon && !counterWeapon.damage;
  if (effectsOnly && !effects) throw new Refusal("noDamage");

  const kind = isCounterBlow
    ? damageKindWith(counterWeapon, counterWeapon && findSkill(counterWeapon.skill))
    : card.damageKind;
  const weapon = isCounterBlow ? cardName(counterWeapon?.parent.name ?? t("SID.Card.bareHands")) : card.source;
  const protection = protectionOf(requireParticipant(participantOn(opening, row, victim)), kind);
  const step = {
    row: defender,
    party,
    move: { act: "damage", victim, weapon, kind, protection, ...(effects && { effects, effectsOnly }) },
  } as const;
  replyFor(message, step);

  if (isCounterBlow) warnIfDown(dealer, party);
  const formula = isCounterBlow
    ? (counterWeapon?.withQuality(counterWeapon.damage) ?? unarmedDamage(dealer))
    : card.damage;
  const posting = isCounterBlow ? { visibility: currentVisibility() } : secrecyOf(message);
  // Typing the dice of someone else's weapon would show its formula.
  const typing = dealer.parent.isOwner ? posting.visibility : "blind";
  const rolls = effectsOnly ? [] : [await rollFormula(formula, t("SID.Field.damage"), dealer, typing)];
  if (standing(opening, requireRow(requireFight(message), defender)).damage) return;
  await postUse(counterWeapon, (spends) => postStep(message, { ...step, spends }, { ...posting, rolls }));
}

const postOnce = (message: ChatMessage.Implementation, row: string, item?: Item.Implementation) =>
  dedupe(`damage ${message.uuid} ${row}`, () => postDamage(message, row, item));

/** Rolls the winner's damage, or the counter-blow, unless it is rolled already. */
export async function rollDamage(message: ChatMessage.Implementation, { defender, item }: DamageOptions = {}) {
  const { uuid } = requireRow(requireFight(message), defender).party;
  await expectedStep("roll", message.id ?? "", uuid);
  await postOnce(message, uuid, item);
  const fight = requireFight(message);
  const { damage, proposed } = standing(fight.opening, requireRow(fight, uuid));
  if (!damage) throw new Refusal("noDamage");
  return { damage: damage.total, protection: totalOf(damage.protection), proposed };
}

/** Whether the row that a reply is on still waits for its damage roll. */
function awaitsDamage({ card, row }: ReplyCard): boolean {
  const attack = asCard(game.messages.get(card), OpposedCard);
  if (!attack) return false;
  const struck = findRow(attack.fight, row);
  if (!struck) return false;
  return nextStep(attack.opening, struck) === "roll" && !absenteeOn({ card: attack, row: struck });
}

/**
 * Whether this tab rolls the damage. The tab that attacked does. If its user has left, the writer does or, with no
 * Master, the tab that replied.
 */
function isRoller(card: OpposedCard, reply: ReplyCard): boolean {
  if (card.sender?.active) return card.tab === TAB_ID;
  return game.users.activeGM ? isWriter() : reply.tab === TAB_ID;
}

/**
 * Rolls the damage once a reply lets an attack through.
 * Any tab of the attacker's stands in for a late roller.
 */
export function followUpWithDamage(card: OpposedCard, reply: ReplyCard): void {
  if (!awaitsDamage(reply)) return;
  expectStep("roll", card, reply.row, async () => {
    await diceAnimation(reply.id);
    if (!isRoller(card, reply)) await until(() => !awaitsDamage(reply), EXPECTED_MS);
    if (!awaitsDamage(reply)) return;
    if (isRoller(card, reply) || card.parent.isAuthor) await attempt(() => postOnce(card.parent, reply.row));
  });
}
