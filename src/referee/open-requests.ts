// Every tab lists the requests that have no stamp yet, whoever is to settle them. The list tells a player whose turn it
// is while no Master is connected, and tells the table whom it waits for.

import { awaitsStamp, type Card, diceAnimation, showAwaited } from "../chat";
import { nextTask, notify, Refusal, t } from "../foundry";
import { userFor } from "./jobs";
import { isWriter, needsReload } from "./writer";

/** How long requests stand still before the table is told. Another tab of the same user takes over sooner. */
const OVERDUE_MS = 5000;

export interface OpenRequest {
  card: Card;
  actors: Actor.Implementation[];
  /** The user that it waited for when it was last looked at. */
  awaited?: User.Implementation;
  isOverdue?: boolean;
}

/** The open requests, in the order in which the server took their messages. */
const open = new Set<OpenRequest>();

/** The notices that this user has been given since the table last had nothing to wait for. */
const told = new Set<string>();

let isReviewDue = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The connected user who is to settle a request, if there is one. */
function settlerOf({ card, actors }: OpenRequest): User.Implementation | undefined {
  if (card.sender) return userFor({ actors, author: card.sender });
  return game.users.activeGM ?? undefined;
}

const overlap = (a: OpenRequest, b: OpenRequest) =>
  a.actors.some(({ uuid }) => b.actors.some((other) => other.uuid === uuid));

/** With no Master connected, the request that must go first: another connected author's, on one of the same actors. */
export function requestAhead(request: OpenRequest): OpenRequest | undefined {
  if (game.users.activeGM) return undefined;
  for (const earlier of open) {
    if (earlier === request) break;
    const isOthers = earlier.card.sender !== request.card.sender;
    if (isOthers && awaitsStamp(earlier.card.id) && overlap(earlier, request) && settlerOf(earlier)) return earlier;
  }
  return undefined;
}

/** The user whom a request waits for: its own settler, or that of the request ahead of it. */
function awaitedUser(request: OpenRequest): User.Implementation | undefined {
  const ahead = settlerOf(request) && requestAhead(request);
  return ahead ? awaitedUser(ahead) : settlerOf(request);
}

function noticeFor(user: User.Implementation | undefined): string {
  if (!user) return t("SID.Card.awaitsMaster");
  return t(needsReload(user) ? "SID.Card.awaitsReload" : "SID.Card.awaitsUser", { name: user.name });
}

/** Puts a notice on the card of each overdue request. The chat may be closed, so a new one is a toast too. */
function tellTable(): void {
  const notices = new Map<Card, string>();
  for (const request of open) {
    if (!request.isOverdue) continue;
    const user = awaitedUser(request);
    if (user?.isSelf && isWriter()) continue;
    const notice = noticeFor(user);
    notices.set(request.card, notice);
    if (user && !user.isSelf && !told.has(notice)) notify("info", notice);
    told.add(notice);
  }
  if (!notices.size) told.clear();
  showAwaited(notices);
}

function markOverdue(): void {
  timer = undefined;
  for (const request of open) request.isOverdue ||= !diceAnimation(request.card.id);
  review();
}

/** Restarts the wait when a request falls to another user, since a Master who has just come is not late. */
function noteAwaited(request: OpenRequest): void {
  const user = awaitedUser(request);
  if (user && user !== request.awaited) request.isOverdue = false;
  request.awaited = user;
}

/** Drops the requests that are over, and brings the notices up to date. */
function review(): void {
  isReviewDue = false;
  for (const request of open) if (!awaitsStamp(request.card.id)) open.delete(request);
  for (const request of open) noteAwaited(request);
  tellTable();
  if ([...open].some(({ isOverdue }) => !isOverdue)) timer ??= setTimeout(markOverdue, OVERDUE_MS);
  else stopTimer();
}

function stopTimer(): void {
  clearTimeout(timer);
  timer = undefined;
}

export function reviewOpenRequests(): void {
  if (isReviewDue || !open.size) return;
  isReviewDue = true;
  void nextTask().then(review);
}

/** Restarts the wait before a notice. Call it when a writer is seen at work. */
export function postponeNotices(): void {
  stopTimer();
  reviewOpenRequests();
}

export function addOpenRequest(request: OpenRequest): void {
  open.add(request);
  reviewOpenRequests();
}

/** Refuses a new request on an actor while this user's earlier one is overdue, so that a retry is not applied too. */
export function refuseWhileWaiting(actor: Actor.Implementation): void {
  for (const request of open) {
    const { card, actors, isOverdue } = request;
    if (!card.sender?.isSelf || !isOverdue || !awaitsStamp(card.id)) continue;
    if (!actors.some(({ uuid }) => uuid === actor.uuid)) continue;
    const user = awaitedUser(request);
    if (user) throw new Refusal("stillWaiting", { name: user.name });
  }
}
