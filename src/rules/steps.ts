// What every walk shares: the squares of a map, the steps between them, and where a token stands among them.

import { type Footprint, squaresOf } from "./distance";
import { type Point, squareKey, type WallIndex } from "./walls";

export interface Square {
  column: number;
  row: number;
}

export const keyOfSquare = ({ column, row }: Square): number => squareKey(column, row);

/** A square that a token stands on, in 0 steps, or that it reaches in 1. */
export interface Foothold extends Square {
  steps: number;
}

const SHIFTS = [-1, 0, 1];

/** The eight steps from a square to its neighbours. */
export const AROUND = SHIFTS.flatMap((right) => SHIFTS.map((down) => ({ right, down }))).filter(
  ({ right, down }) => right !== 0 || down !== 0,
);

export function centreOfSquare({ column, row }: Square, size: number): Point {
  return { x: (column + 0.5) * size, y: (row + 0.5) * size };
}

/**
 * The squares that a point is in, and those one step away, which count when a wall cuts it off from its own square's
 * centre. From a point that is on a wall, one can step off to either side.
 */
export function footholdsAt({ x, y }: Point, walls: WallIndex): Foothold[] {
  const across = x / walls.size;
  const along = y / walls.size;
  const underfoot = walls.touchedBy([x, y, x, y]);
  const squares = [];
  for (let column = Math.ceil(across) - 2; column <= across + 1; column++) {
    for (let row = Math.ceil(along) - 2; row <= along + 1; row++) {
      const to = centreOfSquare({ column, row }, walls.size);
      const isFree = walls.touchedBy([x, y, to.x, to.y]).every((wall) => underfoot.includes(wall));
      const steps = Math.max(Math.abs(to.x - x), Math.abs(to.y - y)) > walls.size / 2 ? 1 : 0;
      if (!isFree) continue;
      const isCentreOnWall = walls.touchedBy([to.x, to.y, to.x, to.y]).length > 0;
      if (!isCentreOnWall) squares.push({ column, row, steps });
    }
  }
  return squares;
}

/** The footholds of all of a token's squares. */
export function footholdsOf(token: Footprint, walls: WallIndex): Foothold[] {
  return squaresOf(token, walls.size).flatMap((centre) => footholdsAt(centre, walls));
}
