// An entry that its user has answered stays in the tray for a moment, in its place, to show what came of it.

import { type BoundTask, type Card, cardWithId } from "../../chat";

/** Counted from the last change to the card. It is longer than a card ever waits for its dice. */
const SHOWN_MS = 7000;

/** One card's tasks for one person. */
export interface Entry {
  key: string;
  card: Card;
  tasks: BoundTask[];
  /** Set while the entry shows a result. */
  answer?: Answer;
}

export type ListName = "own" | "awaited";

interface Answer {
  cardId: string;
  list: ListName;
  /** The tasks that the entry listed when it was answered. */
  tasks: BoundTask[];
  /** The keys of the entries that were above it. */
  above: string[];
  /** The entry's height in pixels, which it keeps so that the entries below stay where they are. */
  height: number;
  timer?: ReturnType<typeof setTimeout>;
}

export class Answers {
  readonly #byKey = new Map<string, Answer>();
  readonly #onOver: () => void;

  /** `onOver` is called whenever a result has been shown for long enough. */
  constructor(onOver: () => void) {
    this.#onOver = onOver;
  }

  add(entry: Entry, place: Pick<Answer, "list" | "above" | "height">): void {
    clearTimeout(entry.answer?.timer);
    const tasks = [...(entry.answer?.tasks ?? []), ...entry.tasks];
    this.#byKey.set(entry.key, { ...place, cardId: entry.card.id, tasks });
    this.prolong(entry.card.id);
  }

  /** Starts the time of a card's results again. Returns whether it has any. */
  prolong(cardId: string): boolean {
    const answers = [...this.#byKey.values()].filter((answer) => answer.cardId === cardId);
    for (const answer of answers) {
      clearTimeout(answer.timer);
      answer.timer = setTimeout(() => {
        answer.timer = undefined;
        this.#onOver();
      }, SHOWN_MS);
    }
    return answers.length > 0;
  }

  forget(key: string): void {
    this.#byKey.delete(key);
  }

  /** Forgets the results that have been shown for long enough. */
  sweep(): void {
    for (const [key, { timer }] of this.#byKey) if (timer === undefined) this.#byKey.delete(key);
  }

  /** A list's waiting entries, with the answered ones back in the places that they had. */
  mergedInto(list: ListName, waiting: Entry[]): Entry[] {
    let entries = waiting;
    for (const [key, answer] of this.#byKey) {
      const card = cardWithId(answer.cardId);
      if (answer.list !== list || !card?.isShown) continue;
      const tasks = waiting.find((entry) => entry.key === key)?.tasks ?? [];
      if (!tasks.length && card.isOldNews?.(answer.tasks)) continue;
      const others = entries.filter((entry) => entry.key !== key);
      const index = others.findLastIndex((entry) => answer.above.includes(entry.key)) + 1;
      entries = others.toSpliced(index, 0, { key, card, tasks, answer });
    }
    return entries;
  }
}
