// A deck is measured in whole squares, from the top left corner of its scene. A room is known by its index.

import type { Square } from "../steps";
import type { Segment } from "../walls";

export type { Square };

/** A rectangle of squares, from its top left one. */
export interface Box extends Square {
  width: number;
  height: number;
}

export type DoorKind = "plain" | "locked" | "secret";

/** A way between two rooms. It can be walked in both directions. */
export interface DeckExit {
  from: number;
  to: number;
  kind: DoorKind;
}

/** What the layout needs to know about a room. */
export interface RoomRequest {
  /** Whether it is drawn long and narrow. */
  isCorridor: boolean;
  /** Its supply die's faces, or 0. A larger die tends to get a larger room. */
  faces: number;
  /** The side, in squares, of each NPC that stands in it. */
  npcs: number[];
  /** The end of the ship where it belongs, if its exits allow. The bow is on the right. */
  end?: "bow" | "stern";
}

export interface DeckRequest {
  rooms: RoomRequest[];
  exits: DeckExit[];
  seed: number;
}

/** Every room is a rectangle, of 3×3 squares or more. */
export interface DeckRoom extends Box {
  isCorridor: boolean;
  /** Where its die stands, near the middle. */
  die: Square;
  /** The least reach with which the whole room is its die's place. */
  reach: number;
  /** The top left square of each NPC, in the request's order. */
  npcs: Square[];
}

/** Floor that is in no room: the way of one exit, or the corridor that the rooms line when no exit is given. */
export interface Corridor {
  squares: Square[];
  /** A secret corridor has a secret door at each end, and is left out of the picture. */
  isSecret: boolean;
}

export interface Door {
  /** One square long, between the corners of the grid: left to right, or top to bottom. */
  line: Segment;
  kind: DoorKind;
}

/** The floors and doors of a deck, before it is moved onto its scene and given walls. */
export interface Floorplan {
  boxes: Box[];
  corridors: Corridor[];
  doors: Door[];
  undrawn: DeckExit[];
}

export interface Deck {
  /** The scene's size. It leaves `MARGIN` squares free on every side, for the hull. */
  width: number;
  height: number;
  seed: number;
  /** In the request's order. */
  rooms: DeckRoom[];
  corridors: Corridor[];
  /**
   * Straight walls, with a gap for each door. Their ends show where the secret doors are, so they are never painted.
   */
  walls: Segment[];
  doors: Door[];
  /** The walls to paint: unbroken at a secret door, and without those of a secret corridor. */
  visibleWalls: Segment[];
  /** The exits that could not be drawn. */
  undrawn: DeckExit[];
  /** The rooms that no exit names, while others have exits. They are drawn with no door. */
  doorless: number[];
}

/** The most rooms that one deck holds. */
export const MOST_ROOMS = 40;

/** The squares between the outermost floor and the scene's edge. */
export const MARGIN = 4;
