// What a scene stores about its map. It needs no canvas, and is read from `_source`: a moving token's own figures lag.

import type { Point, Segment } from "../rules";
import type { Footprint } from "../rules/distance";
import { FIRST_LEVEL } from "./canvas";
import { isV14 } from "./versions";

export const centreOf = (token: TokenDocument.Implementation): Point => token.getCenterPoint(token._source as never);

export function footprintOf(token: TokenDocument.Implementation): Footprint {
  const { width, height } = token._source;
  return { ...centreOf(token), width, height };
}

/** How long a square of a scene is, in the units that the Master has typed for it. */
export type Scale = { distance: number; units: string };

export const scaleOf = ({ grid }: Scene.Implementation): Scale => ({ distance: grid.distance, units: grid.units });

export const sceneViewedBy = (user: User.Implementation): Scene.Implementation | undefined =>
  user.isSelf ? game.scenes.viewed : game.scenes.get(user.viewedScene ?? "");

/** The id of a token's level, or blank on v13, which has no levels. v14's levels are not in the types. */
export function levelOf({ _source }: TokenDocument.Implementation): string {
  if (!isV14()) return "";
  return (_source as { level?: string | null }).level ?? FIRST_LEVEL;
}

/** The id of the level in view, or blank on v13. */
export function viewedLevel(): string {
  if (!isV14()) return "";
  return (canvas as unknown as { level?: { id: string } | null }).level?.id ?? FIRST_LEVEL;
}

export interface Barrier {
  c: Segment;
  door: number;
  /** A door's state: closed, open or locked. */
  ds: number;
}

/** A level's doors, and its walls that stop movement. A wall that names no level is on all of them. */
export function barriersOf(scene: Scene.Implementation, level: string): Barrier[] {
  type Stored = Barrier & { move: number; levels?: string[] };
  const walls = scene.walls.map(({ _source }) => _source as unknown as Stored);
  const isOnLevel = ({ levels }: Stored) => !level || !levels?.length || levels.includes(level);
  return walls.filter(({ move, door }) => move || door).filter(isOnLevel);
}
