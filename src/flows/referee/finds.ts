import { FindingCard } from "../../data/cards/finding";
import type { ReplyCard } from "../../data/cards/reply";
import { asItem } from "../../data/item";
import { creatureOf } from "../../data/party";
import { loadDocument } from "../../foundry/documents";
import { refused, type Stamp, tookEffect } from "../../rules/ledger";
import { deliverPending } from "./gifts";
import type { Reign } from "./jobs";
import { decide, entrustRequest, refusal, requestOf } from "./settle";
import { credit, ITEM_QUEUE, shift, stackAt, stackUuid } from "./stacks";

/** A find takes its id from its card, so giving it twice leaves one. After an undo it is a new item. */
export function foundId(card: string, round: number): string {
  return round ? card.slice(0, -2) + round.toString(36).padStart(2, "0") : card;
}

async function settleFind(reply: ReplyCard, reign: Reign): Promise<Stamp> {
  const { answered: card, move } = reply;
  if (!reply.byMaster) return refused("masterOnly");
  if (!(card instanceof FindingCard)) return refused("cardGone");
  const recipient = creatureOf(card.party)?.parent;
  if (!recipient) return refused("actorGone");
  const { round, grant } = card.delivery;
  const stack = foundId(card.id, round);
  const isCurrent = "round" in move && move.round === round;
  const key = `${card.id} ${move.act}`;
  const request = requestOf(reply);

  if (move.act === "grant") {
    // Between two that still wait, the ledger decides: an earlier referee may have written either.
    if (!isCurrent || grant?.verdict) return refused("alreadySettled");
    const { name, uuid, quantity } = move.find;
    const data = uuid ? asItem(await loadDocument(uuid))?.parent.toObject() : { name, type: "gear", system: {} };
    if (!data && !recipient.items.has(stack)) return refused("itemGone");
    return credit({ request, recipient, stack, data: data ?? {}, amount: quantity, key }, reign);
  }

  if (!isCurrent || grant?.move.act !== "grant") return refused("alreadyUndone");
  const { quantity } = grant.move.find;
  const open = () => stackAt(stackUuid(recipient, stack))?.account;
  const stamp = await decide(request, open, reign, ({ state }) =>
    state.quantity < quantity
      ? { ...refusal("findUsed", state.quantity), key }
      : { ...shift("revoked", state.quantity, -quantity), key },
  );
  return stamp ?? refused("findUsed");
}

/** Gives a card's find to whoever made the throw, or takes it back. */
export function entrustFind(reply: ReplyCard): void {
  entrustRequest(reply, { queue: ITEM_QUEUE }, async (reign) => {
    await deliverPending(reign);
    const stamp = await settleFind(reply, reign);
    if (tookEffect(stamp)) return stamp;
    // One referee may refuse from the card and the next from the ledger. Both must stamp the same.
    const isRepeat = stamp.reason === "alreadySettled" && reply.move.act === "revoke";
    return refused(isRepeat ? "alreadyUndone" : (stamp.reason ?? "failed"));
  });
}
