import { asCard, Card } from "../data/cards/card";
import { showDice } from "../foundry/dice-so-nice";

const inTheAir = new Map<string, Promise<unknown>>();

/** While a message's dice still roll on this screen, what waits for them to land. */
export const landingOf = (id: string): Promise<unknown> | undefined => inTheAir.get(id);

export function throwOnScreen(message: ChatMessage.Implementation): void {
  const card = asCard(message, Card);
  const landing = card?.showsFigures && showDice(message.rolls, message.author);
  if (!card || !landing) return;
  inTheAir.set(
    card.id,
    landing.then(() => inTheAir.delete(card.id)),
  );
}
