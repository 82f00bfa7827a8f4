// Which evenings have ended. Both a page and a card record it, so the Master can delete either one.

import { asCard, Card, serverTime } from "../../chat";
import { tookEffect } from "../../rules";
import { EveningCard } from "./evening-card";
import { type Ending, eveningPages } from "./journal";

export const cardsInLog = (): Card[] => game.messages.contents.flatMap((message) => asCard(message, Card) ?? []);

export const eveningCards = (): EveningCard[] =>
  game.messages.contents.flatMap((message) => asCard(message, EveningCard) ?? []).filter(({ byMaster }) => byMaster);

export const endingOf = (card: EveningCard): Ending => ({ number: card.number, card: card.id, time: serverTime(card) });

/** The latest evening that has ended, or has at least got its page. */
export function lastEnding(): Ending | undefined {
  const onPages = eveningPages().map(({ ending }) => ending);
  const ended = eveningCards().filter(({ stamp }) => tookEffect(stamp));
  return [...onPages, ...ended.map(endingOf)].sort((a, b) => a.number - b.number).at(-1);
}

/** The card of an evening that a Master has ended, and that the writer has still to finish. */
export const unfinishedEvening = (): EveningCard | undefined => eveningCards().find(({ stamp }) => !stamp);

/** The number of the evening that is being played. */
export const currentEvening = (): number => unfinishedEvening()?.number ?? (lastEnding()?.number ?? 0) + 1;

/** Whether a card was posted after an evening had ended. Every card was, if none has. */
export const comesAfter = (card: Card, ending: Ending | undefined): boolean =>
  !ending || serverTime(card) > ending.time;
