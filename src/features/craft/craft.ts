import { effectOf, participantOf, post, readNarration, refuseBaseActor, visibilityWithMaster } from "../../chat";
import {
  asItem,
  asRecipe,
  type ItemModel,
  readModifier,
  type RecipeModel,
  requireOwnCreature,
  requireSkill,
  ruleset,
} from "../../data";
import { CheckRoll } from "../../dice/check-roll";
import { type Actorish, announce, draftItem, loadDocument, offerToModules, Refusal, serialize } from "../../foundry";
import { refuseWhileWaiting } from "../../referee";
import { isPrepared, qualityAt } from "../../rules";
import { dataOf } from "../gear/likeness";
import { requireParts } from "../gear/parts";
import { stackAt } from "../gear/stacks";
import { type PlaceOption, placeRollParts } from "../places/modifiers";

export interface CraftOptions extends PlaceOption {
  modifier?: number | string;
  narration?: string;
}

/** What a recipe makes. Its own copy of a result is an item that is stored nowhere, and has no id. */
export async function resultOf(recipe: RecipeModel | undefined): Promise<ItemModel | undefined> {
  const kept = recipe?.keptResult;
  if (kept) return asItem(draftItem(kept));
  return asItem(recipe?.result && (await loadDocument(recipe.result)));
}

/** How many one build makes. An item with a supply die is always single. */
export const yieldOf = (recipe: RecipeModel, result: ItemModel): number =>
  result.hasDie ? 1 : (recipe.yield ?? Math.max(1, result.quantity));

async function build(who: Actorish, document: Item.Implementation, options: CraftOptions) {
  const recipe = asRecipe(document);
  if (!recipe) throw new Refusal("notRecipe");
  const result = await resultOf(recipe);
  if (!result) throw new Refusal(recipe.result ? "resultGone" : "noResult", { name: document.name });
  const maker = requireOwnCreature(who);
  const skill = requireSkill(recipe.skill);
  const parts = requireParts(maker, recipe.ingredients);
  const narration = readNarration(options.narration);
  const rollParts = [...maker.rollParts(skill, readModifier(options.modifier)), ...placeRollParts(who, skill, options)];
  const visibility = visibilityWithMaster();
  const roll = await CheckRoll.check(
    { label: skill.name, parts: rollParts, difficulty: recipe.difficulty },
    visibility,
  );
  const { total = 0, outcome } = roll;
  const data = dataOf(result.parent);
  data.system.quantity = yieldOf(recipe, result);
  const quality = qualityAt(total, ruleset().qualities);
  const made = { parts, result: data, quality, isPrepared: isPrepared(skill.id, result) };
  const message = await post("craft", { party: participantOf(who), narration, ...made }, { rolls: [roll], visibility });
  const { given } = await effectOf(message);
  return { message, total, outcome, item: stackAt(given?.stack)?.parent ?? null };
}

/** Builds from a recipe. A maker's builds and uses wait for each other, so that none counts on what another spends. */
export async function craft(actor: Actorish, recipe: Item.Implementation, given: CraftOptions = {}) {
  const options = { ...given, actor, recipe };
  offerToModules("preCraft", options);
  const maker = requireOwnCreature(options.actor).parent;
  refuseBaseActor(maker);
  refuseWhileWaiting(maker);
  const result = await serialize(`use ${maker.uuid}`, () => build(options.actor, options.recipe, options));
  announce("craft", result);
  return result;
}
