import { answersTo, asCard, Card, cardName, refuseBaseActor, ReplyCard, stampOf } from "../../chat";
import {
  asCreature,
  type AttackItem,
  type CreatureModel,
  isAttackItem,
  type ItemModel,
  requireCarried,
  WeaponModel,
} from "../../data";
import { SupplyRoll } from "../../dice/supply-roll";
import { Refusal, requireFormula, serialize, t, updateSourcePaths } from "../../foundry";
import { apply, enqueueRequest, isOrphan, refusal, refuseWhileWaiting } from "../../referee";
import { dieAfter, isStocked, NameIndex, tookEffect } from "../../rules";
import { shift, stackAt } from "./stacks";

export function requireSome(item: ItemModel): ItemModel {
  if (item.quantity < 1) throw new Refusal("noneLeft", { name: item.parent.name });
  return item;
}

/** Refuses an item of which none is left, or whose supply die is exhausted. */
export function requireStocked(item: ItemModel): ItemModel {
  if (!isStocked(requireSome(item))) throw new Refusal("supplyExhausted", { name: item.parent.name });
  return item;
}

/** The stacks that a weapon can fire, from the one that it spends first. */
function ammunitionFor(weapon: WeaponModel, carrier?: CreatureModel): ItemModel[] {
  // Loose pieces go before a full box, and the emptiest magazine before the others.
  const sizeOf = ({ supply, quantity }: ItemModel) => supply.die ?? quantity;
  const stocked = carrier?.items.filter(isStocked).sort((a, b) => sizeOf(a) - sizeOf(b)) ?? [];
  return new NameIndex(stocked, ({ parent }) => parent.name).all(weapon.ammunition);
}

/** Whether a weapon or a spell has something left to be used with. */
export function isReady(item: AttackItem): boolean {
  if (!isStocked(item)) return false;
  if (!(item instanceof WeaponModel) || !item.ammunition) return true;
  return ammunitionFor(item, asCreature(item.parent.actor)).length > 0;
}

function ammunitionOf(weapon: WeaponModel, carrier: CreatureModel): ItemModel {
  const [stack] = ammunitionFor(weapon, carrier);
  if (!stack) throw new Refusal("noAmmunition", { name: weapon.parent.name, ammunition: weapon.ammunition });
  return stack;
}

/** What one use of an item spends, as a card's `spends`: its ammunition, itself if it runs down, both or nothing. */
function spentBy(document: Item.Implementation): string[] {
  const { item, carrier } = requireCarried(document);
  requireStocked(item);
  const ammunition = item instanceof WeaponModel && item.ammunition ? ammunitionOf(item, carrier) : undefined;
  const spent = new Set<ItemModel>();
  if (ammunition && (!ammunition.hasDie || ammunition.isSpentByUse)) spent.add(ammunition);
  if (item.isSpentByUse && (!ammunition || item.hasDie)) spent.add(item);
  return [...spent].map(({ parent }) => parent.uuid);
}

/** A weapon or a spell that this creature can use now. */
export function requireReady(document: Item.Implementation, creature: CreatureModel): AttackItem {
  const { item, carrier } = requireCarried(document);
  const { name } = item.parent;
  if (carrier.parent.uuid !== creature.parent.uuid) throw new Refusal("notCarried");
  if (!isAttackItem(item)) throw new Refusal("notWeapon", { name });
  spentBy(item.parent);
  if (!item.equipped) throw new Refusal("notEquipped", { name });
  if (item.damage) requireFormula(item.damage, `${t("SID.Field.damage")} (${name})`);
  return item;
}

/**
 * Posts the card of an item's use. The card itself asks the referee to spend what it costs, so there is never one
 * without the other. Uses wait for each other, so that two quick attacks do not both fire the last cartridge.
 */
export function postUse(
  item: ItemModel | undefined,
  post: (spends: string[]) => Promise<ChatMessage.Stored>,
  costOf = spentBy,
) {
  if (!item || !costOf(item.parent).length) return post([]);
  refuseBaseActor(item.parent.actor);
  if (item.parent.actor) refuseWhileWaiting(item.parent.actor);
  return serialize(`use ${item.parent.actor?.uuid ?? ""}`, async () => {
    const message = await post(costOf(item.parent));
    if ((await stampOf(message)).reason === "usedUp") throw new Refusal("usedUp");
    return message;
  });
}

/** Like `postUse`, for cards posted together. Only a card that loses a race for the last cartridge is void. */
export function postUses(
  items: (ItemModel | undefined)[],
  post: (spends: string[][]) => Promise<ChatMessage.Stored[]>,
) {
  const spends = () => items.map((item) => (item ? spentBy(item.parent) : []));
  const spenders = items.flatMap((item) => {
    if (!item || !spentBy(item.parent).length) return [];
    return item.parent.actor ?? [];
  });
  spenders.forEach(refuseBaseActor);
  spenders.forEach(refuseWhileWaiting);
  const queues = spenders.map(({ uuid }) => `use ${uuid}`);
  return serialize(queues, async () => {
    const messages = await post(spends());
    await Promise.all(messages.filter((message) => asCard(message, Card)?.spends.length).map(stampOf));
    return messages;
  });
}

/** Throws the supply dice of what a card spends, as it is about to be posted. */
export async function throwSpentDice({ spends, parent: message }: Card): Promise<void> {
  const thrown = [];
  for (const uuid of spends) {
    const { supply, parent } = stackAt(uuid) ?? {};
    if (!supply?.die || !parent) continue;
    const { die } = supply;
    const name = cardName(parent.name);
    const { face } = await SupplyRoll.throw(die);
    thrown.push({ uuid, name, die, face });
  }
  if (thrown.length) updateSourcePaths(message, { "system.thrown": thrown });
}

export function enqueueSpending(card: Card): void {
  if (!card.spends.length || card.stamp) return;
  const [stack, ...others] = card.spends.map(stackAt);
  const carriers = [stack, ...others].map((item) => item?.parent.actor);
  // With nothing left to spend the card is refused, unless others may have acted on it already.
  const mayBeActedOn = () => card instanceof ReplyCard || answersTo(card.id, ReplyCard).length > 0;
  const unpaid = () => (mayBeActedOn() ? shift("spent", 0, 0) : refusal("usedUp", 0));
  const spend = (item: ItemModel | undefined) =>
    apply(item, card.id, ({ values: { quantity, "supply.die": die } }, { parent }) => {
      // A line of a volley costs nothing if a module has vetoed the volley's own card.
      if (item === stack && isOrphan(card) && !mayBeActedOn()) return refusal("cardGone", quantity);
      if (!isStocked({ quantity, supply: { die } })) return unpaid();
      if (die === null) return shift("spent", quantity, -1);
      const after = dieAfter(die, card.thrown.find(({ uuid }) => uuid === parent.uuid)?.face ?? 0);
      return { path: "supply.die", values: { "supply.die": after }, stamp: { outcome: "spent", before: die, after } };
    });
  enqueueRequest(card, {
    touches: carriers,
    mustOwn: () => carriers,
    kind: "spend",
    async settle() {
      const stamp = (await spend(stack)) ?? unpaid().stamp;
      if (!tookEffect(stamp)) return stamp;
      for (const other of others) await spend(other);
      return stamp;
    },
  });
}
