import type { CreatureModel } from "../../data";
import { placeFor, placeWatches } from "../../features/places/modifiers";
import { soleActor } from "../../ui";
import { baseActorContext } from "./base-actor";
import { effectsContext } from "./effects-context";
import { figuresContext } from "./figures";
import { inventoryContext } from "./inventory";
import { placeContext } from "./place";
import { recipesContext } from "./recipes";
import { exposuresOf } from "./shelters";
import { statusesContext } from "./statuses";

/**
 * What a character's or an NPC's sheet shows. `craftsIn` is what the recipes' menu of places holds, while they show.
 */
export async function creatureContext(creature: CreatureModel, craftsIn?: string) {
  const { parent: actor, items } = creature;
  const who = soleActor(actor) ?? actor;
  const place = placeFor(who);
  const base = baseActorContext(actor);
  const { watches, ...recipes } = await recipesContext(creature, who, craftsIn);
  return {
    ...figuresContext(creature, items, place),
    ...inventoryContext(items),
    ...effectsContext(actor),
    ...(base.baseActor ? {} : statusesContext(actor)),
    ...recipes,
    place: placeContext(place),
    exposures: exposuresOf(creature, items, place),
    watches: [...placeWatches(who, place), ...watches, ...base.watches],
    baseActor: base.baseActor,
    canOpenGear: game.user.isGM && (actor.type === "npc" || creature.lootable),
  };
}
