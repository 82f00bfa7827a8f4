// The whole text goes to the CSV parser, and each run of rows in it is a table.

import Papa from "papaparse";
import { hasDieCell, hasDieUnder, isHeader, isRow, looksLikeProse } from "./columns";
import { isBlank, plain } from "./markdown";

export interface Row {
  line: number;
  /** The line after its last. A quoted cell can hold line breaks. */
  end: number;
  delimiter: string;
  cells: string[];
}

export interface Table {
  header?: Row;
  /** The header's cells, or those of the table above if this one only goes on from it. */
  titles: string[];
  rows: Row[];
}

const DELIMITERS = ["\t", ";", "|", ","];

/**
 * Readies cells that start with a quotation mark for the parser. A well-quoted one loses the spaces around it. Any
 * other, such as `"Il Gallo" è chiuso`, is quoted whole, or it would swallow the cells and rows after it.
 */
function mendQuotes(text: string, delimiter: string): string {
  const wellQuoted = `("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`;
  const cell = new RegExp(`(?<=^|[${delimiter}]) *(?:${wellQuoted}|("[^${delimiter}\n]*))`, "gm");
  return text.replace(cell, (_cell, quoted?: string, other?: string) => {
    return quoted ?? Papa.unparse([[other]], { quotes: true });
  });
}

/** A Markdown row has a bar at each end, and `\|` for a bar in its text. */
function markdownCells(cells: string[]): string[] {
  const row = cells.join("|").trim();
  const inner = row.replace(/^\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map(plain);
}

/** The text as rows of two cells or more, by the line that each starts on. */
function rowsBy(text: string, delimiter: string): Map<number, Row> {
  const rows = new Map<number, Row>();
  if (!text.includes(delimiter)) return rows;
  let line = 1;
  for (const parsed of Papa.parse<string[]>(mendQuotes(text, delimiter), { delimiter, newline: "\n" }).data) {
    const end = line + parsed.join("").split("\n").length;
    const cells = delimiter === "|" ? markdownCells(parsed) : parsed;
    if (cells.length > 1) rows.set(line, { line, end, delimiter, cells });
    line = end;
  }
  return rows;
}

class TableFinder {
  readonly tables: Table[] = [];
  readonly #sources: string[];
  /** The text's rows under each delimiter. A list can be pieced together from several sources. */
  readonly #readings: Map<number, Row>[];
  /** The table that the next row may belong to. */
  #open?: Table;
  #header?: Row;

  constructor(sources: string[]) {
    const text = sources.join("\n");
    this.#sources = sources;
    this.#readings = DELIMITERS.map((delimiter) => rowsBy(text, delimiter));
  }

  /** Files a line under its table, if it has one, and gives the next line to look at. */
  take(line: number): number {
    const source = this.#sources[line - 1] ?? "";
    if (isBlank(source)) return line + 1;
    if (this.#topsRollTable(line)) return this.#endOfMarkdownTable(line);
    const ways = /^\s*(?:#+ |>)/.test(source) ? [] : this.#readings.flatMap((rows) => rows.get(line) ?? []);
    const row = this.#takeHeader(ways) ?? this.#takeNextRow(ways) ?? this.#takeFirstRow(ways);
    if (!row) this.#open = undefined;
    return row?.end ?? line + 1;
  }

  /** A Markdown table to roll on, "| d6 | Incontro |", is a room's text unless it lists rooms. */
  #topsRollTable(line: number): boolean {
    const { cells = [] } = this.#markdownRow(line) ?? {};
    return hasDieCell(cells.slice(0, 1)) && this.#isRule(line + 1) && !isHeader(cells);
  }

  #endOfMarkdownTable(first: number): number {
    let line = first;
    while (this.#markdownRow(line)) line++;
    this.#open = undefined;
    return line;
  }

  #markdownRow(line: number): Row | undefined {
    return this.#readings[DELIMITERS.indexOf("|")]?.get(line);
  }

  #isRule(line: number): boolean {
    const source = this.#sources[line - 1] ?? "";
    return source.includes("|") && source.includes("-") && isBlank(source);
  }

  #start(table: Table): void {
    this.#open = table;
    this.tables.push(table);
  }

  /** Whatever its titles, the top of a Markdown table is a header if the row under its rule has a die. */
  #topsRuledRows({ line, delimiter }: Row): boolean {
    return delimiter === "|" && this.#isRule(line + 1) && hasDieCell(this.#markdownRow(line + 2)?.cells ?? []);
  }

  #takeHeader(ways: Row[]): Row | undefined {
    const header = ways.find((row) => isHeader(row.cells) || (!isRow(row) && this.#topsRuledRows(row)));
    if (!header) return undefined;
    this.#header = header;
    this.#start({ header, titles: header.cells, rows: [] });
    return header;
  }

  #takeNextRow(ways: Row[]): Row | undefined {
    const table = this.#open;
    const delimiter = (table?.header ?? table?.rows[0])?.delimiter;
    const row = ways.find((way) => way.delimiter === delimiter);
    if (!table || !row) return undefined;
    if (isSentence(row, table)) return undefined;
    table.rows.push(row);
    return row;
  }

  #takeFirstRow(ways: Row[]): Row | undefined {
    const row = ways.find(isRow);
    if (!row) return undefined;
    const header = this.#header;
    const goesOn = header?.delimiter === row.delimiter && hasDieUnder(header.cells, row.cells);
    this.#start({ titles: goesOn ? header.cells : [], rows: [row] });
    return row;
  }
}

/** Sentences have commas and semicolons too. One ends a table if it holds no die, and no header vouches for it. */
function isSentence(row: Row, { titles }: Table): boolean {
  if (!looksLikeProse(row) || hasDieUnder(titles, row.cells) || isRow(row)) return false;
  return !titles.length || !!row.cells[0]?.includes(":");
}

export function findTables(sources: string[]): Table[] {
  const finder = new TableFinder(sources);
  let line = 1;
  while (line <= sources.length) line = finder.take(line);
  return finder.tables.filter(({ header, rows }) => rows.length || (header && !looksLikeProse(header)));
}
