import { fields, requireWhole, t, TEXT, valueAt } from "../foundry";
import { clamp, RANGES } from "../rules";
import { asCreature, CreatureModel } from "./creature";
import { accepts } from "./formulas";

export const requireSpeed = (typed: string | number): number => requireWhole(typed, RANGES.speed, t("SID.Hunt.speed"));

/** Refuses a broken speed in an NPC's data or update, and tells the user why. */
function acceptsSpeed(changes: object): boolean {
  const speed = valueAt(changes, "system.hunt.speed");
  if (typeof speed !== "number" && typeof speed !== "string") return true;
  return accepts(() => requireSpeed(speed));
}

/** An NPC: a creature that can also hunt. */
export class NpcModel extends CreatureModel {
  declare hunt: { speed: number; omen: string };

  static override defineSchema = () => ({
    ...CreatureModel.defineSchema(),
    hunt: new fields.SchemaField({
      /**
       * How many squares it walks in a turn, or 0 for an NPC that does not hunt. The field has no limits of its own,
       * because version 14 would round and clamp a broken speed before `acceptsSpeed` could name it.
       */
      speed: new fields.NumberField({ required: true, nullable: false, initial: 0 }),
      /** What everyone reads when it comes near a character, as plain text. */
      omen: new fields.StringField({ ...TEXT }),
    }),
  });

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // An Active Effect can leave any number, or NaN.
    this.hunt.speed = clamp(Math.trunc(this.hunt.speed) || 0, RANGES.speed.min, RANGES.speed.max);
  }

  protected override async _preCreate(...[data, options, user]: Parameters<CreatureModel["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    return acceptsSpeed(data) ? undefined : false;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<CreatureModel["_preUpdate"]>) {
    if (!(await super._preUpdate(changes, options, user))) return false;
    return acceptsSpeed(changes);
  }
}

/** The NPC behind an actor or a token's document. */
export function asNpc(document: unknown): NpcModel | undefined {
  const creature = asCreature(document);
  return creature instanceof NpcModel ? creature : undefined;
}
