import { asCard, Card, inServerOrder, serverTime } from "../chat";
import { listen, onStale, onWrite, SYSTEM_ID, wakeWaiters } from "../foundry";
import { becomeWriter, noteProgress, reviewJobs } from "./jobs";
import { enqueueMasters, enqueueRemoval, enqueueRights, isOrphan, removeRemains } from "./messages";
import { postponeNotices, reviewOpenRequests } from "./open-requests";
import { type Reconcile, requestsWithReceipts, watchDocuments } from "./watch";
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
  // A setting's write does not say who made it. Ours count, and not a module's, which may write one every second.
  function noteSetting({ key }: { key: string }): void {
    if (key.startsWith(`${SYSTEM_ID}.`)) noteProgress();
  }
  listen({ createSetting: noteSetting, updateSetting: noteSetting });
}

/**
 * The cards in the log, oldest first. The log does not say which of two messages of one millisecond came first, so a
 * request that a writer has begun goes first, to be finished before another finds it half done. Then comes this user's
 * own, so that with no Master two authors never wait for each other.
 */
function cardsInLog(): Card[] {
  const begun = requestsWithReceipts();
  function rankOf({ id, sender }: Card): number {
    if (begun.has(id)) return 0;
    return sender?.isSelf ? 1 : 2;
  }
  const cards = game.messages.contents.flatMap((message) => asCard(message, Card) ?? []);
  return cards.sort((a, b) => serverTime(a) - serverTime(b) || rankOf(a) - rankOf(b) || inServerOrder(a, b));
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
  for (const card of cardsInLog()) takeUp(card.parent);
}
