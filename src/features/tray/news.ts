// Which tasks are news. Many settle by themselves in a moment, and such a task should neither ring nor flash by.

import { asCard, Card, diceAnimation, taskKey, waitingCards } from "../../chat";
import { isUserActive } from "../../foundry";

const SETTLE_MS = 700;

/** What follows a user's own message this closely is the result of it. */
const OWN_ACTION_MS = 2000;

/** By card, the keys of its tasks that have lasted. */
const lasting = new Map<string, Set<string>>();
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** What this user has just done, each as the ids of its message and of the cards that it answers. */
const ownActions = new Set<unknown[]>();

const keysOf = (id: string) => {
  const { own = [], others = [] } = waitingCards().get(id) ?? {};
  return [...own, ...others].map(taskKey);
};

export const hasLasted = (id: string, key: string): boolean => !!lasting.get(id)?.has(key);

/** What was waiting when the page loaded is no news. */
export function noteOldTasks(): void {
  for (const id of waitingCards().keys()) lasting.set(id, new Set(keysOf(id)));
}

/** Remembers this user's message for a moment. An idle tab's reply, like an automatic defence, is skipped. */
export function noteOwnAction(message: ChatMessage.Implementation): void {
  const card = message.isAuthor ? asCard(message, Card) : undefined;
  if (!card || (card.embedded && !isUserActive())) return;
  const action = [card.id, card.card, card.answered?.card];
  ownActions.add(action);
  const forgetSoon = () => setTimeout(() => ownActions.delete(action), OWN_ACTION_MS);
  void Promise.resolve(diceAnimation(card.id)).then(forgetSoon);
}

/** Calls back once a card has stood still for a moment with tasks that it did not have before. */
export function awaitNews(id: string, onNews: (isForMe: boolean) => void): void {
  clearTimeout(timers.get(id));
  timers.delete(id);
  const keys = keysOf(id);
  const old = new Set(keys.filter((key) => hasLasted(id, key)));
  if (old.size) lasting.set(id, old);
  else lasting.delete(id);
  if (keys.every((key) => old.has(key))) return;

  const isOwnAction = [...ownActions].some((ids) => ids.includes(id));
  const settle = () => {
    timers.delete(id);
    lasting.set(id, new Set(keys));
    const own = waitingCards().get(id)?.own ?? [];
    onNews(!isOwnAction && own.some((task) => !old.has(taskKey(task))));
  };
  timers.set(id, setTimeout(settle, SETTLE_MS));
}
