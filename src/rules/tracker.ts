// What a tracker shows: how far each contact is and in which direction, and nothing else about it.

import type { Point } from "./walls";

export type Blip = {
  /** The straight distance between centres, in whole squares. */
  distance: number;
  /** The direction as an hour of a clock, with 12 at the top of the map. */
  hour: number;
};

export const HOURS = 12;

const SQUARES_FOR_A_POINT_OF_QUALITY = 2;

/** How quickly a tracker beeps, from the quickest, each with the furthest distance in squares that it stands for. */
const PACES = [
  { pace: "frantic", within: 2 },
  { pace: "fast", within: 5 },
  { pace: "steady", within: 9 },
] as const;

export type Pace = (typeof PACES)[number]["pace"] | "slow";

/** A tracker's range with the bonus of its quality. An item with no range gains none. */
export function rangeWithBonus(range: number, bonus: number): number {
  if (range <= 0) return 0;
  return Math.max(0, range + SQUARES_FOR_A_POINT_OF_QUALITY * bonus);
}

function blipOf(contact: Point, origin: Point, size: number): Blip {
  const right = contact.x - origin.x;
  const up = origin.y - contact.y;
  const turns = Math.atan2(right, up) / (2 * Math.PI);
  const hour = (Math.round(turns * HOURS) + HOURS) % HOURS;
  return { distance: Math.round(Math.hypot(right, up) / size), hour: hour || HOURS };
}

/**
 * A blip for each contact in range, nearest first. Their order tells nothing of the contacts' own. Points are in
 * pixels, and `size` is a square's side.
 */
export function blipsAround(
  origin: Point,
  contacts: Point[],
  { range, size }: { range: number; size: number },
): Blip[] {
  return contacts
    .map((contact) => blipOf(contact, origin, size))
    .filter(({ distance }) => distance <= range)
    .sort((a, b) => a.distance - b.distance || a.hour - b.hour);
}

/** How quickly a tracker beeps for its nearest blip. */
export const paceFor = ({ distance }: Blip): Pace => PACES.find(({ within }) => distance <= within)?.pace ?? "slow";
