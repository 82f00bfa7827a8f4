// One update stores a document's refereed values and its receipts together.

import { awaitsStamp } from "../chat";
import { asLedgered, type Ledgered, type Receipt, requestOf, type State, stateOf } from "../data";
import { findDocument } from "../foundry";
import { Crossings } from "./crossings";
import { takeUnrecordedEdits } from "./edits";
import { updateDocument, type WriteError } from "./writes";

/** The most updates in one commit. Each needs a new edit to cross it, so more mean a module that answers every one. */
const MOST_WRITES = 5;

/** What came of a commit. */
export interface Committed {
  /** The document's receipts as the commit left them. */
  receipts: Receipt[];
  /** Why nothing was stored, if a hook vetoed the update or it threw. */
  failure?: "failed" | "writeError";
}

/** A document's data model as it is now. Every update replaces the model, so one that was kept may be behind. */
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

/** The planned receipts, corrected if a hook changed the value: the newest that changed it reports what was stored. */
function receiptsAsStored(base: State, planned: State, landed: State): Receipt[] {
  const isNew = ({ id }: Receipt) => !base.receipts.some((old) => old.id === id);
  const changesValue = ({ stamp }: Receipt) => stamp.before !== stamp.after;
  const last = planned.receipts.findLast((receipt) => isNew(receipt) && changesValue(receipt));
  const path = last?.path ?? Object.keys(planned.values)[0] ?? "";
  if (!last || landed.values[path] === planned.values[path]) return planned.receipts;
  const stamp = { ...last.stamp, after: Number(landed.values[path]) };
  return planned.receipts.map((receipt) => (receipt === last ? { ...last, stamp } : receipt));
}

/** What came of a commit whose first update did not land. It is undefined if the document is gone. */
function notStored(model: Ledgered | undefined, error: WriteError): Committed | undefined {
  if (!model) return undefined;
  return { receipts: stateOf(model).receipts, failure: error ?? "failed" };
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
  let wasVetoed = false;
  try {
    for (let writes = 0; writes < MOST_WRITES && model; writes++) {
      const stored = stateOf(model);
      base = crossings.rebase(base);
      base.receipts = [...base.receipts, ...takeUnrecordedEdits(model.parent.uuid)];
      const planned = await planner(base);
      if (isSame(planned, stored)) return { receipts: planned.receipts };

      const error = await store(model, stored, planned);
      const { landed, isCrossed } = crossings;
      model = current(model);
      if (!landed && !committed) return notStored(model, error);
      if (!landed) {
        // Giving a correction up would lose the edit that it puts back, so a module's hook is asked once more.
        if (wasVetoed) break;
        wasVetoed = true;
        continue;
      }
      committed = { receipts: planned.receipts };
      if (isCrossed) continue;

      const receipts = receiptsAsStored(base, planned, landed);
      if (receipts === planned.receipts) break;
      // A hook changed the value. One more update keeps that value, and corrects the receipt.
      committed = { receipts };
      base = { values: landed.values, receipts };
      planner = (state) => Promise.resolve(state);
    }
    return committed;
  } finally {
    crossings.stop();
  }
}
