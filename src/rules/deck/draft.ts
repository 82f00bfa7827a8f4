import { boxAt, DIRECTIONS, doorwayBetween, entryAt, holds, sharedWallLength, stripBeside } from "./boxes";
import { CORRIDOR, Floor, FREE } from "./floor";
import type { Graph, Link, Turn } from "./graph";
import { route } from "./route";
import type { Box, DeckExit, Door, Floorplan, Square } from "./types";

/** A corridor that is the way of one exit. Its squares run from the exit's `from` to its `to`. */
interface Passage {
  exit: DeckExit;
  squares: Square[];
}

/** What placing one room added to a draft. */
export interface Placement {
  turn: Turn;
  box: Box;
  passages: Passage[];
  undrawn: DeckExit[];
}

/** A deck that is being laid out. Rooms are added one at a time, and the last one can be taken back. */
export class Draft {
  readonly floor = new Floor();
  readonly boxes: (Box | undefined)[] = [];
  readonly placements: Placement[] = [];

  /** For each placed room, how many of its exits lead to rooms that are not placed yet. */
  readonly openExits: number[];

  /** How many corridors have been searched for, trials included. It measures the work done, and needs no clock. */
  searches = 0;

  constructor(readonly graph: Graph) {
    this.openExits = Array.from({ length: graph.size }, () => 0);
  }

  boxOf(room: number): Box {
    return entryAt(this.boxes, room);
  }

  /** Puts a room on the floor, and joins it to each of its placed neighbours that can be reached. */
  place(turn: Turn, box: Box): Placement {
    const placement: Placement = { turn, box, passages: [], undrawn: [] };
    this.boxes[turn.room] = box;
    this.floor.fill(box, turn.room);
    this.openExits[turn.room] = this.graph.linksOf(turn.room).length - turn.links.length;
    this.#countExits(turn.links, -1);
    for (const { room, exit } of turn.links) {
      if (sharedWallLength(box, this.boxOf(room))) continue;
      this.searches++;
      const squares = route(this.floor, this.boxOf(exit.from), this.boxOf(exit.to), exit.kind === "secret");
      if (squares) placement.passages.push({ exit, squares });
      else placement.undrawn.push(exit);
      for (const square of squares ?? []) this.floor.fill(boxAt(square), CORRIDOR);
    }
    this.placements.push(placement);
    return placement;
  }

  /** Places a room only for as long as it takes to judge the result. */
  trying<Verdict>(turn: Turn, box: Box, judge: (placement: Placement) => Verdict): Verdict {
    const { bounds } = this.floor;
    const placement = this.place(turn, box);
    const verdict = judge(placement);
    this.placements.pop();
    for (const { squares } of placement.passages) {
      for (const square of squares) this.floor.fill(boxAt(square), FREE);
    }
    this.#countExits(turn.links, 1);
    this.openExits[turn.room] = 0;
    this.floor.fill(box, FREE);
    this.floor.bounds = bounds;
    this.boxes[turn.room] = undefined;
    return verdict;
  }

  #countExits(links: Link[], change: number): void {
    for (const { room } of links) this.openExits[room] = entryAt(this.openExits, room) + change;
  }

  /** How many squares of a room's walls look straight out of the deck. It stops counting at `enough`. */
  outlookOf(room: number, enough: number): number {
    const { floor } = this;
    let count = 0;
    for (const direction of DIRECTIONS) {
      const strip = stripBeside(this.boxOf(room), direction);
      for (let along = 0; along < strip.width * strip.height; along++) {
        let column = strip.column + (direction.down ? along : 0);
        let row = strip.row + (direction.right ? along : 0);
        while (holds(floor.bounds, column, row) && floor.isFree(column, row)) {
          column += direction.right;
          row += direction.down;
        }
        if (floor.isFree(column, row)) count++;
        if (count >= enough) return count;
      }
    }
    return count;
  }

  get undrawn(): DeckExit[] {
    return this.placements.flatMap(({ undrawn }) => undrawn);
  }

  get passages(): Passage[] {
    return this.placements.flatMap(({ passages }) => passages);
  }

  /** The finished plan, once every room is placed. */
  toFloorplan(): Floorplan {
    const { passages, undrawn } = this;
    const apart = new Set([...undrawn, ...passages.map(({ exit }) => exit)]);
    const sideBySide = this.graph.exits.filter((exit) => !apart.has(exit));
    const doors = sideBySide.map(({ from, to, kind }) => ({
      line: doorwayBetween(this.boxOf(from), this.boxOf(to)),
      kind,
    }));
    return {
      boxes: this.boxes.map((_box, room) => this.boxOf(room)),
      corridors: passages.map(({ exit, squares }) => ({ squares, isSecret: exit.kind === "secret" })),
      doors: [...doors, ...passages.flatMap((passage) => this.#doorsOf(passage))],
      undrawn,
    };
  }

  /** A door at each end keeps both rooms sealed. One lock is enough, but a secret must be kept from both sides. */
  #doorsOf({ exit, squares }: Passage): Door[] {
    const first = boxAt(entryAt(squares, 0));
    const last = boxAt(entryAt(squares, squares.length - 1));
    return [
      { line: doorwayBetween(this.boxOf(exit.from), first), kind: exit.kind === "secret" ? "secret" : "plain" },
      { line: doorwayBetween(this.boxOf(exit.to), last), kind: exit.kind },
    ];
  }
}
