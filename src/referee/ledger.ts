import { awaitsStamp } from "../chat";
import { asLedgered, type Ledgered, type Receipt, type Values } from "../data";
import { findDocument, serialize } from "../foundry";
import { type RefusalCode, refused, type Stamp, tookEffect } from "../rules";
import { fingerprint, forget, isSame, nextRevision, remember, type State, stateOf } from "./memory";
import type { Referee } from "./referee";

/** Each crossing takes a new write by someone else, so more than a few mean a module that answers every update. */
const MOST_CROSSINGS = 4;

/** With `repeats`, everything is written, though it is stored already. */
type Plan<Own extends Values> = Omit<State<Own>, "revision"> & { repeats?: boolean };
type Reader<Model extends Ledgered, T> = (state: State<Model["refereed"]>, model: Model) => T | Promise<T>;
type Planner<Model extends Ledgered> = Reader<Model, Plan<Model["refereed"]>>;

/** What a request does to a document: its receipt, and the values that it changes. */
export type Judgement<Own extends Values> = Omit<Receipt, "id"> & { values?: Partial<Own> };
export type Judge<Model extends Ledgered> = Reader<Model, Judgement<Model["refereed"]>>;

export const refusal = (reason: RefusalCode, value: number): { stamp: Stamp } => ({ stamp: refused(reason, value) });

/** The id of the message that a receipt is for. */
export const requestOf = (receipt: string): string => receipt.replace(/\.\d+$/, "");

const isNeeded = ({ id, transfer }: Receipt): boolean => !!transfer || awaitsStamp(requestOf(id));

/** A document's model as it is now, since every write replaces it. */
export function current<Model extends Ledgered>(model: Model | undefined): Model | undefined {
  const isAlike = (other?: Ledgered): other is Model => other?.constructor === model?.constructor;
  const now = asLedgered(findDocument(model?.parent.uuid));
  return isAlike(now) ? now : undefined;
}

export function receiptIn(model: Ledgered | undefined, id: string): Receipt | undefined {
  const now = current(model);
  return now && stateOf(now).receipts.find((receipt) => receipt.id === id);
}

/** Writes a plan over the state that it was made from, and tells whether that is the end of it. */
async function commit(referee: Referee, model: Ledgered | undefined, from: State, plan: Plan<Values>) {
  if (!model) return true;
  const { good, stored } = remember(model);
  if (fingerprint(good) !== fingerprint(from)) return false;
  if (!plan.repeats && isSame({ ...stored, ...plan }, stored) && isSame(good, stored)) return true;

  const revision = nextRevision(good.revision, stored.revision);
  const firstKept = plan.receipts.length - model.keptReceipts;
  const receipts = plan.receipts.filter((receipt, index) => index >= firstKept || isNeeded(receipt));
  const isNew = ([path, to]: [string, unknown]) =>
    !!plan.repeats || to !== good.values[path] || to !== stored.values[path];
  const changed = Object.entries(plan.values).filter(isNew);
  const system = { ...Object.fromEntries(changed), ledger: { home: model.parent.uuid, revision, receipts } };
  await referee.update(model.parent, { system }, fingerprint(good), plan.repeats);

  const written = current(model);
  if (!written) return true;
  const now = remember(written);
  const isStored = now.stored.revision === revision;
  if (isStored && now.good.revision !== revision) return false;
  // A hook that vetoed or changed what we wrote has the last word. A late write that came on its heels has not.
  const isOverruled = isStored && changed.some(([path]) => now.good.values[path] !== now.stored.values[path]);
  if (now.good.revision !== revision || isOverruled) forget(written);
  return true;
}

/** Changes a document's refereed values and its receipts in one update, and plans again if another write got between. */
export function change<Model extends Ledgered>(referee: Referee, model: Model | undefined, planner: Planner<Model>) {
  return serialize(`ledger ${model?.parent.uuid ?? ""}`, async () => {
    for (let left = MOST_CROSSINGS; left; left--) {
      const now = current(model);
      if (!now) return;
      const state = stateOf<Model["refereed"]>(now);
      const plan = await planner(state, now);
      if (await commit(referee, current(model), state, plan)) return;
    }
    if (model) forget(model);
  });
}

/** Rewrites a document's receipts, and no value. */
export function amend(referee: Referee, model: Ledgered | undefined, edit: (receipt: Receipt) => Receipt) {
  return change(referee, model, ({ values, receipts }) => ({ values, receipts: receipts.map(edit) }));
}

/**
 * Applies a request at most once, and resolves to its stamp, or to nothing if the document is gone. A refusal gets a
 * receipt too, so that a later referee stamps the same.
 */
export async function apply<M extends Ledgered>(referee: Referee, model: M | undefined, id: string, judge: Judge<M>) {
  await change(referee, model, async (state, now) => {
    const done = state.receipts.find((receipt) => receipt.id === id)?.stamp;
    // The referee that this one replaced may never have heard the answer to its write, and would go on without it.
    if (done) return { ...state, repeats: done.before !== done.after && !remember(now).needsNoRepeat };
    let judgement = await judge(state, now);
    const isRepeat = state.receipts.some(({ key, stamp }) => !!key && key === judgement.key && tookEffect(stamp));
    if (isRepeat) judgement = refusal("alreadySettled", judgement.stamp.before);
    const { values, ...receipt } = judgement;
    return { values: { ...state.values, ...values }, receipts: [...state.receipts, { id, ...receipt }] };
  });
  // If a hook changed the value, the receipt is put right before anyone relies on it.
  await change(referee, model, (state) => state);
  return current(model) && (receiptIn(model, id)?.stamp ?? refused("failed"));
}
