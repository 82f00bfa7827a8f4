// The floors of rooms and corridors, with their light and their wear.

import { between, type Box, boxAt, type Random, seededRandom, squaresIn } from "../../../rules/deck";
import { floorPattern } from "./floor-patterns";
import { SquareSet, type VisibleDeck } from "./grid";
import { INLAYS } from "./inlays";
import { INKS, type Inks, type Palette } from "./palette";
import type { DressedRoom } from "./rooms";
import { boxPath, element, filled, glow, middleOf, oval, type Point, SQUARE, stroked } from "./svg";
import { CORRIDORS, type Theme } from "./themes";

const SQUARES_TO_A_STAIN = 9;

const floorOf = (d: string, { tint, floor }: Theme) => filled(d, tint) + filled(d, `url(#${floor})`);

function pointIn({ column, row, width, height }: Box, random: Random): Point {
  const inset = 0.6 * SQUARE;
  return [
    column * SQUARE + between(random, inset, width * SQUARE - inset),
    row * SQUARE + between(random, inset, height * SQUARE - inset),
  ];
}

function wear(room: Box, inks: Inks, random: Random): string {
  const marks = Array.from({ length: Math.ceil((room.width * room.height) / SQUARES_TO_A_STAIN) }, () => {
    const stain = oval(...pointIn(room, random), between(random, 35, 60), between(random, 30, 55));
    const bends = Array.from({ length: 3 }, () => `l${between(random, 4, 16)} ${between(random, -12, 12)}`);
    const crack = `M${pointIn(room, random).join(" ")}${bends.join("")}`;
    return filled(stain, "url(#stain)") + stroked(crack, inks.shadow, 2, { opacity: 0.3 });
  });
  return marks.join("");
}

function inlayOf({ room, theme }: DressedRoom, inks: Inks): string {
  if (!theme.inlay || Math.min(room.width, room.height) < 5) return "";
  const transform = `translate(${middleOf(boxAt(room.die)).join(" ")})`;
  return element("g", { transform }, INLAYS[theme.inlay](inks));
}

/** A dash on each square's side that ends the floor, like the lines that a ship paints along its corridors. */
function guideLines(boxes: Box[]): string {
  const floor = new SquareSet(boxes);
  const dashes = boxes.flatMap(squaresIn).flatMap(({ column, row }) => {
    const x = column * SQUARE;
    const y = row * SQUARE;
    const sides = [
      { beyond: { column, row: row - 1 }, dash: `M${x + 32} ${y + 28}h36` },
      { beyond: { column, row: row + 1 }, dash: `M${x + 32} ${y + 74}h36` },
      { beyond: { column: column - 1, row }, dash: `M${x + 28} ${y + 32}v36` },
      { beyond: { column: column + 1, row }, dash: `M${x + 74} ${y + 32}v36` },
    ];
    return sides.filter(({ beyond }) => !floor.has(beyond)).map(({ dash }) => dash);
  });
  return stroked(dashes.join(""), INKS.ship.amber, 4, { opacity: 0.7 });
}

export function drawFloors(deck: VisibleDeck, rooms: DressedRoom[], palette: Palette): string {
  const inks = INKS[palette];
  const random = seededRandom(deck.seed);
  const floors = new Set([CORRIDORS[palette].floor, ...rooms.map(({ theme }) => theme.floor)]);
  const gradients = glow("lamplight", inks.lamp, 0.2) + glow("stain", inks.shadow, 0.3);
  const roomFloors = rooms.flatMap((dressed) => [
    floorOf(boxPath(dressed.room), dressed.theme),
    inlayOf(dressed, inks),
    wear(dressed.room, inks, random),
    filled(boxPath(dressed.room), "url(#lamplight)"),
  ]);
  const longRooms = deck.rooms.filter(({ isCorridor }) => isCorridor).map((room) => [room]);
  return [
    element("defs", {}, ...[...floors].map(floorPattern), gradients),
    floorOf(deck.corridors.map((square) => boxPath(square)).join(""), CORRIDORS[palette]),
    ...roomFloors,
    palette === "ship" ? [deck.corridors, ...longRooms].map(guideLines).join("") : "",
  ].join("");
}
