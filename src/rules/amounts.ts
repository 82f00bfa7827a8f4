// Things and their amounts, as people write them in a list or in a table's row.

import type { NameIndex } from "./names";

/** The Italian words for 1 to 10, as patterns. */
const NUMBER_WORDS = ["un[oa]?", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci"];
const DICE = String.raw`\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,3})?`;
const NUMBER = String.raw`\d{1,5}`;
const AMOUNT = `(${DICE}|${NUMBER})`;

/** An amount before a name: "3 ", "1d4 × ", "tre ", "un'". */
const COUNT = `(?:${AMOUNT}(?: ?×| ?x | )|(${NUMBER_WORDS.join("|")}) |(un')) ?`;

/** An amount after a name. Dice count only after a times sign: "Pozione (2d4+2)" says what one potion heals. */
const TIMES = String.raw`(?: ?[×*] ?| x ?| ?\([x×] ?|(?: ?: ?| ?\( ?)(?!${DICE}))${AMOUNT}\)?`;
const DICE_REMARK = new RegExp(String.raw`(?: ?\( ?| ?: ?| )${DICE} ?\)?$`, "i");

/** A name with its amount. `amount` is a number or dice, and is blank if none is written. */
export interface Counted {
  name: string;
  amount: string;
}

/** The amount that `COUNT` or `TIMES` matched. A number word becomes digits. */
function amountIn(match: RegExpExecArray): string {
  const [, digits, word = "un"] = match;
  if (digits !== undefined) return digits;
  const index = NUMBER_WORDS.findIndex((pattern) => new RegExp(`^${pattern}$`, "i").test(word));
  return String(index + 1);
}

/** Reads "3 bende", "tre bende", "bende ×3", "bende (3)", "bende ×1d4". With `allowsBareNumber`, "bende 3" too. */
export function readCounted(text: string, allowsBareNumber = false): Counted {
  const orBareNumber = allowsBareNumber ? `|(?<![+-]) (${NUMBER})` : "";
  const after = new RegExp(`(?:${TIMES}${orBareNumber})$`, "i").exec(text);
  if (after && after.index > 0) return { name: text.slice(0, after.index), amount: after[1] ?? after[2] ?? "" };

  const before = new RegExp(`^${COUNT}(?=.)`, "i").exec(text);
  if (before) return { name: text.slice(before[0].length), amount: amountIn(before) };
  return { name: text, amount: "" };
}

/** Reads a text as a known thing and an amount. A thing's own name may hold a number, as "Modello 7" does. */
export function readThing<Thing>(text: string, known: NameIndex<Thing>): Counted & { thing?: Thing } {
  const counted = readCounted(text, true);
  const thing = known.first(counted.name) ?? known.first(counted.name.replace(DICE_REMARK, ""));
  const namedByWholeText = known.first(text);
  if (namedByWholeText && namedByWholeText !== thing) return { thing: namedByWholeText, name: text, amount: "" };
  if (thing) return { thing, ...counted };
  return readCounted(text);
}

const NOTHING =
  /^(?:niente|nulla|nessun[ao]?|non (?:trov|c'[eè])\S*|nothing|none|no (?:item|loot)s?)(?!\p{L})|^(?:vuot[ao]|empty)$/iu;

/** Whether a table's row says that there is nothing to find. */
export const meansNothing = (text: string): boolean => NOTHING.test(text) || !/[\p{L}\d]/u.test(text);

const tidy = (text: string) => text.replace(/\s+/g, " ").replace(/^ |[ .!]{1,9}$/g, "");

export const splitList = (text: string): string[] =>
  text
    .split(/[,;\n]/)
    .map(tidy)
    .filter(Boolean);

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", "#x27": "'", nbsp: " " };

/** Strips tags, decodes entities, and leaves only the formula of each inline roll. */
function textOfHtml(html: string): string {
  const text = html
    .replace(/<\/?(?:p|br|div|li)\b[^<>]*>/g, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\[\[(?:\/\w+ )?([^[\]]*)\]\](?:\{[^{}]*\})?/g, "$1");
  return tidy(text);
}

/** Reads a table's row: its plain text, the UUID of its first link, and the amount written beside that link. */
export function readRow(html: string): { text: string; uuid?: string; amount?: string } {
  const text = textOfHtml(html);
  const link = /@(\w+)\[([^[\]]+)\](?:\{([^{}]*)\})?/.exec(text);
  if (!link) return { text };

  const [markup, kind, address = "", label = ""] = link;
  const before = text.slice(0, link.index);
  const after = text.slice(link.index + markup.length);
  const count = new RegExp(`(?:^| )${COUNT}$`, "i").exec(before) ?? new RegExp(`^${TIMES}`, "i").exec(after);
  return {
    text: tidy(before + label + after),
    uuid: kind === "UUID" ? address : `${String(kind)}.${address}`,
    amount: count ? amountIn(count) : readCounted(label).amount,
  };
}
