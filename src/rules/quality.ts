// How well a thing was made, and what that adds to it.

import type { Modifier } from "./check";
import { tidyFormula } from "./formula";
import { signed } from "./numbers";
import type { QualityStep } from "./ruleset";

export type Quality = { name: string; bonus: number };

/** The quality that a total earns. The lowest quality also covers every total below its value. */
export function qualityAt(total: number, qualities: QualityStep[]): Quality {
  const rising = qualities.toSorted((a, b) => a.value - b.value);
  const step = rising.findLast((quality) => total >= quality.value) ?? rising[0];
  return { name: step?.name ?? "", bonus: step?.bonus ?? 0 };
}

/** A quality once the check's outcome counts: a partial success lowers its bonus by 1. */
export const qualityAfter = (outcome: string | undefined, { name, bonus }: Quality): Quality => ({
  name,
  bonus: outcome === "partial" ? bonus - 1 : bonus,
});

/** A quality's name and bonus, as in "Ottima +2". */
export const qualityLabel = ({ name, bonus }: Quality): string => `${name} ${bonus ? signed(bonus) : ""}`.trim();

/** The figures of an item that a quality's bonus can change. */
export type Improvable = {
  modifiers?: Modifier[];
  protection?: { physical: number; magic: number };
  healing?: string;
  damage?: string;
  tracker?: { range: number };
};

/** Whether a quality's bonus changes anything in an item. It changes no Active Effect and no status. */
export function takesBonus({ modifiers = [], protection, healing, damage, tracker }: Improvable): boolean {
  const protects = !!protection && protection.physical + protection.magic > 0;
  const hasRange = !!tracker && tracker.range > 0;
  return protects || hasRange || !!healing || !!damage || modifiers.some(({ value }) => value > 0);
}

/** The label of one item's quality. A bonus that would change nothing in that item is not announced. */
export const qualityLabelFor = (item: Improvable, quality: Quality): string =>
  takesBonus(item) ? qualityLabel(quality) : quality.name;

/** Adds a quality's bonus to a figure. Only a figure above 0 changes, and it never goes below 0. */
export const withBonus = (value: number, bonus = 0): number => (value > 0 ? Math.max(0, value + bonus) : value);

export const modifiersWithBonus = (modifiers: Modifier[], bonus = 0): Modifier[] =>
  bonus ? modifiers.map(({ target, value }) => ({ target, value: withBonus(value, bonus) })) : modifiers;

/** Adds a quality's bonus to a formula's last number, so "2d4 + 2" with −2 is "2d4". */
export function formulaWithBonus(stored: string, bonus: number): string {
  if (!bonus || !stored) return stored;
  const formula = tidyFormula(stored);
  if (/^\d+$/.test(formula)) return String(withBonus(Number(formula), bonus));

  const lastTerm = / [+-] \d+$/.exec(formula)?.[0] ?? "";
  const rest = formula.slice(0, formula.length - lastTerm.length);
  const added = Number(lastTerm.replaceAll(" ", "")) + bonus;
  if (!added) return rest;
  const sign = added < 0 ? "-" : "+";
  return `${rest} ${sign} ${Math.abs(added)}`;
}
