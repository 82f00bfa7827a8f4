// Step 2: what the text of a room or an NPC says, as the fields of a row of the preview.

import type { Entry, Passage } from "../entry";
import { joinLines } from "../text";
import { figuresIn } from "./figures";
import { readRoomText, type RoomText } from "./room-text";

export type Fields = RoomText & { figures: string };

/** An NPC's text is all the Master's. One that is written in a room's text stands there, unless it says otherwise. */
export function readFields(
  { entry, use, passages }: { entry: Entry; use: string; passages: Passage[] },
  { sharesNotes }: { sharesNotes: boolean },
): Fields {
  const text = readRoomText(passages, { sharesNotes });
  if (use !== "npc") return { ...text, figures: "" };
  return {
    ...text,
    description: "",
    masterNotes: joinLines(...passages.map((passage) => passage.text)),
    figures: figuresIn(passages),
    where: text.where || (entry.room?.name ?? ""),
  };
}
