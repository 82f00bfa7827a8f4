// A wall stands wherever a floor ends, or meets another.

import { keyOfSquare } from "../steps";
import type { Segment } from "../walls";
import { boxAt, DIRECTIONS, doorwayBetween, stepFrom } from "./boxes";
import type { Door, Square } from "./types";

/** The sides of a floor's squares that face none of its other squares. */
function outlineOf(squares: Square[]): Segment[] {
  const own = new Set(squares.map(keyOfSquare));
  return squares.flatMap((square) => {
    const neighbours = DIRECTIONS.map((direction) => stepFrom(square, direction));
    const outside = neighbours.filter((neighbour) => !own.has(keyOfSquare(neighbour)));
    return outside.map((other) => doorwayBetween(boxAt(square), boxAt(other)));
  });
}

/** Joins the pieces that continue one another. Each is one square long, and runs rightwards or downwards. */
function joined(pieces: Segment[]): Segment[] {
  const upright = pieces.filter(([x0, , x1]) => x0 === x1).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const level = pieces.filter(([x0, , x1]) => x0 !== x1).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return [upright, level].flatMap((sorted) => {
    const walls: Segment[] = [];
    for (const piece of sorted) {
      const last = walls.at(-1);
      const [startX, startY, endX, endY] = piece;
      const continuesLast = last?.[2] === startX && last[3] === startY;
      if (continuesLast) walls[walls.length - 1] = [last[0], last[1], endX, endY];
      else walls.push(piece);
    }
    return walls;
  });
}

/** The walls around these floors, with a gap for each of these doors. */
export function wallsAround(floors: Square[][], doors: Door[]): Segment[] {
  const pieces = new Map(floors.flatMap(outlineOf).map((piece) => [piece.join(), piece]));
  for (const { line } of doors) pieces.delete(line.join());
  return joined([...pieces.values()]);
}
