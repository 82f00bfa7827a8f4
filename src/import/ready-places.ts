// The compendium of ready places, and which of them a room's name means.

import { type AreaModel, asArea, findSkill } from "../data";
import { SYSTEM_ID, valueAt } from "../foundry";
import { foldName, isSameThing } from "../rules";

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

/** The ready place that a room's name means. The earliest match in the name wins, and then the longest. */
export function readyPlaceFor(room: string, places: AreaModel[]): AreaModel | undefined {
  const roomWords = wordsOf(room);
  const candidates = places.flatMap((place) => namesOf(place).map((name) => ({ place, words: wordsOf(name) })));
  candidates.sort((a, b) => b.words.length - a.words.length || misfitsOf(a.place) - misfitsOf(b.place));
  for (const start of roomWords.keys()) {
    for (const { place, words } of candidates) {
      const phrase = roomWords.slice(start, start + words.length).join(" ");
      if (isSameThing(words.join(" "), phrase)) return place;
    }
  }
  return undefined;
}
