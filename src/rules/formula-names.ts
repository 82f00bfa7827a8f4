// A stored formula says "@characteristics.agility". People read and type "Agilità".

import { formulaProblem, tidyFormula } from "./formula";
import { sameName } from "./text";

type Names = Record<string, string>;

/** Splits a formula into terms (at even indexes) and the operators between them. */
const piecesOf = (text: string) => text.split(/([-+*−–×])/);

/**
 * Replaces each characteristic's name with its path. A name may hold operators, so longer names are tried first.
 * A name that is itself a formula, like "d6", is never replaced.
 */
export function withPaths(typed: string, names: Names): string {
  const pieces = piecesOf(typed);
  const replaceable = Object.entries(names).filter(([, name]) => formulaProblem(name));
  const longestFirst = replaceable.toSorted(([, a], [, b]) => b.length - a.length);
  for (const [id, name] of longestFirst) {
    const pieceCount = piecesOf(name).length;
    for (let start = 0; start < pieces.length; start += 2) {
      const candidate = pieces.slice(start, start + pieceCount).join("");
      if (sameName(candidate, name)) pieces.splice(start, pieceCount, ` @characteristics.${id} `);
    }
  }
  return pieces.join("");
}

/** Replaces each path with its characteristic's name, unless the result would be read back as another formula. */
export function withNames(stored: string, names: Names): string {
  const shown = stored.replace(/@characteristics\.(\w+)/g, (path, id: string) => names[id] ?? path);
  if (shown === stored) return stored;
  const readsBack = tidyFormula(withPaths(shown, names)) === tidyFormula(stored);
  return readsBack ? shown : stored;
}
