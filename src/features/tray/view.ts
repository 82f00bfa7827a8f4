import { isOptional, participantView, type Task, taskKey, type View, waitingCards } from "../../chat";
import { t } from "../../foundry";
import type { Answers, Entry, ListName } from "./answers";
import { hasChime } from "./chime";
import { hasLasted } from "./news";

/** How many of each list's newest entries are drawn. The limit keeps an old world's unanswered cards cheap. */
const MOST_DRAWN = 12;

/** What waits for this user and, for a Master, whom the table waits for. `opened` is the key of one being answered. */
export function trayEntries(answers: Answers, opened?: string): Record<ListName, Entry[]> {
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
  return { own: answers.mergedInto("own", own), awaited: answers.mergedInto("awaited", [...awaited.values()]) };
}

const kindsOf = (tasks: Task[]) => [...new Set(tasks.map(({ kind }) => t(`SID.Tray.Kind.${kind}`)))].join(" · ");

const cardView = ({ card, tasks }: Entry): View => card.trayContext?.(tasks) ?? card.context;

export const isWaiting = ({ tasks }: Entry): boolean => tasks.length > 0;

/** What both lists draw of an entry. One that only shows a result goes on naming what was answered. */
function entryView(entry: Entry) {
  const { key, card, tasks, answer } = entry;
  return {
    key,
    isWaiting: isWaiting(entry),
    kinds: kindsOf(isWaiting(entry) ? tasks : (answer?.tasks ?? [])),
    results: answer && card.trayResults?.(answer.tasks),
    height: answer?.height,
  };
}

function ownView(entry: Entry) {
  const canDismiss = game.user.isGM || entry.tasks.every(isOptional);
  return { ...entryView(entry), canDismiss, card: isWaiting(entry) && cardView(entry) };
}

function awaitedView(entry: Entry, isOpen: boolean) {
  const [task] = entry.answer?.tasks ?? entry.tasks;
  const who = task?.party?.uuid ? participantView(task.party) : { name: task?.user?.name };
  return { ...entryView(entry), who, isOpen, card: isOpen && isWaiting(entry) && cardView(entry) };
}

export function trayView(answers: Answers, opened: string | undefined) {
  const { own, awaited } = trayEntries(answers, opened);
  const drawn = {
    own: own.slice(-MOST_DRAWN).map(ownView),
    awaited: awaited.slice(-MOST_DRAWN).map((entry) => awaitedView(entry, entry.key === opened)),
  };
  const all = [...own, ...awaited];
  return {
    ...drawn,
    watches: [...drawn.own, ...drawn.awaited].flatMap(({ card }) => (card ? (card.watches ?? []) : [])),
    count: (own.length ? own : awaited).filter(isWaiting).length,
    older: all.length - drawn.own.length - drawn.awaited.length,
    canDismissAll: game.user.isGM && all.filter(isWaiting).length > 2,
    hasChime: hasChime(),
  };
}
