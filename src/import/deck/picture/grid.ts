// Squares of the deck, as the picture needs them.

import { type Box, boxAt, type Deck, type Door, type Square, squaresIn } from "../../../rules/deck";
import { keyOfSquare } from "../../../rules/steps";

export class SquareSet {
  readonly #keys = new Set<number>();

  constructor(boxes: Box[] = []) {
    for (const box of boxes) this.add(box);
  }

  add(box: Box): void {
    for (const square of squaresIn(box)) this.#keys.add(keyOfSquare(square));
  }

  has(square: Square): boolean {
    return this.#keys.has(keyOfSquare(square));
  }

  overlaps(box: Box): boolean {
    return squaresIn(box).some((square) => this.has(square));
  }
}

/** The squares on both sides of a door, `depth` on each. */
export function doorway({ line: [column, row, , endRow] }: Door, depth: number): Box {
  if (row === endRow) return { column, row: row - depth, width: 1, height: 2 * depth };
  return { column: column - depth, row, width: 2 * depth, height: 1 };
}

/** The deck without its secrets. The picture is drawn from this, so no part of it can step around a secret door. */
export interface VisibleDeck extends Pick<Deck, "width" | "height" | "seed" | "doors" | "walls"> {
  rooms: VisibleRoom[];
  /** Each square of corridor. */
  corridors: Box[];
}

/** A room without the squares of its NPCs, which are hidden. */
export interface VisibleRoom extends Box {
  isCorridor: boolean;
  die: Square;
}

export function visibleDeck(deck: Deck): VisibleDeck {
  return {
    width: deck.width,
    height: deck.height,
    seed: deck.seed,
    rooms: deck.rooms,
    corridors: deck.corridors
      .filter(({ isSecret }) => !isSecret)
      .flatMap(({ squares }) => squares.map((square) => boxAt(square))),
    walls: deck.visibleWalls,
    doors: deck.doors.filter(({ kind }) => kind !== "secret"),
  };
}
