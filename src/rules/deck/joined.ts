// A deck whose rooms have exits. Several drafts are grown room by room, and the best one is kept.

import { entryAt } from "./boxes";
import { Draft } from "./draft";
import type { Graph } from "./graph";
import { uglinessOf } from "./looks";
import type { Random } from "./random";
import { sizesOf } from "./sizes";
import { bestSpot } from "./spots";
import { tidy } from "./tidy";
import type { Floorplan, RoomRequest } from "./types";

/** How many drafts are compared for their looks. A large deck gets fewer, so that its preview is not much slower. */
const draftsFor = (rooms: number) => Math.min(30, 400 / rooms);

/** With this many loops or fewer, every exit fits on one deck: the smallest graph that does not has four. */
const SURE_LOOPS = 3;

/** How many corridors are searched for, in all, before the best draft so far is accepted. */
const MOST_SEARCHES = { usual: 6000, untilWhole: 500_000 };

/** Places every room, or stops once more than `mostUndrawn` exits have failed. */
function* grow(draft: Draft, rooms: RoomRequest[], random: Random, mostUndrawn: number): Generator<void, void> {
  const { graph } = draft;
  for (const turn of graph.turns(random, { loopsFirst: random() < 0.6, depthFirst: random() < 0.5 })) {
    const request = entryAt(rooms, turn.room);
    const sizes = sizesOf(request, graph.linksOf(turn.room).length, random);
    const { width, height } = entryAt(sizes, 0);
    const middle = { column: -Math.floor(width / 2), row: -Math.floor(height / 2), width, height };
    const box = draft.placements.length ? yield* bestSpot(draft, { turn, request, sizes }, random) : middle;
    if (draft.place(turn, box).undrawn.length && draft.undrawn.length > mostUndrawn) return;
  }
}

/** Every link of a room after its first closes a loop. */
const loopsIn = ({ placements }: Draft) =>
  placements.reduce((sum, { turn }) => sum + Math.max(0, turn.links.length - 1), 0);

function isGoodEnough(best: Draft, drafts: number, searches: number): boolean {
  if (!best.undrawn.length) return drafts >= draftsFor(best.graph.size) || searches >= MOST_SEARCHES.usual;
  return searches >= (loopsIn(best) <= SURE_LOOPS ? MOST_SEARCHES.untilWhole : MOST_SEARCHES.usual);
}

export function* joinedFloorplan(rooms: RoomRequest[], graph: Graph, random: Random): Generator<void, Floorplan> {
  let best = new Draft(graph);
  yield* grow(best, rooms, random, Infinity);
  let { searches } = best;
  for (let drafts = 1; !isGoodEnough(best, drafts, searches); drafts++) {
    const draft = new Draft(graph);
    yield* grow(draft, rooms, random, best.undrawn.length);
    searches += draft.searches;
    const comparison = draft.undrawn.length - best.undrawn.length || uglinessOf(draft, rooms) - uglinessOf(best, rooms);
    if (comparison < 0) best = draft;
  }
  const ordinary = [...rooms.keys()].filter((room) => !entryAt(rooms, room).isCorridor);
  tidy(best, ordinary);
  return best.toFloorplan();
}
