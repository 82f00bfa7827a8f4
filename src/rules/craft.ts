import { type Outcome, outcomeOf } from "./check";
import { sum } from "./numbers";
import { type Quality, qualityAfter, qualityAt } from "./quality";
import type { Ruleset } from "./ruleset";
import { isSameThing } from "./text";

export interface Ingredient {
  name: string;
  quantity: number;
}

/** An item as a card keeps it. */
export type ItemData = {
  name: string;
  type: string;
  img?: string | null;
  system: { quantity?: number; supply?: { die: number | null }; quality?: Quality };
  flags?: object;
  effects?: object[];
};

/** Some of a stack, and what makes that stack again if it is deleted. */
export type Lot = { uuid: string; quantity: number; data: ItemData };

/** Where a build stands. */
export type Built = Outcome | "undone";

/** The skills whose checks make things, so that what the Master grants on one has its quality. */
export const MAKING_SKILLS = ["craft", "alchemy", "technology", "medicine"];

export const makesResult = (built: Built): boolean => built !== "failure" && built !== "undone";

/** How many of the `nth` lot of parts are spent. A failure costs one of the first. */
export const spentOf = (built: Built, quantity: number, nth: number): number =>
  makesResult(built) ? quantity : Number(built === "failure" && nth === 0);

/** Takes each ingredient from the stacks of its name, in their order. `atHand` counts all that there are. */
export function gather<Stack extends Ingredient>(ingredients: Ingredient[], stacks: Stack[]) {
  const left = new Map(stacks.map((stack) => [stack, stack.quantity]));
  return ingredients.flatMap(({ name, quantity }) => {
    const namesakes = [...left].filter(([stack]) => isSameThing(stack.name, name));
    let needed = quantity;
    const lots = namesakes.flatMap(([stack, count]) => {
      const taken = Math.min(needed, count);
      needed -= taken;
      left.set(stack, count - taken);
      return taken ? { stack, quantity: taken } : [];
    });
    return name.trim() ? { name, quantity, atHand: sum(namesakes.map(([, count]) => count)), lots } : [];
  });
}

/** The exact chance of a failure, then of each quality, from the worst. */
export function buildOdds(bonus: number, difficulty: number | null, rules: Ruleset) {
  const odds: { outcome: Outcome; quality?: Quality; faces: number }[] = [];
  for (let face = 1; face <= rules.checkDie; face++) {
    const outcome = outcomeOf(face + bonus, difficulty, rules.partialMargin);
    const quality = makesResult(outcome) ? qualityAfter(outcome, qualityAt(face + bonus, rules.qualities)) : undefined;
    const last = odds.at(-1);
    if (last?.outcome === outcome && last.quality?.name === quality?.name) last.faces++;
    else odds.push({ outcome, quality, faces: 1 });
  }
  return odds.map(({ faces, ...rest }) => ({ ...rest, chance: faces / rules.checkDie }));
}
