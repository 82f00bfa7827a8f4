/** A name without the differences that people do not mean: case, accents, spacing and the kind of apostrophe. */
export function foldName(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").replace(/[’‘`]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
}

export const sameName = (a: string, b: string): boolean => foldName(a) === foldName(b);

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
