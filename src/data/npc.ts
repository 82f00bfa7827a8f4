import { fields, TEXT, WHOLE } from "../foundry";
import { RANGES } from "../rules";
import { asCreature, CreatureModel } from "./creature";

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
}

/** The NPC behind an actor or a token's document. */
export function asNpc(document: unknown): NpcModel | undefined {
  const creature = asCreature(document);
  return creature instanceof NpcModel ? creature : undefined;
}
