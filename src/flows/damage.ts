import { asCard } from "../data/cards/card";
import { OpposedCard } from "../data/cards/opposed";
import { ReplyCard } from "../data/cards/reply";
import type { CreatureModel } from "../data/creature";
import { type Actorish, NOBODY, partyOf, requireParty } from "../data/party";
import { findSkill } from "../data/ruleset";
import { t } from "../foundry/i18n";
import { attempt, Refusal, requireFormula } from "../foundry/refusal";
import { TAB_ID } from "../foundry/system";
import { currentVisibility, type Visibility } from "../foundry/versions";
import { condense, totalOf } from "../rules/check";
import { partyOn, standing } from "../rules/fight";
import type { DamageKind } from "../rules/opposed";
import { clip } from "../rules/text";
import { postStep, requireFight, requirePossible, requireRow, type RowOption } from "./fight";
import { requireCreature, requireMaster } from "./guards";
import { landingOf } from "./landing";
import { armKind, type Defenders, unarmedDamage } from "./oppose";
import { cast, post } from "./post";
import { requireReady, spendCharge } from "./spend";
import { once } from "./timing";

export interface DamageOptions extends RowOption {
  /** The weapon or spell of a counter-blow; bare hands if left out. */
  item?: Item.Implementation;
}

const LONGEST_SOURCE = 80;

const protectionOf = (creature: CreatureModel, kind: DamageKind) =>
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

/** Rolls the winner's damage, or the counter-blow, unless it is rolled already. */
export async function rollDamage(message: ChatMessage.Implementation, { defender, item }: DamageOptions = {}) {
  const { uuid } = requireRow(requireFight(message), defender).party;
  await once(`damage ${message.uuid} ${uuid}`, () => throwDamage(message, uuid, item));
  const fight = requireFight(message);
  const { blow, proposed } = standing(fight.opening, requireRow(fight, uuid));
  if (!blow) throw new Refusal("noDamage");
  return { damage: blow.damage, protection: totalOf(blow.protection), proposed };
}

/** Whether this tab made the attack, and so rolls its damage without being asked. */
export const rollsDamageHere = (card: OpposedCard): boolean => card.tab === TAB_ID;

export async function followUpWithDamage(message: ChatMessage.Implementation): Promise<void> {
  const reply = asCard(message, ReplyCard);
  if (reply?.move.act !== "defend" && reply?.move.act !== "rule") return;
  await landingOf(reply.id);
  const card = reply.answered;
  if (!(card instanceof OpposedCard) || !rollsDamageHere(card)) return;
  const { opening, rows } = card.fight;
  const row = rows.find(({ party }) => party.uuid === reply.row);
  if (row && standing(opening, row).victim === "defender")
    await attempt(() => rollDamage(card.parent, { defender: reply.row }));
}

export interface HazardOptions {
  formula: string;
  /** What protects against it. */
  protection?: DamageKind | "none";
  label?: string;
}

/** Damage with no attacker: one throw, and a row for each victim. */
export async function hazard(victims: Defenders, { formula, protection = "none", label = "" }: HazardOptions) {
  requireMaster();
  const targets: Actorish[] = [...new Set([victims ?? []].flat())];
  if (!targets.length) throw new Refusal("noSelection");
  const rows = targets.map((target) => {
    const creature = requireCreature(target);
    return { party: partyOf(target), protection: protection === "none" ? [] : protectionOf(creature, protection) };
  });
  if (formula.includes("@")) throw new Refusal("noCharacteristics");
  const roll = await castFormula(formula, t("SID.Field.damage"));
  const damageKind = protection === "magic" ? "magic" : "physical";
  const system = {
    kind: "hazard",
    party: NOBODY,
    rows,
    source: clip(label.trim(), LONGEST_SOURCE),
    damageKind,
  } as const;
  return { message: await post("opposed", system, { rolls: [roll] }), total: roll.total ?? 0 };
}
