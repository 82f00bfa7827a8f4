import type { CreatureModel } from "../data";
import { currentVisibility, requireFormula, valueAt, type Visibility } from "../foundry";
import { type Part, totalOf, withValues } from "../rules";

/** The options of a skill's roll. All are optional, because a module may build a roll with none. */
export interface SkillOptions extends Roll.Options {
  /** The skill's name. */
  label?: string;
  /** What is added to the die, by source. */
  parts?: Part[];
}

export function skillFormula(die: number, parts: Part[] = []): string {
  const bonus = totalOf(parts);
  return `1d${die} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

/** A roll that says its own result when core draws it, as after a module's `toMessage()`. */
export abstract class SidRoll extends foundry.dice.Roll {
  /** The result in words. */
  abstract get summary(): (string | undefined)[];

  override async render(options: Parameters<Roll["render"]>[0] = {}): Promise<string> {
    const summary = this.total === undefined ? [] : this.summary;
    const ownFlavor = options.flavor ?? valueAt(this.options, "flavor");
    const flavor = [ownFlavor, ...summary].filter(Boolean).join(" · ");
    return super.render(options.isPrivate ? options : { ...options, flavor });
  }
}

/** Rolls the dice. A blind roll is never typed by hand, since the roller would then know its faces. */
export async function evaluate<Kind extends Roll>(roll: Kind, visibility = currentVisibility()): Promise<Kind> {
  await roll.evaluate({ allowInteractive: visibility !== "blind" });
  return roll;
}

/** Rolls damage or healing. `field` names the formula in a refusal. */
export function rollFormula(typed: string, field: string, creature?: CreatureModel, visibility?: Visibility) {
  const formula = withValues(requireFormula(typed, field), creature?.characteristics);
  return evaluate(new foundry.dice.Roll(formula), visibility);
}
