// One client's state. The core is a set of singletons: a second client is a second instance of its bundle.

/** What the surroundings inject (transport, clock, randomness, storage, screen); see createClient. */
export const host = { watchers: [], documentsReady: false };

// Read by promises, JSON, Handlebars and Playwright on any object that they meet.
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "__esModule"]);

/** Reports before it throws, so that a catch in the system cannot hide the misuse. */
export function refuse(message) {
  host.report(message);
  throw new Error(message);
}

export function unmodelled(name) {
  refuse(`${name} is not modelled by the practice table's v${host.version} profile`);
}

/** A namespace in which reading an unknown name throws. */
export function strict(name, target) {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (key in object || typeof key === "symbol" || PROBES.has(key)) return Reflect.get(object, key, receiver);
      return unmodelled(`${name}.${key}`);
    },
  });
}

export const game = strict("game", { ready: false, dice3d: undefined, audio: strict("game.audio", { locked: true }) });
export const ui = strict("ui", {});
export const CONFIG = strict("CONFIG", {});

export const isV14 = () => host.version >= 14;

export function reportError(where, error) {
  host.report(`${where}: ${error?.stack ?? error}`);
}

/** Tells the table's own interface of a change. It does not use Hooks, which then holds only the system's listeners. */
export function announce(event) {
  for (const watcher of host.watchers) guarded("The table's interface", () => watcher(event));
}

/** Foundry logs what a callback throws and carries on. */
export function guarded(where, callback) {
  try {
    return callback();
  } catch (error) {
    reportError(where, error);
  }
}
