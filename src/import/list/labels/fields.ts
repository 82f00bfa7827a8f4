// Step 2: what the text of a room or an NPC says, as the fields of a row of the preview.

import { type Entry, numberedText, type Passage } from "../entry";
import { joinLines } from "../text";
import { figuresIn, readLooseNpcLine } from "./figures";
import { readRoomText, type RoomText } from "./room-text";
import { unwrap } from "./wrapping";

export interface Fields extends RoomText {
  figures: string;
  /** A line of a room's text that resembles an NPC, and is not written as one. */
  nearNpc: string;
}

interface Row {
  entry: Entry;
  use: string;
  passages: Passage[];
}

function roomFields({ passages }: Row, sharesNotes: boolean): Fields {
  const nearNpc = passages.find(({ text, audience }) => !audience && readLooseNpcLine(text))?.text ?? "";
  return { ...readRoomText(passages, { sharesNotes }), figures: "", nearNpc };
}

/** An NPC's text is all the Master's. One that is written in a room's text stands there, unless it says otherwise. */
function npcFields({ entry, passages }: Row): Fields {
  const text = readRoomText(passages);
  const lines = unwrap(passages).passages;
  return {
    ...text,
    description: "",
    cutShort: "",
    nearNpc: "",
    masterNotes: joinLines(...lines.map(numberedText)),
    figures: figuresIn(lines),
    where: text.where || (entry.room?.name ?? ""),
  };
}

export function readFields(row: Row, { sharesNotes }: { sharesNotes: boolean }): Fields {
  return row.use === "npc" ? npcFields(row) : roomFields(row, sharesNotes);
}
