// The deck's picture: one drawing in two palettes. The same deck and names always give the same file.

import { boxAt, type Deck } from "../../../rules/deck";
import { drawFloors } from "./floors";
import { drawFurniture } from "./furniture";
import { visibleDeck } from "./grid";
import { drawHull } from "./hull";
import { drawName } from "./names";
import { INKS, type Palette } from "./palette";
import { drawRock } from "./rock";
import { dressRooms, type RoomLabel } from "./rooms";
import { element, filled, rect, SQUARE } from "./svg";
import { drawTrims } from "./trims";
import { drawWalls, drawWallShadows } from "./walls";

export type { Palette, RoomLabel };

/** Foundry makes a texture of the size that an SVG states, and stretches it over the scene. */
const LONGEST_SIDE = 4096;

/** The colour at the picture's edges, which the scene continues. */
export const outsideColour = (palette: Palette): string => INKS[palette].outside;

/** Secret corridors are among them, so that nobody who finds one walks out among the stars. */
const allFloors = ({ rooms, corridors }: Deck) => [
  ...rooms,
  ...corridors.flatMap(({ squares }) => squares.map((square) => boxAt(square))),
];

/** The deck as players may see it, as the text of an SVG file. `labels` are in the order of the deck's rooms. */
export function drawDeck(deck: Deck, labels: RoomLabel[], palette: Palette): string {
  const inks = INKS[palette];
  const visible = visibleDeck(deck);
  const rooms = dressRooms(visible, labels, palette);
  const width = deck.width * SQUARE;
  const height = deck.height * SQUARE;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.round(width * scale),
    height: Math.round(height * scale),
    viewBox: `0 0 ${width} ${height}`,
    preserveAspectRatio: "none",
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return element(
    "svg",
    frame,
    filled(rect(0, 0, width, height), inks.outside),
    palette === "ship" ? drawHull(visible, allFloors(deck)) : drawRock(visible),
    drawFloors(visible, rooms, palette),
    drawWallShadows(visible, inks),
    drawTrims(visible, rooms, palette),
    drawFurniture(rooms, inks),
    drawWalls(visible, palette),
    ...rooms.map((dressed) => drawName(dressed, palette)),
  );
}
