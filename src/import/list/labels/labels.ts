// The closed set of labels. A label is read where it stands, and is never cut out of the text.

import { SENTENCE_END, withoutLooseEnd } from "../text";

/** The labels that do something in play, each with its usual word first. */
const WORDS = {
  finds: ["Trovi", "Si trovano", "Si trova", "Ritrovamenti", "Finds"],
  exits: ["Uscite", "Uscita", "Exits", "Exit"],
  bonuses: ["Bonus", "Malus", "Bonuses"],
  hazard: ["Pericolo", "Pericoli", "Hazard", "Danger"],
  where: ["Dove", "Where"],
};

export type Label = keyof typeof WORDS;

export const LABELS: Label[] = ["finds", "exits", "bonuses", "hazard", "where"];

export const wordFor = (label: Label): string => WORDS[label][0] ?? "";

export function labelCalled(word: string): Label | undefined {
  const typed = word.trim().toLowerCase();
  return LABELS.find((label) => WORDS[label].some((known) => known.toLowerCase() === typed));
}

const READ_ALOUD =
  "(?:leggi|(?:testo )?da leggere)(?: ad alta voce| ai giocatori)?|per i giocatori|descrizione|" +
  "read(?:[ -]aloud)?|boxed text|for the players|description";
const SECRET =
  "master|[gd]m|segret[aeio]|nascost[aeio]|privat[aeio]|riservat[aeio]|not[ae]s?|trappol[ae]|pericol[oi]|" +
  "soluzion[ei]|appunti|narratore|non (?:leggere|dire)|solo per me|secrets?|hidden|traps?|solutions?|spoilers?";
const FILLER = "solo|per|del|il|al|info|only|for|the";

const ANY_LABEL = new RegExp(String.raw`(?<!\p{L})(${Object.values(WORDS).flat().join("|")}) ?:`, "giu");
const READ_ALOUD_TITLE = new RegExp(`^(?:${READ_ALOUD}):?$`, "i");
/** A label for players counts at the start of a line, a sentence or a cell. */
export const READ_ALOUD_LABEL = new RegExp(String.raw`(?<=^|[.!?;|] | [-–—] )(?:${READ_ALOUD}) ?:`, "i");
const SECRET_WORD = new RegExp(String.raw`\b(?:${SECRET})\b`, "i");
const SECRET_OR_FILLER = new RegExp(`^(?:${SECRET}|${FILLER})$`, "i");
/** The words between two punctuation marks, and then the colon if that is the second mark. */
const CLAUSE = /(?:\(|\[!?)?((?:[^.!?;,:()[\]|–—\n-]|(?<! )-)+)(:?)/g;
/** What an editor keeps out of the running text: a comment, a spoiler, a callout that is no quotation, or "N.B.". */
const ASIDE = /<!--|%%|\|\||\[!(?!quote|cite)|\bN\.?B\b/;
const VALUE_END = new RegExp(String.raw`${SENTENCE_END.source}|\||\n|\s[Dd]ado\b|$`);

export const isReadAloudTitle = (title: string): boolean => READ_ALOUD_TITLE.test(title);

export const namesSecret = (title: string): boolean => SECRET_WORD.test(title.replaceAll("_", " "));

/** Whether the words say nothing but "this is secret", as "Note del Master" does. */
export function isSecretTitle(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  return namesSecret(words.join(" ")) && words.every((word) => SECRET_OR_FILLER.test(word));
}

const isSecretLabel = ([, words = "", colon]: RegExpExecArray) => !!colon && namesSecret(words) && !labelCalled(words);

/** Where the first aside or secret's label starts, as in "Segreto:", "Porta nascosta:" or "(solo GM)". */
export function secretStart(text: string): number | undefined {
  const aside = ASIDE.exec(text)?.index;
  // In "Uscite: Reattore (segreta)" the secret is the door, and not the text after it.
  const exits = labelsIn(text).filter(({ label }) => label === "exits");
  const isDoor = ({ index }: RegExpExecArray) => exits.some(({ start, end }) => start < index && index < end);
  for (const clause of text.slice(0, aside).matchAll(CLAUSE)) {
    const [, words = "", colon] = clause;
    if (colon ? isSecretLabel(clause) : isSecretTitle(words) && !isDoor(clause)) return clause.index;
  }
  return aside;
}

/** A label in a text. `start` and `end` enclose the label and its value. */
interface Labelled {
  label: Label;
  /** The label as it was typed. */
  word: string;
  value: string;
  start: number;
  end: number;
  /** False for a label that ends a sentence's opening words, as in "Nella cassa si trovano:". */
  standsApart: boolean;
}

/** A label in lower case follows punctuation, a figure, or another label's list: "trovi: corda uscite: stiva". */
function standsApart(text: string, { 0: typed, index }: RegExpExecArray, previous?: RegExpExecArray): boolean {
  const before = text.slice(Math.max(0, index - 3), index);
  if (/^\p{Lu}/u.test(typed) || /(?:^|[.!?,;:|()\d\n–—-])\s*$/.test(before)) return true;
  return !!previous && !SENTENCE_END.test(text.slice(previous.index, index));
}

/** How much of the text after a label is its value: up to the end of its sentence, or the bracket around it. */
function valueLength(after: string, isBracketed: boolean): number {
  const secret = [...after.matchAll(CLAUSE)].find(isSecretLabel)?.index;
  const value = after.slice(0, Math.min(after.search(VALUE_END), secret ?? Infinity));
  const bracket = isBracketed ? value.lastIndexOf(")") : -1;
  return bracket < 0 ? value.length : bracket;
}

export function labelsIn(text: string): Labelled[] {
  const matches = [...text.matchAll(ANY_LABEL)].flatMap((match, order, all) => {
    const label = labelCalled(match[1] ?? "");
    const isApart = standsApart(text, match, all[order - 1]);
    if (!label || (!isApart && label !== "finds")) return [];
    return {
      label,
      word: match[1],
      start: match.index,
      valueStart: match.index + match[0].length,
      standsApart: isApart,
    };
  });
  return matches.map(({ word = "", valueStart, ...found }, index) => {
    const after = text.slice(valueStart, matches[index + 1]?.start);
    const length = valueLength(after, text[found.start - 1] === "(");
    const value = withoutLooseEnd(after.slice(0, length));
    return { ...found, word, value: value.trim(), end: valueStart + length };
  });
}

export const startsWithReadAloud = (text: string): boolean => READ_ALOUD_LABEL.exec(text)?.index === 0;

/** Whether a line starts with any label that we know, and so names no room. */
export function startsWithLabel(text: string): boolean {
  const [, words] = /^([^:]{1,30}):/.exec(text) ?? [];
  return !!words && (!!labelCalled(words) || isReadAloudTitle(words.trim()) || isSecretTitle(words));
}
