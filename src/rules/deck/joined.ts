// A deck whose rooms have exits. Several drafts are grown room by room, and the best one is kept.

import { entryAt } from "./boxes";
import { Draft } from "./draft";
import type { Graph } from "./graph";
import type { Random } from "./random";
import { sizesOf } from "./sizes";
import { bestSpot } from "./spots";
import { tidy } from "./tidy";
import type { Floorplan, RoomRequest } from "./types";

/** How many drafts are compared for their looks. */
const DRAFTS = 12;

/** With this many loops or fewer, every exit fits on one deck: the smallest graph that does not has four. */
const SURE_LOOPS = 3;

/** How many drafts are grown while the best one still lacks an exit. */
const MOST_DRAFTS = { sure: 2000, unsure: 60 };

/** The shape that a deck tends to: its width over its height. */
const PROPORTION = 1.7;

/** Gives up, with no draft, once more than `mostUndrawn` exits have failed. */
function* growDraft(
  rooms: RoomRequest[],
  graph: Graph,
  random: Random,
  mostUndrawn: number,
): Generator<void, Draft | undefined> {
  const draft = new Draft(graph);
  let undrawn = 0;
  for (const turn of graph.turns(random, { loopsFirst: random() < 0.6, depthFirst: random() < 0.5 })) {
    const request = entryAt(rooms, turn.room);
    const sizes = sizesOf(request, graph.linksOf(turn.room).length, random);
    const { width, height } = entryAt(sizes, 0);
    const middle = { column: -Math.floor(width / 2), row: -Math.floor(height / 2), width, height };
    const box = draft.placements.length ? bestSpot(draft, { turn, request, sizes }, random) : middle;
    undrawn += draft.place(turn, box).undrawn.length;
    if (undrawn > mostUndrawn) return undefined;
    yield;
  }
  return draft;
}

/** Grows with a draft's corridors, the empty space around its rooms, and how far it is from a ship's shape. */
function uglinessOf({ floor, passages, placements }: Draft): number {
  const { width, height } = floor.bounds;
  const covered = placements.reduce((sum, { box }) => sum + box.width * box.height, 0);
  const corridors = passages.map(({ exit, squares }) => (4 + squares.length) * (exit.kind === "secret" ? 4 : 1));
  const emptiness = (width * height) / covered;
  const misshape = Math.abs(Math.log(width / height / PROPORTION));
  return corridors.reduce((sum, cost) => sum + cost, 0) + 25 * emptiness + 20 * misshape;
}

const isBetter = (draft: Draft, other: Draft) =>
  (draft.undrawn.length - other.undrawn.length || uglinessOf(draft) - uglinessOf(other)) < 0;

/** Each group of joined rooms starts with a turn that has no link, and each further link of a turn closes a loop. */
const loopsIn = ({ placements }: Draft) =>
  placements.reduce((sum, { turn }) => sum + Math.max(0, turn.links.length - 1), 0);

function draftsWanted(best: Draft): number {
  if (!best.undrawn.length) return DRAFTS;
  return loopsIn(best) <= SURE_LOOPS ? MOST_DRAFTS.sure : MOST_DRAFTS.unsure;
}

/** It yields after each room that it places. */
export function* joinedFloorplan(rooms: RoomRequest[], graph: Graph, random: Random): Generator<void, Floorplan> {
  let best: Draft | undefined;
  for (let count = 0; !best || count < draftsWanted(best); count++) {
    const draft: Draft | undefined = yield* growDraft(rooms, graph, random, best?.undrawn.length ?? Infinity);
    if (draft && (!best || isBetter(draft, best))) best = draft;
  }
  const ordinary = [...rooms.keys()].filter((room) => !entryAt(rooms, room).isCorridor);
  tidy(best, ordinary);
  return best.toFloorplan();
}
