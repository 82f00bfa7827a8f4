import { valueAt } from "../foundry";
import { asCard, type Card, type CardClass, cardWithId } from "./card";

/** The ids of each card's answers, so that a card never scans the log. */
let threads: Map<string, Set<string>> | undefined;

export function fileAnswer(answer: Card | undefined): void {
  if (!threads || !answer?.card) return;
  const ids = threads.get(answer.card) ?? new Set<string>();
  ids.add(answer.id);
  threads.set(answer.card, ids);
}

export const serverTime = (card: Card) => Number(valueAt(card.parent, "_stats.createdTime"));

/** Sorts cards by the server's clock, then by id: the same order on every client, however the messages arrived. */
export const inServerOrder = (a: Card, b: Card): number => serverTime(a) - serverTime(b) || (a.id < b.id ? -1 : 1);

export function answersTo<Kind extends Card>(id: string, kind: CardClass<Kind>): Kind[] {
  if (!threads) {
    threads = new Map();
    for (const message of game.messages) fileAnswer(cardWithId(message.id));
  }
  const ids = [...(threads.get(id) ?? [])];
  return ids.flatMap((answer) => asCard(game.messages.get(answer), kind) ?? []).sort(inServerOrder);
}

/** Goes up each time that a message or someone's rights change. */
let edition = 0;

/** Works a value out once for each card, until a message or someone's rights change. */
export function perThread<Kind extends Card, T>(compute: (card: Kind) => T): (card: Kind) => T {
  const known = new WeakMap<Kind, { edition: number; value: T }>();
  return (card) => {
    const old = known.get(card);
    if (old?.edition === edition) return old.value;
    const value = compute(card);
    known.set(card, { edition, value });
    return value;
  };
}

/** Drops what `perThread` has kept. */
export function threadsChanged(): void {
  edition++;
}
