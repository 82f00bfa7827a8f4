import { clamp, sum } from "./numbers";

export const LADDER = [20, 12, 10, 8, 6, 4];
export const EXHAUSTED = 0;

export type Supply = { die: number; damaged: boolean };

export interface Condition {
  name: string;
  shift: number;
}

export type SearchOutcome = "found" | "stepped" | "exhausted" | "damaged";

export const stepDown = (die: number): number => LADDER.find((size) => size < die) ?? EXHAUSTED;

/** A carried die, or a clock's, after a throw. */
export const dieAfter = (die: number, face: number): number => (face === 1 ? stepDown(die) : die);

export const stepUp = (die: number): number => LADDER.findLast((size) => size > die) ?? die;

export const shiftOf = (conditions: Condition[]): number => sum(conditions.map((condition) => condition.shift));

/** Conditions change the die that is thrown, within the ladder, and never the stored one. */
export function thrownDie(die: number, shift: number): number {
  if (die === EXHAUSTED) return EXHAUSTED;
  return LADDER[clamp(LADDER.indexOf(die) - shift, 0, LADDER.length - 1)] ?? die;
}

export function whyClosed({ die, damaged }: Supply): "damaged" | "exhausted" | undefined {
  if (damaged) return "damaged";
  return die === EXHAUSTED ? "exhausted" : undefined;
}

export function resolveSearch(die: number, face: number, looting: boolean): Supply & { outcome: SearchOutcome } {
  if (face > 1) return { die, damaged: false, outcome: "found" };
  const next = stepDown(die);
  if (next !== EXHAUSTED) return { die: next, damaged: false, outcome: "stepped" };
  return { die: next, damaged: looting, outcome: looting ? "damaged" : "exhausted" };
}

export const findsSomething = (outcome: string): boolean => ["found", "stepped", "exhausted"].includes(outcome);
