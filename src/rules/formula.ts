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

/** A formula adds, subtracts and multiplies dice, whole numbers and characteristics. */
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
