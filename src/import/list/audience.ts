// Pasted text is the Master's. Players get only what is marked for them, and never what follows a secret's label there.

import type { Block } from "./markdown";

/** A room's text, divided by who reads it. */
export interface Texts {
  description: string;
  masterNotes: string;
}

type Line = Omit<Block, "kind"> & { line: number; kind: string };

const READ_ALOUD =
  "(?:leggi|(?:testo )?da leggere)(?: ad alta voce| ai giocatori)?|per i giocatori|descrizione|" +
  "read(?:[ -]aloud)?|boxed text|for the players|description";
const SECRET =
  "master|[gd]m|segret[aeio]|nascost[aeio]|privat[aeio]|riservat[aeio]|not[ae]s?|trappol[ae]|pericol[oi]|soluzion[ei]|" +
  "appunti|narratore|non (?:leggere|dire)|solo per me|secrets?|hidden|traps?|solutions?|spoilers?";
const FILLER = "solo|per|del|il|al|info|only|for|the";

const READ_ALOUD_TITLE = new RegExp(`^(?:${READ_ALOUD}):?$`, "i");
/** A label counts at the start of a line, a sentence or a cell. */
const READ_ALOUD_LABEL = new RegExp(String.raw`(?<=^|[.!?;|] | [-–—] )(?:${READ_ALOUD}) ?:`, "i");
const SECRET_WORD = new RegExp(String.raw`\b(?:${SECRET})\b`, "i");
const LABEL_WORD = new RegExp(`^(?:${SECRET}|${FILLER})$`, "i");
/** The words between two punctuation marks, and then the mark. */
const CLAUSE = /(?:\(|\[!?)?((?:[^.!?;,:()[\]|–—\n-]|(?<! )-)+)(:?)/g;
/** What an editor keeps out of the running text: a comment, a spoiler, a callout that is no quotation, or "N.B.". */
const ASIDE = /<!--|%%|\|\||\[!(?!quote|cite)|\bN\.?B\b/;
const ANY_LABEL = /^[^:]{1,20}:/;

export const NO_TEXTS: Texts = { description: "", masterNotes: "" };

export const joinLines = (above: string, below: string) => (above && below ? `${above}\n${below}` : above + below);

export const joinTexts = (above: Texts, below: Texts): Texts => ({
  description: joinLines(above.description, below.description),
  masterNotes: joinLines(above.masterNotes, below.masterNotes),
});

export const isReadAloudTitle = (title: string): boolean => READ_ALOUD_TITLE.test(title);

export const namesSecret = (title: string): boolean => SECRET_WORD.test(title);

/** Whether the words say nothing but "this is secret", as "Note del Master" does. */
function isSecretTitle(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  return namesSecret(words.join(" ")) && words.every((word) => LABEL_WORD.test(word));
}

/** Where the first aside or secret's label starts, as in "Segreto:", "Porta nascosta:" or "(solo GM)". */
function secretStart(text: string): number | undefined {
  const aside = ASIDE.exec(text)?.index;
  for (const { 1: words = "", 2: colon, index } of text.slice(0, aside).matchAll(CLAUSE)) {
    if (colon ? namesSecret(words.replaceAll("_", " ")) : isSecretTitle(words)) return index;
  }
  return aside;
}

/** Where a secret's label with a colon starts: in a list of things, "trappola" is just one of them. */
export function secretLabelStart(text: string): number | undefined {
  return [...text.matchAll(CLAUSE)].find(([, words = "", colon]) => colon && namesSecret(words))?.index;
}

/** Divides a text that is marked for players, such as a quotation or a cell of their column. */
export function divideMarked(text: string): Texts {
  const end = secretStart(text) ?? text.length;
  return { description: text.slice(0, end).replace(/[\s,;:[(|–—-]{1,8}$/, ""), masterNotes: text.slice(end).trim() };
}

/** Divides a line of notes. A label such as "Leggi:" marks the rest of its line, or of its cell. */
export function divideNote(text: string): Texts {
  const label = READ_ALOUD_LABEL.exec(text);
  if (!label || secretStart(text.slice(0, label.index)) !== undefined) return { description: "", masterNotes: text };
  const [marked = "", ...rest] = text.slice(label.index + label[0].length).split(/ \| |\n/);
  const before = { description: "", masterNotes: text.slice(0, label.index).trim() };
  const after = { description: "", masterNotes: rest.join("\n") };
  return [before, divideMarked(marked.trim()), after].reduce(joinTexts);
}

/** Divides one room's lines, which it must be given in order: a label also speaks for lines below it. */
export class Divider {
  #previous?: Line;
  /** The line whose secret's label still holds. */
  #secret?: Line;
  /** The heading, or the label alone on its line, that still marks text for players. */
  #mark?: Line;
  /** Where the room's own line is quoted, the whole list is, and a quotation marks nothing. */
  readonly #isAllQuoted: boolean;

  /** `room` is the line that names the room, and `notes` what that line says besides its name and its die. */
  constructor(room?: Line, notes = "") {
    this.#isAllQuoted = !!room?.isQuoted;
    this.#previous = room;
    if (room && (isSecretTitle(room.text) || secretStart(notes) !== undefined)) this.#secret = room;
  }

  /** Whether the next line is a secret, or part of one. */
  isSecret(line: Line): boolean {
    return this.#continuesSecret(line) || this.#opensSecret(line);
  }

  /** Whether the line says who reads it, as "Leggi: …", "Segreto: …" and a quotation do. It then names no room. */
  isAddressed(line: Line): boolean {
    const label = ANY_LABEL.exec(line.text)?.[0] ?? "";
    return this.#isQuotation(line) || hasLeadingLabel(line) || isSecretTitle(label);
  }

  divide(line: Line): Texts {
    const texts = this.#textsOf(line);
    if (!this.#continuesSecret(line)) this.#secret = this.#opensSecret(line) ? line : undefined;
    if (this.#secret) this.#mark = undefined;
    else if (isReadAloudTitle(line.text)) this.#mark = line;
    else if (!this.#continuesMark(line)) this.#mark = undefined;
    this.#previous = line;
    return texts;
  }

  #textsOf(line: Line): Texts {
    if (this.#continuesSecret(line)) return { description: "", masterNotes: line.text };
    if (isReadAloudTitle(line.text)) return NO_TEXTS;
    const isMarked = this.#isQuotation(line) || this.#continuesMark(line);
    return isMarked && !hasLeadingLabel(line) ? divideMarked(line.text) : divideNote(line.text);
  }

  #isQuotation(line: Line): boolean {
    return line.isQuoted && !this.#isAllQuoted;
  }

  #opensSecret({ kind, text }: Line): boolean {
    return kind === "heading" ? namesSecret(text) : secretStart(text) !== undefined;
  }

  /** A secret lasts for its heading's section, its quotation or its paragraph. A label alone lasts until the next. */
  #continuesSecret(line: Line): boolean {
    const secret = this.#secret;
    const previous = this.#previous;
    if (!secret || !previous) return false;
    if (this.#isQuotation(secret) && line.isQuoted && previous.isQuoted) return true;
    if (line.depth > secret.depth) return true;
    if (line.kind === "heading") return false;
    if (line.kind === secret.kind && hasLeadingLabel(line)) return false;
    return secret.text.endsWith(":") || isSecretTitle(secret.text) || line.line === previous.line + 1;
  }

  /** A heading marks its section. A label alone marks what is indented from it, its list, or else one line. */
  #continuesMark(line: Line): boolean {
    const mark = this.#mark;
    if (!mark || line.kind === "heading") return false;
    if (line.depth > mark.depth) return true;
    if (mark.kind !== "text") return false;
    if (this.#previous === mark) return !ANY_LABEL.test(line.text);
    return line.kind === "item" && this.#previous?.kind === "item";
  }
}

function hasLeadingLabel({ text }: Line): boolean {
  return READ_ALOUD_LABEL.exec(text)?.index === 0;
}
