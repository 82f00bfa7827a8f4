import { fields, requireWhole, t, TEXT, valueAt } from "../foundry";
import { RANGES } from "../rules";
import { fillDefaults, iconFor, isCopy, isPlaceholder } from "./defaults";
import { accepts } from "./formulas";
import { LedgeredModel, ledgerSchema } from "./ledger";
import { dieField, requireDie } from "./supply";

const FIRST_LENGTH = 6;

type CountName = "remaining" | "length" | "at";

/** A number with no range, which `requireClockCount` checks. Foundry would round and clamp it with no message. */
const countField = (initial: number) => new fields.NumberField({ required: true, nullable: false, initial });

const clockSchema = () => ({
  remaining: countField(FIRST_LENGTH),
  length: countField(FIRST_LENGTH),
  /** The clock's supply die, or null for a clock that counts turns. */
  die: dieField(),
  running: new fields.BooleanField({ initial: true }),
  secret: new fields.BooleanField(),
  /** Texts, each due when the clock comes to that number or die. */
  events: new fields.ArrayField(
    new fields.SchemaField({
      at: countField(0),
      text: new fields.StringField({ ...TEXT }),
      /** Whether everyone reads the text, and not the Master alone. */
      public: new fields.BooleanField(),
    }),
  ),
  ...ledgerSchema(),
});

type Base = LedgeredModel<ReturnType<typeof clockSchema>, Actor.Implementation>;

/** Reads one of a clock's numbers, or refuses it with the name of its field. */
export function requireClockCount(typed: string | number, name: CountName): number {
  const min = name === "length" ? 1 : RANGES.clock.min;
  return requireWhole(typed, { ...RANGES.clock, min }, t(`SID.Clock.${name}`));
}

/** Checks every number that the data of a creation or an update holds. */
function requireCounts(data: object): void {
  function check(path: string, name: CountName): void {
    const typed = valueAt(data, path);
    if (typeof typed === "number" || typeof typed === "string") requireClockCount(typed, name);
  }

  check("system.remaining", "remaining");
  check("system.length", "length");
  const events = valueAt(data, "system.events");
  if (Array.isArray(events)) {
    for (const index of events.keys()) check(`system.events.${index}.at`, "at");
  }
  requireDie(valueAt(data, "system.die"));
}

/** A countdown, in turns or by a supply die. */
export class ClockModel extends LedgeredModel<ReturnType<typeof clockSchema>, Actor.Implementation> {
  static override defineSchema = clockSchema;
  readonly keptReceipts = 5;

  get refereed(): { remaining: number; die: number | null } {
    const { remaining, die } = this._source;
    return { remaining, die };
  }

  /** The turns left, or the clock's die. At 0 the clock has ended. */
  get value(): number {
    return this.die ?? this.remaining;
  }

  get isKnown(): boolean {
    return game.user.isGM || !this.secret;
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!accepts(() => requireCounts(data))) return false;
    const actor = this.parent;
    if (isPlaceholder(actor.img)) actor.updateSource({ img: iconFor("clock") });
    fillDefaults(actor, data, {
      system: { remaining: this.length, length: this.remaining || FIRST_LENGTH },
      prototypeToken: { actorLink: true, texture: { src: actor.img }, bar1: { attribute: null } },
    });
    if (this.remaining > this.length && valueAt(data, "system.remaining") !== undefined)
      actor.updateSource({ system: { length: this.remaining } });
    // A running clock is on every player's strip, so a blank one and a copy wait for the Master to start them.
    if (isCopy(actor) || !valueAt(data, "system")) actor.updateSource({ system: { running: false } });
    this.dropCopiedLedger(options);
    return undefined;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Base["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!accepts(() => requireCounts(changes))) return false;
    this.#keepWithinLength(changes);
    return undefined;
  }

  /** More turns left than the length make the clock longer. A shorter length, written alone, cuts the turns left. */
  #keepWithinLength(changes: object): void {
    const newRemaining = valueAt(changes, "system.remaining");
    const newLength = valueAt(changes, "system.length");
    const remaining = Number(newRemaining ?? this._source.remaining);
    const length = Number(newLength ?? this._source.length);
    if (remaining <= length) return;
    if (newRemaining !== undefined) foundry.utils.setProperty(changes, "system.length", remaining);
    else if (newLength !== undefined) foundry.utils.setProperty(changes, "system.remaining", length);
  }
}

export function asClock(actor: unknown): ClockModel | undefined {
  if (!(actor instanceof Actor)) return undefined;
  const system: unknown = actor.system;
  return system instanceof ClockModel ? system : undefined;
}

/** The world's running clocks, sorted by name. */
export function runningClocks(): ClockModel[] {
  const running = game.actors.contents.flatMap((actor) => asClock(actor) ?? []).filter((clock) => clock.running);
  return running.sort((a, b) => a.parent.name.localeCompare(b.parent.name));
}
