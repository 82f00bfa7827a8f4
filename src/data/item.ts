import { fields, t, TEXT, updateSourcePaths, valueAt, WHOLE } from "../foundry";
import { type DamageKind, formulaWithBonus, isInUse, RANGES, withBonus } from "../rules";
import { iconFor, isPlaceholder } from "./defaults";
import { accepts, acceptsFormula } from "./formulas";
import { LedgeredModel, ledgerSchema, receiptsOf } from "./ledger";
import { checkSupply, supplyField } from "./supply";

/** Each target is a skill, a characteristic's skills, or `*` for every check. */
export const modifiersField = () =>
  new fields.ArrayField(
    new fields.SchemaField({
      target: new fields.StringField({ ...TEXT }),
      value: new fields.NumberField({ ...WHOLE, ...RANGES.modifier, initial: 0 }),
    }),
  );

const itemSchema = () => ({
  equipped: new fields.BooleanField(),
  quantity: new fields.NumberField({ ...WHOLE, ...RANGES.quantity, initial: 1 }),
  supply: supplyField(),
  /** How well it was made. The bonus is added to its figures when they are read. */
  quality: new fields.SchemaField({
    name: new fields.StringField({ ...TEXT }),
    bonus: new fields.NumberField({ ...WHOLE, ...RANGES.modifier, initial: 0 }),
  }),
  description: new fields.HTMLField({ ...TEXT }),
  modifiers: modifiersField(),
  protection: new fields.SchemaField({
    physical: new fields.NumberField({ ...WHOLE, ...RANGES.protection, initial: 0 }),
    magic: new fields.NumberField({ ...WHOLE, ...RANGES.protection, initial: 0 }),
  }),
  consumable: new fields.BooleanField(),
  healing: new fields.StringField({ ...TEXT }),
  /** The id of the status that it inflicts or gives, and for how long; with null, until it is removed. */
  status: new fields.StringField({ ...TEXT }),
  statusTurns: new fields.NumberField({ ...WHOLE, ...RANGES.turns, nullable: true, initial: null }),
  /** The id of the status that Usa removes. */
  cures: new fields.StringField({ ...TEXT }),
  /** The check that healing needs. With a blank skill it needs none. */
  check: new fields.SchemaField({
    skill: new fields.StringField({ ...TEXT }),
    difficulty: new fields.NumberField({ ...WHOLE, ...RANGES.difficulty, initial: 15 }),
  }),
  ...ledgerSchema(),
});

const weaponSchema = () => ({
  ...itemSchema(),
  skill: new fields.StringField({ ...TEXT, initial: "melee" }),
  /** Blank for one that does not wound. */
  damage: new fields.StringField({ ...TEXT, initial: "1d6" }),
  /** The name of the item that each attack spends. A name survives copies and gifts, which an id would not. */
  ammunition: new fields.StringField({ ...TEXT }),
});

const spellSchema = () => ({
  ...itemSchema(),
  skill: new fields.StringField({ ...TEXT, initial: "ars" }),
  damage: new fields.StringField({ ...TEXT }),
  dodgeable: new fields.BooleanField({ initial: true }),
});

type ItemSchema = ReturnType<typeof itemSchema>;

/** What every item has. */
export class ItemModel<Schema extends ItemSchema = ItemSchema> extends LedgeredModel<Schema, Item.Implementation> {
  static override defineSchema = itemSchema;
  readonly keptReceipts = 2;

  get refereed(): { quantity: number; "supply.die": number | null } {
    return { quantity: this._source.quantity, "supply.die": this._source.supply.die };
  }

  /** Such an item is single, and runs down by its die alone. */
  get hasDie(): boolean {
    return this.supply.die !== null;
  }

  /** Whether a use takes one from the stack, or throws its die. */
  get isSpentByUse(): boolean {
    return this.hasDie ? this.supply.each === "use" : this.consumable;
  }

  get inUse(): boolean {
    return isInUse(this);
  }

  /** Its damage or its healing, as it is rolled. */
  withQuality(formula: string): string {
    return formulaWithBonus(formula, this.quality.bonus);
  }

  protectionFrom(kind: DamageKind): number {
    return withBonus(this.protection[kind], this.quality.bonus);
  }

  /** Whether Usa does anything with it. */
  get usable(): boolean {
    return this.consumable || this.isSpentByUse || !!(this.healing || this.status || this.cures);
  }

  /** Whether some of it has left for another actor, and has not yet arrived. */
  get isInTransit(): boolean {
    return receiptsOf(this).some(({ transfer }) => transfer);
  }

  protected override async _preCreate(...args: Parameters<LedgeredModel<Schema, Item.Implementation>["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const item = this.parent;
    if (isPlaceholder(item.img)) item.updateSource({ img: iconFor(item.type) });
    const { die } = this.supply;
    if (this.hasDie && this.quantity > 1) updateSourcePaths(item, { "system.quantity": 1 });
    if (die && !valueAt(args[0], "system.supply.fullDie")) updateSourcePaths(item, { "system.supply.fullDie": die });
    this.dropCopiedLedger(args[1]);
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<LedgeredModel<Schema, Item.Implementation>["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    if (!accepts(() => checkSupply(args[0], this._source))) return false;
    return ["healing", "damage"].every((path) =>
      acceptsFormula(args[0], path, t(`SID.Field.${path}`), { blank: true }),
    );
  }
}

/** Gear and armour. */
export class GearModel extends ItemModel {}

export class WeaponModel extends ItemModel<ReturnType<typeof weaponSchema>> {
  static override defineSchema = weaponSchema;
}

export class SpellModel extends ItemModel<ReturnType<typeof spellSchema>> {
  static override defineSchema = spellSchema;
}

export const ITEM_MODELS = { weapon: WeaponModel, armor: GearModel, spell: SpellModel, gear: GearModel };

/** An item that one attacks with. */
export type AttackItem = WeaponModel | SpellModel;

export const isAttackItem = (item: unknown): item is AttackItem =>
  item instanceof WeaponModel || item instanceof SpellModel;

export const onlyHeals = ({ healing, damage, cures, status }: AttackItem): boolean =>
  !damage && (!!healing || (!!cures && !status));

export function asItem(document: unknown): ItemModel | undefined {
  const system: unknown = document instanceof Item && document.system;
  return system instanceof GearModel || isAttackItem(system) ? system : undefined;
}

/** An actor's items in the order of its sheet. */
export function itemsOf(actor: Actor.Implementation): ItemModel[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap((item) => asItem(item) ?? []);
}
