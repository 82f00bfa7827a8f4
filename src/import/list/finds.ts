// "Trovi: bende ×2, kit medico" is taken out of the text first, so that its commas and dice are not read as a room's.

import { splitList } from "../../rules";
import { secretLabelStart } from "./audience";
import { plain } from "./markdown";
import { readNote } from "./note";

const LABEL =
  /(?:^[\s>*+•-]*|(?<=[\s,;|"(.]))[*_]{0,2}(?:trovi|si trova(?:no)?|ritrovamenti|finds)[*_]{0,2} ?:[*_]{0,2}/i;
const BULLET = /^\s*[-*+•]\s+/;

/** Where a list of finds ends in `after`: at the end of its cell, its brackets or its sentence. */
function endOf(before: string, after: string): number {
  const opener = /[;"(]\s*$/.exec(before)?.[0].charAt(0);
  const closer = opener === "(" ? String.raw`\)(?![^()]*\))` : (opener ?? "$");
  return after.search(new RegExp(String.raw`[\t|]|"(?=$|[,;\t])|\. (?=\p{Lu})|\s[Dd]ado\b|${closer}|$`, "u"));
}

/** Whether a line has a room's own die. A find has none: in "1d4 bende" the die is an amount. */
const namesRoom = (line: string) => !readNote(line.replace(BULLET, "")).problem;

/** Blanks the bulleted finds that start at index `first` out of `lines`, and returns them. */
function takeBullets(lines: string[], first: number): string[] {
  const bullets: string[] = [];
  for (let index = first; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (!BULLET.test(line) || namesRoom(line)) break;
    bullets.push(line.replace(BULLET, ""));
    lines[index] = "";
  }
  return bullets;
}

/** Blanks the lists out of `lines`, and gives each by the number of its line. */
export function takeFinds(lines: string[]): Map<number, string> {
  const finds = new Map<number, string>();
  lines.forEach((line, index) => {
    const label = LABEL.exec(line);
    if (!label) return;
    const before = line.slice(0, label.index);
    const after = line.slice(label.index + label[0].length);
    const end = Math.min(endOf(before, after), secretLabelStart(after) ?? Infinity);
    const listed = [after.slice(0, end)];
    if (!after.trim()) listed.push(...takeBullets(lines, index + 1));
    const names = splitList(plain(listed.join(", ")));
    if (!names.length) return;
    finds.set(index + 1, names.join(", "));
    const rest = after.slice(end);
    lines[index] = before.endsWith("(") ? before.slice(0, -1) + rest.slice(1) : before + rest.replace(/^\. /, "");
  });
  return finds;
}

export const joinFinds = (...lists: (string | undefined)[]): string => lists.filter(Boolean).join(", ");
