// The picture's vocabulary: elements, and the path data of simple figures.

import type { Box } from "../../../rules/deck";

/** A square's side in the picture's `viewBox`. */
export const SQUARE = 100;

export type Point = [x: number, y: number];
export type Attributes = Record<string, string | number>;

/** Characters that XML forbids. One of them in a name would make the whole picture unreadable. */
const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export const escaped = (text: string): string =>
  text.replace(NOT_XML, " ").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Attributes and children are markup, so a user's text must be `escaped` first. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export const filled = (d: string, fill: string, more: Attributes = {}): string => element("path", { d, fill, ...more });

export const stroked = (d: string, stroke: string, width: number, more: Attributes = {}): string =>
  element("path", { d, stroke, "stroke-width": width, ...more });

/** Draws what `<defs>` holds under `id`, with its origin at a point, turned clockwise by `degrees`. */
export const stamp = (id: string, [x, y]: Point, degrees = 0): string =>
  element("use", { href: `#${id}`, transform: `translate(${Math.round(x)} ${Math.round(y)}) rotate(${degrees})` });

export function rect(x: number, y: number, width: number, height: number, radius = 0): string {
  if (radius === 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const corner = (dx: number, dy: number) => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  const topAndRight = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`;
  const bottomAndLeft = `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
  return `M${x + radius} ${y}${topAndRight}${bottomAndLeft}z`;
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

export const polygon = (points: Point[]): string =>
  `M${points.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join(" ")}z`;

/** The same figure at `count` places, `step` apart. `figure` gets each one's offset. */
export const repeated = (count: number, step: number, figure: (offset: number) => string): string =>
  Array.from({ length: count }, (_, index) => figure(index * step)).join("");

export const boxPath = ({ column, row, width, height }: Box, inset = 0): string =>
  rect(column * SQUARE + inset, row * SQUARE + inset, width * SQUARE - 2 * inset, height * SQUARE - 2 * inset);

export const middleOf = ({ column, row, width, height }: Box): Point => [
  (column + width / 2) * SQUARE,
  (row + height / 2) * SQUARE,
];

/** A gradient that fades from the middle of its figure. It stands in for a blur, which is slow to rasterise. */
export const glow = (id: string, colour: string, opacity: number): string =>
  element(
    "radialGradient",
    { id },
    element("stop", { "stop-color": colour, "stop-opacity": opacity }),
    element("stop", { offset: 0.45, "stop-color": colour, "stop-opacity": opacity / 2.5 }),
    element("stop", { offset: 1, "stop-color": colour, "stop-opacity": 0 }),
  );

export const pattern = (id: string, width: number, height: number, ...children: string[]): string =>
  element("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, ...children);
