// The lexer gets one line at a time. In notes each line stands alone, where Markdown would fold it into the line
// above, and the lexer takes quadratic time on a long list item or on a line crowded with markup.

import { Lexer, type MarkedToken, type Token } from "marked";

export interface Block {
  kind: "heading" | "item" | "text";
  /** A heading's level, or 10 and the indentation. A block belongs to the nearest one above with a lower depth. */
  depth: number;
  isNumbered: boolean;
  /** Whether the line is part of a Markdown quotation. */
  isQuoted: boolean;
  text: string;
}

/** The bullets of word processors. Word's own are private-use characters, and the letter o. */
const BULLET = /^(?:[\p{Co}•·▪◦‣●○■□◆➢➤►✓]|[-–—](?![\d\s])|[–—] |[o§]\t)\s*/u;
const NUMBER = /^(?:\(?\d+[a-z]?[.)](?!\d)|\d+(?::| [-–]) (?!1?d\d)|[a-z]\. |[a-zA-Z]\) ) ?/;
const ROOM_NUMBER = /^(?:room |stanza |area )?\d/i;
/** "> 15: si apre" compares a roll with a number, and quotes nothing. */
const QUOTATION = /^\s*>(?!=| ?\d+ ?[:=])/;
const MOST_MARKS = 40;

const is = <Type extends string>(token: Token | undefined, ...types: Type[]): token is MarkedToken & { type: Type } =>
  types.some((type) => type === token?.type);
const lex = (source: string) => new Lexer().blockTokens(source)[0];

function textOf(token: Token): string {
  if (is(token, "strong", "em", "link")) return token.tokens.map(textOf).join("");
  if (is(token, "codespan", "escape")) return token.text;
  return token.raw;
}

export const squeeze = (text: string): string => text.replace(/[\s\p{Cc}\u200B]+/gu, " ").trim();

/** Text without its emphasis and links. HTML stays as it was typed. */
export function plain(source: string): string {
  const marks = source.match(/[*_`[\\]/g)?.length ?? 0;
  return marks && marks <= MOST_MARKS ? Lexer.lexInline(source, { gfm: false }).map(textOf).join("") : source;
}

/** The cells of a table's row. The lexer drops those past the header's last, so it gets a header wide enough. */
export function tableCells(raw: string): string[] {
  const table = lex(`${"|-".repeat(raw.split("|").length)}|\n`.repeat(2) + raw.trim());
  return is(table, "table") ? (table.rows[0] ?? []).map(({ text }) => text) : [raw];
}

/** Whether a line says nothing, as rules, code fences and empty rows do. */
export const isBlank = (raw: string): boolean => /^(?:[\s"',;|:=_*+>–—-]*|```\w*\s*)$/.test(raw);

export function blockOf(raw: string, below = ""): Block {
  const source = raw
    .trim()
    .replace(BULLET, "- ")
    .replace(/^(?:> ?)+/, "");
  const underline = /^=+$/.test(below) ? `\n${below}` : "";
  const token = /^[\s\d.)>*+-]{20}/.test(source) ? undefined : lex(source + underline);
  const [item] = is(token, "list") ? token.items : [];
  // A tab ends a name, as a bar does.
  const text = squeeze(
    plain(is(token, "heading") ? token.text : (item?.text ?? source)).replace(/(?<=[^\s.)]) *\t\s*/g, " | "),
  );
  const isNumbered = NUMBER.test(text) || (is(token, "list") && token.ordered);
  const block = { isNumbered, isQuoted: QUOTATION.test(raw), text: text.replace(NUMBER, "") };
  if (is(token, "heading"))
    return { ...block, kind: "heading", depth: token.depth, isNumbered: isNumbered || ROOM_NUMBER.test(text) };
  return {
    ...block,
    kind: item || isNumbered ? "item" : "text",
    depth: 10 + raw.replaceAll("\t", "    ").search(/\S/),
  };
}
