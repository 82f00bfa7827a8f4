// Which lines start an NPC, and which of the lines after it are its own.

import { lacksDie } from "../entry";
import { hasHealth, isFigureLine, readLooseNpcLine, startsWithFigures } from "../labels/figures";
import { labelsIn, startsWithLabel } from "../labels/labels";
import { isCapitalised } from "../text";
import { diceIn, isSetApart } from "./head";
import type { ReadLine, Section } from "./lines";
import { isNpcLine, linesInside, looksLikeName } from "./shapes";
import { namesNpcs } from "./titles";

function isUnderNpcHeading(heading: ReadLine): boolean {
  let above = heading.previous;
  while (above && above.depth >= heading.depth) above = above.previous;
  return !!above && namesNpcs(above);
}

/** A subheading of "PNG" can have a few words, or other figures, above its health. */
function headsNpc(heading: ReadLine): boolean {
  const section = linesInside(heading);
  const isSingle = section.every((line) => line.kind !== "heading" && !isNpcLine(line));
  return isSingle && section.some(({ text }) => startsWithFigures(text)) && isUnderNpcHeading(heading);
}

/** An NPC is one line, or a name with its figures below it. */
export function startsNpc(line: ReadLine): boolean {
  if (isNpcLine(line)) return true;
  if (!lacksDie(line.head) || line.row || line.isHeader || line.isQuoted) return false;
  if (startsWithLabel(`${line.text}:`)) return false;
  const hasFiguresNext = startsWithFigures(line.next?.text ?? "");
  if (line.kind === "heading") return hasFiguresNext || headsNpc(line);
  return hasFiguresNext && looksLikeName(line) && !line.head.text;
}

/** Whether a line is a name and figures with no die of its own, so that it is no room. */
export function resemblesNpc({ kind, row, text }: ReadLine): boolean {
  if (kind === "heading" || row || !readLooseNpcLine(text)) return false;
  return !diceIn(text).some((die) => !!die.word || isSetApart(die));
}

/** Among NPCs, a line that resembles one is one too, even if its health is misspelt. */
export function isAmongNpcs(above?: Section): boolean {
  return !!above && (above.kind === "npc" || (above.kind === "title" && namesNpcs(above.first)));
}

/** An NPC takes "Dove:" and its wrapped lines. One whose name has a line to itself takes the figures under it too. */
export function continuesNpc(line: ReadLine, { first, body }: Section): boolean {
  const [label] = labelsIn(line.text);
  if (label?.label === "where" && label.start === 0 && !line.row) return true;
  if (line.previous !== (body.at(-1) ?? first)) return false;
  if (line.isWrapped && isCapitalised(first.text) && !isNpcLine(line)) return true;
  if (isNpcLine(first) || resemblesNpc(first)) return false;
  if (!body.length) return true;
  if (line.kind === "heading" || isNpcLine(line) || !isFigureLine(line.text)) return false;
  return !line.isSpaced || !body.some(({ text }) => hasHealth(text));
}
