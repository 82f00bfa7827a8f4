import { skillFormula, type SkillThrow } from "./check-roll";

/** One side of an opposed check. */
export class OpposedRoll extends foundry.dice.Roll {
  declare options: SkillThrow;

  static of(die: number, options: SkillThrow): OpposedRoll {
    return new OpposedRoll(skillFormula(die, options.parts), {}, { ...options });
  }
}
