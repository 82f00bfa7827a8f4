import { record } from "../../foundry/fields";
import { type Find, tookEffect } from "../../rules/ledger";
import { Card } from "./card";
import { ReplyCard } from "./reply";
import { answersTo } from "./thread";

/** A search or a check: a throw that can yield an item, and change an area. */
export abstract class FindingCard extends Card {
  /** What the Master picked, if anything. */
  declare find: Partial<Find>;

  static override defineSchema() {
    return { ...super.defineSchema(), find: record() };
  }

  abstract get yieldsFind(): boolean;

  get chosenFind(): Find | undefined {
    const { name, quantity = 1, uuid = "" } = this.find;
    return name ? { name, quantity, uuid } : this.verdict?.find;
  }

  get isUndone(): boolean {
    return answersTo(this.id, ReplyCard).some(({ move, verdict }) => move.act === "revert" && tookEffect(verdict));
  }

  /** The grant that stands, the revocation that waits, and how many times the find has been taken back. */
  get delivery(): { round: number; grant?: ReplyCard; revoke?: ReplyCard } {
    let delivery: FindingCard["delivery"] = { round: 0 };
    for (const reply of answersTo(this.id, ReplyCard)) {
      const { move, verdict } = reply;
      if (!reply.byMaster || verdict?.outcome === "refused" || !("round" in move) || move.round !== delivery.round)
        continue;
      if (move.act === "grant") delivery.grant ??= reply;
      if (move.act !== "revoke" || !delivery.grant) continue;
      if (verdict) delivery = { round: delivery.round + 1 };
      else delivery.revoke ??= reply;
    }
    return delivery;
  }
}
