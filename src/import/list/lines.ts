// Step 1: the text's structure, as one list of lines from its tables and its Markdown.

import { BODY_DEPTH, type Head } from "./entry";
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
}

export function readLines(sources: string[], chosen?: ChosenRoles): { lines: ReadLine[]; columns: Column[] } {
  const prose = [...sources];
  const lines: ReadLine[] = [];
  const columns = new Map<string, Column>();

  function tableLine(line: number, { key = "", head = headOf("", "") } = {}): ReadLine {
    const source = sources[line - 1] ?? "";
    const text = head.name;
    return { line, source, kind: "text", depth: BODY_DEPTH, isQuoted: false, text, key, head: { ...head, text: "" } };
  }

  for (const table of findTables(sources)) {
    const read = readTable(table, chosen);
    if (table.header) lines.push({ ...tableLine(table.header.line), isHeader: true });
    for (const row of read.rows) lines.push({ ...tableLine(row.line, row), row });
    for (const column of read.columns) if (column.sample && !columns.has(column.id)) columns.set(column.id, column);
    for (const { line, end } of [table.header ?? [], table.rows].flat()) prose.fill("", line - 1, end - 1);
  }
  for (const line of readMarkdown(prose.join("\n"))) lines.push({ ...line, head: readHead(line.text) });
  for (const each of lines) each.isSpaced = isBlank(sources[each.line - 2] ?? "");
  return { lines: lines.sort((a, b) => a.line - b.line), columns: [...columns.values()] };
}
