import { fields, jsonField, loadDocument, TEXT, updateSourcePaths, valueAt, WHOLE } from "../foundry";
import { type ItemData, RANGES } from "../rules";
import { iconFor, isPlaceholder } from "./defaults";
import { asItem } from "./item";
import { WITHOUT_LEDGER } from "./ledger";

/** An item that an actor carried, as it was when it became a recipe's result. */
type ResultCopy = { uuid: string; data: ItemData };

/** What a recipe keeps of a result: a copy if an actor carries it, since that stack will be used up or given away. */
export async function copiesOfResult(uuid: string | null | undefined): Promise<ResultCopy[]> {
  if (!uuid?.includes("Actor.")) return [];
  const item = asItem(await loadDocument(uuid));
  if (!item) return [];
  const { name, type, img, flags, effects } = item.parent.toObject();
  const stored = item.toObject();
  const supply = { ...stored.supply, die: item.hasDie ? stored.supply.fullDie : null };
  const quantity = Math.max(1, stored.quantity);
  const system = { ...stored, quantity, supply, quality: undefined, equipped: false, ...WITHOUT_LEDGER };
  return [{ uuid, data: { name, type, img, system, flags, effects } }];
}

const recipeSchema = () => ({
  /** What a build spends. Ingredients are matched by name, which survives copies and gifts. */
  ingredients: new fields.ArrayField(
    new fields.SchemaField({
      name: new fields.StringField({ ...TEXT }),
      quantity: new fields.NumberField({ ...WHOLE, ...RANGES.amount, initial: 1 }),
    }),
  ),
  skill: new fields.StringField({ ...TEXT, initial: "craft" }),
  /** The difficulty of a build, or null for a narrative roll. */
  difficulty: new fields.NumberField({ ...WHOLE, ...RANGES.difficulty, nullable: true, initial: null }),
  result: new fields.DocumentUUIDField({ type: "Item", required: true, nullable: true, initial: null }),
  /** The copy of the result, if any. It is in a list because an update would merge one object into another. */
  resultCopies: new fields.ArrayField(jsonField<ResultCopy>()),
  /** How many one build makes. Null for the result's own quantity. */
  yield: new fields.NumberField({ ...WHOLE, ...RANGES.amount, nullable: true, initial: null }),
  description: new fields.HTMLField({ ...TEXT }),
});

type Base = foundry.abstract.TypeDataModel<ReturnType<typeof recipeSchema>, Item.Implementation>;

/** Something that a character knows how to make. It is not a thing, so it has no quantity and is never spent. */
export class RecipeModel extends foundry.abstract.TypeDataModel<ReturnType<typeof recipeSchema>, Item.Implementation> {
  static override defineSchema = recipeSchema;

  /** The recipe's own copy of its result, if an actor carried that. */
  get keptResult(): ItemData | undefined {
    return this.resultCopies.find(({ uuid }) => uuid === this.result)?.data;
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    if (isPlaceholder(this.parent.img)) this.parent.updateSource({ img: iconFor("recipe") });
    const copies = this.keptResult ? [] : await copiesOfResult(this.result);
    if (copies.length) updateSourcePaths(this.parent, { "system.resultCopies": copies });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>) {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    const result = valueAt(changes, "system.result");
    const isNewResult = typeof result === "string" && result !== this.result;
    if (isNewResult && !valueAt(changes, "system.resultCopies")) {
      foundry.utils.setProperty(changes, "system.resultCopies", await copiesOfResult(result));
    }
    return undefined;
  }
}

export function asRecipe(document: unknown): RecipeModel | undefined {
  if (!(document instanceof Item)) return undefined;
  const system: unknown = document.system;
  return system instanceof RecipeModel ? system : undefined;
}
