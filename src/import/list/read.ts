import { NO_TEXTS } from "./audience";
import { joinFinds, takeFinds } from "./finds";
import { type ChosenRoles, readLines } from "./lines";
import { readingOf } from "./note";
import { entriesOf, type Entry } from "./outline";

export const LIST_LIMITS = { areas: 1000, lines: 10_000, lineLength: 10_000, bytes: 1_000_000 };

/** Reads areas from notes or from a spreadsheet's rows. Returns the refusal's code, if the text is past a limit. */
export function readAreaList(pasted: string, roles?: ChosenRoles) {
  if (pasted.length > LIST_LIMITS.bytes || new TextEncoder().encode(pasted).length > LIST_LIMITS.bytes)
    return "listTooLarge";
  const text = pasted.replace(/^\uFEFF/, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  const typed = text.split("\n");
  if (typed.filter((line) => /[^\s,;]/.test(line)).length > LIST_LIMITS.lines) return "listTooLong";
  const line = typed.findIndex(({ length }) => length > LIST_LIMITS.lineLength) + 1;
  const overlong: Entry = {
    ...readingOf("", ""),
    line,
    source: "",
    joined: NO_TEXTS,
    problem: { cause: "longLine", typed: "" },
  };
  if (line) return { entries: [overlong], columns: [] };

  const finds = takeFinds(typed);
  const { lines, columns } = readLines(typed.join("\n"), roles);
  const entries = entriesOf(lines);
  for (const [at, listed] of finds) {
    const room = entries.findLast((entry) => entry.line <= at);
    if (room) room.finds = joinFinds(room.finds, listed);
  }
  const areaCount = entries.filter(({ isTitle }) => !isTitle).length;
  return areaCount > LIST_LIMITS.areas ? "listTooLong" : { entries, columns };
}
