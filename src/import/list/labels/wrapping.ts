// A text that was broken at a fixed width is joined again, so that a label keeps the whole of its list.

import type { Audience, Passage } from "../entry";
import { audiencesOf, piecesOf } from "./audience";
import { labelsIn, secretStart } from "./labels";

/** Reading a paragraph's labels takes quadratic time, so one of this length takes no more lines. */
const LONGEST_PARAGRAPH = 3000;

interface Unwrapped {
  passages: Passage[];
  /** Who each passage is for. */
  audiences: Audience[];
  /** The first line that seems to go on with the players' text, and has no mark. */
  cutShort: string;
}

function endsForPlayers(passage: Passage, audience: Audience): boolean {
  return piecesOf(passage, audience).findLast(({ text }) => text)?.audience === "players";
}

/** A line that starts as "trappola. Dardi" does would be no secret once joined. "(segreta)" goes on with an exit. */
function canTake(paragraph: Passage, line: Passage): boolean {
  if (paragraph.text.length >= LONGEST_PARAGRAPH) return false;
  return secretStart(line.text) !== 0 || labelsIn(paragraph.text).at(-1)?.end === paragraph.text.length;
}

/** A line with no mark is never joined to players' text, because it may be the Master's own aside. */
export function unwrap(lines: Passage[]): Unwrapped {
  const marked = audiencesOf(lines);
  const unwrapped: Unwrapped = { passages: [], audiences: [], cutShort: "" };
  for (const [index, line] of lines.entries()) {
    const audience = marked[index] ?? "master";
    const above = lines[index - 1];
    const goesOn = line.isWrapped && above?.line === line.line - 1;
    const isCut = goesOn && audience !== "players" && endsForPlayers(above, marked[index - 1] ?? "master");
    if (isCut) unwrapped.cutShort ||= line.text;

    const paragraph = unwrapped.passages.at(-1);
    if (goesOn && !isCut && paragraph && canTake(paragraph, line)) {
      paragraph.text += ` ${line.text}`;
    } else {
      unwrapped.passages.push({ ...line });
      unwrapped.audiences.push(audience);
    }
  }
  return unwrapped;
}
