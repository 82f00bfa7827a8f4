// A room's name and its die, from the line that starts it.

import { LADDER } from "../../../rules";
import type { Cause, Head } from "../entry";
import { labelsIn } from "../labels/labels";

export const LONGEST_NAME = 80;

/** How a room with no supplies is written, in place of its die. */
export const NO_SUPPLIES = "senza scorte";
const NONE = `${NO_SUPPLIES}|nessuna scorta|niente scorte|no supplies`;

// In "Sala del dado d8" and "Magazzino scorte d8" the word belongs to the name.
const SURE_WORD = String.raw`(?<!\b(?:del|di|il|the|of|to) )(?:dado(?: (?:delle )?scorte| da)?|tiro (?:delle )?scorte|(?:supply )?dic?e)`;
const LOOSE_WORD = String.raw`(?<!\p{L} )(?:tiro(?: da)?|scorte|supply)`;
const DIE_WORD = `(?:${SURE_WORD}|${LOOSE_WORD}) ?[:=]? ?`;
// A count stands apart from its "d" only where it cannot end a name: "Ponte 2 d6" is one d6.
const COUNT = String.raw`(?:\d+|(?<=^|[:=(,–-] ?|dado )\d+ )`;
const ADDED = String.raw`(?: ?\+ ?\d+|[-−*x×.]\d+| [-−] ?\d+$)`;
const WRITTEN_DIE = String.raw`${COUNT}?d ?(?:\d+|%)${ADDED}?`;
const BARE_NUMBER = String.raw`(?<=(?:dado|dado scorte|dado da|die) ?[:=]? ?)\d+(?= ?(?:$|[.,;)\]–—-]))`;
const MENTION = new RegExp(
  String.raw`(?<![\p{L}\d])(${DIE_WORD})?(${WRITTEN_DIE}|${BARE_NUMBER}|${NONE})(?![\p{L}\d])`,
  "giu",
);
const DIE_CELL = new RegExp(String.raw`^\(?(?:${DIE_WORD})?(${WRITTEN_DIE}|${NONE})\)?\.?$`, "iu");
const MEANS_NONE = new RegExp(`^(?:${NONE}|nessun[ao]|none|no|[-–—])$`, "i");

/** Where a name ends. A full stop counts only after a word too long to be an abbreviation. */
export const NAME_END = /:(?!\d)| [-–—|=] |[—;]|(?<=\p{L}{5})\. (?=\p{Lu})/u;

/** The die that is a cell's whole text, as "d8" and "(senza scorte)" are. */
export const writtenDie = (cell: string): string | undefined => DIE_CELL.exec(cell)?.[1];

/** Why what was typed is not a supply die, if it is not. A spreadsheet may write 8 as "8,0". */
function faultOf(typed: string): Cause | undefined {
  const [, count, faces, added] = /^(?:(\d*) ?d ?)?(\d+)(?:[.,]0+)?(.*)$/i.exec(typed) ?? [];
  if (count && Number(count) !== 1) return "manyDice";
  if (added) return /^ ?[-+−*x×]/.test(added) ? "addedDie" : "badDie";
  return LADDER.includes(Number(faces)) ? undefined : "badDie";
}

function withName(name: string, die: number | null, typed: string): Head {
  if (!name) return { name, die, problem: { cause: "noName", typed } };
  if (name.length > LONGEST_NAME) return { name, die, problem: { cause: "longName", typed: name } };
  return { name, die };
}

/** Checks a name, and a die as it was typed. */
export function headOf(name: string, typed: string): Head {
  if (!typed) return { name, die: 0, problem: { cause: "noDie", typed: name } };
  if (MEANS_NONE.test(typed)) return withName(name, null, typed);
  const cause = faultOf(typed);
  if (cause) return { name, die: 0, problem: { cause, typed } };
  return withName(name, Number.parseInt(typed.replace(/^.*d/i, "")), typed);
}

/** A die in a text, with the text on each side. */
export interface Mention {
  typed: string;
  /** The word that announces it, such as "Dado". */
  word: string;
  before: string;
  after: string;
}

export function diceIn(text: string): Mention[] {
  return [...text.matchAll(MENTION)].map(({ 0: whole, 1: word = "", 2: typed = "", index }) => ({
    typed,
    word,
    before: text.slice(0, index),
    after: text.slice(index + whole.length),
  }));
}

