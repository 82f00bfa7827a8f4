import { assetPath, fields, findDocument, t, TEXT, tokensOf, updateSourcePaths, valueAt, WHOLE } from "../foundry";
import {
  changeBetween,
  type Entry,
  EXHAUSTED,
  type History,
  LADDER,
  type Modifier,
  RANGES,
  shiftOf,
  type Stamp,
  type Stock,
  type Supply,
  thrownDie,
  whyClosed,
} from "../rules";
import { fillDefaults, isPlaceholder } from "./defaults";
import { acceptsHazard, hazardField } from "./hazard";
import { modifiersField } from "./item";
import { type Ledgered, LedgeredModel, ledgerSchema, type Receipt, receiptsOf } from "./ledger";
import { ruleset } from "./ruleset";

const FIRST_DIE = 6;
const NEW_LOOT_YIELD = 2;

const areaSchema = () => ({
  /** The supply die, or null for a place that has no supplies, such as a corridor. */
  die: new fields.NumberField({ ...WHOLE, nullable: true, choices: LADDER.concat(EXHAUSTED), initial: FIRST_DIE }),
  fullDie: new fields.NumberField({ ...WHOLE, choices: LADDER, initial: FIRST_DIE }),
  damaged: new fields.BooleanField(),
  access: new fields.StringField({ required: true, choices: ["world", "ask", "free"], initial: "world" }),
  lootRule: new fields.StringField({ required: true, choices: ["world", "on", "off"], initial: "world" }),
  /** What looting multiplies a find's quantity by. `_preCreate` gives a new area a higher yield than this default. */
  lootYield: new fields.NumberField({ ...WHOLE, ...RANGES.lootYield, initial: 1 }),
  /** Whether a free search gives its find from the area's own items without waiting for the Master. */
  givesFinds: new fields.BooleanField(),
  conditions: new fields.ArrayField(
    new fields.SchemaField({
      name: new fields.StringField({ ...TEXT }),
      shift: new fields.NumberField({ ...WHOLE, ...RANGES.shift, initial: 0 }),
    }),
  ),
  hazard: hazardField(),
  /** How many squares the area's room can extend from the area's token. */
  reach: new fields.NumberField({ ...WHOLE, ...RANGES.reach, initial: 10 }),
  modifiers: modifiersField(),
  repair: new fields.SchemaField({
    skill: new fields.StringField({ ...TEXT, initial: "technology" }),
    difficulty: new fields.NumberField({ ...WHOLE, ...RANGES.difficulty, initial: 15 }),
  }),
  description: new fields.HTMLField({ ...TEXT }),
  /** The Master's notes, which no player is shown. */
  masterNotes: new fields.HTMLField({ ...TEXT }),
  /** The roll table for searches that name nothing. */
  table: new fields.DocumentUUIDField({ type: "RollTable", required: true, nullable: true, initial: null }),
  ...ledgerSchema(),
});

type Base = LedgeredModel<ReturnType<typeof areaSchema>, Actor.Implementation>;

export function dieName(die: number | null): string {
  if (die === null) return t("SID.Area.noSupplies");
  return die ? `d${die}` : t("SID.Area.exhausted");
}

/** A carried die in words. An item is empty where an area is exhausted. */
export const carriedDieName = (die: number | null): string => (die ? dieName(die) : t("SID.Carried.empty"));

export function dieArt(supply: Supply): string {
  const closed = whyClosed(supply);
  if (closed === "noSupplies") return assetPath("dice/no-supplies");
  return assetPath(`dice/${closed ?? `d${supply.die}`}`);
}

/** An area's die in data that has not been cleaned yet, where it can still be text. Blank means no supplies. */
export const dieIn = (written: unknown): number | null => (written === null || written === "" ? null : Number(written));

/** Whether a picture changes with the area's die. A picture that the Master chose does not. */
export const followsDie = (src: string | null | undefined): boolean =>
  isPlaceholder(src) || !!src?.startsWith(assetPath("dice/").replace(".svg", ""));

/** The history in an area's receipts. Each die comes from the stamp, since a module's hook may have changed it. */
export const historyIn = (receipts: Receipt[]): History =>
  receipts.flatMap(({ id, entry, stamp }) => {
    if (!entry) return [];
    // A stamp holds only numbers, and has 0 for an area with no supplies.
    const hasNoSupplies = entry.after.die === null && !stamp.after;
    return { ...entry, id, after: { ...entry.after, die: hasNoSupplies ? null : stamp.after } };
  });

/** The stamp of a change to an area. */
export function areaStamp(outcome: string, before: Stock, after: Stock): Stamp {
  return { outcome, before: before.die ?? EXHAUSTED, after: after.die ?? EXHAUSTED };
}

