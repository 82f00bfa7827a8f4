// What runs along the foot of a room's walls: a ship's lamps, or the boulders and thickets of a wild place.

import { between, type Box, boxAt, type Random, seededRandom, type Square, squaresIn } from "../../../rules/deck";
import { doorway, SquareSet, type VisibleDeck } from "./grid";
import { INKS, type Inks, type Palette } from "./palette";
import type { DressedRoom } from "./rooms";
import { element, filled, middleOf, oval, stamp, stroked } from "./svg";

const SQUARES_TO_A_LAMP = 3;

/** Each is drawn around the middle of a square, against a wall at its top. */
function trimDrawings(inks: Inks): Record<string, string> {
  const edge = { stroke: inks.shadow, "stroke-width": 2.5, "stroke-opacity": 0.6 };
  const crags = (d: string, lit: string) => filled(d, inks.shellEdge, edge) + filled(lit, inks.white, { opacity: 0.1 });
  const leaves = (d: string, lit: string) => filled(d, inks.leafDark, edge) + filled(lit, inks.leaf, { opacity: 0.8 });
  return {
    lamp: filled("M-58-50a58 62 0 0 0 116 0z", "url(#wall-light)") + stroked("M-15-36h30", inks.lamp, 5),
    "boulders-0": crags(
      "M-50-50v22l16 16 24-4 10-12 22 10 20-6 8-8v-18z",
      "M-44-40l12 20 18-4 8-16zM8-40l14 16 18-8v-8z",
    ),
    "boulders-1": crags("M-50-50v18l20 6 12-4 14 24 26 2 12-18 16-6v-22z", "M-14-40l14 26 18 2 10-28z"),
    "thicket-0": leaves(
      "M-50-50v22q12 22 30 6q16 22 36 0q22 12 34-8v-20z",
      oval(-34, -30, 9, 7) + oval(-2, -25, 11, 8),
    ),
    "thicket-1": leaves(
      "M-50-50v20q10 14 24 4q8 28 34 14q10-2 12-12q20 10 30-6v-20z",
      oval(-4, -24, 13, 10) + oval(32, -32, 8, 6),
    ),
  };
}

const wallLight = (inks: Inks) =>
  element(
    "radialGradient",
    { id: "wall-light", cy: 0, fy: 0, r: 1, gradientTransform: "translate(.25 0) scale(.5 1)" },
    element("stop", { "stop-color": inks.lamp, "stop-opacity": 0.5 }),
    element("stop", { offset: 1, "stop-color": inks.lamp, "stop-opacity": 0 }),
  );

interface WallSquare {
  square: Square;
  /** How far a drawing turns to have its top at the wall. */
  degrees: number;
  /** How many squares along its wall it is. */
  step: number;
}

function wallSquares(room: Box): WallSquare[] {
  const sides = [
    { ...room, height: 1 },
    { ...room, column: room.column + room.width - 1, width: 1 },
    { ...room, row: room.row + room.height - 1, height: 1 },
    { ...room, width: 1 },
  ];
  return sides.flatMap((side, index) => squaresIn(side).map((square, step) => ({ square, step, degrees: index * 90 })));
}

function trimAt({ step }: WallSquare, { theme }: DressedRoom, palette: Palette, random: Random): string | undefined {
  if (theme.fringe) return `${theme.fringe}-${between(random, 0, 1)}`;
  return palette === "ship" && step % SQUARES_TO_A_LAMP === 1 ? "lamp" : undefined;
}

export function drawTrims(deck: VisibleDeck, rooms: DressedRoom[], palette: Palette): string {
  const inks = INKS[palette];
  const random = seededRandom(deck.seed);
  const doorways = new SquareSet(deck.doors.map((door) => doorway(door, 1)));
  const stamps = rooms.flatMap((dressed) => {
    const furnished = new SquareSet([dressed.band, ...dressed.props.map(({ box }) => box)]);
    return wallSquares(dressed.room).flatMap((place) => {
      const id = trimAt(place, dressed, palette, random);
      const isHidden = id === "lamp" && furnished.has(place.square);
      if (!id || isHidden || doorways.has(place.square)) return [];
      return stamp(id, middleOf(boxAt(place.square)), place.degrees);
    });
  });
  const drawings = Object.entries(trimDrawings(inks)).map(([id, drawing]) => element("g", { id }, drawing));
  return element("defs", {}, wallLight(inks), ...drawings) + stamps.join("");
}
