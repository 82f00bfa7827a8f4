// What a line looks like: a room, a name, a sentence or an NPC.

import { readNpcLine } from "../labels/figures";
import { startsWithLabel } from "../labels/labels";
import { endsAsSentence, isCapitalised } from "../text";
import { diceIn, type Mention } from "./head";
import type { ReadLine } from "./lines";

const MOST_WORDS_IN_NAME = 6;
const MOST_WORDS_IN_USUAL_NAME = 3;

const wordsIn = (text: string) => text.split(" ").length;

export const isShortName = (name: string): boolean => !/,|^\d+ /.test(name) && wordsIn(name) <= MOST_WORDS_IN_NAME;

/** "Stiva 10" is a room whose die lacks its d. */
export const endsWithFaces = ({ text }: ReadLine): boolean => /\b(?:4|6|8|10|12|20)\W{0,3}$/.test(text);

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
  return isShortName(name) && !startsWithLabel(line.text) && (!!text || !endsAsSentence(line.text));
}

/** Whether a line is just what the name of a room with no die would be: a few words and a capital. */
export function couldNameRoom(line: ReadLine): boolean {
  const { text, head } = line;
  return looksLikeName(line) && !head.text && isCapitalised(text) && wordsIn(text) <= MOST_WORDS_IN_USUAL_NAME;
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

/** The lines of a heading's section, or those that are indented from a line. */
export function linesInside(above: ReadLine): ReadLine[] {
  const inside: ReadLine[] = [];
  for (let line = above.next; line && isInside(line, above); line = line.next) inside.push(line);
  return inside;
}

/** The die that stands as a sentence of its own in a line: "Casse e ricambi. Dado 1d10". */
export function dieStatedIn({ kind, row, text }: ReadLine): Mention | undefined {
  if (kind === "heading" || row) return undefined;
  return diceIn(text).find(({ word, before, after }) => {
    if (!word) return !before && /^\.?$/.test(after);
    return !before || (kind === "text" && /[.!?] $/.test(before.slice(-2)));
  });
}
