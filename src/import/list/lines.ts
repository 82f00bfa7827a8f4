import { bareRow, type Cells, dieIn, headerOf, type Layout, readCells, type Role, underHeader } from "./columns";
import { type Block, blockOf, isBlank, squeeze, tableCells } from "./markdown";
import { type Reading, readNote } from "./note";
import { DELIMITERS, splitCells, splitRows } from "./rows";

export interface Line extends Omit<Block, "kind"> {
  line: number;
  source: string;
  kind: Block["kind"] | "header" | "row";
  reading: Reading;
  children: Line[];
}

export interface Column {
  id: string;
  title: string;
  sample: string;
  role: Role;
}

/** The Master's own choices, by the column's id. */
export type ChosenRoles = Map<string, Role | undefined>;

const isFilled = (cell: string) => !!cell.trim();
const isTableRule = (raw: string) => raw.includes("|") && raw.includes("-") && isBlank(raw);

/** Each way to cut a line into cells. A list can be pieced together from several sources, each with its delimiter. */
function cuts(raw: string, delimiters: string[]): Cells[] {
  return delimiters.slice(0, raw.includes("\n") ? 1 : undefined).flatMap((delimiter) => {
    if (!raw.includes(delimiter)) return [];
    const cells = delimiter === "|" && /^\s*\|/.test(raw) ? tableCells(raw) : (splitCells(raw, delimiter) ?? []);
    return cells.length > 1 ? { cells, delimiter } : [];
  });
}

/** Dashes under a lone line make it a heading, as in Markdown, unless they only part it from the next area. */
function underlined(line: Line, next: Line | undefined, rawAt: Map<number, string>): Line {
  const isLone = !rawAt.get(line.line - 1) && /^-{3,}$/.test(rawAt.get(line.line + 1) ?? "");
  const isName = (line.kind === "text" || (line.kind === "item" && line.isNumbered)) && !/[.!?:]$/.test(line.text);
  const hasText = next && next.kind !== "heading" && !!next.reading.problem;
  return isLone && isName && hasText ? { ...line, ...blockOf(`## ${line.source}`) } : line;
}

/** Reads each line alone, or under its table's header. Tables with the same titles share their columns. */
export function readLines(text: string, chosen?: ChosenRoles) {
  const fit = (cells: string[]) => cells.length > 1 && (cells.some(dieIn) || !!headerOf({ cells, delimiter: "" }));
  const { rows, delimiter } = splitRows(text, fit);
  const columns = new Map<string, Column>();
  let header: Layout | undefined;
  let position = 1;

  function readRow(layout: Layout): Reading {
    const { cells, titles, guess } = layout;
    const ids = cells.map((_, index) => `${index} ${titles[index] ?? ""}`);
    // The Master's choice of the name or the die takes it from the column that we guessed.
    const taken = new Set<unknown>(
      ids.map((id) => chosen?.get(id)).filter((role) => role === "name" || role === "die"),
    );
    const roles = ids.map((id, index) => {
      // A column of notes does not stand in for a name that one row lacks.
      const isNoName = guess[index] === "name" && columns.get(id)?.role === "masterNotes";
      const guessed = isNoName || taken.has(guess[index]) ? undefined : guess[index];
      const role = chosen?.get(id) ?? guessed ?? "masterNotes";
      const sample = columns.has(id) ? "" : squeeze(cells[index] ?? "");
      if (sample) columns.set(id, { id, title: titles[index] ?? "", sample, role });
      return role;
    });
    position = Number.parseInt(cells[0] ?? "") === position ? position + 1 : 1;
    return readCells(layout, roles, (index) => !titles.length && !chosen?.get(ids[index] ?? ""));
  }

  function read(raw: string, below: string): Omit<Line, "line" | "source" | "children"> {
    const own = splitCells(raw, delimiter);
    const filled = own?.filter(isFilled) ?? [];
    const block = blockOf(filled.length === 1 && !/^\s/.test(raw) ? filled.join("") : raw, below);
    const note = { ...block, reading: readNote(block.text) };
    if (!own) return { ...note, reading: { ...note.reading, problem: { cause: "quote", typed: block.text } } };
    const ways = cuts(raw, [...new Set([delimiter, ...DELIMITERS])]);
    const found = ways.map((way) => headerOf(way, way.delimiter === "|" && isTableRule(below))).find(Boolean);
    header = found ?? header;
    if (found) return { ...note, kind: "header", depth: 10 };
    if (block.kind === "heading") return note;
    const under = ways.find((way) => way.delimiter === header?.delimiter);
    const row = header && under ? underHeader(under, header) : ways.map((way) => bareRow(way, position)).find(Boolean);
    if (row) return { ...block, kind: "row", depth: 10, reading: readRow(row) };
    return block.kind === "text" && own.length > filled.length ? { ...note, kind: "row" } : note;
  }

  const rawAt = new Map(rows.map(({ line, raw }) => [line, raw.trim()]));
  const lines = rows
    .flatMap(({ line, raw }): Line[] =>
      isBlank(raw) ? [] : [{ line, source: squeeze(raw), children: [], ...read(raw, rawAt.get(line + 1) ?? "") }],
    )
    .map((line, index, all) => underlined(line, all[index + 1], rawAt));
  return { lines, columns: [...columns.values()] };
}
