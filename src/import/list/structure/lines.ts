// The text as one list of lines, from its tables and its Markdown.

import { type Entry, type Head, plainPassage } from "../entry";
import { headOf, readHead } from "./head";
import { isBlank, type Line, readMarkdown } from "./markdown";
import { type ChosenRoles, type Column, type ReadRow, readTable } from "./rows";
import { findTables } from "./tables";

/** A line, and what it would say if it started a room. */
export interface ReadLine extends Line {
  head: Head & { text: string };
  row?: ReadRow;
  isHeader?: boolean;
  /** Whether the line above it is blank. */
  isSpaced?: boolean;
  /** Its neighbours, past any blank lines. */
  previous?: ReadLine;
  next?: ReadLine;
}

/** The line that starts an entry, and the lines of its text. */
export interface Section {
  kind: Entry["kind"];
  first: ReadLine;
  body: ReadLine[];
  /** The last line of its text that is not a list's item, and its last subheading. */
  paragraph?: ReadLine;
  subheading?: ReadLine;
  /** Whether it is written like a room, in another room's text. */
  isNested?: boolean;
  /** The room in whose text an NPC is written. */
  room?: Section;
  doubt?: string;
}

/** The text's lines, without what only tells a program how to read them: a byte-order mark, and Excel's "sep=;". */
export function sourcesOf(pasted: string): string[] {
  const text = pasted.normalize().replace(/^\uFEFF/, "");
  return text.replace(/^"?sep=.+/i, "").split(/\r\n|[\n\r\v\u2028\u2029]/);
}

function tableLine(sources: string[], line: number, { key = "", head = headOf("", "") } = {}): ReadLine {
  return { ...plainPassage(line, head.name), source: sources[line - 1] ?? "", key, head: { ...head, text: "" } };
}

/** The lines of every table, their columns, and the text with those lines left blank. */
function readTables(sources: string[], chosen?: ChosenRoles) {
  const lines: ReadLine[] = [];
  const columns = new Map<string, Column>();
  const prose = [...sources];
  for (const table of findTables(sources)) {
    const read = readTable(table, chosen);
    if (table.header) lines.push({ ...tableLine(sources, table.header.line), isHeader: true });
    for (const row of read.rows) lines.push({ ...tableLine(sources, row.line, row), row });
    for (const column of read.columns) if (column.sample && !columns.has(column.id)) columns.set(column.id, column);
    for (const { line, end } of [table.header ?? [], table.rows].flat()) prose.fill("", line - 1, end - 1);
  }
  return { lines, columns: [...columns.values()], prose: prose.join("\n") };
}

export function readLines(sources: string[], chosen?: ChosenRoles): { lines: ReadLine[]; columns: Column[] } {
  const tables = readTables(sources, chosen);
  const prose = readMarkdown(tables.prose).map((line): ReadLine => ({ ...line, head: readHead(line.text) }));
  const lines = [...tables.lines, ...prose].sort((a, b) => a.line - b.line);
  for (const [index, each] of lines.entries()) {
    each.isSpaced = isBlank(sources[each.line - 2] ?? "");
    each.previous = lines[index - 1];
    each.next = lines[index + 1];
  }
  return { lines, columns: tables.columns };
}
