// What Obsidian adds to Markdown, which the lexer does not know.

import { labelsIn } from "../labels/labels";

/** `[[Mensa]]` or `[[Nave#Mensa|la mensa]]`, but not a picture or one of Foundry's own, such as `[[/prova forza]]`. */
const LINK = /(?<!!)\[\[(?!\/|\d*d\d)([^[\]|]+?)(?:\\?\|([^[\]]+))?\]\]/g;
const HIGHLIGHT = /(?<!=)==([^=\s][^=]*)==/g;
/** A quotation's callout is for players. Any other keeps its mark, and so stays the Master's. */
const QUOTE_CALLOUT = /^\[!(?:quote|cite)\][+-]? ?/i;
const PROPERTY = /^(?:[\p{Ll}_][\p{L}\d_ -]*:(?: |$)|\s*- )/u;
const DIE = /\b\d*d\d/i;

/** The room that a link leads to. A link to a heading repeats the heading's number and die. */
const roomIn = (target: string) => target.replace(/^.*#(?:\d+[.)]? )?/, "").replace(/ \(1?d\d+\)$/i, "");

/** A link reads as its words, except in a list of rooms, where it reads as the room. */
export function withoutObsidianMarks(source: string): string {
  const unmarked = source.replace(QUOTE_CALLOUT, "").replace(HIGHLIGHT, "$1");
  if (!unmarked.includes("[[")) return unmarked;
  const roomsFrom = labelsIn(unmarked).find(({ label }) => label === "exits" || label === "where")?.start ?? Infinity;
  return unmarked.replace(LINK, (_link, target: string, words: string | undefined, index: number) =>
    words && index < roomsFrom ? words : roomIn(target),
  );
}

/** The note's properties, between two rules at its top, and the note with those lines left blank. */
export function splitProperties(sources: string[]): { properties: string[]; notes: string[] } {
  const end = sources[0] === "---" ? sources.indexOf("---", 1) : -1;
  const properties = sources.slice(1, end);
  const isProperty = (source: string) => PROPERTY.test(source) && !DIE.test(source);
  if (end <= 1 || !properties.every(isProperty)) return { properties: [], notes: sources };
  return { properties, notes: [...sources].fill("", 0, end + 1) };
}
