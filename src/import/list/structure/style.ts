// How a list writes its rooms. A line with no die is a room only if it is written in the same way.

import { lacksDie } from "../entry";
import type { ReadLine } from "./lines";
import { isNpcLine, looksLikeName, looksLikeRoom } from "./shapes";

export interface Style {
  /** The kinds of line that its rooms start with. */
  kinds: Set<ReadLine["kind"]>;
  /** For each level of heading, how many there are and whether any is a room. */
  levels: Map<number, { count: number; hasRooms: boolean }>;
  /** Whether a blank line sets each room apart, and other lines have none. */
  isSpaced: boolean;
  /** Whether its rooms have text under them. In a list with none, every line is meant as a room. */
  hasText: boolean;
  /** The line of the first header, if no room comes before it. */
  firstHeader: number;
}

function levelsOf(lines: ReadLine[]): Style["levels"] {
  const levels: Style["levels"] = new Map();
  for (const heading of lines.filter(({ kind }) => kind === "heading")) {
    const { count = 0, hasRooms = false } = levels.get(heading.depth) ?? {};
    levels.set(heading.depth, { count: count + 1, hasRooms: hasRooms || looksLikeRoom(heading) });
  }
  return levels;
}

function isLoose(line: ReadLine): boolean {
  const { kind, row, isHeader, head } = line;
  return kind === "text" && !row && !isHeader && lacksDie(head) && !isNpcLine(line);
}

export function styleOf(lines: ReadLine[]): Style {
  const rooms = new Set(lines.filter(looksLikeRoom));
  const afterFirstRoom = rooms.size ? lines.slice(lines.findIndex(looksLikeRoom) + 1) : [];
  const hasSentence = afterFirstRoom.some((line) => isLoose(line) && !looksLikeName(line) && !line.text.endsWith(":"));
  const underRooms = [...rooms].flatMap(({ next }) => next ?? []);
  const phrases = underRooms.filter((line) => isLoose(line) && !line.head.text && line.text.includes(" "));
  const spacesRooms = [...rooms].every((room) => room.isSpaced || !room.previous);
  const first = lines.find(({ head, isHeader }) => !!isHeader || !lacksDie(head));
  return {
    kinds: new Set([...rooms].map(({ kind }) => kind)),
    levels: levelsOf(lines),
    isSpaced: rooms.size > 1 && spacesRooms && afterFirstRoom.some(({ isSpaced }) => !isSpaced),
    hasText: hasSentence || 2 * phrases.length > rooms.size,
    firstHeader: first?.isHeader ? first.line : 0,
  };
}
