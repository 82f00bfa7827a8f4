import { group, text, whole, wholeOrNone } from "../../foundry/fields";
import type { Party } from "../../rules/fight";
import { partyField } from "../party";
import { Card } from "./card";

interface ShownItem {
  uuid: string;
  name: string;
  img: string;
}

const itemField = () => group<ShownItem>({ uuid: text(), name: text(), img: text() });

export const shownItem = ({ uuid, name, img }: Item.Implementation): ShownItem => ({ uuid, name, img: img ?? "" });

/** A request to move an item, or part of a stack, to another actor. */
export class HandoverCard extends Card {
  declare item: ShownItem;
  declare recipient: Party;
  declare quantity: number;

  static override defineSchema() {
    return { ...super.defineSchema(), item: itemField(), recipient: partyField(), quantity: whole(1) };
  }
}

/** Says that an item was used. */
export class NoticeCard extends Card {
  declare item: ShownItem;
  /** How many are left, for a consumable. */
  declare left: number | null;

  static override defineSchema() {
    return { ...super.defineSchema(), item: itemField(), left: wholeOrNone() };
  }
}

/** A window on a fallen PNG's gear, which lists what is there now. */
export class LootCard extends Card {}
