// From rooms and exits to a deck. The same request always gives the same deck.

import { boundsOf, boxAt, entryAt, squaresIn } from "./boxes";
import { furnished } from "./furnish";
import { distinctExits, Graph } from "./graph";
import { joinedFloorplan } from "./joined";
import { linedFloorplan } from "./lined";
import { seededRandom } from "./random";
import {
  type Deck,
  type DeckExit,
  type DeckRequest,
  type Door,
  type Floorplan,
  MARGIN,
  type RoomRequest,
  type Square,
} from "./types";
import { wallsAround } from "./walls";

/** With no exits given, a corridor that is among the rooms is the one that the others line. */
function impliedExits(rooms: RoomRequest[]): DeckExit[] {
  const from = rooms.findIndex(({ isCorridor }) => isCorridor);
  if (from < 0) return [];
  return [...rooms.keys()].filter((to) => to !== from).map((to) => ({ from, to, kind: "plain" }));
}

/** Moves a floorplan onto a scene that leaves a margin around it. */
function ontoScene(plan: Floorplan) {
  const bounds = boundsOf([
    ...plan.boxes,
    ...plan.corridors.flatMap(({ squares }) => squares.map((square) => boxAt(square))),
  ]);
  const right = MARGIN - bounds.column;
  const down = MARGIN - bounds.row;
  const moved = <Shape extends Square>(shape: Shape) => ({
    ...shape,
    column: shape.column + right,
    row: shape.row + down,
  });
  return {
    width: bounds.width + 2 * MARGIN,
    height: bounds.height + 2 * MARGIN,
    boxes: plan.boxes.map(moved),
    corridors: plan.corridors.map((corridor) => ({ ...corridor, squares: corridor.squares.map(moved) })),
    doors: plan.doors.map(({ line: [x0, y0, x1, y1], kind }): Door => ({
      line: [x0 + right, y0 + down, x1 + right, y1 + down],
      kind,
    })),
  };
}

/** Lays out from 1 to `MOST_ROOMS` rooms. It yields often, so that a caller can spread the work over time. */
export function* layingOut({ rooms, exits, seed }: DeckRequest): Generator<void, Deck> {
  const random = seededRandom(seed);
  const distinct = distinctExits(exits);
  const given = distinct.filter(({ from, to }) => from !== to);
  const graph = new Graph(rooms.length, given.length ? given : impliedExits(rooms));
  const isJoined = graph.exits.length > 0;
  const plan = isJoined ? yield* joinedFloorplan(rooms, graph, random) : linedFloorplan(rooms, random);

  const { width, height, boxes, corridors, doors } = ontoScene(plan);
  const floorsWith = (ways: typeof corridors) => [...boxes.map(squaresIn), ...ways.map(({ squares }) => squares)];
  const walls = wallsAround(floorsWith(corridors), doors);
  yield;
  const visibleCorridors = corridors.filter(({ isSecret }) => !isSecret);
  const visibleDoors = doors.filter(({ kind }) => kind !== "secret");
  return {
    width,
    height,
    seed,
    rooms: boxes.map((box, room) => furnished(box, entryAt(rooms, room))),
    corridors,
    walls,
    doors,
    visibleWalls: wallsAround(floorsWith(visibleCorridors), visibleDoors),
    undrawn: distinct.filter((exit) => exit.from === exit.to || plan.undrawn.includes(exit)),
    doorless: [...rooms.keys()].filter((room) => isJoined && !graph.linksOf(room).length),
  };
}

/** The same, all at once. */
export function layOut(request: DeckRequest): Deck {
  const work = layingOut(request);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
