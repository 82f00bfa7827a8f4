// Sentences and their punctuation, as every step reads them.

/** A full stop ends a sentence, unless it shortens a word, as in "Lab. Chimico". */
export const SENTENCE_END = /(?<!\b(?:[Ll]ab|[Dd]ott|[Pp]rof|[Ss]ig|[DM]r|St|S|n))[.!?](?=\s|$)/;

export const endsAsSentence = (text: string): boolean => /[.!?…:]["”»)]?$/.test(text);

export const isCapitalised = (text: string): boolean => !/^\p{Ll}/u.test(text);

export const squeeze = (text: string): string => text.replace(/[\s\p{Cc}\u200B]+/gu, " ").trim();

export const joinLines = (...lines: string[]): string => lines.filter(Boolean).join("\n");

/** A text that was broken off, without the punctuation that led on to the rest. */
export const withoutLooseEnd = (text: string): string => text.replace(/[\s,;[(|–—-]{1,8}$/, "");
