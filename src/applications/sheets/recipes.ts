// The recipes on a character's sheet.

import { asRecipe, type CreatureModel, findSkill, type ItemModel, type RecipeModel, ruleset } from "../../data";
import { craft, resultOf } from "../../features/craft/craft";
import { craftVerbKey } from "../../features/craft/craft-card";
import { ingredientsView, partsAtHand, stashesOf } from "../../features/gear/parts";
import { madeQualityLabel } from "../../features/gear/quality-label";
import { pickedPlace, placeChoices } from "../../features/places/choice";
import { placeFor, placeParts } from "../../features/places/modifiers";
import { type Actorish, percent, t } from "../../foundry";
import { buildOdds, isPrepared, signed, takesBonus, totalOf } from "../../rules";
import { act, asSomeone, explain, Situation, targetName } from "../../ui";
import { resultView } from "./item-context";

function oddsView(bonus: number, difficulty: number | null, result?: ItemModel) {
  const ignoresBonus = !result || !takesBonus(result);
  return buildOdds(bonus, difficulty, ruleset()).map(({ outcome, quality, chance }) => ({
    outcome: outcome === "narrative" ? "success" : outcome,
    label: quality
      ? madeQualityLabel(quality, { isFlawed: outcome === "partial", ignoresBonus })
      : t("SID.Outcome.failure"),
    chance: percent(chance),
    share: 100 * chance,
  }));
}

/** A creature's recipes. `craftsIn` is the value of the menu of places, and is left out while their tab is hidden. */
export async function recipesContext(maker: CreatureModel, who: Actorish, craftsIn?: string) {
  const known = maker.parent.items.contents.flatMap((item) => asRecipe(item) ?? []);
  const knowsRecipes = known.length > 0;
  if (!knowsRecipes || craftsIn === undefined) return { knowsRecipes, recipes: [], watches: [] };
  known.sort((a, b) => a.parent.sort - b.parent.sort);
  const place = placeFor(who, { place: pickedPlace(craftsIn) });
  const stacks = partsAtHand(maker);
  // A skill's parts take a pass over all the stacks, and many recipes share a skill.
  const skills = new Set(known.flatMap((recipe) => findSkill(recipe.skill) ?? []));
  const partsBySkill = new Map([...skills].map((skill) => [skill.id, maker.skillParts(skill)]));

  async function rowOf(recipe: RecipeModel) {
    const skill = findSkill(recipe.skill);
    const result = await resultOf(recipe);
    const parts = skill && [...(partsBySkill.get(skill.id) ?? []), ...placeParts(place, skill)];
    const ingredients = ingredientsView(recipe.ingredients, stacks);
    return {
      item: recipe.parent,
      isPrepared: isPrepared(recipe.skill, result),
      verb: craftVerbKey(isPrepared(recipe.skill, result)),
      skill: `${targetName(recipe.skill)} ${parts ? signed(totalOf(parts)) : ""}`,
      sources: parts && explain(parts),
      ofPlace: skill && explain(placeParts(place, skill)),
      difficulty: recipe.difficulty !== null && String(recipe.difficulty),
      result: result && resultView(recipe, result),
      ingredients,
      isReady: !!result && !ingredients.some(({ isShort }) => isShort),
      odds: parts && oddsView(totalOf(parts), recipe.difficulty, result),
    };
  }
  return {
    recipes: await Promise.all(known.map(rowOf)),
    craftPlaces: placeChoices(who),
    craftsIn,
    knowsRecipes,
    watches: [place.area?.parent.uuid, ...stashesOf(maker.parent).map(({ parent }) => parent.uuid)],
  };
}

/** Builds from a recipe, with the bonus that is typed on the sheet. */
export function craftFrom(named: Actor.Implementation, recipe: Item.Implementation, picked: string): Promise<boolean> {
  const build = (maker: Actorish) =>
    new Situation(named, maker).spendOn((modifier) => craft(maker, recipe, { modifier, place: pickedPlace(picked) }));
  return act(() => asSomeone(named, build));
}
