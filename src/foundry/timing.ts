/** `Promise.all`, except that a failure waits for the rest, so that no write outlives its place in a queue. */
export const together = <T>(writes: Promise<T>[]): Promise<T[]> =>
  Promise.allSettled(writes).then(() => Promise.all(writes));

const queues = new Map<string, Promise<unknown>>();

/** Runs an action after every earlier one that shares a queue with it. */
export function serialize<T>(queue: string | string[], action: () => Promise<T>): Promise<T> {
  const names = [queue].flat();
  const earlier = names.flatMap((name) => queues.get(name) ?? []);
  const result = Promise.all(earlier).then(action);
  const ended: Promise<unknown> = Promise.allSettled([result]).then(() => {
    for (const name of names) {
      if (queues.get(name) === ended) queues.delete(name);
    }
  });
  for (const name of names) queues.set(name, ended);
  return result;
}

const running = new Map<string, Promise<unknown>>();

/** Runs an action, or waits for the one that is already running under this key, as on a double click. */
export async function dedupe(key: string, action: () => Promise<unknown>): Promise<void> {
  const first = running.get(key) ?? action().finally(() => running.delete(key));
  running.set(key, first);
  await first;
}

/** Resumes all its callers together, after the waiting events. It uses no timer, which a hidden tab slows down. */
export function nextTask(): Promise<void> {
  return dedupe("nextTask", () => {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
  });
}

/** The longest that work done in slices keeps the page from answering. */
const SLICE_MS = 6;

/** Runs a generator to its end, and lets the page answer between slices of that work. */
export async function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

const waiters = new Set<() => void>();

/** Resolves once the condition holds, or after `limit` milliseconds. `wakeWaiters` has it look again. */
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

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));
