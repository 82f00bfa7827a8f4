import { updateSource } from "../foundry/documents";
import { flag, group, html, list, record, type Schema, text, whole } from "../foundry/fields";
import { t } from "../foundry/i18n";
import { typeModel } from "../foundry/model";
import { isAnswered, type Entry } from "../rules/ledger";
import { isInUse } from "../rules/check";
import { RANGES } from "../rules/numbers";
import type { DamageKind } from "../rules/opposed";
import { Account, type Books } from "./account";
import { iconFor } from "./defaults";
import { acceptsFormula } from "./formulas";

export interface Stack {
  quantity: number;
}

interface ItemData extends Stack {
  equipped: boolean;
  description: string;
  modifiers: { target: string; value: number }[];
  protection: Record<DamageKind, number>;
  consumable: boolean;
  healing: string;
  /** The check that healing needs. With a blank skill it needs none. */
  check: { skill: string; difficulty: number };
  books: Books<Stack>;
}

/** Gear and armour, and what weapons and spells share with them. */
export class ItemModel extends typeModel<ItemData, Item.Implementation>() {
  static override defineSchema(): Schema<ItemData> {
    return {
      equipped: flag(),
      quantity: whole(1, RANGES.quantity),
      description: html(),
      modifiers: list(group({ target: text(), value: whole(0, RANGES.modifier) })),
      protection: group({ physical: whole(0, RANGES.protection), magic: whole(0, RANGES.protection) }),
      consumable: flag(),
      healing: text(),
      check: group({ skill: text(), difficulty: whole(15, RANGES.difficulty) }),
      books: record(),
    };
  }

  get account(): Account<Stack> {
    const { books, quantity } = this._source;
    const paths = { quantity: "quantity" };
    return new Account({ subject: this.parent, books, stored: { quantity }, paths, additive: true });
  }

  get inUse(): boolean {
    return isInUse(this);
  }

  /** Whether Usa does anything with it. */
  get usable(): boolean {
    return this.consumable || !!this.healing;
  }

  /** What has left this stack for another actor and has not yet arrived. */
  get inTransit(): Entry<Stack>[] {
    const { ledger } = this.account;
    return ledger.entries.filter((entry) => entry.transfer && !isAnswered(ledger, entry.id));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.quantity = this.account.state.quantity;
  }

  protected override async _preCreate(data: object, options: object, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const item = this.parent;
    if (item.img?.startsWith("icons/svg/item-bag") ?? true) updateSource(item, { img: iconFor(item.type) });
    updateSource(item, Account.blank(this._source.books));
    return undefined;
  }

  protected override async _preUpdate(changes: object, options: object, user: User.Implementation) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!acceptsFormula(changes, "healing", t("SID.Field.healing"), { blank: true })) return false;
    if (!acceptsFormula(changes, "damage", t("SID.Field.damage"), { blank: true })) return false;
    if (this.parent.actor) this.account.recordEdits(changes, options);
    return undefined;
  }
}

/** An item that one attacks with. */
export abstract class ArmModel extends ItemModel {
  declare skill: string;
  /** Blank for one that does not wound. */
  declare damage: string;

  get onlyHeals(): boolean {
    return !!this.healing && !this.damage;
  }
}

export class WeaponModel extends ArmModel {
  /** The name of the item that each attack spends. A name survives copies and gifts, which an id would not. */
  declare ammunition: string;

  static override defineSchema() {
    return { ...super.defineSchema(), skill: text("melee"), damage: text("1d6"), ammunition: text() };
  }
}

export class SpellModel extends ArmModel {
  declare dodgeable: boolean;

  static override defineSchema() {
    return { ...super.defineSchema(), skill: text("ars"), damage: text(), dodgeable: flag(true) };
  }
}

export const ITEM_MODELS = { weapon: WeaponModel, armor: ItemModel, spell: SpellModel, gear: ItemModel };

export function asItem(document: unknown): ItemModel | undefined {
  const system: unknown = document instanceof Item && document.system;
  return system instanceof ItemModel ? system : undefined;
}

/** An actor's items in the order of its sheet. */
export function itemsOf(actor: Actor.Implementation): ItemModel[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap((item) => asItem(item) ?? []);
}
