import { act, asSomeone, carriedBy, prompt, targetedTokens } from "../../ui";
import { nameOf, participantOf } from "../../chat";
import {
  asCreature,
  asHolder,
  asStash,
  isLootable,
  type ItemModel,
  playedCharacters,
  requireHeld,
  worldStashes,
} from "../../data";
import { type Actorish, Refusal, t } from "../../foundry";
import { give } from "./give";
import { requireSome } from "./spend";

/** The players' characters, their stashes, then whoever else this user sees on the map. */
function everyoneInReach(): Actorish[] {
  const inSight = (canvas.tokens?.placeables ?? []).filter((token) => game.user.isGM || token.visible);
  const stashes = worldStashes().flatMap(({ parent }) => (parent.isOwner ? parent : []));
  return [...playedCharacters(), ...stashes, ...inSight.map((token) => token.document)];
}

const actorUuid = (someone: Actorish | undefined) => asHolder(someone)?.parent.uuid ?? "";

/** With no Master connected, a user can move items only between actors that they own. */
const needsAbsentMaster = (item: Item.Implementation, recipient: Actorish) =>
  !game.users.activeGM && !(item.isOwner && asHolder(recipient)?.parent.isOwner);

/** Asks who gets an item, unless that is known, and how many of the stack. */
function askGift({ parent: item, quantity }: ItemModel, recipient?: Actorish): Promise<void> {
  const candidates = new Map((recipient ? [recipient] : everyoneInReach()).map((one) => [actorUuid(one), one]));
  for (const excluded of ["", item.actor?.uuid ?? ""]) candidates.delete(excluded);
  if (!candidates.size) throw new Refusal("noRecipient");
  const needMaster = [...candidates].filter(([, one]) => needsAbsentMaster(item, one));
  if (needMaster.length === candidates.size) throw new Refusal("noMaster");
  for (const [uuid] of needMaster) candidates.delete(uuid);
  const recipients = [...candidates].map(([value, one]) => ({ value, label: nameOf(participantOf(one)) }));
  const targeted = targetedTokens().find(({ actor }) => actor?.hasPlayerOwner);
  const isFromLootOrStash = !!asCreature(item.actor)?.lootable || !!asStash(item.actor);
  const isTaking = !item.isOwner || (!!recipient && isFromLootOrStash);

  return prompt({
    id: `give ${item.uuid} ${actorUuid(recipient)}`,
    title: t(isTaking ? "SID.Card.take" : "SID.Sheet.give"),
    icon: "fa-solid fa-share",
    width: 340,
    template: "gear/give",
    initial: { recipient: actorUuid(targeted), quantity: String(quantity) },
    context: () => ({
      item,
      recipients,
      someNeedMaster: needMaster.length > 0,
      stock: quantity,
      button: t(isTaking ? "SID.Card.take" : "SID.Dialog.give"),
    }),
    submit(fields) {
      const taker = candidates.get(fields.recipient ?? "");
      if (!taker) throw new Refusal("noRecipient");
      return give(item, taker, { quantity: fields.quantity });
    },
  });
}

/** Gives at once when there is nothing to ask. */
function offer(document: Item.Implementation, recipient?: Actorish): Promise<unknown> {
  const { item, holder } = requireHeld(document);
  if (!isLootable(holder) && !holder.parent.isOwner) throw new Refusal("notOwner");
  return recipient && item.quantity === 1 ? give(document, recipient) : askGift(requireSome(item), recipient);
}

/** Handles Give to…, Take, or a drop on someone. A base actor on either side stands for one of its tokens. */
export function offerItem(document: Item.Implementation, recipient?: Actorish): Promise<boolean> {
  const offerTo = (item: Item.Implementation) =>
    recipient ? asSomeone(recipient, (one) => offer(item, one)) : offer(item);
  return act(() => asSomeone(requireHeld(document).holder.parent, (giver) => offerTo(carriedBy(giver, document))));
}
