// Which lines start a room, and which are the text of the entry above them.

import { lacksDie } from "../entry";
import { isSecretTitle, namesSecret, startsWithLabel } from "../labels/labels";
import { endsAsSentence, isCapitalised } from "../text";
import type { ReadLine, Section } from "./lines";
import { couldNameRoom, dieStatedIn, endsWithFaces, isInRollTable, looksLikeName, looksLikeRoom } from "./shapes";
import type { Style } from "./style";

/** The line whose final colon may announce this one: the line above, or the one above its list. */
function openerOf(line: ReadLine, { first, body, paragraph }: Section): ReadLine | undefined {
  const opener = line.kind === "item" ? paragraph : body.at(-1);
  const isNextNumber = !!line.key && !!first.key;
  return opener?.text.endsWith(":") && !isNextNumber ? opener : undefined;
}

/** A wrapped line of an entry's text names no room, whatever die it has. Jottings in lower case look wrapped too. */
function isMidSentence(line: ReadLine, { first }: Section): boolean {
  const followsText = line.previous !== first || !!first.head.text;
  return !!line.isWrapped && followsText && !/^\p{Lu}/u.test(line.text) && isCapitalised(first.text);
}

/** "Chi apre la cassa senza la chiave subisce 2d6." is too long for a name, or throws more than a room does. */
function isSentenceWithDie(line: ReadLine): boolean {
  const { problem, name, text } = line.head;
  if (text || !endsAsSentence(line.text)) return false;
  return problem?.cause === "manyDice" || problem?.cause === "addedDie" || !looksLikeName({ ...line, text: name });
}

/** Whether a line with no die, below a title, is a room rather than the title's text. */
function isFirstRoom(line: ReadLine, { kinds, hasText }: Style): boolean {
  const isLikeRooms = !kinds.size || kinds.has(line.kind);
  if (line.kind === "item") return isLikeRooms;
  return isLikeRooms && (hasText ? couldNameRoom(line) : looksLikeName(line));
}

/** Whether a line with no die, below a room, is the next room rather than that room's text. */
function isNextRoom(line: ReadLine, room: ReadLine, style: Style): boolean {
  if (style.isSpaced && !line.isSpaced) return false;
  if (lacksDie(room.head) && line.isSpaced && couldNameRoom(room) && couldNameRoom(line)) return true;
  if (line.kind === "item") return room.kind === "item" && !!line.key === !!room.key;
  // "Cella:" has nothing after its colon but the next room.
  if (line.text.endsWith(":") && line.next && looksLikeRoom(line.next)) return true;
  if (!looksLikeName(line) || isCapitalised(line.text) !== isCapitalised(room.text)) return false;
  if (room.row) return true;
  if (line.head.text) return !!room.head.text;
  return style.isSpaced || !style.hasText || endsWithFaces(line);
}

/** Whether a line that is not inside the entry above it is still that entry's text. */
export function isText(line: ReadLine, above: Section, style: Style): boolean {
  const { kind, first } = above;
  const { head } = line;
  if (line.kind === "heading" || line.row) return false;
  if (isMidSentence(line, above)) return true;
  if (kind === "title") return lacksDie(head) ? !isFirstRoom(line, style) : isSentenceWithDie(line);
  if (isInRollTable(line) || (line.isQuoted && !first.isQuoted)) return true;
  // "Uscita: un portello. Dado d6" is a room.
  if (startsWithLabel(line.text)) return lacksDie(first.head) || !dieStatedIn(line);
  if (head.problem?.cause === "noName") return lacksDie(first.head);
  // "Scorte: d8" is the die of a room that has none, and otherwise a room called Scorte.
  if (lacksDie(first.head) && line.kind === "text" && dieStatedIn(line)?.word.includes(":")) return true;
  if (!lacksDie(head)) return isSentenceWithDie(line);
  return isSecretTitle(line.text) || !!openerOf(line, above) || !isNextRoom(line, first, style);
}

/** Whether a line of a room's text could as well be a room whose die was forgotten. */
export function mayNameRoom(line: ReadLine, style: Style): boolean {
  if (style.isSpaced || line.kind !== "text" || line.isQuoted) return false;
  return couldNameRoom(line) && lacksDie(line.head) && !isSecretTitle(line.text);
}

/** "- Pugnale (d6)" under "Trovi:" is more likely a find than a room. */
export function isListedUnderLabel(line: ReadLine, above: Section): boolean {
  if (line.kind !== "item" || above.kind !== "room" || !looksLikeRoom(line)) return false;
  return startsWithLabel(openerOf(line, above)?.text ?? "");
}

/** Whether a line inside a room is written as a room is, and is neither that room's die nor in a secret of it. */
export function isRoomInside(line: ReadLine, holder: Section): boolean {
  const { kind, first, subheading } = holder;
  if (kind !== "room" || !looksLikeRoom(line) || (line.isQuoted && !first.isQuoted)) return false;
  if (isMidSentence(line, holder) || (lacksDie(first.head) && dieStatedIn(line))) return false;
  return !subheading || !namesSecret(subheading.text);
}
