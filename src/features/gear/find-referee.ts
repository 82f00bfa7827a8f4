import { creatureOf, type ReplyCard } from "../../chat";
import { itemsOf } from "../../data";
import { givenByOldStamp, isOldFindStack } from "../../data/migrations/2-finds";
import { enqueueRequest, receiptIn } from "../../referee";
import { type Find, type Given, isUndone, type Lot, refused, type Stamp, tookEffect } from "../../rules";
import { dataFor } from "./catalogue";
import { exchange, holderOf, put, putBack, spend, takeBack } from "./exchange";
import { FindingCard } from "./finding-card";
import { dataOf } from "./likeness";
import { stackAt, stackIdFor } from "./stacks";

/** What a card's find added to a stack, unless it has been taken back. */
export function givenBy(card: FindingCard): Given | undefined {
  const { grant, undoCount } = card.delivery;
  if (!grant?.stamp || card.isUndone) return undefined;
  if (grant.stamp.given) return grant.stamp.given;
  return givenByOldStamp(grant.stamp, {
    recipient: creatureOf(card.party)?.parent.uuid ?? "",
    stackId: stackIdFor(card.id, undoCount),
    quantity: grant.find.quantity,
  });
}

/** What every request to give a card's find shares, until that find is taken back. */
const grantKey = (card: FindingCard) => `${card.id} ${card.delivery.undoCount} grant`;

/** Whether the searched area remembers that another request gave the find. That request may have been deleted. */
function wasGivenBefore(card: FindingCard, request: string): boolean {
  const given = card.source?.history.find(({ id }) => id === card.id)?.given;
  if (!given?.key?.startsWith(grantKey(card))) return false;
  return !receiptIn(stackAt(given.stack), request);
}

/** Gives a find to whoever made the roll, and spends the parts that went into it. */
export async function grant(id: string, card: FindingCard, find: Find, parts: Lot[] = []) {
  const recipient = creatureOf(card.party)?.parent;
  if (!recipient) return refused("actorGone");
  const begun = itemsOf(recipient).find((item) => receiptIn(item, id));
  const data = begun ? dataOf(begun.parent) : await dataFor(find);
  if (!data) return refused("itemGone");
  if (data.system.supply?.die != null && find.quantity > 1) return refused("oneOnly");
  const arrival = put(recipient, data, find.quantity, grantKey(card));
  const stamp = await exchange(id, [arrival, ...parts.map((lot) => spend(lot, lot.quantity, "usedUp"))]);
  if (!stamp.given) return stamp;
  const wasEmpty = stamp.wasEmpty && !isOldFindStack(stamp.given, stackIdFor(card.id, card.delivery.undoCount));
  const given = { ...stamp.given, wasEmpty };
  await card.recordFind?.(given);
  return { ...stamp, given, actor: recipient.uuid };
}

/** Takes a find back, and returns its parts. */
export function revoke(id: string, given: Given, card?: FindingCard): Promise<Stamp> {
  const parts = card?.delivery.grant?.parts ?? [];
  const maker = card && creatureOf(card.party)?.parent;
  const returns = parts.map((lot, nth) => maker && putBack(lot, lot.quantity, `${String(given.key)} ${nth}`, maker));
  return exchange(id, [takeBack(given), ...returns]);
}

async function settle(reply: ReplyCard): Promise<Stamp> {
  const { answered: card, move } = reply;
  if (!isFindingCard(card)) return refused("cardGone");
  const given = givenBy(card);
  const isCurrent = "undoCount" in move && move.undoCount === card.delivery.undoCount;
  // The reply that undid a search may have been deleted, but its area remembers.
  const wasUndone = card.isUndone || isUndone(card.source?.history ?? [], card.id);
  if (move.act === "grant") {
    if (!isCurrent || given || wasGivenBefore(card, reply.id)) return refused("alreadySettled");
    return card.yieldsFind && !wasUndone ? grant(reply.id, card, move.find, move.parts) : refused("nothingFound");
  }
  if (!isCurrent || wasUndone) return refused("alreadyUndone");
  if (!given) return refused("nothingToUndo");
  const stamp = await revoke(reply.id, given, card);
  if (tookEffect(stamp)) await card.recordFind?.(undefined);
  return stamp;
}

const isFindingCard = (card: unknown): card is FindingCard => card instanceof FindingCard;

/** Gives a card's find to whoever made the roll, or takes it back. */
export function enqueueFind(reply: ReplyCard): void {
  const { answered: card, move } = reply;
  const finding = isFindingCard(card) ? card : undefined;
  const parts = (move.act === "grant" ? move.parts : finding?.delivery.grant?.parts) ?? [];
  const holders = [finding && creatureOf(finding.party), finding?.source, ...parts.map(holderOf)];
  enqueueRequest(reply, {
    touches: holders.map((each) => each?.parent),
    mustOwn: "master",
    settle: () => settle(reply),
  });
}
