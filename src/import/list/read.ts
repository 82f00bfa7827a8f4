// Reads pasted notes in steps. `lines.ts` gets their structure from the Markdown lexer and the CSV parser, `outline.ts`
// groups the lines into rooms, NPCs and titles, and `room-text.ts` reads the labels in each one's text.

import type { Entry } from "./entry";
import { readLines } from "./lines";
import { bodyLine } from "./markdown";
import { propertiesLength } from "./obsidian";
import { entriesOf } from "./outline";
import type { ChosenRoles, Column } from "./rows";

export const LIST_LIMITS = { areas: 1000, lines: 10_000, lineLength: 10_000, bytes: 1_000_000 };

export interface List {
  entries: Entry[];
  columns: Column[];
}

/** The text's lines, without what only tells a program how to read them: a byte-order mark, and Excel's "sep=;". */
function sourcesOf(pasted: string): string[] {
  const text = pasted.normalize().replace(/^\uFEFF/, "");
  return text.replace(/^"?sep=.+/i, "").split(/\r\n|[\n\r\v\u2028\u2029]/);
}

function overlongLine(line: number): Entry {
  const problem = { cause: "longLine", typed: "" } as const;
  return { kind: "room", line, source: "", key: "", name: "", die: 0, problem, passages: [], wholeText: [] };
}

/** The properties at the top of an Obsidian note are a title with no name, so they are kept and name nothing. */
function propertiesEntry(sources: string[]): Entry {
  const passages = sources.slice(1, -1).map((source, index) => bodyLine(source, index + 2));
  return { kind: "title", line: 1, source: "", key: "", name: "", die: 0, passages, wholeText: passages };
}

/** Returns the refusal's code, if the text is past a limit. */
export function readAreaList(pasted: string, roles?: ChosenRoles): List | "listTooLarge" | "listTooLong" {
  if (new Blob([pasted]).size > LIST_LIMITS.bytes) return "listTooLarge";
  const sources = sourcesOf(pasted);
  if (sources.filter((source) => /[^\s,;]/.test(source)).length > LIST_LIMITS.lines) return "listTooLong";
  const overlong = sources.findIndex(({ length }) => length > LIST_LIMITS.lineLength);
  if (overlong >= 0) return { entries: [overlongLine(overlong + 1)], columns: [] };

  const properties = sources.slice(0, propertiesLength(sources));
  const { lines, columns } = readLines(sources.fill("", 0, properties.length), roles);
  const entries = entriesOf(lines);
  if (properties.length) entries.unshift(propertiesEntry(properties));
  const made = entries.filter(({ kind }) => kind !== "title");
  return made.length > LIST_LIMITS.areas ? "listTooLong" : { entries, columns };
}
