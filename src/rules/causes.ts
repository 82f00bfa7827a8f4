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

/** The names in a typed list. "E" and "and" part only causes of the menu, since "Fumo e cenere" is one name. */
export function splitCauses(typed: string): string[] {
  const listed = typed.split(/[,;]/).map((name) => name.replace(/\s+/g, " ").trim().replace(/ ?\.$/, ""));
  return listed.filter(Boolean).flatMap((name) => {
    const joined = name.split(/ (?:e|ed|and) /i);
    return joined.every(readyCause) ? joined : name;
  });
}

/**
 * Tidies a typed cause, which is one short name with no dice in it. It gives blank for blank, and nothing if broken.
 */
export function parseCause(typed: string): string | undefined {
  const [name, ...others] = splitCauses(typed);
  if (!name) return "";
  const startsWithWord = /^["“«]?\p{L}/u.test(name);
  const hasDice = /(?<!\p{L})d\d/iu.test(name);
  const isShort = Array.from(name).length <= LONGEST_CAUSE;
  return startsWithWord && !hasDice && !others.length && isShort ? name : undefined;
}

/** What is left of some modifiers for someone who is sheltered from their cause. */
export const withoutMaluses = (modifiers: Modifier[]): Modifier[] => modifiers.filter(({ value }) => value > 0);

/** The fields of an area that a cause fills in. */
export interface Harm {
  hazard: { formula: string; protection: "none" | "physical" | "magic"; cause: string };
  modifiers: Modifier[];
}

/** Takes out what a cause of the menu filled in, but for what has been edited since. */
function withoutFills({ hazard, modifiers }: Harm, ready: ReadyCause): Harm {
  const isUnedited = hazard.formula === ready.hazard.formula && hazard.protection === ready.hazard.protection;
  const isFilled = ({ target, value }: Modifier) =>
    ready.modifiers.some((filled) => filled.target === target && filled.value === value);
  return {
    hazard: isUnedited ? { ...hazard, formula: "", protection: "none" } : hazard,
    modifiers: modifiers.filter((modifier) => !isFilled(modifier)),
  };
}

/** Adds the hazard and the maluses of a cause of the menu, where the area has none of its own. */
function withFills({ hazard, modifiers }: Harm, ready: ReadyCause): Harm {
  const hasMalusTo = ({ target }: Modifier) => modifiers.some((own) => own.target === target && own.value < 0);
  const takesHazard = !hazard.formula && !!ready.hazard.formula;
  return {
    hazard: takesHazard ? { ...hazard, ...ready.hazard } : hazard,
    modifiers: [...modifiers, ...ready.modifiers.filter((filled) => !hasMalusTo(filled))],
  };
}

/**
 * An area's harm under a new cause. A cause of the menu, or none, replaces what the old cause filled in. Any other name
 * only renames the cause. The Master's own figures always stay.
 */
export function harmWithCause(harm: Harm, cause: string): Harm {
  const old = readyCause(harm.hazard.cause);
  const ready = readyCause(cause);
  const isRenaming = !!cause && !ready;
  const replacesOld = old && old !== ready && !isRenaming;
  const cleared = replacesOld ? withoutFills(harm, old) : harm;
  const { hazard, modifiers } = ready ? withFills(cleared, ready) : cleared;
  return { hazard: { ...hazard, cause }, modifiers };
}
