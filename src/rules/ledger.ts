import { highest, type Term } from "./terms";

/** Settled entries kept for each document. Requests that still wait for their stamp are kept as well. */
export const LEDGER_BOUND = 50;
/** Hand edits of one field kept until the referee next writes. */
const EDIT_BOUND = 10;

export interface Find {
  name: string;
  quantity: number;
  /** The item to copy, or blank for a find that is only a name. */
  uuid: string;
}

/** The referee's verdict on a request. `before` and `after` are the die, the health or the quantity. */
export interface Stamp {
  outcome: string;
  reason?: string;
  before: number;
  after: number;
  find?: Find;
}

export interface Entry<State> {
  /** The id of the request's message, or of the hand edit. */
  id: string;
  kind: string;
  at: number;
  by: string;
  change: Partial<State>;
  stamp?: Stamp;
  /** Requests that share a key are one wish, and only the first takes effect. */
  key?: string;
  /** The earlier entry that this one takes back or completes. */
  refers?: string;
  face?: number;
  /** Where the items that this entry took are going. */
  transfer?: { recipient: string; stack: string };
}

export interface Ledger<State> {
  /** The state before the oldest kept entry. */
  base: State;
  entries: Entry<State>[];
  /** The hand edits that are already among the entries, or were before they grew old. */
  absorbed: string[];
  /** The net change made by every request so far. */
  moved: number;
}

export interface Edit {
  id: string;
  at: number;
  by: string;
  from: number | boolean;
  to: number | boolean;
  /** The ledger's `moved` as the editor saw it. When set, requests that the editor had not seen still count. */
  moved?: number;
}

/** What a document stores: a whole ledger for each term that wrote one, and each field's latest hand edits. */
export interface Book<State> {
  copies?: Record<Term, Ledger<State>>;
  edits?: Record<string, Edit[]>;
}

export const refused = (reason: string, value = 0): Stamp => ({
  outcome: "refused",
  reason,
  before: value,
  after: value,
});

export const tookEffect = (stamp: Stamp | undefined): boolean => !!stamp && stamp.outcome !== "refused";

export const topTerm = ({ copies = {} }: Book<unknown>): Term | undefined => highest(Object.keys(copies));

function replay<State>(base: State, entries: Entry<State>[]): State {
  return entries.reduce<State>((state, entry) => ({ ...state, ...entry.change }), base);
}

export const stateOf = <State>(ledger: Ledger<State>): State => replay(ledger.base, ledger.entries);

/** Until a referee writes, the stored fields are the truth, and the edits only tell how they came about. */
function firstLedger<State extends object>(stored: State, edits: Record<string, Edit[]>): Ledger<State> {
  const ledger: Ledger<State> = { base: stored, entries: [], absorbed: [], moved: 0 };
  for (const [field, value] of Object.entries(stored)) {
    const list = edits[field] ?? [];
    if (list.at(-1)?.to === value) ledger.base = { ...ledger.base, [field]: list[0]?.from };
    else ledger.absorbed.push(...list.map((edit) => edit.id));
  }
  return ledger;
}

function entryFor<State>(field: string, { id, at, by, to, moved }: Edit, movedNow: number): Entry<State> {
  const change: Partial<State> = {};
  const value = moved === undefined ? to : Math.max(0, Number(to) + movedNow - moved);
  return { id, kind: "edit", at, by, change: { ...change, [field]: value } };
}

/** The truth about a document: the highest term's copy, then the hand edits that it has not seen. */
export function readLedger<State extends object>(book: Book<State>, stored: State): Ledger<State> {
  const { copies = {}, edits = {} } = book;
  const copy = copies[topTerm(book) ?? ""] ?? firstLedger(stored, edits);
  const fields = Object.entries(edits);
  // A slow editor's list can bring back an edit that was taken in long ago.
  const isNew = ({ id }: Edit) => !copy.absorbed.includes(id) && !copy.entries.some((entry) => entry.id === id);
  const pending = fields.flatMap(([field, list]) =>
    list.filter(isNew).map((edit) => entryFor<State>(field, edit, copy.moved)),
  );
  const absorbed = fields.flatMap(([, list]) => list.map((edit) => edit.id));
  return { ...copy, entries: [...copy.entries, ...pending], absorbed };
}

/** A field's list of edits with one more, and without those that a referee has already taken in. */
export function withEdit(book: Book<unknown>, field: string, edit: Edit): Edit[] {
  const absorbed = book.copies?.[topTerm(book) ?? ""]?.absorbed ?? [];
  const pending = (book.edits?.[field] ?? []).filter(({ id }) => !absorbed.includes(id));
  return [...pending, edit].slice(-EDIT_BOUND);
}

export function withEntry<State>(ledger: Ledger<State>, entry: Entry<State>): Ledger<State> {
  const moved = ledger.moved + (entry.stamp ? entry.stamp.after - entry.stamp.before : 0);
  return { ...ledger, entries: [...ledger.entries, entry], moved };
}

/** Folds the oldest entries into the base, stopping at the first that may still be needed. */
export function trimmed<State>(ledger: Ledger<State>, isNeeded: (entry: Entry<State>) => boolean): Ledger<State> {
  const excess = ledger.entries.slice(0, -LEDGER_BOUND);
  const firstNeeded = excess.findIndex(isNeeded);
  const dropped = firstNeeded < 0 ? excess : excess.slice(0, firstNeeded);
  return { ...ledger, base: replay(ledger.base, dropped), entries: ledger.entries.slice(dropped.length) };
}

/** Whether a later entry has taken this one back, or completed it. */
export function isAnswered(ledger: Ledger<unknown>, id: string): boolean {
  return ledger.entries.some((entry) => entry.refers === id && tookEffect(entry.stamp));
}

export function stateBefore<State>(ledger: Ledger<State>, id: string): State {
  const index = ledger.entries.findIndex((entry) => entry.id === id);
  return replay(ledger.base, ledger.entries.slice(0, index));
}

const changesAnything = (entry: Entry<object> | undefined) => Object.keys(entry?.change ?? {}).length > 0;

/** The change that takes an entry back: none, if the entry made none. */
export function reversal<State extends object>(ledger: Ledger<State>, id: string): Partial<State> {
  return changesAnything(ledger.entries.find((entry) => entry.id === id)) ? stateBefore(ledger, id) : {};
}

/** Undo puts back an absolute state, so any later change that still stands forbids it. */
export function whyNoUndo(ledger: Ledger<object>, id: string) {
  const index = ledger.entries.findIndex((entry) => entry.id === id);
  const entry = ledger.entries[index];
  if (!entry) return "tooOld";
  if (entry.refers || (entry.stamp && !tookEffect(entry.stamp))) return "nothingToUndo";
  if (isAnswered(ledger, id)) return "alreadyUndone";
  const since = ledger.entries.slice(index + 1);
  // A later change and its undo cancel out. The undo of an earlier one is a change like any other.
  const isCancelled = (later: Entry<object>) =>
    isAnswered(ledger, later.id) || since.some(({ id }) => id === later.refers);
  return since.some((later) => changesAnything(later) && !isCancelled(later)) ? "changedSince" : undefined;
}
