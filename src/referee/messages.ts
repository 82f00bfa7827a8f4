// What the referee does for any message: record its sender's rights, and remove what a deleted card leaves behind.

import { answersTo, asCard, Card, cardWithId, creatureOf, judgeRights } from "../chat";
import { masterIds, pastMasters } from "../data";
import { answered, SYSTEM_ID } from "../foundry";
import { tookEffect } from "../rules";
import { enqueue } from "./jobs";
import { receiptIn } from "./ledger";
import type { Referee } from "./referee";

/** The rights are judged now, and written once the message's request, if it has one, is stamped. */
export function enqueueRights(card: Card): void {
  const { id } = card;
  const isDone = () => cardWithId(id)?.recordedRights !== undefined || !game.messages.has(id);
  if (!game.user.isGM || !card.participants.length || isDone()) return;
  // An earlier referee may have applied the request, and dropped out before it recorded the right that it had found.
  const rights = judgeRights(card, card.participants, (each) => tookEffect(receiptIn(creatureOf(each), id)?.stamp));
  const run = (referee: Referee) => referee.update(card.parent, { system: { rights } });
  enqueue({ id: `rights ${id}`, queues: [id], isDone, run });
}

export function enqueueMasters(): void {
  const all = () => [...new Set([...pastMasters(), ...masterIds()])];
  const run = () => answered(game.settings.set(SYSTEM_ID, "masters", all()));
  enqueue({ id: "masters", queues: ["masters"], isDone: () => all().length === pastMasters().length, run });
}

/** It shares a queue with the message's own request, which is stamped first. */
export function enqueueRemoval({ id, parent: message }: Card): void {
  const run = (referee: Referee) => referee.delete(message);
  enqueue({ id: `removal ${id}`, queues: [id], isDone: () => !game.messages.has(id), run });
}

/** Whether a card is drawn only inside one that is gone. */
export const isOrphan = (card: Card): boolean => card.embedded && !!card.card && !game.messages.has(card.card);

/** The cards whose deletion this tab has heard. One that it merely lacks may be one that it missed. */
const removed = new Set<string>();

/** For an answer that crossed the deletion of its card. */
export function removeLateAnswer(card: Card): void {
  if (isOrphan(card) && removed.has(card.card)) enqueueRemoval(card);
}

export function removeRemains(deleted: ChatMessage.Implementation): void {
  const card = asCard(deleted, Card);
  if (card) removed.add(card.id);
  if (card) [...answersTo(card.id, Card).filter(isOrphan), ...card.companions].forEach(enqueueRemoval);
}
