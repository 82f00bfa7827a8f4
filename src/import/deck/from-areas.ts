// The plan of areas that exist already. Their exits, and where their NPCs stand, are read from the stored notes.

import type { AreaModel } from "../../data";
import { valueAt } from "../../foundry";
import { storedList, storedRooms } from "../meaning/stored";
import { valuesOf } from "../meaning/term";
import type { DeckPlan } from "./plan";

const LINK = /@\w+\[[^\]]*\]\{([^}]*)\}/g;

/** The lines of stored rich text. A link counts as its label. */
function linesOf(html: unknown): string[] {
  const { body } = new DOMParser().parseFromString(typeof html === "string" ? html : "", "text/html");
  for (const block of body.querySelectorAll("p, li, br, div, tr, h1, h2, h3, h4, h5, h6")) block.after("\n");
  const lines = body.textContent.replace(LINK, "$1").split("\n");
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** The NPCs that are filed with any of these areas, as those made from the same notes are. */
function npcsBeside(areas: AreaModel[]): Actor.Implementation[] {
  const folders = new Set(areas.flatMap(({ parent }) => parent.folder?.id ?? []));
  return game.actors.filter(({ type, folder }) => type === "npc" && folders.has(folder?.id ?? ""));
}

export interface AreasPlan {
  plan: Omit<DeckPlan, "seed">;
  /** An NPC for each of the plan's. */
  npcs: Actor.Implementation[];
  /** The exits that lead to none of these areas, in sentences. */
  warnings: string[];
}

export function planOfAreas(areas: AreaModel[]): AreasPlan {
  const rooms = storedRooms(areas.map(({ parent }) => parent.name));
  const terms = areas.map(({ masterNotes, description }) =>
    rooms.exitsIn(storedList("exits", linesOf(masterNotes), linesOf(description))),
  );
  const exits = terms.flatMap((own, from) => valuesOf(own).map((exit) => ({ from, ...exit })));
  const standing = npcsBeside(areas).flatMap((actor) => {
    const where = storedList("where", linesOf(valueAt(actor, "system.notes")));
    const places = valuesOf(rooms.standsIn(where)).flat();
    return places.map((room) => ({ actor, room }));
  });
  const sideOf = ({ prototypeToken: { width, height } }: Actor.Implementation) => Math.max(width, height);
  return {
    plan: {
      rooms: areas.map(({ parent, die }) => ({ name: parent.name, die })),
      exits: exits.filter(({ from, to }) => from !== to),
      npcs: standing.map(({ actor, room }) => ({ name: actor.name, room, side: sideOf(actor) })),
    },
    npcs: standing.map(({ actor }) => actor),
    warnings: [...new Set(terms.flat().flatMap(({ warning }) => warning ?? []))],
  };
}
