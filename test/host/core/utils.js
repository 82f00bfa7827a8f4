// foundry.utils, less what needs a browser. Evidence: dnd5e and Draw Steel.
import { host } from "./state.js";

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function makeId(random, length = 16) {
  let id = "";
  while (id.length < length) id += ID_LETTERS[Math.floor(random() * ID_LETTERS.length)];
  return id;
}

export const randomID = (length) => makeId(host.random, length);

export function isPlain(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies arrays and plain objects. Any other object, a Set or a model, is shared. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export function equal(a, b) {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlain(a) && isPlain(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], b[key]));
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((value, key) => (value && typeof value === "object" ? value[key] : undefined), object);
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop();
  const target = keys.reduce((inner, key) => (inner[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isPlain(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
        : [[key, value]],
    ),
  );
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target, source, insert) => {
    for (const [key, value] of Object.entries(source)) {
      if (!(key in target)) {
        if (insert) target[key] = value;
      } else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return isPlain(value) && !Object.keys(value).length;
}

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    host.clearTimeout(timer);
    timer = host.setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

export const isNewerVersion = (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0;

/** The updates that put `source` beside `target`. Evidence: dnd5e's actor sheet. */
export function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore } = {}) {
  sortBefore ??= (source[sortKey] || 0) > (target?.[sortKey] || 0);
  const order = siblings.filter((sibling) => sibling !== source).sort((a, b) => a[sortKey] - b[sortKey]);
  const found = order.indexOf(target);
  const index = found < 0 ? order.length : found + (sortBefore ? 0 : 1);
  const [low, high] = [order[index - 1]?.[sortKey], order[index]?.[sortKey]];
  const single = (value) => [{ target: source, update: { [sortKey]: value } }];
  if (high === undefined) return single((low ?? 0) + 100000);
  if (low === undefined) return single(high - 100000);
  if (high - low > 1) return single(Math.round((low + high) / 2));
  order.splice(index, 0, source);
  return order.map((entry, place) => ({ target: entry, update: { [sortKey]: (place + 1) * 100000 } }));
}