export function isSetApart({ before, after }: Mention): boolean {
  return /(?:^|[:([,;.!?|–—-]) ?$/.test(before.slice(-3)) && /^ ?(?:$|[:)\],;.|–—-])/.test(after);
}

/** Whether a die is in a sentence: "1d6 casse", "tira un d6", "un ratto (morso d8).", "[[/pericolo 1d4]]". */
function isInProse(mention: Mention, nameEnd: number): boolean {
  const { typed, before, after } = mention;
  const isInLink = /\[\[[^\]]*$/.test(before.slice(-40));
  if (isInLink) return true;
  if (MEANS_NONE.test(typed)) return !isSetApart(mention) && !!after;
  if (/\b(?:un|il|tira|tirare|lancia|roll)\s$/i.test(before.slice(-9))) return true;
  const isInAside = /\([^()]*\p{L} $/u.test(before.slice(-40)) && /^\)(?:[.!?]$|,? \p{Ll})/u.test(after);
  if (isInAside) return true;
  const hasCount = /^\d/.test(typed);
  if (before.length <= nameEnd + 3) return hasCount && /^ (?:\p{Ll}|\p{Lu}{2})/u.test(after);
  return /^ \p{L}/u.test(after) || (hasCount && /\p{L} $/u.test(before.slice(-2)));
}

/** The dice that can be the room's. One that a word announces rules out the others. */
function candidatesAmong(dice: Mention[], text: string): Mention[] {
  const announced = dice.filter(({ word }) => word);
  if (announced.length) return announced;
  const nameEnd = NAME_END.exec(text)?.index ?? Infinity;
  const labels = labelsIn(text);
  const isInLabel = ({ before }: Mention) =>
    labels.some(({ start, end }) => start < before.length && before.length < end);
  const free = dice.filter((die) => !isInLabel(die) && !isInProse(die, nameEnd));
  const [first, ...others] = free;
  return first && isSetApart(first) && !others.some(isSetApart) ? [first] : free;
}

const trimStart = (text: string) => text.replace(/^(?:[\s.,:;|=–—→]|-+>?(?!\d))+/, "");
const trimEnd = (text: string) => text.replace(/(?:[\s,:;|=–—→(-]|(?<=-)>|(?<=[\p{L}\d)])\.){1,8}$/u, "");
const unquoted = (text: string) => text.replace(/^["“«]([^"”»]*)["”»][\s,;|]*$/, "$1");

/** The pieces of a line on each side of its die, without the die's brackets. */
function piecesAround({ word, before, after }: Mention): string[] {
  // A room can be called "Scorte".
  if (!before && /^(?:scorte|supply)\W*$/i.test(word)) return [trimEnd(word), trimStart(after)];
  const isBracketed = /[([] ?$/.test(before);
  const left = trimEnd(isBracketed ? before.replace(/[([] ?$/, "") : before);
  const right = isBracketed ? after.replace(/[)\]]/, "") : after;
  // In "Stiva (prua, d8)" the bracket holds more than the die, and stays.
  if (!isBracketed && right.startsWith(")")) return [`${left})`, trimStart(right.slice(1))].filter(Boolean);
  return [left, trimStart(right)].filter(Boolean);
}

function nameAndText([first = "", ...others]: string[]): { name: string; text: string } {
  const firstLabel = labelsIn(first).find(({ standsApart, start }) => standsApart && start > 0);
  const end = Math.min(NAME_END.exec(first)?.index ?? first.length, firstLabel?.start ?? Infinity);
  const pieces = [trimStart(first.slice(end)), ...others];
  return { name: unquoted(trimEnd(first.slice(0, end))), text: pieces.filter(Boolean).join(". ") };
}

/** Reads a line such as "Stiva: casse e ricambi. Dado 1d10". `text` is all but the name and the die. */
export function readHead(line: string): Head & { text: string } {
  const whole = unquoted(line);
  const dice = diceIn(whole);
  const candidates = candidatesAmong(dice, whole);
  const [die, rival] = candidates;
  if (die && !rival) {
    const { name, text } = nameAndText(piecesAround(die));
    return { ...headOf(name, die.typed), text };
  }

  const { name, text } = nameAndText([whole]);
  if (!dice.length) return { ...headOf(name, ""), text };
  const typed = (die ? candidates : dice).map((each) => each.typed).join(", ");
  return { name, text, die: 0, problem: { cause: die ? "twoDice" : "dieInProse", typed } };
}
