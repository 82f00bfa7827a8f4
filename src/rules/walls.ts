// Walls, measured in pixels. A scene stores whole numbers, so the tests below are exact.

export interface Point {
  x: number;
  y: number;
}

/** From one end to the other, as a wall stores it. */
export type Segment = readonly [x0: number, y0: number, x1: number, y1: number];

/** One number for each square of a grid. */
export const squareKey = (column: number, row: number): number => column * 0x10000 + row;

/** Which side of a segment's line a point is on: 1 or −1, and 0 on the line itself. */
const sideOf = ([x0, y0, x1, y1]: Segment, x: number, y: number) =>
  Math.sign((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0));

/** Whether two intervals share a number. Their ends may come in either order. */
const overlap = (a0: number, a1: number, b0: number, b1: number) =>
  Math.max(a0, a1) >= Math.min(b0, b1) && Math.max(b0, b1) >= Math.min(a0, a1);

/** Whether two segments share a point, even an end. */
export const touch = (a: Segment, b: Segment): boolean =>
  overlap(a[0], a[2], b[0], b[2]) &&
  overlap(a[1], a[3], b[1], b[3]) &&
  sideOf(a, b[0], b[1]) * sideOf(a, b[2], b[3]) <= 0 &&
  sideOf(b, a[0], a[1]) * sideOf(b, a[2], a[3]) <= 0;

/** Walls filed under each square that they touch, so that a step is tested against the few that are near it. */
export class WallIndex {
  readonly #bySquare = new Map<number, Segment[]>();

  constructor(
    walls: Segment[],
    readonly size: number,
  ) {
    for (const wall of walls) {
      this.#file(wall);
    }
  }

  #file(wall: Segment): void {
    const [x0, y0, x1, y1] = wall;
    const left = Math.min(x0, x1);
    const right = Math.max(x0, x1);
    const yAt = (x: number, ifUpright: number) => (x0 === x1 ? ifUpright : y0 + ((x - x0) * (y1 - y0)) / (x1 - x0));
    this.#span(left, right, (column) => {
      const from = Math.max(left, column * this.size);
      const to = Math.min(right, (column + 1) * this.size);
      this.#span(yAt(from, y0), yAt(to, y1), (row) => {
        const key = squareKey(column, row);
        const filed = this.#bySquare.get(key);
        if (filed) filed.push(wall);
        else this.#bySquare.set(key, [wall]);
      });
    });
  }

  /** The walls that a short path touches. */
  touchedBy(path: Segment): Segment[] {
    const found: Segment[] = [];
    this.#span(path[0], path[2], (column) => {
      this.#span(path[1], path[3], (row) => {
        const filed = this.#bySquare.get(squareKey(column, row)) ?? [];
        for (const wall of filed) {
          if (touch(wall, path)) found.push(wall);
        }
      });
    });
    return found;
  }

  /** Visits the columns, or the rows, between two coordinates. Rounding may add one, but never loses one. */
  #span(from: number, to: number, visit: (line: number) => void): void {
    const last = Math.max(from, to) / this.size + 1e-9;
    for (let line = Math.floor(Math.min(from, to) / this.size); line <= last; line++) visit(line);
  }
}
