// What a combat keeps from the players. Core's tracker shows the name, picture and initiative of every combatant.

import { participantOf } from "../../chat";
import { isOn } from "../../data";
import { showsName, valueAt } from "../../foundry";

type Fighter = Combatant.Implementation;

export const allCombatants = (): Fighter[] => game.combats.contents.flatMap((combat) => combat.combatants.contents);

/** Whether only its owners may know who this is. With no token core shows the actor's own name, which is a secret. */
export function isMasked({ token, actor }: Fighter): boolean {
  if (!token) return !!actor && !actor.hasPlayerOwner;
  return actor ? participantOf(token).masked : token.hidden || !showsName(token);
}

/** Whether only the Masters may know this combatant's initiative. */
export function hasSecretFigure({ actor }: Fighter): boolean {
  return isOn("hideNpcFigures") && !!actor && participantOf(actor).npc;
}

/**
 * Whether core may post an initiative roll, which shows its combatant's name and formula. A secret roll is not posted,
 * because a whisper would still show to players as "???" and be in an exported log. The tracker has its total.
 */
export function allowsInitiativeMessage(message: ChatMessage.Implementation): boolean {
  if (!valueAt(message, "flags.core.initiativeRoll")) return true;
  const { token, actor } = message.speaker;
  const speakers = allCombatants().filter(({ tokenId, actorId }) => (tokenId ? tokenId === token : actorId === actor));
  return !speakers.some((combatant) => combatant.hidden || isMasked(combatant) || hasSecretFigure(combatant));
}
