import { AreaModel, asItem, CreatureModel } from "../data";
import { startReferee } from "../referee";
import { reconcileDown, watchDownMarks } from "./fight/down";
import { enqueueSpending } from "./gear/spend";
import { reconcileStack } from "./gear/transfers";
import { reconcileArt } from "./search/art";

/** Starts the referee with this game's work. */
export function startRefereeing(): void {
  startReferee({
    takeUp(card) {
      enqueueSpending(card);
      card.enqueue?.();
    },
    reconcile(model) {
      const stack = asItem(model.parent);
      if (stack) reconcileStack(stack);
      else if (model instanceof AreaModel) reconcileArt(model);
      else if (model instanceof CreatureModel) reconcileDown(model.parent);
    },
  });
  watchDownMarks();
}
