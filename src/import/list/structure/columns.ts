// What each column of a table is for. A column has one role in every row.

import { foldName, LADDER } from "../../../rules";
import { HEALTH } from "../labels/figures";
import { isReadAloudTitle, labelCalled, LABELS, namesSecret } from "../labels/labels";
import { squeeze } from "../text";
import { diceIn, NAME_END, writtenDie } from "./head";

export const ROLES = ["name", "die", "description", "masterNotes", ...LABELS, "ignore"] as const;
export type Role = (typeof ROLES)[number];

// Each list goes from the surest title to the loosest.
const NAME_TITLES = [
  /^(nome|name|png|npc)$/,
  /^(stanz[ae]|locale|ambiente|rooms?)$/,
  /^(nome|name)( \S+){1,2}$|^\S+ name$/,
  /^are(a|e|as)$/,
  /^(luog[oh]i?|place|location)$/,
  /^zon[ae]$/,
];
const SURE_DIE_TITLE = /^(dad[oi]|(supply )?dic?e)( (delle )?scorte| iniziale| size)?$/;
const DIE_TITLES = [SURE_DIE_TITLE, /^((tiro )?scorte|supply|supplies|d)$/, /\b(dad[oi]|dic?e)\b/];
const NOTES_TITLE = /^(not[ae]s?|dettagli|details|contenuto|contents?)$/;
const NUMBER_TITLE = /^(#|n|n°|nr|no|num|numero|number|id)$/;

const titleOf = (cell: string) => foldName(cell.replace(/\([^()]*\)|[*.:]/g, "").replaceAll("_", " "));
const isDescriptionTitle = (title: string) => /^(descri\w+|desc)$/.test(title) || isReadAloudTitle(title);

/** Whether a title only says that its column holds text. */
export const isTextTitle = (cell: string): boolean =>
  NOTES_TITLE.test(titleOf(cell)) || isDescriptionTitle(titleOf(cell));

/** Whether a title keeps its column from players even when the Master shares the notes. */
export const isSecretColumn = (cell: string): boolean => namesSecret(cell) && !NOTES_TITLE.test(foldName(cell));

export const isAboutNpcs = (titles: string[]): boolean => titles.some((cell) => HEALTH.test(titleOf(cell)));

function roleOfTitle(cell: string): Role | undefined {
  const title = titleOf(cell);
  if (NUMBER_TITLE.test(title)) return "ignore";
  if (isDescriptionTitle(title)) return namesSecret(cell) ? "masterNotes" : "description";
  return labelCalled(title) ?? (namesSecret(cell) || NOTES_TITLE.test(title) ? "masterNotes" : undefined);
}

/** The column with the surest of these titles, or -1. */
function columnTitled(cells: string[], patterns: RegExp[]): number {
  const titles = cells.map((cell) => (roleOfTitle(cell) ? "" : titleOf(cell)));
  const columns = patterns.map((pattern) => titles.findIndex((title) => pattern.test(title)));
  return columns.find((column) => column >= 0) ?? -1;
}

export const hasNameTitle = (titles: string[]): boolean => columnTitled(titles, NAME_TITLES) >= 0;

export const isDie = (cell: string) => !!writtenDie(squeeze(cell));
const isNumber = (cell: string) => /^\d+(?:[.,]\d+)?$/.test(squeeze(cell));
const hasWords = (cell: string) => /[\p{L}\d]/u.test(cell);
/** Whether a cell only counts its row: "3", "3.", "C" or "A1". */
const isKey = (cell: string) => /^(?:\p{L}?\d+|\p{L})[.)]?$/u.test(squeeze(cell));

export const hasDieCell = (cells: string[]): boolean => cells.some(isDie);

/** Whether a row has its die in the column that these titles give it. */
export function hasDieUnder(titles: string[], cells: string[]): boolean {
  const cell = cells[columnTitled(titles, DIE_TITLES)] ?? "";
  return isDie(cell) || isNumber(cell);
}

const LONGEST_TITLE = 60;
const MOST_COLUMNS = 100;

export function isHeader(cells: string[]): boolean {
  if (cells.filter(hasWords).length > MOST_COLUMNS) return false;
  // A table to roll on has a die for its first title.
  const titles = isDie(cells[0] ?? "") ? cells.slice(1) : cells;
  if (titles.some((cell) => cell.length > LONGEST_TITLE || isNumber(cell) || diceIn(cell).length)) return false;
  if (!hasNameTitle(titles)) return columnTitled(titles, [SURE_DIE_TITLE]) >= 0 && titles.filter(hasWords).length > 1;
  const isKnown = (cell: string) => isTextTitle(cell) || !!labelCalled(titleOf(cell));
  return columnTitled(titles, DIE_TITLES) >= 0 || titles.some(isKnown) || isAboutNpcs(titles);
}

