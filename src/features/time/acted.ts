// Who has acted. The mark is only shown, never enforced. Each actor keeps its own turns, so no log is read.

import { asCard, Card, creatureOf } from "../../chat";
import { type Data, serialize, SYSTEM_ID, updatePaths, valueAt } from "../../foundry";
import { noiseUpdate } from "./noise";
import { currentTurn, isTimeRunning } from "./turn";

const ACTED = `flags.${SYSTEM_ID}.acted`;

/** The queue of this tab's marks. A new turn waits for it, or it would not hear the noise that was just made. */
export const MARKING = "marking";

/** How many turns an actor remembers. Undoing a turn then brings back the marks of the turn before. */
const KEPT_TURNS = 3;

function turnsOf(actor: Actor.Implementation): unknown[] {
  const turns = valueAt(actor, ACTED);
  return Array.isArray(turns) ? turns : [];
}

export const hasActed = (actor: Actor.Implementation): boolean => turnsOf(actor).includes(currentTurn().card);

/** The update that marks a card's character as having acted. It is empty if there is nothing to mark. */
function actedUpdate(card: Card, actor: Actor.Implementation): Data {
  if (!card.takesTurn || hasActed(actor) || !isTimeRunning()) return {};
  return { [ACTED]: [...turnsOf(actor), currentTurn().card].slice(-KEPT_TURNS) };
}

/** Marks the character of a new card, and adds its noise. The sender's tab writes both, since it owns the character. */
export function noteAction(message: ChatMessage.Implementation, _options: object, userId: string): void {
  const card = userId === game.user.id ? asCard(message, Card) : undefined;
  const actor = card && creatureOf(card.party)?.parent;
  if (!card || !actor?.isOwner || actor.type !== "character") return;
  const update = { ...actedUpdate(card, actor), ...noiseUpdate(card, actor) };
  if (!Object.keys(update).length) return;
  const written = updatePaths(actor, update).catch(console.warn);
  void serialize(MARKING, () => written);
}
