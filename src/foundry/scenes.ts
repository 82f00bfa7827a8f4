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

export const sceneViewedBy = (user: User.Implementation): Scene.Implementation | undefined =>
  user.isSelf ? game.scenes.viewed : game.scenes.get(user.viewedScene ?? "");

/** v13 has one level, and v14's are not in the types. */
export const levelOf = ({ _source }: TokenDocument.Implementation): string =>
  isV14() ? ((_source as { level?: string | null }).level ?? FIRST_LEVEL) : "";

/** The level in view. */
export const viewedLevel = (): string =>
  isV14() ? ((canvas as unknown as { level?: { id: string } | null }).level?.id ?? FIRST_LEVEL) : "";

export interface Barrier {
  c: Segment;
  door: number;
}

/** A level's doors, and its walls that stop movement. A wall that names no level is on all of them. */
export function barriersOf(scene: Scene.Implementation, level: string): Barrier[] {
  type Stored = Barrier & { move: number; levels?: string[] };
  const walls = scene.walls.map(({ _source }) => _source as unknown as Stored);
  return walls.filter(
    ({ move, door, levels }) => (move || door) && (!level || !levels?.length || levels.includes(level)),
  );
}
