// A new radar sweeps and beeps once on each screen that shows it. One that comes with the log does neither.

import { asCard } from "../../chat";
import { pause, playSound, SYSTEM_ID, until } from "../../foundry";
import { paceFor } from "../../rules/tracker";
import { redraw } from "../../ui";
import { RadarCard, sweeping } from "./radar-card";

/** Three turns of the sweep, as the stylesheet times them. */
const SWEEP_MS = 6000;

/** Radars that come together beep once. */
const REST_MS = 500;

async function sweepOnce(id: string): Promise<void> {
  const currentCard = () => asCard(game.messages.get(id), RadarCard);
  const isWaiting = (card?: RadarCard) => !!card && !card.isPaid && !card.stamp;
  await until(() => !isWaiting(currentCard()));
  const card = currentCard();
  if (!card?.isPaid || !card.isGenuine || !card.showsFigures) return;

  const [nearest] = card.blips;
  if (nearest && game.settings.get(SYSTEM_ID, "dropSound")) playSound(`tracker-${paceFor(nearest)}`, REST_MS);
  sweeping.add(id);
  redraw(id);
  await pause(SWEEP_MS);
  sweeping.delete(id);
  redraw(id);
}

export function sweepNewRadars(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = asCard(message, RadarCard);
    if (card) void sweepOnce(card.id);
  });
}
