import type { CombatUse, Ruleset, Skill } from "./ruleset";

export type Side = "attacker" | "defender";
export type DamageKind = "physical" | "magic";

/** A tie goes to the defence. */
export const winnerOf = (attack: number, defence: number): Side => (attack > defence ? "attacker" : "defender");

export const BLUFF_SKILL = "deceive";

/** A listener notices something only on winning against a lie. */
export const ringsFalse = (lying: boolean, winner: Side | undefined): boolean => lying && winner === "defender";

export const damageKindOf = (skill: Skill | undefined): DamageKind =>
  skill?.use === "magicAttack" ? "magic" : "physical";

export const proposedDamage = (damage: number, protection: number): number => Math.max(0, damage - protection);

export function defencesAgainst(kind: DamageKind, skills: Skill[], dodgeable: boolean): Skill[] {
  const uses: CombatUse[] = [kind === "magic" ? "magicDefence" : "physicalDefence"];
  if (dodgeable) uses.push("dodge");
  return skills.filter((skill) => !skill.hidden && uses.includes(skill.use));
}

export function offersCounterBlow(attack: Skill, rule: Ruleset["counterBlow"]): boolean {
  return rule === "always" || (rule === "close" && attack.use === "closeAttack");
}

const USUAL_ANSWERS: Record<string, string> = {
  deceive: "search",
  stealth: "search",
  search: "stealth",
  persuade: "will",
};

/** The defence that a contest preselects. */
export const usualAnswerTo = (skill: string): string => USUAL_ANSWERS[skill] ?? skill;
