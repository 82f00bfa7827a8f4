// The recipes on a character's sheet.

import { asRecipe, type CreatureModel, findSkill, type RecipeModel, ruleset } from "../../data";
import { craft, resultOf } from "../../features/craft/craft";
import { stacksAtHand, stashesOf } from "../../features/gear/parts";
import { pickedPlace, placeChoices } from "../../features/places/choice";
import { placeFor, placeParts } from "../../features/places/modifiers";
import { type Actorish, percent, t } from "../../foundry";
import { buildOdds, gather, qualityLabel, signed, totalOf } from "../../rules";
import { act, asCharacter, explain, Situation, targetName } from "../shared";
import { resultView } from "./item-context";

function oddsView(bonus: number, difficulty: number | null) {
  return buildOdds(bonus, difficulty, ruleset()).map(({ outcome, quality, chance }) => ({
    outcome: outcome === "narrative" ? "success" : outcome,
    label: quality ? qualityLabel(quality) : t("SID.Outcome.failure"),
    isPartial: outcome === "partial",
    chance: percent(chance),
    share: 100 * chance,
  }));
}

export async function recipesContext(maker: CreatureModel, who: Actorish, picked: string) {
  const known = maker.parent.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap((item) => asRecipe(item) ?? []);
  if (!known.length) return { recipes: [], watches: [] };
  const [place, stacks] = [placeFor(who, { place: pickedPlace(picked) }), stacksAtHand(maker)];

  async function rowOf(recipe: RecipeModel) {
    const [skill, result] = [findSkill(recipe.skill), await resultOf(recipe)];
    const parts = skill && [...maker.skillParts(skill), ...placeParts(place, skill)];
    const ingredients = gather(recipe.ingredients, stacks).map(({ name, atHand, quantity }) => ({
      name,
      count: t("SID.Craft.atHand", { atHand: Math.min(atHand, quantity), quantity }),
      isShort: atHand < quantity,
    }));
    return {
      item: recipe.parent,
      skill: `${targetName(recipe.skill)} ${parts ? signed(totalOf(parts)) : ""}`,
      sources: parts && explain(parts),
      ofPlace: skill && explain(placeParts(place, skill)),
      difficulty: recipe.difficulty !== null && String(recipe.difficulty),
      result: result && resultView(result),
      ingredients,
      isReady: !!result && !ingredients.some(({ isShort }) => isShort),
      odds: parts && oddsView(totalOf(parts), recipe.difficulty),
    };
  }
  return {
    recipes: await Promise.all(known.map(rowOf)),
    craftPlaces: placeChoices(who),
    craftsIn: picked,
    watches: [place.area?.parent.uuid, ...stashesOf(maker.parent).map(({ parent }) => parent.uuid)],
  };
}

/** Costruisci, with the bonus that is typed on the sheet. */
export function craftFrom(named: Actor.Implementation, recipe: Item.Implementation, picked: string): Promise<boolean> {
  const build = (maker: Actorish) =>
    new Situation(named, maker).spendOn((modifier) => craft(maker, recipe, { modifier, place: pickedPlace(picked) }));
  return act(() => asCharacter(named, build));
}
