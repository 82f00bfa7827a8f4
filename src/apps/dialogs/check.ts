import { asCreature, type CreatureModel } from "../../data/creature";
import type { ArmModel } from "../../data/item";
import { type Actorish, nameOf, partyOf } from "../../data/party";
import { findSkill, ruleset, visibleSkills } from "../../data/ruleset";
import { check } from "../../flows/check";
import { readDifficulty, readModifier } from "../../flows/guards";
import { oppose, preselectedAnswer } from "../../flows/oppose";
import { percent, t } from "../../foundry/i18n";
import { Refusal } from "../../foundry/refusal";
import { currentVisibility, VISIBILITIES } from "../../foundry/versions";
import { OUTCOMES, totalOf } from "../../rules/check";
import { signed } from "../../rules/numbers";
import { checkOdds } from "../../rules/odds";
import { isAttack, type Skill } from "../../rules/ruleset";
import { glyphStyle } from "../glyph";
import { targetedTokens } from "../selection";
import { type Fields, prompt } from "./prompt";

export interface CheckSetup {
  difficulty?: number | null;
  modifier?: number;
  /** The weapon or spell that is chosen to begin with. */
  arm?: ArmModel;
}

/** Reads a field that may be half typed: what is wrong with it takes the place of the odds. */
function tentative<T>(read: () => T, problems: string[]): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.push(error.message);
    return undefined;
  }
}

function oddsOf(bonus: number, difficulty: number) {
  const odds = checkOdds(bonus, difficulty, ruleset());
  return OUTCOMES.filter((outcome) => outcome !== "partial" || ruleset().partialMargin).map((outcome) => ({
    outcome,
    label: t(`SID.Outcome.${outcome}`),
    share: odds[outcome] * 100,
    percent: percent(odds[outcome]),
  }));
}

function describe(creature: CreatureModel, skill: Skill, fields: Fields) {
  const { mode = "check" } = fields;
  const arms = creature.arms.filter((arm) => arm.skill === skill.id && arm.quantity > 0);
  const arm = mode === "contest" ? undefined : arms.find(({ parent }) => parent.id === fields.arm);
  const problems: string[] = [];
  const modifier = tentative(() => readModifier(fields.modifier), problems) ?? 0;
  const difficulty = mode === "check" ? tentative(() => readDifficulty(fields.difficulty), problems) : undefined;
  const parts = creature.skillParts(skill, arm);
  if (modifier) parts.push({ label: t("SID.Card.situation"), value: modifier });
  const modes = ["check", "contest", ...(isAttack(skill) || arms.length ? ["attack"] : [])];
  const label = (id: string) => t(`SID.Dialog.Mode.${id === "attack" && arm && !arm.damage ? "defence" : id}`);

  return {
    skill,
    glyph: glyphStyle(skill.id),
    formula: `1d${ruleset().checkDie} ${signed(totalOf(parts)).replace(/\d/, " $&")}`,
    parts: parts.map((part) => ({ label: part.label, value: signed(part.value) })),
    modes: modes.map((id) => ({ id, label: label(id) })),
    arms: mode === "contest" ? [] : arms.map(({ parent }) => ({ value: parent.id, label: parent.name })),
    difficulties: ruleset().difficulties.map((step) => ({ ...step, chosen: step.value === difficulty })),
    narrative: difficulty === null,
    odds: typeof difficulty === "number" && oddsOf(totalOf(parts), difficulty),
    problem: problems[0],
    skills: visibleSkills().map(({ id, name }) => ({ value: id, label: name })),
    targets: targetedTokens().map((token) => nameOf(partyOf(token))),
    visibilities: VISIBILITIES.map((value) => ({ value, label: t(`SID.Dialog.Visibility.${value}`) })),
    isMaster: game.user.isGM,
    button: t("SID.Dialog.roll"),
  };
}

function roll(actor: Actorish, skill: string, fields: Fields) {
  const item = asCreature(actor)?.parent.items.get(fields.arm ?? "");
  if (fields.arm && !item && fields.mode !== "contest") throw new Refusal("itemGone");
  const visibility = VISIBILITIES.find((id) => id === fields.visibility);
  const options = { skill, visibility, modifier: readModifier(fields.modifier) };
  if (fields.mode === "check") return check(actor, { ...options, item, difficulty: readDifficulty(fields.difficulty) });
  if (fields.mode === "attack") return oppose(actor, targetedTokens(), { ...options, item: item ?? null });
  return oppose(actor, targetedTokens(), { ...options, contest: true, against: fields.against, blind: !!fields.blind });
}

/** Sets up a check, a contest or an attack, and shows what it is worth before the die is thrown. */
export function askCheck(actor: Actorish, creature: CreatureModel, skill: Skill, setup: CheckSetup): Promise<void> {
  const { arm, difficulty, modifier } = setup;
  const attacks = arm ? !!arm.damage || targetedTokens().length > 0 : isAttack(skill);
  return prompt({
    id: ["check", creature.parent.uuid, skill.id, arm?.parent.id, difficulty, modifier].join(" "),
    title: `${creature.parent.name} · ${arm?.parent.name ?? skill.name}`,
    icon: "fa-solid fa-dice-d20",
    width: 420,
    template: "dialogs/check",
    initial: {
      mode: attacks && difficulty === undefined ? "attack" : "check",
      difficulty: String(difficulty ?? ""),
      modifier: modifier ? String(modifier) : "",
      arm: arm?.parent.id ?? "",
      against: preselectedAnswer(skill),
      visibility: currentVisibility(),
    },
    context: (fields) => describe(asCreature(actor) ?? creature, findSkill(skill.id) ?? skill, fields),
    submit: (fields) => roll(actor, skill.id, fields),
  });
}
