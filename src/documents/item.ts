import { asItem, REFEREE_WRITE, statusOf } from "../data";
import { Refusal, report, valueAt } from "../foundry";

export class SidItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  /** Refuses to delete a stack while a gift from it is on its way, since the stack holds the only record of that. */
  protected override async _preDelete(...args: Parameters<Item["_preDelete"]>) {
    if (!asItem(this)?.isInTransit || valueAt(args[0], REFEREE_WRITE)) return super._preDelete(...args);
    report(new Refusal("inTransit"));
    return false;
  }
}

export class SidActiveEffect extends ActiveEffect {
  /** An item's effects count when its modifiers do. A consumable's count only as the copies that Use gives. */
  override get isSuppressed(): boolean {
    const item = asItem(this.parent);
    return item?.inUse === false || !!item?.consumable || super.isSuppressed;
  }

  /** Takes a status's name and picture from the house rules, so that one already on someone follows them too. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const status = statusOf(this);
    if (status) Object.assign(this, { name: status.name, img: status.img });
  }
}
