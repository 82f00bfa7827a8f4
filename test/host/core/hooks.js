// Hooks are never awaited, and only `call` can be stopped. Evidence: foundryvtt.wiki, "Hooks".
import { guarded, host } from "./state.js";

const REMOVED = new Set(["renderChatMessage"]);
const events = {};
let lastId = 0;

function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  return guarded(`Hook ${entry.hook}`, () => entry.fn(...args));
}

export const Hooks = {
  events,

  on(hook, fn, { once = false } = {}) {
    if (REMOVED.has(hook)) host.report(`The ${hook} hook is deprecated`);
    (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },

  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),

  off(hook, listener) {
    const index = events[hook]?.findIndex((entry) => entry.id === listener || entry.fn === listener) ?? -1;
    if (index >= 0) events[hook].splice(index, 1);
  },

  call: (hook, ...args) => [...(events[hook] ?? [])].every((entry) => run(entry, args) !== false),

  callAll(hook, ...args) {
    for (const entry of [...(events[hook] ?? [])]) run(entry, args);
    return true;
  },
};
