import { fields, requireWhole, t, TEXT, valueAt } from "../foundry";
import { RANGES } from "../rules";
import { fillDefaults, iconFor, isCopy, isPlaceholder } from "./defaults";
import { accepts } from "./formulas";
import { LedgeredModel, ledgerSchema } from "./ledger";
import { dieField, requireDie } from "./supply";

const FIRST_LENGTH = 6;

/** It has no limits of its own: Foundry would round and clamp to them in silence, before we could say why. */
const countField = (initial: number) => new fields.NumberField({ required: true, nullable: false, initial });

const clockSchema = () => ({
  remaining: countField(FIRST_LENGTH),
  length: countField(FIRST_LENGTH),
  /** Null for a clock that counts turns. */
  die: dieField(),
  running: new fields.BooleanField({ initial: true }),
  secret: new fields.BooleanField(),
  /** Texts for the Master, each due when the clock comes to that number or die. */
  events: new fields.ArrayField(
    new fields.SchemaField({ at: countField(0), text: new fields.StringField({ ...TEXT }) }),
  ),
  ...ledgerSchema(),
});

type Base = LedgeredModel<ReturnType<typeof clockSchema>, Actor.Implementation>;

function requireCounts(data: object): void {
  const check = (typed: unknown, name: "remaining" | "length" | "at", min = 0) =>
    (typeof typed === "number" || typeof typed === "string") &&
    requireWhole(typed, { ...RANGES.clock, min }, t(`SID.Clock.${name}`));
  check(valueAt(data, "system.remaining"), "remaining");
  check(valueAt(data, "system.length"), "length", 1);
  const events = valueAt(data, "system.events");
  if (Array.isArray(events)) for (const place of events.keys()) check(valueAt(events, `${place}.at`), "at");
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

  /** The number or the die that it stands at. At 0 it has ended. */
  get value(): number {
    return this.die ?? this.remaining;
  }

  get isKnown(): boolean {
    return game.user.isGM || !this.secret;
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false || !accepts(() => requireCounts(data))) return false;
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
  const system: unknown = actor instanceof Actor && actor.system;
  return system instanceof ClockModel ? system : undefined;
}

/** In the order of their names. */
export function runningClocks(): ClockModel[] {
  const running = game.actors.contents.flatMap((actor) => asClock(actor) ?? []).filter((clock) => clock.running);
  return running.sort((a, b) => a.parent.name.localeCompare(b.parent.name));
}
