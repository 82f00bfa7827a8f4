import { isAttackItem, type ItemModel, itemsOf, type RecipeModel } from "../../data";
import { resultOf } from "../../features/craft/craft";
import { isReadable } from "../../features/craft/editing";
import { LADDER, qualityLabel } from "../../rules";
import { labelled, modifierRows, shownFormula, skillChoices } from "../shared";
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

/** What an item's sheet shows. */
export function itemContext(item: ItemModel) {
  const document = item.parent;
  const carried = document.actor ? itemsOf(document.actor).map(({ parent }) => parent) : [];
  return {
    ...effectsContext(document),
    attackSkills: isAttackItem(item) && skillChoices(item.skill),
    damage: isAttackItem(item) && shownFormula(item.damage),
    quality: qualityLabel(item.quality),
    supply: supplyContext(item),
    healing: shownFormula(item.healing),
    ammunition: [...new Set(carried.filter(({ type }) => type === "gear").map(({ name }) => name))],
    status: itemStatusContext(item),
    healingSkills: skillChoices(item.check.skill),
    modifiers: modifierRows(item.modifiers),
  };
}

export const resultView = (result: ItemModel) => ({
  name: result.parent.name,
  img: result.parent.img,
  quantity: result.quantity,
  summary: summaryOf(result),
});

/** What a recipe's own sheet shows. */
export async function recipeContext(recipe: RecipeModel) {
  const result = await resultOf(recipe);
  return {
    skills: skillChoices(recipe.skill),
    result: result && resultView(result),
    isHidden: game.user.isGM && !!result && !isReadable(result.parent),
  };
}
