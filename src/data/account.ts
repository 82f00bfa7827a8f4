import { cleaned, update, valueAt } from "../foundry/documents";
import { deletion } from "../foundry/versions";
import { type Book, type Edit, type Ledger, readLedger, stateOf, topTerm, withEdit } from "../rules/ledger";
import { outranks, type Term } from "../rules/terms";

export type Books<State> = Record<string, Book<State> | undefined>;
export type Subject = Actor.Implementation | Item.Implementation;

/** Marks an update as the referee's, so that it is not taken for a hand edit. */
export const REFEREE_WRITE = "sidReferee";

interface Source<State> {
  subject: Subject;
  books: Books<State>;
  /** The plain fields, which mirror the ledger for token bars, macros and modules. */
  stored: State;
  /** Where each of them is, under `system`. */
  paths: Record<keyof State, string>;
  /** Whether a hand edit adds up with a request that it crossed, instead of replacing its result. */
  additive?: boolean;
}

/** The ledger of one area, creature or stack, as its document stores it. */
export class Account<State extends object> {
  readonly subject: Subject;
  readonly ledger: Ledger<State>;
  readonly state: State;
  readonly #source: Source<State>;
  readonly #book: Book<State>;
  readonly #path: string;

  constructor(source: Source<State>) {
    const { subject } = source;
    const actor = subject instanceof Item ? subject.actor : subject;
    // An unlinked token inherits its base actor's data, and a copy its original's. Neither shares the ledger.
    const home = [actor?.token?.id, subject.id].filter(Boolean).join("-");
    this.subject = subject;
    this.#source = source;
    this.#path = `system.books.${home}`;
    this.#book = source.books[home] ?? {};
    this.ledger = readLedger(this.#book, source.stored);
    this.state = stateOf(this.ledger);
  }

  /** The changes that start a new document with no history, whatever it was copied from. */
  static blank(books: Books<object>): Record<string, unknown> {
    return Object.fromEntries(Object.keys(books).flatMap((home) => Object.entries(deletion("system.books", home))));
  }

  get term(): Term | undefined {
    return topTerm(this.#book);
  }

  /** True after a write that crossed another, until the referee writes again. */
  get isMirrorStale(): boolean {
    return Object.entries(this.state).some(([field, value]) => valueAt(this.#source.stored, field) !== value);
  }

  /** Stores this term's whole copy and the plain fields in one update. */
  async write(term: Term, ledger: Ledger<State>): Promise<void> {
    const changes: Record<string, unknown> = { [`${this.#path}.copies.${term}`]: ledger };
    for (const older of Object.keys(this.#book.copies ?? {})) {
      if (outranks(term, older)) Object.assign(changes, deletion(`${this.#path}.copies`, older));
    }
    for (const [field, path] of Object.entries<string>(this.#source.paths)) {
      changes[`system.${path}`] = valueAt(stateOf(ledger), field);
    }
    await update(this.subject, changes, { diff: false, [REFEREE_WRITE]: true });
  }

  /** Adds to an update the record of each plain field that it changes by hand. */
  recordEdits(changes: object, options: object): void {
    if (valueAt(options, REFEREE_WRITE)) return;
    for (const [field, path] of Object.entries<string>(this.#source.paths)) {
      const typed = valueAt(changes, `system.${path}`);
      if (typed === undefined) continue;
      const [from, to] = [valueAt(this.state, field), cleaned(this.subject, path, typed)];
      if (from === to || !isPlain(from) || !isPlain(to)) continue;
      const edit: Edit = { id: foundry.utils.randomID(), at: Date.now(), by: game.user.name, from, to };
      if (this.#source.additive) edit.moved = this.ledger.moved;
      foundry.utils.setProperty(changes, `${this.#path}.edits.${field}`, withEdit(this.#book, field, edit));
    }
  }
}

const isPlain = (value: unknown): value is number | boolean => typeof value === "boolean" || Number.isFinite(value);
