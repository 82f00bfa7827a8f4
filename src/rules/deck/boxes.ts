// The geometry of rectangles on the grid.

import type { Segment } from "../walls";
import type { Box, Square } from "./types";

export interface Direction {
  right: number;
  down: number;
}

export const DIRECTIONS: Direction[] = [
  { right: 1, down: 0 },
  { right: 0, down: 1 },
  { right: -1, down: 0 },
  { right: 0, down: -1 },
];

export const boxAt = ({ column, row }: Square, side = 1): Box => ({ column, row, width: side, height: side });

export const stepFrom = ({ column, row }: Square, { right, down }: Direction): Square => ({
  column: column + right,
  row: row + down,
});

/** A room's entry in a list that has one for every room. */
export function entryAt<T>(list: readonly (T | undefined)[], room: number): T {
  const entry = list[room];
  if (entry === undefined) throw new RangeError(`The deck has no room ${room}`);
  return entry;
}

export function squaresIn({ column, row, width, height }: Box): Square[] {
  const squares: Square[] = [];
  for (let down = 0; down < height; down++) {
    for (let right = 0; right < width; right++) squares.push({ column: column + right, row: row + down });
  }
  return squares;
}

/** The line of squares just outside one side of a box. */
export function stripBeside({ column, row, width, height }: Box, { right, down }: Direction): Box {
  if (right) return { column: right > 0 ? column + width : column - 1, row, width: 1, height };
  return { column, row: down > 0 ? row + height : row - 1, width, height: 1 };
}

export function boundsOf(boxes: Box[]): Box {
  const column = Math.min(...boxes.map((box) => box.column));
  const row = Math.min(...boxes.map((box) => box.row));
  const width = Math.max(...boxes.map((box) => box.column + box.width)) - column;
  const height = Math.max(...boxes.map((box) => box.row + box.height)) - row;
  return { column, row, width, height };
}

export function widened({ column, row, width, height }: Box, by: number): Box {
  return { column: column - by, row: row - by, width: width + 2 * by, height: height + 2 * by };
}

export const holds = (box: Box, column: number, row: number): boolean =>
  column >= box.column && row >= box.row && column < box.column + box.width && row < box.row + box.height;

/** How many columns two boxes have in common. A negative number counts the columns between them. */
const sharedColumns = (a: Box, b: Box) =>
  Math.min(a.column + a.width, b.column + b.width) - Math.max(a.column, b.column);

const sharedRows = (a: Box, b: Box) => Math.min(a.row + a.height, b.row + b.height) - Math.max(a.row, b.row);

export const overlaps = (a: Box, b: Box): boolean => sharedColumns(a, b) > 0 && sharedRows(a, b) > 0;

/** The columns and the rows that lie between two boxes, added up. */
export const gapBetween = (a: Box, b: Box): number =>
  Math.max(0, -sharedColumns(a, b)) + Math.max(0, -sharedRows(a, b));

/** The length of the wall that two boxes share, or 0. */
export function sharedWallLength(a: Box, b: Box): number {
  const columns = sharedColumns(a, b);
  const rows = sharedRows(a, b);
  return Math.min(columns, rows) === 0 ? Math.max(columns, rows) : 0;
}

/** One square's length, in the middle of the wall that two boxes share. */
export function doorwayBetween(a: Box, b: Box): Segment {
  const column = Math.max(a.column, b.column);
  const row = Math.max(a.row, b.row);
  const offset = Math.floor((sharedWallLength(a, b) - 1) / 2);
  if (sharedColumns(a, b) === 0) return [column, row + offset, column, row + offset + 1];
  return [column + offset, row, column + offset + 1, row];
}
