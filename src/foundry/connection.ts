// Foundry reconnects by itself, but does not send again what a tab has missed. Such a tab is stale until it reloads.

import { Refusal } from "./refusal";
import { SYSTEM_ID } from "./system";
import { dedupe, until, wakeWaiters } from "./timing";

/** How long a write goes without an answer before this tab checks that the server still answers. */
const PATIENCE_MS = 5000;

/** How long that check itself may take. */
const SILENCE_MS = 60_000;

/** How many times the connection has been lost since the page was loaded. */
let losses = 0;

const listeners: (() => void)[] = [];

/** For each write that waits for its answer, the function that gives it up. */
const unanswered = new Set<() => void>();

/** Whether this tab may have missed writes. */
export const isStale = (): boolean => losses > 0;

/** Calls the listener once, when this tab becomes stale. */
export function onStale(listener: () => void): void {
  listeners.push(listener);
  if (isStale()) listener();
}

function loseConnection(): void {
  losses++;
  if (losses === 1) for (const listener of listeners) listener();
  for (const giveUp of unanswered) giveUp();
  unanswered.clear();
  wakeWaiters();
}

export function watchConnection(): void {
  game.socket.on("disconnect", loseConnection);
  // When one of a user's two tabs closes, the server may tell everyone that the user has left.
  Hooks.on("userConnected", (user, isActive) => {
    if (user.isSelf && !isActive) loseConnection();
  });
}

/** Waits until the condition holds, however long that takes. It rejects if the connection is lost meanwhile. */
export async function untilHeard(condition: () => unknown): Promise<void> {
  const earlierLosses = losses;
  await until(() => losses > earlierLosses || condition());
  if (!condition()) throw new Refusal("noAnswer");
}

/** Writes to this user's flags. A random value goes along, since Foundry sends no update that changes nothing. */
export function roundTrip(flags: Record<string, string> = {}): Promise<unknown> {
  const changes = { flags: { [SYSTEM_ID]: { ...flags, ping: foundry.utils.randomID(4) } } };
  // The types know only the flags that are declared to them.
  return game.user.update(changes as User.UpdateData);
}

/** Resolves to true as soon as the promise settles, or to false after `limit` milliseconds. */
function settlesWithin(promise: Promise<unknown>, limit: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), limit);
    void Promise.allSettled([promise]).then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

/** Whether a write will never be answered: the server has answered a later one, or has long been silent. */
async function isLost(write: Promise<unknown>): Promise<boolean> {
  if (await settlesWithin(write, PATIENCE_MS)) return false;
  await dedupe("later write", () => settlesWithin(roundTrip(), SILENCE_MS));
  return !(await settlesWithin(write, PATIENCE_MS));
}

/**
 * Waits for a write's answer, however slow it is. Foundry would also wait for ever for an answer that was lost. This
 * counts that as a lost connection, and rejects, though the write may have landed or may still land.
 */
export function answered<T>(write: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Refusal("noAnswer"));
    unanswered.add(giveUp);
    write.then(resolve, reject);
    void isLost(write).then((lost) => {
      if (lost && unanswered.has(giveUp)) loseConnection();
      unanswered.delete(giveUp);
    });
  });
}
