// The referee's moves on a stack of items: into it, out of it, and back.

import { asItem, type ItemModel, type Receipt } from "../../data";
import { findDocument, Refusal, serialize } from "../../foundry";
import { apply, change, type Judge, type Judgement, nextRevision, type Referee, refusal, stateOf } from "../../referee";
import { RANGES, type RefusalCode, refused, type Stamp, tookEffect } from "../../rules";

export const stackAt = (uuid?: string): ItemModel | undefined => asItem(findDocument(uuid));

export const stackUuid = (actor: Actor.Implementation, id: string): string => `${actor.uuid}.Item.${id}`;

/** A new stack takes its id from the card that makes it, so that making it twice leaves one. */
export function stackIdFor(card: string, nth: number): string {
  return nth ? card.slice(0, -2) + nth.toString(36).padStart(2, "0") : card;
}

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

interface Arrival extends Pick<Receipt, "id" | "key" | "from"> {
  recipient: Actor.Implementation;
  stack: string;
  /** What to create, if the stack is not there yet. */
  data: { system?: object };
  amount: number;
}

/** The stacks whose creation got no answer. If the server refuses a second one, the first has landed. */
const unanswered = new Set<string>();

/** Adds to a stack, or creates it whole with its receipt. */
export function credit(referee: Referee, arrival: Arrival): Promise<Stamp> {
  const uuid = stackUuid(arrival.recipient, arrival.stack);
  return serialize(`credit ${uuid}`, () => arrive(referee, uuid, arrival));
}

async function arrive(referee: Referee, uuid: string, { id, recipient, stack, data, amount, ...noted }: Arrival) {
  if (!stackAt(uuid)) {
    const { stamp, values } = shift("received", 0, amount);
    if (!values) return stamp;
    const ledger = { home: uuid, revision: nextRevision(), receipts: [{ id, ...noted, stamp }] };
    const system = { ...data.system, ...values, equipped: false, ledger };
    try {
      await referee.createItem(recipient, { ...data, _id: stack, folder: null, system });
    } catch (error) {
      referee.confirm();
      if (error instanceof Refusal) unanswered.add(uuid);
      else if (unanswered.has(uuid) && findDocument(recipient.uuid)) return stamp;
      throw error;
    }
  }
  const judge: Judge<ItemModel> = ({ values }) => {
    const added = shift("received", values.quantity, amount);
    return { ...added, ...noted, stamp: values.quantity ? added.stamp : { ...added.stamp, wasEmpty: true } };
  };
  return (await apply(referee, stackAt(uuid), id, judge)) ?? refused("failed");
}

/** Puts back what a receipt took out of a stack, and turns that receipt into a refusal. */
export function refund(referee: Referee, uuid: string, id: string, reason: RefusalCode): Promise<void> {
  return change(referee, stackAt(uuid), (state) => {
    const taken = state.receipts.find((receipt) => receipt.id === id && tookEffect(receipt.stamp));
    if (!taken) return state;
    const { before, after } = taken.stamp;
    const quantity = Math.min(state.values.quantity + before - after, RANGES.quantity.max);
    const receipts = state.receipts.map((each) => (each === taken ? { id, ...refusal(reason, before) } : each));
    return { values: { ...state.values, quantity }, receipts };
  });
}
