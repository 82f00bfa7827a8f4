// One update stores a document's refereed values and its receipts together.

import { awaitsStamp } from "../chat";
import { asLedgered, type Ledgered, type Receipt, requestOf, type State, stateOf } from "../data";
import { findDocument } from "../foundry";
import { Crossings } from "./crossings";
import { takeUnrecordedEdits } from "./edits";
import { updateDocument } from "./writes";

/** Each crossing takes a new edit by someone else, so more than a few mean a module that answers every update. */
const MOST_WRITES = 5;

/** What came of a commit. */
export interface Committed {
  /** The document's receipts as the commit left them. */
  receipts: Receipt[];
  /** Why nothing was stored, if a hook vetoed the update or it threw. */
  failure?: "failed" | "writeError";
}

/** A document's model as it is now, since every write replaces it. */
export function current<Model extends Ledgered>(model: Model | undefined): Model | undefined {
  const isAlike = (other?: Ledgered): other is Model => other?.constructor === model?.constructor;
  const now = asLedgered(findDocument(model?.parent.uuid));
  return isAlike(now) ? now : undefined;
}

const isSame = (a: State, b: State) =>
  JSON.stringify([a.values, a.receipts]) === JSON.stringify([b.values, b.receipts]);

/** Drops the oldest receipts, except those of a gift on its way and those whose request has no stamp yet. */
function trimmed(receipts: Receipt[], kept: number): Receipt[] {
  const firstKept = receipts.length - kept;
  return receipts.filter(({ id, transfer }, index) => index >= firstKept || transfer || awaitsStamp(requestOf(id)));
}

/** Writes the receipts, and those of the values that differ from what is stored. */
function store(model: Ledgered, stored: State, planned: State) {
  const changed = Object.entries(planned.values).filter(([path, value]) => value !== stored.values[path]);
  const ledger = { home: model.parent.uuid, receipts: trimmed(planned.receipts, model.keptReceipts) };
  return updateDocument(model.parent, { system: { ...Object.fromEntries(changed), ledger } });
}

/** A hook has the last word on a value. The newest receipt that changed it then tells what was really stored. */
function receiptsAsStored(base: State, planned: State, landed: State): Receipt[] {
  const isNew = ({ id }: Receipt) => !base.receipts.some((old) => old.id === id);
  const last = planned.receipts.findLast((receipt) => isNew(receipt) && receipt.stamp.before !== receipt.stamp.after);
  const path = last?.path ?? Object.keys(planned.values)[0] ?? "";
  if (!last || landed.values[path] === planned.values[path]) return planned.receipts;
  const stamp = { ...last.stamp, after: Number(landed.values[path]) };
  return planned.receipts.map((receipt) => (receipt === last ? { ...last, stamp } : receipt));
}

/**
 * Stores what `plan` makes of a document's state. It resolves to nothing if the document is gone.
 *
 * This is the only correction that the writer makes: if someone else's edit reached the server while the update was on
 * its way, it plans again on top of that edit.
 */
export async function commit(
  document: Ledgered,
  plan: (state: State) => Promise<State>,
): Promise<Committed | undefined> {
  let model = current(document);
  if (!model) return undefined;
  const crossings = new Crossings(model);
  let base = stateOf(model);
  let planner = plan;
  let committed: Committed | undefined;
  try {
    for (let left = MOST_WRITES; left && model; left--) {
      const stored = stateOf(model);
      base = crossings.rebase(base);
      base.receipts = [...base.receipts, ...takeUnrecordedEdits(model.parent.uuid)];
      const planned = await planner(base);
      if (isSame(planned, stored)) return { receipts: planned.receipts };

      const error = await store(model, stored, planned);
      const { landed, isCrossed } = crossings;
      model = current(model);
      if (!landed) return committed ?? (model && { receipts: stateOf(model).receipts, failure: error ?? "failed" });
      committed = { receipts: planned.receipts };
      if (isCrossed) continue;

      const receipts = receiptsAsStored(base, planned, landed);
      if (receipts === planned.receipts) break;
      committed = { receipts };
      base = { values: landed.values, receipts };
      planner = (state) => Promise.resolve(state);
    }
    return committed;
  } finally {
    crossings.stop();
  }
}
