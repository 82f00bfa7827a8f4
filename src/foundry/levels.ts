// A new scene's picture. v13 keeps it on the scene, and v14 on a level, which its tokens name.

import { FIRST_LEVEL } from "./canvas";
import { valueAt } from "./documents";
import { isV14 } from "./versions";

/** The part of a new scene's data that holds its picture. */
export function backgroundData(name: string, src: string | null): object {
  return isV14() ? { levels: [{ _id: FIRST_LEVEL, name, background: { src } }] } : { background: { src } };
}

/** The path of the picture that `backgroundData` gave a scene. */
export const backgroundOf = (scene: Scene.Implementation): unknown =>
  valueAt(scene.toObject(), isV14() ? "levels.0.background.src" : "background.src");

/** The part of a token's data that puts it on such a scene's level. */
export const firstLevel = (): object => (isV14() ? { level: FIRST_LEVEL } : {});
