import { asCreature } from "../data";
import { findDocument, valueAt } from "../foundry";

/**
 * The world's copy of a compendium's creature, from which one more token can be made. Core imports a new actor at
 * each drop, so that every goblin would be a kind of its own to macros and volleys.
 */
export function importedCopyOf(uuid: string): Actor.Implementation | undefined {
  // The Master edits the world's own compendia, so an earlier copy may be out of date.
  if (!uuid.startsWith("Compendium.") || uuid.startsWith("Compendium.world.")) return undefined;
  const name = valueAt(findDocument(uuid) ?? {}, "name");
  const copies = game.actors.filter((actor) => actor._stats.compendiumSource === uuid);
  // A copy that was linked, renamed or given to a player has become someone in particular.
  return copies.find((actor) => {
    const { prototypeToken } = actor;
    const keepsName = actor.name === name && prototypeToken.name === name;
    return !!asCreature(actor) && keepsName && !prototypeToken.actorLink && !actor.hasPlayerOwner;
  });
}
