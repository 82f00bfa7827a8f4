import { type Outcome, outcomeOf, type Part, qualityOf, totalOf } from "../rules/check";
import type { Step } from "../rules/ruleset";

export interface SkillThrow extends Roll.Options {
  /** The skill's name. */
  label: string;
  /** What is added to the die, by source. */
  parts: Part[];
}

interface CheckThrow extends SkillThrow {
  difficulty: number | null;
  partialMargin: number;
  quality?: string;
}

export function skillFormula(die: number, parts: Part[]): string {
  const bonus = totalOf(parts);
  return `1d${die} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

/** A skill against a difficulty, or a narrative roll. Its options keep the rules of its moment. */
export class CheckRoll extends foundry.dice.Roll {
  declare options: CheckThrow;

  static of(die: number, options: CheckThrow): CheckRoll {
    return new CheckRoll(skillFormula(die, options.parts), {}, { ...options });
  }

  get outcome(): Outcome {
    return outcomeOf(this.total ?? 0, this.options.difficulty, this.options.partialMargin);
  }

  nameQuality(qualities: Step[]): void {
    if (this.outcome === "narrative") this.options.quality = qualityOf(this.total ?? 0, qualities);
  }
}
