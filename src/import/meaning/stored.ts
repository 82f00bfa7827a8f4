// The exits of an area that exists already, and the rooms of an NPC, are read again from its stored notes.

import { t } from "../../foundry";
import type { Passage } from "../list/entry";
import { labelCalled } from "../list/labels/labels";
import { bodyLine } from "../list/structure/markdown";
import { readRoomText } from "../list/labels/room-text";
import { Rooms } from "./rooms";
import { type Term, valuesOf } from "./term";

type RoomsLabel = "exits" | "where";

/** How `planLine` starts in each language. */
const PLAN_LINE = /^(?:nella pianta|on the plan), /i;
const SENTENCE = /[.!?]$|:/;

/** A list is stored as plain paragraphs, so those under a bare label are its items again, up to the first sentence. */
function passagesOf(lines: string[]): Passage[] {
  let isListed = false;
  return lines.map((line, index) => {
    const word = line.replace(/ ?:$/, "");
    const isLabel = !!labelCalled(word);
    isListed = isLabel || (isListed && !SENTENCE.test(line));
    if (isLabel) return bodyLine(`${word}:`, index);
    return bodyLine(isListed ? `- ${line}` : line, index);
  });
}

/** A label's value in the lines of the notes, and of other texts. "Nella pianta, …" overrules the lines above it. */
export function storedList(label: RoomsLabel, ...texts: string[][]): string {
  const [notes = []] = texts;
  const start = notes.findLastIndex((line) => PLAN_LINE.test(line));
  const counted = start < 0 ? texts : [notes.slice(start)];
  const lists = counted.map((lines) => readRoomText(passagesOf(lines))[label]);
  return lists.filter(Boolean).join(", ");
}

/** Stored areas are known by their names alone. */
export const storedRooms = (names: string[]): Rooms =>
  new Rooms(names.map((name) => ({ name, entry: { name, key: "" } })));

/**
 * The line that stored notes need in order to say what the preview showed, or nothing if they say it already. They do
 * not if the Master corrected the list or renamed a room, or if the text names rooms by their numbers.
 */
export function planLine(label: RoomsLabel, shown: Term<unknown>[], texts: string[], rooms: Rooms): string {
  const list = storedList(label, ...texts.map((text) => text.split("\n")));
  const stored: Term<unknown>[] = label === "exits" ? rooms.exitsIn(list) : rooms.standsIn(list);
  if (JSON.stringify(valuesOf(stored)) === JSON.stringify(valuesOf(shown))) return "";
  const names = shown.flatMap((term) => term.shown ?? []).join(", ");
  return t(`SID.Import.PlanLine.${label}`, { rooms: names || t("SID.Import.PlanLine.none") });
}
