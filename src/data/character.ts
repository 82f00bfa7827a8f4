import { fields, valueAt, WHOLE } from "../foundry";
import { experienceLeft, type Points, POINTS_RANGE, pointsIn } from "../rules";
import { asCreature, CreatureModel } from "./creature";
import { ruleset } from "./ruleset";

/** A player's character: a creature that has a budget of points, and grows by experience. */
export class CharacterModel extends CreatureModel {
  declare experience: number;
  /** The points that the stored numbers add up to, and the experience that they leave unspent. */
  declare points: Points & { left: number };

  static override defineSchema = () => ({
    ...CreatureModel.defineSchema(),
    /** All the experience that the Master has given, spent or not. */
    experience: new fields.NumberField({ ...WHOLE, ...POINTS_RANGE, initial: 0 }),
  });

  override get refereed(): { "health.value": number; experience: number } {
    return { ...super.refereed, experience: Number(valueAt(this._source, "experience")) };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const used = pointsIn(this._source);
    this.points = { ...used, left: experienceLeft(used, ruleset().points, this.experience) };
  }
}

/** The character behind an actor or a token's document. */
export function asCharacter(document: unknown): CharacterModel | undefined {
  const creature = asCreature(document);
  return creature instanceof CharacterModel ? creature : undefined;
}
