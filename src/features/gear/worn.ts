// Which new gear is equipped as it arrives.

import { isAttackItem, type ItemModel, itemsOf } from "../../data";
import { sameName } from "../../rules";

/** Whether an item is meant to be equipped. What is used up is not, unless one attacks with it. */
export const isWornOrWielded = (item: ItemModel): boolean =>
  isAttackItem(item) || (item.equippable && !item.consumable);

/** Whether an actor has such an item in use already. A second oxygen tank would run down beside the first. */
export const isSpare = (item: ItemModel, actor: Actor.Implementation): boolean =>
  itemsOf(actor).some((own) => own.inUse && sameName(own.parent.name, item.parent.name));
