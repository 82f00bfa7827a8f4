import { outcomeOf } from "./check";
import { sum } from "./numbers";
import { winnerOf } from "./opposed";
import type { Ruleset } from "./ruleset";
import { LADDER, thrownDie } from "./supply";

const facesOf = (die: number): number[] => Array.from({ length: die }, (_, index) => index + 1);

export function checkOdds(bonus: number, difficulty: number, rules: Pick<Ruleset, "checkDie" | "partialMargin">) {
  const outcomes = facesOf(rules.checkDie).map((face) => outcomeOf(face + bonus, difficulty, rules.partialMargin));
  const share = (wanted: string) => outcomes.filter((outcome) => outcome === wanted).length / rules.checkDie;
  return { success: share("success"), partial: share("partial"), failure: share("failure") };
}

/** How many faces of the defender's die hold off an attack. */
const holdingFaces = (attackTotal: number, defenceBonus: number, die: number): number =>
  facesOf(die).filter((face) => winnerOf(attackTotal, face + defenceBonus) === "defender").length;

/** The chance of holding off an attack that is already rolled. */
export const defenceOdds = (attackTotal: number, defenceBonus: number, die: number): number =>
  holdingFaces(attackTotal, defenceBonus, die) / die;

export function opposedOdds(attackBonus: number, defenceBonus: number, die: number) {
  const held = sum(facesOf(die).map((face) => holdingFaces(face + attackBonus, defenceBonus, die)));
  const pairsOfFaces = die * die;
  return { attacker: (pairsOfFaces - held) / pairsOfFaces, defender: held / pairsOfFaces };
}

const NEGLIGIBLE = 1e-17;

/**
 * How many searches a supply die lasts: the `mean`, and the chance of exhaustion `within` some searches.
 * Each size left on the ladder lasts until the die rolled for it shows 1.
 */
export function supplyOdds(die: number, shift = 0) {
  const rolled = LADDER.filter((size) => size <= die).map((size) => thrownDie(size, shift));

  function within(searches: number): number {
    // The chance of being on each size. The last entry is the chance of being exhausted.
    let chances = [1, ...rolled.map(() => 0)];
    const falling = (step: number) => (chances[step] ?? 0) / (rolled[step] ?? Infinity);
    const mayHaveStock = () => sum(chances.slice(0, -1)) > NEGLIGIBLE;
    for (let search = 1; search <= searches && mayHaveStock(); search++) {
      chances = chances.map((chance, step) => chance - falling(step) + falling(step - 1));
    }
    return Math.min(1, chances.at(-1) ?? 0);
  }
  return { mean: sum(rolled), within };
}

/** The searches that a group is assumed to make in one evening: three each, for four players. */
export const SEARCHES_PER_EVENING = 12;

/** How many evenings some searches last, to the nearest whole. It is 0 for any that do not fill one evening. */
export function eveningsFor(searches: number): number {
  if (searches < SEARCHES_PER_EVENING) return 0;
  return Math.round(searches / SEARCHES_PER_EVENING);
}
