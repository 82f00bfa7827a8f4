// What harms in a place, such as cold or darkness, and what shelters from it. A cause is stored as the name typed.

import { EVERY_CHECK, type Modifier } from "./check";
import { isSameThing } from "./names";
import { foldName } from "./text";

/** A cause of the menu. Its label is `SID.Cause.Name.<id>`. */
export interface ReadyCause {
  id: string;
  /** The names that mean this cause, in Italian and in English. */
  names: string[];
  /** The hazard that picking the cause fills in. Its formula is blank for a cause that does not wound. */
  hazard: { formula: string; protection: "none" | "physical" };
  /** The maluses that picking the cause fills in. */
  modifiers: Modifier[];
}

export const READY_CAUSES: ReadyCause[] = [
  {
    id: "airless",
    names: ["Senz'aria", "Senza aria", "Senzaria", "No air", "Airless"],
    hazard: { formula: "1d6", protection: "none" },
    modifiers: [],
  },
  { id: "cold", names: ["Freddo", "Cold"], hazard: { formula: "1d4", protection: "none" }, modifiers: [] },
  {
    id: "darkness",
    names: ["Buio", "Al buio", "Darkness", "Dark", "In the dark"],
    hazard: { formula: "", protection: "none" },
    modifiers: [{ target: EVERY_CHECK, value: -2 }],
  },
  { id: "fire", names: ["Fuoco", "Fire"], hazard: { formula: "1d6", protection: "physical" }, modifiers: [] },
  {
    id: "radiation",
    names: ["Radiazioni", "Radiation"],
    hazard: { formula: "1d4", protection: "none" },
    modifiers: [],
  },
];

export const LONGEST_CAUSE = 40;

/** People type an apostrophe with a space after it, or a space in its place. */
const spaced = (name: string) => foldName(name.replaceAll("´", "'")).replace(/^(?!l'|un')(\p{L}+) ?' ?/u, "$1 ");

const isSameName = (a: string, b: string) => isSameThing(spaced(a), spaced(b));

/** The cause of the menu that a name means, however it is spelt and in either language. */
export function readyCause(name: string): ReadyCause | undefined {
  return READY_CAUSES.find(({ names }) => names.some((each) => isSameName(each, name)));
}

/** Whether two names are one cause. A blank name is no cause, and matches nothing. */
export function isSameCause(a: string, b: string): boolean {
  if (!a.trim() || !b.trim()) return false;
  const ready = readyCause(a);
  return ready ? ready === readyCause(b) : isSameName(a, b);
}

export const sheltersFrom = (shelters: readonly string[], cause: string): boolean =>
  shelters.some((shelter) => isSameCause(shelter, cause));

/** The cause of a status, or blank. Only the status `darkness` has one. */
export const causeOfStatus = (id: string): string => (id === "darkness" ? "Buio" : "");

/** Tidies a typed cause, which is one short name with no dice in it. It gives blank for blank, and nothing if broken. */
export function parseCause(typed: string): string | undefined {
  const name = typed.replace(/\s+/g, " ").trim();
  if (!name) return "";
  const startsWithWord = /^["“«]?\p{L}/u.test(name);
  const hasDice = /(?<!\p{L})d\d/iu.test(name);
  const isList = /[,;]/.test(name);
  const isShort = Array.from(name).length <= LONGEST_CAUSE;
  return startsWithWord && !hasDice && !isList && isShort ? name : undefined;
}
