// Where things lie on the radar's dial. Angles are in degrees, clockwise from the top.

import { type Blip, HOURS } from "../../rules/tracker";

const FULL_TURN = 360;

/** How far past the nearest contact the sweep rests, so that its glow lies over that blip. */
const SWEEP_LEAD = 22;

/** Where the sweep rests on an empty dial. */
const IDLE_SWEEP = 50;

/** Blips at one distance and hour, which share one spot of the dial. */
export type Spot = Blip & { count: number };

export const angleOf = (hour: number): number => (hour * FULL_TURN) / HOURS;

export const sweepAngle = (nearest?: Blip): number => (nearest ? angleOf(nearest.hour) + SWEEP_LEAD : IDLE_SWEEP);

export const HOUR_MARKS = Array.from({ length: HOURS }, (_, index) => ({ hour: index + 1, angle: angleOf(index + 1) }));

export function spotsOf(blips: Blip[]): Spot[] {
  const spots = new Map<string, Spot>();
  for (const { distance, hour } of blips) {
    const key = `${distance} ${hour}`;
    spots.set(key, { distance, hour, count: (spots.get(key)?.count ?? 0) + 1 });
  }
  return [...spots.values()];
}

/** A blip's angle, its share of the dial's radius, and the share of a turn after which the sweep passes over it. */
export function positionOf({ distance, hour }: Blip, range: number, sweep: number) {
  const angle = angleOf(hour);
  const reach = distance / Math.max(range, 1);
  const lag = ((angle - sweep + 2 * FULL_TURN) % FULL_TURN) / FULL_TURN;
  return { angle, reach: reach.toFixed(3), lag: lag.toFixed(3) };
}
