import { clip, foldName, LADDER, splitList } from "../../rules";
import { divideMarked, divideNote, isReadAloudTitle, joinTexts, namesSecret, NO_TEXTS, type Texts } from "./audience";
import { blockOf, plain, squeeze } from "./markdown";
import { diceIn, DIE_CELL, LONGEST_NAME, NAME_END, type Reading, readingOf } from "./note";

export const ROLES = ["name", "die", "description", "masterNotes", "finds", "ignore"] as const;
export type Role = (typeof ROLES)[number];

export interface Cells {
  cells: string[];
  delimiter: string;
}

/** A row and what we make of its columns. `guess` has a gap for each column that we do not know. */
export type Layout = Cells & {
  titles: string[];
  guess: (Role | undefined)[];
  /** Whether the row has more cells than its header, so that some may have slipped into the next column. */
  overflows?: boolean;
};

// Each list goes from the surest title to the loosest.
const NAME_TITLES = [
  /^(nome|name)$/,
  /^(stanz[ae]|locale|ambiente|rooms?)$/,
  /^(nome|name)\b|\bname$/,
  /^are(a|e|as)$/,
  /^(luog[oh]i?|place|location)$/,
  /^zon[ae]$/,
];
const DIE_TITLES = [
  /^(dad[oi]|(supply )?dic?e)( (delle )?scorte| iniziale| size)?$/,
  /^((tiro )?scorte|supply|supplies|d)$/,
  /\b(dad[oi]|dic?e)\b/,
];
const TEXT_TITLE = /^(descri\w+|desc|not[ae]s?|dettagli|details|contenuto|contents?)$/;
const KNOWN_TITLES: [RegExp, Role][] = [
  [/^(descri\w+|desc)$/, "description"],
  [TEXT_TITLE, "masterNotes"],
  [/^(trovi|ritrovamenti|finds)$/, "finds"],
  [/^(#|n|n°|nr|no|num|numero|number|id)$/, "ignore"],
];

const titleOf = (cell: string) => foldName(cell.replace(/\([^()]*\)|[*.:]/g, "").replaceAll("_", " "));
const isNumber = (cell: string) => /^\d+(?:[.,]\d+)?[.)]?$/.test(cell);

const isTextTitle = (title: string) => TEXT_TITLE.test(title) || isReadAloudTitle(title);
const isSecret = (title: string) => /\b(master|[gd]m|segret[aeio]|secrets?)\b/i.test(title.replaceAll("_", " "));
export const dieIn = (cell: string): string | undefined => DIE_CELL.exec(squeeze(plain(cell)))?.[1];
const isWritten = (cell: string) => !!dieIn(cell) && !isNumber(cell);

function roleOfTitle(cell: string): Role | undefined {
  if (isSecret(cell)) return "masterNotes";
  const title = titleOf(cell);
  const role = isReadAloudTitle(title) ? "description" : KNOWN_TITLES.find(([pattern]) => pattern.test(title))?.[1];
  return role === "description" && namesSecret(cell) ? "masterNotes" : role;
}

/** Reads a row as a header, if it is one. `isRuled` says that a table's rule lies under it. */
export function headerOf({ cells, delimiter }: Cells, isRuled = false): Layout | undefined {
  const titles = cells.map(titleOf);
  const roles = cells.map(roleOfTitle);
  const find = (patterns: RegExp[]) =>
    patterns
      .map((pattern) => titles.findIndex((title, at) => !roles[at] && pattern.test(title)))
      .find((at) => at >= 0) ?? -1;
  const die = find(DIE_TITLES);
  const name = find(NAME_TITLES);
  const other = titles.findIndex((title, index) => title && !roles[index] && index !== die);
  const isHeader =
    name >= 0 ? die >= 0 || titles.some(isTextTitle) : other >= 0 && DIE_TITLES[0]?.test(titles[die] ?? "");
  if (!(isHeader || isRuled) || cells.some((cell) => dieIn(cell) ?? diceIn(cell).length)) return undefined;
  const nameColumn = name < 0 ? other : name;
  const guess = roles.map((role, at) => {
    if (at === die) return "die";
    return at === nameColumn ? "name" : role;
  });
  return { cells, delimiter, guess, titles: cells.map((cell) => clip(squeeze(plain(cell)), LONGEST_NAME)) };
}

export function underHeader({ cells: given, delimiter }: Cells, { titles, guess }: Layout): Layout {
  const extra = given.slice(titles.length).filter((cell) => cell.trim());
  // An unquoted comma splits a text in the last column. Any other cell past the players' column is not theirs.
  const isProse = delimiter === ", " || (delimiter === "," && extra.every((cell) => cell.startsWith(" ")));
  const standsApart = guess.at(-1) === "die" || (guess.at(-1) === "description" && !isProse);
  const last = standsApart ? titles.length : titles.length - 1;
  const rest = given.slice(last).filter((cell) => cell.trim());
  const cells = [...given.slice(0, last), rest.join(delimiter)];
  // Under titles that name no die, a cell written as one is taken.
  const isDie = guess.includes("die") ? undefined : isWritten;
  const roles = cells.map((cell, at) => guess[at] ?? (isDie?.(cell) ? "die" : undefined));
  return { cells, delimiter, titles, guess: roles, overflows: extra.length > 0 && delimiter !== "\t" };
}

/** Lays out a row with no header, if a cell is a die. `position` is the row's number in a numbered table. */
export function bareRow({ cells: given, delimiter }: Cells, position: number): Layout | undefined {
  const cells = given.map((cell) => (/[\p{L}\d]/u.test(cell) ? cell.trim() : ""));
  const start = cells.findIndex(Boolean);
  const first = cells[start] ?? "";
  const hasWritten = cells.some(isWritten);
  const hasWords = cells.some((cell) => cell && !dieIn(cell));
  const counts = Number.parseInt(first) === position || !LADDER.includes(Number(first));
  if (isNumber(first) && hasWords && (hasWritten || (counts && cells.length > 2))) cells[start] = "";

  const isDie = hasWritten ? isWritten : isNumber;
  const die = cells.findIndex(isDie);
  // In ";d4;tazze" it is the name that is missing, not the text.
  const name = die === 1 && !given[0]?.trim() ? 0 : cells.findIndex((cell) => cell && !isDie(cell));
  // Notes have commas and numbers too: "Stiva: casse, ricambi, d10", "1. Stiva d10".
  const isSpaced =
    delimiter === ", " || (/[,;]/.test(delimiter) && given.slice(1).every((cell) => cell.startsWith(" ")));
  const hasOwnDie = diceIn(cells[name] ?? "").length > 0 && (isSpaced || delimiter === "," || die === start);
  if (die < 0 || hasOwnDie || (isSpaced && hasWritten && NAME_END.test(blockOf(cells[name] ?? "").text)))
    return undefined;
  const guess = cells.map((cell, index) => {
    if (index === name) return "name";
    if (isDie(cell) || (!hasWritten && diceIn(cell).some(({ label }) => label))) return "die";
    return cell ? undefined : "ignore";
  });
  return { cells: given, delimiter, titles: [], guess };
}

/** A column's title goes before its text, unless it only says that this is text. */
function withTitle(title: string, text: string): string {
  return title && text && !isTextTitle(titleOf(title)) ? `${title}: ${text}` : text;
}

/** Divides a row's cells of text by their columns' roles. */
function textsOf({ cells, titles, delimiter, overflows }: Layout, roles: Role[], isLoose: (index: number) => boolean) {
  const pieces: Texts[] = [];
  const loose: string[] = [];
  for (const [index, cell] of cells.entries()) {
    const title = titles[index] ?? "";
    const hasSlipped = overflows && roles.slice(0, index).includes("masterNotes");
    if (roles[index] === "description" && !hasSlipped) {
      const { description, masterNotes } = divideMarked(cell);
      pieces.push({ description: withTitle(title, description), masterNotes });
    } else if (roles[index] === "description" || roles[index] === "masterNotes") {
      if (!isLoose(index)) pieces.push({ description: "", masterNotes: withTitle(title, cell) });
      else if (cell) loose.push(cell);
    }
  }
  // With no header, a comma is as likely the text's own.
  const notes = delimiter.startsWith(",") ? [loose.join(", ")] : loose;
  return [...pieces, ...notes.map(divideNote)].reduce(joinTexts, NO_TEXTS);
}

/** Reads a row. A loose column has neither a title nor a role that the Master chose, and reads as a line of notes. */
export function readCells(layout: Layout, roles: Role[], isLoose: (index: number) => boolean): Reading {
  const { titles, delimiter } = layout;
  const cells = layout.cells.map((cell) => (delimiter === "|" ? plain(cell) : cell).trim());
  const texts = (role: Role) => cells.filter((cell, index) => cell && roles[index] === role);
  const name = squeeze(texts("name").join(" · "));
  const dice = texts("die").map((cell) => dieIn(cell) ?? squeeze(cell));
  const ownName = titles.length ? name : blockOf(name).text;
  const reading = readingOf(ownName, dice[0] ?? "", textsOf({ ...layout, cells }, roles, isLoose));
  if (texts("finds").length) reading.finds = splitList(texts("finds").join()).join(", ");
  if (/^total[ei]?$/i.test(name)) reading.problem = { cause: "total", typed: name };
  return dice.length > 1 ? { ...reading, die: 0, problem: { cause: "twoDice", typed: dice.join(", ") } } : reading;
}
