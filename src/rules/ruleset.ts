import { clamp } from "./numbers";
import type { Points } from "./points";
import { defaultStatuses, type Status } from "./statuses";

export const CHARACTERISTICS = ["strength", "agility", "toughness", "intellect", "insight", "charisma"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** `dodge` defends against physical attacks, and against magic where the situation allows. */
export const COMBAT_USES = [
  "none",
  "closeAttack",
  "rangedAttack",
  "magicAttack",
  "physicalDefence",
  "magicDefence",
  "dodge",
] as const;
export type CombatUse = (typeof COMBAT_USES)[number];

export interface Skill {
  id: string;
  name: string;
  characteristic: Characteristic;
  use: CombatUse;
  hidden: boolean;
}

/** A named difficulty, or a quality and the total at which it starts. */
export interface Step {
  name: string;
  value: number;
}

/** `bonus` is what a thing of this quality adds. */
export interface QualityStep extends Step {
  bonus: number;
}

/** The house rules: every default of the game that the Master can change. */
export interface Ruleset {
  characteristics: Record<Characteristic, string>;
  skills: Skill[];
  statuses: Status[];
  checkDie: number;
  difficulties: Step[];
  qualities: QualityStep[];
  partialMargin: number;
  initiative: Characteristic;
  startingHealth: number;
  /** The budgets of a new character. */
  points: Points;
  freeSearch: boolean;
  /** A player must stand in an area to search it. */
  searchInside: boolean;
  lootRule: boolean;
  counterBlow: "close" | "always" | "never";
}

const SKILLS: [id: string, characteristic: Characteristic, use?: CombatUse][] = [
  ["brawl", "strength", "closeAttack"],
  ["melee", "strength", "closeAttack"],
  ["ranged", "agility", "rangedAttack"],
  ["ars", "intellect", "magicAttack"],
  ["athletics", "agility", "dodge"],
  ["endurance", "toughness", "physicalDefence"],
  ["will", "insight", "magicDefence"],
  ["search", "insight"],
  ["deceive", "charisma"],
  ["craft", "intellect"],
  ["medicine", "intellect"],
  ["alchemy", "intellect"],
  ["technology", "intellect"],
  ["stealth", "agility"],
  ["persuade", "charisma"],
  ["survival", "insight"],
];
const DIFFICULTIES = { veryEasy: 5, easy: 10, medium: 15, hard: 20, veryHard: 25, heroic: 30 };
const QUALITIES = { awful: 0, poor: 5, mediocre: 10, fair: 15, good: 20, excellent: 25, masterpiece: 30 };

const BONUSES = [-2, -1, 0, 0, 1, 2, 3];

/** The default scale's bonus at a total. A quality that was saved without a bonus gets this one. */
export function usualBonus(total: number): number {
  const index = clamp(Math.floor(total / 5), 0, BONUSES.length - 1);
  return BONUSES[index] ?? 0;
}

export const UNARMED_SKILL = "brawl";

export function byCharacteristic<T>(value: (id: Characteristic) => T): Record<Characteristic, T> {
  return {
    strength: value("strength"),
    agility: value("agility"),
    toughness: value("toughness"),
    intellect: value("intellect"),
    insight: value("insight"),
    charisma: value("charisma"),
  };
}

export function defaultRuleset(translate: (key: string) => string): Ruleset {
  const steps = (family: string, values: Record<string, number>) =>
    Object.entries(values).map(([id, value]) => ({ name: translate(`${family}.${id}`), value }));
  const skills = SKILLS.map(([id, characteristic, use = "none"]): Skill => {
    return { id, name: translate(`SID.Skill.${id}`), characteristic, use, hidden: false };
  });
  return {
    characteristics: byCharacteristic((id) => translate(`SID.Characteristic.${id}`)),
    skills,
    statuses: defaultStatuses(translate),
    checkDie: 20,
    difficulties: steps("SID.Difficulty", DIFFICULTIES),
    qualities: steps("SID.Quality", QUALITIES).map((step) => ({ ...step, bonus: usualBonus(step.value) })),
    partialMargin: 3,
    initiative: "agility",
    startingHealth: 20,
    points: { characteristics: 11, grades: 13 },
    freeSearch: false,
    searchInside: false,
    lootRule: false,
    counterBlow: "close",
  };
}

export const blankSkill = (id: string, name: string): Skill => ({
  id,
  name,
  characteristic: "intellect",
  use: "none",
  hidden: false,
});

export const isAttack = ({ use }: Skill): boolean => use.endsWith("Attack");

/** Whether a text can be a skill's id. */
export function isSkillId(id: string): boolean {
  if (!/^[a-z][\w-]{0,49}$/i.test(id)) return false;
  // The id is a key in each actor's data, so it must not be one that objects already have.
  if (id in {} || id === "prototype") return false;
  // A modifier's target is a skill's id or a characteristic's, so the two must differ.
  return !CHARACTERISTICS.some((characteristic) => characteristic === id);
}
