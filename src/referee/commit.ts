// One update stores a document's refereed values and its receipts together.

import { awaitsStamp } from "../chat";
import { asLedgered, type Ledgered, type Receipt, requestOf, type State, stateOf } from "../data";
import { findDocument, numberAsStored, valueAt } from "../foundry";
import { Crossings } from "./crossings";
import { takeUnrecordedEdits } from "./edits";
import { sendWithLastHook } from "./last-hook";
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

/** The planned receipts, corrected if a hook changed the value: the newest that changed it reports what is stored. */
function receiptsAsSent(model: Ledgered, base: State, planned: State, changes: object): Receipt[] {
  const isNew = ({ id }: Receipt) => !base.receipts.some((old) => old.id === id);
  const changesValue = ({ stamp }: Receipt) => stamp.before !== stamp.after;
  const last = planned.receipts.findLast((receipt) => isNew(receipt) && changesValue(receipt));
  if (!last) return planned.receipts;
  const path = last.path ?? Object.keys(planned.values)[0] ?? "";
  const sent = valueAt(changes, `system.${path}`);
  const value = sent === undefined ? model.refereed[path] : sent;
  if (value === planned.values[path]) return planned.receipts;
  const after = numberAsStored(valueAt(model, "schema"), path, Number(value));
  return planned.receipts.map((receipt) => (receipt === last ? { ...last, stamp: { ...last.stamp, after } } : receipt));
}

/** Writes the receipts, and those of the values that differ from what is stored. It gives the receipts as they left. */
async function store(model: Ledgered, base: State, stored: State, planned: State) {
  const { uuid } = model.parent;
  const changed = Object.entries(planned.values).filter(([path, value]) => value !== stored.values[path]);
  const ledger = { home: uuid, receipts: trimmed(planned.receipts, model.keptReceipts) };
  const send = () => updateDocument(model.parent, { system: { ...Object.fromEntries(changed), ledger } });
  let { receipts } = planned;
  const error = await sendWithLastHook(uuid, send, (changes) => {
    receipts = receiptsAsSent(model, base, planned, changes);
    foundry.utils.setProperty(changes, "system.ledger.receipts", trimmed(receipts, model.keptReceipts));
  });
  return { receipts, error };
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
  let committed: Committed | undefined;
  let wasVetoed = false;
  try {
    for (let writes = 0; writes < MOST_WRITES && model; writes++) {
      const stored = stateOf(model);
      base = crossings.rebase(base);
      base.receipts = [...base.receipts, ...takeUnrecordedEdits(model.parent.uuid)];
      const planned = await plan(base);
      if (isSame(planned, stored)) return { receipts: planned.receipts };

      const { receipts, error } = await store(model, base, stored, planned);
      const { landed, isCrossed } = crossings;
      model = current(model);
      if (!landed && !committed) return notStored(model, error);
      if (!landed) {
        // Giving a correction up would lose the edit that it puts back, so a module's hook is asked once more.
        if (wasVetoed) break;
        wasVetoed = true;
        continue;
      }
      committed = { receipts };
      if (!isCrossed) break;
    }
    return committed;
  } finally {
    crossings.stop();
  }
}
