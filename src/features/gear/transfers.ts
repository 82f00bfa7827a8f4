// A transfer is a gift on its way: the items have left the giver's stack, whose receipt says where they are going.
// The writer can finish a transfer from that receipt alone, even after the chat log is cleared.

import { awaitsStamp, cardWithId } from "../../chat";
import { holderAt, type ItemModel, type Receipt, receiptsOf, requestOf } from "../../data";
import { amend, deleteDocument, enqueue } from "../../referee";
import { refused, type Stamp, tookEffect } from "../../rules";
import { credit, isEmptied, refund, stackAt } from "./stacks";

function receiptsAt(source: string): Receipt[] {
  const stack = stackAt(source);
  return stack ? receiptsOf(stack) : [];
}

const transfersAt = (source: string): Receipt[] => receiptsAt(source).filter(({ transfer }) => transfer);

/**
 * Credits the recipient or, if that fails, refunds the giver. It resolves to the giver's stamp, or to the refusal.
 * @param source The UUID of the giver's stack, which holds the receipt.
 */
export async function deliverTransfer(source: string, { id, transfer, stamp }: Receipt): Promise<Stamp> {
  const data = stackAt(source)?.parent.toObject();
  const card = cardWithId(requestOf(id));
  // A card takes effect only once its items have arrived.
  if (!transfer || !data || tookEffect(card?.stamp)) return stamp;

  const recipient = holderAt(transfer.recipient)?.parent;
  const receipt = { id, from: stamp.before };
  const amount = stamp.before - stamp.after;
  const arrival = recipient && (await credit({ receipt, recipient, stack: transfer.stack, data, amount }));
  if (tookEffect(arrival)) return stamp;

  const reason = arrival?.reason ?? "actorGone";
  await refund(source, id, reason);
  return refused(reason, stamp.before);
}

/** Takes the transfer off each receipt that has arrived. An emptied stack that no request needs is deleted instead. */
export async function closeTransfers(source: string, hasArrived: (receipt: Receipt) => boolean): Promise<void> {
  function isNeeded(receipt: Receipt): boolean {
    if (hasArrived(receipt)) return false;
    return !!receipt.transfer || awaitsStamp(requestOf(receipt.id));
  }

  function isRemovable(): boolean {
    const current = stackAt(source);
    return !!current && isEmptied(current) && !receiptsOf(current).some(isNeeded);
  }

  const stack = stackAt(source);
  if (!stack) return;
  if (isRemovable()) await deleteDocument(stack.parent, isRemovable);
  await amend(stackAt(source), (receipt) => (hasArrived(receipt) ? { ...receipt, transfer: undefined } : receipt));
}

/** Whether a stack has a transfer that is still open, or is empty and still there. */
function isUnfinished(source: string): boolean {
  const stack = stackAt(source);
  return !!stack && (transfersAt(source).length > 0 || isEmptied(stack));
}

async function finishTransfers(source: string): Promise<void> {
  const open = transfersAt(source);
  for (const receipt of open) await deliverTransfer(source, receipt);
  const delivered = new Set(open.map(({ id }) => id));
  await closeTransfers(source, ({ id }) => delivered.has(id));
}

/** Finishes the transfers that a closed tab left on a stack, or deletes an emptied one, once its requests are over. */
export function reconcileStack(stack: ItemModel): void {
  const { uuid: source, actor: giver } = stack.parent;
  if (!giver || !isUnfinished(source)) return;
  const recipients = transfersAt(source).flatMap(({ transfer }) => holderAt(transfer?.recipient)?.parent ?? []);
  const actors = [giver, ...recipients];
  enqueue({
    id: `stack ${source}`,
    queues: actors.map(({ uuid }) => uuid),
    actors,
    isEarly: () => receiptsAt(source).some(({ id }) => awaitsStamp(requestOf(id))),
    isDone: () => !isUnfinished(source),
    run: () => finishTransfers(source),
  });
}
