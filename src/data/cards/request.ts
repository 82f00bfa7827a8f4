import { flag, list, text, whole, wholeOrNone } from "../../foundry/fields";
import type { Party } from "../../rules/fight";
import { partyField } from "../party";
import { Card } from "./card";
import { FindingCard } from "./finding";
import { answersTo } from "./thread";

/** The Master's call for a check or, when it names an area, for a Tiro Scorte. */
export class RequestCard extends Card {
  declare rows: Party[];
  declare area: Party;
  declare skill: string;
  declare label: string;
  declare difficulty: number | null;
  declare secret: boolean;
  declare modifier: number;

  static override defineSchema() {
    return {
      ...super.defineSchema(),
      rows: list(partyField()),
      area: partyField(),
      skill: text(),
      label: text(),
      difficulty: wholeOrNone(),
      secret: flag(),
      modifier: whole(0),
    };
  }

  /** The row's first throw that counts or, failing that, its last one that did not. */
  resultOf(row: Party): FindingCard | undefined {
    const throws = answersTo(this.id, FindingCard).filter(
      (card) => card.party.uuid === row.uuid && card.speaksFor(row, this),
    );
    return throws.find((card) => card.verdict?.outcome !== "refused") ?? throws.at(-1);
  }
}
