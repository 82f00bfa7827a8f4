import {
  difficultyButtons,
  type Fields,
  glyphStyle,
  labelled,
  prompt,
  type Situation,
  targetedTokens,
  tryReading,
} from "../../ui";
import { LONGEST_NARRATION, nameOf, participantOf } from "../../chat";
import {
  asCreature,
  type AttackItem,
  type CreatureModel,
  findSkill,
  readDifficulty,
  readModifier,
  requireOwnCreature,
  requireSkill,
  ruleset,
  visibleSkills,
} from "../../data";
import { type Actorish, currentVisibility, percent, Refusal, t, VISIBILITIES } from "../../foundry";
import { BLUFF_SKILL, checkOdds, isAttack, isStocked, OUTCOMES, signed, type Skill, totalOf } from "../../rules";
import { oppose, preselectedAnswer, requireReach } from "../fight/oppose";
import { noiseMarks } from "../hunt/marks";
import { pickedPlace, placeChoices } from "../places/choice";
import { placeFor, placeParts, placeWatches } from "../places/modifiers";
import { check } from "./check";

export interface CheckSetup {
  difficulty?: number | null;
  /** What is typed on the sheet. The dialog starts from it, and clears it when it rolls. */
  situation: Situation;
  /** The weapon or spell that is chosen to begin with. */
  weapon?: AttackItem;
}

function oddsOf(bonus: number, difficulty: number) {
  const odds = checkOdds(bonus, difficulty, ruleset());
  const shown = OUTCOMES.filter((outcome) => outcome !== "partial" || ruleset().partialMargin);
  return shown.map((outcome) => ({ outcome, share: odds[outcome] * 100, percent: percent(odds[outcome]) }));
}

/** The tabs of the dialog that this skill has. */
function modesFor(skill: Skill, hasWeapons: boolean): string[] {
  const modes = ["check"];
  if (skill.id === BLUFF_SKILL) modes.push("bluff");
  modes.push("contest");
  if (isAttack(skill) || hasWeapons) modes.push("attack");
  return modes;
}

/** An attack with a weapon that does no damage is called a defence. */
function modeLabel(mode: string, weapon: AttackItem | undefined): string {
  const isDefence = mode === "attack" && !!weapon && !weapon.damage;
  return t(`SID.Dialog.Mode.${isDefence ? "defence" : mode}`);
}

/** The mode in which the dialog opens. */
function firstMode(skill: Skill, { weapon, difficulty }: CheckSetup): string {
  if (difficulty !== undefined) return "check";
  const hasTargets = targetedTokens().length > 0;
  const attacks = weapon ? !!weapon.damage || hasTargets : isAttack(skill);
  if (attacks) return "attack";
  return skill.id === BLUFF_SKILL && hasTargets ? "bluff" : "check";
}

function dialogContext(actor: Actorish, creature: CreatureModel, skill: Skill, fields: Fields) {
  const { mode = "check" } = fields;
  const weapons = creature.attackItems.filter((weapon) => weapon.skill === skill.id && isStocked(weapon));
  const weapon = mode === "contest" ? undefined : weapons.find(({ parent }) => parent.id === fields.weapon);
  const modifier = tryReading(() => readModifier(fields.modifier));
  const difficulty = mode === "check" ? tryReading(() => readDifficulty(fields.difficulty)) : undefined;
  const place = placeFor(actor, { place: pickedPlace(fields.place) });
  const parts = [...creature.skillParts(skill, weapon), ...placeParts(place, skill)];
  if (typeof modifier === "number" && modifier) parts.push({ label: t("SID.Card.situation"), value: modifier });
  const modes = modesFor(skill, weapons.length > 0);

  return {
    watches: [creature.parent.uuid, ...placeWatches(actor, place)],
    places: placeChoices(actor),
    skill,
    glyph: glyphStyle(skill.id),
    formula: `1d${ruleset().checkDie} ${signed(totalOf(parts)).replace(/\d/, " $&")}`,
    parts: parts.map((part) => ({ label: part.label, value: signed(part.value) })),
    modes: modes.map((id) => ({ id, label: modeLabel(id, weapon) })),
    weapons: mode === "contest" ? [] : weapons.map(({ parent }) => ({ value: parent.id, label: parent.name })),
    difficulties: difficultyButtons(String(difficulty)),
    narrative: difficulty === null,
    odds: typeof difficulty === "number" && oddsOf(totalOf(parts), difficulty),
    // What is wrong with a half-typed field takes the place of the odds.
    problem: [modifier, difficulty].find((read) => read instanceof Refusal)?.message,
    skills: visibleSkills(),
    targets: targetedTokens().map((token) => nameOf(participantOf(token))),
    visibilities: labelled(VISIBILITIES, "SID.Dialog.Visibility"),
    noise: mode === "attack" && noiseMarks(creature.parent).attack,
    longestNarration: LONGEST_NARRATION,
    isMaster: game.user.isGM,
    button: t("SID.Dialog.roll"),
  };
}

async function roll(actor: Actorish, skill: string, fields: Fields) {
  const item = asCreature(actor)?.parent.items.get(fields.weapon ?? "");
  if (fields.weapon && !item && fields.mode !== "contest") throw new Refusal("itemGone");
  const visibility = VISIBILITIES.find((id) => id === fields.visibility);
  const place = pickedPlace(fields.place);
  const options = { skill, visibility, modifier: readModifier(fields.modifier), narration: fields.narration, place };
  if (fields.mode === "bluff") return oppose(actor, targetedTokens(), { ...options, lying: fields.lying === "lie" });
  if (fields.mode === "check") return check(actor, { ...options, item, difficulty: readDifficulty(fields.difficulty) });
  if (fields.mode === "attack") {
    if (!item) requireReach(requireSkill(skill));
    return oppose(actor, targetedTokens(), { ...options, item: item ?? null });
  }
  const blind = !!fields.blind;
  const against = blind ? fields.blindAgainst : fields.against;
  return oppose(actor, targetedTokens(), { ...options, contest: true, against, blind });
}

/** Sets up a check, a contest or an attack, and shows what it is worth before the die is rolled. */
export function askCheck(actor: Actorish, skill: Skill, setup: CheckSetup): Promise<void> {
  const { weapon, difficulty, situation } = setup;
  const creature = requireOwnCreature(actor);
  const { modifier } = situation;
  return prompt({
    id: ["check", creature.parent.uuid, skill.id, weapon?.parent.id, difficulty, modifier].join(" "),
    title: `${participantOf(actor).name} · ${weapon?.parent.name ?? skill.name}`,
    icon: "fa-solid fa-dice-d20",
    width: 420,
    template: "check/dialog",
    initial: {
      mode: firstMode(skill, setup),
      lying: "lie",
      difficulty: String(difficulty ?? ""),
      modifier: modifier ? String(modifier) : "",
      weapon: weapon?.parent.id ?? "",
      against: preselectedAnswer(skill),
      blindAgainst: preselectedAnswer(skill, true),
      visibility: currentVisibility(),
    },
    context: (fields) => dialogContext(actor, asCreature(actor) ?? creature, findSkill(skill.id) ?? skill, fields),
    submit: (fields) => situation.spendOn(() => roll(actor, skill.id, fields)),
  });
}
