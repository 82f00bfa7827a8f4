// A room's name, fitted to its width. An SVG on a canvas can load no font, so the type is the computer's own.

import type { Box } from "../../../rules/deck";
import { INKS, type Palette } from "./palette";
import { element, escaped, middleOf, SQUARE } from "./svg";

const TYPEFACES: Record<Palette, string> = {
  ship: "Bahnschrift, 'DIN Alternate', 'Liberation Sans', Arial, sans-serif",
  fantasy: "'Palatino Linotype', Palatino, Georgia, 'Liberation Serif', serif",
};

/** The settings to try, in order. Sizes are in the picture's units, and each setting fits one row of squares. */
const SETTINGS = [
  { size: 36, mostLines: 1 },
  { size: 32, mostLines: 1 },
  { size: 30, mostLines: 2 },
  { size: 26, mostLines: 2 },
  { size: 22, mostLines: 2 },
];
/** The last resort, in which a word may be broken and the name cut short. */
const SMALLEST = { size: 21, mostLines: 3 };
/** How far from the middle of its wall a name starts, to be clear of a door. */
const WALL_CLEARANCE = 32;
const LINE_HEIGHT = 1.1;
const LETTER_SPACING = 0.06;
/** The space between a name and the middle of the wall at each end. */
const PADDING = 22;
/** The rest of a longer name is never measured. */
const MOST_CHARACTERS = 400;

export interface FittedName {
  lines: string[];
  size: number;
  /** The longest line's width, at most. */
  width: number;
}

const GRAPHEMES = new Intl.Segmenter();
const lettersOf = (text: string) => Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);

/** A generous guess at a bold capital's width, in ems. Nothing can be measured, as the picture is only text. */
function letterWidth(letter: string): number {
  if (/^[ I'’.,:]/.test(letter)) return 0.42;
  if (/^[MWÆŒ@%&]/.test(letter)) return 1.1;
  if (/^[!-\u017f]/.test(letter)) return 0.77;
  return 1.35;
}

const emsOf = (letters: string[]) => letters.reduce((sum, letter) => sum + letterWidth(letter) + LETTER_SPACING, 0);

/** How many of the letters fit in a line that is `ems` wide. */
function countThatFits(letters: string[], ems: number): number {
  let used = 0;
  const firstOutside = letters.findIndex((letter) => {
    used += emsOf([letter]);
    return used > ems;
  });
  return firstOutside < 0 ? letters.length : firstOutside;
}

/** Lines that end at a space. A word that is longer than a line is broken. */
function wrapped(letters: string[], ems: number): string[][] {
  const count = countThatFits(letters, ems);
  if (count === letters.length) return [letters];
  const space = letters.lastIndexOf(" ", count);
  if (space > 0) return [letters.slice(0, space), ...wrapped(letters.slice(space + 1), ems)];
  return [letters.slice(0, count), ...wrapped(letters.slice(count), ems)];
}

function cutShort(lines: string[][], ems: number): string[][] {
  if (lines.length <= SMALLEST.mostLines) return lines;
  const kept = lines.slice(0, SMALLEST.mostLines);
  const last = kept.pop() ?? [];
  return [...kept, [...last.slice(0, countThatFits(last, ems - emsOf(["…"]))), "…"]];
}

const fitted = (lines: string[][], size: number): FittedName => ({
  lines: lines.map((line) => line.join("")),
  size,
  width: Math.max(...lines.map(emsOf)) * size,
});

/** The largest setting of a name in a room that is `squares` wide. */
export function fitName(name: string, squares: number): FittedName {
  const text = name.replace(/\s+/g, " ").trim().toUpperCase();
  const letters = lettersOf(text.slice(0, MOST_CHARACTERS));
  const longestWord = Math.max(
    ...letters
      .join("")
      .split(" ")
      .map((word) => emsOf(lettersOf(word))),
  );
  const space = squares * SQUARE - 2 * PADDING;
  for (const { size, mostLines } of SETTINGS) {
    const lines = wrapped(letters, space / size);
    if (lines.length <= mostLines && longestWord * size <= space) return fitted(lines, size);
  }
  const ems = space / SMALLEST.size;
  return fitted(cutShort(wrapped(letters, ems), ems), SMALLEST.size);
}

export interface PlacedName {
  room: Box;
  name: FittedName;
  /** The squares that are kept free for the name, in the room's top or bottom row. */
  band: Box;
}

export function drawName({ room, name: { lines, size }, band }: PlacedName, palette: Palette): string {
  const [x] = middleOf(band);
  const step = size * LINE_HEIGHT;
  const capitalHeight = size * 0.7;
  const firstBaseline =
    band.row === room.row
      ? band.row * SQUARE + WALL_CLEARANCE + capitalHeight
      : (band.row + 1) * SQUARE - WALL_CLEARANCE - (lines.length - 1) * step;
  const texts = lines.map((line, index) =>
    element("text", { x, y: Math.round(firstBaseline + index * step) }, escaped(line)),
  );
  const style = {
    fill: INKS[palette].text,
    stroke: INKS[palette].shadow,
    "stroke-width": 6,
    "stroke-opacity": 0.5,
    "paint-order": "stroke",
    "font-family": TYPEFACES[palette],
    "font-size": size,
    "font-weight": 600,
    "letter-spacing": (size * LETTER_SPACING).toFixed(1),
    "text-anchor": "middle",
  };
  return element("g", style, ...texts);
}