export class AreaModel
  extends LedgeredModel<ReturnType<typeof areaSchema>, Actor.Implementation>
  implements Ledgered<Stock>
{
  static override defineSchema = areaSchema;
  readonly keptReceipts = 50;

  get refereed(): Stock {
    const { die, damaged, fullDie } = this._source;
    return { die, damaged, fullDie };
  }

  receiptForEdit(before: Stock, after: Stock, by: string): Receipt {
    const stamp = areaStamp("edited", before, after);
    const entry: Entry = { kind: "edit", at: Date.now(), by, ...changeBetween(before, after) };
    return { id: foundry.utils.randomID(), stamp, entry };
  }

  get history(): History {
    return historyIn(receiptsOf(this));
  }

  get shift(): number {
    return shiftOf(this.conditions);
  }

  get hasSupplies(): boolean {
    return this.die !== null;
  }

  /** Whether restocking would give the area a larger die. */
  get isRunDown(): boolean {
    return this.die !== null && this.die < this.fullDie;
  }

  /** The die that a search rolls, after the conditions. It is 0 if there is none to roll. */
  get thrownDie(): number {
    return thrownDie(this.refereed.die ?? EXHAUSTED, this.shift);
  }

  /** The modifiers in force. A damaged area loses its bonuses and keeps its maluses. */
  get activeModifiers(): Modifier[] {
    return this.modifiers.filter(({ value }) => (this.damaged ? value < 0 : value !== 0));
  }

  /** Whether the area has a hazard or a malus, which is what a shelter spares. */
  get isHarmful(): boolean {
    return !!this.hazard.formula || this.modifiers.some(({ value }) => value < 0);
  }

  get isFree(): boolean {
    return this.access === "world" ? ruleset().freeSearch : this.access === "free";
  }

  get canBeLooted(): boolean {
    return this.lootRule === "world" ? ruleset().lootRule : this.lootRule === "on";
  }

  /** The tokens that show this very stock, on any scene. */
  get tokens(): TokenDocument.Implementation[] {
    return tokensOf(this.parent);
  }

  isWithinReachOf(user: User.Implementation): boolean {
    if (user.isGM) return true;
    return this.parent.testUserPermission(user, "LIMITED") && this.tokens.some((token) => !token.hidden);
  }

  /** The changes that make the portrait and the prototype token show a die, unless `changes` gives them a picture. */
  artFor(supply: Supply, changes: object = {}): Record<string, string> {
    const paths = this.parent.isToken ? ["img"] : ["img", "prototypeToken.texture.src"];
    const following = paths.filter((path) => {
      const src = valueAt(changes, path) ?? valueAt(this.parent, path);
      return typeof src !== "string" || followsDie(src);
    });
    return Object.fromEntries(following.map((path) => [path, dieArt(supply)]));
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!acceptsHazard(data)) return false;
    const actor = this.parent;
    const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    fillDefaults(actor, data, {
      system: { fullDie: this.die || FIRST_DIE },
      ownership: { default: LIMITED },
      prototypeToken: {
        actorLink: true,
        disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
        displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
        lockRotation: true,
        bar1: { attribute: null },
      },
    });
    // A copy or an import keeps the yield that it played with.
    const wasStored = !!valueAt(data, "_stats");
    if (!wasStored) fillDefaults(actor, data, { system: { lootYield: NEW_LOOT_YIELD } });
    // An import clears ownership. Only data written by hand, with no `_stats`, means "players may not see this".
    if (wasStored && !actor.ownership.default) actor.updateSource({ ownership: { default: LIMITED } });
    updateSourcePaths(actor, this.artFor(this));
    this.dropCopiedLedger(options);
    return undefined;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Base["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!acceptsHazard(changes)) return false;
    const { die, damaged } = changes.system ?? {};
    if (die === undefined && damaged === undefined) return undefined;
    // On v13 the changes are not cleaned yet.
    const supply = { die: die === undefined ? this.die : dieIn(die), damaged: damaged ?? this.damaged };
    const art = this.artFor(supply, changes);
    for (const [path, src] of Object.entries(art)) foundry.utils.setProperty(changes, path, src);
    return undefined;
  }
}

/** The area behind an actor or a token's document. */
export function asArea(document: unknown): AreaModel | undefined {
  const actor = document instanceof TokenDocument ? document.actor : document;
  if (!(actor instanceof Actor)) return undefined;
  const system: unknown = actor.system;
  return system instanceof AreaModel ? system : undefined;
}

export const areaAt = (uuid?: string): AreaModel | undefined => asArea(findDocument(uuid));
