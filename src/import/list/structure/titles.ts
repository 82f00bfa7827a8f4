// Which lines with no die are titles. The text under a title belongs to no room.

import { lacksDie } from "../entry";
import { readLooseNpcLine } from "../labels/figures";
import { isSecretTitle, labelsIn, startsWithLabel } from "../labels/labels";
import { isCapitalised } from "../text";
import type { ReadLine } from "./lines";
import {
  dieStatedIn,
  endsWithFaces,
  isInside,
  isNpcLine,
  isNumbered,
  linesInside,
  looksLikeName,
  looksLikeRoom,
} from "./shapes";
import type { Style } from "./style";

const LIST_WORDS = /\b(aree|elenco|lista|luoghi|stanze|areas|list|rooms|places)\b|^(?:nave|ship|area\s+d(?:ado|ie))\b/i;
const NPCS = "png|personaggi(?: non giocanti)?|avversari|nemici|mostri|creature|npcs?|adversaries|enemies|monsters";
const STORY =
  "introduzione|premessa|antefatto|trama|obiettiv[oi]|finale|epilogo|conclusione|ricompens[ae]|note|" +
  "introduction|background|plot|goals?|ending|epilogue|rewards?|notes";
const NPC_CHAPTER = new RegExp(`^(?:${NPCS}):?$`, "i");
const CHAPTER = new RegExp(`^(?:${NPCS}|${STORY}):?$`, "i");

export const namesNpcs = ({ text }: ReadLine): boolean => NPC_CHAPTER.test(text);

/** Whether a line names a part of an adventure that is never a room, as "PNG" and "Introduzione" do. */
const namesChapter = ({ text }: ReadLine): boolean => CHAPTER.test(text);

/** Whether a heading with no die gathers rooms or NPCs, and is not itself a room. */
function isTitleHeading(heading: ReadLine, section: ReadLine[], { levels }: Style): boolean {
  const level = levels.get(heading.depth);
  const subheadings = section.filter(({ kind }) => kind === "heading");
  const rooms = section.filter((line) => looksLikeRoom(line) && !dieStatedIn(line));
  if (namesChapter(heading)) return true;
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
function opensRooms(line: ReadLine, section: ReadLine[]): boolean {
  const { next } = line;
  if (!line.head.problem || !next || startsWithLabel(line.text)) return false;
  if (line.text.endsWith(":")) return looksLikeRoom(next) && (next.kind === "item" || isInside(next, line));
  return lacksDie(line.head) && section.filter(looksLikeRoom).length > 1;
}

/** The first line below this one that has a die, and the lines between the two. */
function firstRoomBelow(line: ReadLine): { room?: ReadLine; between: ReadLine[] } {
  const between: ReadLine[] = [];
  let room = line.next;
  for (; room && lacksDie(room.head); room = room.next) between.push(room);
  return { room, between };
}

/** Whether the first line, which has no die, is a title rather than a room whose die was forgotten. */
function isOpeningTitle(line: ReadLine, style: Style): boolean {
  const { next } = line;
  if (!next) return false;
  if (!looksLikeName(line)) return true;
  if (line.kind === "item" || endsWithFaces(line)) return false;
  if (LIST_WORDS.test(line.text)) return true;

  const { room, between } = firstRoomBelow(line);
  // Where every room has a blank line under it, a title differs from them by having no text on its line.
  const isUnlikeRoom = !!room && (!room.next?.isSpaced || (!!room.head.text && !line.head.text));
  if (next.isSpaced && isUnlikeRoom) return true;
  const hasCells = /[;\t]|,$/.test(line.source);
  if (hasCells) return false;
  const below = room ?? next;
  if (below.kind !== "text" || below.row) return true;

  // Where rooms have text under them, a first name is a room only if its own text has a label or a die.
  const hasLabels = between.some(({ text }) => labelsIn(text).length);
  return style.hasText && !line.head.text && !hasLabels && !dieStatedIn(below);
}

/** A chapter's name with no heading marks is set apart by a blank line, or stands above the first NPC. */
function isChapterLine(line: ReadLine): boolean {
  const { text, next, isSpaced } = line;
  if (namesNpcs(line) && next && (isNpcLine(next) || readLooseNpcLine(next.text))) return true;
  return namesChapter(line) && !!isSpaced && !text.endsWith(":") && !isSecretTitle(text);
}

export function isTitle(line: ReadLine, style: Style): boolean {
  if (line.row) return false;
  if (line.isHeader || line.line < style.firstHeader) return true;
  const inside = linesInside(line);
  if (line.kind === "heading") return lacksDie(line.head) && isTitleHeading(line, inside, style);
  if (opensRooms(line, inside)) return true;
  if (!lacksDie(line.head) || inside.length) return false;
  if (!line.previous) return isOpeningTitle(line, style);
  return isChapterLine(line);
}
