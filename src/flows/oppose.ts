import type { OpposedCard } from "../data/cards/opposed";
import type { CreatureModel } from "../data/creature";
import { type ArmModel, SpellModel } from "../data/item";
import { type Actorish, NOBODY, partyOf } from "../data/party";
import { requireSkill, ruleset, visibleSkills } from "../data/ruleset";
import { OpposedRoll } from "../dice/opposed-roll";
import { t } from "../foundry/i18n";
import { Refusal, requireFormula } from "../foundry/refusal";
import { TAB_ID } from "../foundry/system";
import { currentVisibility, type Visibility } from "../foundry/versions";
import type { Party, Ruling } from "../rules/fight";
import { type DamageKind, damageKindOf, defencesAgainst, offersCounterBlow, usualAnswerTo } from "../rules/opposed";
import { isAttack, type Skill, UNARMED_SKILL } from "../rules/ruleset";
import { skillThrow } from "./check";
import { requireFight, requireRow, type RowOption, takeStep } from "./fight";
import { readModifier, requireCreature, requireMaster, requireOwnCreature } from "./guards";
import { cast, post } from "./post";
import { requireReady, spendCharge } from "./spend";
import { once } from "./timing";

export interface OpposeOptions {
  skill?: string;
  /** The weapon or spell. Left out, it is the one equipped for the skill; `null` is bare hands. */
  item?: Item.Implementation | null;
  modifier?: number;
  /** Opposes even a combat skill outside combat, with no damage. */
  contest?: boolean;
  /** The defence that a contest preselects. */
  against?: string;
  /** The Master's only: the other side is told nothing of this throw. */
  blind?: boolean;
  visibility?: Visibility;
}

export type Defenders = Actorish | Actorish[] | null | undefined;

/** One party for each defender, however often it was named. */
export function partiesOf(defenders: Defenders): Party[] {
  const parties = [defenders ?? []].flat().map((defender) => {
    requireCreature(defender);
    return partyOf(defender);
  });
  return [...new Map(parties.map((party) => [party.uuid, party])).values()];
}

export const armKind = (arm: ArmModel | undefined, skill: Skill | undefined): DamageKind =>
  arm instanceof SpellModel ? "magic" : damageKindOf(skill);

export const unarmedDamage = (creature: CreatureModel): string =>
  requireFormula(creature.unarmed, t("SID.Field.unarmed"));

/** Picking an attack skill takes the weapon or spell that is equipped for it. */
function armFor(creature: CreatureModel, skill: string): Item.Implementation | undefined {
  const arms = creature.arms.filter((arm) => arm.skill === skill && !arm.onlyHeals);
  const stocked = arms.filter((arm) => arm.quantity > 0);
  if (stocked.length > 1) throw new Refusal("whichWeapon");
  // An empty stack is returned to be refused by name, except where bare hands are the skill's own weapon.
  return (stocked[0] ?? (skill === UNARMED_SKILL ? undefined : arms[0]))?.parent;
}

function attackTerms(creature: CreatureModel, skill: Skill, arm: ArmModel | undefined): Partial<OpposedCard> {
  const damageKind = armKind(arm, skill);
  const bareHanded = !arm && damageKind === "physical";
  const damage = bareHanded ? unarmedDamage(creature) : (arm?.damage ?? "");
  const defences = defencesAgainst(damageKind, visibleSkills(), !(arm instanceof SpellModel) || arm.dodgeable);
  return {
    kind: "attack",
    source: bareHanded ? t("SID.Card.bareHands") : (arm?.parent.name ?? ""),
    damage,
    damageKind,
    defences: defences.map(({ id }) => id),
    dodges: defences.filter(({ use }) => use === "dodge").map(({ id }) => id),
    counterBlow: !!damage && offersCounterBlow(skill, ruleset().counterBlow),
  };
}

/** The usual answer to a contest's skill or, in a world that hides it, the same skill. */
export function preselectedAnswer(skill: Skill): string {
  return visibleSkills().find(({ id }) => id === usualAnswerTo(skill.id))?.id ?? skill.id;
}

export async function oppose(attacker: Actorish, defenders: Defenders, options: OpposeOptions = {}) {
  const creature = requireOwnCreature(attacker);
  const [party, targets] = [partyOf(attacker), partiesOf(defenders)];
  if ([defenders ?? []].flat().some((defender) => requireCreature(defender).parent.uuid === creature.parent.uuid)) {
    throw new Refusal("selfTarget");
  }
  if (options.blind) requireMaster();
  const picksArm =
    options.item === undefined && options.skill && !options.contest && isAttack(requireSkill(options.skill));
  const item = picksArm ? armFor(creature, options.skill ?? "") : options.item;
  const arm = item ? requireReady(item, creature) : undefined;
  const skill = requireSkill(options.skill ?? arm?.skill ?? UNARMED_SKILL);
  const terms: Partial<OpposedCard> =
    !options.contest && (arm || isAttack(skill))
      ? attackTerms(creature, skill, arm)
      : { kind: "contest", defences: [options.against ? requireSkill(options.against).id : preselectedAnswer(skill)] };

  const visibility = options.visibility ?? currentVisibility();
  const thrown = skillThrow(creature, skill, readModifier(options.modifier), arm);
  const roll = await cast(OpposedRoll.of(ruleset().checkDie, thrown), visibility);
  if (arm) await spendCharge(arm);
  const rows = targets.map((target) => ({ party: target, protection: [] }));
  const system = { ...terms, party, rows, skill: skill.id, blind: !!options.blind, tab: TAB_ID };
  return { message: await post("opposed", system, { rolls: [roll], visibility }), total: roll.total ?? 0 };
}

/** Calls off every row that has not been answered. */
export function withdraw(message: ChatMessage.Implementation): Promise<void> {
  return once(`withdraw ${message.uuid}`, () =>
    takeStep(message, { row: "", party: NOBODY, move: { act: "withdraw" } }),
  );
}

/** The Master adjusts a total, overrules the outcome, forbids the dodge or grants the counter-blow. */
export async function rule(message: ChatMessage.Implementation, ruling: Ruling, { defender }: RowOption = {}) {
  const { party } = requireRow(requireFight(message), defender);
  await takeStep(message, { row: party.uuid, party: NOBODY, move: { act: "rule", ruling } });
}
