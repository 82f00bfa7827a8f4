// The compendium of ready places, and which of them a room's name means.

import { type AreaModel, asArea, findSkill } from "../data";
import { SYSTEM_ID, valueAt } from "../foundry";
import { foldName, NameIndex } from "../rules";

export async function readyPlaces(): Promise<AreaModel[]> {
  const documents = (await game.packs.get(`${SYSTEM_ID}.places`)?.getDocuments()) ?? [];
  return documents.flatMap((document) => asArea(document) ?? []);
}

const wordsOf = (name: string) =>
  foldName(name)
    .split(/[^\p{L}]+/u)
    .filter(Boolean);

function namesOf({ parent }: AreaModel): string[] {
  const others = valueAt(parent, `flags.${SYSTEM_ID}.names`);
  return [parent.name, ...(Array.isArray(others) ? others.map(String) : [])];
}

/** How many of a place's modifiers are for hidden skills: a ship has no use for an alchemist's laboratory. */
const misfitsOf = ({ modifiers }: AreaModel) => modifiers.filter(({ target }) => findSkill(target)?.hidden).length;

interface Candidate {
  place: AreaModel;
  words: string[];
}

/** The names of a list of places. They are filed once, since a preview asks about every room at each key. */
const indexes = new WeakMap<AreaModel[], NameIndex<Candidate>>();

function indexOf(places: AreaModel[]): NameIndex<Candidate> {
  const known = indexes.get(places);
  if (known) return known;
  const candidates = places.flatMap((place) => namesOf(place).map((name) => ({ place, words: wordsOf(name) })));
  const index = new NameIndex(candidates, ({ words }) => words.join(" "));
  indexes.set(places, index);
  return index;
}

/** No name of a ready place has more words. */
const MOST_WORDS = 6;

/** The ready place that a room's name means. The earliest match in the name wins, and then the longest. */
export function readyPlaceFor(room: string, places: AreaModel[]): AreaModel | undefined {
  const roomWords = wordsOf(room);
  const index = indexOf(places);
  for (const start of roomWords.keys()) {
    for (let length = Math.min(MOST_WORDS, roomWords.length - start); length > 0; length--) {
      const phrase = roomWords.slice(start, start + length).join(" ");
      const matches = index.all(phrase).filter(({ words }) => words.length === length);
      const [best] = matches.sort((a, b) => misfitsOf(a.place) - misfitsOf(b.place));
      if (best) return best.place;
    }
  }
  return undefined;
}
