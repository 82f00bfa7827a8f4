import type { Deck } from "../../../rules/deck";
import type { Segment } from "../../../rules/walls";

export type Palette = "ship" | "fantasy";

export interface RoomLabel {
  name: string;
  /** The key of the ready place that has this room's name, as in packs/places.yml. */
  place?: string;
}

/** A square's side in the picture's `viewBox`. */
const SQUARE = 100;

/** Foundry makes a texture of the size that an SVG states, and stretches it over the scene. */
const LONGEST_SIDE = 4096;

const COLOURS = {
  ship: { outside: "#10151a", floor: "#33414d", wall: "#a9b7c4", door: "#e2a33c", text: "#ece6d8" },
  fantasy: { outside: "#1c1712", floor: "#6b5d4a", wall: "#2b231b", door: "#b9803f", text: "#f3e9d2" },
};

/** The colour at the picture's edges, which the scene continues. */
export const outsideColour = (palette: Palette): string => COLOURS[palette].outside;

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const linesPath = (lines: Segment[]) => lines.map((line) => `M${line.map((end) => end * SQUARE).join(" ")}`).join("");

/** The deck as players may see it, as the text of an SVG file. `labels` are in the order of the deck's rooms. */
export function drawDeck(deck: Deck, labels: RoomLabel[], palette: Palette): string {
  const colours = COLOURS[palette];
  const width = deck.width * SQUARE;
  const height = deck.height * SQUARE;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const corridors = deck.corridors.filter(({ isSecret }) => !isSecret).flatMap(({ squares }) => squares);
  const boxes = [...deck.rooms, ...corridors.map((square) => ({ ...square, width: 1, height: 1 }))];
  const floors = boxes.map(
    (box) =>
      `M${box.column * SQUARE} ${box.row * SQUARE}h${box.width * SQUARE}v${box.height * SQUARE}h${-box.width * SQUARE}z`,
  );
  const doors = deck.doors.filter(({ kind }) => kind !== "secret").map(({ line }) => line);
  const names = deck.rooms.map((room, index) => {
    const x = (room.column + room.width / 2) * SQUARE;
    const y = (room.row + room.height - 0.3) * SQUARE;
    return `<text x="${x}" y="${y}">${escaped(labels[index]?.name ?? "")}</text>`;
  });
  const size = `width="${Math.round(width * scale)}" height="${Math.round(height * scale)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">
<rect width="${width}" height="${height}" fill="${colours.outside}"/>
<path d="${floors.join("")}" fill="${colours.floor}"/>
<path d="${linesPath(deck.visibleWalls)}" stroke="${colours.wall}" stroke-width="16" stroke-linecap="square"/>
<path d="${linesPath(doors)}" stroke="${colours.door}" stroke-width="20"/>
<g fill="${colours.text}" font-family="sans-serif" font-size="36" text-anchor="middle">${names.join("")}</g>
</svg>`;
}
