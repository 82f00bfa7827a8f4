// Decides which lines start a room, an NPC or a title. Every other line is the text of the one that it is in or after.

import { type Entry, type Head, lacksDie, type Passage } from "./entry";
import { headOf } from "./head";
import { isFigureLine, isSecretTitle, labelsIn, namesSecret, readNpcLine, startsWithLabel } from "./labels";
import type { ReadLine } from "./lines";
import { squeeze } from "./markdown";
import {
  couldNameRoom,
  dieStatedIn,
  isInRollTable,
  isInside,
  isNpcLine,
  isNumbered,
  isSentenceWithDie,
  looksLikeName,
  looksLikeRoom,
} from "./shapes";
import { isFirstRoom, isNextRoom, type Style, styleOf } from "./style";
import { isTitleHeading, namesChapter, opensRooms, startsWithTitle } from "./titles";

/** The line that starts an entry, and the lines of its text. */
interface Section {
  kind: Entry["kind"];
  first: ReadLine;
  body: ReadLine[];
  /** The last line of its text that is not a list's item, and its last subheading. */
  paragraph?: ReadLine;
  subheading?: ReadLine;
  /** Whether it is written like a room, in another room's text. */
  isNested?: boolean;
  room?: Section;
  doubt?: string;
}

function addText(section: Section, line: ReadLine): void {
  section.body.push(line);
  if (line.kind !== "item") section.paragraph = line;
  if (line.kind === "heading") section.subheading = line;
}

/** The line whose final colon may announce this one: the line above, or the one above its list. */
function openerOf(line: ReadLine, { first, body, paragraph }: Section): ReadLine | undefined {
  const opener = line.kind === "item" ? paragraph : body.at(-1);
  const isNextNumber = !!line.key && !!first.key;
  return opener?.text.endsWith(":") && !isNextNumber ? opener : undefined;
}

/** "- Pugnale (d6)" under "Trovi:" is more likely a find than a room. */
function isListedUnderLabel(line: ReadLine, above?: Section): boolean {
  return line.kind === "item" && above?.kind === "room" && startsWithLabel(openerOf(line, above)?.text ?? "");
}

class Outline {
  readonly sections: Section[] = [];
  readonly #lines: ReadLine[];
  readonly #style: Style;
  /** The first header, if no room comes before it. Whatever is above it is a title. */
  readonly #firstHeader?: ReadLine;
  /** The rooms and NPCs that the current line is inside, the innermost last. */
  #open: Section[] = [];
  #index = 0;

  constructor(lines: ReadLine[]) {
    this.#lines = lines;
    this.#style = styleOf(lines);
    const first = lines.find(({ head, isHeader }) => !!isHeader || !lacksDie(head));
    this.#firstHeader = first?.isHeader ? first : undefined;
    for (const [index, line] of lines.entries()) {
      this.#index = index;
      this.#open = this.#open.filter(({ first }) => isInside(line, first));
      const holder = this.#open.at(-1);
      const owner = this.#ownerOfRow(line) ?? this.#ownerOfFigures(line) ?? this.#ownerByLabel(line);
      if (owner) addText(owner, line);
      else if (holder) this.#placeInside(line, holder);
      else this.#place(line);
    }
  }

