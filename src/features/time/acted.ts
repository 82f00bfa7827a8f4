// Who has acted. The mark is only shown, never enforced. Each actor keeps its own turns, so no log is read.

import { asCard, Card, creatureOf } from "../../chat";
import { runningClocks } from "../../data";
import { SYSTEM_ID, updatePaths, valueAt } from "../../foundry";
import { currentTurn } from "./turn";

const ACTED = `flags.${SYSTEM_ID}.acted`;

/** How many turns an actor remembers. Undoing a turn then brings back the marks of the turn before. */
const KEPT_TURNS = 3;

function turnsOf(actor: Actor.Implementation): unknown[] {
  const turns = valueAt(actor, ACTED);
  return Array.isArray(turns) ? turns : [];
}

export const hasActed = (actor: Actor.Implementation): boolean => turnsOf(actor).includes(currentTurn().card);

/** Marks the character of a new card as having acted. The sender's tab writes the mark, since it owns the character. */
export function noteAction(message: ChatMessage.Implementation, _options: object, userId: string): void {
  if (userId !== game.user.id) return;
  const card = asCard(message, Card);
  if (!card?.takesTurn) return;
  const actor = creatureOf(card.party)?.parent;
  if (!actor?.isOwner || actor.type !== "character" || hasActed(actor)) return;
  const turn = currentTurn();
  if (!turn.number && !runningClocks().length) return;
  const turns = [...turnsOf(actor), turn.card].slice(-KEPT_TURNS);
  updatePaths(actor, { [ACTED]: turns }).catch(console.warn);
}
