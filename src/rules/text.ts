/** A name without the differences that people do not mean: case, accents, spacing and the kind of apostrophe. */
export function foldName(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").replace(/[’‘`]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
}

export const sameName = (a: string, b: string): boolean => foldName(a) === foldName(b);

/** An Italian plural changes a word's last vowel, but never between "a" and "o": "mazza" is not "mazzo". */
const isSameWord = (a: string, b = "") =>
  a === b ||
  (a.length > 3 &&
    new Set([a, b].map((word) => word.replace(/h?i?[aeio]$/, ""))).size === 1 &&
    !/^(ao|oa)$/.test(a.slice(-1) + b.slice(-1)));

/** The same name, in the singular or in the plural. */
export function isSameThing(a: string, b: string): boolean {
  const [first = [], second = []] = [a, b].map((name) => foldName(name).split(" "));
  return first.length === second.length && first.every((word, index) => isSameWord(word, second[index]));
}

export function clip(text: string, length: number): string {
  const letters = Array.from(text);
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
}

/** The words that carry meaning, without their endings: "fusibili" and "Fusibile" have the same stem. */
const stemsOf = (text: string) =>
  (foldName(text).match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !/^(un[ao]|d[ae](l|ll[aeo]?|i|gli)|per|con|gli|the|some)$/.test(word))
    .map((word) => word.replace(/h?[aeiou]+$|s$/, ""));

/** The name that someone most likely means by what they typed, unless several fit as well. */
export function closestName(typed: string, names: string[]): string | undefined {
  const wanted = stemsOf(typed);
  const fit = (name: string) =>
    sameName(name, typed) ? Infinity : stemsOf(name).filter((stem) => wanted.includes(stem)).length;
  const best = Math.max(1, ...names.map(fit));
  const fitting = names.filter((name) => fit(name) === best);
  return fitting.length === 1 ? fitting[0] : undefined;
}
