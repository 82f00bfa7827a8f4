// An index of the cards that wait for someone, so that nothing scans the log to find them.

import { asArea } from "../data";
import { listen, onWrite } from "../foundry";
import { type Participant, whyClosed } from "../rules";
import { onRedraw } from "../ui";
import { asCard, Card, cardWithId, type Task } from "./card";
import { diceAnimation } from "./dice-animation";
import { areaOf, creatureOf } from "./participant";
import { ReplyCard } from "./reply";
import { answersTo, inServerOrder } from "./thread";

/** A task with conditions, as the roll of a search has. */
export interface BoundTask extends Task {
  /** The one user whose step it is, whoever else owns the participant. */
  user?: User.Implementation;
  /** The area that must be open to searches for the step to be taken. */
  area?: Participant;
}

/** What a card waits for, as far as this screen may know. */
export interface Waiting {
  card: Card;
  own: Task[];
  others: Task[];
}

/** A card with more tasks than this is too costly to review after every write. */
const MANY_TASKS = 20;

/** The cards that wait, by id, in the order in which they came to wait. */
const waiting = new Map<string, Waiting>();

/** The cards whose tasks can change with no new message, and the areas that those tasks need. */
const unsettled = new Map<string, string[]>();

/** The cards with an offer, which a new round, a new attack or a wound can end. */
const offers = new Set<string>();

/** The cards to look at again. It is unset until the index is first read, which looks at them all. */
let outdated: Set<string> | undefined;
let listener: ((id: string) => void) | undefined;

/** The outdated cards that have many tasks. */
const postponed = new Set<string>();

/** Names a task among those of its card. */
export const taskKey = ({ kind, party }: Task): string => `${kind} ${party?.uuid ?? ""}`;

/** Whether a task is an offer, which nobody else waits for. A player can dismiss nothing else. */
export const isOptional = (task: Task): boolean => !!task.isOptional;

function isDismissed(task: Task, replies: ReplyCard[]): boolean {
  return replies.some((reply) => {
    if (reply.move.act !== "dismiss" || reply.move.task !== taskKey(task)) return false;
    return reply.byMaster || (isOptional(task) && !!task.party && reply.speaksFor(task.party));
  });
}

function isPossible({ party, area }: BoundTask): boolean {
  if (party?.uuid && !creatureOf(party)) return false;
  if (!area) return true;
  const supply = areaOf(area);
  return !!supply && !whyClosed(supply);
}

function isOwn({ party, user }: BoundTask): boolean {
  if (user) return user.isSelf;
  const actor = party && creatureOf(party)?.parent;
  return game.user.isGM ? !actor?.hasPlayerOwner : !!actor?.isOwner;
}

const awaitsRights = (card: Card) => !card.recordedRights && card.participants.length > 0;

/** The UUIDs of the areas that some tasks need. */
const areasOf = (tasks: BoundTask[]) => tasks.flatMap(({ area }) => (area && areaOf(area)?.parent.uuid) ?? []);

function forget(id: string): void {
  unsettled.delete(id);
  offers.delete(id);
  waiting.delete(id);
}

/** Brings one card's entries in the index up to date. */
function review(id: string): void {
  const card = cardWithId(id);
  if (!card?.isGenuine || card.isVoid || diceAnimation(id)) {
    forget(id);
    return;
  }
  const replies = answersTo(id, ReplyCard);
  const tasks: BoundTask[] = card.tasks.filter((task) => !isDismissed(task, replies));

  const canChange = tasks.length > 0 || (!card.embedded && [card, ...replies].some(awaitsRights));
  if (canChange) unsettled.set(id, areasOf(tasks));
  else unsettled.delete(id);
  if (tasks.some(isOptional)) offers.add(id);
  else offers.delete(id);

  const shown = tasks.length && card.isShown ? tasks.filter(isPossible) : [];
  const own = shown.filter(isOwn);
  const others = shown.filter((task) => !isOwn(task));
  if (shown.length) waiting.set(id, { card, own, others });
  else waiting.delete(id);
}

/** Reviews a card, and tells the listener. An error is only logged, so one malformed card does not hide the others. */
function tryReview(id: string): void {
  const waited = waiting.has(id);
  try {
    review(id);
  } catch (error) {
    console.error(error);
  }
  if (waited || waiting.has(id)) listener?.(id);
}

function reviewLog(): void {
  for (const message of game.messages) {
    if (asCard(message, Card)) tryReview(message.id);
  }
  // The index is sorted, because Foundry promises no order for the messages that it loads.
  const entries = [...waiting].sort(([, a], [, b]) => inServerOrder(a.card, b.card));
  waiting.clear();
  for (const [id, entry] of entries) waiting.set(id, entry);
}

function catchUp(): void {
  const ids = outdated;
  outdated = new Set();
  if (ids) ids.forEach(tryReview);
  else reviewLog();
}

function catchUpWholly(): void {
  for (const id of postponed) outdated?.add(id);
  postponed.clear();
  catchUp();
}

export function waitingCards(): ReadonlyMap<string, Waiting> {
  catchUpWholly();
  return waiting;
}

/**
 * Has a card reviewed in a microtask, so that a burst of writes costs one review. A card with many tasks waits a
 * millisecond for each, since a write to each of its participants may be on its way.
 */
function reviewTasks(id: string): void {
  const { own = [], others = [] } = waiting.get(id) ?? {};
  const count = own.length + others.length;
  if (count > MANY_TASKS) {
    if (!postponed.size) setTimeout(catchUpWholly, count);
    postponed.add(id);
    return;
  }
  if (outdated?.size === 0) queueMicrotask(catchUp);
  outdated?.add(id);
}

/** Tells of each change to a card that waits, or that did until now. */
export function onWaitingChange(callback: (id: string) => void): void {
  listener = callback;
}

export function reviewUnsettled(): void {
  for (const id of unsettled.keys()) reviewTasks(id);
}

/** Keeps the index up to date. Whatever has a card redrawn may have changed its tasks. */
export function watchTasks(): void {
  onRedraw(reviewTasks);
  for (const hook of ["createSetting", "updateSetting", "deleteScene", "userConnected"]) {
    listen({ [hook]: reviewUnsettled });
  }
  onWrite(["Actor", "ChatMessage", "Combat", "Combatant"], ({ document }) => {
    offers.forEach(reviewTasks);
    const uuid = asArea(document)?.parent.uuid;
    if (!uuid) return;
    for (const [id, areas] of unsettled) {
      if (areas.includes(uuid)) reviewTasks(id);
    }
  });
}
