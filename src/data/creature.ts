import { updateSource, valueAt } from "../foundry/documents";
import { flag, group, html, keyed, record, type Schema, text, whole } from "../foundry/fields";
import { t } from "../foundry/i18n";
import { typeModel } from "../foundry/model";
import { changedKeys } from "../foundry/versions";
import { itemBonus, type Part, totalOf } from "../rules/check";
import { clamp, RANGES } from "../rules/numbers";
import type { DamageKind } from "../rules/opposed";
import { byCharacteristic, type Characteristic, CHARACTERISTICS, type Skill } from "../rules/ruleset";
import { Account, type Books } from "./account";
import { fillDefaults, iconFor, isPlaceholder } from "./defaults";
import { acceptsFormula } from "./formulas";
import { ArmModel, type ItemModel, itemsOf } from "./item";
import { ruleset } from "./ruleset";

export interface Vitals {
  health: number;
}

interface CreatureData {
  characteristics: Record<Characteristic, number>;
  /** Open keys, so that a grade outlives its skill's hiding or removal. */
  skills: Record<string, { grade: number }>;
  health: { value: number; max: number };
  unarmed: string;
  notes: string;
  /** The Master has opened this one's gear to the players. */
  lootable: boolean;
  books: Books<Vitals>;
}

const nonZero = (parts: Part[]) => parts.filter((part) => part.value);

/** A character or a PNG. */
export class CreatureModel extends typeModel<CreatureData, Actor.Implementation>() {
  declare protection: Record<DamageKind, number>;

  static override defineSchema(): Schema<CreatureData> {
    return {
      characteristics: group(byCharacteristic(() => whole(0, RANGES.characteristic))),
      skills: keyed(group({ grade: whole(0, RANGES.grade) })),
      health: group({ value: whole(20, RANGES.health), max: whole(20, RANGES.health) }),
      unarmed: text("1d4"),
      notes: html(),
      lootable: flag(),
      books: record(),
    };
  }

  get account(): Account<Vitals> {
    const { books, health } = this._source;
    return new Account({
      subject: this.parent,
      books,
      stored: { health: health.value },
      paths: { health: "health.value" },
    });
  }

  get items(): ItemModel[] {
    return itemsOf(this.parent);
  }

  /** The equipped weapons and spells, even those that have run out. */
  get arms(): ArmModel[] {
    return this.items.filter((item) => item instanceof ArmModel).filter((arm) => arm.equipped);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.health.value = this.account.state.health;
    // Effects apply after this step, and can only change a number that is already there.
    for (const { id } of ruleset().skills) this.skills[id] ??= { grade: 0 };
    this.protection = { physical: totalOf(this.worn("physical")), magic: totalOf(this.worn("magic")) };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const within = (value: number, { min, max }: typeof RANGES.grade) => clamp(Math.trunc(value) || 0, min, max);
    for (const id of CHARACTERISTICS)
      this.characteristics[id] = within(this.characteristics[id], RANGES.characteristic);
    for (const skill of Object.values(this.skills)) skill.grade = within(skill.grade, RANGES.grade);
    for (const kind of ["physical", "magic"] as const)
      this.protection[kind] = within(this.protection[kind], RANGES.health);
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
    return [
      ...this.characteristicParts(skill.characteristic),
      grade,
      ...this.effectPart(`skills.${skill.id}.grade`, (this.skills[skill.id]?.grade ?? 0) - grade.value),
      ...nonZero(items),
    ];
  }

  protectionParts(kind: DamageKind): Part[] {
    const worn = this.worn(kind);
    return [...worn, ...this.effectPart(`protection.${kind}`, this.protection[kind] - totalOf(worn))];
  }

  private worn(kind: DamageKind): Part[] {
    const inUse = this.items.filter((item) => item.inUse);
    return nonZero(inUse.map((item) => ({ label: item.parent.name, value: item.protection[kind] })));
  }

  private effectPart(path: string, value: number): Part[] {
    if (!value) return [];
    const effects = this.parent.appliedEffects.filter((effect) => changedKeys(effect).includes(`system.${path}`));
    return [{ label: effects.map((effect) => effect.name).join(", ") || t("SID.Field.effects"), value }];
  }

  protected override async _preCreate(data: object, options: object, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = this.parent;
    const isCharacter = actor.type === "character";
    if (isPlaceholder(actor.img)) updateSource(actor, { img: iconFor(actor.type) });
    if (isPlaceholder(actor.prototypeToken.texture.src))
      updateSource(actor, { "prototypeToken.texture.src": actor.img });
    fillDefaults(actor, data, {
      "system.health.max": Math.max(ruleset().startingHealth, Number(valueAt(data, "system.health.value")) || 0),
    });
    fillDefaults(actor, data, {
      "system.health.value": Number(valueAt(actor._source, "system.health.max")),
      "prototypeToken.actorLink": isCharacter,
      "prototypeToken.sight.enabled": isCharacter,
      "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS[isCharacter ? "FRIENDLY" : "HOSTILE"],
      "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
      "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
      "prototypeToken.bar1.attribute": "health",
    });
    updateSource(actor, Account.blank(this._source.books));
    return undefined;
  }

  protected override async _preUpdate(changes: object, options: object, user: User.Implementation) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!acceptsFormula(changes, "unarmed", t("SID.Field.unarmed"), { blank: false })) return false;
    const max = valueAt(changes, "system.health.max");
    if (typeof max === "number" && Number(valueAt(changes, "system.health.value") ?? this.health.value) > max) {
      foundry.utils.setProperty(changes, "system.health.value", max);
    }
    this.account.recordEdits(changes, options);
    return undefined;
  }
}

/** The creature behind an actor or a token's document. */
export function asCreature(document: unknown): CreatureModel | undefined {
  const actor = document instanceof TokenDocument ? document.actor : document;
  const system: unknown = actor instanceof Actor && actor.system;
  return system instanceof CreatureModel ? system : undefined;
}
