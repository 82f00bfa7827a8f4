// The way of a corridor between two rooms that share no wall.

import { squareKey } from "../walls";
import {
  boxAt,
  type Direction,
  DIRECTIONS,
  holds,
  sharedWallLength,
  squaresIn,
  stepFrom,
  stripBeside,
  widened,
} from "./boxes";
import type { Floor } from "./floor";
import type { Box, Square } from "./types";

const TURN_COST = 2;

/** What a square costs when no floor is beside it. A secret corridor hugs the others, to stay within the hull. */
const OPEN_COST = { plain: 1, secret: 4 };

interface Step extends Square {
  heading: Direction;
  previous?: Step;
}

function isBesideFloor(floor: Floor, { column, row }: Square): boolean {
  return !floor.fits({ column: column - 1, row: row - 1, width: 3, height: 3 });
}

function squaresTo(last: Step): Square[] {
  const squares: Square[] = [];
  for (let step: Step | undefined = last; step; step = step.previous)
    squares.unshift({ column: step.column, row: step.row });
  return squares;
}

/** The cheapest line of free squares from beside one box to beside the other, if there is one. */
export function route(floor: Floor, from: Box, to: Box, isSecret: boolean): Square[] | undefined {
  const limits = widened(floor.bounds, 1);
  const openCost = isSecret ? OPEN_COST.secret : OPEN_COST.plain;
  const visited = new Set<number>();
  const stepsByCost: (Step[] | undefined)[] = [];
  const offer = (square: Square, heading: Direction, spent: number, previous?: Step) => {
    const { column, row } = square;
    if (!floor.isFree(column, row) || !holds(limits, column, row) || visited.has(squareKey(column, row))) return;
    const turn = previous && previous.heading !== heading ? TURN_COST : 0;
    const cost = spent + 1 + turn + (isBesideFloor(floor, square) ? 0 : openCost);
    (stepsByCost[cost] ??= []).push({ column, row, heading, previous });
  };

  for (const heading of DIRECTIONS) {
    for (const square of squaresIn(stripBeside(from, heading))) offer(square, heading, 0);
  }
  // The list grows as it is read, and is read in the order of the costs.
  for (const [cost, steps = []] of stepsByCost.entries()) {
    for (const step of steps) {
      const key = squareKey(step.column, step.row);
      if (visited.has(key)) continue;
      visited.add(key);
      if (sharedWallLength(boxAt(step), to)) return squaresTo(step);
      for (const heading of DIRECTIONS) offer(stepFrom(step, heading), heading, cost, step);
    }
  }
  return undefined;
}
