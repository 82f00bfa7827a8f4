// How large each room is.

import { between, type Random } from "./random";
import type { RoomRequest } from "./types";

export interface Size {
  width: number;
  height: number;
}

const LEAST_SIDE = 3;

/** A room with this many exits is drawn long, so that its neighbours can line it. */
const HUB_EXITS = 5;

/** The length of wall that a long room gives each neighbour. */
const FRONTAGE = 4.7;

/** A room grows no further for its NPCs. A larger crowd shares squares. */
const LARGEST_FOR_NPCS = 12;

export const isLong = (room: RoomRequest, exits: number): boolean => room.isCorridor || exits >= HUB_EXITS;

/** The least side that leaves the NPCs clear of the die, and half of the floor free. */
function leastSideOf({ npcs }: RoomRequest): number {
  const covered = npcs.reduce((sum, side) => sum + side ** 2, 0);
  const widest = npcs.reduce((most, side) => Math.max(most, side), 0);
  const needed = Math.max(Math.ceil(Math.sqrt(2 * covered)), 2 * widest + 1);
  return Math.max(LEAST_SIDE, Math.min(needed, LARGEST_FOR_NPCS));
}

function longSize(room: RoomRequest, exits: number, random: Random): Size {
  const least = leastSideOf(room);
  const width = Math.max(between(random, 7, 9), Math.round(Math.ceil((exits - 2) / 2) * FRONTAGE));
  const height = room.isCorridor ? LEAST_SIDE : LEAST_SIDE + 1;
  return { width: Math.max(width, least), height: Math.max(height, least) };
}

/** A room's usual size, which is larger for a larger die. */
export function sizeOf(room: RoomRequest, exits: number, random: Random): Size {
  if (isLong(room, exits)) return longSize(room, exits, random);
  const extra = [6, 10].filter((faces) => room.faces >= faces).length;
  const least = Math.max(leastSideOf(room), exits > 2 ? 4 : LEAST_SIDE);
  return {
    width: Math.max(least, between(random, 4, 5 + extra)),
    height: Math.max(least, between(random, 3, 4) + Math.min(extra, between(random, 1, 2))),
  };
}

/** The sizes that a room may take to fit its spot, the usual one first. */
export function sizesOf(room: RoomRequest, exits: number, random: Random): Size[] {
  const usual = sizeOf(room, exits, random);
  const turned = { width: usual.height, height: usual.width };
  if (isLong(room, exits)) return [usual, turned];
  const least = leastSideOf(room);
  const narrow = { width: Math.max(least, usual.width - 1), height: usual.height };
  const small = { width: Math.max(least, 4), height: least };
  return [usual, narrow, turned, small];
}
