// Reads pasted notes in three steps, which the window and `importAreas` share.
//
// 1. Structure. The CSV parser and the Markdown lexer give lines, which are grouped into rooms, NPCs and titles.
// 2. Labels. Each one's text is divided by who reads it, and its labels are read where they stand.
// 3. Corrections. What the Master has chosen or typed in the preview overrules the first two steps.

import { type Corrections, correctedRow, type PreviewRow, settle } from "./corrections";
import type { Entry } from "./entry";
import { readFields } from "./labels/fields";
import { entriesOf, overlongEntry } from "./structure/entries";
import { readLines, sourcesOf } from "./structure/lines";
import { splitProperties } from "./structure/obsidian";
import { outlineOf } from "./structure/outline";
import type { ChosenRoles, Column } from "./structure/rows";

export const LIST_LIMITS = { areas: 1000, lines: 10_000, lineLength: 10_000, bytes: 1_000_000 };

export interface List {
  entries: Entry[];
  columns: Column[];
}

function readStructure(sources: string[], roles?: ChosenRoles): List {
  const { properties, notes } = splitProperties(sources);
  const { lines, columns } = readLines(notes, roles);
  const sections = outlineOf(lines);
  return { entries: entriesOf(sections, properties), columns };
}

/** Step 1, which runs when the text changes. Returns the refusal's code, if the text is past a limit. */
export function readAreaList(pasted: string, roles?: ChosenRoles): List | "listTooLarge" | "listTooLong" {
  if (new Blob([pasted]).size > LIST_LIMITS.bytes) return "listTooLarge";
  const sources = sourcesOf(pasted);
  if (sources.filter((source) => /[^\s,;]/.test(source)).length > LIST_LIMITS.lines) return "listTooLong";
  const overlong = sources.findIndex(({ length }) => length > LIST_LIMITS.lineLength);
  if (overlong >= 0) return { entries: [overlongEntry(overlong + 1)], columns: [] };

  const list = readStructure(sources, roles);
  const made = list.entries.filter(({ kind }) => kind !== "title");
  return made.length > LIST_LIMITS.areas ? "listTooLong" : list;
}

/** Steps 2 and 3, which run at each correction too. An entry that the Master joins to a room brings it its labels. */
export function readRows(entries: Entry[], corrections: Corrections): PreviewRow[] {
  return settle(entries, corrections).map((row) => {
    const fields = readFields(row, corrections);
    return correctedRow(row, fields, corrections.rows.get(row.entry));
  });
}
