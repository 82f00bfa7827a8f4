/** A name without the differences that people do not mean: case, accents, spacing and the kind of apostrophe. */
export function foldName(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").replace(/[’‘`]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
}

export const sameName = (a: string, b: string): boolean => foldName(a) === foldName(b);

export function clip(text: string, length: number): string {
  const letters = Array.from(text);
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
}
