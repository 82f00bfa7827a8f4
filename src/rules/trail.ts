import { AROUND, centreOfSquare, type Foothold, type Square } from "./steps";
import type { WallIndex } from "./walls";

/** A map to walk on: the walls that stop a step, and its sides in pixels. Nobody walks off it. */
export interface Floor {
  walls: WallIndex;
  width: number;
  height: number;
}

/** How many steps each square is from a token. It walks outwards only as far as it has been asked about. */
export class Trail {
  readonly #columns: number;
  readonly #rows: number;
  /** For each square its steps plus 1, so that 0 means a square that has not been reached. */
  readonly #marks: Int32Array;
  /** Every square within this many steps is marked. */
  #radius = 0;
  /** The squares that are exactly `#radius` steps away. */
  #edge: Square[] = [];

  constructor(
    readonly floor: Floor,
    readonly origin: Foothold[],
  ) {
    // A square is on the floor if its centre is.
    this.#columns = Math.ceil(floor.width / floor.walls.size - 0.5);
    this.#rows = Math.ceil(floor.height / floor.walls.size - 0.5);
    this.#marks = new Int32Array(this.#columns * this.#rows);
    this.#markOrigin();
  }

  /** The steps to a square that the walk has reached. They are infinite for any other. */
  stepsAt({ column, row }: Square): number {
    const mark = this.#isOnFloor(column, row) ? this.#marks[row * this.#columns + column] : 0;
    return mark ? mark - 1 : Infinity;
  }

  /** The steps to another token. They are infinite if there is no way, or none within `limit`. */
  stepsTo(footholds: Foothold[], limit = Infinity): number {
    for (;;) {
      const known = footholds.map((foothold) => this.stepsAt(foothold) + foothold.steps);
      const least = known.reduce((one, other) => Math.min(one, other), Infinity);
      const isOver = this.#radius > 0 && !this.#edge.length;
      if (isOver || this.#radius >= Math.min(least, limit)) return least <= limit ? least : Infinity;
      this.#widen();
    }
  }

  /** The neighbours of a square from which the origin is one step nearer. */
  nearerThan(square: Square): Square[] {
    const steps = this.stepsAt(square) - 1;
    const neighbours = AROUND.map(({ right, down }) => ({ column: square.column + right, row: square.row + down }));
    return neighbours.filter((next) => this.stepsAt(next) === steps && this.#isOpen(square, next));
  }

  #widen(): void {
    const last = this.#edge;
    this.#edge = [];
    this.#radius++;
    this.#markOrigin();
    for (const from of last) {
      for (const { right, down } of AROUND) {
        if (!this.#isNew(from.column + right, from.row + down)) continue;
        const to = { column: from.column + right, row: from.row + down };
        if (this.#isOpen(from, to)) this.#mark(to);
      }
    }
  }

  #markOrigin(): void {
    for (const { column, row, steps } of this.origin) {
      if (steps === this.#radius && this.#isNew(column, row)) this.#mark({ column, row });
    }
  }

  #mark(square: Square): void {
    this.#marks[square.row * this.#columns + square.column] = this.#radius + 1;
    this.#edge.push(square);
  }

  #isOnFloor(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.#columns && row < this.#rows;
  }

  #isNew(column: number, row: number): boolean {
    return this.#isOnFloor(column, row) && this.#marks[row * this.#columns + column] === 0;
  }

  #isOpen(one: Square, other: Square): boolean {
    const { walls } = this.floor;
    const from = centreOfSquare(one, walls.size);
    const to = centreOfSquare(other, walls.size);
    return !walls.touchedBy([from.x, from.y, to.x, to.y]).length;
  }
}
