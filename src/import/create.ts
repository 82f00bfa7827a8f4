// Creates what the notes mean, in a folder of its own: all of it, or nothing.

import { requireMaster } from "../data";
import { answered, documentClass, notify, Refusal, t, writeDocuments } from "../foundry";
import { areaData, npcData } from "./actor-data";
import { createDeckScene, deckRefusal } from "./deck";
import { journalData } from "./left-out";
import { type Notes, npcTokensOf, planOf } from "./meaning";
import { storedRooms } from "./meaning/stored";
import { readyPlaceFor, readyPlaces } from "./ready-places";

export interface Made {
  areas: Actor.Stored[];
  npcs: Actor.Stored[];
  scene: Scene.Stored | null;
  undrawn: { from: string; to: string }[];
}

/** The title, with a number after it if a folder of actors has that name already. */
export function folderNameFor(title: string): string {
  const name = title.trim() || t("SID.Import.untitled");
  const taken = new Set(game.folders.filter(({ type }) => type === "Actor").map((folder) => folder.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

async function actorsData({ rooms, npcs }: Notes) {
  const places = rooms.some(({ row }) => row.isReady) ? await readyPlaces() : [];
  const stored = storedRooms(rooms.map(({ row }) => row.name));
  const areas = rooms.map((room) =>
    areaData(room, stored, room.row.isReady ? readyPlaceFor(room.row.name, places) : undefined),
  );
  const creatures = npcs.map((npc) => npcData(npc, stored));
  return Promise.all([...areas, ...creatures]);
}

/** Stores the text that belongs to no area and no NPC, if there is any. */
async function keepLeftOut({ leftOut }: Notes, name: string) {
  if (!leftOut.length) return undefined;
  const journal = await answered(documentClass("JournalEntry").create(journalData(name, leftOut)));
  if (!journal) throw new Refusal("listRefused");
  return journal;
}

/** Draws the deck. A plan that cannot be drawn is explained, and the areas stay. */
async function drawScene(notes: Notes, seed: number, name: string, { areas, npcs }: Pick<Made, "areas" | "npcs">) {
  const refusal = deckRefusal(areas.length);
  if (refusal) {
    notify("warn", refusal.message);
    return undefined;
  }
  const standing = npcTokensOf(notes).flatMap(({ npc }) => npcs[npc] ?? []);
  return createDeckScene(planOf(notes, seed), { name, folder: name, areas, npcs: standing });
}

/** With a `seed`, it also makes the scene that the preview shows for that seed. */
export async function createFromNotes(notes: Notes, seed?: number): Promise<Made> {
  requireMaster();
  const name = folderNameFor(notes.title);
  // Each actor brings its own id, because Foundry does not promise to return them in the order given.
  const data = (await actorsData(notes)).map((actor) => ({ ...actor, _id: foundry.utils.randomID() }));
  const created = () => data.flatMap(({ _id }) => game.actors.get(_id) ?? []);
  const folder = await answered(documentClass("Folder").create({ name, type: "Actor" }));
  let journal: JournalEntry.Stored | undefined;
  try {
    const filed = data.map((actor) => ({ ...actor, folder: folder?.id }));
    await answered(writeDocuments("create", "Actor", filed, { keepId: true }));
    const actors = created();
    if (actors.length < data.length) throw new Refusal("listRefused");
    journal = await keepLeftOut(notes, name);
    const cast = { areas: actors.slice(0, notes.rooms.length), npcs: actors.slice(notes.rooms.length) };
    const drawn = seed === undefined ? undefined : await drawScene(notes, seed, name, cast);
    return { ...cast, scene: null, undrawn: [], ...drawn };
  } catch (error) {
    const ids = created().map(({ id }) => id);
    await answered(documentClass("Actor").deleteDocuments(ids)).catch(console.error);
    if (journal) await answered(journal.delete()).catch(console.error);
    if (folder) await answered(documentClass("Folder").deleteDocuments([folder.id])).catch(console.error);
    throw error;
  }
}
