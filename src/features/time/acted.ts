// Who has acted. It is shown, and never enforced. Each actor remembers its own turns, so the log is never read.

import { asCard, Card, creatureOf } from "../../chat";
import { runningClocks } from "../../data";
import { SYSTEM_ID, updatePaths, valueAt } from "../../foundry";
import { currentTurn } from "./turn";

const ACTED = `flags.${SYSTEM_ID}.acted`;

/** A few, so that an undo brings the marks of the turn before back. */
const KEPT_TURNS = 3;

function turnsOf(actor: Actor.Implementation): unknown[] {
  const turns = valueAt(actor, ACTED);
  return Array.isArray(turns) ? turns : [];
}

export const hasActed = (actor: Actor.Implementation): boolean => turnsOf(actor).includes(currentTurn().card);

/** The sender's own tab writes the mark, since it owns the character. */
export function noteAction(message: ChatMessage.Implementation, _options: object, userId: string): void {
  const card = userId === game.user.id ? asCard(message, Card) : undefined;
  const actor = card?.takesTurn && creatureOf(card.party)?.parent;
  if (!actor || !actor.isOwner || actor.type !== "character" || hasActed(actor)) return;
  const turn = currentTurn();
  if (turn.number || runningClocks().length)
    updatePaths(actor, { [ACTED]: [...turnsOf(actor), turn.card].slice(-KEPT_TURNS) }).catch(console.warn);
}
