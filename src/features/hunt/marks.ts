import { asCreature } from "../../data";
import { NOISE } from "../../rules";
import { isPlayersCharacter } from "../places/in-play";
import { isHuntOn } from "./hunters";

/**
 * What the buttons of an actor say of their noise, by deed. They say nothing while nothing hunts, or for a creature
 * that is no player's character. An area's buttons, and those of no actor, speak of whoever will press them.
 */
export function noiseMarks(actor?: Actor.Implementation | null): Partial<typeof NOISE> {
  const isSilent = !!actor && !!asCreature(actor) && !isPlayersCharacter(actor);
  return !isSilent && isHuntOn() ? NOISE : {};
}
