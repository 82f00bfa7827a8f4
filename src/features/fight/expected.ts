// Steps that some tab takes by itself. Nobody is asked for one while it is expected, and it is expected only briefly.

import { redraw } from "../../ui";
import type { Card, Task } from "../../chat";

export const EXPECTED_MS = 3000;

const expected = new Map<string, Promise<unknown>>();

/** A promise that resolves once an automatic step is no longer expected, or undefined if none is expected. */
export const expectedStep = (kind: Task["kind"], card: string, row: string) => expected.get(`${kind} ${card} ${row}`);

export function expectStep(kind: Task["kind"], card: Card, row: string, wait: () => Promise<unknown>): void {
  const key = `${kind} ${card.id} ${row}`;
  const waiting = wait().then(() => {
    if (expected.get(key) === waiting) expected.delete(key);
    for (const id of [card.id, card.card]) redraw(id);
  });
  expected.set(key, waiting);
}
