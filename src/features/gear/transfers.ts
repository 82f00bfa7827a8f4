// A gift leaves the giver's stack with a receipt that says where it is going, arrives, and is closed. Whoever is
// referee can finish it from that receipt alone, even after the chat log is cleared.

import { awaitsStamp, cardWithId } from "../../chat";
import { asHolder, holderAt, isLootable, type ItemModel, itemsOf, type Receipt } from "../../data";
import { together } from "../../foundry";
import { enqueue, enqueueRequest, type Referee, stateOf } from "../../referee";
import { amend, apply, receiptIn, refusal, requestOf } from "../../referee/ledger";
import { refused, type Stamp, tookEffect } from "../../rules";
import type { HandoverCard } from "./cards";
import { dataOf, isAlike, likeStack } from "./likeness";
import { credit, isEmptied, refund, shift, stackAt, stackIdFor } from "./stacks";

const transfersOf = (stack: ItemModel | undefined) =>
  stack ? stateOf(stack).receipts.filter((each) => each.transfer) : [];

/** The stacks that this tab has seen with a gift on its way, or waiting to be removed. */
const unfinished = new Set<string>();

function judgeGift(card: HandoverCard, nth: number, stack: ItemModel, before: number) {
  const { sender } = card;
  const quantity = card.lots[nth]?.quantity ?? 0;
  const [giver, recipient] = [asHolder(stack.parent.actor), holderAt(card.recipient.uuid)];
  if (!recipient) return refusal("actorGone", before);
  if (!giver || quantity < 1 || giver.parent === recipient.parent) return refusal("forged", before);
  const acting = isLootable(giver) ? [giver, recipient] : [giver];
  const mayGive = card.byMaster || acting.some(({ parent }) => sender && parent.testUserPermission(sender, "OWNER"));
  if (!mayGive) return refusal("notOwner", before);
  const taken = shift("given", before, -quantity);
  const data = dataOf(stack.parent);
  // Equal stacks that move together arrive as one.
  const first = card.lots.findIndex(({ uuid }, index) => index === nth || isAlike(stackAt(uuid), data));
  const destination = likeStack(data, recipient.parent)?.parent.id ?? stackIdFor(card.id, first);
  const transfer = { recipient: recipient.parent.uuid, stack: destination };
  return tookEffect(taken.stamp) ? { ...taken, transfer } : taken;
}

/** Credits the recipient, or gives the items back. One whose request is stamped has arrived already. */
async function deliver(referee: Referee, uuid: string, { id, transfer, stamp }: Receipt): Promise<void> {
  const [data, amount] = [stackAt(uuid)?.parent.toObject(), stamp.before - stamp.after];
  if (!data || !transfer || amount < 1 || tookEffect(cardWithId(requestOf(id))?.stamp)) return;
  const recipient = holderAt(transfer.recipient)?.parent;
  // A replaced referee's late write can open a gift that the next one has refused.
  const isRefused =
    !!cardWithId(requestOf(id))?.stamp && !(recipient && itemsOf(recipient).some((item) => receiptIn(item, id)));
  const arrival = isRefused
    ? refused("failed")
    : recipient && (await credit(referee, { id, recipient, stack: transfer.stack, data, amount, from: stamp.before }));
  if (tookEffect(arrival)) return;
  await refund(referee, uuid, id, arrival?.reason ?? "actorGone");
  // The gift stays open, and is tried again: closing it would lose the items.
  if (tookEffect(receiptIn(stackAt(uuid), id)?.stamp)) throw new Error(`A hook vetoed the return of ${uuid}`);
}

/** Marks these gifts as arrived, or removes the stack if nothing is left in it and no request but `stamping` needs it. */
async function close(referee: Referee, uuid: string, arrived: (receipt: Receipt) => boolean, stamping = "") {
  const stack = stackAt(uuid);
  if (!stack) return;
  const isStamped = (request: string) => request === stamping || !awaitsStamp(request);
  const isOver = (receipt: Receipt) => (arrived(receipt) || !receipt.transfer) && isStamped(requestOf(receipt.id));
  const isIdle = stateOf(stack).receipts.every(isOver);
  if (isIdle && isEmptied(stack)) await referee.delete(stack.parent);
  await amend(referee, stack, (receipt) => (arrived(receipt) ? { ...receipt, transfer: undefined } : receipt));
}

