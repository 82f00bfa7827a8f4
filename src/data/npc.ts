import { fields, requireWhole, t, TEXT, valueAt, WHOLE } from "../foundry";
import { clamp, RANGES } from "../rules";
import { asCreature, CreatureModel } from "./creature";
import { accepts } from "./formulas";

const SPEED = "system.hunt.speed";

/** Refuses an update with a broken speed, which Foundry would round or clamp in silence. */
function acceptsSpeed(changes: object): boolean {
  const given = valueAt(changes, SPEED);
  if (given === undefined) return true;
  const typed = typeof given === "string" || typeof given === "number" ? given : "";
  const read = () => requireWhole(typed, RANGES.speed, t("SID.Hunt.speed"));
  return accepts(() => foundry.utils.setProperty(changes, SPEED, read()));
}

/** An NPC: a creature that can also hunt. */
export class NpcModel extends CreatureModel {
  declare hunt: { speed: number; omen: string };

  static override defineSchema = () => ({
    ...CreatureModel.defineSchema(),
    hunt: new fields.SchemaField({
      /** How many squares it walks in a turn. An NPC that does not hunt has 0. */
      speed: new fields.NumberField({ ...WHOLE, ...RANGES.speed, initial: 0 }),
      /** What everyone reads when it comes near a character, as plain text. */
      omen: new fields.StringField({ ...TEXT }),
    }),
  });

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // An Active Effect can leave any number, or NaN.
    this.hunt.speed = clamp(Math.trunc(this.hunt.speed) || 0, RANGES.speed.min, RANGES.speed.max);
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<CreatureModel["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    return acceptsSpeed(changes);
  }
}

/** The NPC behind an actor or a token's document. */
export function asNpc(document: unknown): NpcModel | undefined {
  const creature = asCreature(document);
  return creature instanceof NpcModel ? creature : undefined;
}
