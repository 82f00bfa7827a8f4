// When two names are one thing. Ingredients, ammunition and finds are all matched here.

import { isSameWord, stemOf } from "./plurals";
import { foldName } from "./text";

const ARTICLE = /^(?:(?:il|l[aeo]|i|gli|un[ao]?|del|dell[aeo]|dei|degli|the|an?|some) |(?:l|un|dell)' ?)(?=\S)/;

const withoutArticle = (name: string) => foldName(name).replace(ARTICLE, "");

/** A name's words, and the spaces, digits and signs between them. */
const piecesOf = (name: string) => withoutArticle(name).split(/(\P{L}+)/u);

/** Whether two names differ only in case, accents or a leading article, or are a singular and its plural. */
export function isSameThing(a: string, b: string): boolean {
  const first = piecesOf(a);
  const second = piecesOf(b);
  return first.length === second.length && first.every((piece, index) => isSameWord(piece, second[index] ?? ""));
}

/** A name's key in the index. Names of one thing share a key, and so do a few others, such as Mazza and Mazzo. */
const keyOf = (name: string) => piecesOf(name).map(stemOf).join("");

/** Things filed by name, so that finding one costs the same however many there are. */
export class NameIndex<Thing> {
  readonly #filed = new Map<string, Thing[]>();
  readonly #things: Thing[];
  readonly #nameOf: (thing: Thing) => string;

  constructor(things: Thing[], nameOf: (thing: Thing) => string) {
    this.#things = things;
    this.#nameOf = nameOf;
    for (const thing of things) {
      const key = keyOf(nameOf(thing));
      const namesakes = this.#filed.get(key);
      if (namesakes) namesakes.push(thing);
      else this.#filed.set(key, [thing]);
    }
  }

  /** Every thing that a name means. Exact names come before singulars and plurals; ties keep the order given. */
  all(name: string): Thing[] {
    if (!name.trim()) return [];
    const candidates = this.#filed.get(keyOf(name)) ?? [];
    const matches = candidates.filter((thing) => isSameThing(this.#nameOf(thing), name));
    const distance = (thing: Thing) => distanceBetween(this.#nameOf(thing), name);
    return matches.sort((a, b) => distance(a) - distance(b));
  }

  first(name: string): Thing | undefined {
    return this.all(name)[0];
  }

  /** The things whose names share the most words with a text. They are only ever offered to a person. */
  near(text: string): Thing[] {
    const wanted = new Set(stemsOf(text));
    const names = [...new Set(this.#things.map(this.#nameOf))];
    const fits = names.map((name) => ({ name, shared: stemsOf(name).filter((stem) => wanted.has(stem)).length }));
    const most = fits.reduce((best, { shared }) => Math.max(best, shared), 1);
    return fits.filter(({ shared }) => shared === most).flatMap(({ name }) => this.first(name) ?? []);
  }
}

/** How far apart two names of one thing are: 0 for the very name, 1 for another article, 2 for another number. */
function distanceBetween(a: string, b: string): number {
  if (foldName(a) === foldName(b)) return 0;
  return withoutArticle(a) === withoutArticle(b) ? 1 : 2;
}

const FILLER = /^(?:un[ao]|d[ae](?:l|ll[aeo]?|i|gli)|per|con|gli|the|some)$/;

/** The stems of the words that carry a text's meaning. */
function stemsOf(text: string): string[] {
  const words = foldName(text).match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !FILLER.test(word)).map((word) => stemOf(word) || word);
}
