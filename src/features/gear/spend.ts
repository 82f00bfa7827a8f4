import { answersTo, asCard, Card, refuseModel, ReplyCard, stampOf } from "../../chat";
import { asCreature, type CreatureModel, requireCarried } from "../../data";
import { type AttackItem, isAttackItem, type ItemModel, WeaponModel } from "../../data/item";
import { Refusal, requireFormula, serialize, t } from "../../foundry";
import { apply, enqueueRequest, refusal } from "../../referee";
import { sameName } from "../../rules";
import { shift, stackAt } from "./stacks";

export function requireSome(item: ItemModel): ItemModel {
  if (item.quantity < 1) throw new Refusal("noneLeft", { name: item.parent.name });
  return item;
}

const roundsFor = (weapon: WeaponModel, carrier?: CreatureModel) =>
  carrier?.items.filter((each) => each.quantity > 0 && sameName(each.parent.name, weapon.ammunition)) ?? [];

/** Whether a weapon or a spell has something left to be used with. */
export function isReady(item: AttackItem): boolean {
  const isLoaded =
    !(item instanceof WeaponModel) || !item.ammunition || roundsFor(item, asCreature(item.parent.actor)).length > 0;
  return item.quantity > 0 && isLoaded;
}

/** What one use of an item spends: its ammunition, itself if it is a consumable, or nothing. */
function stackSpentBy(document: Item.Implementation): ItemModel | undefined {
  const { item, carrier } = requireCarried(document);
  requireSome(item);
  if (!(item instanceof WeaponModel) || !item.ammunition) return item.consumable ? item : undefined;
  // Loose rounds go before a full box.
  const [smallest] = roundsFor(item, carrier).sort((a, b) => a.quantity - b.quantity);
  if (!smallest) throw new Refusal("noAmmunition", { name: item.parent.name, ammunition: item.ammunition });
  return smallest;
}

/** A weapon or a spell that this creature can use now. */
export function requireReady(document: Item.Implementation, creature: CreatureModel): AttackItem {
  const { item, carrier } = requireCarried(document);
  const { name } = item.parent;
  if (carrier.parent.uuid !== creature.parent.uuid) throw new Refusal("notCarried");
  if (!isAttackItem(item)) throw new Refusal("notWeapon", { name });
  stackSpentBy(item.parent);
  if (!item.equipped) throw new Refusal("notEquipped", { name });
  if (item.damage) requireFormula(item.damage, `${t("SID.Field.damage")} (${name})`);
  return item;
}

/**
 * Posts the card of an item's use. The card itself asks the referee to spend what it costs, so there is never one
 * without the other. Uses wait for each other, so that two quick attacks do not both fire the last round.
 */
export function postUse(item: ItemModel | undefined, post: (spends: string) => Promise<ChatMessage.Stored>) {
  if (!item || !stackSpentBy(item.parent)) return post("");
  refuseModel(item.parent.actor);
  return serialize(`use ${item.parent.actor?.uuid ?? ""}`, async () => {
    const message = await post(stackSpentBy(item.parent)?.parent.uuid ?? "");
    if ((await stampOf(message)).reason === "usedUp") throw new Refusal("usedUp");
    return message;
  });
}

/** The same for cards that are posted together. One that loses a race for the last round is void by itself. */
export function postUses(items: (ItemModel | undefined)[], post: (spends: string[]) => Promise<ChatMessage.Stored[]>) {
  const spends = () => items.map((item) => (item && stackSpentBy(item.parent)?.parent.uuid) ?? "");
  const spenders = items.flatMap((item) => (item && stackSpentBy(item.parent) && item.parent.actor) ?? []);
  spenders.forEach(refuseModel);
  const queues = spenders.map(({ uuid }) => `use ${uuid}`);
  return serialize(queues, async () => {
    const messages = await post(spends());
    await Promise.all(messages.filter((message) => asCard(message, Card)?.spends).map(stampOf));
    return messages;
  });
}

export function enqueueSpending(card: Card): void {
  if (!card.spends || card.stamp) return;
  const stack = stackAt(card.spends);
  // What others may have acted on already stands, even if nothing is left to pay for it.
  const unpaid = () =>
    card instanceof ReplyCard || answersTo(card.id, ReplyCard).length ? shift("spent", 0, 0) : refusal("usedUp", 0);
  enqueueRequest(card, {
    touches: [stack?.parent.actor],
    async settle(referee) {
      const stamp = await apply(referee, stack, card.id, ({ values: { quantity } }, { parent }) => {
        const isOwner = card.byMaster || (card.sender && parent.testUserPermission(card.sender, "OWNER"));
        if (!isOwner) return refusal("notOwner", quantity);
        return quantity ? shift("spent", quantity, -1) : unpaid();
      });
      return stamp ?? unpaid().stamp;
    },
  });
}
