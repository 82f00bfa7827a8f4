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
    this.words = { field, typed: clip(typeof value === "string" ? value : JSON.stringify(value), 30), ...more };
  }
}

export type Reader<T> = (value: unknown, path: string) => T;

/** Reads the fields of an object, each with its own reader. */
export function fieldsOf(value: unknown, path: string) {
  if (typeof value !== "object" || !value || Array.isArray(value))
    throw new RulesetError("fieldKind", path || "JSON", value);
  const given = new Map<string, unknown>(Object.entries(value));
  return <T>(key: string, read: Reader<T>, missing?: T): T => {
    const field = path ? `${path}.${key}` : key;
    if (!given.has(key) && missing !== undefined) return missing;
    if (!given.has(key)) throw new RulesetError("fieldMissing", field);
    return read(given.get(key), field);
  };
}

export const whole =
  (range: Range): Reader<number> =>
  (value, path) => {
    const read = typeof value === "number" || typeof value === "string" ? parseWhole(value, range) : "notNumber";
    if (typeof read === "string") throw new RulesetError(read, path, value, range);
    return read;
  };

export const oneOf =
  <T>(choices: readonly T[]): Reader<T> =>
  (value, path) => {
    const chosen = choices.find((choice) => choice === value);
    if (chosen === undefined) throw new RulesetError("fieldChoice", path, value, { choices: choices.join(", ") });
    return chosen;
  };

export const flag = oneOf([true, false]);
