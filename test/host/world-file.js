import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { COLLECTIONS } from "./core/constants.js";
import { isPlain } from "./core/utils.js";

const LISTS = [...Object.values(COLLECTIONS), "settings", "files"];

function assertWorld(world) {
  if (!isPlain(world)) throw new Error("it is not an object");
  for (const [name, list] of Object.entries(world)) {
    if (!LISTS.includes(name)) throw new Error(`"${name}" is not one of ${LISTS.join(", ")}`);
    const key = name === "settings" ? "key" : "_id";
    const whole = Array.isArray(list) && list.every((entry) => typeof entry?.[key] === "string");
    if (!whole) throw new Error(`"${name}" is not a list of objects that each have a ${key}`);
  }
  return world;
}

/** A file that does not exist yet is an empty world. Anything that is not a world is refused, lest it be overwritten. */
export async function readWorld(path) {
  if (!existsSync(path)) return {};
  try {
    return assertWorld(JSON.parse(new TextDecoder().decode(await readFile(path))));
  } catch (error) {
    throw new Error(`${path} is not a saved world, and was left untouched: ${error.message}`, { cause: error });
  }
}
