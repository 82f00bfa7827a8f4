// The hunt: whom a hunter goes for, by which way, and who feels it near.

import { type Footprint, squaresOf } from "./distance";
import { centreOfSquare, type Foothold, footholdsAt, footholdsOf, keyOfSquare, type Square } from "./steps";
import { type Floor, Trail } from "./trail";
import { type Point, type Segment, touch } from "./walls";

/** How much noise each deed makes. */
export const NOISE = { search: 1, loot: 2, repair: 1, build: 1, attack: 1 } as const;

/** The speed that an NPC gets when it starts to hunt, in squares. */
export const USUAL_SPEED = 6;

export interface Hunter extends Footprint {
  speed: number;
  /**
   * The centre of the square on which its last move ended. A large hunter that has squeezed into a passage overlaps
   * the walls, and this says on which side of them it is.
   */
  head?: Point;
}

export interface Quarry extends Footprint {
  noise: number;
}

/** One turn's move of a hunter. */
export interface Pursuit<Prey> {
  prey: Prey;
  /** The centres of the squares on its way. There are none if it is beside its prey already. */
  path: Point[];
  /** The centre of its token after the move. */
  end: Point;
  /** The steps that are then left between it and its prey. */
  distance: number;
}

/** A square of a path, and the one before it. */
interface Step extends Square {
  previous?: Step;
}

const squared = (one: Point, other: Point) => (one.x - other.x) ** 2 + (one.y - other.y) ** 2;

const squareAt = ({ x, y }: Point, size: number): Square => ({
  column: Math.floor(x / size),
  row: Math.floor(y / size),
});

/** The option with the lowest scores. A later score only breaks a tie, and a full tie goes to the earlier option. */
function bestOf<Option>(options: Option[], scoresOf: (option: Option) => number[]): Option | undefined {
  const scored = options.map((option) => ({ option, scores: scoresOf(option) }));
  const differences = (one: number[], other: number[]) => one.map((score, index) => score - (other[index] ?? 0));
  scored.sort((a, b) => differences(a.scores, b.scores).find(Boolean) ?? 0);
  return scored[0]?.option;
}

/** Whether a path can still be walked among these walls. */
export function isPathOpen(path: Point[], walls: Segment[]): boolean {
  return path.every((to, index) => {
    const from = path[index - 1] ?? to;
    const step: Segment = [from.x, from.y, to.x, to.y];
    return !walls.some((wall) => touch(wall, step));
  });
}

/** The hunt on one floor. It walks out from a character at most once, however many hunters there are. */
export class Hunt<Prey extends Quarry> {
  readonly #trails = new Map<Prey, Trail>();
  readonly #size: number;

  constructor(
    readonly floor: Floor,
    readonly characters: Prey[],
  ) {
    this.#size = floor.walls.size;
  }

