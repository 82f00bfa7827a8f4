// Where a room's name and props go. Props stand along the walls, clear of the doors, the die and the name.

import { between, type Box, boxAt, type Door, type Random, shuffled, squaresIn } from "../../../rules/deck";
import { doorway, SquareSet, type VisibleRoom } from "./grid";
import type { Prop } from "./props/prop";
import { SQUARE } from "./svg";
import { LONE_PROPS, type Theme } from "./themes";

/** The walls, by how many degrees a prop turns to put its back to them. */
const WALLS = { top: 0, right: 90, bottom: 180, left: 270 };

export interface PlacedProp {
  prop: Prop;
  box: Box;
  degrees: number;
}

/**
 * The squares for a name that is `width` wide: in the top or the bottom row, the one whose doors rule out more props.
 */
export function nameBand(room: VisibleRoom, doors: Door[], width: number): Box {
  const spare = Math.floor((room.width - width / SQUARE) / 2);
  const top = { column: room.column + spare, row: room.row, width: room.width - 2 * spare, height: 1 };
  const bottom = { ...top, row: room.row + room.height - 1 };
  const doorways = new SquareSet(doors.map((door) => doorway(door, 1)));
  const doorsAt = (band: Box) => squaresIn(band).filter((square) => doorways.has(square)).length;
  return doorsAt(top) > doorsAt(bottom) ? top : bottom;
}

/** Every place for a prop along one wall, from one corner to the other. */
function placesAlong(room: Box, prop: Prop, degrees: number): PlacedProp[] {
  const isAcross = degrees === WALLS.top || degrees === WALLS.bottom;
  const width = isAcross ? prop.width : prop.depth;
  const height = isAcross ? prop.depth : prop.width;
  const column = degrees === WALLS.right ? room.column + room.width - width : room.column;
  const row = degrees === WALLS.bottom ? room.row + room.height - height : room.row;
  const length = 1 + (isAcross ? room.width - width : room.height - height);
  return Array.from({ length }, (_, step) => {
    const corner = isAcross ? { column: column + step, row } : { column, row: row + step };
    return { prop, degrees, box: { ...corner, width, height } };
  });
}

const areaOf = ({ width, height }: Box) => width * height;

/** How far a box is from the middle of the wall that it stands at. */
function offCentre(room: Box, { box, degrees }: PlacedProp): number {
  if (degrees % 180 === 0) return Math.abs(2 * (box.column - room.column) + box.width - room.width);
  return Math.abs(2 * (box.row - room.row) + box.height - room.height);
}

export interface Furnishing {
  theme: Theme;
  /** How much of the floor the props may cover, from 0 to 1. */
  share: number;
  doors: Door[];
  band: Box;
}

export function furnish(room: VisibleRoom, { theme, share, doors, band }: Furnishing, random: Random): PlacedProp[] {
  const doorDepth = Math.min(room.width, room.height) > 3 ? 2 : 1;
  const taken = new SquareSet([boxAt(room.die), band, ...doors.map((door) => doorway(door, doorDepth))]);
  const placed: PlacedProp[] = [];
  let squaresLeft = Math.ceil(areaOf(room) * share);

  const fits = ({ box }: PlacedProp) => areaOf(box) <= squaresLeft && !taken.overlaps(box);

  function put(place: PlacedProp) {
    placed.push(place);
    taken.add(place.box);
    squaresLeft -= areaOf(place.box);
  }

  function putCentrepiece(prop: Prop) {
    const places = Object.values(WALLS).flatMap((degrees) => placesAlong(room, prop, degrees));
    const [best] = places.filter(fits).sort((a, b) => offCentre(room, a) - offCentre(room, b));
    if (best) put(best);
  }

  function putRow(prop: Prop, most: number) {
    const walls = shuffled(random, Object.values(WALLS)).map((degrees) => placesAlong(room, prop, degrees));
    const wall = walls.find((places) => places.some(fits)) ?? [];
    if (random() < 0.5) wall.reverse();
    for (let count = 0; count < most; count++) {
      const next = wall.find(fits);
      if (next) put(next);
    }
  }

  if (theme.centrepiece) putCentrepiece(theme.centrepiece);
  // The first prop tells most about the room, so it gets the longest row. A second round fills a large room.
  const longestRow = Math.ceil(Math.min(room.width, room.height) / 2);
  for (const [index, prop] of [...theme.props, ...theme.props.slice(1)].entries()) {
    const most = index === 0 ? longestRow : between(random, 1, 2);
    putRow(prop, LONE_PROPS.has(prop) ? 1 : most);
  }
  return placed;
}
