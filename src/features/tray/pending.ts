import { type Card, postAll, type Task, taskKey, waitingCards } from "../../chat";
import { isNewerWorld } from "../../data";

/** What waits for this user, oldest first. */
export function pending(): { message: ChatMessage.Implementation; kind: Task["kind"] }[] {
  if (isNewerWorld()) return [];
  const cards = [...waitingCards().values()].filter(({ own }) => own.length);
  return cards.flatMap(({ card, own }) =>
    [...new Set(own.map(({ kind }) => kind))].map((kind) => ({ message: card.parent, kind })),
  );
}

/** The replies that dismiss a card's tasks: one for each task key. */
function dismissalsOf({ card, tasks }: { card: Card; tasks: Task[] }) {
  const partyByKey = new Map(tasks.map((task) => [taskKey(task), task.party]));
  return [...partyByKey].map(([task, party]) => ({
    card: card.id,
    embedded: true,
    move: { act: "dismiss" as const, task },
    // A player's reply names the participant, whose ownership gives the right to dismiss.
    ...(!game.user.isGM && { party }),
  }));
}

/** Takes tasks out of every tray. Their cards can still be answered in the log. */
export async function dismiss(entries: { card: Card; tasks: Task[] }[]): Promise<void> {
  const replies = entries.flatMap(dismissalsOf);
  if (replies.length) await postAll("reply", replies);
}
