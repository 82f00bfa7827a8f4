import { DEFAULT_LEVEL, ROLES } from "../core/constants.js";
import { mergeObject } from "../core/utils.js";

export const USER_NAMES = ["master", "master2", ...Array.from({ length: 8 }, (_, index) => `player${index + 1}`)];
export const userIdOf = (name) => name.padEnd(16, "0");

const MASTERS = { master: ROLES.GAMEMASTER, master2: ROLES.ASSISTANT };
const COLORS = "#c9593f #c98a3f #3f8fc9 #4fa86a #a06cc9 #c95f9a #3fb3ae #a3a33a #7a86d9 #9a7b62".split(" ");

/** The ten users always exist; a saved world adds to them. */
export function withUsers(saved = []) {
  return USER_NAMES.map((name, index) => {
    const user = { _id: userIdOf(name), name, role: MASTERS[name] ?? ROLES.PLAYER, color: COLORS[index] };
    return mergeObject(
      user,
      saved.find(({ _id }) => _id === user._id),
    );
  });
}

/** v14 moves a v13 scene's image and tokens to a level. Evidence: Crucible's packs; foundryvtt issue 13744. */
export function migrateScene(scene) {
  if (scene.levels || !scene.background) return;
  scene.levels = [{ _id: DEFAULT_LEVEL, name: scene.name, background: { src: scene.background.src } }];
  for (const token of scene.tokens ?? []) token.level ??= DEFAULT_LEVEL;
  delete scene.background;
}
