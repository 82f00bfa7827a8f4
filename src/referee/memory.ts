// Foundry has no compare-and-set, so a referee's write can replace something that it had not seen: it was late, or it
// crossed an edit. Each write says what it means to replace, and each tab that may referee remembers the last good
// state, to judge again on or to put back. Any write that is not a referee's is good by definition.

import { type Ledgered, type Receipt, receiptsOf, type Values } from "../data";
import { TAB_ID, valueAt } from "../foundry";
import type { Mark } from "./referee";
import { heldTerm, mayReferee, seatFor } from "./seat";
import { nextTerm, outranks, tabOf, type Term } from "./terms";

export interface State<Own extends Values = Values> {
  values: Own;
  receipts: Receipt[];
  /** Rises with each of the referees' writes, and is compared as terms are. */
  revision: string;
}

interface Memory {
  /** The document as this tab last saw it. */
  stored: State;
  good: State;
  /** Set while only this referee knows that the stored state is wrong. The next one goes on from what is stored. */
  knownTo?: Term;
  /** The referees' last write was this tab's own, or a repeat. Repeating those too, two tabs might never get further. */
  needsNoRepeat?: boolean;
}

const memories = new Map<string, Memory>();

export const actorOf = ({ parent }: Ledgered): Actor.Implementation[] =>
  parent instanceof Actor ? [parent] : parent.actor ? [parent.actor] : [];

/** Unique, since a write that got no answer can still land beside the next one. */
export const nextRevision = (...seen: string[]): string => nextTerm(seen, foundry.utils.randomID(4));

export const fingerprint = ({ values, revision }: State): string => [revision, ...Object.values(values)].join();

export const isSame = (a: State, b: State): boolean =>
  JSON.stringify([a.values, a.receipts]) === JSON.stringify([b.values, b.receipts]);

function storedState(model: Ledgered): State {
  const { home, revision } = model.ledger;
  return { values: model.refereed, receipts: receiptsOf(model), revision: home === model.parent.uuid ? revision : "" };
}

/** The good values, with whichever the document has changed since it was last seen, or an update has `written`. */
function withChanges({ good, stored }: Memory, now: State, written: object = {}): Values {
  const isWritten = (path: string) => valueAt(written, `system.${path}`) !== undefined;
  const changed = Object.entries(now.values).filter(
    ([path, value]) => value !== stored.values[path] || isWritten(path),
  );
  return { ...good.values, ...Object.fromEntries(changed) };
}

/** Takes in whatever has changed in a document by any route but a referee's write. */
export function remember(model: Ledgered, editor = ""): Memory {
  const [now, actors] = [storedState(model), actorOf(model)];
  let memory = memories.get(model.parent.uuid);
  const isNewer = memory && now.revision !== memory.stored.revision && outranks(now.revision, memory.good.revision);
  const isOutdated = memory?.knownTo && memory.knownTo !== heldTerm(actors);
  if (!memory || isNewer || isOutdated || !mayReferee(actors)) memory = { stored: now, good: now };

  // The ledger is the referee's alone: an import does not bring an older one back.
  const { good } = memory;
  const next = { ...good, values: withChanges(memory, now) };
  const receipt = fingerprint(next) !== fingerprint(good) && model.receiptForEdit?.(good.values, next.values, editor);
  if (receipt) next.receipts = [...good.receipts, receipt];
  memory = { ...memory, stored: now, good: next };
  memories.set(model.parent.uuid, memory);
  return memory;
}

/** A hook may have stored another value than the referee's. A new stamp tells what happened, and undo goes by it. */
function asStored(now: State, known: Receipt[]): State {
  const last = now.receipts.at(-1);
  if (!last || last.stamp.before === last.stamp.after || known.some(({ id }) => id === last.id)) return now;
  const stamp = { ...last.stamp, after: Number(last.path ? now.values[last.path] : Object.values(now.values)[0]) };
  return { ...now, receipts: now.receipts.with(-1, { ...last, stamp }) };
}

/** Takes in a referee's write, unless it replaced something other than it meant to. */
export function hearReferee(model: Ledgered, { term = "", from, repeats }: Mark, changes: object): void {
  const { uuid, id } = model.parent;
  const [memory, now, actors] = [memories.get(uuid), storedState(model), actorOf(model)];
  const expected = from?.[id ?? ""];
  let next: Memory = { stored: now, good: now };
  if (memory && expected !== undefined) {
    const [held, isCrossed] = [heldTerm(actors), expected !== fingerprint(memory.good)];
    if (isCrossed && outranks(seatFor(actors).term ?? "", term)) next = { ...memory, stored: now };
    else if (isCrossed && held) next = { good: memory.good, stored: now, knownTo: held };
    else if (!isCrossed) {
      next.good = asStored(now, memory.good.receipts);
      if (tabOf(term) === TAB_ID) next.good = { ...next.good, values: withChanges(memory, now, changes) };
    }
  }
  memories.set(uuid, { ...next, needsNoRepeat: tabOf(term) === TAB_ID || repeats });
}

/** Takes the document as it is stored, and tells whether this tab had seen one with its UUID before. */
export function forget({ parent }: Ledgered): boolean {
  return memories.delete(parent.uuid);
}

/** A document as the referee must judge it. */
export function stateOf<Own extends Values>(model: Ledgered<Own>): State<Own> {
  const { good } = remember(model);
  return { ...good, values: { ...model.refereed, ...good.values } };
}
