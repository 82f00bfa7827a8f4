// A button that takes a step on many rows lists them in its value, so it acts on the rows that it was drawn for.

import type { OpposedCard } from "./opposed-card";
import type { CardRow } from "./steps";

const keyOf = (card: OpposedCard, row: string): string => `${card.id}:${row}`;

/** The value of a button that acts on these rows. */
export const listRows = (rows: CardRow[]): string => rows.map(({ card, row }) => keyOf(card, row.party.uuid)).join(" ");

/** Tells whether a button's value lists a row. A button with no value is about its whole card. */
export function rowsListedIn(value: string): (card: OpposedCard, row: string) => boolean {
  const listed = new Set(value.split(" "));
  return (card, row) => !value || listed.has(keyOf(card, row));
}
