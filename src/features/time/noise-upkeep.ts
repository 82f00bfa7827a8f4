// The writer's corrections to stored noise: deeds from before the hunt, and deeds that are taken back.

import { asCard, Card, cardWithId, creatureOf, inServerOrder, serverTime } from "../../chat";
import { type Data, listen, onWrite, serialize, updatePaths, valueAt } from "../../foundry";
import { enqueue, isWriter, updateDocument } from "../../referee";
import { isPlayersCharacter } from "../places/in-play";
import { MARKING } from "./acted";
import { KEPT_NOISES, NOISES, standingAmountOf } from "./noise";
import { currentTurn } from "./turn";
import { TurnCard } from "./turn-card";

/** A hunter that comes before the first turn hears the deeds of these last hours, and not those of past evenings. */
const EVENING_MS = 6 * 60 * 60 * 1000;

const doerOf = (card: Card) => creatureOf(card.party)?.parent;

const amountPath = ({ id }: Card) => `${NOISES}.${id}.amount`;

/** The noisy deeds of this evening that came after any turn in the log, oldest first. */
function deedsBeforeFirstTurn(): Card[] {
  const cards = game.messages.contents.flatMap((message) => asCard(message, Card) ?? []);
  const recent = cards.filter((card) => Date.now() - serverTime(card) < EVENING_MS).sort(inServerOrder);
  const lastTurn = recent.findLastIndex((card) => card instanceof TurnCard && !card.suspendsLines);
  return recent.slice(lastTurn + 1).filter(standingAmountOf);
}

/**
 * A world with no time and no hunter stores no noise. So when a hunter comes, the noise so far is read from the log.
 */
export function noteEarlierNoise(): void {
  const { number, revision } = currentTurn();
  if (number > 0 || !isWriter()) return;
  const updates = new Map<Actor.Implementation, Data>();
  for (const card of deedsBeforeFirstTurn().slice(-KEPT_NOISES)) {
    const actor = doerOf(card);
    if (!actor || !isPlayersCharacter(actor) || valueAt(actor, amountPath(card)) !== undefined) continue;
    const entry = { amount: standingAmountOf(card), revision };
    updates.set(actor, { ...updates.get(actor), [`${NOISES}.${card.id}`]: entry });
  }
  for (const [actor, update] of updates) {
    void serialize(MARKING, () => updatePaths(actor, update).catch(console.warn));
  }
}

/** Has the writer store that a deed was taken back, so that the deed stays silent once its card is deleted. */
function enqueueCorrection(card: Card | undefined): void {
  const actor = card && doerOf(card);
  if (!card || !actor || valueAt(actor, amountPath(card)) === undefined) return;
  const amount = standingAmountOf(card);
  const isDone = () => (valueAt(actor, amountPath(card)) ?? amount) === amount;
  if (isDone()) return;
  const queue = `noise ${card.id}`;
  const run = () => updateDocument(actor, { [amountPath(card)]: amount });
  enqueue({ id: `${queue} ${amount}`, queues: [queue], actors: [actor], isDone, run });
}

/** A deed is taken back by its own stamp, or by a reply. */
function reviewThread(message: ChatMessage.Implementation): void {
  const card = asCard(message, Card);
  enqueueCorrection(card);
  if (card?.card) enqueueCorrection(cardWithId(card.card));
}

export function keepNoiseTrue(): void {
  listen({ createChatMessage: reviewThread, updateChatMessage: reviewThread });
  // A refusal can arrive before the entry that it silences.
  onWrite(["Actor"], ({ changes }) => {
    for (const id of Object.keys(valueAt(changes, NOISES) ?? {})) enqueueCorrection(cardWithId(id));
  });
}
