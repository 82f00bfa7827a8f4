// The plan of areas that exist already. Their exits, and where their NPCs stand, are read from the stored notes.

import type { AreaModel } from "../../data";
import { valueAt } from "../../foundry";
import type { Passage } from "../list/entry";
import { labelCalled } from "../list/labels";
import { bodyLine } from "../list/markdown";
import { readRoomText } from "../list/room-text";
import { Rooms } from "../meaning/rooms";
import { valuesOf } from "../meaning/term";
import type { DeckPlan } from "./plan";

const LINK = /@\w+\[[^\]]*\]\{([^}]*)\}/g;
const SENTENCE = /[.!?]$|:/;

/** The lines of stored rich text. A link counts as its label. */
function linesOf(html: unknown): string[] {
  const { body } = new DOMParser().parseFromString(typeof html === "string" ? html : "", "text/html");
  for (const block of body.querySelectorAll("p, li, br, div, tr, h1, h2, h3, h4, h5, h6")) block.after("\n");
  const lines = body.textContent.replace(LINK, "$1").split("\n");
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** A list is stored as plain paragraphs, so those under a bare label are its items again, up to the first sentence. */
function passagesOf(html: unknown): Passage[] {
  let isListed = false;
  return linesOf(html).map((line, index) => {
    const word = line.replace(/ ?:$/, "");
    const isLabel = !!labelCalled(word);
    isListed = isLabel || (isListed && !SENTENCE.test(line));
    if (isLabel) return bodyLine(`${word}:`, index);
    return bodyLine(isListed ? `- ${line}` : line, index);
  });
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
  const names = areas.map(({ parent }) => parent.name);
  const rooms = new Rooms(names.map((name) => ({ name, entry: { name, key: "" } })));
  const terms = areas.map(({ masterNotes, description }) => {
    const lists = [masterNotes, description].map((html) => readRoomText(passagesOf(html)).exits);
    return lists.flatMap((list) => rooms.exitsIn(list));
  });
  const exits = terms.flatMap((own, from) => valuesOf(own).map((exit) => ({ from, ...exit })));
  const standing = npcsBeside(areas).flatMap((actor) => {
    const { where } = readRoomText(passagesOf(valueAt(actor, "system.notes")));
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
