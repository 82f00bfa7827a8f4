// A deck whose rooms have exits. Several drafts are grown room by room, and the best one is kept.

import { entryAt } from "./boxes";
import { Draft } from "./draft";
import type { Graph, OrderStyle } from "./graph";
import { uglinessOf } from "./looks";
import type { Random } from "./random";
import { sizesOf } from "./sizes";
import { bestSpot } from "./spots";
import { tidy } from "./tidy";
import type { Floorplan, RoomRequest } from "./types";

/** How many drafts are compared for their looks. A large deck gets fewer, so that its preview is not much slower. */
const draftsFor = (rooms: number) => Math.min(30, 400 / rooms);

/** How many corridors are searched for, in all, before a whole draft is accepted as it looks. */
const SEARCHES_FOR_LOOKS = 6000;

/**
 * The same while every draft has lacked an exit. With three loops or fewer a whole deck exists, so it is worth a long
 * search. With more there may be none, and the preview must not keep the Master waiting.
 */
function searchesForWhole(rooms: number, loops: number): number {
  if (loops <= 3) return 500_000;
  return rooms * (loops <= 8 ? 1200 : 400);
}

/** While an exit is lacking, the orders that seldom wall a room in are drawn more often than the compact ones. */
function randomStyle(random: Random, isLacking: boolean): OrderStyle {
  const compact = isLacking ? 0.25 : 0.65;
  return { loopsFirst: random() < compact, shortestLoopFirst: random() < compact, depthFirst: random() < 0.5 };
}

/** Places every room, or stops once more exits have failed than in the `rival`. */
function* grow(draft: Draft, rooms: RoomRequest[], random: Random, rival?: Draft): Generator<void, void> {
  const { graph } = draft;
  const mostUndrawn = rival?.undrawn.length ?? Infinity;
  for (const turn of graph.turns(random, randomStyle(random, !!rival?.undrawn.length))) {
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
  if (!best.undrawn.length) return drafts >= draftsFor(best.graph.size) || searches >= SEARCHES_FOR_LOOKS;
  return searches >= searchesForWhole(best.graph.size, loopsIn(best));
}

export function* joinedFloorplan(rooms: RoomRequest[], graph: Graph, random: Random): Generator<void, Floorplan> {
  let best = new Draft(graph);
  yield* grow(best, rooms, random);
  let { searches } = best;
  for (let drafts = 1; !isGoodEnough(best, drafts, searches); drafts++) {
    const draft = new Draft(graph);
    yield* grow(draft, rooms, random, best);
    searches += draft.searches;
    const comparison = draft.undrawn.length - best.undrawn.length || uglinessOf(draft, rooms) - uglinessOf(best, rooms);
    if (comparison < 0) best = draft;
  }
  const ordinary = [...rooms.keys()].filter((room) => !entryAt(rooms, room).isCorridor);
  tidy(best, ordinary);
  return best.toFloorplan();
}
