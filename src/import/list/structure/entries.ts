// Gives each section of the outline its name, its die and its passages.

import { type Entry, type Head, lacksDie, type Passage, plainPassage, type Problem } from "../entry";
import { hasHealth, readLooseNpcLine, readNpcLine } from "../labels/figures";
import { squeeze } from "../text";
import { headOf } from "./head";
import type { ReadLine, Section } from "./lines";
import { addressesIn, bodyLine } from "./markdown";
import { dieStatedIn, looksLikeRoom } from "./shapes";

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

/** A line that only resembles an NPC, and has no health, is for the Master to settle. */
function npcOpening({ text, head, row }: ReadLine): { name: string; text: string; problem?: Problem } {
  const npc = row ? undefined : (readNpcLine(text) ?? readLooseNpcLine(text));
  if (!npc) return { name: head.name, text: "" };
  return hasHealth(npc.text) ? npc : { ...npc, problem: { cause: "noHealth", typed: npc.name } };
}

/** The name of a section, and what its first line says besides. */
function openingOf(section: Section): Head & { text: string } {
  const { kind, first } = section;
  if (kind === "room") return { ...roomHead(section), text: first.head.text };
  if (kind === "title") return { name: first.text.replace(/[\s,;:|]{1,99}$/, ""), text: "", die: 0 };
  return { ...npcOpening(first), die: 0 };
}

/** Where the room's own line is quoted, the whole list is, and a quotation marks nothing. */
function passageOf({ line, kind, depth, isQuoted, isWrapped, numbering, text }: ReadLine, first: ReadLine): Passage {
  return { line, kind, depth, isWrapped, numbering, text, isQuoted: isQuoted && !first.isQuoted };
}

/** A link is read as its words, which may name a room or an item. Its address ends the Master's notes. */
function addressPassagesOf({ line, source }: ReadLine): Passage[] {
  return addressesIn(source).map((address) => plainPassage(line, address, "master"));
}

function entryOf(section: Section): Entry {
  const { kind, first, body, doubt } = section;
  const { text, ...head } = openingOf(section);
  const addresses = [first, ...body].flatMap(addressPassagesOf);
  const below = [...body.map((line) => passageOf(line, first)), ...addresses];
  const opening = { ...plainPassage(first.line, text), depth: first.depth };
  const cells = first.row?.passages ?? [];
  return {
    ...head,
    kind,
    line: first.line,
    source: squeeze(first.source),
    key: first.key,
    doubt,
    passages: [...(text ? [opening] : cells), ...below],
    wholeText: [passageOf(first, first), ...cells, ...below],
  };
}

function namelessEntry(kind: Entry["kind"], line: number, passages: Passage[]): Entry {
  return { kind, line, source: "", key: "", name: "", die: 0, passages, wholeText: passages };
}

export function overlongEntry(line: number): Entry {
  return { ...namelessEntry("room", line, []), problem: { cause: "longLine", typed: "" } };
}

/** An Obsidian note's `properties` start on its second line. They are kept as a title with no name. */
export function entriesOf(sections: Section[], properties: string[]): Entry[] {
  const entries = new Map(sections.map((section) => [section, entryOf(section)]));
  for (const [{ room }, entry] of entries) entry.room = room && entries.get(room);
  const kept = properties.map((source, index) => bodyLine(source, index + 2));
  return kept.length ? [namelessEntry("title", 1, kept), ...entries.values()] : [...entries.values()];
}
