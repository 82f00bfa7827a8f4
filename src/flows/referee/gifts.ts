import type { HandoverCard } from "../../data/cards/gear";
import { asCreature } from "../../data/creature";
import type { ItemModel, Stack } from "../../data/item";
import { creatureOf } from "../../data/party";
import { findDocument } from "../../foundry/documents";
import { type Entry, refused, type Stamp, tookEffect } from "../../rules/ledger";
import { entrust, type Reign } from "./jobs";
import { commit, decide, type Decision, entrustRequest, isNeeded, refusal, requestOf } from "./settle";
import { credit, isEmptied, ITEM_QUEUE, likeStack, shift, stackAt } from "./stacks";

// A gift is three ledger entries: taken from the giver's stack, received by the other, and closed on the giver's.
// Whoever is referee can finish it from any step, even after the chat log is cleared.

/** The stacks that this tab has seen with a gift on its way. */
const sending = new Set<string>();

function judgeGift(card: HandoverCard, item: ItemModel, before: number): Decision<Stack> {
  const { sender, quantity } = card;
  const giver = asCreature(item.parent.actor);
  const recipient = creatureOf(card.recipient);
  if (!recipient) return refusal("actorGone", before);
  if (!sender || !giver || quantity < 1 || giver.parent.uuid === recipient.parent.uuid)
    return refusal("forged", before);
  const acting = giver.lootable ? [giver, recipient] : [giver];
  if (!acting.some(({ parent }) => parent.testUserPermission(sender, "OWNER"))) return refusal("notOwner", before);
  const taken = shift("given", before, -quantity);
  const stack = likeStack(item, recipient)?.parent.id ?? card.id;
  return tookEffect(taken.stamp) ? { ...taken, transfer: { recipient: recipient.parent.uuid, stack } } : taken;
}

async function deliver(uuid: string, { id, by, transfer, stamp }: Entry<Stack>, reign: Reign): Promise<void> {
  const data = stackAt(uuid)?.parent.toObject();
  if (!data || !transfer || !stamp) return;
  const amount = stamp.before - stamp.after;
  const recipient = asCreature(findDocument(transfer.recipient))?.parent;
  const arrival =
    recipient && (await credit({ request: { id, by }, recipient, stack: transfer.stack, data, amount }, reign));
  const [kind, returned] = tookEffect(arrival) ? ["delivered", 0] : ["returned", amount];
  const closing = await decide(
    { id: `${id} closed`, by },
    () => stackAt(uuid)?.account,
    reign,
    ({ state }) => ({ ...shift(kind, state.quantity, returned), refers: id }),
  );
  if (closing && !tookEffect(closing)) throw new Error(`The gift of ${uuid} was not closed.`);
}

async function deliverAll(uuid: string, reign: Reign): Promise<void> {
  const item = stackAt(uuid);
  if (!item?.inTransit.length) return;
  // Another term's copy may be a late write that the next referee never sees, so it is made ours before we act on it.
  if (item.account.term !== reign.term) await commit(item.account, item.account.ledger, reign);
  for (const entry of item.inTransit) await deliver(uuid, entry, reign);
}

/** Comes before any other move: a stack that had received a gift and then left would receive it again. */
export async function deliverPending(reign: Reign): Promise<void> {
  for (const uuid of sending) {
    // One that is stuck must not hold up the rest. Its own job tries again.
    await deliverAll(uuid, reign).catch(() => undefined);
    reign.confirm();
    if (!stackAt(uuid)?.inTransit.length) sending.delete(uuid);
  }
}

async function settleGift(card: HandoverCard, reign: Reign): Promise<Stamp> {
  await deliverPending(reign);
  const { uuid } = card.item;
  const item = stackAt(uuid);
  const open = () => stackAt(uuid)?.account;
  const taken =
    item && (await decide(requestOf(card), open, reign, ({ state }) => judgeGift(card, item, state.quantity)));
  if (!taken) return refused("itemGone");
  await deliverAll(uuid, reign);
  const returned = open()?.ledger.entries.some((entry) => entry.refers === card.id && entry.kind === "returned");
  return returned ? refused("failed") : taken;
}

export function entrustGift(card: HandoverCard): void {
  entrustRequest(card, { queue: ITEM_QUEUE }, (reign) => settleGift(card, reign));
}

/** Finishes a stack's gifts, puts its plain quantity right, and removes it once it has all gone. */
export function tendStack(uuid: string): void {
  if (stackAt(uuid)?.inTransit.length) sending.add(uuid);
  const isUntidy = (item: ItemModel) => item.inTransit.length > 0 || item.account.isMirrorStale || isEmptied(item);
  entrust({
    id: `stack ${uuid}`,
    queue: ITEM_QUEUE,
    isDone() {
      const item = stackAt(uuid);
      return !item || !isUntidy(item);
    },
    async run(reign) {
      await deliverPending(reign);
      await deliverAll(uuid, reign);
      const account = stackAt(uuid)?.account;
      if (account && (account.isMirrorStale || account.term !== reign.term))
        await commit(account, account.ledger, reign);
      const item = stackAt(uuid);
      if (!item || !isEmptied(item)) return;
      const { ledger } = item.account;
      if (!ledger.entries.some((entry) => isNeeded(ledger, entry))) await item.parent.delete();
    },
  });
}
