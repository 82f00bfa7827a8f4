import { type CardData, cardName, effectOf, participantOf, post } from "../../chat";
import {
  type CreatureModel,
  type Holder,
  isLootable,
  type ItemModel,
  requireCreature,
  requireHeld,
  requireHolder,
  requireMaster,
  requireMasterOrOwner,
  SpellModel,
} from "../../data";
import { type Actorish, answered, Refusal, requireWhole, t, until } from "../../foundry";
import { refuseWhileWaiting } from "../../referee";
import { RANGES } from "../../rules";
import { requireSome } from "./spend";
import { isEmptied, stackAt } from "./stacks";

export interface GiveOptions {
  /** The whole stack, if left out. */
  quantity?: number | string;
}

const REMOVAL_WAIT_MS = 5000;

export const shownItem = ({ parent: { uuid, name, img } }: ItemModel) => ({
  uuid,
  name: cardName(name),
  img: img ?? "",
});

export const readQuantity = (typed: number | string): number =>
  requireWhole(typed, RANGES.amount, t("SID.Field.quantity"));

/** Waits until these stacks are removed, if they were emptied. The writer does that with the stamp, or just after. */
export function awaitRemoval(...uuids: string[]): Promise<void> {
  return until(() => !uuids.map(stackAt).some((stack) => stack && isEmptied(stack)), REMOVAL_WAIT_MS);
}

/** Refuses a move that this user may not make. They must own the giver or, to take from opened gear, the recipient. */
function requireTaker(giver: Holder, recipient: Actorish): void {
  const taker = requireHolder(recipient).parent;
  if (!giver.parent.isOwner && !(isLootable(giver) && taker.isOwner)) throw new Refusal("notOwner");
  if (taker.uuid === giver.parent.uuid) throw new Refusal("selfTarget");
}

async function handOver({ parent: giver }: Holder, recipient: Actorish, what: CardData<"handover">) {
  const taker = requireHolder(recipient).parent;
  requireMasterOrOwner(giver, taker);
  refuseWhileWaiting(giver);
  const system = { ...what, party: participantOf(giver), recipient: participantOf(recipient) };
  const concernsPlayers = giver.hasPlayerOwner || taker.hasPlayerOwner;
  const message = await post("handover", system, { visibility: concernsPlayers ? "public" : "gm" });
  await effectOf(message);
  await awaitRemoval(...[what.item ?? [], what.stacks ?? []].flat().map(({ uuid }) => uuid));
  return { message };
}

/** Moves an item, or part of a stack, to another actor. */
export async function give(document: Item.Implementation, recipient: Actorish, options: GiveOptions = {}) {
  const { item, holder } = requireHeld(document);
  requireTaker(holder, recipient);
  const quantity = readQuantity(options.quantity ?? requireSome(item).quantity);
  if (quantity > requireSome(item).quantity) throw new Refusal("notEnough");
  return handOver(holder, recipient, { item: shownItem(item), quantity });
}

/** What can be taken from opened gear. A spell that is known, and not written on something, cannot. */
export const lootOf = (creature: CreatureModel): ItemModel[] =>
  creature.items.filter((item) => item.quantity > 0 && (item.consumable || !(item instanceof SpellModel)));

/** The Take all button: one request, and one card, for all of an actor's gear. */
export async function takeAll(from: Actorish, recipient: Actorish) {
  const giver = requireCreature(from);
  requireTaker(giver, recipient);
  const stacks = lootOf(giver).map((item) => ({ ...shownItem(item), quantity: item.quantity }));
  if (!stacks.length) throw new Refusal("itemGone");
  return handOver(giver, recipient, { stacks });
}

/** The Master opens a creature's gear to the players, on a card, or closes it again. */
export async function openGear(actor: Actorish, open = true): Promise<void> {
  requireMaster();
  await answered(requireCreature(actor).parent.update({ system: { lootable: open } }));
  if (open) await post("loot", { party: participantOf(actor) });
}
