// What the cards tell the journal at the end of an evening. Each card says its own part, in `recap`.

import { asItem, carriedDieName } from "../data";
import { findDocument } from "../foundry";
import { dieAfter } from "../rules";
import type { Card } from "./card";

/** The headings of an evening's page, in their order. */
export const RECAP_TOPICS = ["places", "finds", "built", "fallen", "clocks", "left", "growth"] as const;

/** One line of an evening's page. It is plain text, and holds only what every player may read on its card. */
export interface RecapLine {
  topic: (typeof RECAP_TOPICS)[number];
  subject: string;
  detail: string;
  /** Lines that differ only in their quantity are added up. */
  quantity?: number;
  /** Names something that changes, such as a die. Of the lines that share a key, only the latest counts. */
  key?: string;
  /** The line is not told. It only takes the place of the earlier lines that share its key. */
  isSilent?: boolean;
  /** The id of the reply that brought it about. The line then belongs to that reply's evening, and not the card's. */
  reply?: string;
}

/** Whether everyone reads a card. One that is drawn inside another is no more public than that one. */
export function isPublic(card: Card | undefined): boolean {
  if (!card?.isGenuine || card.isVoid) return false;
  if (card.isPrivate || card.privacySource.whisper.length > 0) return false;
  return !card.embedded || isPublic(card.answered);
}

/** What is left of a carried die, unless the die has changed since its card. */
export function carriedDieRecap(item: { uuid: string; name: string; die: number }, carrier: string): RecapLine {
  const { uuid, name, die } = item;
  const isSilent = asItem(findDocument(uuid))?.supply.die !== die;
  return { topic: "left", subject: name, detail: `${carrier}, ${carriedDieName(die)}`, key: uuid, isSilent };
}

/** The supply dice that a player's character threw by using an item. */
function thrownRecap({ party, stamp, thrown }: Card): RecapLine[] {
  if (stamp?.outcome !== "spent" || party.masked || !party.owners.length) return [];
  return thrown.map(({ uuid, name, die, face }) =>
    carriedDieRecap({ uuid, name, die: dieAfter(die, face) }, party.name),
  );
}

/** A name that comes from a card's JSON field is whatever the card's sender wrote there. */
const isText = (words: unknown) => typeof words === "string";

/** All that a card tells. A private card tells nothing. */
export function recapOf(card: Card): RecapLine[] {
  if (!isPublic(card)) return [];
  const lines = [...card.recap, ...thrownRecap(card)];
  return lines.filter(({ subject, detail }) => isText(subject) && isText(detail));
}
