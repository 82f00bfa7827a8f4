// How well a thing was made, and what that adds to it.

import type { Modifier } from "./check";
import { tidyFormula } from "./formula";
import { signed } from "./numbers";
import type { QualityStep } from "./ruleset";

export type Quality = { name: string; bonus: number };

/** The lowest quality also covers every total below its value. */
export function qualityAt(total: number, qualities: QualityStep[]): Quality {
  const rising = qualities.toSorted((a, b) => a.value - b.value);
  const { name = "", bonus = 0 } = rising.findLast((quality) => total >= quality.value) ?? rising[0] ?? {};
  return { name, bonus };
}

/** A partial success takes 1 more off. */
export const qualityAfter = (outcome: string | undefined, { name, bonus }: Quality): Quality => ({
  name,
  bonus: outcome === "partial" ? bonus - 1 : bonus,
});

/** As in "Ottima +2". */
export const qualityLabel = ({ name, bonus }: Quality): string => `${name} ${bonus ? signed(bonus) : ""}`.trim();

/** The figures of an item that a quality's bonus can change. */
export type Improvable = {
  modifiers?: Modifier[];
  protection?: { physical: number; magic: number };
  healing?: string;
  damage?: string;
};

/** Whether a quality's bonus changes anything in an item. It changes no Active Effect and no status. */
export function takesBonus({ modifiers = [], protection, healing, damage }: Improvable): boolean {
  const protects = !!protection && protection.physical + protection.magic > 0;
  return protects || !!healing || !!damage || modifiers.some(({ value }) => value > 0);
}

/** The label of one item's quality. A bonus that would change nothing in that item is not announced. */
export const qualityLabelFor = (item: Improvable, quality: Quality): string =>
  takesBonus(item) ? qualityLabel(quality) : quality.name;

/** A bonus changes only what is above 0, and leaves it at least 0. */
export const withBonus = (value: number, bonus = 0): number => (value > 0 ? Math.max(0, value + bonus) : value);

export const modifiersWithBonus = (modifiers: Modifier[], bonus = 0): Modifier[] =>
  bonus ? modifiers.map(({ target, value }) => ({ target, value: withBonus(value, bonus) })) : modifiers;

/** The bonus joins the formula's last number, so "2d4 + 2" with −2 is "2d4". */
export function formulaWithBonus(stored: string, bonus: number): string {
  if (!bonus || !stored) return stored;
  const formula = tidyFormula(stored);
  if (/^\d+$/.test(formula)) return String(withBonus(Number(formula), bonus));
  const [last = ""] = / [+-] \d+$/.exec(formula) ?? [];
  const [rest, added] = [formula.slice(0, formula.length - last.length), Number(last.replaceAll(" ", "")) + bonus];
  return added ? `${rest} ${added < 0 ? "-" : "+"} ${Math.abs(added)}` : rest;
}
