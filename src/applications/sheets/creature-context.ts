import { type CreatureModel, isModel } from "../../data";
import { placeFor, placeWatches } from "../../features/places/modifiers";
import { unlinkedTokensOf } from "../../foundry";
import { SELECTION, soleActor } from "../shared";
import { effectsContext } from "./effects-context";
import { figuresContext } from "./figures";
import { inventoryContext } from "./inventory";
import { placeContext } from "./place";
import { statusesContext } from "./statuses";

/** What a character's or an NPC's sheet shows. */
export function creatureContext(creature: CreatureModel) {
  const { parent: actor, items, characteristics, skills } = creature;
  const who = soleActor(actor) ?? actor;
  const place = placeFor(who);
  const figures = [...Object.values(characteristics), ...Object.values(skills).map(({ grade }) => grade)];
  return {
    ...figuresContext(creature, items, place),
    ...inventoryContext(items),
    ...effectsContext(actor),
    ...statusesContext(actor),
    place: placeContext(place),
    watches: [...placeWatches(who, place), isModel(actor) && SELECTION],
    /** Such a sheet opens in edit mode. */
    isBlank: !items.length && !figures.some(Boolean),
    isModel: isModel(actor) && !actor.pack && (actor.type === "npc" || unlinkedTokensOf(actor).length > 0),
    canOpenGear: game.user.isGM && (actor.type === "npc" || creature.lootable),
  };
}
