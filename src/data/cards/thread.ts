import { valueAt } from "../../foundry/documents";
import { asCard, Card, type CardClass, forgeries } from "./card";

/** The ids of each card's answers, so that a card never scans the log. */
let threads: Map<string, Set<string>> | undefined;

function file(message: ChatMessage.Implementation): void {
  const answer = asCard(message, Card);
  if (answer?.card) threads?.set(answer.card, (threads.get(answer.card) ?? new Set<string>()).add(answer.id));
}

const serverTime = (card: Card) => Number(valueAt(card.parent, "_stats.createdTime"));

/** By the server's clock, then by id: the same order on every client, however the messages arrived. */
export const inServerOrder = (a: Card, b: Card): number => serverTime(a) - serverTime(b) || (a.id < b.id ? -1 : 1);

export function answersTo<Kind extends Card>(id: string, kind: CardClass<Kind>): Kind[] {
  if (!threads) {
    threads = new Map();
    for (const message of game.messages) file(message);
  }
  const ids = [...(threads.get(id) ?? [])];
  return ids.flatMap((answer) => asCard(game.messages.get(answer), kind) ?? []).sort(inServerOrder);
}

export function watchThreads(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => {
    const card = asCard(message, Card);
    if (!card) return;
    if (!game.users.get(userId)?.isGM && (card.sender?.id !== userId || card.stamp.outcome)) forgeries.add(message);
    file(message);
  });
  Hooks.on("deleteChatMessage", (message) => {
    threads?.delete(message.id ?? "");
  });
}
