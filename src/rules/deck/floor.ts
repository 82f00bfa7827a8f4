import { boundsOf, boxAt, holds } from "./boxes";
import type { Box } from "./types";

/** The owner of a square with no floor. A room's squares hold its index. */
export const FREE = -1;
export const CORRIDOR = -2;
const OUT_OF_BOUNDS = -3;

/** A deck grows outwards from square 0, 0, and no further than this. */
const RADIUS = 128;
const SIDE = 2 * RADIUS;
const WHOLE: Box = { column: -RADIUS, row: -RADIUS, width: SIDE, height: SIDE };

const indexOf = (column: number, row: number) => (row + RADIUS) * SIDE + column + RADIUS;

/** Who owns each square of a deck that is being laid out. */
export class Floor {
  readonly #owners = new Int8Array(SIDE * SIDE).fill(FREE);

  /** Holds every square that has a floor. Clearing a square does not shrink it. */
  bounds = boxAt({ column: 0, row: 0 });

  ownerOf(column: number, row: number): number {
    if (!holds(WHOLE, column, row)) return OUT_OF_BOUNDS;
    return this.#owners[indexOf(column, row)] ?? OUT_OF_BOUNDS;
  }

  isFree(column: number, row: number): boolean {
    return this.ownerOf(column, row) === FREE;
  }

  fits({ column, row, width, height }: Box): boolean {
    for (let down = 0; down < height; down++) {
      for (let right = 0; right < width; right++) {
        if (!this.isFree(column + right, row + down)) return false;
      }
    }
    return true;
  }

  fill(box: Box, owner: number): void {
    for (let down = 0; down < box.height; down++) {
      const start = indexOf(box.column, box.row + down);
      this.#owners.fill(owner, start, start + box.width);
    }
    if (owner !== FREE) this.bounds = boundsOf([this.bounds, box]);
  }
}
