// Groups the lines into rooms, NPCs and titles. A line that starts none is the text of the one that it is in or after.

import { hasHealth } from "../labels/figures";
import { labelsIn } from "../labels/labels";
import type { ReadLine, Section } from "./lines";
import { continuesNpc, isAmongNpcs, resemblesNpc, startsNpc } from "./npcs";
import { isListedUnderLabel, isRoomInside, isText, mayNameRoom } from "./rooms";
import { isInside, isNumbered, looksLikeRoom } from "./shapes";
import { type Style, styleOf } from "./style";
import { isTitle } from "./titles";

function addText(section: Section, line: ReadLine): void {
  section.body.push(line);
  if (line.kind !== "item") section.paragraph = line;
  if (line.kind === "heading") section.subheading = line;
}

class Outline {
  readonly sections: Section[] = [];
  readonly #style: Style;
  /** The rooms and NPCs that the current line is inside, the innermost last. */
  #open: Section[] = [];

  constructor(style: Style) {
    this.#style = style;
  }

  take(line: ReadLine): void {
    this.#open = this.#open.filter(({ first }) => isInside(line, first));
    const owner = this.#ownerAfterNpc(line);
    const holder = this.#open.at(-1);
    if (owner) addText(owner, line);
    else if (holder) this.#placeInside(line, holder);
    else this.#placeAfter(line, this.sections.at(-1));
  }

  #start(kind: Section["kind"], first: ReadLine, more: Partial<Section> = {}): void {
    const section = { kind, first, body: [], ...more };
    this.sections.push(section);
    if (kind !== "title") this.#open.push(section);
  }

  /** An NPC that is written among a room's lines takes its own lines, and leaves the room its labels. */
  #ownerAfterNpc(line: ReadLine): Section | undefined {
    const npc = this.sections.at(-1);
    if (npc?.kind !== "npc") return undefined;
    if (continuesNpc(line, npc)) return npc;
    if (this.#open.length || line.row || labelsIn(line.text)[0]?.start !== 0) return undefined;
    const room = this.sections.findLast(({ kind }) => kind !== "npc");
    return room?.kind === "room" ? room : undefined;
  }

  /** A line under a heading, or indented from another, is text unless it is plainly something else. */
  #placeInside(line: ReadLine, holder: Section): void {
    if (line.isHeader) {
      this.#start("title", line);
    } else if (startsNpc(line)) {
      this.#start("npc", line, { room: holder.kind === "room" ? holder : undefined });
    } else if (line.row) {
      this.#start("room", line, { isNested: line.row.isDoubtful });
    } else if (line.kind === "heading" && looksLikeRoom(line)) {
      // The headings in a numbered room are its contents, unless they are numbered too.
      this.#start("room", line, { isNested: isNumbered(holder.first) && !isNumbered(line) });
    } else if (isRoomInside(line, holder)) {
      this.#start("room", line, { isNested: true });
    } else {
      addText(holder, line);
    }
  }

  /** A line that is inside nothing follows the entry above it, or starts one. */
  #placeAfter(line: ReadLine, above?: Section): void {
    if (startsNpc(line) || (isAmongNpcs(above) && resemblesNpc(line))) this.#start("npc", line);
    else if (isTitle(line, this.#style)) this.#start("title", line);
    else if (above && isText(line, above, this.#style)) this.#resume(above, line);
    else if (resemblesNpc(line) && hasHealth(line.text)) this.#start("npc", line);
    else this.#start("room", line, { isNested: !!above && isListedUnderLabel(line, above) });
  }

  /** What is indented after a room's sentence is inside the room too. */
  #resume(section: Section, line: ReadLine): void {
    addText(section, line);
    if (section.kind !== "title") this.#open.push(section);
    if (section.kind === "room" && mayNameRoom(line, this.#style)) section.doubt ??= line.text;
  }
}

export function outlineOf(lines: ReadLine[]): Section[] {
  const outline = new Outline(styleOf(lines));
  for (const line of lines) outline.take(line);
  return outline.sections;
}
