import { ruleset } from "../data";
import { t, type Visibility } from "../foundry";
import { type Outcome, outcomeOf, qualityAt } from "../rules";
import { evaluate, SidRoll, skillFormula, type SkillOptions } from "./base-roll";

interface CheckOptions extends SkillOptions {
  difficulty?: number | null;
  partialMargin?: number;
  quality?: string;
}

/** A skill against a difficulty, or a narrative roll. Its options keep the rules that it was rolled under. */
export class CheckRoll extends SidRoll {
  declare options: CheckOptions;

  static of(die: number, options: CheckOptions): CheckRoll {
    return new CheckRoll(skillFormula(die, options.parts), {}, { ...options });
  }

  /** Rolls a check under the world's rules. */
  static async check(options: CheckOptions, visibility?: Visibility): Promise<CheckRoll> {
    const { checkDie, partialMargin } = ruleset();
    const roll = await evaluate(CheckRoll.of(checkDie, { ...options, partialMargin }), visibility);
    roll.options.quality = roll.quality;
    return roll;
  }

  get outcome(): Outcome {
    const { difficulty = null, partialMargin = ruleset().partialMargin } = this.options;
    return outcomeOf(this.total ?? 0, difficulty, partialMargin);
  }

  /** The name of the quality that a narrative roll's total earns. */
  get quality(): string | undefined {
    if (this.outcome !== "narrative") return undefined;
    return this.options.quality ?? qualityAt(this.total ?? 0, ruleset().qualities).name;
  }

  get summary() {
    const { label, difficulty } = this.options;
    if (this.quality) return [label, this.quality];
    return [label, `${t("SID.Field.difficulty")} ${String(difficulty)}`, t(`SID.Outcome.${this.outcome}`)];
  }
}
