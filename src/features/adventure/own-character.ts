import { asCreature } from "../../data";
import { Refusal, report } from "../../foundry";

/**
 * Core asks a player with no character to pick among the actors that they own, and every player owns a shared stash.
 * Such a choice is left out of the update, and the user's other changes are saved.
 */
export function refuseWrongCharacter(_user: unknown, changes: { character?: string | null }): void {
  const actor = game.actors.get(changes.character ?? "");
  if (!actor || asCreature(actor)) return;
  delete changes.character;
  report(new Refusal("notCharacter", { name: actor.name }));
}
