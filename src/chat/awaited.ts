// The line with which a card says whom it waits for, once its request has stood still for a while.

import { redraw } from "../ui";

/** A request's card. A reply is drawn inside the card that it answers, which may be drawn inside another. */
interface Nested {
  id: string;
  embedded: boolean;
  answered?: Nested;
}

/** The notices, by the id of the card that shows each. */
let notices = new Map<string, string>();

export const awaitedOn = (id: string): string | undefined => notices.get(id);

const outermost = (card: Nested): Nested => (card.embedded && card.answered ? outermost(card.answered) : card);

/** Replaces all the notices, and redraws the cards whose notice has changed. */
export function showAwaited(byRequest: Map<Nested, string>): void {
  const old = notices;
  notices = new Map([...byRequest].map(([card, notice]) => [outermost(card).id, notice]));
  for (const id of new Set([...old.keys(), ...notices.keys()])) {
    if (old.get(id) !== notices.get(id)) redraw(id);
  }
}
