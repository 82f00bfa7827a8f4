import {
  type BoundTask,
  type Card,
  isOptional,
  participantView,
  type Task,
  taskKey,
  type View,
  waitingCards,
} from "../../chat";
import { t } from "../../foundry";
import { hasChime } from "./chime";
import { hasLasted } from "./news";

/** How many of each list's newest entries are drawn. The limit keeps an old world's unanswered cards cheap. */
const MOST_DRAWN = 12;

/** One card's tasks for one person. */
interface Entry {
  key: string;
  card: Card;
  tasks: BoundTask[];
}

/** What waits for this user and, for a Master, whom the table waits for. `opened` is the key of one being answered. */
export function trayEntries(opened?: string): { own: Entry[]; awaited: Entry[] } {
  const own: Entry[] = [];
  const awaited = new Map<string, Entry>();
  for (const [id, { card, own: tasks, others }] of waitingCards()) {
    if (tasks.length) own.push({ key: id, card, tasks });
    if (!game.user.isGM) continue;
    for (const task of others) {
      const key = `${id} ${task.party?.uuid ?? ""}`;
      if (key !== opened && !hasLasted(id, taskKey(task))) continue;
      const earlier = awaited.get(key)?.tasks ?? [];
      awaited.set(key, { key, card, tasks: [...earlier, task] });
    }
  }
  return { own, awaited: [...awaited.values()] };
}

const kindsOf = (tasks: Task[]) => [...new Set(tasks.map(({ kind }) => t(`SID.Tray.Kind.${kind}`)))].join(" · ");

const cardView = ({ card, tasks }: Entry): View => card.trayContext?.(tasks) ?? card.context;

function ownView(entry: Entry) {
  const { key, tasks } = entry;
  const canDismiss = game.user.isGM || tasks.every(isOptional);
  return { key, kinds: kindsOf(tasks), canDismiss, card: cardView(entry) };
}

function awaitedView(entry: Entry, isOpen: boolean) {
  const { key, tasks } = entry;
  const [task] = tasks;
  const who = task?.party?.uuid ? participantView(task.party) : { name: task?.user?.name };
  return { key, who, kinds: kindsOf(tasks), isOpen, card: isOpen && cardView(entry) };
}

export function trayView(opened: string | undefined) {
  const { own, awaited } = trayEntries(opened);
  const drawn = {
    own: own.slice(-MOST_DRAWN).map(ownView),
    awaited: awaited.slice(-MOST_DRAWN).map((entry) => awaitedView(entry, entry.key === opened)),
  };
  const total = own.length + awaited.length;
  return {
    ...drawn,
    watches: [...drawn.own, ...drawn.awaited].flatMap(({ card }) => (card ? (card.watches ?? []) : [])),
    count: own.length || awaited.length,
    older: total - drawn.own.length - drawn.awaited.length,
    canDismissAll: game.user.isGM && total > 2,
    hasChime: hasChime(),
  };
}
