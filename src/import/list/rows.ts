import Papa from "papaparse";

/** A line of the pasted text, or several when a quoted cell holds line breaks. */
export interface Row {
  line: number;
  raw: string;
}

export const DELIMITERS = ["\t", ";", "|", ", ", ","];

const SAMPLE_LENGTH = 20_000;

/** A row's cells, or nothing if a quotation mark opens a cell and never closes it. */
export function splitCells(raw: string, delimiter: string): string[] | undefined {
  // A quoted cell must follow the very delimiter, with or without its space, or its quotation marks would be text.
  const isUsed = raw.replace(/"[^"]*"/g, "").includes(delimiter);
  const respace = (typed: string, sign: string) => (isUsed && delimiter.startsWith(sign) ? delimiter : typed);
  const tight = raw.replace(/([,;]) *(?="(?:[^"]|"")*"(?:[,;]|$))/g, respace);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  if (!errors.length) return data[0] ?? [];
  if (errors.every(({ code }) => code === "MissingQuotes")) return undefined;
  // A cell such as `"Il Gallo" è una spia` only starts with a quotation, and a tab still ends it.
  return delimiter === "\t" ? raw.split(delimiter) : [raw];
}

function rowsBy(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let start = 0;
  let line = 1;
  const add = (raw: string) => {
    if (raw.trim()) rows.push({ line, raw });
    line += raw.split("\n").length;
  };
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    step({ errors, meta }, parser) {
      if (errors.length) parser.abort();
      else add(text.slice(start, (start = meta.cursor)).replace(/\n$/, ""));
    },
  });
  // After a stray quotation mark, as in `"La tana" d6`, a cell would swallow the lines below it.
  text.slice(start).split("\n").forEach(add);
  return rows;
}

/** Splits with the delimiter that gives the most rows that `fit`. */
export function splitRows(whole: string, fit: (cells: string[]) => boolean) {
  const [declaration = "", declared] = /^"?sep=([\t;,|])"?[\t;,]*(?=\n)/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const scores = DELIMITERS.map(
    (each) => rowsBy(sample, each).filter(({ raw }) => fit(splitCells(raw, each) ?? [])).length,
  );
  const delimiter = declared ?? DELIMITERS[scores.indexOf(Math.max(...scores))] ?? "\t";
  return { delimiter, rows: rowsBy(text, delimiter) };
}
