// How the writer settles a gift. Each lot leaves the giver's stack as a transfer, is delivered, and is closed.

import { asHolder, holderAt, isLootable, type ItemModel, type Receipt, requestOf } from "../../data";
import { together } from "../../foundry";
import { apply, enqueueRequest, receiptIn, refusal } from "../../referee";
import { refused, type Stamp, tookEffect } from "../../rules";
import type { HandoverCard } from "./cards";
import { dataOf, isAlike, likeStack } from "./likeness";
import { shift, stackAt, stackIdFor } from "./stacks";
import { closeTransfers, deliverTransfer } from "./transfers";

/** The id of the stack that a lot joins or becomes. Equal stacks that move together arrive as one. */
function destinationOf(card: HandoverCard, lotIndex: number, stack: ItemModel, recipient: Actor.Implementation) {
  const data = dataOf(stack.parent);
  const firstAlike = card.lots.findIndex(({ uuid }, index) => index === lotIndex || isAlike(stackAt(uuid), data));
  return likeStack(data, recipient)?.parent.id ?? stackIdFor(card.id, firstAlike);
}

/** Takes a lot out of the giver's stack, which holds `before`, and says in the receipt where the lot is going. */
function judgeDeparture(card: HandoverCard, lotIndex: number, stack: ItemModel, before: number) {
  const quantity = card.lots[lotIndex]?.quantity ?? 0;
  const giver = asHolder(stack.parent.actor)?.parent;
  const recipient = holderAt(card.recipient.uuid)?.parent;
  if (!recipient) return refusal("actorGone", before);
  if (!giver || giver === recipient || quantity < 1) return refusal("forged", before);
  const transfer = { recipient: recipient.uuid, stack: destinationOf(card, lotIndex, stack, recipient) };
  return { ...shift("given", before, -quantity), transfer };
}

/** The giver's stamp, as the recipient's receipt tells it, for a lot whose own stack is gone. */
function stampFromArrival(card: HandoverCard, receiptId: string): Stamp | undefined {
  const receipts = holderAt(card.recipient.uuid)?.items.flatMap((item) => receiptIn(item, receiptId) ?? []);
  const arrival = receipts?.find(({ stamp }) => tookEffect(stamp));
  if (!arrival) return undefined;
  const amount = arrival.stamp.after - arrival.stamp.before;
  const before = arrival.from ?? amount;
  return { outcome: "given", before, after: before - amount };
}

async function moveLot(card: HandoverCard, source: string, lotIndex: number): Promise<Stamp> {
  const receiptId = lotIndex ? `${card.id}.${lotIndex}` : card.id;
  const departure = await apply(stackAt(source), receiptId, ({ values }, stack) =>
    judgeDeparture(card, lotIndex, stack, values.quantity),
  );
  const receipt = receiptIn(stackAt(source), receiptId);
  if (receipt) return deliverTransfer(source, receipt);
  if (departure && !tookEffect(departure)) return departure;
  return stampFromArrival(card, receiptId) ?? refused("itemGone");
}

/** The lots move side by side, so that their writes reach the server together. The gift counts if any arrives. */
async function settleGift(card: HandoverCard): Promise<Stamp> {
  const stamps = await together(card.lots.map(({ uuid }, lotIndex) => moveLot(card, uuid, lotIndex)));
  const arrived = stamps.find(tookEffect);
  if (!arrived) return stamps[0] ?? refused("itemGone");
  const missed = stamps.flatMap((stamp, lotIndex) => (tookEffect(stamp) ? [] : lotIndex));
  return missed.length ? { ...arrived, missed } : arrived;
}

export function enqueueGift(card: HandoverCard): void {
  const givers = () => [...new Set(card.lots.map(({ uuid }) => stackAt(uuid)?.parent.actor))];
  const recipient = holderAt(card.recipient.uuid)?.parent;
  const isOfThisCard = ({ id }: Receipt) => requestOf(id) === card.id;

  /** The sender must own the giver. If the giver's gear has been opened, owning the recipient is enough. */
  function actorToOwn(giver: Actor.Implementation | null | undefined) {
    const holder = asHolder(giver);
    const isOpened = holder && isLootable(holder);
    const ownsRecipient = card.sender && recipient?.testUserPermission(card.sender, "OWNER");
    return isOpened && ownsRecipient ? recipient : giver;
  }

  enqueueRequest(card, {
    touches: [...givers(), recipient],
    mustOwn: () => givers().map(actorToOwn),
    settle: () => settleGift(card),
    finish: () => together(card.lots.map(({ uuid }) => closeTransfers(uuid, isOfThisCard))),
  });
}
