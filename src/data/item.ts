import { fields, t, TEXT, updateSourcePaths, valueAt, WHOLE } from "../foundry";
import { type DamageKind, formulaWithBonus, isInUse, RANGES, withBonus } from "../rules";
import { rangeWithBonus } from "../rules/tracker";
import { checkShelters } from "./causes";
import { iconFor, isPlaceholder } from "./defaults";
import { accepts, acceptsFormula } from "./formulas";
import { LedgeredModel, ledgerSchema, receiptsOf } from "./ledger";
import { checkSupply, supplyField } from "./supply";
import { checkTrackerRange, trackerField } from "./tracker";

/** A list of modifiers to checks. A target is a skill, a characteristic for all of its skills, or `*` for any check. */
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
  /** How well the item was made. The bonus is added to the item's figures when they are read. */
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
  /** The causes, such as cold, from which the item spares whoever has it equipped. */
  shelters: new fields.ArrayField(new fields.StringField({ ...TEXT })),
  tracker: trackerField(),
  consumable: new fields.BooleanField(),
  healing: new fields.StringField({ ...TEXT }),
  /** The id of the status that the item inflicts or gives. */
  status: new fields.StringField({ ...TEXT }),
  /** How many turns that status lasts, or null if it lasts until it is removed. */
  statusTurns: new fields.NumberField({ ...WHOLE, ...RANGES.turns, nullable: true, initial: null }),
  /** The id of the status that Use removes. */
  cures: new fields.StringField({ ...TEXT }),
  /** The check that healing needs. A blank skill means no check. */
  check: new fields.SchemaField({
    skill: new fields.StringField({ ...TEXT }),
    difficulty: new fields.NumberField({ ...WHOLE, ...RANGES.difficulty, initial: 15 }),
  }),
  ...ledgerSchema(),
});

const weaponSchema = () => ({
  ...itemSchema(),
  skill: new fields.StringField({ ...TEXT, initial: "melee" }),
  /** The damage formula, which is blank for a weapon that does not wound. */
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

/** The model of anything that can be carried. Extend it, and register the subclass, to add a type of item. */
export class ItemModel<Schema extends ItemSchema = ItemSchema> extends LedgeredModel<Schema, Item.Implementation> {
  static override defineSchema = itemSchema;
  readonly keptReceipts = 2;

  get refereed(): { quantity: number; "supply.die": number | null } {
    return { quantity: this._source.quantity, "supply.die": this._source.supply.die };
  }

  /** Whether the item has a supply die. Such an item is single, and runs down by its die alone. */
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

  /** The item's damage or healing formula, with the bonus of its quality. */
  withQuality(formula: string): string {
    return formulaWithBonus(formula, this.quality.bonus);
  }

  protectionFrom(kind: DamageKind): number {
    return withBonus(this.protection[kind], this.quality.bonus);
  }

  get isTracker(): boolean {
    return this.tracker.range > 0;
  }

  /** How many squares the item reaches as a tracker, with the bonus of its quality. */
  get trackerRange(): number {
    return rangeWithBonus(this.tracker.range, this.quality.bonus);
  }

  /** Whether equipping the item changes anything. A consumable's effects count only when it is used. */
  get equippable(): boolean {
    const addsToTotals = this.modifiers.length > 0 || Object.values(this.protection).some(Boolean);
    const hasEffects = !this.consumable && this.parent.effects.size > 0;
    const runsDownEachTurn = this.hasDie && this.supply.each === "turn";
    return isAttackItem(this) || addsToTotals || hasEffects || runsDownEachTurn || this.shelters.length > 0;
  }

  /** Whether Use does anything with the item. */
  get usable(): boolean {
    const hasEffect = !!(this.healing || this.status || this.cures);
    return hasEffect || this.isTracker || this.consumable || this.isSpentByUse;
  }

  /** Whether part of the stack has left for another actor, and has not yet arrived. */
  get isInTransit(): boolean {
    return receiptsOf(this).some(({ transfer }) => transfer);
  }

  protected override async _preCreate(...args: Parameters<LedgeredModel<Schema, Item.Implementation>["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const [data, options] = args;
    if (!accepts(() => checkShelters(data))) return false;
    if (!accepts(() => checkTrackerRange(data))) return false;
    const item = this.parent;
    if (isPlaceholder(item.img)) item.updateSource({ img: iconFor(item.type) });
    const { die } = this.supply;
    if (this.hasDie && this.quantity > 1) updateSourcePaths(item, { "system.quantity": 1 });
    if (die && !valueAt(data, "system.supply.fullDie")) updateSourcePaths(item, { "system.supply.fullDie": die });
    this.dropCopiedLedger(options);
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<LedgeredModel<Schema, Item.Implementation>["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    if (!accepts(() => checkSupply(changes, this._source))) return false;
    if (!accepts(() => checkShelters(changes))) return false;
    if (!accepts(() => checkTrackerRange(changes))) return false;
    return ["healing", "damage"].every((path) =>
      acceptsFormula(changes, path, t(`SID.Field.${path}`), { blank: true }),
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

/** The models that this system registers for its types of item. */
export const ITEM_MODELS = { weapon: WeaponModel, armor: GearModel, spell: SpellModel, gear: GearModel };

/** Every registered type whose model is an `ItemModel`, in the order of registration. */
export function carriedTypes(): string[] {
  const registered = Object.entries(CONFIG.Item.dataModels);
  return registered.filter(([, model]) => model.prototype instanceof ItemModel).map(([type]) => type);
}

/** An item that one attacks with. */
export type AttackItem = WeaponModel | SpellModel;

export const isAttackItem = (item: unknown): item is AttackItem =>
  item instanceof WeaponModel || item instanceof SpellModel;

/** Whether a weapon or a spell is used on a friend: it does no damage, and heals or only cures. */
export function onlyHeals({ healing, damage, cures, status }: AttackItem): boolean {
  if (damage) return false;
  if (healing) return true;
  return !!cures && !status;
}

const isItemModel = (system: unknown): system is ItemModel => system instanceof ItemModel;

export function asItem(document: unknown): ItemModel | undefined {
  if (!(document instanceof Item)) return undefined;
  const system: unknown = document.system;
  return isItemModel(system) ? system : undefined;
}

/** An actor's items in the order of its sheet. */
export function itemsOf(actor: Actor.Implementation): ItemModel[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap((item) => asItem(item) ?? []);
}
