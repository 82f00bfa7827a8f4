import { t } from "../../foundry";
import { clip } from "../../rules";

/** One thing in a list such as "Bonus: Medicina +4, Volo +2", and what we make of it. A warning stops nothing. */
export interface Term<Value> {
  /** Missing if it was not understood. */
  value?: Value;
  /** How the preview shows what was understood. */
  shown?: string;
  warning?: string;
}

type TermDoubt = "room" | "rooms" | "bonus" | "hazard" | "secondHazard" | "item" | "figure";
type TextDoubt = "secretFinds" | "text" | "nearNpc" | "cutShort" | "roomLabel";

export const warningOf = (doubt: TermDoubt | TextDoubt, typed: string): string =>
  t(`SID.Import.Warning.${doubt}`, { typed: clip(typed, 60) });

export const valuesOf = <Value>(terms: Term<Value>[]): Value[] =>
  terms.flatMap(({ value }) => (value === undefined ? [] : [value]));

/** Splits at commas and semicolons, but not inside brackets. */
function termsIn(list: string): string[] {
  const terms = list.match(/(?:\([^()]*\)|[^,;\n])+/gu) ?? [];
  return terms.map((term) => term.trim().replace(/[.!]$/, "")).filter(Boolean);
}

/** Reads each term of a list. "bende e corda" is two terms if each is understood, and "pane e formaggio" is one. */
export function readTerms<Value>(list: string, read: (typed: string) => Term<Value>): Term<Value>[] {
  return termsIn(list).flatMap((typed) => {
    const whole = read(typed);
    if (!whole.warning) return [whole];
    const apart = typed.split(/ (?:ed?|and) /i).map((each) => read(each.trim()));
    return apart.some(({ warning }) => warning) ? [whole] : apart;
  });
}
