import { type Outcome, outcomeOf } from "./check";
import { isSameThing, type NameIndex } from "./names";
import { sum } from "./numbers";
import { type Improvable, type Quality, qualityAfter, qualityAt } from "./quality";
import type { Ruleset } from "./ruleset";

export interface Ingredient {
  name: string;
  quantity: number;
}

/** An item as a card keeps it. */
export type ItemData = {
  name: string;
  type: string;
  img?: string | null;
  system: Improvable & { quantity?: number; supply?: { die: number | null }; quality?: Quality };
  flags?: object;
  effects?: object[];
};

/** A quantity taken from one stack. `data` can create the stack again if it is deleted. */
export type Lot = { uuid: string; quantity: number; data: ItemData; fromStash?: boolean };

/** The state of a build: its check's outcome, unless it was undone. */
export type Built = Outcome | "undone";

/** The skills that make things. An item that the Master grants on such a check takes the check's quality. */
export const MAKING_SKILLS = ["craft", "alchemy", "technology", "medicine"];

/** Whether a recipe is prepared rather than built: any alchemy, and any dose that heals or cures. */
export function isPrepared(skill: string, result?: { consumable: boolean; healing: string; cures: string }): boolean {
  if (skill === "alchemy") return true;
  return !!result?.consumable && !!(result.healing || result.cures);
}

export const makesResult = (built: Built): boolean => built !== "failure" && built !== "undone";

/** How many parts a build spends from the lot at `lotIndex`. A failure costs one part of the first lot. */
export function spentOf(built: Built, quantity: number, lotIndex: number): number {
  if (makesResult(built)) return quantity;
  return built === "failure" && lotIndex === 0 ? 1 : 0;
}

/** Takes each ingredient from the stacks of that name, in their order. `atHand` is the total in those stacks. */
export function gather<Stack extends Ingredient>(ingredients: Ingredient[], stacks: NameIndex<Stack>) {
  const left = new Map<Stack, number>();
  const leftOf = (stack: Stack) => left.get(stack) ?? stack.quantity;
  const named = ingredients.filter(({ name }) => name.trim());
  return named.map(({ name, quantity }) => {
    const namesakes = stacks.all(name);
    const atHand = sum(namesakes.map(leftOf));
    const lots: { stack: Stack; quantity: number }[] = [];
    let needed = quantity;
    for (const stack of namesakes) {
      const taken = Math.min(needed, leftOf(stack));
      needed -= taken;
      left.set(stack, leftOf(stack) - taken);
      if (taken) lots.push({ stack, quantity: taken });
    }
    return { name, quantity, atHand, lots };
  });
}

/** Adds up lots by item name: how many in all, and how many of those came from a stash. */
export function tally(lots: Lot[]): (Ingredient & { fromStash: number })[] {
  const lines: ReturnType<typeof tally> = [];
  for (const { data, quantity, fromStash } of lots.filter((lot) => lot.quantity)) {
    let line = lines.find(({ name }) => isSameThing(name, data.name));
    if (!line) {
      line = { name: data.name, quantity: 0, fromStash: 0 };
      lines.push(line);
    }
    line.quantity += quantity;
    if (fromStash) line.fromStash += quantity;
  }
  return lines;
}

/** The exact chance of a failure, then of each quality, from the worst. */
export function buildOdds(bonus: number, difficulty: number | null, rules: Ruleset) {
  const odds: { outcome: Outcome; quality?: Quality; faces: number }[] = [];
  for (let face = 1; face <= rules.checkDie; face++) {
    const total = face + bonus;
    const outcome = outcomeOf(total, difficulty, rules.partialMargin);
    const quality = makesResult(outcome) ? qualityAfter(outcome, qualityAt(total, rules.qualities)) : undefined;
    const last = odds.at(-1);
    if (last?.outcome === outcome && last.quality?.name === quality?.name) last.faces++;
    else odds.push({ outcome, quality, faces: 1 });
  }
  return odds.map(({ faces, ...rest }) => ({ ...rest, chance: faces / rules.checkDie }));
}
