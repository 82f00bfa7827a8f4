import { CHARACTERISTICS } from "./ruleset";

export const FORMULA_LIMITS = { length: 100, dice: 100, faces: 1000 };

export type FormulaProblem = "formulaBlank" | "formulaBroken" | "formulaTooBig";

const DICE = /(\d*)d(\d+)(?:k[hl]\d*)?/g;
const VALUE = `(?:${DICE.source}|\\d{1,4}|@characteristics\\.(?:${CHARACTERISTICS.join("|")}))`;
const FORMULA = new RegExp(`^${VALUE}(?: [-+*] ${VALUE})*$`);

/** One spelling for what people type: "D6+2" and "1 d 6 + 2" both become "1d6 + 2". */
export function tidyFormula(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/(?<=\d\s?)[x×]/g, "*")
    .replace(/\s?d\s?(?=\d)/g, "d")
    .replace(/\s*([-+*])\s*/g, " $1 ")
    .trim()
    .replace(/^\+ /, "")
    .replace(/(?<![\w.])d(?=\d)/g, "1d");
}

const TYPED_VALUE = `(?:${DICE.source}|\\d+)`;
const TYPED_FORMULA = new RegExp(`(?<!\\S)${TYPED_VALUE}(?:\\s*[-+*−–—x×]\\s*${TYPED_VALUE})*(?![^\\s,:])`, "i");

/** The first formula of dice and numbers among other words, in any spelling that `tidyFormula` knows for a sign. */
export const findFormula = (text: string): RegExpExecArray | null => TYPED_FORMULA.exec(text);

/** A tidy formula with each characteristic's value in it. "1d6 + -1" is written "1d6 - 1". */
export function withValues(formula: string, characteristics: Record<string, number | undefined> = {}): string {
  return formula
    .replace(/@characteristics\.(\w+)/g, (_path, id: string) => String(characteristics[id] ?? 0))
    .replaceAll(" + -", " - ")
    .replaceAll(" - -", " + ");
}

/** What is wrong with a formula, if anything. It may add, subtract and multiply dice, numbers and characteristics. */
export function formulaProblem(typed: string): FormulaProblem | undefined {
  if (typed.length > FORMULA_LIMITS.length) return "formulaTooBig";
  const formula = tidyFormula(typed);
  if (formula.length > FORMULA_LIMITS.length) return "formulaTooBig";
  if (!formula) return "formulaBlank";
  if (!FORMULA.test(formula)) return "formulaBroken";
  let dice = 0;
  for (const [, count, faces] of formula.matchAll(DICE)) {
    if (!Number(count) || !Number(faces)) return "formulaBroken";
    dice += Number(count);
    if (dice > FORMULA_LIMITS.dice || Number(faces) > FORMULA_LIMITS.faces) return "formulaTooBig";
  }
  return undefined;
}
