const inFlight = new Map<string, Promise<unknown>>();
const queues = new Map<string, Promise<unknown>>();

/** Runs actions that share a queue one after the other. */
export function inTurn<T>(queue: string, action: () => Promise<T>): Promise<T> {
  const result = (queues.get(queue) ?? Promise.resolve()).then(action);
  const settled = result
    .catch(() => undefined)
    .then(() => {
      if (queues.get(queue) === settled) queues.delete(queue);
    });
  queues.set(queue, settled);
  return result;
}

/** A second click while the first is on its way joins it, instead of acting again. */
export async function once(key: string, action: () => Promise<unknown>): Promise<void> {
  const running = inFlight.get(key) ?? action().finally(() => inFlight.delete(key));
  inFlight.set(key, running);
  await running;
}

const waiters = new Set<() => void>();

/** Resolves once the condition holds, or after `limit` milliseconds if one is given. */
export function until(condition: () => unknown, limit?: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = limit && setTimeout(finish, limit);
    function finish() {
      waiters.delete(look);
      clearTimeout(timer);
      resolve();
    }
    function look() {
      if (condition()) finish();
    }
    waiters.add(look);
    look();
  });
}

export function wakeWaiters(): void {
  for (const look of [...waiters]) look();
}
