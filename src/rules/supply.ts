import { clamp, sum } from "./numbers";

export const LADDER = [20, 12, 10, 8, 6, 4];
export const EXHAUSTED = 0;

/** The state of an area. Its die is null if the area has no supplies. */
export type Supply = { die: number | null; damaged: boolean };

export interface Condition {
  name: string;
  shift: number;
}

export type SearchOutcome = "found" | "stepped" | "exhausted" | "damaged";

type SearchResolution = { die: number; damaged: boolean; outcome: SearchOutcome };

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

export function whyClosed({ die, damaged }: Supply): "damaged" | "exhausted" | "noSupplies" | undefined {
  if (damaged) return "damaged";
  if (die === null) return "noSupplies";
  return die === EXHAUSTED ? "exhausted" : undefined;
}

export function resolveSearch(die: number, face: number, looting: boolean): SearchResolution {
  if (face > 1) return { die, damaged: false, outcome: "found" };
  const next = stepDown(die);
  if (next !== EXHAUSTED) return { die: next, damaged: false, outcome: "stepped" };
  return { die: next, damaged: looting, outcome: looting ? "damaged" : "exhausted" };
}

export const findsSomething = (outcome: string): boolean => ["found", "stepped", "exhausted"].includes(outcome);
