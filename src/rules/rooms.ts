import { type Footprint, squaresOf } from "./distance";
import { type Point, squareKey, type WallIndex } from "./walls";

/** An area's die. Its `reach` is in squares. */
export interface PlacedDie extends Footprint {
  reach: number;
}

interface Square {
  column: number;
  row: number;
}

/** A die can be walked to from a square in this many steps. */
interface Walk<Die> extends Square {
  die: Die;
  steps: number;
}

/** Between the nearest squares of two tokens, squared: it only breaks ties, which rounding must not decide. */
function straightDistance(one: Footprint, other: Footprint, size: number): number {
  const targets = squaresOf(other, size);
  const distances = squaresOf(one, size).flatMap((from) =>
    targets.map((to) => (to.x - from.x) ** 2 + (to.y - from.y) ** 2),
  );
  return distances.reduce((least, distance) => Math.min(least, distance));
}

const AROUND = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => ({ right, down })));

/** Which die is nearest on foot. It walks out from every die once, and then answers for any point. */
export class Rooms<Die extends PlacedDie> {
  readonly #walks = new Map<number, Walk<Die>[]>();

  /** A tie that even a straight line does not break goes to the earlier of the `dice`. */
  constructor(
    readonly walls: WallIndex,
    readonly dice: Die[],
  ) {
    const starts = dice.flatMap((die) => this.#footingOf(die).map((square) => ({ ...square, die })));
    const queue = starts.sort((a, b) => a.steps - b.steps).filter((walk) => this.#isNew(walk) && this.#record(walk));
    // The queue grows as it is read, and stays in the order of the steps.
    for (const from of queue) {
      const { die, steps } = from;
      if (steps === die.reach) continue;
      const { x, y } = this.#centreOf(from);
      for (const { right, down } of AROUND) {
        const walk = { column: from.column + right, row: from.row + down, steps: steps + 1, die };
        if (!this.#isNew(walk)) continue;
        const to = this.#centreOf(walk);
        if (walls.touchedBy([x, y, to.x, to.y]).length) continue;
        this.#record(walk);
        queue.push(walk);
      }
    }
  }

  /** The die that is nearest to any square of a token. */
  at(token: Footprint): Die | undefined {
    const walks = this.#footingOf(token).flatMap(({ column, row, steps }) =>
      (this.#walks.get(squareKey(column, row)) ?? []).map((walk) => ({ ...walk, steps: walk.steps + steps })),
    );
    return this.#nearest(token, walks);
  }

  /** Every square that is in a room. */
  get squares(): Walk<Die>[] {
    return [...this.#walks.values()].flatMap((walks) => {
      const die = walks[0] && this.#nearest(this.#centreOf(walks[0]), walks);
      return walks.filter((walk) => walk.die === die);
    });
  }

  #nearest(token: Footprint, walks: Walk<Die>[]): Die | undefined {
    const straight = ({ die }: Walk<Die>) => straightDistance(token, die, this.walls.size);
    const order = ({ die }: Walk<Die>) => this.dice.indexOf(die);
    return walks
      .filter(({ die, steps }) => steps <= die.reach)
      .sort((a, b) => a.steps - b.steps || straight(a) - straight(b) || order(a) - order(b))[0]?.die;
  }

  /** A walk ends where it has been before, and where a nearer die can still go at least as far. */
  #isNew({ column, row, die, steps }: Walk<Die>): boolean {
    const isBetter = (other: Walk<Die>) =>
      other.die === die || (other.steps < steps && other.die.reach - other.steps >= die.reach - steps);
    return steps <= die.reach && !this.#walks.get(squareKey(column, row))?.some(isBetter);
  }

  #record(walk: Walk<Die>): true {
    const key = squareKey(walk.column, walk.row);
    if (!this.#walks.get(key)?.push(walk)) this.#walks.set(key, [walk]);
    return true;
  }

  #centreOf({ column, row }: Square): Point {
    return { x: (column + 0.5) * this.walls.size, y: (row + 0.5) * this.walls.size };
  }

  #footingOf(token: Footprint): (Square & { steps: number })[] {
    return squaresOf(token, this.walls.size).flatMap((centre) => this.#footing(centre));
  }

  /**
   * The squares that a point is in, and those one step away, which count when a wall cuts it off from its own square's
   * centre. From a point that is on a wall, one can step off to either side.
   */
  #footing({ x, y }: Point): (Square & { steps: number })[] {
    const { walls } = this;
    const [across, along, underfoot] = [x / walls.size, y / walls.size, walls.touchedBy([x, y, x, y])];
    const squares = [];
    for (let column = Math.ceil(across) - 2; column <= across + 1; column++) {
      for (let row = Math.ceil(along) - 2; row <= along + 1; row++) {
        const to = this.#centreOf({ column, row });
        const isFree = walls.touchedBy([x, y, to.x, to.y]).every((wall) => underfoot.includes(wall));
        const steps = Math.max(Math.abs(to.x - x), Math.abs(to.y - y)) > walls.size / 2 ? 1 : 0;
        if (isFree && !walls.touchedBy([to.x, to.y, to.x, to.y]).length) squares.push({ column, row, steps });
      }
    }
    return squares;
  }
}