async function finishTransfers(referee: Referee, uuid: string): Promise<void> {
  const open = transfersOf(stackAt(uuid));
  for (const receipt of open) await deliver(referee, uuid, receipt);
  await close(referee, uuid, ({ id }) => open.some((receipt) => receipt.id === id));
}

/** The giver's stamp for a gift that an earlier referee delivered, as its recipient's receipt tells it. */
function deliveredStamp(card: HandoverCard, id: string): Stamp | undefined {
  const receipts = holderAt(card.recipient.uuid)?.items.flatMap((each) => receiptIn(each, id) ?? []);
  const arrival = receipts?.find(({ stamp }) => tookEffect(stamp));
  if (!arrival) return undefined;
  const amount = arrival.stamp.after - arrival.stamp.before;
  const before = arrival.from ?? amount;
  return { outcome: "given", before, after: before - amount };
}

async function moveLot(referee: Referee, card: HandoverCard, uuid: string, nth: number): Promise<Stamp> {
  const [id, stack] = [nth ? `${card.id}.${nth}` : card.id, stackAt(uuid)];
  // An earlier referee may have removed the emptied stack, or a late write erased the receipt of one that has paid.
  const [delivered, held] = [deliveredStamp(card, id), stack ? stateOf(stack).values.quantity : 0];
  if (delivered && held < delivered.before && !receiptIn(stack, id)) return delivered;
  const taken = await apply(referee, stack, id, ({ values }, now) => judgeGift(card, nth, now, values.quantity));
  const receipt = receiptIn(stack, id);
  if (receipt) await deliver(referee, uuid, receipt);
  return receiptIn(stack, id)?.stamp ?? taken ?? deliveredStamp(card, id) ?? refused("itemGone");
}

/** All the stacks of a card move side by side, so that their writes go to the server together. */
export function enqueueGift(card: HandoverCard): void {
  const givers = card.lots.map(({ uuid }) => stackAt(uuid)?.parent.actor);
  const isOwn = ({ id }: Receipt) => requestOf(id) === card.id;
  enqueueRequest(card, {
    touches: [...new Set(givers), holderAt(card.recipient.uuid)?.parent],
    async settle(referee) {
      // A stack that received a gift and left before that gift was closed would receive it again.
      const isIncoming = (each: Receipt) => givers.some((giver) => giver?.uuid === each.transfer?.recipient);
      for (const uuid of unfinished)
        if (transfersOf(stackAt(uuid)).some(isIncoming)) await finishTransfers(referee, uuid);
      const stamps = await together(card.lots.map(({ uuid }, nth) => moveLot(referee, card, uuid, nth)));
      const missed = stamps.flatMap((stamp, nth) => (tookEffect(stamp) ? [] : nth));
      const stamp = stamps.find(tookEffect) ?? stamps[0] ?? refused("itemGone");
      return tookEffect(stamp) && missed.length ? { ...stamp, missed } : stamp;
    },
    finish: (referee) => together(card.lots.map(({ uuid }) => close(referee, uuid, isOwn, card.id))),
  });
}

/** Finishes what another referee left of a stack's gifts, and removes the stack once it is emptied. */
export function reconcileStack({ parent: { uuid, actor } }: ItemModel): void {
  const isDone = () => {
    const stack = stackAt(uuid);
    const isFinished = !stack || (!transfersOf(stack).length && !isEmptied(stack));
    unfinished[isFinished ? "delete" : "add"](uuid);
    return isFinished;
  };
  if (!actor || isDone()) return;
  const recipients = transfersOf(stackAt(uuid)).map(({ transfer }) => holderAt(transfer?.recipient));
  const actors = [actor, ...recipients.flatMap((recipient) => recipient?.parent ?? [])];
  const queues = actors.map((each) => each.uuid);
  enqueue({ id: `stack ${uuid}`, queues, actors, isDone, run: (referee) => finishTransfers(referee, uuid) });
}

/** An emptied stack stays until the requests that it holds receipts for are stamped, or deleted. */
export function reconcileUnfinished(): void {
  for (const uuid of unfinished) {
    const stack = stackAt(uuid);
    if (stack) reconcileStack(stack);
    else unfinished.delete(uuid);
  }
}
