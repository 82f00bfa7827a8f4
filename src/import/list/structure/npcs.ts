// Which lines start an NPC, and which of the lines after it are its own.

import { lacksDie } from "../entry";
import { isFigureLine, startsWithFigures } from "../labels/figures";
import { labelsIn, startsWithLabel } from "../labels/labels";
import type { ReadLine, Section } from "./lines";
import { isNpcLine, looksLikeName } from "./shapes";

/** An NPC is one line, or a name with its figures on the next. */
export function startsNpc(line: ReadLine): boolean {
  if (isNpcLine(line)) return true;
  const isName = line.kind === "heading" || (looksLikeName(line) && !line.head.text);
  if (!isName || !lacksDie(line.head) || line.row || line.isHeader || line.isQuoted) return false;
  return !startsWithLabel(`${line.text}:`) && startsWithFigures(line.next?.text ?? "");
}

/** "Dove:" is the NPC's. So are the lines of figures under an NPC whose name has a line to itself. */
export function continuesNpc(line: ReadLine, { first, body }: Section): boolean {
  const [label] = labelsIn(line.text);
  if (label?.label === "where" && label.start === 0 && !line.row) return true;
  if (isNpcLine(first)) return false;
  if (line.previous === first) return true;
  const goesOn = line.previous === body.at(-1) && !line.isSpaced && line.kind !== "heading";
  return goesOn && isFigureLine(line.text) && !isNpcLine(line);
}
