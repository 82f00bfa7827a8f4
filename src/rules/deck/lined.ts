// A deck with no exits: the rooms line a corridor. Many rooms line a ring of corridor, on both of its sides.

import { doorwayBetween, entryAt, overlaps, boxAt, squaresIn } from "./boxes";
import { between, type Random, shuffled } from "./random";
import { type Size, sizeOf } from "./sizes";
import type { Box, Door, Floorplan, RoomRequest } from "./types";

const CORRIDOR_WIDTH = 2;

/** From this many rooms, one closes each end of the corridor. */
const LEAST_WITH_ENDS = 3;

/** From this many rooms, the corridor is a ring. */
const LEAST_WITH_RING = 19;

interface Berth extends Size {
  room: number;
}

/** Rooms side by side, all with their doors on the same side. */
type Rank = Berth[];

const lengthOf = (rank: Rank) => rank.reduce((sum, { width }) => sum + width, 0);

const depthOf = (rank: Rank) => Math.max(0, ...rank.map(({ height }) => height));

/** Deals the rooms into ranks of about the same length. */
function ranksOf(berths: Berth[], count: number): Rank[] {
  const ranks = Array.from({ length: count }, (): Rank => []);
  for (const berth of berths) {
    const shortest = ranks.reduce((least, rank) => (lengthOf(rank) < lengthOf(least) ? rank : least));
    shortest.push(berth);
  }
  return ranks;
}

/** Widens a rank's rooms in turn, until it has this length. */
function stretch(rank: Rank, length: number): void {
  for (let turn = 0; rank.length && lengthOf(rank) < length; turn++) entryAt(rank, turn % rank.length).width++;
}

/** Takes out of the list the room that belongs at this end of the ship, or else one that belongs at neither. */
function takeEnd(berths: Berth[], rooms: RoomRequest[], end: RoomRequest["end"]): Berth {
  const indexOf = (wanted: RoomRequest["end"]) => berths.findIndex(({ room }) => rooms[room]?.end === wanted);
  const index = indexOf(end) < 0 ? indexOf(undefined) : indexOf(end);
  return entryAt(berths.splice(index, 1), 0);
}

class Lining {
  readonly boxes: Box[] = [];
  readonly doors: Door[] = [];

  add(room: number, box: Box, corridor: Box): void {
    this.boxes[room] = box;
    this.doors.push({ line: doorwayBetween(box, corridor), kind: "plain" });
  }

  /** Lines one side of a stretch of corridor. With `tapers`, the first and the last room keep their own depth. */
  addRank(rank: Rank, corridor: Box, side: "above" | "below", { tapers }: { tapers: boolean }): void {
    stretch(rank, corridor.width);
    let { column } = corridor;
    for (const [index, { room, width, height: own }] of rank.entries()) {
      const isOutermost = index === 0 || index === rank.length - 1;
      const height = tapers && isOutermost ? own : depthOf(rank);
      const row = side === "above" ? corridor.row - height : corridor.row + corridor.height;
      this.add(room, { column, row, width, height }, corridor);
      column += width;
    }
  }

  /** Closes one end of the corridor with a room that is centred on it. */
  addEnd({ room, width, height: least }: Berth, corridor: Box, end: "bow" | "stern", random: Random): void {
    const overhang = Math.max(between(random, 1, 2), Math.ceil((least - corridor.height) / 2));
    const isRing = corridor.height > CORRIDOR_WIDTH;
    const height = isRing ? Math.max(least, corridor.height - 6) : corridor.height + 2 * overhang;
    const column = end === "bow" ? corridor.width : -width;
    this.add(room, { column, row: Math.floor((corridor.height - height) / 2), width, height }, corridor);
  }
}

export function linedFloorplan(rooms: RoomRequest[], random: Random): Floorplan {
  const sized = rooms.map((request, room) => ({ room, ...sizeOf(request, 1, random) }));
  const berths = shuffled(random, sized);
  const ends = rooms.length < LEAST_WITH_ENDS ? [] : (["bow", "stern"] as const);
  const endBerths = ends.map((end) => ({ end, berth: takeEnd(berths, rooms, end) }));
  const isRing = rooms.length >= LEAST_WITH_RING;
  const [top = [], bottom = [], upper = [], lower = []] = ranksOf(berths, isRing ? 4 : 2);

  const innerLength = Math.max(lengthOf(upper), lengthOf(lower));
  const width = Math.max(lengthOf(top), lengthOf(bottom), innerLength + 2 * CORRIDOR_WIDTH);
  const height = isRing ? depthOf(upper) + depthOf(lower) + 2 * CORRIDOR_WIDTH : CORRIDOR_WIDTH;
  const whole = { column: 0, row: 0, width, height };
  const inner = { column: CORRIDOR_WIDTH, row: 0, width: width - 2 * CORRIDOR_WIDTH, height: CORRIDOR_WIDTH };

  const lining = new Lining();
  lining.addRank(top, whole, "above", { tapers: true });
  lining.addRank(bottom, whole, "below", { tapers: true });
  lining.addRank(upper, inner, "below", { tapers: false });
  lining.addRank(lower, { ...inner, row: height - CORRIDOR_WIDTH }, "above", { tapers: false });
  for (const { end, berth } of endBerths) lining.addEnd(berth, whole, end, random);

  const { boxes, doors } = lining;
  const squares = squaresIn(whole).filter((square) => !boxes.some((box) => overlaps(box, boxAt(square))));
  return { boxes, corridors: [{ squares, isSecret: false }], doors, undrawn: [] };
}
