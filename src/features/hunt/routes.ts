// The hunters' paths, as the board's plan draws them.

import type { Point } from "../../rules";
import { redraw } from "../../ui";
import { type Chase, tokenAt } from "./chase";

/** The name under which the plan is redrawn when the paths change. */
export const ROUTES = "routes";

let shown: Chase[] = [];

/** Says which moves are on offer. Only a Master's tab is told of any. */
export function showRoutes(chases: Chase[]): void {
  if (!shown.length && !chases.length) return;
  shown = chases;
  redraw(ROUTES);
}

/** The paths on one level of a scene, measured in squares. */
export function routesOn(scene: Scene.Implementation, level: string) {
  const inSquares = ({ x, y }: Point) => ({ x: x / scene.grid.size, y: y / scene.grid.size });
  return shown.flatMap((chase) => {
    const token = tokenAt(chase.token);
    const points = chase.path.map(inSquares);
    const end = points.at(-1);
    if (token?.parent !== scene || chase.level !== level || !end) return [];
    return { name: token.name, points: points.map(({ x, y }) => `${x},${y}`).join(" "), end };
  });
}
