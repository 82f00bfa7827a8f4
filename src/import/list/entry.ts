// What the reader makes of a pasted text.

export type Cause =
  | "noDie"
  | "badDie"
  | "manyDice"
  | "addedDie"
  | "twoDice"
  | "dieInProse"
  | "noName"
  | "noNpcName"
  | "noHealth"
  | "longName"
  | "twoNames"
  | "nested"
  | "total"
  | "quote"
  | "longLine"
  | "nothingAbove";

/** Why a line cannot be made into an area. While any line has a problem, nothing is created. */
export interface Problem {
  cause: Cause;
  typed: string;
}

/** What the line that starts a room says of it. With a problem, it holds as much as was understood. */
export interface Head {
  name: string;
  /** Null for a room with no supplies, and 0 while the die is not known. */
  die: number | null;
  problem?: Problem;
}

/** Who a piece of text is meant for. Unmarked text is the Master's, unless the Master shares it. */
export type Audience = "players" | "unmarked" | "master" | "secret";

/** A line of text with its markup taken off, or a cell. */
export interface Passage {
  /** Lines count from 1. */
  line: number;
  kind: "heading" | "item" | "text";
  /** A heading's level, or `BODY_DEPTH` and the indentation. A passage is inside those above it with a lower depth. */
  depth: number;
  isQuoted: boolean;
  text: string;
  /** What was typed before the text of a numbered line, such as "15: ". */
  numbering?: string;
  /** Whether it goes on with the sentence of the line above, in a text that was broken at a fixed width. */
  isWrapped?: boolean;
  /** A cell's audience, if its column settles that. */
  audience?: Audience;
}

export const BODY_DEPTH = 10;

export function plainPassage(line: number, text: string, audience?: Audience): Passage {
  return { line, kind: "text", depth: BODY_DEPTH, isQuoted: false, text, audience };
}

/** A passage as it is kept. In a text a number may be a difficulty or a roll, so it stays. */
export const numberedText = ({ numbering = "", text }: Passage): string => numbering + text;

/** A room, an NPC or a title, with the text that belongs to it. */
export interface Entry extends Head {
  kind: "room" | "npc" | "title";
  line: number;
  /** Its first line, as it was typed. */
  source: string;
  /** Its number or letter in a numbered list, by which an exit can name it. */
  key: string;
  /** Its text, without its name and its die. */
  passages: Passage[];
  /** Its text with the first line whole, for when the Master joins it to the room above. */
  wholeText: Passage[];
  /** The room in whose text an NPC is written. */
  room?: Entry;
  /** A line of its text that could as well be a room whose die was forgotten. */
  doubt?: string;
}

export const lacksDie = ({ problem }: Head): boolean => problem?.cause === "noDie" || problem?.cause === "dieInProse";
