import { asCard, Card, inServerOrder } from "../chat";
import { onWrite, report, wakeWaiters } from "../foundry";
import { noteProgress, reviewJobs } from "./jobs";
import { enqueueMasters, enqueueRemoval, enqueueRights, isOrphan, removeLateAnswer, removeRemains } from "./messages";
import { markOf } from "./referee";
import { claimTerm, hearTerm } from "./seat";
import { keepStamp } from "./stamps";
import { type Reconcile, watchDocuments } from "./watch";

/** What the game adds to the referee's own work. */
export interface Handlers {
  /** Called for each new card, and at the start for each card in the log. */
  takeUp(card: Card): void;
  reconcile: Reconcile;
}

/** Takes up what was left unfinished, then every request and write as it arrives. */
export function startReferee(handlers: Handlers): void {
  const takeUp = (card: Card) => {
    handlers.takeUp(card);
    enqueueRights(card);
    removeLateAnswer(card);
    keepStamp(card);
  };
  onWrite(["Actor", "Item", "ChatMessage", "Token"], ({ options }) => {
    const mark = markOf(options);
    if (mark?.term) hearTerm(mark.term);
    if (mark) noteProgress();
    else reviewJobs();
  });
  Hooks.on("createChatMessage", (message) => {
    const card = asCard(message, Card);
    if (card) takeUp(card);
  });
  Hooks.on("updateChatMessage", (message) => {
    keepStamp(asCard(message, Card));
  });
  Hooks.on("deleteChatMessage", removeRemains);
  Hooks.on("userConnected", () => {
    wakeWaiters();
    reviewJobs();
  });
  Hooks.on("updateUser", () => {
    enqueueMasters();
    noteProgress();
  });

  if (game.user.isGM) claimTerm().catch(report);
  enqueueMasters();
  watchDocuments(handlers.reconcile);
  const cards = game.messages.contents.flatMap((message) => asCard(message, Card) ?? []).sort(inServerOrder);
  cards.forEach(takeUp);
  cards.filter(isOrphan).forEach(enqueueRemoval);
}
