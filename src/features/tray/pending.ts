import { type Card, postAll, type Task, taskKey, waitingCards } from "../../chat";
import { isNewerWorld } from "../../data";

/** What waits for this user, in the order in which it came to. */
export function pending(): { message: ChatMessage.Implementation; kind: Task["kind"] }[] {
  const cards = isNewerWorld() ? [] : [...waitingCards().values()].filter(({ own }) => own.length);
  return cards.flatMap(({ card, own }) =>
    [...new Set(own.map(({ kind }) => kind))].map((kind) => ({ message: card.parent, kind })),
  );
}

/** Takes tasks out of every tray. Their cards can still be answered in the log. */
export async function dismiss(entries: { card: Card; tasks: Task[] }[]): Promise<void> {
  const replies = entries.flatMap(({ card, tasks }) =>
    [...new Map(tasks.map((task) => [taskKey(task), task.party]))].map(([task, party]) => ({
      card: card.id,
      embedded: true,
      move: { act: "dismiss" as const, task },
      // A player's right to it is recorded for this participant.
      ...(!game.user.isGM && { party }),
    })),
  );
  if (replies.length) await postAll("reply", replies);
}
