import type { CheckRoll } from "../../dice/check-roll";
import { choice, flag, record, text } from "../../foundry/fields";
import { type Outcome, OUTCOMES } from "../../rules/check";
import type { Party } from "../../rules/fight";
import { FindingCard } from "./finding";

export const isCheckRoll = (roll: Roll): roll is CheckRoll => "outcome" in roll;

export class CheckCard extends FindingCard {
  declare skill: string;
  /** Players are told neither the difficulty nor the outcome. */
  declare secret: boolean;
  declare overrule: "none" | (typeof OUTCOMES)[number];
  /** The area that this check tries to repair. */
  declare repairs: Partial<Pick<Party, "uuid" | "name">>;

  static override defineSchema() {
    return {
      ...super.defineSchema(),
      skill: text(),
      secret: flag(),
      overrule: choice(["none", ...OUTCOMES]),
      repairs: record(),
    };
  }

  get roll(): CheckRoll | undefined {
    return this.parent.rolls.find(isCheckRoll);
  }

  get outcome(): Outcome | undefined {
    return this.overrule === "none" ? this.roll?.outcome : this.overrule;
  }

  get yieldsFind(): boolean {
    return this.roll?.outcome === "narrative";
  }
}
