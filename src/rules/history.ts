import type { Given, RefusalCode } from "./stamp";
import type { Supply } from "./supply";

/** An area's state. Only an entry that changed `fullDie` records it, so undoing any other entry leaves it alone. */
export type Stock = Supply & { fullDie?: number };

/** One line of an area's history. */
export type Entry = {
  kind: "search" | "loot" | "repair" | "undo" | "edit";
  at: number;
  by: string;
  before: Stock;
  after: Stock;
  face?: number;
  /** The id of the entry that this one undoes. */
  undoes?: string;
  /** The find that a search gave, so that it can be taken back after the chat log is cleared. */
  given?: Given;
};

export type History = (Entry & { id: string })[];

const supplyIn = ({ die, damaged }: Supply) => ({ die, damaged });

/** The `before` and `after` of an entry. */
export function changeBetween(before: Stock, after: Stock): Pick<Entry, "before" | "after"> {
  const keepsFullDie = (after.fullDie ?? before.fullDie) === before.fullDie;
  return keepsFullDie ? { before: supplyIn(before), after: supplyIn(after) } : { before, after };
}

const isSame = (a: Supply, b: Supply) => a.die === b.die && a.damaged === b.damaged;

export const isUndone = (history: History, id: string): boolean => history.some(({ undoes }) => undoes === id);

/** False for a search that left the die as it was. */
const changesStock = ({ before, after }: Entry) => !isSame(before, after) || before.fullDie !== after.fullDie;

/** The area's state after an entry is undone. An entry that changed nothing puts nothing back. */
export const stockAfterUndo = (entry: Entry, now: Stock): Stock => (changesStock(entry) ? entry.before : now);

/** Why an entry cannot be undone. An undo restores an earlier state, so a later change that stands forbids it. */
export function whyNoUndo(history: History, id: string, now: Stock): RefusalCode | undefined {
  const index = history.findIndex((entry) => entry.id === id);
  const entry = history[index];
  if (!entry) return "tooOld";
  if (entry.undoes) return "nothingToUndo";
  if (isUndone(history, id)) return "alreadyUndone";
  const since = history.slice(index + 1);
  const stands = (later: History[number]) => !later.undoes && !isUndone(since, later.id);
  if (since.some((later) => !isSame(later.before, later.after) && stands(later))) return "changedSince";
  if (!changesStock(entry)) return undefined;
  const fullDie = entry.after.fullDie ?? now.fullDie;
  const isAsEntryLeftIt = isSame(entry.after, now) && fullDie === now.fullDie;
  return isAsEntryLeftIt ? undefined : "changedSince";
}
