// How far a finished draft is from the look of a ship's deck. The weights are in the unit of spots.ts.

import { sum } from "../numbers";
import { entryAt } from "./boxes";
import type { Draft } from "./draft";
import type { Box, RoomRequest } from "./types";

/** The shape that a deck tends to: its width over its height. */
const PROPORTION = 1.8;

const WEIGHT = {
  /** For a corridor, besides its squares. */
  corridor: 4,
  /** What multiplies the weight of a secret corridor, which is not painted. */
  secrecy: 4,
  emptiness: 20,
  misshape: 20,
  lopsidedness: 4,
  strayEnd: 12,
};

/** The mean difference, in squares, between the outline's two sides, as seen from the keel. */
function lopsidednessOf(bounds: Box, boxes: Box[]): number {
  let total = 0;
  for (let column = bounds.column; column < bounds.column + bounds.width; column++) {
    const crossed = boxes.filter((box) => column >= box.column && column < box.column + box.width);
    if (!crossed.length) continue;
    const above = Math.min(...crossed.map(({ row }) => row)) - bounds.row;
    const below = bounds.row + bounds.height - Math.max(...crossed.map(({ row, height }) => row + height));
    total += Math.abs(above - below);
  }
  return total / bounds.width;
}

/** How far a room is from the middle of the end where it belongs, as a share of the deck's size. */
function strayingOf(bounds: Box, box: Box, end: RoomRequest["end"]): number {
  if (!end) return 0;
  const toStern = box.column - bounds.column;
  const toBow = bounds.width - toStern - box.width;
  const offKeel = Math.abs(box.row + box.height / 2 - (bounds.row + bounds.height / 2));
  return (end === "bow" ? toBow : toStern) / bounds.width + offKeel / bounds.height;
}

export function uglinessOf(draft: Draft, rooms: RoomRequest[]): number {
  const { bounds } = draft.floor;
  const boxes = rooms.map((_request, room) => draft.boxOf(room));
  const corridors = draft.passages.map(
    ({ exit, squares }) => (WEIGHT.corridor + squares.length) * (exit.kind === "secret" ? WEIGHT.secrecy : 1),
  );
  const emptiness = (bounds.width * bounds.height) / sum(boxes.map(({ width, height }) => width * height));
  const misshape = Math.abs(Math.log(bounds.width / bounds.height / PROPORTION));
  const straying = sum(rooms.map(({ end }, room) => strayingOf(bounds, entryAt(boxes, room), end)));
  return sum([
    ...corridors,
    WEIGHT.emptiness * emptiness,
    WEIGHT.misshape * misshape,
    WEIGHT.lopsidedness * lopsidednessOf(bounds, boxes),
    WEIGHT.strayEnd * straying,
  ]);
}
