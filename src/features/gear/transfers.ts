// A gift leaves the giver's stack with a receipt that says where it is going, arrives, and is closed. The writer can
// finish it from that receipt alone, even after the chat log is cleared.

import { awaitsStamp, cardWithId } from "../../chat";
import { asHolder, holderAt, isLootable, type ItemModel, type Receipt, receiptsOf, requestOf } from "../../data";
import { together } from "../../foundry";
import { amend, apply, deleteDocument, enqueue, enqueueRequest, receiptIn, refusal } from "../../referee";
import { refused, type Stamp, tookEffect } from "../../rules";
import type { HandoverCard } from "./cards";
import { dataOf, isAlike, likeStack } from "./likeness";
import { credit, isEmptied, refund, shift, stackAt, stackIdFor } from "./stacks";

function receiptsAt(uuid: string): Receipt[] {
  const stack = stackAt(uuid);
  return stack ? receiptsOf(stack) : [];
}

const transfersAt = (uuid: string): Receipt[] => receiptsAt(uuid).filter((receipt) => receipt.transfer);

function judgeGift(card: HandoverCard, nth: number, stack: ItemModel, before: number) {
  const quantity = card.lots[nth]?.quantity ?? 0;
  const giver = asHolder(stack.parent.actor);
  const recipient = holderAt(card.recipient.uuid);
  if (!recipient) return refusal("actorGone", before);
  if (!giver || quantity < 1 || giver.parent === recipient.parent) return refusal("forged", before);
  const data = dataOf(stack.parent);
  // Equal stacks that move together arrive as one.
  const first = card.lots.findIndex(({ uuid }, index) => index === nth || isAlike(stackAt(uuid), data));
  const destination = likeStack(data, recipient.parent)?.parent.id ?? stackIdFor(card.id, first);
  return { ...shift("given", before, -quantity), transfer: { recipient: recipient.parent.uuid, stack: destination } };
}

/** Credits the recipient, or gives the items back. It resolves to the giver's stamp, or to the refusal. */
async function deliver(uuid: string, { id, transfer, stamp }: Receipt): Promise<Stamp> {
  const data = stackAt(uuid)?.parent.toObject();
  const hasArrived = !transfer || tookEffect(cardWithId(requestOf(id))?.stamp);
  if (hasArrived || !data) return stamp;
  const recipient = holderAt(transfer.recipient)?.parent;
  const receipt = { id, from: stamp.before };
  const amount = stamp.before - stamp.after;
  const arrival = recipient && (await credit({ receipt, recipient, stack: transfer.stack, data, amount }));
  if (tookEffect(arrival)) return stamp;
  const reason = arrival?.reason ?? "actorGone";
  await refund(uuid, id, reason);
  return refused(reason, stamp.before);
}

/** Marks a stack's gifts as arrived. An emptied stack is removed instead, unless another request needs its receipts. */
async function close(uuid: string, hasArrived: (receipt: Receipt) => boolean): Promise<void> {
  const stack = stackAt(uuid);
  if (!stack) return;
  const isOver = (receipt: Receipt) => hasArrived(receipt) || !(receipt.transfer ?? awaitsStamp(requestOf(receipt.id)));
  function isRemovable(): boolean {
    const now = stackAt(uuid);
    return !!now && isEmptied(now) && receiptsOf(now).every(isOver);
  }
  if (isRemovable()) await deleteDocument(stack.parent, isRemovable);
  await amend(stackAt(uuid), (receipt) => (hasArrived(receipt) ? { ...receipt, transfer: undefined } : receipt));
}

/** The giver's stamp, as the recipient's receipt tells it, for a gift whose own stack is gone. */
function deliveredStamp(card: HandoverCard, id: string): Stamp | undefined {
  const receipts = holderAt(card.recipient.uuid)?.items.flatMap((each) => receiptIn(each, id) ?? []);
  const arrival = receipts?.find(({ stamp }) => tookEffect(stamp));
  if (!arrival) return undefined;
  const amount = arrival.stamp.after - arrival.stamp.before;
  const before = arrival.from ?? amount;
  return { outcome: "given", before, after: before - amount };
}

async function moveLot(card: HandoverCard, uuid: string, nth: number): Promise<Stamp> {
  const id = nth ? `${card.id}.${nth}` : card.id;
  const taken = await apply(stackAt(uuid), id, ({ values }, stack) => judgeGift(card, nth, stack, values.quantity));
  const receipt = receiptIn(stackAt(uuid), id);
  if (receipt) return deliver(uuid, receipt);
  return taken && !tookEffect(taken) ? taken : (deliveredStamp(card, id) ?? refused("itemGone"));
}

/** All the stacks of a card move side by side, so that their writes go to the server together. */
async function settleGift(card: HandoverCard): Promise<Stamp> {
  const stamps = await together(card.lots.map(({ uuid }, nth) => moveLot(card, uuid, nth)));
  const missed = stamps.flatMap((stamp, nth) => (tookEffect(stamp) ? [] : nth));
  const stamp = stamps.find(tookEffect) ?? stamps[0] ?? refused("itemGone");
  return tookEffect(stamp) && missed.length ? { ...stamp, missed } : stamp;
}

export function enqueueGift(card: HandoverCard): void {
  const givers = () => [...new Set(card.lots.map(({ uuid }) => stackAt(uuid)?.parent.actor))];
  const recipient = holderAt(card.recipient.uuid)?.parent;
  const isOwn = ({ id }: Receipt) => requestOf(id) === card.id;
  /** Opened gear is also for whoever owns the recipient to take. */
  function actorToOwn(giver: Actor.Implementation | null | undefined) {
    const holder = asHolder(giver);
    const isTaken = holder && isLootable(holder) && card.sender && recipient?.testUserPermission(card.sender, "OWNER");
    return isTaken ? recipient : giver;
  }
  enqueueRequest(card, {
    touches: [...givers(), recipient],
    mustOwn: () => givers().map(actorToOwn),
    settle: () => settleGift(card),
    finish: () => together(card.lots.map(({ uuid }) => close(uuid, isOwn))),
  });
}

/** Once its requests are over, finishes the gifts that a closed tab left on a stack, and removes an emptied stack. */
export function reconcileStack(stack: ItemModel): void {
  const { uuid, actor } = stack.parent;
  function isDone(): boolean {
    const now = stackAt(uuid);
    return !now || (!transfersAt(uuid).length && !isEmptied(now));
  }
  async function run(): Promise<void> {
    const open = transfersAt(uuid);
    for (const receipt of open) await deliver(uuid, receipt);
    await close(uuid, ({ id }) => open.some((receipt) => receipt.id === id));
  }
  if (!actor || isDone()) return;
  const recipients = transfersAt(uuid).flatMap(({ transfer }) => holderAt(transfer?.recipient)?.parent ?? []);
  const actors = [actor, ...recipients];
  const isEarly = () => receiptsAt(uuid).some(({ id }) => awaitsStamp(requestOf(id)));
  enqueue({ id: `stack ${uuid}`, queues: actors.map((each) => each.uuid), actors, isEarly, isDone, run });
}