interface Cells {
  cells: string[];
  delimiter: string;
}

/** Whether a row's delimiters are each followed by a space, as a sentence's punctuation is. */
export function looksLikeProse({ cells, delimiter }: Cells): boolean {
  return /[,;]/.test(delimiter) && cells.slice(1).every((cell) => cell.startsWith(" "));
}

/** Whether a line with no header above it is a row: a cell is a die, and its first words are a name and no more. */
export function isRow(row: Cells): boolean {
  const { cells, delimiter } = row;
  const die = cells.findIndex((cell) => isDie(cell) || isNumber(cell));
  if (die < 0) return false;
  const name = cells.find((cell) => hasWords(cell) && !isDie(cell) && !isKey(cell)) ?? "";
  const isPunctuation = delimiter === "," || looksLikeProse(row);
  if (!isPunctuation) return die > 0 || hasDieCell(cells) || !diceIn(name).length;
  // "Stiva: casse, ricambi, d10", "Stiva (prua, d10)" and "Stiva d10, 4, forse 5 casse" are lines of notes.
  return !/\([^)]*$/.test(name) && !diceIn(name).length && !NAME_END.test(name.replace(/^\S+ - /, ""));
}

/** Each column's cells, without the empty ones. */
function cellsByColumn(rows: string[][]): string[][] {
  const columns: string[][] = [];
  for (const cells of rows) {
    for (const [index, cell] of cells.slice(0, MOST_COLUMNS).entries()) {
      const column = (columns[index] ??= []);
      if (hasWords(cell)) column.push(cell);
    }
  }
  return columns;
}

const isMostly = (column: string[], test: (cell: string) => boolean) => 2 * column.filter(test).length > column.length;

/** The columns that hold the most dice or, with none, numbers. More than one is a problem for each of their rows. */
function dieColumns(columns: string[][]): number[] {
  const indexes = [...columns.keys()];
  const counts = columns.map((column) => column.filter(isDie).length);
  const most = Math.max(0, ...counts);
  if (most) return indexes.filter((index) => counts[index] === most);

  const numeric = indexes.filter((index) => isMostly(columns[index] ?? [], isNumber));
  const first = columns.findIndex((column) => column.length);
  const countsRows = columns[first]?.some((cell) => !LADDER.includes(Number(cell)));
  return numeric.length > 1 && countsRows ? numeric.filter((index) => index !== first) : numeric;
}

/** The first column of words, unless it is only the rows' numbers or letters. */
function nameColumn(columns: string[][], dice: number[]): number | undefined {
  // In ";d4;tazze" it is the name that is missing.
  if (dice[0] === 1 && !columns[0]?.length) return 0;
  const filled = [...columns.keys()].filter((index) => columns[index]?.length && !dice.includes(index));
  const isKeys = (index: number) => !!columns[index]?.every(isKey);
  const keysBeforeDie = filled.filter((index) => index < (dice[0] ?? 0));
  return keysBeforeDie.find((index) => !isKeys(index)) ?? keysBeforeDie.at(-1) ?? filled[0];
}

/** Each column's role, from its title or else from its cells. A column that we do not know has none. */
export function guessRoles(titles: string[], rows: string[][]): (Role | undefined)[] {
  const columns = cellsByColumn([titles.map(() => ""), ...rows]);
  const roles = columns.map((_column, index) => roleOfTitle(titles[index] ?? ""));
  // Under titles, a bare number is a die only where the title says so.
  const canTell = (cell: string, index: number) => !roles[index] && !(titles.length && isNumber(cell));
  const untitled = columns.map((column, index) => column.filter((cell) => canTell(cell, index)));

  const titledDie = columnTitled(titles, DIE_TITLES);
  const titledName = columnTitled(titles, NAME_TITLES);
  const dice = titledDie < 0 ? dieColumns(untitled) : [titledDie];
  const name = titledName < 0 ? nameColumn(untitled, dice) : titledName;
  return columns.map((column, index) => {
    if (index === name) return "name";
    if (dice.includes(index) && !isAboutNpcs(titles)) return "die";
    const countsRows =
      index < (name ?? 0) && column.every(isKey) && !hasWords(titles[index]?.replace(/^d\d+$/i, "") ?? "");
    return roles[index] ?? (countsRows ? "ignore" : undefined);
  });
}
