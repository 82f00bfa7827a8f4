import type { CreatureModel } from "../data/creature";
import { ArmModel, type ItemModel, WeaponModel } from "../data/item";
import { update } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { Refusal, requireFormula } from "../foundry/refusal";
import { sameName } from "../rules/text";
import { requireCarried } from "./guards";
import { inTurn } from "./timing";

export function requireSome(item: ItemModel): ItemModel {
  if (item.quantity < 1) throw new Refusal("noneLeft", { name: item.parent.name });
  return item;
}

/** The stacks that a weapon draws on, smallest first so that loose rounds go before a full box. */
export function ammunitionFor(arm: ArmModel, carrier: CreatureModel): ItemModel[] | undefined {
  if (!(arm instanceof WeaponModel) || !arm.ammunition) return undefined;
  const stacks = carrier.items.filter((item) => item.quantity > 0 && sameName(item.parent.name, arm.ammunition));
  return stacks.sort((a, b) => a.quantity - b.quantity);
}

/** What one use of an item runs down: its ammunition, itself if it is a consumable, or nothing. */
function chargeOf(document: Item.Implementation): ItemModel | undefined {
  const { item, carrier } = requireCarried(document);
  requireSome(item);
  if (!(item instanceof WeaponModel) || !item.ammunition) return item.consumable ? item : undefined;
  const [stack] = ammunitionFor(item, carrier) ?? [];
  if (!stack) throw new Refusal("noAmmunition", { name: item.parent.name, ammunition: item.ammunition });
  return stack;
}

/** A weapon or a spell that this creature can use now. */
export function requireReady(document: Item.Implementation, creature: CreatureModel): ArmModel {
  const { item, carrier } = requireCarried(document);
  const { name } = item.parent;
  if (carrier.parent.uuid !== creature.parent.uuid) throw new Refusal("notCarried");
  if (!(item instanceof ArmModel)) throw new Refusal("notWeapon", { name });
  chargeOf(item.parent);
  if (!item.equipped) throw new Refusal("notEquipped", { name });
  if (item.damage) requireFormula(item.damage, `${t("SID.Field.damage")} (${name})`);
  return item;
}

/** In turn, so that two quick attacks do not both fire the last round. */
export function spendCharge({ parent }: ItemModel): Promise<void> {
  return inTurn("spend", async () => {
    const stack = chargeOf(parent);
    if (stack) await update(stack.parent, { "system.quantity": stack.quantity - 1 });
  });
}
