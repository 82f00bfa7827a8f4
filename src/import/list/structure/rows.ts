// Turns each row of a table into a name, a die and passages, as a line of notes has them.

import { clip } from "../../../rules";
import { type Audience, type Head, lacksDie, type Passage, plainPassage } from "../entry";
import { labelCalled, LABELS, wordFor } from "../labels/labels";
import { squeeze } from "../text";
import {
  guessRoles,
  hasNameTitle,
  isAboutNpcs,
  isDie,
  isSecretColumn,
  isTextTitle,
  looksLikeProse,
  type Role,
} from "./columns";
import { headOf, LONGEST_NAME, writtenDie } from "./head";
import { bodyLine } from "./markdown";
import type { Row, Table } from "./tables";

/** A column as the preview offers it. Tables with the same titles share their columns. */
export interface Column {
  id: string;
  title: string;
  sample: string;
  role: Role;
  /** Whether the Master chose the role. */
  isChosen: boolean;
}

/** The Master's own choices, by the column's id. */
export type ChosenRoles = Map<string, Role | undefined>;

export interface ReadRow {
  line: number;
  key: string;
  head: Head;
  passages: Passage[];
  isNpc: boolean;
  /** Whether it could as well be a sentence with commas, or a row of a table of weapons. */
  isDoubtful: boolean;
}

interface Cell extends Column {
  text: string;
}

/** A row's cells, with those joined again that a comma in the last column's text has split. */
function cellsOf(row: Row, titles: string[]): string[] {
  const last = titles.length - 1;
  const extra = row.cells.slice(titles.length);
  const isSplit = last >= 0 && row.delimiter === "," && extra.every((cell) => /^ ./.test(cell));
  if (!isSplit || isDie(row.cells[last] ?? "")) return row.cells;
  return [...row.cells.slice(0, last), row.cells.slice(last).join(",")];
}

function columnsOf({ titles, rows }: Table, chosen?: ChosenRoles): Column[] {
  const cells = rows.map((row) => cellsOf(row, titles));
  const guesses = guessRoles(titles, cells);
  const titleAt = (index: number) => clip(squeeze(titles[index] ?? ""), LONGEST_NAME);
  const idAt = (index: number) => `${index} ${titleAt(index)}`;
  const choices = guesses.map((_guess, index) => chosen?.get(idAt(index)));
  return guesses.map((guess, index) => {
    // The Master's choice of the name or the die takes it from the column that we guessed.
    const isTaken = (guess === "name" || guess === "die") && choices.includes(guess);
    const role = choices[index] ?? (isTaken ? undefined : guess) ?? "masterNotes";
    const sample = squeeze(cells.find((row) => row[index]?.trim())?.[index] ?? "");
    return { id: idAt(index), title: titleAt(index), sample, role, isChosen: !!choices[index] };
  });
}

/** A cell's text, after its label or its column's title. A title that only says "this is text" is left out. */
function textOf({ title, role, text }: Cell): string {
  const label = LABELS.find((each) => each === role);
  if (label) return `${labelCalled(title) === label ? title : wordFor(label)}: ${text.replaceAll("\n", ", ")}`;
  return title && !isTextTitle(title) ? `${title}: ${text}` : text;
}

/** Who a column is for. One with no title and no chosen role reads as a line of notes does. */
function audienceOf({ title, role, isChosen }: Column): Audience | undefined {
  if (role === "description") return "players";
  if (role !== "masterNotes") return "master";
  if (isChosen || isSecretColumn(title)) return "secret";
  return title ? "unmarked" : undefined;
}

const holdsText = ({ role }: Column) => role !== "name" && role !== "die" && role !== "ignore";

function roomPassages(row: Row, cells: Cell[], titles: string[]): Passage[] {
  const texts = cells.filter(holdsText);
  // With no header, a comma is as likely the text's own.
  if (!titles.length && row.delimiter === "," && !texts.some(audienceOf)) {
    return texts.length ? [plainPassage(row.line, texts.map(textOf).join(", "))] : [];
  }
  // In a row with more cells than titles, a secret may have slipped into the players' column.
  const overflows = titles.length > 0 && row.delimiter !== "\t" && row.cells.slice(titles.length).some(squeeze);
  const firstNotes = texts.findIndex(({ role }) => role !== "description");
  return texts.map((cell, index) => {
    const hasSlipped = overflows && firstNotes >= 0 && index > firstNotes;
    return plainPassage(row.line, textOf(cell), hasSlipped ? "master" : audienceOf(cell));
  });
}

/** An NPC's cells as its line would have them: "Salute 12, Forza 3", and then its labels and its notes. */
function npcPassages({ line }: Row, cells: Cell[]): Passage[] {
  const texts = cells.filter(holdsText);
  const isFigure = ({ role, title }: Cell) => role === "masterNotes" && !isTextTitle(title) && !isSecretColumn(title);
  const figures = texts
    .filter(isFigure)
    .map(({ title, text }) => (/^[+−-]?d?\d/i.test(text) ? `${title} ${text}` : text));
  const others = texts.filter((cell) => !isFigure(cell)).map(textOf);
  return [figures.join(", "), ...others].map((text) => plainPassage(line, text, "master"));
}

function headIn(row: Row, name: string, dice: string[]): Head {
  const head = headOf(name, dice[0] ?? "");
  const unclosed = row.delimiter === "\t" ? undefined : row.cells.find((cell) => /^"[^"]*$/.test(cell));
  if (unclosed) return { ...head, problem: { cause: "quote", typed: unclosed } };
  if (dice.length > 1) return { name, die: 0, problem: { cause: "twoDice", typed: dice.join(", ") } };
  return /^total[ei]?$/i.test(name) ? { ...head, problem: { cause: "total", typed: name } } : head;
}

function readRow(row: Row, { titles }: Table, columns: Column[]): ReadRow {
  const typed = cellsOf(row, titles);
  const cells = columns.map((column, index) => ({ ...column, text: typed[index]?.trim() ?? "" }));
  const filled = cells.filter(({ text }) => text);
  const textsAs = (role: Role) => filled.filter((cell) => cell.role === role).map(({ text }) => squeeze(text));

  const nameCell = textsAs("name").join(" · ");
  const { text: name, key } = titles.length ? { text: nameCell, key: "" } : bodyLine(nameCell, row.line);
  const dice = textsAs("die").map((cell) => writtenDie(cell) ?? cell);
  const isNpc = isAboutNpcs(titles);
  return {
    line: row.line,
    key: textsAs("ignore")[0] ?? key,
    head: headIn(row, name, dice),
    passages: isNpc ? npcPassages(row, filled) : roomPassages(row, filled, titles),
    isNpc,
    isDoubtful: titles.length ? !hasNameTitle(titles) : looksLikeProse(row),
  };
}

export function readTable(table: Table, chosen?: ChosenRoles): { columns: Column[]; rows: ReadRow[] } {
  const columns = columnsOf(table, chosen);
  const rows: ReadRow[] = [];
  for (const typed of table.rows) {
    const row = readRow(typed, table, columns);
    const above = rows.at(-1);
    // A row with neither a name nor a die goes on from the row above, as under a spreadsheet's merged cells.
    if (above && !row.head.name && lacksDie(row.head)) above.passages.push(...row.passages);
    else rows.push(row);
  }
  return { columns, rows };
}
