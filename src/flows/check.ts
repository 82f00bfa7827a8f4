import { CheckCard } from "../data/cards/check";
import type { CreatureModel } from "../data/creature";
import type { ItemModel } from "../data/item";
import { type Actorish, partyOf } from "../data/party";
import { requireSkill, ruleset } from "../data/ruleset";
import { CheckRoll, type SkillThrow } from "../dice/check-roll";
import { update } from "../foundry/documents";
import { announce, offerToModules } from "../foundry/hooks";
import { t } from "../foundry/i18n";
import { currentVisibility, type Visibility } from "../foundry/versions";
import { condense, type Outcome } from "../rules/check";
import type { Skill } from "../rules/ruleset";
import { readDifficulty, readModifier, requireMaster, requireOwnCreature } from "./guards";
import { cast, post, requireCard } from "./post";
import { requireReady, spendCharge } from "./spend";

export interface CheckOptions {
  skill: string;
  difficulty?: number | null;
  modifier?: number;
  /** A spell or a weapon used against the difficulty. */
  item?: Item.Implementation;
  visibility?: Visibility;
}

export interface CheckResult {
  message: ChatMessage.Stored;
  total: number;
  outcome: Outcome;
}

export function skillThrow(creature: CreatureModel, skill: Skill, modifier: number, wielded?: ItemModel): SkillThrow {
  const parts = condense(creature.skillParts(skill, wielded), t("SID.Card.otherItems"));
  if (modifier) parts.push({ label: t("SID.Card.situation"), value: modifier });
  return { label: skill.name, parts };
}

export async function castCheck(thrown: SkillThrow, difficulty: number | null, visibility?: Visibility) {
  const { checkDie, partialMargin, qualities } = ruleset();
  const roll = await cast(CheckRoll.of(checkDie, { ...thrown, difficulty, partialMargin }), visibility);
  roll.nameQuality(qualities);
  return roll;
}

/** `purpose` ties the check to the request that it answers, or to the area that it repairs. */
export async function check(
  actor: Actorish,
  given: CheckOptions,
  purpose: Partial<CheckCard> = {},
): Promise<CheckResult> {
  const options = { ...given, actor };
  offerToModules("preCheck", options);
  const creature = requireOwnCreature(options.actor);
  const skill = requireSkill(options.skill);
  const arm = options.item && requireReady(options.item, creature);
  const visibility = options.visibility ?? currentVisibility();

  const thrown = skillThrow(creature, skill, readModifier(options.modifier), arm);
  if (arm) thrown.label = `${arm.parent.name} · ${skill.name}`;
  const roll = await castCheck(thrown, readDifficulty(options.difficulty), visibility);
  if (arm) await spendCharge(arm);

  const system = { party: partyOf(options.actor), skill: skill.id, ...purpose };
  const message = await post("check", system, { rolls: [roll], visibility });
  const result = { message, total: roll.total ?? 0, outcome: roll.outcome };
  announce("check", result);
  return result;
}

/** The Master's word on an outcome. Choosing what the die gave removes it. */
export async function overruleCheck(
  message: ChatMessage.Implementation,
  outcome: CheckCard["overrule"],
): Promise<void> {
  requireMaster();
  const { roll } = requireCard(message, CheckCard);
  await update(message, { "system.overrule": outcome === roll?.outcome ? "none" : outcome });
}
