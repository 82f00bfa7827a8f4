// The writer's moves on a stack of items: into it, out of it, and back.

import { asItem, type ItemModel, type Receipt, stateOf } from "../../data";
import { findDocument, serialize } from "../../foundry";
import { apply, change, createOnActor, type Judgement, receiptIn, refusal } from "../../referee";
import { clamp, RANGES, type RefusalCode, refused, type Stamp, tookEffect } from "../../rules";

export const stackAt = (uuid?: string): ItemModel | undefined => asItem(findDocument(uuid));

export const stackUuid = (actor: Actor.Implementation, id: string): string => `${actor.uuid}.Item.${id}`;

/** A new stack takes its id from the card that makes it, so that making it twice leaves one. */
export function stackIdFor(card: string, nth: number): string {
  return nth ? card.slice(0, -2) + nth.toString(36).padStart(2, "0") : card;
}

/** Adds an amount to a quantity, or takes it if it is negative. */
export function shift(outcome: string, before: number, amount: number): Judgement<{ quantity: number }> {
  const after = before + amount;
  if (after < 0) return refusal("notEnough", before);
  if (after > RANGES.quantity.max) return refusal("stackFull", before);
  return { values: { quantity: after }, stamp: { outcome, before, after } };
}

/** A stack whose last items were given away or taken back, and which is about to be removed. */
export function isEmptied(stack: ItemModel): boolean {
  const { values, receipts } = stateOf(stack);
  const last = receipts.findLast(({ stamp }) => tookEffect(stamp))?.stamp;
  return !values.quantity && last?.after === 0 && ["given", "revoked"].includes(last.outcome);
}

interface Arrival {
  /** The receipt to store, but for its stamp. */
  receipt: Pick<Receipt, "id" | "key" | "from">;
  recipient: Actor.Implementation;
  /** The stack's id. */
  stack: string;
  /** What to create, if the stack is not there yet. */
  data: { system?: object };
  amount: number;
}

/** Adds to a stack, or creates it whole with its receipt. */
export async function credit(arrival: Arrival): Promise<Stamp> {
  const { receipt, recipient, amount } = arrival;
  const uuid = stackUuid(recipient, arrival.stack);
  const refusedAs = await serialize(`create ${uuid}`, async () =>
    stackAt(uuid) ? undefined : createStack(uuid, arrival),
  );
  const stamp = await apply(stackAt(uuid), receipt.id, ({ values }) => {
    const added = shift("received", values.quantity, amount);
    return { ...added, ...receipt, stamp: values.quantity ? added.stamp : { ...added.stamp, wasEmpty: true } };
  });
  if (stamp) return stamp;
  if (!findDocument(recipient.uuid)) return refused("actorGone");
  return refused(refusedAs ?? "failed");
}

/** Creates a stack with its receipt. Resolves to the reason if that is refused and the reason is known. */
async function createStack(uuid: string, arrival: Arrival): Promise<RefusalCode | undefined> {
  const { receipt, recipient, stack, data, amount } = arrival;
  const { stamp, values } = shift("received", 0, amount);
  if (!values) return stamp.reason;
  const ledger = { home: uuid, receipts: [{ ...receipt, stamp }] };
  const system = { ...data.system, ...values, equipped: false, ledger };
  return createOnActor(recipient, "Item", { ...data, _id: stack, folder: null, system });
}

/**
 * Puts back what a receipt moved into or out of a stack, and turns that receipt into a refusal. It throws if a module
 * prevents that, so that the request is tried again and is not stamped as refused.
 */
export async function refund(uuid: string, id: string, reason: RefusalCode): Promise<void> {
  await change(stackAt(uuid), (state) => {
    const moved = state.receipts.find((receipt) => receipt.id === id && tookEffect(receipt.stamp));
    if (!moved) return state;
    const { before, after } = moved.stamp;
    const quantity = clamp(state.values.quantity + before - after, 0, RANGES.quantity.max);
    const receipts = state.receipts.map((each) => (each === moved ? { id, ...refusal(reason, before) } : each));
    return { values: { ...state.values, quantity }, receipts };
  });
  if (tookEffect(receiptIn(stackAt(uuid), id)?.stamp)) throw new Error(`A module prevented the refund of ${uuid}`);
}
