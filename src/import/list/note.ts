import { LADDER } from "../../rules";
import { divideNote, NO_TEXTS, type Texts } from "./audience";

type Cause =
  | "noDie"
  | "badDie"
  | "manyDice"
  | "addedDie"
  | "twoDice"
  | "dieInProse"
  | "noName"
  | "longName"
  | "twoNames"
  | "nested"
  | "total"
  | "quote"
  | "longLine"
  | "nothingAbove";

export interface Problem {
  cause: Cause;
  typed: string;
}

/** What a line says, in plain text. With a problem it holds as much as was understood, and an unknown die is 0. */
export interface Reading extends Texts {
  name: string;
  die: number;
  /** Its finds, as a list with commas. */
  finds?: string;
  problem?: Problem;
}

export const LONGEST_NAME = 80;

// In "Sala del dado d8" and "Poligono di tiro d8" the word belongs to the name.
const LABEL = String.raw`(?:(?<!\b(?:del|di|il|the|of|to) )(?:dado(?: (?:delle )?scorte| da)?|tiro (?:delle )?scorte|(?:supply )?dic?e)|(?<!\p{L} )(?:tiro(?: da)?|scorte|supply)) ?[:=]? ?`;
const ADDED = String.raw`(?: ?\+ ?\d+|[-−*x×.]\d+| [-−] ?\d+$)`;
// A count stands apart from its "d" only where it cannot end a name: "Ponte 2 d6" is one d6.
const DIE = String.raw`(?:\d+|(?<=^|[:=(,–-] ?|dado )\d+ )?d ?(?:\d+|%)${ADDED}?`;
const BARE = String.raw`(?<=(?:dado|dado scorte|dado da|die) ?[:=]? ?)\d+(?= ?(?:$|[.,;)\]–—-]))`;
const DICE = new RegExp(String.raw`(?<![\p{L}\d])(${LABEL})?(${DIE}|${BARE})(?![\p{L}\d])`, "giu");
export const DIE_CELL = new RegExp(
  String.raw`^\(?(?:${LABEL})?((?:\d+ ?)?d ?(?:\d+|%)${ADDED}?|\d+(?:[.,]\d+)?)\)?\.?$`,
  "iu",
);
/** Where a name ends. A full stop counts only after a word too long to be an abbreviation. */
export const NAME_END = /:(?!\d)| [-–—|=] |[—;]|(?<=\p{L}{5})\. (?=\p{Lu})/u;

const trimStart = (text: string) => text.replace(/^(?:[\s.,:;|=–—→]|-+>?(?!\d))+/, "");
const trimEnd = (text: string) => text.replace(/(?:[\s,:;|=–—→-]|(?<=-)>|(?<=[\p{L}\d)])\.){1,8}$/u, "");

/** Every die that a text mentions, with the text on each side. `isApart` says that punctuation sets it off. */
export const diceIn = (text: string) =>
  [...text.matchAll(DICE)].map(({ 0: whole, 1: label = "", 2: typed = "", index }) => {
    const before = text.slice(0, index);
    const after = text.slice(index + whole.length);
    const opens = /(?:^|[:([,;.!?|–—-]) ?$/.test(before.slice(-3));
    const closes = /^ ?(?:$|[:)\],;.|–—-])/.test(after);
    return { label, typed, before, after, isApart: opens && closes };
  });

export type Mention = ReturnType<typeof diceIn>[number];

export function readingOf(name: string, typed: string, { description, masterNotes }: Texts = NO_TEXTS): Reading {
  const [, count, faces, added] = /^(?:(\d*) ?d ?)?(\d+)(?:[.,]0+)?(.*)$/i.exec(typed) ?? [];
  const reading = {
    name: name.normalize(),
    die: 0,
    description: description.normalize(),
    masterNotes: masterNotes.normalize(),
  };
  if (!typed) return { ...reading, problem: { cause: "noDie", typed: name } };
  if (count && Number(count) !== 1) return { ...reading, problem: { cause: "manyDice", typed } };
  if (added && !/^[.,]/.test(added)) return { ...reading, problem: { cause: "addedDie", typed } };
  if (added || !LADDER.includes(Number(faces))) return { ...reading, problem: { cause: "badDie", typed } };
  reading.die = Number(faces);
  if (!name) return { ...reading, problem: { cause: "noName", typed } };
  return name.length > LONGEST_NAME ? { ...reading, problem: { cause: "longName", typed: name } } : reading;
}

/** The pieces of a line around its die, without the die's brackets. */
export function around({ before, after }: Mention): string[] {
  const sides = /[([] ?$/.test(before) ? [before.replace(/[([] ?$/, ""), after.replace(/[)\]]/, "")] : [before, after];
  return sides.map((side, index) => (index ? trimStart(side) : trimEnd(side))).filter(Boolean);
}

function split([head = "", ...tail]: string[], typed = ""): Reading {
  const end = NAME_END.exec(head)?.index ?? head.length;
  const text = [trimStart(head.slice(end)), ...tail].filter(Boolean).join(". ");
  return readingOf(trimEnd(head.slice(0, end)).replace(/^["“«]([^"”»]*)["”»]$/, "$1"), typed, divideNote(text));
}

/** Reads a line of notes, such as "Stiva: casse e ricambi. Dado 1d10". */
export function readNote(text: string): Reading {
  const dice = diceIn(text);
  const nameEnd = NAME_END.exec(text)?.index ?? Infinity;
  // "1d6 casse" counts something, and so does a die in the middle of a description.
  const isQuantity = ({ typed, before, after }: Mention) => {
    const hasCount = /^\d/.test(typed);
    const inDescription = before.length > nameEnd + 3;
    if (/^ \p{Ll}/u.test(after)) return hasCount || inDescription;
    return inDescription && (/^ \p{L}/u.test(after) || (hasCount && /\p{L} $/u.test(before.slice(-2))));
  };
  const labelled = dice.filter(({ label }) => label);
  const rivals = labelled.length ? labelled : dice.filter((die) => !isQuantity(die));
  const [die, ...others] = rivals;
  if (die && (!others.length || (!die.label && die.isApart && !others.some(({ isApart }) => isApart)))) {
    // A room can be called "Scorte".
    const isName = !die.before && /^(?:scorte|supply)\W*$/i.test(die.label);
    return split(around(isName ? { ...die, before: die.label } : die), die.typed);
  }
  const typed = (die ? rivals : dice).map((each) => each.typed).join(", ");
  return { ...split([text]), ...(typed && { problem: { cause: die ? "twoDice" : "dieInProse", typed } }) };
}
