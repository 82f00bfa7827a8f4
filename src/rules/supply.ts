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

/** The size of an item's or a clock's die after it shows `face`. */
export const dieAfter = (die: number, face: number): number => (face === 1 ? stepDown(die) : die);

export const stepUp = (die: number): number => LADDER.findLast((size) => size > die) ?? die;

export const shiftOf = (conditions: Condition[]): number => sum(conditions.map((condition) => condition.shift));

/** The die to throw once conditions shift it along the ladder. The stored die does not change. */
export function thrownDie(die: number, shift: number): number {
  if (die === EXHAUSTED) return EXHAUSTED;
  const index = clamp(LADDER.indexOf(die) - shift, 0, LADDER.length - 1);
  return LADDER[index] ?? die;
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
