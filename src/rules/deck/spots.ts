// Where the next room goes. Every cost is in one unit: about what a square of corridor takes from a deck's looks.

import { DIRECTIONS, gapBetween, sharedWallLength, stripBeside } from "./boxes";
import type { Draft, Placement } from "./draft";
import { FREE } from "./floor";
import type { Turn } from "./graph";
import type { Random } from "./random";
import type { Size } from "./sizes";
import type { Box, RoomRequest } from "./types";

const COST = {
  /** For each square between a room and the deck's middle. Going sideways costs less, so a deck is long. */
  alongKeel: 0.35,
  offKeel: 0.9,
  /** For each square towards the end of the ship where a room belongs. */
  towardsEnd: -1.2,
  /** For each square of wall that is shared with a finished room. */
  sharedWall: -0.7,
  /** For each square of wall that is taken from a room that has exits to come. */
  takenWall: 0.3,
  /** For each step down a room's list of sizes. */
  otherSize: 1.2,
  /** For a door in a shared wall that is one or two squares long. */
  crampedDoor: 2.5,
  /** For a corridor, besides its squares. */
  corridor: 8,
  /** What multiplies the cost of a secret corridor, which is not painted. */
  secrecy: 3,
  /** For each square by which a loop strays too far to be closed. */
  straying: 2.5,
  /** For each square of outlook that a room lacks for its exits to come. */
  lackedOutlook: 4,
  shutIn: 60,
  undrawn: 1000,
  chance: 2,
};

/** How many squares of a gap each room of a loop can be trusted to close. */
const STRIDE = 2.5;

/** The squares of outlook that a room wants for each exit to come. */
const OUTLOOK_PER_EXIT = 3;

/** How far from its neighbours a room is tried. A wider gap is tried only if the narrower ones end badly. */
const GAPS = [0, 2, 4, 7, 12];

/** How many of the likeliest spots at one gap are tried in full. */
const TRIALS = 16;

/** A room that is about to be placed. */
export interface Newcomer {
  turn: Turn;
  request: RoomRequest;
  sizes: Size[];
}

interface Spot {
  box: Box;
  cost: number;
}

/** Every box of a size that faces one side of the anchor across a gap. */
function boxesAround(anchor: Box, { width, height }: Size, gap: number): Box[] {
  const boxes: Box[] = [];
  for (let column = anchor.column - width + 1 - gap; column < anchor.column + anchor.width + gap; column++) {
    boxes.push({ column, row: anchor.row - height - gap, width, height });
    boxes.push({ column, row: anchor.row + anchor.height + gap, width, height });
  }
  for (let row = anchor.row - height + 1 - gap; row < anchor.row + anchor.height + gap; row++) {
    boxes.push({ column: anchor.column - width - gap, row, width, height });
    boxes.push({ column: anchor.column + anchor.width + gap, row, width, height });
  }
  return boxes;
}

function positionCost({ request }: Newcomer, box: Box): number {
  const along = box.column + box.width / 2;
  const offKeel = COST.offKeel * Math.abs(box.row + box.height / 2);
  if (!request.end) return Math.hypot(COST.alongKeel * along, offKeel);
  return offKeel + COST.towardsEnd * (request.end === "bow" ? along : -along);
}

function wallsCost({ floor, openExits }: Draft, { turn }: Newcomer, box: Box): number {
  // A room that leads to many others gains little by nestling.
  const sharedWall = COST.sharedWall / (1 + turn.behind / 3);
  let cost = 0;
  for (const direction of DIRECTIONS) {
    const { column, row, width, height } = stripBeside(box, direction);
    for (let along = 0; along < width * height; along++) {
      const owner = direction.down ? floor.ownerOf(column + along, row) : floor.ownerOf(column, row + along);
      if (owner === FREE) continue;
      const isItsOwn = turn.links.some(({ room }) => room === owner);
      cost += owner >= 0 && openExits[owner] && !isItsOwn ? COST.takenWall : sharedWall;
    }
  }
  return cost;
}

