import { asCard, Card, inServerOrder } from "../chat";
import { onStale, onWrite, wakeWaiters } from "../foundry";
import { becomeWriter, noteProgress, reviewJobs } from "./jobs";
import { enqueueMasters, enqueueRemoval, enqueueRights, isOrphan, removeRemains } from "./messages";
import { postponeNotices, reviewOpenRequests } from "./open-requests";
import { type Reconcile, watchDocuments } from "./watch";
import { announceStale, noteServerTime, scopeOfUser } from "./writer";
import { writerOf } from "./writes";

/** What the game adds to the referee's own work. */
export interface Handlers {
  /** Called for each new card, and at the start for each card in the log. */
  takeUp(card: Card): void;
  reconcile: Reconcile;
}

/** Takes the flag whenever this tab's user becomes the writer's. */
function followUsers(): void {
  let scope: ReturnType<typeof scopeOfUser> = "nobody";
  function reviewUsers(): void {
    const before = scope;
    scope = scopeOfUser();
    if (scope !== before && scope !== "nobody") void becomeWriter();
    enqueueMasters();
    reviewOpenRequests();
    wakeWaiters();
  }
  Hooks.on("userConnected", () => {
    reviewUsers();
    reviewJobs();
  });
  Hooks.on("updateUser", (user) => {
    reviewUsers();
    if (user.isSelf) noteProgress();
    else reviewJobs();
  });
  reviewUsers();
}

/** Looks at the waiting work after every write, and counts a writer's write as a sign of life. */
function followWrites(): void {
  onWrite(["Actor", "Item", "ActiveEffect", "ChatMessage", "Token"], ({ document, options, userId }) => {
    noteServerTime(document);
    if (writerOf(options)) postponeNotices();
    if (writerOf(options) && userId === game.user.id) noteProgress();
    reviewJobs();
    reviewOpenRequests();
  });
}

/** Takes up what was left unfinished, then every request and write as it arrives. */
export function startReferee(handlers: Handlers): void {
  function takeUp(message: ChatMessage.Implementation): void {
    const card = asCard(message, Card);
    if (!card) return;
    handlers.takeUp(card);
    enqueueRights(card);
    if (isOrphan(card)) enqueueRemoval(card);
  }
  onStale(announceStale);
  followWrites();
  followUsers();
  watchDocuments(handlers.reconcile);
  Hooks.on("createChatMessage", takeUp);
  Hooks.on("deleteChatMessage", removeRemains);
  const cards = game.messages.contents.flatMap((message) => asCard(message, Card) ?? []);
  for (const card of cards.sort(inServerOrder)) takeUp(card.parent);
}
