import { glyphStyle, labelled, type Situation, targetedTokens, tryReading } from "../../ui";
import { difficultyButtons, type Fields, prompt } from "../../ui/prompt";
import { LONGEST_NARRATION, nameOf, participantOf } from "../../chat";
import { asCreature, type AttackItem, type CreatureModel } from "../../data";
import { readDifficulty, readModifier, requireOwnCreature } from "../../data/guards";
import { findSkill, requireSkill, ruleset, visibleSkills } from "../../data/ruleset";
import { type Actorish, currentVisibility, percent, Refusal, t, VISIBILITIES } from "../../foundry";
import { BLUFF_SKILL, checkOdds, isAttack, isStocked, OUTCOMES, signed, type Skill, totalOf } from "../../rules";
import { oppose, preselectedAnswer, requireReach } from "../fight/oppose";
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

function describe(actor: Actorish, creature: CreatureModel, skill: Skill, fields: Fields) {
  const { mode = "check" } = fields;
  const weapons = creature.attackItems.filter((weapon) => weapon.skill === skill.id && isStocked(weapon));
  const weapon = mode === "contest" ? undefined : weapons.find(({ parent }) => parent.id === fields.weapon);
  const modifier = tryReading(() => readModifier(fields.modifier));
  const difficulty = mode === "check" ? tryReading(() => readDifficulty(fields.difficulty)) : undefined;
  const place = placeFor(actor, { place: pickedPlace(fields.place) });
  const parts = [...creature.skillParts(skill, weapon), ...placeParts(place, skill)];
  if (typeof modifier === "number" && modifier) parts.push({ label: t("SID.Card.situation"), value: modifier });
  const modes = [
    "check",
    ...(skill.id === BLUFF_SKILL ? ["bluff"] : []),
    "contest",
    ...(isAttack(skill) || weapons.length ? ["attack"] : []),
  ];
  const label = (id: string) => t(`SID.Dialog.Mode.${id === "attack" && weapon && !weapon.damage ? "defence" : id}`);

  return {
    watches: [creature.parent.uuid, ...placeWatches(actor, place)],
    places: placeChoices(actor),
    skill,
    glyph: glyphStyle(skill.id),
    formula: `1d${ruleset().checkDie} ${signed(totalOf(parts)).replace(/\d/, " $&")}`,
    parts: parts.map((part) => ({ label: part.label, value: signed(part.value) })),
    modes: modes.map((id) => ({ id, label: label(id) })),
    weapons: mode === "contest" ? [] : weapons.map(({ parent }) => ({ value: parent.id, label: parent.name })),
    difficulties: difficultyButtons(String(difficulty)),
    narrative: difficulty === null,
    odds: typeof difficulty === "number" && oddsOf(totalOf(parts), difficulty),
    // What is wrong with a half-typed field takes the place of the odds.
    problem: [modifier, difficulty].find((read) => read instanceof Refusal)?.message,
    skills: visibleSkills(),
    targets: targetedTokens().map((token) => nameOf(participantOf(token))),
    visibilities: labelled(VISIBILITIES, "SID.Dialog.Visibility"),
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
  if (fields.mode === "attack" && !item) requireReach(requireSkill(skill));
  if (fields.mode === "attack") return oppose(actor, targetedTokens(), { ...options, item: item ?? null });
  const [blind, against] = [!!fields.blind, fields.blind ? fields.blindAgainst : fields.against];
  return oppose(actor, targetedTokens(), { ...options, contest: true, against, blind });
}

/** Sets up a check, a contest or an attack, and shows what it is worth before the die is rolled. */
export function askCheck(actor: Actorish, skill: Skill, setup: CheckSetup): Promise<void> {
  const { weapon, difficulty, situation } = setup;
  const [creature, { modifier }] = [requireOwnCreature(actor), situation];
  const attacks = weapon ? !!weapon.damage || targetedTokens().length > 0 : isAttack(skill);
  const bluffs = skill.id === BLUFF_SKILL && targetedTokens().length > 0;
  return prompt({
    id: ["check", creature.parent.uuid, skill.id, weapon?.parent.id, difficulty, modifier].join(" "),
    title: `${participantOf(actor).name} · ${weapon?.parent.name ?? skill.name}`,
    icon: "fa-solid fa-dice-d20",
    width: 420,
    template: "check/dialog",
    initial: {
      mode: difficulty !== undefined ? "check" : attacks ? "attack" : bluffs ? "bluff" : "check",
      lying: "lie",
      difficulty: String(difficulty ?? ""),
      modifier: modifier ? String(modifier) : "",
      weapon: weapon?.parent.id ?? "",
      against: preselectedAnswer(skill),
      blindAgainst: preselectedAnswer(skill, true),
      visibility: currentVisibility(),
    },
    context: (fields) => describe(actor, asCreature(actor) ?? creature, findSkill(skill.id) ?? skill, fields),
    submit: (fields) => situation.spendOn(() => roll(actor, skill.id, fields)),
  });
}