function exitsCost(draft: Draft, { turn }: Newcomer, box: Box): number {
  let cost = 0;
  for (const { room, exit } of turn.links) {
    const other = draft.boxOf(room);
    const shared = sharedWallLength(box, other);
    const secrecy = exit.kind === "secret" ? COST.secrecy : 1;
    if (shared) cost += COST.crampedDoor * Math.max(0, 3 - shared);
    else cost += secrecy * (COST.corridor + gapBetween(box, other));
  }
  for (const { room, hops } of turn.returns) {
    cost += COST.straying * Math.max(0, gapBetween(box, draft.boxOf(room)) - STRIDE * (hops - 1));
  }
  return cost;
}

/** The free spots at a gap from the anchors, the likeliest first. Their costs are estimates that need no trial. */
function spotsAt(draft: Draft, newcomer: Newcomer, anchors: Box[], gap: number, random: Random): Spot[] {
  const spots: Spot[] = [];
  for (const [rank, size] of newcomer.sizes.entries()) {
    for (const anchor of anchors) {
      for (const box of boxesAround(anchor, size, gap)) {
        if (!draft.floor.fits(box)) continue;
        const fit = positionCost(newcomer, box) + wallsCost(draft, newcomer, box) + exitsCost(draft, newcomer, box);
        spots.push({ box, cost: fit + COST.otherSize * rank + COST.chance * random() });
      }
    }
  }
  return spots.sort((a, b) => a.cost - b.cost);
}

/** What it costs that rooms with exits to come are hemmed in. */
function crowdingCost(draft: Draft): number {
  let cost = 0;
  for (const [room, exits] of draft.openExits.entries()) {
    if (!exits) continue;
    const wanted = OUTLOOK_PER_EXIT * exits;
    const outlook = draft.outlookOf(room, wanted);
    cost += COST.lackedOutlook * (wanted - outlook) + (outlook < exits ? COST.shutIn : 0);
  }
  return cost;
}

function trialCost(draft: Draft, { passages, undrawn }: Placement): number {
  const squares = passages.reduce((sum, passage) => sum + passage.squares.length, 0);
  return squares + COST.undrawn * undrawn.length + crowdingCost(draft);
}

/** A spot that has been tried. `harm` is the part of its cost that only the trial showed. */
interface TriedSpot extends Spot {
  harm: number;
}

/** Whether a wider gap is worth trying. It may free a room that is shut in, but seldom opens the way for an exit. */
function callsForWiderGap(best: TriedSpot | undefined, gap: number): boolean {
  if (!best) return true;
  if (best.harm > COST.undrawn / 2) return gap === 0;
  return best.harm > COST.shutIn / 2;
}

/** Finds the best free box for a room, and yields after each trial. A room with no link goes beside any other. */
export function* bestSpot(draft: Draft, newcomer: Newcomer, random: Random): Generator<void, Box> {
  const { turn } = newcomer;
  const neighbours = turn.links.map(({ room }) => draft.boxOf(room));
  const anchors = neighbours.length ? neighbours : draft.placements.map(({ box }) => box);
  const crowding = crowdingCost(draft);
  let best: TriedSpot | undefined;
  for (const gap of GAPS) {
    // Around the whole deck there is always a spot.
    const around = gap === GAPS.at(-1) ? [...anchors, draft.floor.bounds] : anchors;
    for (const { box, cost } of spotsAt(draft, newcomer, around, gap, random).slice(0, TRIALS)) {
      if (best && cost >= best.cost) break;
      const harm = draft.trying(turn, box, (placement) => trialCost(draft, placement)) - crowding;
      if (!best || cost + harm < best.cost) best = { box, cost: cost + harm, harm };
      yield;
    }
    if (!callsForWiderGap(best, gap)) break;
  }
  if (!best) throw new RangeError("The deck has no room left");
  return best.box;
}
