// Rooms that were placed one by one leave slits between them and a ragged outline. Widening them mends both.

import { boundsOf, type Direction, DIRECTIONS, squaresIn, stripBeside } from "./boxes";
import type { Draft } from "./draft";
import type { Floor } from "./floor";
import type { Box } from "./types";

const ROUNDS = 2;

/** No room is widened past this many squares, or to more than twice its other side. */
const LONGEST_SIDE = 8;

/** Whether a free strip beside a room is a slit before another floor, or a notch beside one. */
function isNook(floor: Floor, strip: Box, direction: Direction): boolean {
  const beyond = squaresIn(stripBeside(strip, direction));
  const facing = beyond.filter(({ column, row }) => !floor.isFree(column, row));
  if (2 * facing.length >= beyond.length) return true;
  const sideways = DIRECTIONS.filter(({ right }) => !right !== !direction.right);
  return sideways.some((side) => !floor.fits(stripBeside(strip, side)));
}

function keepsItsShape({ width, height }: Box, direction: Direction): boolean {
  const grown = direction.right ? width : height;
  const other = direction.right ? height : width;
  return grown <= Math.min(LONGEST_SIDE, 2 * other - 1);
}

/** Widens these rooms into the nooks beside them. A side that has a door is never free, so every door stays. */
export function tidy(draft: Draft, rooms: number[]): void {
  const { floor } = draft;
  for (let round = 0; round < ROUNDS; round++) {
    for (const room of rooms) {
      for (const direction of DIRECTIONS) {
        const strip = stripBeside(draft.boxOf(room), direction);
        const grown = boundsOf([draft.boxOf(room), strip]);
        if (!floor.fits(strip) || !keepsItsShape(grown, direction) || !isNook(floor, strip, direction)) continue;
        floor.fill(strip, room);
        draft.boxes[room] = grown;
      }
    }
  }
}
