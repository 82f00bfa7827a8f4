import type { Modifier } from "./check";
import { parseWhole, RANGES } from "./numbers";

export interface Status {
  id: string;
  name: string;
  img: string;
  modifiers: Modifier[];
}

/** An Active Effect as plain data. */
export type EffectData = Record<string, unknown> & { _id: string };

/** What an item does besides damage or healing: a status given, one cured, and copies of its own Active Effects. */
export type ItemEffects = { status: string; turns: number | null; cures: string; copies: EffectData[] };

const STATUSES = {
  sickened: { "*": -2 },
  darkness: { "*": -2 },
  injured: { strength: -2, agility: -2 },
  shaken: { intellect: -2, insight: -2 },
  asleep: { "*": -10 },
  covered: { athletics: 2, endurance: 2 },
  inspired: { "*": 2 },
};

const iconOf = (name: string) => `systems/sid-scorte/assets/statuses/${name}.svg`;

export const defaultStatuses = (translate: (key: string) => string): Status[] =>
  Object.entries(STATUSES).map(([id, amounts]) => ({
    id,
    name: translate(`SID.Status.${id}`),
    img: iconOf(id),
    modifiers: Object.entries(amounts).map(([target, value]) => ({ target, value })),
  }));

/** Whether a text can be a status's id. v14 keys statuses by id on an array, so an array's own keys are taken. */
export const isStatusId = (id: string): boolean => /^[a-z][\w-]{0,49}$/i.test(id) && !(id in []);

export const blankStatus = (id: string, name: string): Status => ({ id, name, img: iconOf("other"), modifiers: [] });

/** A document's id, 16 letters and digits, that is the same for the same text on every client. */
export function fixedId(text: string): string {
  let hash = 1n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = (hash * 1099511628211n + BigInt(byte)) % 36n ** 13n;
  }
  return `sid${hash.toString(36).padStart(13, "0")}`;
}

/** Reads the effects stored in a message. They are the sender's claim, so they can be of any shape. */
export function readEffects(stored: Partial<Record<keyof ItemEffects, unknown>>): ItemEffects {
  const { status, turns, cures, copies } = stored;
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  const left = parseWhole(Number(turns), RANGES.turns);
  return {
    status: text(status),
    turns: typeof left === "number" ? left : null,
    cures: text(cures),
    copies: Array.isArray(copies) ? copies.filter((data): data is EffectData => !!data) : [],
  };
}
