import { assetPath, fields, findDocument, t, TEXT, tokensOf, updateSourcePaths, valueAt, WHOLE } from "../foundry";
import { changeBetween, type Entry, type History, type Modifier, RANGES, type Stock } from "../rules";
import { EXHAUSTED, LADDER, shiftOf, type Supply, thrownDie, whyClosed } from "../rules/supply";
import { fillDefaults, isPlaceholder } from "./defaults";
import { acceptsHazard, hazardField } from "./hazard";
import { modifiersField } from "./item";
import { type Ledgered, LedgeredModel, ledgerSchema, type Receipt, receiptsOf } from "./ledger";
import { ruleset } from "./ruleset";

const FIRST_DIE = 6;
const NEW_LOOT_YIELD = 2;

const areaSchema = () => ({
  die: new fields.NumberField({ ...WHOLE, choices: LADDER.concat(EXHAUSTED), initial: FIRST_DIE }),
  fullDie: new fields.NumberField({ ...WHOLE, choices: LADDER, initial: FIRST_DIE }),
  damaged: new fields.BooleanField(),
  access: new fields.StringField({ required: true, choices: ["world", "ask", "free"], initial: "world" }),
  lootRule: new fields.StringField({ required: true, choices: ["world", "on", "off"], initial: "world" }),
  /** Looting multiplies the quantity that is proposed by this. An area that never stored it has 1, and a new one 2. */
  lootYield: new fields.NumberField({ ...WHOLE, ...RANGES.lootYield, initial: 1 }),
  /** While searching is free, a search gives what it finds among the area's own things, with no click of the Master's. */
  givesFinds: new fields.BooleanField(),
  conditions: new fields.ArrayField(
    new fields.SchemaField({
      name: new fields.StringField({ ...TEXT }),
      shift: new fields.NumberField({ ...WHOLE, ...RANGES.shift, initial: 0 }),
    }),
  ),
  hazard: hazardField(),
  /** How many squares its room can extend from its die. */
  reach: new fields.NumberField({ ...WHOLE, ...RANGES.reach, initial: 10 }),
  modifiers: modifiersField(),
  repair: new fields.SchemaField({
    skill: new fields.StringField({ ...TEXT, initial: "technology" }),
    difficulty: new fields.NumberField({ ...WHOLE, ...RANGES.difficulty, initial: 15 }),
  }),
  description: new fields.HTMLField({ ...TEXT }),
  /** Never shown to players. */
  masterNotes: new fields.HTMLField({ ...TEXT }),
  /** The roll table for searches that name nothing. */
  table: new fields.DocumentUUIDField({ type: "RollTable", required: true, nullable: true, initial: null }),
  ...ledgerSchema(),
});

type Base = LedgeredModel<ReturnType<typeof areaSchema>, Actor.Implementation>;

export const dieName = (die: number): string => (die ? `d${die}` : t("SID.Area.exhausted"));

export const dieArt = (supply: Supply): string => assetPath(`dice/${whyClosed(supply) ?? `d${supply.die}`}`);

/** False for a picture that the Master chose, which is left alone. */
export const followsDie = (src: string | null | undefined): boolean =>
  isPlaceholder(src) || !!src?.startsWith(assetPath("dice/").replace(".svg", ""));

/** The stamp has the die that was really stored, which a module's hook may have changed. */
export const historyIn = (receipts: Receipt[]): History =>
  receipts.flatMap(({ id, entry, stamp: { after: die } }) =>
    entry ? { ...entry, id, after: { ...entry.after, die } } : [],
  );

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
    const stamp = { outcome: "edited", before: before.die, after: after.die };
    const entry: Entry = { kind: "edit", at: Date.now(), by, ...changeBetween(before, after) };
    return { id: foundry.utils.randomID(), stamp, entry };
  }

  get history(): History {
    return historyIn(receiptsOf(this));
  }

  get shift(): number {
    return shiftOf(this.conditions);
  }

  /** The die that a search rolls, after the conditions. */
  get thrownDie(): number {
    return thrownDie(this.refereed.die, this.shift);
  }

  /** While it is damaged its bonuses stop, and its maluses stay. */
  get activeModifiers(): Modifier[] {
    return this.modifiers.filter(({ value }) => (this.damaged ? value < 0 : value));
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
    if ((await super._preCreate(data, options, user)) === false || !acceptsHazard(data)) return false;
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
    // Data with `_stats` was stored before, and keeps the yield that it played with.
    if (!valueAt(data, "_stats")) fillDefaults(actor, data, { system: { lootYield: NEW_LOOT_YIELD } });
    // An import clears ownership. Only data written by hand, with no `_stats`, means "players may not see this".
    if (valueAt(data, "_stats") && !actor.ownership.default) actor.updateSource({ ownership: { default: LIMITED } });
    updateSourcePaths(actor, this.artFor(this));
    this.dropCopiedLedger(options);
    return undefined;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Base["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false || !acceptsHazard(changes)) return false;
    const { die, damaged } = changes.system ?? {};
    if (die === undefined && damaged === undefined) return undefined;
    // On v13 the changes are not cleaned yet, so a die can still be text.
    const art = this.artFor({ die: parseInt(String(die ?? this.die)), damaged: damaged ?? this.damaged }, changes);
    for (const [path, src] of Object.entries(art)) foundry.utils.setProperty(changes, path, src);
    return undefined;
  }
}

/** The area behind an actor or a token's document. */
export function asArea(document: unknown): AreaModel | undefined {
  const actor = document instanceof TokenDocument ? document.actor : document;
  const system: unknown = actor instanceof Actor && actor.system;
  return system instanceof AreaModel ? system : undefined;
}

export const areaAt = (uuid?: string): AreaModel | undefined => asArea(findDocument(uuid));
