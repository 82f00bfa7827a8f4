// Foundry has no compare-and-set, so the writer's update can replace an edit that reached the server just before it.
// This file only notices that. `commit` applies the requests again on top of the edit.

import { type Ledgered, type Receipt, type State, stateOf, type Values } from "../data";
import { TAB_ID, valueAt, type Write } from "../foundry";
import { writerOf } from "./writes";

/** By UUID, the documents that this tab is writing to. */
const watched = new Map<string, Crossings>();

/** What happens to one document while this tab writes to it. */
export class Crossings {
  /** The document just after this tab's latest write to it. It is undefined until that write has landed. */
  landed?: State;
  /** Whether that write replaced someone else's. */
  isCrossed = false;

  readonly #uuid: string;
  /** The document after the latest write that this tab heard, whoever made it. */
  #seen: State;
  #editedValues: Values = {};
  #editedReceipts?: Receipt[];

  constructor(model: Ledgered) {
    this.#uuid = model.parent.uuid;
    this.#seen = stateOf(model);
    watched.set(this.#uuid, this);
  }

  /** Gives `base` with the others' edits on top, and forgets those edits, ready for the next write. */
  rebase(base: State): State {
    const values = { ...base.values, ...this.#editedValues };
    const receipts = this.#editedReceipts ?? base.receipts;
    this.#editedValues = {};
    this.#editedReceipts = undefined;
    this.landed = undefined;
    this.isCrossed = false;
    return { values, receipts };
  }

  /** Notes a write to the document: either this tab's own, or an edit that this tab's may replace. */
  hear(model: Ledgered, { document, changes, options }: Write): void {
    const before = this.#seen;
    const now = stateOf(model);
    this.#seen = now;
    if (writerOf(options) === TAB_ID) {
      this.landed = now;
      this.isCrossed = !!this.#editedReceipts || Object.keys(this.#editedValues).length > 0;
      return;
    }
    for (const [path, value] of Object.entries(now.values)) {
      // An edit counts even if it writes the value that was there already.
      const isNamed = document.uuid === this.#uuid && valueAt(changes, `system.${path}`) !== undefined;
      if (isNamed || value !== before.values[path]) this.#editedValues[path] = value;
    }
    if (JSON.stringify(now.receipts) !== JSON.stringify(before.receipts)) this.#editedReceipts = now.receipts;
  }

  stop(): void {
    watched.delete(this.#uuid);
  }
}

export function hearCrossing(model: Ledgered, write: Write): void {
  watched.get(model.parent.uuid)?.hear(model, write);
}
