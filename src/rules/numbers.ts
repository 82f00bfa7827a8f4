export interface Range {
  min: number;
  max: number;
}

export const RANGES = {
  characteristic: { min: -20, max: 100 },
  grade: { min: 0, max: 100 },
  health: { min: 0, max: 9999 },
  clock: { min: 0, max: 999 },
  quantity: { min: 0, max: 99999 },
  amount: { min: 1, max: 99999 },
  bonus: { min: -99, max: 99 },
  lootYield: { min: 1, max: 100 },
  turns: { min: 1, max: 999 },
  protection: { min: 0, max: 999 },
  modifier: { min: -999, max: 999 },
  difficulty: { min: -999, max: 999 },
  reach: { min: 0, max: 100 },
  trackerRange: { min: 0, max: 100 },
  shift: { min: -5, max: 5 },
  speed: { min: 0, max: 100 },
} satisfies Record<string, Range>;

export type NumberProblem = "numberBlank" | "notNumber" | "notWhole" | "outOfRange";

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Reads a whole number as people type it ("+2", "− 3"), and never guesses at "2,5" or "1.000". */
export function parseWhole(typed: string | number, { min, max }: Range): number | NumberProblem {
  const text = String(typed)
    .trim()
    .replace(/[−–—]/, "-")
    .replace(/^([+-])\s+/, "$1");
  if (!text) return "numberBlank";
  if (/^[+-]?\d*[.,]\d+$/.test(text)) return "notWhole";
  if (!/^[+-]?\d+$/.test(text)) return "notNumber";
  // "-0" is read as plain 0.
  const value = Number(text) || 0;
  return value < min || value > max ? "outOfRange" : value;
}
