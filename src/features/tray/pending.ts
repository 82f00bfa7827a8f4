import { type Card, postAll, type Task, taskKey, waitingCards } from "../../chat";
import { isNewerWorld } from "../../data";

/** What waits for this user, in the order in which it came to. */
export function pending(): { message: ChatMessage.Implementation; kind: Task["kind"] }[] {
  const cards = isNewerWorld() ? [] : [...waitingCards().values()];
  return cards.flatMap(({ card, own }) =>
    [...new Set(own.map(({ kind }) => kind))].map((kind) => ({ message: card.parent, kind })),
  );
}

/** Takes tasks out of every tray. Their cards can still be answered in the log. */
export async function dismiss(entries: { card: Card; tasks: Task[] }[]): Promise<void> {
  const replies = entries.flatMap(({ card, tasks }) =>
    [...new Set(tasks.map(taskKey))].map((task) => ({
      card: card.id,
      embedded: true,
      move: { act: "dismiss" as const, task },
    })),
  );
  if (replies.length) await postAll("reply", replies);
}
