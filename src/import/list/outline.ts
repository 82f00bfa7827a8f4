// Decides which lines start a room, an NPC or a title. Every other line is the text of the one that it is in or after.

import { type Entry, type Head, lacksDie, type Passage } from "./entry";
import { headOf } from "./head";
import { isSecretTitle, labelsIn, namesSecret, readNpcLine, startsWithLabel } from "./labels";
import type { ReadLine } from "./lines";
import { squeeze } from "./markdown";
import {
  dieStatedIn,
  endsAsSentence,
  isInRollTable,
  isInside,
  isNpcLine,
  isNumbered,
  isSetApart,
  isTitleHeading,
  isWrittenLike,
  type Level,
  levelsOf,
  looksLikeName,
  looksLikeRoom,
  opensRooms,
  spacesRooms,
} from "./shapes";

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
}

function addText(section: Section, line: ReadLine): void {
  section.body.push(line);
  if (line.kind !== "item") section.paragraph = line;
  if (line.kind === "heading") section.subheading = line;
}

/** The line whose final colon may announce this one: the line above, or the one above its list. */
function openerOf(line: ReadLine, { first, body, paragraph }: Section): ReadLine | undefined {
  const opener = line.kind === "item" ? paragraph : body.at(-1);
  const isNextRoom = !!line.key && !!first.key;
  return opener?.text.endsWith(":") && !isNextRoom ? opener : undefined;
}

/** "- Pugnale (d6)" under "Trovi:" is more likely a find than a room. */
function isListedUnderLabel(line: ReadLine, above?: Section): boolean {
  return line.kind === "item" && above?.kind === "room" && startsWithLabel(openerOf(line, above)?.text ?? "");
}

class Outline {
  readonly sections: Section[] = [];
  readonly #lines: ReadLine[];
  readonly #levels: Map<number, Level>;
  readonly #spacesRooms: boolean;
  /** The first header, if no room comes before it. Whatever is above it is a title. */
  readonly #firstHeader?: ReadLine;
  /** The rooms and NPCs that the current line is inside, the innermost last. */
  #open: Section[] = [];
  #index = 0;

  constructor(lines: ReadLine[]) {
    this.#lines = lines;
    this.#levels = levelsOf(lines);
    this.#spacesRooms = spacesRooms(lines);
    const first = lines.find(({ head, isHeader }) => !!isHeader || !lacksDie(head));
    this.#firstHeader = first?.isHeader ? first : undefined;
    for (const [index, line] of lines.entries()) {
      this.#index = index;
      this.#open = this.#open.filter(({ first }) => isInside(line, first));
      const holder = this.#open.at(-1);
      const owner = this.#ownerOfRow(line) ?? this.#ownerByLabel(line);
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

  /** An NPC is one line, or a heading with its figures on the next. */
  #startsNpc(line: ReadLine): boolean {
    if (isNpcLine(line)) return true;
    const figures = this.#next?.text ?? "";
    return line.kind === "heading" && lacksDie(line.head) && readNpcLine(`${line.text}: ${figures}`)?.text === figures;
  }

  #isTitle(line: ReadLine): boolean {
    if (line.row) return false;
    if (line.isHeader || line.line < (this.#firstHeader?.line ?? 0)) return true;
    const inside = this.#linesInside(line);
    if (line.kind === "heading")
      return lacksDie(line.head) && isTitleHeading(line, inside, this.#levels.get(line.depth));
    if (opensRooms(line, this.#next, inside)) return true;
    if (!lacksDie(line.head) || inside.length) return false;
    if (!this.#previous) return isSetApart(line, this.#lines) || (!!this.#next && !looksLikeName(line));
    // "PNG", above the first of them.
    return !!this.#next && isNpcLine(this.#next) && /^\p{L}+:?$/u.test(line.text) && !startsWithLabel(line.text);
  }

  /** Whether a line that is not inside the entry above it is still that entry's text. */
  #continues(line: ReadLine, above: Section): boolean {
    const { kind, first } = above;
    if (line.kind === "heading" || line.row) return false;
    const { head } = line;
    if (kind === "title") return lacksDie(head) && line.kind === "text" && !looksLikeName(line);
    if (isInRollTable(line) || (line.isQuoted && !first.isQuoted)) return true;
    // "Uscita: un portello. Dado d6" is a room.
    if (startsWithLabel(line.text)) return lacksDie(first.head) || !dieStatedIn(line);
    if (head.problem?.cause === "noName") return lacksDie(first.head);
    if (!lacksDie(head)) return endsAsSentence(line) && this.#isSentenceWithDie(line);
    return isSecretTitle(line.text) || !!openerOf(line, above) || !this.#hasForgottenDie(line, first);
  }

  #hasForgottenDie(line: ReadLine, room: ReadLine): boolean {
    if (this.#spacesRooms && line.line === (this.#previous?.line ?? 0) + 1) return false;
    // "Cella:" with nothing after its colon but the next room.
    if (line.text.endsWith(":") && this.#next && looksLikeRoom(this.#next)) return true;
    return isWrittenLike(line, room);
  }

  /** "Chi apre la cassa senza la chiave subisce 2d6." is too long for a name, or throws more than a room does. */
  #isSentenceWithDie(line: ReadLine): boolean {
    const { problem, text } = line.head;
    if (problem?.cause === "manyDice" || problem?.cause === "addedDie") return !text;
    return !text && !looksLikeName({ ...line, text: line.head.name });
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
  const { kind, first, body } = section;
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
