// "Trovi: bende ×2, kit medico" is taken out of the text first, so that its commas and dice are not read as a room's.

import { splitList } from "../../rules";
import { secretLabelStart } from "./audience";
import { plain } from "./markdown";
import { readNote } from "./note";

const LABEL =
  /(?:^[\s>*+•-]*|(?<=[\s,;|"(.]))[*_]{0,2}(?:trovi|si trova(?:no)?|ritrovamenti|finds)[*_]{0,2} ?:[*_]{0,2}/i;
const BULLET = /^\s*[-*+•]\s+/;

/** A list ends with its cell, its brackets or its sentence. */
function endOf(before: string, after: string): number {
  const opener = /[;"(]\s*$/.exec(before)?.[0].charAt(0);
  const closer = opener === "(" ? String.raw`\)(?![^()]*\))` : (opener ?? "$");
  return after.search(new RegExp(String.raw`[\t|]|"(?=$|[,;\t])|\. (?=\p{Lu})|\s[Dd]ado\b|${closer}|$`, "u"));
}

/** A room's own die, which no find has: "1d4 bende" counts them. */
const namesRoom = (line: string) => !readNote(line.replace(BULLET, "")).problem;

/** Blanks the lists out of `lines`, and gives each by the number of its line. */
export function takeFinds(lines: string[]): Map<number, string> {
  const finds = new Map<number, string>();
  lines.forEach((line, index) => {
    const label = LABEL.exec(line);
    if (!label) return;
    const [before, after] = [line.slice(0, label.index), line.slice(label.index + label[0].length)];
    const end = Math.min(endOf(before, after), secretLabelStart(after) ?? Infinity);
    const listed = [after.slice(0, end)];
    for (
      let below = index + 1;
      !after.trim() && BULLET.test(lines[below] ?? "") && !namesRoom(lines[below] ?? "");
      below++
    )
      listed.push(lines.splice(below, 1, "").join("").replace(BULLET, ""));
    const names = splitList(plain(listed.join(", ")));
    if (!names.length) return;
    finds.set(index + 1, names.join(", "));
    const rest = after.slice(end);
    lines[index] = before.endsWith("(") ? before.slice(0, -1) + rest.slice(1) : before + rest.replace(/^\. /, "");
  });
  return finds;
}

export const joinFinds = (...lists: (string | undefined)[]): string => lists.filter(Boolean).join(", ");
