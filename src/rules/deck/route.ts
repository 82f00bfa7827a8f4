// The way of a corridor between two rooms that share no wall. It is an A* search over the free squares.

import {
  boxAt,
  type Direction,
  DIRECTIONS,
  gapBetween,
  holds,
  sharedWallLength,
  squaresIn,
  stripBeside,
  widened,
} from "./boxes";
import type { Floor } from "./floor";
import type { Box, Square } from "./types";

const TURN_COST = 2;

/** What a square costs when no floor is beside it. A secret corridor hugs the others, to stay within the hull. */
const OPEN_COST = { plain: 1, secret: 4 };

interface Step extends Box {
  heading: Direction;
  /** What the corridor costs up to this square. */
  spent: number;
  previous?: Step;
}

function squaresTo(last: Step): Square[] {
  const squares: Square[] = [];
  for (let step: Step | undefined = last; step; step = step.previous) {
    squares.unshift({ column: step.column, row: step.row });
  }
  return squares;
}

/** The cheapest line of free squares from beside one box to beside the other, if there is one. */
export function route(floor: Floor, from: Box, to: Box, isSecret: boolean): Square[] | undefined {
  const limits = widened(floor.bounds, 1);
  const openCost = isSecret ? OPEN_COST.secret : OPEN_COST.plain;
  const visited = new Uint8Array(limits.width * limits.height);
  const indexOf = (column: number, row: number) => (row - limits.row) * limits.width + column - limits.column;
  const stepsByEstimate: (Step[] | undefined)[] = [];
  const offer = (column: number, row: number, heading: Direction, previous?: Step) => {
    if (!holds(limits, column, row) || visited[indexOf(column, row)] || !floor.isFree(column, row)) return;
    const square = boxAt({ column, row });
    const turning = previous && previous.heading !== heading ? TURN_COST : 0;
    const straying = floor.fits(widened(square, 1)) ? openCost : 0;
    const spent = (previous?.spent ?? 0) + 1 + turning + straying;
    const step = { column, row, width: 1, height: 1, heading, spent, previous };
    (stepsByEstimate[spent + gapBetween(square, to)] ??= []).push(step);
  };

  for (const heading of DIRECTIONS) {
    for (const { column, row } of squaresIn(stripBeside(from, heading))) offer(column, row, heading);
  }
  // The lists grow as they are read, and no step is estimated lower than the one before it.
  for (const steps of stepsByEstimate) {
    for (const step of steps ?? []) {
      const { column, row } = step;
      if (visited[indexOf(column, row)]) continue;
      visited[indexOf(column, row)] = 1;
      if (sharedWallLength(step, to)) return squaresTo(step);
      for (const heading of DIRECTIONS) offer(column + heading.right, row + heading.down, heading, step);
    }
  }
  return undefined;
}
