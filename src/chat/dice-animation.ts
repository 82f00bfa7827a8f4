// What a screen shows and plays when rolls arrive. Our messages store no `sound`: Dice So Nice mutes that only for a
// message that it animates by itself, so each screen chooses between the module's dice and core's sound.

import { floatAgain, playDiceSound, showDice, type Throw } from "../foundry";
import type { Card } from "./card";

interface Arrival {
  message: ChatMessage.Implementation;
  /** Left out for a message with no roll that this user may know of. */
  thrown?: Promise<Throw>;
}

const animations = new Map<string, Promise<Throw>>();

/** The messages of the write that is arriving, such as a volley and its lines. */
const arrivals: Arrival[] = [];

/** A promise that resolves when a message's dice land on this screen, or nothing if they are not rolling. */
export const diceAnimation = (id: string): Promise<unknown> | undefined => animations.get(id);

/** Shows a new card's dice, if this user may see them, and has its arrival announced. */
export function animateDice(card: Card, speaker: object): void {
  const { id, parent: message } = card;
  // A roll that this screen draws nowhere, not even as "???", must not be seen or heard either.
  const isHeard = message.isRoll && (card.embedded ? card.isShown : message.visible);
  const rolling = isHeard && card.showsFigures ? showDice(message, speaker) : undefined;
  const landed = rolling?.finally(() => animations.delete(id));
  if (landed) animations.set(id, landed);
  if (!arrivals.length) queueMicrotask(() => void announce(arrivals.splice(0)));
  if (isHeard) arrivals.push({ message, thrown: landed ?? Promise.resolve("notShown") });
  else arrivals.push({ message });
}

/** Rolls that arrive together make one sound, and their cards call for attention when the result can be read. */
async function announce(together: Arrival[]): Promise<void> {
  const throws = await Promise.all(together.flatMap(({ thrown }) => thrown ?? []));
  if (throws.includes("awaited")) {
    for (const { message } of together) floatAgain(message);
  } else if (throws.length && !throws.includes("notAwaited")) {
    playDiceSound();
  }
}
