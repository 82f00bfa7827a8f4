import { causeNames, isAttackItem, type ItemModel, itemsOf, type RecipeModel, WeaponModel } from "../../data";
import { resultOf, yieldOf } from "../../features/craft/craft";
import { isReadable } from "../../features/craft/editing";
import { knownItems } from "../../features/gear/catalogue";
import { meaningOf } from "../../features/gear/meaning";
import { causeChoices, isDarkness } from "../../features/places/causes";
import { LADDER, qualityLabelFor } from "../../rules";
import { labelled, modifierRows, rowKeysOf, shownFormula, skillChoices } from "../../ui";
import { carriedDie } from "./carried";
import { dieOptions } from "./clock";
import { effectsContext } from "./effects-context";
import { summaryOf } from "./inventory";
import { itemStatusContext } from "./statuses";

/** The context of the `carried` partial. */
const supplyContext = (item: ItemModel) => ({
  ...carriedDie(item),
  dice: dieOptions(),
  fullDice: dieOptions(LADDER),
  times: labelled(["use", "turn"], "SID.Carried.Each"),
});

/** The context of the `shelters` partial. */
const sheltersContext = ({ shelters }: ItemModel) => ({
  names: causeNames(shelters),
  causes: causeChoices(shelters),
  isDarkness: shelters.some(isDarkness),
});

/** The item that a weapon's ammunition is taken to name. */
function ammunitionMeant(item: ItemModel) {
  if (!(item instanceof WeaponModel) || !item.ammunition) return undefined;
  return meaningOf(item.ammunition, knownItems(item.parent.actor));
}

/** What an item's sheet shows. */
export function itemContext(item: ItemModel) {
  const document = item.parent;
  const carried = document.actor ? itemsOf(document.actor).map(({ parent }) => parent) : [];
  return {
    ...effectsContext(document),
    attackSkills: isAttackItem(item) && skillChoices(item.skill),
    damage: isAttackItem(item) && shownFormula(item.damage),
    quality: qualityLabelFor(item, item.quality),
    supply: supplyContext(item),
    shelters: sheltersContext(item),
    healing: shownFormula(item.healing),
    ammunition: [...new Set(carried.filter(({ type }) => type === "gear").map(({ name }) => name))],
    ammunitionMeant: ammunitionMeant(item),
    status: itemStatusContext(item),
    healingSkills: skillChoices(item.check.skill),
    modifiers: modifierRows(item._source.modifiers, rowKeysOf(document.uuid, "system.modifiers")),
  };
}

export const resultView = (recipe: RecipeModel, result: ItemModel) => ({
  name: result.parent.name,
  img: result.parent.img,
  quantity: yieldOf(recipe, result),
  isSingle: result.hasDie,
  isCopy: !!recipe.keptResult,
  summary: summaryOf(result),
});

/** What a recipe's own sheet shows. */
export async function recipeContext(recipe: RecipeModel) {
  const result = await resultOf(recipe);
  const known = knownItems(recipe.parent.actor);
  const rows = rowKeysOf(recipe.parent.uuid, "system.ingredients").addTo(recipe._source.ingredients);
  return {
    skills: skillChoices(recipe.skill),
    result: result && resultView(recipe, result),
    ingredients: rows.map((row) => ({ ...row, meaning: meaningOf(row.name, known) })),
    isHidden: game.user.isGM && !!result && !isReadable(result.parent),
  };
}
