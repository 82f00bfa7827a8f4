// Where the die and the NPCs stand in a room.

import { boxAt, overlaps, squaresIn } from "./boxes";
import type { Box, DeckRoom, RoomRequest, Square } from "./types";

/** The squares from which a token of this side lies within the box, the nearest to the die first. */
function standingsIn(box: Box, side: number, die: Square): Square[] {
  const corners = squaresIn({ ...box, width: box.width - side + 1, height: box.height - side + 1 });
  // The room's name is painted below the die, so that row is taken last.
  const distance = ({ column, row }: Square) =>
    Math.hypot(column - die.column, row - die.row) + (row > die.row ? 2 : 0);
  return corners.sort((a, b) => distance(a) - distance(b));
}

export function furnished(box: Box, { isCorridor, npcs: sides }: RoomRequest): DeckRoom {
  const die = { column: box.column + Math.floor((box.width - 1) / 2), row: box.row + Math.floor((box.height - 1) / 2) };
  const taken = [boxAt(die)];
  const npcs = sides.map((side, index) => {
    const standings = standingsIn(box, side, die);
    const free = standings.find((square) => !taken.some((other) => overlaps(other, boxAt(square, side))));
    // In a room that is full, tokens share squares.
    const square = free ?? standings[index % standings.length] ?? { column: box.column, row: box.row };
    taken.push(boxAt(square, side));
    return square;
  });
  const reach = Math.floor(Math.max(box.width, box.height) / 2);
  return { ...box, isCorridor, die, reach, npcs };
}
