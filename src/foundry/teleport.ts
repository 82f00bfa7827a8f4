import { type Data, writeDocuments } from "./documents";

const JUMP = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false, autoRotate: false };

/** Updates tokens' places in one jump. A plain update of `x` and `y` is a walk, in a straight line that walls stop. */
export function teleportTokens(parent: Scene.Implementation, changes: (Data & { _id: string })[], options: Data) {
  const movement = Object.fromEntries(changes.map(({ _id }) => [_id, foundry.utils.deepClone(JUMP)]));
  return writeDocuments("update", "Token", changes, { ...options, parent, animate: false, movement });
}
