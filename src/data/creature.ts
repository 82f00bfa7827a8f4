import { changesOf, fields, findDocument, t, TEXT, valueAt, WHOLE } from "../foundry";
import {
  bonusFrom,
  byCharacteristic,
  causeOfStatus,
  type Characteristic,
  CHARACTERISTICS,
  clamp,
  condense,
  type DamageKind,
  itemBonus,
  type Part,
  type Range,
  RANGES,
  sheltersFrom,
  type Skill,
  totalOf,
  withoutMaluses,
} from "../rules";
import { fillDefaults, iconFor, isPlaceholder } from "./defaults";
import { acceptsFormula } from "./formulas";
import { type AttackItem, isAttackItem, type ItemModel, itemsOf } from "./item";
import { LedgeredModel, ledgerSchema } from "./ledger";
import { ruleset } from "./ruleset";

/** How far a new character sees without light, in metres: three squares, as the ready-made characters do. */
const SIGHT_IN_THE_DARK = 4.5;

const creatureSchema = () => ({
  characteristics: new fields.SchemaField(
    byCharacteristic(() => new fields.NumberField({ ...WHOLE, ...RANGES.characteristic, initial: 0 })),
  ),
  /** The grades, by skill id. Any id is valid, so that a grade is kept when its skill is hidden or removed. */
  skills: new fields.TypedObjectField(
    new fields.SchemaField({ grade: new fields.NumberField({ ...WHOLE, ...RANGES.grade, initial: 0 }) }),
  ),
  health: new fields.SchemaField({
    value: new fields.NumberField({ ...WHOLE, ...RANGES.health, initial: 20 }),
    max: new fields.NumberField({ ...WHOLE, ...RANGES.health, initial: 20 }),
  }),
  unarmed: new fields.StringField({ ...TEXT, initial: "1d4" }),
  notes: new fields.HTMLField({ ...TEXT }),
  /** Whether the Master has opened this creature's gear to the players. */
  lootable: new fields.BooleanField(),
  ...ledgerSchema(),
});

type Base = LedgeredModel<ReturnType<typeof creatureSchema>, Actor.Implementation>;

const nonZero = (parts: Part[]) => parts.filter((part) => part.value);

/** Makes a value whole and brings it into its range. An Active Effect can leave any number, or NaN. */
const within = (value: number, { min, max }: Range) => clamp(Math.trunc(value) || 0, min, max);

/** A character or an NPC. */
export class CreatureModel extends LedgeredModel<ReturnType<typeof creatureSchema>, Actor.Implementation> {
  declare protection: Record<DamageKind, number>;
  /** For Active Effects: what they add to every check, and to each skill. */
  declare bonus: { all: number; skills: Record<string, number> };
  /** The changes of the effects in force, read once for all the totals. */
  declare private changes: (Part & { key: string })[];

  static override defineSchema = creatureSchema;
  readonly keptReceipts = 10;

  get refereed(): { "health.value": number } {
    return { "health.value": this._source.health.value };
  }

  get items(): ItemModel[] {
    return itemsOf(this.parent);
  }

