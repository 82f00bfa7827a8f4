// How much floor a token covers, and how far apart two tokens are.

import type { Point } from "./walls";

/** A token's centre in pixels, and its sides in squares. A side that is left out is one square. */
export interface Footprint extends Point {
  width?: number;
  height?: number;
}

/** Tokens that are off the grid, or on hexes, touch if less than half a square lies between them. */
const TOUCHING = 0.5;

/** A token that is smaller than a square still takes a whole one. */
const squaresAlong = (side = 1): number => Math.max(1, Math.round(side));

/** How far each square of a side is from the side's middle, in squares. */
function offsetsAlong(side?: number): number[] {
  const count = squaresAlong(side);
  return Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
}

/** The centre of each square that a token covers. `size` is a square's side, in pixels. */
export function squaresOf({ x, y, width, height }: Footprint, size: number): Point[] {
  return offsetsAlong(width).flatMap((right) =>
    offsetsAlong(height).map((down) => ({ x: x + right * size, y: y + down * size })),
  );
}

/** The straight distance from edge to edge, in squares. It is 0 for tokens that touch, even at a corner. */
export function edgeDistance(one: Footprint, other: Footprint, size: number): number {
  const across = Math.abs(one.x - other.x) / size - (squaresAlong(one.width) + squaresAlong(other.width)) / 2;
  const along = Math.abs(one.y - other.y) / size - (squaresAlong(one.height) + squaresAlong(other.height)) / 2;
  return Math.hypot(Math.max(0, across), Math.max(0, along));
}

export const isAdjacent = (distance: number): boolean => distance < TOUCHING;