  get #previous(): ReadLine | undefined {
    return this.#lines[this.#index - 1];
  }

  get #next(): ReadLine | undefined {
    return this.#lines[this.#index + 1];
  }

  /** The lines inside the current one. */
  #linesInside(line: ReadLine): ReadLine[] {
    const inside: ReadLine[] = [];
    for (let index = this.#index + 1; index < this.#lines.length; index++) {
      const below = this.#lines[index];
      if (!below || !isInside(below, line)) break;
      inside.push(below);
    }
    return inside;
  }

  #start(kind: Section["kind"], first: ReadLine, more: Partial<Section> = {}): void {
    const section = { kind, first, body: [], ...more };
    this.sections.push(section);
    if (kind !== "title") this.#open.push(section);
  }

  /** A row with neither a name nor a die goes on from the row above, as under a spreadsheet's merged cells. */
  #ownerOfRow({ row, head }: ReadLine): Section | undefined {
    const goesOn = !!row && !head.name && lacksDie(head) && !!this.#previous?.row;
    return goesOn ? this.sections.at(-1) : undefined;
  }

  /** An NPC whose name has a line to itself takes the lines of figures under it. */
  #ownerOfFigures(line: ReadLine): Section | undefined {
    const above = this.sections.at(-1);
    if (above?.kind !== "npc" || isNpcLine(above.first)) return undefined;
    if (this.#previous === above.first) return above;
    const goesOn = this.#previous === above.body.at(-1) && !line.isSpaced && line.kind !== "heading";
    return goesOn && isFigureLine(line.text) && !isNpcLine(line) ? above : undefined;
  }

  /** After an NPC that is written among a room's lines, "Dove:" is the NPC's and any other label is the room's. */
  #ownerByLabel(line: ReadLine): Section | undefined {
    const above = this.sections.at(-1);
    const [first] = above?.kind === "npc" ? labelsIn(line.text) : [];
    if (first?.start !== 0 || line.row) return undefined;
    if (first.label === "where") return above;
    const room = this.sections.findLast(({ kind }) => kind !== "npc");
    return room?.kind === "room" && !this.#open.length ? room : undefined;
  }

  /** A line that is inside nothing follows the entry above it, or starts one. */
  #place(line: ReadLine): void {
    const above = this.sections.at(-1);
    if (this.#startsNpc(line)) this.#start("npc", line);
    else if (this.#isTitle(line)) this.#start("title", line);
    else if (above && this.#continues(line, above)) this.#resume(above, line);
    else this.#start("room", line, { isNested: looksLikeRoom(line) && isListedUnderLabel(line, above) });
  }

  /** What is indented after a room's sentence is inside the room too. */
  #resume(section: Section, line: ReadLine): void {
    addText(section, line);
    if (section.kind !== "title") this.#open.push(section);
    const isInDoubt = section.kind === "room" && !this.#style.isSpaced && line.kind === "text" && !line.isQuoted;
    if (isInDoubt && couldNameRoom(line) && !isSecretTitle(line.text)) section.doubt ??= line.text;
  }

  #placeInside(line: ReadLine, holder: Section): void {
    if (line.isHeader) {
      this.#start("title", line);
    } else if (this.#startsNpc(line)) {
      this.#start("npc", line, { room: holder.kind === "room" ? holder : undefined });
    } else if (line.row && !line.row.isDoubtful) {
      this.#start("room", line);
    } else if (line.kind === "heading" && looksLikeRoom(line)) {
      // The headings in a numbered room are its contents, unless they are numbered too.
      this.#start("room", line, { isNested: isNumbered(holder.first) && !isNumbered(line) });
    } else if (!!line.row || this.#mayBeRoom(line, holder)) {
      this.#start("room", line, { isNested: true });
    } else {
      addText(holder, line);
    }
  }

  #mayBeRoom(line: ReadLine, { kind, first, subheading }: Section): boolean {
    if (kind !== "room" || !looksLikeRoom(line) || (line.isQuoted && !first.isQuoted)) return false;
    if (lacksDie(first.head) && dieStatedIn(line)) return false;
    return !subheading || !namesSecret(subheading.text);
  }

  /** An NPC is one line, or a name with its figures on the next. */
  #startsNpc(line: ReadLine): boolean {
    if (isNpcLine(line)) return true;
    const isName = line.kind === "heading" || (looksLikeName(line) && !line.head.text);
    if (!isName || !lacksDie(line.head) || line.row || line.isQuoted) return false;
    const figures = this.#next?.text ?? "";
    return readNpcLine(`${line.text}: ${figures}`)?.text === figures;
  }

  #isTitle(line: ReadLine): boolean {
    if (line.row) return false;
    if (line.isHeader || line.line < (this.#firstHeader?.line ?? 0)) return true;
    const inside = this.#linesInside(line);
    if (line.kind === "heading") return lacksDie(line.head) && isTitleHeading(line, inside, this.#style);
    if (opensRooms(line, this.#next, inside)) return true;
    if (!lacksDie(line.head) || inside.length) return false;
    if (!this.#previous) return startsWithTitle(this.#lines, this.#style);
    if (startsWithLabel(line.text) || isSecretTitle(line.text)) return false;
    // "PNG", above the first of them.
    if (this.#next && isNpcLine(this.#next)) return /^\p{L}+:?$/u.test(line.text);
    return namesChapter(line) && !!line.isSpaced && !line.text.endsWith(":");
  }

  /** Whether a line that is not inside the entry above it is still that entry's text. */
  #continues(line: ReadLine, above: Section): boolean {
    const { kind, first } = above;
    if (line.kind === "heading" || line.row) return false;
    const { head } = line;
    if (kind === "title") return lacksDie(head) ? !isFirstRoom(line, this.#style) : isSentenceWithDie(line);
    if (isInRollTable(line) || (line.isQuoted && !first.isQuoted)) return true;
    // "Uscita: un portello. Dado d6" is a room.
    if (startsWithLabel(line.text)) return lacksDie(first.head) || !dieStatedIn(line);
    if (head.problem?.cause === "noName") return lacksDie(first.head);
    if (!lacksDie(head)) return isSentenceWithDie(line);
    return isSecretTitle(line.text) || !!openerOf(line, above) || !isNextRoom(line, this.#next, first, this.#style);
  }
}

/** A room whose own line has no die takes the one that is stated in its text. */
function roomHead({ first, body, isNested }: Section): Head {
  const { name, die, problem } = first.head;
  if (isNested) return { name, die, problem: { cause: "nested", typed: name } };
  const stating = lacksDie(first.head) ? body.filter(dieStatedIn) : [];
  const [line, rival] = stating;
  const stated = line && !rival ? dieStatedIn(line) : undefined;
  if (!line || !stated) return { name, die, problem };

  const head = headOf(name, stated.typed);
  // "Stiva: casse. Dado d10" under a heading could as well be a room under a title.
  const namesAnother = stated.before.includes(":") && looksLikeRoom(line);
  return namesAnother ? { ...head, problem: { cause: "twoNames", typed: line.head.name } } : head;
}

/** The name of a section, and what its first line says besides. */
function openingOf(section: Section): Head & { text: string } {
  const { kind, first } = section;
  if (kind === "room") return { ...roomHead(section), text: first.head.text };
  if (kind === "title") return { name: first.text.replace(/[\s,;:|]{1,99}$/, ""), text: "", die: 0 };
  const npc = readNpcLine(first.text);
  return { name: first.head.name, text: "", die: 0, ...npc };
}

function entryOf(section: Section): Entry {
  const { kind, first, body, doubt } = section;
  const { text, ...head } = openingOf(section);
  // Where the room's own line is quoted, the whole list is, and a quotation marks nothing.
  const below = body.flatMap((line) => line.row?.passages ?? { ...line, isQuoted: line.isQuoted && !first.isQuoted });
  const opening: Passage = { line: first.line, kind: "text", depth: first.depth, isQuoted: false, text };
  const cells = first.row?.passages ?? [];
  return {
    ...head,
    kind,
    line: first.line,
    source: squeeze(first.source),
    key: first.key,
    doubt,
    passages: [...(text ? [opening] : cells), ...below],
    wholeText: [{ ...opening, kind: first.kind, text: first.text }, ...cells, ...below],
  };
}

export function entriesOf(lines: ReadLine[]): Entry[] {
  const { sections } = new Outline(lines);
  const entries = new Map(sections.map((section) => [section, entryOf(section)]));
  for (const [{ room }, entry] of entries) entry.room = room && entries.get(room);
  return [...entries.values()];
}
