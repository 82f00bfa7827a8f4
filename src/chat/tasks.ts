// An index of the cards that wait for someone, so that nothing scans the log to find them.

import { onRedraw } from "../ui";
import { asArea } from "../data";
import { listen, onWrite } from "../foundry";
import { type Participant, whyClosed } from "../rules";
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

/** By card, in the order in which they came to wait. */
const waiting = new Map<string, Waiting>();

/** The cards whose tasks can change with no new message, and the areas that those tasks need. */
const unsettled = new Map<string, string[]>();

/** The cards with an offer, which a new round, a new attack or a wound can end. */
const offers = new Set<string>();

/** The cards to look at again. It is unset until the index is first read, which looks at them all. */
let outdated: Set<string> | undefined;
let listener: ((id: string) => void) | undefined;

/** Names a task among those of its card. */
export const taskKey = ({ kind, party }: Task): string => `${kind} ${party?.uuid ?? ""}`;

/** An offer, which nobody else waits for. It is all that a player can dismiss. */
export const isOptional = (task: Task): boolean => task.kind === "counter";

function isDismissed(task: Task, replies: ReplyCard[]): boolean {
  return replies.some((reply) => {
    if (reply.move.act !== "dismiss" || reply.move.task !== taskKey(task)) return false;
    return reply.byMaster || (isOptional(task) && !!task.party && reply.speaksFor(task.party));
  });
}

function isPossible({ party, area }: BoundTask): boolean {
  if (party?.uuid && !creatureOf(party)) return false;
  const supply = area && areaOf(area);
  return !area || (!!supply && !whyClosed(supply));
}

function isOwn({ party, user }: BoundTask): boolean {
  if (user) return user.isSelf;
  const actor = party && creatureOf(party)?.parent;
  return game.user.isGM ? !actor?.hasPlayerOwner : !!actor?.isOwner;
}

const awaitsRights = (card: Card) => !card.recordedRights && card.participants.length > 0;

function review(id: string): void {
  const card = cardWithId(id);
  const isLive = card?.isGenuine && !card.isVoid && !diceAnimation(id);
  const replies = isLive ? answersTo(id, ReplyCard) : [];
  const tasks: BoundTask[] = isLive ? card.tasks.filter((task) => !isDismissed(task, replies)) : [];

  const areas = tasks.flatMap(({ area }) => (area && areaOf(area)?.parent.uuid) ?? []);
  if (tasks.length || (isLive && !card.embedded && [card, ...replies].some(awaitsRights))) unsettled.set(id, areas);
  else unsettled.delete(id);
  if (tasks.some(isOptional)) offers.add(id);
  else offers.delete(id);

  const shown = tasks.length && card?.isShown ? tasks.filter(isPossible) : [];
  const [own, others] = [shown.filter(isOwn), shown.filter((task) => !isOwn(task))];
  if (card && shown.length) waiting.set(id, { card, own, others });
  else waiting.delete(id);
}

/** One malformed card does not hide the others. */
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
  for (const message of game.messages) if (asCard(message, Card)) tryReview(message.id);
  // Foundry promises no order for the messages that it loads.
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

export function waitingCards(): ReadonlyMap<string, Waiting> {
  catchUp();
  return waiting;
}

/** A burst of writes is looked at once. */
function reviewTasks(id: string): void {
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

/** Whatever has a card redrawn may have changed its tasks. */
export function watchTasks(): void {
  onRedraw(reviewTasks);
  for (const hook of ["createSetting", "updateSetting", "deleteScene", "userConnected"])
    listen({ [hook]: reviewUnsettled });
  onWrite(["Actor", "ChatMessage", "Combat", "Combatant"], ({ document }) => {
    offers.forEach(reviewTasks);
    const uuid = asArea(document)?.parent.uuid;
    if (uuid) for (const [id, areas] of unsettled) if (areas.includes(uuid)) reviewTasks(id);
  });
}
