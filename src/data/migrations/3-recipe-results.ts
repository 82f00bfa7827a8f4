// Format 2 kept only the UUID of a result that an actor carried, so a recipe made as many as that stack held at the
// time, and broke when the stack was given away. This gives each such recipe its own copy of the result.

import { updatePaths } from "../../foundry";
import { asRecipe, copiesOfResult } from "../recipe";
import { allActors } from "../ruleset";

export async function migrateRecipeResults(): Promise<void> {
  const items = [...game.items, ...allActors().flatMap((actor) => actor.items.contents)];
  for (const item of items) {
    // A token's item is made anew when its base actor's item changes, and may have the copy by now.
    const recipe = asRecipe(item.actor?.items.get(item.id ?? "") ?? item);
    if (!recipe || recipe.keptResult) continue;
    const copies = await copiesOfResult(recipe.result);
    if (copies.length) await updatePaths(recipe.parent, { "system.resultCopies": copies });
  }
}
