import { record, text } from "../../foundry/fields";
import type { Move } from "../../rules/fight";
import type { Find } from "../../rules/ledger";
import { Card } from "./card";

export type ReplyMove =
  | Move
  | { act: "allow"; loot: boolean }
  | { act: "deny" }
  | { act: "revert" }
  | { act: "grant"; round: number; find: Find }
  | { act: "revoke"; round: number };

/** One person's step on someone else's card. Players cannot write to that card, so they answer it. */
export class ReplyCard extends Card {
  declare row: string;
  declare move: ReplyMove;

  static override defineSchema() {
    return { ...super.defineSchema(), row: text(), move: record() };
  }

  override get showsFigures(): boolean {
    return super.showsFigures && (this.answered?.isShown ?? false);
  }
}
