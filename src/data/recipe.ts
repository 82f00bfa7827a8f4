import { fields, TEXT, WHOLE } from "../foundry";
import { RANGES } from "../rules";
import { iconFor, isPlaceholder } from "./defaults";

const recipeSchema = () => ({
  /** Matched by name, which survives copies and gifts. */
  ingredients: new fields.ArrayField(
    new fields.SchemaField({
      name: new fields.StringField({ ...TEXT }),
      quantity: new fields.NumberField({ ...WHOLE, ...RANGES.amount, initial: 1 }),
    }),
  ),
  skill: new fields.StringField({ ...TEXT, initial: "craft" }),
  /** Null for a narrative roll. */
  difficulty: new fields.NumberField({ ...WHOLE, ...RANGES.difficulty, nullable: true, initial: null }),
  result: new fields.DocumentUUIDField({ type: "Item", required: true, nullable: true, initial: null }),
  description: new fields.HTMLField({ ...TEXT }),
});

type Base = foundry.abstract.TypeDataModel<ReturnType<typeof recipeSchema>, Item.Implementation>;

/** Something that a character knows how to make. It is not a thing, so it has no quantity and is never spent. */
export class RecipeModel extends foundry.abstract.TypeDataModel<ReturnType<typeof recipeSchema>, Item.Implementation> {
  static override defineSchema = recipeSchema;

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (isPlaceholder(this.parent.img)) this.parent.updateSource({ img: iconFor("recipe") });
    return undefined;
  }
}

export function asRecipe(document: unknown): RecipeModel | undefined {
  const system: unknown = document instanceof Item && document.system;
  return system instanceof RecipeModel ? system : undefined;
}
