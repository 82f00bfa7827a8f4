// How a feature changes a refereed value: it judges the document's state, and the referee stores the result with a
// receipt. Changes to one document that start together share one update.

import { type Ledgered, type Receipt, receiptsOf, type State, type Values } from "../data";
import { nextTask, serialize } from "../foundry";
import { isRefused, type RefusalCode, refused, type Stamp, tookEffect } from "../rules";
import { commit, type Committed, current } from "./commit";

type Reader<Model extends Ledgered, T> = (state: State<Model["refereed"]>, model: Model) => T | Promise<T>;

/** Gives the state that a document should have. It may be called again, on top of an edit that crossed the write. */
type Planner<Model extends Ledgered> = Reader<Model, State<Model["refereed"]>>;

/** What a request does to a document: its receipt, and the values that it changes. */
export type Judgement<Own extends Values> = Omit<Receipt, "id"> & { values?: Partial<Own> };

/** Decides a request. It must read refereed values from its state, since the document's own may be behind. */
export type Judge<Model extends Ledgered> = Reader<Model, Judgement<Model["refereed"]>>;

/** A judge's answer that refuses the request. `value` is the number as it stands, if there is one. */
export function refusal(reason: RefusalCode, value: number | null): { stamp: Stamp } {
  return { stamp: refused(reason, value ?? 0) };
}

export function receiptIn(model: Ledgered | undefined, id: string): Receipt | undefined {
  const now = current(model);
  return now && receiptsOf(now).find((receipt) => receipt.id === id);
}

type Step = (state: State) => Promise<State>;

/** By UUID, the changes that wait for their document's next update. */
const batches = new Map<string, { steps: Step[]; committed: Promise<Committed | undefined> }>();

async function planInTurn(steps: Step[], start: State): Promise<State> {
  let state = start;
  for (const step of steps) state = await step(state);
  return state;
}

/** Adds a step to the document's next update, which starts once the one before it has ended. */
function joinBatch(model: Ledgered, step: Step): Promise<Committed | undefined> {
  const { uuid } = model.parent;
  let batch = batches.get(uuid);
  if (!batch) {
    const steps: Step[] = [];
    const committed = serialize(`ledger ${uuid}`, async () => {
      await nextTask();
      batches.delete(uuid);
      return commit(model, (state) => planInTurn(steps, state));
    });
    batch = { steps, committed };
    batches.set(uuid, batch);
  }
  batch.steps.push(step);
  return batch.committed;
}

/** Changes a document's refereed values and its receipts. It resolves to nothing if the document is gone. */
export async function change<Model extends Ledgered>(model: Model | undefined, planner: Planner<Model>) {
  if (!model) return undefined;
  // A planner that throws fails its own caller, and not the others that share the update.
  const errors: unknown[] = [];
  const committed = await joinBatch(model, async (state) => {
    const now = current(model) ?? model;
    try {
      return await planner({ values: { ...now.refereed, ...state.values }, receipts: state.receipts }, now);
    } catch (error) {
      errors.push(error);
      return state;
    }
  });
  if (errors.length) throw errors[0];
  return committed;
}

/** Rewrites a document's receipts, and no value. */
export async function amend(model: Ledgered | undefined, edit: (receipt: Receipt) => Receipt): Promise<void> {
  await change(model, ({ values, receipts }) => ({ values, receipts: receipts.map(edit) }));
}

const hasTakenEffect = (receipts: Receipt[], key: string | undefined) =>
  !!key && receipts.some((receipt) => receipt.key === key && tookEffect(receipt.stamp));

/**
 * Applies a request to a document at most once: one whose receipt is there already is not judged again. It resolves to
 * the request's stamp, or to nothing if the document is gone. A refusal writes nothing.
 */
export async function apply<Model extends Ledgered>(model: Model | undefined, id: string, judge: Judge<Model>) {
  const isOwn = (receipt: Receipt) => receipt.id === id;
  let refusedAs = refused("failed");
  const committed = await change(model, async (state, now) => {
    if (state.receipts.some(isOwn)) return state;
    const { values, ...receipt } = await judge(state, now);
    if (isRefused(receipt.stamp)) {
      refusedAs = receipt.stamp;
      return state;
    }
    if (hasTakenEffect(state.receipts, receipt.key)) {
      refusedAs = refused("alreadySettled", receipt.stamp.before);
      return state;
    }
    return { values: { ...state.values, ...values }, receipts: [...state.receipts, { id, ...receipt }] };
  });
  if (!committed) return undefined;
  const stored = committed.receipts.find(isOwn);
  if (stored) return stored.stamp;
  return committed.failure ? refused(committed.failure) : refusedAs;
}
