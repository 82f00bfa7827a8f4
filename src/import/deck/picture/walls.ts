// The walls, with their shadows, and the doors in them.

import type { Door } from "../../../rules/deck";
import type { Segment } from "../../../rules/walls";
import type { VisibleDeck } from "./grid";
import { INKS, type Inks, type Palette } from "./palette";
import { element, filled, oval, rect, SQUARE, stamp, stroked } from "./svg";

const linesPath = (lines: Segment[]) => lines.map((line) => `M${line.map((end) => end * SQUARE).join(" ")}`).join("");

/** Wider and wider faint strokes, which darken the floor towards a wall. They go under the props. */
export function drawWallShadows({ walls, doors }: VisibleDeck, inks: Inks): string {
  const d = linesPath([...walls, ...doors.map(({ line }) => line)]);
  const style = { "stroke-opacity": 0.13, transform: "translate(4 6)" };
  return [88, 62, 44, 32].map((width) => stroked(d, inks.shadow, width, style)).join("");
}

/** The face of a wall, over its body: a ship's ribs and bright edge, or the joints between stones. */
const FACINGS: Record<Palette, (d: string, inks: Inks) => string> = {
  ship: (d, inks) =>
    stroked(d, inks.wallTop, 4, { transform: "translate(-3 -3)" }) +
    stroked(d, inks.frame, 16, { "stroke-dasharray": "0 94 12 94", "stroke-linecap": "butt" }),
  fantasy: (d, inks) =>
    stroked(d, inks.wallTop, 16, { "stroke-dasharray": "0 44 32 88 36 0", "stroke-linecap": "butt" }) +
    stroked(d, inks.dark, 18, { "stroke-dasharray": "0 42 3 30 3 46 3 36 3 34", "stroke-linecap": "butt" }),
};

/** A door lies along the x axis, around the origin. Its two sides are alike, since a player sees only one. */
function doorLeaf(palette: Palette, isLocked: boolean): string {
  const inks = INKS[palette];
  const edge = { stroke: inks.shadow, "stroke-width": 3 };
  const marks = {
    ship: stroked("M0-9V9M-26-4l-6 4 6 4M26-4l6 4-6 4", inks.dark, 3),
    fantasy: stroked("M-40 0h80", inks.wood, 2) + stroked("M-26-8V8M26-8V8", inks.dark, 3),
  };
  const lock = filled(oval(0, 0, 17), inks.white, edge) + filled(`${oval(0, -3, 5)}M-2 0h4l3 10H-5z`, inks.shadow);
  return [
    filled(rect(-42, -26, 84, 52, 4), inks.shadow, { opacity: 0.35 }),
    stroked("M-32-20h64M-32 20h64", isLocked ? inks.lock : inks.door, 3, { opacity: 0.5 }),
    filled(rect(-44, -10, 88, 20), isLocked ? inks.lock : inks.door, edge),
    marks[palette],
    isLocked ? lock : "",
    filled(rect(-56, -16, 16, 32, 3) + rect(40, -16, 16, 32, 3), inks.wallTop, edge),
  ].join("");
}

function stampDoor({ line: [x, y, endX, endY], kind }: Door): string {
  return stamp(`${kind}-door`, [((x + endX) / 2) * SQUARE, ((y + endY) / 2) * SQUARE], y === endY ? 0 : 90);
}

export function drawWalls({ walls, doors }: VisibleDeck, palette: Palette): string {
  const inks = INKS[palette];
  const d = linesPath(walls);
  const plain = element("g", { id: "plain-door" }, doorLeaf(palette, false));
  const locked = element("g", { id: "locked-door" }, doorLeaf(palette, true));
  const body = stroked(d, inks.shadow, 24) + stroked(d, inks.wall, 16);
  return [
    element("defs", {}, plain, locked),
    element("g", { "stroke-linecap": "square" }, body, FACINGS[palette](d, inks)),
    ...doors.map(stampDoor),
  ].join("");
}
