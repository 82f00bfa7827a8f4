import { type Footprint, squaresOf } from "./distance";
import { AROUND, centreOfSquare, footholdsOf, type Square } from "./steps";
import { type Point, squareKey, type WallIndex } from "./walls";

/** An area's die. Its `reach` is in squares. */
export interface PlacedDie extends Footprint {
  reach: number;
}

/** How many steps it takes to walk from a square to a die. */
interface Walk<Die> extends Square {
  die: Die;
  steps: number;
}

/** The squared distance between two tokens' nearest squares. It only breaks ties, so no root is taken or rounded. */
function straightDistance(one: Footprint, other: Footprint, size: number): number {
  const targets = squaresOf(other, size);
  const distances = squaresOf(one, size).flatMap((from) =>
    targets.map((to) => (to.x - from.x) ** 2 + (to.y - from.y) ** 2),
  );
  return distances.reduce((least, distance) => Math.min(least, distance));
}

/** Squares of one room, from one square downwards. */
export interface Strip<Die> extends Square {
  die: Die;
  length: number;
}

/** Which die is nearest on foot. It walks out from every die once, when first asked, and then answers for any point. */
export class Rooms<Die extends PlacedDie> {
  readonly #walks = new Map<number, Walk<Die>[]>();
  readonly #walking = this.#walkOut();

  /** A tie that even a straight line does not break goes to the earlier of the `dice`. */
  constructor(
    readonly walls: WallIndex,
    readonly dice: Die[],
  ) {}

  /** Walks from one more square, and tells whether more may be left. A caller can so spread the work over time. */
  advance(): boolean {
    return !this.#walking.next().done;
  }

  #finish(): void {
    while (this.advance());
  }

  *#walkOut(): Generator<void> {
    const starts: Walk<Die>[] = [];
    for (const die of this.dice) {
      starts.push(...footholdsOf(die, this.walls).map(({ column, row, steps }) => ({ column, row, steps, die })));
      yield;
    }
    starts.sort((a, b) => a.steps - b.steps);
    const queue: Walk<Die>[] = [];
    for (const walk of starts) {
      if (!this.#isNew(walk.column, walk.row, walk.die, walk.steps)) continue;
      this.#record(walk);
      queue.push(walk);
    }
    // The queue grows as it is read, and stays in the order of the steps.
    for (const from of queue) {
      if (from.steps < from.die.reach) this.#stepFrom(from, queue);
      yield;
    }
  }

  #stepFrom(from: Walk<Die>, queue: Walk<Die>[]): void {
    const { die } = from;
    const steps = from.steps + 1;
    const { x, y } = this.#centreOf(from);
    for (const { right, down } of AROUND) {
      const column = from.column + right;
      const row = from.row + down;
      if (!this.#isNew(column, row, die, steps)) continue;
      const walk = { column, row, steps, die };
      const to = this.#centreOf(walk);
      if (this.walls.touchedBy([x, y, to.x, to.y]).length) continue;
      this.#record(walk);
      queue.push(walk);
    }
  }

  /** The die that is nearest to any square of a token. */
  at(token: Footprint): Die | undefined {
    this.#finish();
    const walks = footholdsOf(token, this.walls).flatMap(({ column, row, steps }) => {
      const fromSquare = this.#walks.get(squareKey(column, row)) ?? [];
      return fromSquare.map((walk) => ({ ...walk, steps: walk.steps + steps }));
    });
    return this.#nearest(token, walks);
  }

  /** Every square that is in a room, in as few strips as will hold them. */
  *strips(): Generator<Strip<Die>> {
    this.#finish();
    let strip: Strip<Die> | undefined;
    for (const key of Float64Array.from(this.#walks.keys()).sort()) {
      const walks = this.#walks.get(key) ?? [];
      const [first] = walks;
      if (!first) continue;
      const die = walks.length > 1 ? this.#nearest(this.#centreOf(first), walks) : first.die;
      if (!die) continue;
      const { column, row } = first;
      if (strip?.die === die && strip.column === column && strip.row + strip.length === row) {
        strip.length++;
        continue;
      }
      if (strip) yield strip;
      strip = { die, column, row, length: 1 };
    }
    if (strip) yield strip;
  }

  #nearest(token: Footprint, walks: Walk<Die>[]): Die | undefined {
    const straight = ({ die }: Walk<Die>) => straightDistance(token, die, this.walls.size);
    const order = ({ die }: Walk<Die>) => this.dice.indexOf(die);
    const inReach = walks.filter(({ die, steps }) => steps <= die.reach);
    inReach.sort((a, b) => a.steps - b.steps || straight(a) - straight(b) || order(a) - order(b));
    return inReach[0]?.die;
  }

  /** Whether a die's walk enters a square. It stops where it has been, and where a nearer die reaches as far. */
  #isNew(column: number, row: number, die: Die, steps: number): boolean {
    for (const other of this.#walks.get(squareKey(column, row)) ?? []) {
      if (other.die === die) return false;
      if (other.steps < steps && other.die.reach - other.steps >= die.reach - steps) return false;
    }
    return steps <= die.reach;
  }

  #record(walk: Walk<Die>): void {
    const key = squareKey(walk.column, walk.row);
    const walks = this.#walks.get(key);
    if (walks) walks.push(walk);
    else this.#walks.set(key, [walk]);
  }

  #centreOf(square: Square): Point {
    return centreOfSquare(square, this.walls.size);
  }
}
