// What a line looks like: a room, a sentence or a title. `outline.ts` decides with these what it is.

import { lacksDie } from "./entry";
import { diceIn, type Mention } from "./head";
import { readNpcLine, startsWithLabel } from "./labels";
import type { ReadLine } from "./lines";

const MOST_WORDS_IN_NAME = 6;
const TITLE_WORDS =
  /\b(aree|elenco|lista|luoghi|stanze|areas|list|rooms|places)\b|^(?:nave|ship|area\s+d(?:ado|ie))\b/i;
/** Headings that are never a room's. */
const NO_ROOM =
  /^(?:png|npcs?|avversari|nemici|mostri|adversaries|enemies|monsters|introduzione|introduction|premessa|note|notes):?$/i;
/** "Stiva 10" is a room whose die lacks its d. */
const ENDS_WITH_FACES = /\b(?:4|6|8|10|12|20)\W{0,3}$/;

const isShortName = (name: string) => !/,|^\d+ /.test(name) && name.split(" ").length <= MOST_WORDS_IN_NAME;
const isCapitalised = (text: string) => !/^\p{Ll}/u.test(text);

export const endsAsSentence = ({ text }: ReadLine): boolean => /[.!?…:]["”»)]?$/.test(text);

export const isNumbered = ({ key, text }: ReadLine): boolean => !!key || /^(?:room |stanza |area )?\d/i.test(text);

/** Any other Markdown table has been read as rows. */
export const isInRollTable = ({ row, text }: ReadLine): boolean => !row && text.startsWith("|");

/** Whether a line is a short name and a die, unlike a sentence or a monster's figures. */
export function looksLikeRoom(line: ReadLine): boolean {
  const { kind, text, head } = line;
  if (head.problem || startsWithLabel(text) || isInRollTable(line)) return false;
  return kind === "heading" || isShortName(head.name);
}

/** Whether a line is a name and nothing else, or a name and then its text, as a room with no die would be. */
export function looksLikeName(line: ReadLine): boolean {
  const { name, text } = line.head;
  return isShortName(name) && !startsWithLabel(line.text) && (!!text || !endsAsSentence(line));
}

export function isNpcLine({ row, text }: ReadLine): boolean {
  if (row) return row.isNpc;
  const npc = readNpcLine(text);
  return !!npc && !diceIn(npc.name).length;
}

/** Whether a line is in the section of a heading, or is indented from a line. One space is a slip of the hand. */
export function isInside(line: ReadLine, above: ReadLine): boolean {
  if (above.row || above.isHeader) return false;
  return line.depth > above.depth + (above.kind === "heading" ? 0 : 1);
}

/** Whether a line with no die is written as the room above it is, and so is a room whose die was forgotten. */
export function isWrittenLike(line: ReadLine, room: ReadLine): boolean {
  if (line.kind === "item") return room.kind === "item" && !!line.key === !!room.key;
  if (!looksLikeName(line) || isCapitalised(line.text) !== isCapitalised(room.text)) return false;
  return !line.head.text || !!room.head.text || !!room.row;
}

/** Whether every room has a blank line above it. A line with none is then the text of a room, whatever its form. */
export function spacesRooms(lines: ReadLine[]): boolean {
  const starts = [...lines.entries()].filter(([index, line]) => index > 0 && looksLikeRoom(line));
  const isSpaced = ([index, { line }]: [number, ReadLine]) => line > (lines[index - 1]?.line ?? 0) + 1;
  return lines.filter(looksLikeRoom).length > 1 && starts.every(isSpaced);
}

/** The die that stands as a sentence of its own in a line: "Casse e ricambi. Dado 1d10". */
export function dieStatedIn({ kind, row, text }: ReadLine): Mention | undefined {
  if (kind === "heading" || row) return undefined;
  return diceIn(text).find(({ word, before, after }) => {
    if (!word) return !before && /^\.?$/.test(after);
    return !before || (kind === "text" && /[.!?] $/.test(before.slice(-2)));
  });
}

/** What is known about all the headings of one level. */
export interface Level {
  count: number;
  hasRooms: boolean;
}

export function levelsOf(lines: ReadLine[]): Map<number, Level> {
  const levels = new Map<number, Level>();
  for (const heading of lines.filter(({ kind }) => kind === "heading")) {
    const { count = 0, hasRooms = false } = levels.get(heading.depth) ?? {};
    levels.set(heading.depth, { count: count + 1, hasRooms: hasRooms || looksLikeRoom(heading) });
  }
  return levels;
}

/** Whether a heading with no die gathers rooms or NPCs, and is not itself a room. */
export function isTitleHeading(heading: ReadLine, section: ReadLine[], level?: Level): boolean {
  const subheadings = section.filter(({ kind }) => kind === "heading");
  const rooms = section.filter((line) => looksLikeRoom(line) && !dieStatedIn(line));
  if (NO_ROOM.test(heading.text)) return true;
  if (section.some(({ isHeader }) => isHeader) || (section.length > 0 && section.every(isNpcLine))) return true;

  // A heading that is numbered, or level with a room's, is a room unless it holds rooms and little else.
  if (isNumbered(heading) || level?.hasRooms) {
    const holdsRooms = subheadings.some((each) => isNumbered(each) || (!isNumbered(heading) && looksLikeRoom(each)));
    return holdsRooms || (rooms.length > 1 && rooms.length === section.length);
  }
  if (section.some(dieStatedIn) && !subheadings.length) return section.filter(looksLikeRoom).length > 1;
  if (!section.length || subheadings.length || rooms.length) return true;
  const names = section.filter((line) => line.kind === "item" && looksLikeName(line) && isCapitalised(line.text));
  return names.filter(({ key }) => key || level?.count === 1).length > 1;
}

/** Whether a line with no die of its own opens a list of rooms: by a final colon, or by rooms indented under it. */
export function opensRooms(line: ReadLine, next: ReadLine | undefined, section: ReadLine[]): boolean {
  if (!line.head.problem || !next || startsWithLabel(line.text)) return false;
  if (line.text.endsWith(":")) return looksLikeRoom(next) && (next.kind === "item" || isInside(next, line));
  return lacksDie(line.head) && section.filter(looksLikeRoom).length > 1;
}

/** Whether the first line is set apart from the list below it, as a title is and a forgotten die is not. */
export function isSetApart(line: ReadLine, lines: ReadLine[]): boolean {
  if (line.kind === "item" || ENDS_WITH_FACES.test(line.text)) return false;
  const firstRoom = lines.findIndex(({ head }) => !lacksDie(head));
  const room = lines[firstRoom] ?? lines[1];
  if (!room) return false;
  if (line.text.endsWith(":") || TITLE_WORDS.test(line.text)) return true;

  const isSpaced = (index: number) => (lines[index + 1]?.line ?? 0) > (lines[index]?.line ?? 0) + 1;
  const hasCells = /[;\t]|,$/.test(line.source);
  const standsOut = (room.kind !== "text" || !!room.row) && !hasCells;
  // Where the first room has sentences under it, a name with none is not a room.
  const below = lines[2];
  const roomsHaveText =
    firstRoom === 1 && looksLikeRoom(room) && !!below && lacksDie(below.head) && !looksLikeName(below);
  return (
    standsOut ||
    (roomsHaveText && !hasCells && !line.head.text) ||
    (firstRoom > 0 && isSpaced(0) && !isSpaced(firstRoom))
  );
}
