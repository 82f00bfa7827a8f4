// Keeps each screen's view of the hunt up to date.

import { asCard } from "../../chat";
import { listen, onWrite } from "../../foundry";
import { follow, redraw, redrawAll, redrawWatchers, watch } from "../../ui";
import { isHuntOn } from "../hunt/hunters";
import { showRoutes } from "../hunt/routes";
import { chasesOf, offeredMoves } from "./hunt-referee";
import { keepNoiseTrue, noteEarlierNoise } from "./noise-upkeep";
import { currentTurn, TURN } from "./turn";
import { TurnCard } from "./turn-card";

/** The name under which the hunt is looked at again, once for a burst of writes. */
const HUNT = "hunt";

/** Watched by whatever shows noise, which a card's stamp or an undo can take back with no write to its character. */
export const NOISE_LEVELS = "noise";

/** What can start or end the hunt, or change whether a move can still be made. */
const WATCHED_KINDS = ["Actor", "ActiveEffect", "Token", "Wall", "Scene", "Combat", "Combatant", "ChatMessage"];

/** Redraws the latest turn's card, which also has its tasks reviewed, and the paths on the plan. */
function reviewOffer(): void {
  const card = asCard(game.messages.get(currentTurn().card), TurnCard);
  if (card && chasesOf(card).length) redraw(card.id);
  showRoutes(card ? offeredMoves(card) : []);
}

export function watchHunt(): void {
  let wasOn = isHuntOn();
  function review(): Promise<void> {
    const isOn = isHuntOn();
    // The buttons of every sheet and card gain or lose their marks.
    if (isOn !== wasOn) redrawAll();
    if (isOn && !wasOn) noteEarlierNoise();
    wasOn = isOn;
    if (isOn) redrawWatchers(NOISE_LEVELS);
    if (game.user.isGM) reviewOffer();
    return Promise.resolve();
  }
  const reviewSoon = () => redraw(HUNT);
  follow(HUNT, review);
  watch(HUNT, [TURN]);
  onWrite(WATCHED_KINDS, reviewSoon);
  listen({ canvasReady: reviewSoon, userConnected: reviewSoon });
  keepNoiseTrue();
  reviewSoon();
}
