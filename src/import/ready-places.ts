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

/** The place whose name, or another that it goes by, comes first in the room's. The longest of those wins. */
export function readyPlaceFor(room: string, places: AreaModel[]): AreaModel | undefined {
  const words = wordsOf(room);
  const names = places.flatMap((place) => namesOf(place).map((name) => ({ place, own: wordsOf(name) })));
  // A ship has no use for an alchemist's laboratory.
  const misfits = ({ modifiers }: AreaModel) => modifiers.filter(({ target }) => findSkill(target)?.hidden).length;
  names.sort((a, b) => b.own.length - a.own.length || misfits(a.place) - misfits(b.place));
  for (const start of words.keys()) {
    const match = names.find(({ own }) => isSameThing(own.join(" "), words.slice(start, start + own.length).join(" ")));
    if (match) return match.place;
  }
  return undefined;
}
