import { creatureOf, type ReplyCard } from "../../chat";
import { asItem } from "../../data";
import { loadDocument } from "../../foundry";
import { apply, enqueueRequest, type Referee, refusal, type State, stateOf } from "../../referee";
import { type Entry, type Find, isUndone, type RefusalCode, refused, type Stamp, tookEffect } from "../../rules";
import { FindingCard } from "./finding-card";
import { credit, shift, stackAt, stackIdFor, stackUuid } from "./stacks";

type Given = NonNullable<Entry["given"]>;

/** The stack that a card's find became, while it stands. */
export function givenBy(card: FindingCard): Given | undefined {
  const { grant, round } = card.delivery;
  if (grant?.move.act !== "grant" || !grant.stamp || card.isUndone) return undefined;
  // A stamp of format 1 names no actor.
  const actor = grant.stamp.actor ?? creatureOf(card.party)?.parent.uuid ?? "";
  return { stack: `${actor}.Item.${stackIdFor(card.id, round)}`, quantity: grant.move.find.quantity };
}

/** A find comes back whole, or not at all. */
function objection({ values, receipts }: State<{ quantity: number }>, quantity: number): RefusalCode | undefined {
  if (receipts.some(({ stamp }) => stamp.outcome === "revoked")) return "alreadyUndone";
  return values.quantity < quantity ? "findUsed" : undefined;
}

/** Why a find cannot be taken back, as this tab sees it. */
export function whyKept({ stack, quantity }: Given): RefusalCode | undefined {
  const held = stackAt(stack);
  return held ? objection(stateOf(held), quantity) : "findUsed";
}

export async function takeBack(referee: Referee, id: string, { stack, quantity }: Given): Promise<Stamp> {
  const stamp = await apply(referee, stackAt(stack), id, (state) => {
    const reason = objection(state, quantity);
    return reason ? refusal(reason, 0) : shift("revoked", state.values.quantity, -quantity);
  });
  return stamp ?? refused("findUsed");
}

async function grant(referee: Referee, id: string, card: FindingCard, { name, uuid, quantity }: Find): Promise<Stamp> {
  const recipient = creatureOf(card.party)?.parent;
  if (!recipient) return refused("actorGone");
  const stack = stackIdFor(card.id, card.delivery.round);
  const item = uuid ? asItem(await loadDocument(uuid)) : undefined;
  if (item?.hasDie && quantity > 1) return refused("oneOnly");
  const data = uuid ? item?.parent.toObject() : { name, type: "gear", system: {} };
  if (!data && !recipient.items.has(stack)) return refused("itemGone");
  const key = `${card.id} grant`;
  const stamp = await credit(referee, { id, key, recipient, stack, data: data ?? {}, amount: quantity });
  if (!tookEffect(stamp)) return refused(stamp.reason ?? "failed");
  await card.recordFind?.(referee, { stack: stackUuid(recipient, stack), quantity });
  return { ...stamp, actor: recipient.uuid };
}

async function settle(referee: Referee, reply: ReplyCard): Promise<Stamp> {
  const { answered: card, move } = reply;
  if (!reply.byMaster) return refused("masterOnly");
  if (!isFindingCard(card)) return refused("cardGone");
  const given = givenBy(card);
  const isCurrent = "round" in move && move.round === card.delivery.round;
  if (move.act === "grant") {
    if (!isCurrent || given) return refused("alreadySettled");
    // The reply that undid a search may have been deleted, but its area remembers.
    const stands = card.yieldsFind && !isUndone(card.source?.history ?? [], card.id);
    return stands ? grant(referee, reply.id, card, move.find) : refused("nothingFound");
  }
  if (!isCurrent || !given) return refused(isCurrent && !card.isUndone ? "nothingToUndo" : "alreadyUndone");
  const stamp = await takeBack(referee, reply.id, given);
  if (tookEffect(stamp)) await card.recordFind?.(referee, undefined);
  return stamp;
}

const isFindingCard = (card: unknown): card is FindingCard => card instanceof FindingCard;

/** Gives a card's find to whoever made the roll, or takes it back. */
export function enqueueFind(reply: ReplyCard): void {
  const card = reply.answered;
  const touches = isFindingCard(card) ? [creatureOf(card.party)?.parent, card.source?.parent] : [];
  enqueueRequest(reply, { touches, settle: (referee) => settle(referee, reply) });
}
