// Readers of the house rules' fields, whose values may be anything.

import { parseWhole, type Range } from "./numbers";
import type { RefusalCode } from "./stamp";
import { clip } from "./text";

/** What is wrong, and the path of the field that it is wrong in. */
export class RulesetError extends Error {
  readonly words: Record<string, string | number>;

  constructor(
    readonly code: RefusalCode,
    field = "",
    value: unknown = "",
    more: object = {},
  ) {
    super(`${field}: ${code}`);
    const typed = typeof value === "string" ? value : JSON.stringify(value);
    this.words = { field, typed: clip(typed, 30), ...more };
  }
}

/** Returns a value as a `T`, or throws a `RulesetError` that names the field at `path`. */
export type Reader<T> = (value: unknown, path: string) => T;

/** Returns a function that reads one field of an object. An absent field is an error, unless it has a `fallback`. */
export function fieldsOf(value: unknown, path: string) {
  if (typeof value !== "object" || !value || Array.isArray(value))
    throw new RulesetError("fieldKind", path || "JSON", value);
  const given = new Map<string, unknown>(Object.entries(value));
  return <T>(key: string, read: Reader<T>, fallback?: T): T => {
    const field = path ? `${path}.${key}` : key;
    if (given.has(key)) return read(given.get(key), field);
    if (fallback === undefined) throw new RulesetError("fieldMissing", field);
    return fallback;
  };
}

/** A reader of whole numbers in a range, which may be written as text. */
export function whole(range: Range): Reader<number> {
  return (value, path) => {
    if (typeof value !== "number" && typeof value !== "string") throw new RulesetError("notNumber", path, value, range);
    const parsed = parseWhole(value, range);
    if (typeof parsed === "string") throw new RulesetError(parsed, path, value, range);
    return parsed;
  };
}

/** A reader that accepts only these values. */
export function oneOf<T>(choices: readonly T[]): Reader<T> {
  return (value, path) => {
    const chosen = choices.find((choice) => choice === value);
    if (chosen === undefined) throw new RulesetError("fieldChoice", path, value, { choices: choices.join(", ") });
    return chosen;
  };
}

export const flag = oneOf([true, false]);
