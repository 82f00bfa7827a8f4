/** A seeded source of fractions (mulberry32), with the usual ways to draw from it. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return Object.assign(random, {
    /** Jumps to a place that depends only on the seed and on `place`, however much has been drawn so far. */
    restart: (place) => void (state = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(place + 1, 0x85ebca6b)),
    chance: (probability) => random() < probability,
    between: (low, high) => low + Math.floor(random() * (high - low + 1)),
    pick: (list) => list[Math.floor(random() * list.length)],
  });
}

const microtasks = () => new Promise(setImmediate);

/** Virtual time, in milliseconds. Events of one instant run in the order in which they were set. */
export class Clock {
  now = 0;
  /** Latest first. */
  #events = [];

  at(time, action) {
    const event = { time, action };
    let index = this.#events.length;
    while (index && this.#events[index - 1].time <= time) index--;
    this.#events.splice(index, 0, event);
    return event;
  }

  after(delay, action) {
    return this.at(this.now + delay, action);
  }

  cancel(event) {
    if (event) event.action = undefined;
  }

  /** Runs events until `isOver()`, or until none is left. It throws if they go on past `limit`. */
  async run(isOver = () => false, limit = 3_600_000) {
    const end = this.now + limit;
    await microtasks();
    while (this.#events.length && !isOver()) {
      const { time, action } = this.#events.pop();
      if (!action) continue;
      if (time > end) throw new Error("The table never comes to rest");
      this.now = Math.max(this.now, time);
      action();
      await microtasks();
    }
  }
}
