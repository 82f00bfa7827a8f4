// Everything that is not a table goes, as one text, to the Markdown lexer.

import { Lexer, type MarkedToken, type Token, Tokenizer } from "marked";
import { BODY_DEPTH, type Passage } from "../entry";
import { startsWithLabel } from "../labels/labels";
import { endsAsSentence, SENTENCE_END, squeeze } from "../text";
import { withoutObsidianMarks } from "./obsidian";

export interface Line extends Passage {
  source: string;
  /** The line's number or letter in a numbered list. */
  key: string;
}

/**
 * Markdown folds a line into the quotation, list item or HTML above it, and so would show players the secret under a
 * quotation. In notes each line stands alone, so those rules are off and `bodyLine` takes off each line's own marks.
 */
class NotesTokenizer extends Tokenizer {
  override blockquote = () => undefined;
  override list = () => undefined;
  override code = () => undefined;
  override fences = () => undefined;
  override html = () => undefined;
  override def = () => undefined;
}

/** "> 15: si apre" compares a roll with a number, and quotes nothing. */
const QUOTATION = /^>(?!=| ?\d+ ?[:=])[> ]*/;
/** Markdown's bullets and a word processor's. Word's own are private-use characters, and the letter o. */
const BULLET = /^(?:[-*+–—]\s+(?:\[[ x]\] )?|[-–—](?=\p{L})|[\p{Co}•·▪◦‣●○■□◆➢➤►✓]\s*|[o§]\t)/u;
const NUMBERINGS = [
  /^\(?(\d+[a-z]?)[.)](?!\d) ?/,
  /^(\d+)(?::| [-–]) (?!1?d\d)/,
  /^([a-z])\. /,
  /^([a-z])\) /i,
  // In "Area 1: Cripta (d8)" a name follows the number. In "Stanza 3: casse. Dado d6" the number is in the name.
  /^(?:[Aa]rea|AREA|[Ss]tanza|STANZA|[Rr]oom|ROOM) (\d+[a-z]?)(?:[:.]| [-–—]) (?![Dd]\d|Dado)(?=\p{Lu}[^.]*(?:\(|$))/u,
];
/** The asterisk of "1d6*10" multiplies, and two of them are no emphasis. */
const TIMES = /(?<=\d)\*(?=\d)/g;
/** The lexer takes quadratic time on a line that is crowded with markup. */
const MOST_MARKS = 40;
/** An editor or a page breaks no line that is shorter than this. */
const SHORTEST_FULL_LINE = 40;

function is<Type extends string>(token: Token, ...types: Type[]): token is MarkedToken & { type: Type } {
  return types.some((type) => type === token.type);
}

function textOf(token: Token): string {
  if (is(token, "strong", "em", "link")) return token.tokens.map(textOf).join("");
  if (is(token, "codespan", "escape")) return token.text;
  return token.raw;
}

const marksIn = (source: string) => source.match(/[*_`[\\]/g)?.length ?? 0;

const inlineTokensOf = (source: string) => Lexer.lexInline(source.replace(TIMES, "\\*"), { gfm: false });

/** Text without its emphasis and links. HTML stays as it was typed. */
export function plain(source: string): string {
  const marks = marksIn(source);
  if (marks > MOST_MARKS) return source;
  if (!marks) return withoutObsidianMarks(source);
  return withoutObsidianMarks(inlineTokensOf(source).map(textOf).join(""));
}

function addressesOf(token: Token): string[] {
  if (is(token, "strong", "em")) return token.tokens.flatMap(addressesOf);
  const isWebLink = is(token, "link") && /^https?:/i.test(token.href) && token.text !== token.href;
  return isWebLink ? [token.href] : [];
}

/** The web addresses that `plain` takes out of a line's links. */
export function addressesIn(source: string): string[] {
  if (!source.includes("](") || marksIn(source) > MOST_MARKS) return [];
  return inlineTokensOf(source).flatMap(addressesOf);
}

/** Whether a line says nothing, as a rule, a code fence and an empty row do. */
export const isBlank = (source: string): boolean => /^(?:[\s"',;|:=_*+>–—-]*|```\w*\s*)$/.test(source);

/** A line's words, and its number in a list. A tab between words is kept as a bar. */
function wordsOf(source: string): { text: string; key: string; numbering: string } {
  const text = squeeze(plain(source).replace(/(?<=[^\s.)]) *\t\s*/g, " | "));
  const [numbering = "", key = ""] = NUMBERINGS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  return { text: text.slice(numbering.length), key, numbering };
}

export function bodyLine(source: string, line: number): Line {
  const unquoted = source.trim().replace(QUOTATION, "");
  const words = wordsOf(unquoted.replace(BULLET, ""));
  const indentation = source.replaceAll("\t", "    ").search(/\S/);
  return {
    line,
    source,
    kind: words.key || BULLET.test(unquoted) ? "item" : "text",
    depth: BODY_DEPTH + indentation,
    isQuoted: QUOTATION.test(source.trim()),
    ...words,
  };
}

/** Dashes under a sentence, or under several lines, only part them from what follows. */
function isHeading({ raw, text }: MarkedToken & { type: "heading" }): boolean {
  return raw.startsWith("#") || !(text.includes("\n") || endsAsSentence(text));
}

const isFull = ({ source }: Line) => source.length >= SHORTEST_FULL_LINE;

/** A line goes on from a final comma, or with no capital from a full line. Jottings with no full stop do not. */
function isWrapped(line: Line, above?: Line): boolean {
  if (above?.line !== line.line - 1 || above.kind === "heading" || endsAsSentence(above.text)) return false;
  if (line.kind !== "text" || (line.isQuoted && !above.isQuoted) || startsWithLabel(line.text)) return false;
  if (above.text.endsWith(",")) return true;
  const isProse = isFull(line) || SENTENCE_END.test(line.text) || line.text.startsWith("(");
  return isFull(above) && isProse && /^[\p{Ll}\d(+−-]/u.test(line.text);
}

function linesOf(token: Token, first: number): Line[] {
  const sources = token.raw.split("\n");
  if (is(token, "heading") && isHeading(token)) {
    const source = sources[0] ?? "";
    return [{ line: first, source, kind: "heading", depth: token.depth, isQuoted: false, ...wordsOf(token.text) }];
  }
  return sources.flatMap((source, index) => (isBlank(source) ? [] : bodyLine(source, first + index)));
}

/** Every line that says something. A heading counts when it is indented, or has no space after its marks. */
export function readMarkdown(text: string): Line[] {
  const markdown = text.replace(/^[ \t]*(#{1,6})(?: |(?=\p{L}))/gmu, "$1 ");
  const tokens = new Lexer({ gfm: false, tokenizer: new NotesTokenizer() }).blockTokens(markdown);
  const lines: Line[] = [];
  let first = 1;
  for (const token of tokens) {
    for (const line of linesOf(token, first)) lines.push({ ...line, isWrapped: isWrapped(line, lines.at(-1)) });
    first += token.raw.split("\n").length - 1;
  }
  return lines;
}
