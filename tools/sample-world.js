import { adventure } from "./packs-adventure.js";

const OWNER = 3;

/** An adventure as a Master leaves it after importing it: the scene active, and a player for each character. */
export function sampleWorld(name = "baltimora") {
  const { folders, actors, items, scenes, journal, tables, macros, combats } = adventure(name);
  const users = actors
    .filter((actor) => actor.type === "character")
    .map((actor, index) => {
      const _id = `player${index + 1}`.padEnd(16, "0");
      actor.ownership[_id] = OWNER;
      return { _id, character: actor._id };
    });
  scenes[0].active = true;
  // A copy, since the sources share objects: a token's texture is also its prototype's.
  const world = { users, settings: [], folders, actors, items, scenes, journal, tables, macros, combats, messages: [] };
  return JSON.parse(JSON.stringify(world));
}
