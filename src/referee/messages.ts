// What the writer does for any message: record its sender's rights, and remove what a deleted card leaves behind.

import { answersTo, asCard, Card, cardWithId, creatureOf, judgeRights } from "../chat";
import { masterIds, pastMasters } from "../data";
import { SYSTEM_ID } from "../foundry";
import { type Participant, tookEffect } from "../rules";
import { enqueue } from "./jobs";
import { receiptIn } from "./ledger";
import { deleteDocument, updateDocument, write } from "./writes";

/** Has the writer record a sender's rights. They are judged now, and written after the message's own stamp. */
export function enqueueRights(card: Card): void {
  const { id } = card;
  const isDone = () => cardWithId(id)?.recordedRights !== undefined || !game.messages.has(id);
  if (!game.user.isGM || !card.participants.length || isDone()) return;
  // An earlier writer may have applied the request, and closed before it recorded the right that it had found.
  const wasServed = (participant: Participant) => tookEffect(receiptIn(creatureOf(participant), id)?.stamp);
  const rights = judgeRights(card, card.participants, wasServed);
  enqueue({ id: `rights ${id}`, queues: [id], isDone, run: () => updateDocument(card.parent, { system: { rights } }) });
}

/** Adds today's Masters to the list of everyone who has been one. */
export function enqueueMasters(): void {
  const all = () => [...new Set([...pastMasters(), ...masterIds()])];
  enqueue({
    id: "masters",
    queues: ["masters"],
    isDone: () => all().length === pastMasters().length,
    run: () => write(() => game.settings.set(SYSTEM_ID, "masters", all())),
  });
}

/** Has the writer delete a message. The job shares a queue with the message's own request, which is stamped first. */
export function enqueueRemoval({ id, parent: message }: Card): void {
  enqueue({
    id: `removal ${id}`,
    queues: [id],
    isDone: () => !game.messages.has(id),
    run: () => deleteDocument(message),
  });
}

/** Whether a card is drawn only inside one that is gone. */
export const isOrphan = (card: Card): boolean => card.embedded && !!card.card && !game.messages.has(card.card);

/** Has the writer delete a deleted card's companions, and the cards that were drawn inside it. */
export function removeRemains(deleted: ChatMessage.Implementation): void {
  const card = asCard(deleted, Card);
  if (!card) return;
  const orphans = answersTo(card.id, Card).filter(isOrphan);
  for (const other of [...orphans, ...card.companions]) enqueueRemoval(other);
}
