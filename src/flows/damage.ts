import { asCard } from "../data/cards/card";
import { OpposedCard } from "../data/cards/opposed";
import { ReplyCard } from "../data/cards/reply";
import type { CreatureModel } from "../data/creature";
import { requireParty } from "../data/party";
import { findSkill } from "../data/ruleset";
import { t } from "../foundry/i18n";
import { attempt, Refusal, requireFormula } from "../foundry/refusal";
import { TAB_ID } from "../foundry/system";
import { currentVisibility, type Visibility } from "../foundry/versions";
import { condense, totalOf } from "../rules/check";
import { partyOn, standing } from "../rules/fight";
import type { DamageKind } from "../rules/opposed";
import { findRow, postStep, requireFight, requirePossible, requireRow, type RowOption } from "./fight";
import { landingOf } from "./landing";
import { armKind, unarmedDamage } from "./oppose";
import { cast } from "./post";
import { requireReady, spendCharge } from "./spend";
import { once, until } from "./timing";

export interface DamageOptions extends RowOption {
  /** The weapon or spell of a counter-blow; bare hands if left out. */
  item?: Item.Implementation;
}

/** How long other tabs wait for the attacker's to roll the damage, before they offer to roll it themselves. */
const DAMAGE_WAIT_MS = 3000;

const expected = new Map<string, Promise<unknown>>();

export const protectionOf = (creature: CreatureModel, kind: DamageKind) =>
  condense(creature.protectionParts(kind), t("SID.Card.otherItems"));

export function castFormula(typed: string, field: string, creature?: CreatureModel, visibility?: Visibility) {
  const data = { characteristics: creature?.characteristics };
  const formula = foundry.dice.Roll.replaceFormulaData(requireFormula(typed, field), data);
  return cast(new foundry.dice.Roll(formula), visibility);
}

/** The damage of a private attack is as private as the attack. */
function visibilityOf({ whisper, blind, author }: ChatMessage.Implementation): Visibility {
  if (!whisper.length) return "public";
  if (blind) return "blind";
  return whisper.length === 1 && whisper[0] === author?.id ? "self" : "gm";
}

async function throwDamage(message: ChatMessage.Implementation, defender: string, item?: Item.Implementation) {
  const fight = requireFight(message);
  const { card, opening } = fight;
  const row = requireRow(fight, defender);
  const { victim, winner, blow } = standing(opening, row);
  if (blow) return;
  if (!victim) throw new Refusal(winner ? "noDamage" : "notAnswered");
  const counters = victim === "attacker";
  const party = counters ? row.party : opening.attacker;
  const dealer = requireParty(party);
  const arm = counters && item ? requireReady(item, dealer) : undefined;
  if (arm && !arm.damage) throw new Refusal("noDamage");

  const kind = counters ? armKind(arm, arm && findSkill(arm.skill)) : card.damageKind;
  const weapon = counters ? (arm?.parent.name ?? t("SID.Card.bareHands")) : card.source;
  const protection = protectionOf(requireParty(partyOn(opening, row, victim)), kind);
  const step = { row: defender, party, move: { act: "damage", victim, weapon, kind, protection } } as const;
  requirePossible(message, step);

  const formula = counters ? (arm?.damage ?? unarmedDamage(dealer)) : card.damage;
  const visibility = counters ? currentVisibility() : visibilityOf(message);
  const roll = await castFormula(formula, t("SID.Field.damage"), dealer, visibility);
  if (standing(opening, requireRow(requireFight(message), defender)).blow) return;
  if (arm) await spendCharge(arm);
  await postStep(message, step, { rolls: [roll], visibility });
}

const throwOnce = (message: ChatMessage.Implementation, row: string, item?: Item.Implementation) =>
  once(`damage ${message.uuid} ${row}`, () => throwDamage(message, row, item));

/** While the attacker's tab should be rolling a row's damage, what waits for it. */
export const damageOnItsWay = (card: string, row: string) => expected.get(`${card} ${row}`);

/** Rolls the winner's damage, or the counter-blow, unless it is rolled already. */
export async function rollDamage(message: ChatMessage.Implementation, { defender, item }: DamageOptions = {}) {
  const { uuid } = requireRow(requireFight(message), defender).party;
  await damageOnItsWay(message.id ?? "", uuid);
  await throwOnce(message, uuid, item);
  const fight = requireFight(message);
  const { blow, proposed } = standing(fight.opening, requireRow(fight, uuid));
  if (!blow) throw new Refusal("noDamage");
  return { damage: blow.damage, protection: totalOf(blow.protection), proposed };
}

function isOwed({ card, row }: ReplyCard): boolean {
  const fight = asCard(game.messages.get(card), OpposedCard)?.fight;
  const struck = fight && findRow(fight, row);
  return !!struck && !struck.blows.defender && standing(fight.opening, struck).victim === "defender";
}

/** When a reply lets an attack through, the tab that attacked rolls the damage, and the others expect it to. */
export function followUpWithDamage(message: ChatMessage.Implementation): void {
  const reply = asCard(message, ReplyCard);
  const card = reply?.answered;
  if (!reply || !(card instanceof OpposedCard) || !["defend", "rule"].includes(reply.move.act) || !isOwed(reply))
    return;
  const key = `${card.id} ${reply.row}`;
  const arrival = (async () => {
    await landingOf(reply.id);
    if (card.tab !== TAB_ID) await until(() => !isOwed(reply), DAMAGE_WAIT_MS);
    else if (isOwed(reply)) await attempt(() => throwOnce(card.parent, reply.row));
  })();
  expected.set(
    key,
    arrival.finally(() => expected.delete(key)),
  );
}
