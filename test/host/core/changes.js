// How an update merges, deletes and replaces: `-=k` and `==k` on v13, `_del` and `_replace` on v14.
// Evidence: dnd5e's item.mjs, foundryvtt issue 13090.
import { deepClone, equal, isEmpty, isPlain } from "./utils.js";

class Operator {
  constructor(kind, value) {
    this.kind = kind;
    this.value = value;
  }

  toJSON() {
    return { $operator: this.kind, value: this.value };
  }
}

export const _del = new Operator("delete");
export const _replace = (value) => new Operator("replace", value);

/** Reads a message from the wire, operators included. */
export function decode(text) {
  if (!text.includes('"$operator"')) return JSON.parse(text);
  return JSON.parse(text, (_key, value) => {
    if (!value?.$operator) return value;
    return value.$operator === "delete" ? _del : _replace(value.value);
  });
}

/** One entry of an update, in either version's spelling. */
export function readChange(written, value) {
  if (written.startsWith("-=")) return { key: written.slice(2), kind: "delete" };
  if (written.startsWith("==")) return { key: written.slice(2), kind: "replace", value };
  if (value instanceof Operator) return { key: written, kind: value.kind, value: value.value };
  return { key: written, kind: "merge", value };
}

export function usesKeyPrefixes(changes) {
  return isPlain(changes) && Object.keys(changes).some((key) => /^(-=|==)/.test(key) || usesKeyPrefixes(changes[key]));
}

/** Objects merge; arrays and everything else are replaced whole. */
export function applyChanges(target, changes) {
  for (const written of Object.keys(changes)) {
    const { key, kind, value } = readChange(written, changes[written]);
    if (key === "__proto__") continue;
    if (kind === "delete") delete target[key];
    else if (isPlain(value))
      target[key] = applyChanges(kind === "merge" && isPlain(target[key]) ? target[key] : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** The part of `changes` that made a difference, with the values as cleaning left them. `all` keeps the rest too. */
export function difference(changes, before, after, all) {
  const diff = {};
  for (const written of Object.keys(changes)) {
    const { key, kind, value } = readChange(written, changes[written]);
    if (kind === "delete") {
      if (all || !equal(before[key], after[key])) diff[written] = changes[written];
    } else if (value === undefined || after[key] === undefined) continue;
    else if (kind === "merge" && isPlain(value) && isPlain(before[key]) && isPlain(after[key])) {
      const inner = difference(value, before[key], after[key], all);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (all || !equal(before[key], after[key])) {
      const cleaned = deepClone(after[key]);
      diff[written] = changes[written] instanceof Operator ? _replace(cleaned) : cleaned;
    }
  }
  return diff;
}

/** In a parent's update, an array of embedded documents merges by id. */
export function mergeById(sources, updates) {
  const merged = deepClone(sources ?? []);
  for (const update of updates) {
    const existing = merged.find((source) => source._id === update._id);
    if (existing) applyChanges(existing, update);
    else merged.push(applyChanges({}, update));
  }
  return merged;
}

/** Applies an update to a document's source, whose arrays of embedded documents are named by `embeddedKeys`. */
export function applyUpdate(source, changes, embeddedKeys, { recursive = true } = {}) {
  for (const [key, value] of Object.entries(changes)) {
    if (recursive && embeddedKeys.includes(key) && Array.isArray(value)) source[key] = mergeById(source[key], value);
    else applyChanges(source, { [key]: recursive || value instanceof Operator ? value : _replace(value) });
  }
  return source;
}

/** An unlinked token's actor inherits every field that its delta has not written. Evidence: foundryvtt issue 6892. */
export function syntheticSource(base, delta) {
  const { items = [], effects = [], ...own } = delta ?? {};
  const source = deepClone(base);
  applyChanges(source, Object.fromEntries(Object.entries(own).filter(([key, value]) => key !== "_id" && value)));
  for (const [key, entries] of Object.entries({ items, effects })) {
    const byId = new Map([...(source[key] ?? []), ...deepClone(entries)].map((entry) => [entry._id, entry]));
    source[key] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return source;
}
