// The outline of a ship around a deck. The stern is on the left, and the two sides mirror each other.

import type { Box } from "../../../rules/deck";
import { type Point, SQUARE } from "./svg";

/** A stretch of hull of one width. `half` is from the keel to a side. All are in the picture's units. */
export interface Section {
  from: number;
  to: number;
  half: number;
}

export interface HullShape {
  /** The y of the middle line. */
  keel: number;
  /** From the stern to the bow. */
  sections: Section[];
  stern: Section;
  bow: Section;
}

/** The hull's thickness outside the outermost floor. */
export const SKIN = 70;
/** How far the bow's tip is past the last section. */
export const NOSE = 230;

const SQUARES_TO_A_SECTION = 3;

/** The hull only widens up to its widest point and then narrows, so its outline tells nothing of any one corridor. */
function withoutDents(halves: number[]): number[] {
  return halves.map((_, index) => {
    const behind = Math.max(...halves.slice(0, index + 1));
    const ahead = Math.max(...halves.slice(index));
    return Math.min(behind, ahead);
  });
}

export function hullShape(floors: Box[]): HullShape | undefined {
  if (floors.length === 0) return undefined;
  const left = Math.min(...floors.map(({ column }) => column));
  const right = Math.max(...floors.map(({ column, width }) => column + width));
  const top = Math.min(...floors.map(({ row }) => row));
  const bottom = Math.max(...floors.map(({ row, height }) => row + height));
  const middle = (top + bottom) / 2;
  const count = Math.ceil((right - left) / SQUARES_TO_A_SECTION);
  const edge = (index: number) => left + Math.round(((right - left) * index) / count);

  const halves = Array.from({ length: count }, (_, index) => {
    const inside = floors.filter(({ column, width }) => column < edge(index + 1) && column + width > edge(index));
    return Math.max(1, ...inside.map(({ row, height }) => Math.max(middle - row, row + height - middle)));
  });

  const sections: Section[] = [];
  for (const [index, squares] of withoutDents(halves).entries()) {
    const section = { from: edge(index) * SQUARE, to: edge(index + 1) * SQUARE, half: squares * SQUARE + SKIN };
    const last = sections.at(-1);
    if (last?.half === section.half) last.to = section.to;
    else sections.push(section);
  }
  const stern = sections[0];
  const bow = sections.at(-1);
  return stern && bow && { keel: middle * SQUARE, sections, stern, bow };
}

/** The corners of the upper side, from the stern to the bow, with y measured from the keel. */
function upperSide({ sections, stern, bow }: HullShape): Point[] {
  const steps = sections.flatMap((section, index): Point[] => {
    const next = sections[index + 1];
    if (!next) return [];
    // The slope lies over the narrower section, so it cuts no corner off the wider one.
    const rise = Math.abs(next.half - section.half);
    if (next.half > section.half) {
      const run = Math.min(rise, section.to - section.from - SKIN);
      return [
        [section.to - SKIN / 2 - run, -section.half],
        [section.to - SKIN / 2, -next.half],
      ];
    }
    const run = Math.min(rise, next.to - next.from - SKIN);
    return [
      [section.to + SKIN / 2, -section.half],
      [section.to + SKIN / 2 + run, -next.half],
    ];
  });
  return [
    [stern.from - 1.5 * SKIN, SKIN - stern.half],
    [stern.from - SKIN / 2, -stern.half],
    ...steps,
    [bow.to + SKIN / 2, -bow.half],
    [bow.to + NOSE * 0.7, -bow.half * 0.62],
    [bow.to + NOSE, -bow.half * 0.24],
  ];
}

/** The whole outline, with y measured from the keel. */
export function hullOutline(shape: HullShape): Point[] {
  const upper = upperSide(shape);
  const lower = upper.map(([x, y]): Point => [x, -y]);
  return [...upper, ...lower.reverse()];
}
