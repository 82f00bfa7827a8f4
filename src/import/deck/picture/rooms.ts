// Decides each room's look, name and props, before anything is drawn.

import { seededRandom } from "../../../rules/deck";
import { furnish, nameBand, type PlacedProp } from "./furnish";
import type { VisibleDeck, VisibleRoom } from "./grid";
import { fitName, type PlacedName } from "./names";
import type { Palette } from "./palette";
import { suitedTo } from "./stand-ins";
import { CORRIDORS, PLACES, PLAIN_ROOMS, type Theme } from "./themes";

export interface RoomLabel {
  name: string;
  /** The key of the ready place that has this room's name, as in packs/places.yml. */
  place?: string;
}

export interface DressedRoom extends PlacedName {
  room: VisibleRoom;
  theme: Theme;
  props: PlacedProp[];
}

/** How much of a floor the props may cover. */
const SHARES = { place: 0.42, plain: 0.26, corridor: 0.12 };

function lookOf(room: VisibleRoom, place: string | undefined, palette: Palette, index: number) {
  const known = Object.entries(PLACES).find(([key]) => key === place)?.[1];
  if (known) return { theme: suitedTo(palette, known), share: SHARES.place };
  const plain = PLAIN_ROOMS[palette][index % PLAIN_ROOMS[palette].length];
  if (plain && !room.isCorridor) return { theme: plain, share: SHARES.plain };
  return { theme: CORRIDORS[palette], share: SHARES.corridor };
}

export function dressRooms({ rooms, doors, seed }: VisibleDeck, labels: RoomLabel[], palette: Palette): DressedRoom[] {
  return rooms.map((room, index) => {
    const label = labels[index] ?? { name: "" };
    const { theme, share } = lookOf(room, label.place, palette, index);
    const name = fitName(label.name, room.width);
    const band = nameBand(room, doors, name.width);
    // Each room has its own numbers, so renaming one room moves nothing in the others.
    const random = seededRandom(seed + index);
    return { room, theme, name, band, props: furnish(room, { theme, share, doors, band }, random) };
  });
}