  /**
   * A hunter's move towards the noisiest character that it can reach, if there is one. Among ways of equal length it
   * takes one that does not end on any of the `others`.
   */
  pursue(hunter: Hunter, others: Footprint[] = []): Pursuit<Prey> | undefined {
    const footholds = this.#footholdsOf(hunter);
    const prey = this.#preyOf(hunter, footholds);
    if (!prey) return undefined;
    const trail = this.#trailOf(prey);
    const steps = trail.stepsTo(footholds);
    if (steps <= 1) return { prey, path: [], end: { x: hunter.x, y: hunter.y }, distance: steps };

    const distance = Math.max(1, steps - hunter.speed);
    const taken = new Set(others.flatMap((other) => squaresOf(other, this.#size)).map((at) => this.#keyAt(at)));
    const ends = this.#descend(trail, footholds, distance);
    const last = bestOf(ends, (end) => [Number(taken.has(keyOfSquare(end))), squared(this.#centreOf(end), prey)]);
    if (!last) return undefined;
    return { prey, path: this.#pathTo(last), end: this.#settle(hunter, last, trail), distance };
  }

  /** The nearest character on foot that is within the hunter's speed, noisy or not. */
  whoFeels(hunter: Hunter): Prey | undefined {
    const trail = new Trail(this.floor, this.#footholdsOf(hunter));
    const stepsTo = (character: Prey) => trail.stepsTo(footholdsOf(character, this.floor.walls), hunter.speed);
    const near = this.characters.filter((character) => stepsTo(character) <= hunter.speed);
    return bestOf(near, (character) => [stepsTo(character), -character.noise, squared(character, hunter)]);
  }

  #preyOf(hunter: Hunter, footholds: Foothold[]): Prey | undefined {
    const stepsFrom = (character: Prey) => this.#trailOf(character).stepsTo(footholds);
    const noises = new Set(this.characters.map(({ noise }) => noise).filter((noise) => noise > 0));
    for (const noise of [...noises].sort((a, b) => b - a)) {
      const reached = this.characters.filter((each) => each.noise === noise && stepsFrom(each) < Infinity);
      if (reached.length) return bestOf(reached, (character) => [stepsFrom(character), squared(character, hunter)]);
    }
    return undefined;
  }

  #trailOf(character: Prey): Trail {
    const trail = this.#trails.get(character) ?? new Trail(this.floor, footholdsOf(character, this.floor.walls));
    this.#trails.set(character, trail);
    return trail;
  }

  #footholdsOf({ head, ...body }: Hunter): Foothold[] {
    const squares = squaresOf(body, this.#size).filter((centre) => !head || this.#isClear(head, centre));
    return squares.flatMap((centre) => footholdsAt(centre, this.floor.walls));
  }

  /** Follows every shortest way at once, and gives their squares that are `distance` steps from the prey. */
  #descend(trail: Trail, footholds: Foothold[], distance: number): Step[] {
    const steps = trail.stepsTo(footholds);
    const onTheWay = footholds.filter((foothold) => trail.stepsAt(foothold) + foothold.steps === steps);
    const underfoot = onTheWay.filter((foothold) => foothold.steps === 0);
    let front: Step[] = underfoot.length ? underfoot : onTheWay;
    while (front.some((square) => trail.stepsAt(square) > distance)) {
      const next = new Map<number, Step>();
      for (const previous of front) {
        for (const square of trail.nearerThan(previous)) {
          // A straight step is preferred to a diagonal one, so that a path does not zigzag down a wide corridor.
          const isStraight = square.column === previous.column || square.row === previous.row;
          if (isStraight || !next.has(keyOfSquare(square))) next.set(keyOfSquare(square), { ...square, previous });
        }
      }
      front = [...next.values()];
    }
    return front;
  }

  #pathTo(last: Step): Point[] {
    const path: Point[] = [];
    for (let step: Step | undefined = last; step; step = step.previous) path.push(this.#centreOf(step));
    return path.reverse();
  }

  /**
   * Where a token's centre goes when its head is on a square. A large one puts no other square ahead of its head, and
   * as few as it can beyond a wall.
   */
  #settle(hunter: Hunter, last: Square, trail: Trail): Point {
    const head = this.#centreOf(last);
    const isAhead = (centre: Point) => trail.stepsAt(squareAt(centre, this.#size)) < trail.stepsAt(last);
    // A body is symmetrical, so the centres that cover the head are the squares of a body centred on it.
    const centres = squaresOf({ ...hunter, ...head }, this.#size);
    const best = bestOf(centres, (centre) => {
      const body = squaresOf({ ...hunter, ...centre }, this.#size);
      const inside = body.filter((square) => this.#isClear(head, square));
      return [inside.filter(isAhead).length, body.length - inside.length, squared(centre, hunter)];
    });
    return best ?? head;
  }

  /** Whether a straight line from a point of the floor meets no wall, and stays on the floor. */
  #isClear(from: Point, { x, y }: Point): boolean {
    const { walls, width, height } = this.floor;
    return x > 0 && y > 0 && x < width && y < height && !walls.touchedBy([from.x, from.y, x, y]).length;
  }

  #centreOf(square: Square): Point {
    return centreOfSquare(square, this.#size);
  }

  #keyAt(point: Point): number {
    return keyOfSquare(squareAt(point, this.#size));
  }
}