  /** The equipped weapons and spells, even those that have run out. */
  get attackItems(): AttackItem[] {
    return this.items.filter(isAttackItem).filter((item) => item.equipped);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Effects apply after this step, and can only change a number that is already there.
    for (const { id } of ruleset().skills) this.skills[id] ??= { grade: 0 };
    this.bonus = { all: 0, skills: Object.fromEntries(ruleset().skills.map(({ id }) => [id, 0])) };
    this.protection = { physical: totalOf(this.worn("physical")), magic: totalOf(this.worn("magic")) };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const id of CHARACTERISTICS)
      this.characteristics[id] = within(this.characteristics[id], RANGES.characteristic);
    for (const skill of Object.values(this.skills)) skill.grade = within(skill.grade, RANGES.grade);
    for (const kind of ["physical", "magic"] as const)
      this.protection[kind] = within(this.protection[kind], RANGES.health);
    this.bonus.all = within(this.bonus.all, RANGES.modifier);
    for (const [id, bonus] of Object.entries(this.bonus.skills)) this.bonus.skills[id] = within(bonus, RANGES.modifier);
    this.changes = this.parent.appliedEffects.flatMap((effect) =>
      changesOf(effect).map(({ key, amount }) => ({ key, label: effect.name, value: Math.trunc(amount) })),
    );
    this.health.value = Math.min(this.health.value, Math.max(0, this.health.max));
  }

  /** The item in use that spares this creature a cause, if any does. A list of skills passes `carried` in once. */
  shelterFrom(cause: string, carried?: ItemModel[]): ItemModel | undefined {
    if (!cause) return undefined;
    return (carried ?? this.items).find((item) => item.inUse && sheltersFrom(item.shelters, cause));
  }

  characteristicParts(id: Characteristic): Part[] {
    const stored = { label: ruleset().characteristics[id], value: this._source.characteristics[id] };
    return [stored, ...this.effectPart(`characteristics.${id}`, this.characteristics[id] - stored.value)];
  }

  /** Everything that a check of this skill adds to the die, by source. A list of skills passes `carried` in once. */
  skillParts(skill: Skill, wielded?: ItemModel, carried = this.items): Part[] {
    const grade = { label: t("SID.Field.grade"), value: this._source.skills[skill.id]?.grade ?? 0 };
    const items = carried.map((item) => ({
      label: item.parent.name,
      value: itemBonus(item, skill, item.parent.id === wielded?.parent.id),
    }));
    const gradeChange = (this.skills[skill.id]?.grade ?? 0) - grade.value;
    return [
      ...this.characteristicParts(skill.characteristic),
      grade,
      ...this.effectPart(`skills.${skill.id}.grade`, gradeChange, { keepsMalus: true }),
      ...this.effectPart(`bonus.skills.${skill.id}`, this.bonus.skills[skill.id] ?? 0),
      ...this.effectPart("bonus.all", this.bonus.all),
      ...this.statusParts(skill, carried),
      ...nonZero(items),
    ];
  }

  /** A skill's parts as a card stores them: condensed, and followed by the situational modifier. */
  rollParts(skill: Skill, modifier: number, wielded?: ItemModel): Part[] {
    const parts = condense(this.skillParts(skill, wielded), t("SID.Card.otherItems"));
    return modifier ? [...parts, { label: t("SID.Card.situation"), value: modifier }] : parts;
  }

  protectionParts(kind: DamageKind): Part[] {
    const worn = this.worn(kind);
    return [...worn, ...this.effectPart(`protection.${kind}`, this.protection[kind] - totalOf(worn))];
  }

  private worn(kind: DamageKind): Part[] {
    const inUse = this.items.filter((item) => item.inUse);
    return nonZero(inUse.map((item) => ({ label: item.parent.name, value: item.protectionFrom(kind) })));
  }

  /** What statuses add to a skill. Each status counts once, however many effects carry it. */
  private statusParts(skill: Skill, carried: ItemModel[]): Part[] {
    const active = ruleset().statuses.filter(({ id }) => this.parent.statuses.has(id));
    const parts = active.map(({ id, name, modifiers }) => {
      const counted = this.shelterFrom(causeOfStatus(id), carried) ? withoutMaluses(modifiers) : modifiers;
      return { label: name, value: bonusFrom(counted, skill), kept: true };
    });
    return nonZero(parts);
  }

  /**
   * What effects did to a path: one part for each effect if the effects simply add up, and otherwise a single part.
   * With `keepsMalus`, a malus counts whole even though the value stopped at 0, as a grade does.
   */
  private effectPart(path: string, change: number, { keepsMalus = false } = {}): Part[] {
    const changes = this.changes.filter(({ key }) => key === `system.${path}`);
    const parts = changes.map(({ label, value }) => ({ label, value }));
    if (totalOf(parts) === change) return nonZero(parts);
    if (keepsMalus && totalOf(parts) < change) return nonZero(parts);
    const names = parts.map(({ label }) => label).join(", ");
    return nonZero([{ label: names || t("SID.Field.effects"), value: change }]);
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = this.parent;
    const isCharacter = actor.type === "character";
    if (isPlaceholder(actor.img)) actor.updateSource({ img: iconFor(actor.type) });
    if (isPlaceholder(actor.prototypeToken.texture.src))
      actor.updateSource({ prototypeToken: { texture: { src: actor.img } } });
    const max = Math.max(ruleset().startingHealth, Number(valueAt(data, "system.health.value")) || 0);
    fillDefaults(actor, data, { system: { health: { max } } });
    fillDefaults(actor, data, {
      system: { health: { value: Number(valueAt(actor._source, "system.health.max")) } },
      prototypeToken: {
        actorLink: isCharacter,
        sight: isCharacter ? { enabled: true, range: SIGHT_IN_THE_DARK } : { enabled: false },
        disposition: CONST.TOKEN_DISPOSITIONS[isCharacter ? "FRIENDLY" : "HOSTILE"],
        displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
        displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
        bar1: { attribute: "health" },
      },
    });
    this.dropCopiedLedger(options);
    return undefined;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Base["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    return acceptsFormula(changes, "unarmed", t("SID.Field.unarmed"), { blank: false });
  }
}

/** The creature behind an actor or a token's document. */
export function asCreature(document: unknown): CreatureModel | undefined {
  const actor = document instanceof TokenDocument ? document.actor : document;
  if (!(actor instanceof Actor)) return undefined;
  const system: unknown = actor.system;
  return system instanceof CreatureModel ? system : undefined;
}

export const creatureAt = (uuid?: string): CreatureModel | undefined => asCreature(findDocument(uuid));
