// Things and their amounts, as people write them in a list or in a table's row.

import type { NameIndex } from "./names";

const NUMBERS = ["un[oa]?", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci"];
const DICE = String.raw`\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,3})?`;
const NUMBER = String.raw`\d{1,5}`;
const AMOUNT = `(${DICE}|${NUMBER})`;
const COUNT = `(?:${AMOUNT}(?: ?×| ?x | )|(${NUMBERS.join("|")}) |(un')) ?`;

/** After a name, dice are an amount only behind a times sign: "Pozione (2d4+2)" says what one potion heals. */
const TIMES = String.raw`(?: ?[×*] ?| x ?| ?\([x×] ?|(?: ?: ?| ?\( ?)(?!${DICE}))${AMOUNT}\)?`;
const DICE_REMARK = new RegExp(String.raw`(?: ?\( ?| ?: ?| )${DICE} ?\)?$`, "i");

/** `amount` is a number or dice, and blank if none is written. */
export interface Counted {
  name: string;
  amount: string;
}

function amountIn([, digits, word = "un"]: RegExpExecArray): string {
  return digits ?? String(NUMBERS.findIndex((number) => new RegExp(`^${number}$`, "i").test(word)) + 1);
}

/** Reads "3 bende", "tre bende", "bende ×3", "bende (3)", "bende ×1d4". With `isBare`, "bende 3" too. */
export function readCounted(text: string, isBare = false): Counted {
  const after = new RegExp(`(?:${TIMES}${isBare ? `|(?<![+-]) (${NUMBER})` : ""})$`, "i").exec(text);
  if (after?.index) return { name: text.slice(0, after.index), amount: after[1] ?? after[2] ?? "" };
  const before = new RegExp(`^${COUNT}(?=.)`, "i").exec(text);
  return before ? { name: text.slice(before[0].length), amount: amountIn(before) } : { name: text, amount: "" };
}

/** Reads a text as one of some known things and an amount. A thing's own name may hold a number, as "Modello 7" does. */
export function readThing<Thing>(text: string, known: NameIndex<Thing>): Counted & { thing?: Thing } {
  const counted = readCounted(text, true);
  const thing = known.first(counted.name) ?? known.first(counted.name.replace(DICE_REMARK, ""));
  const whole = known.first(text);
  if (whole && whole !== thing) return { thing: whole, name: text, amount: "" };
  return thing ? { thing, ...counted } : readCounted(text);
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

/** A table's row as plain text, with its first link and the amount that stands beside that. */
export function readRow(html: string): { text: string; uuid?: string; amount?: string } {
  const text = tidy(
    html
      .replace(/<\/?(?:p|br|div|li)\b[^<>]*>/g, " ")
      .replace(/<[^<>]*>/g, "")
      .replace(/&(#?\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole)
      .replace(/\[\[(?:\/\w+ )?([^[\]]*)\]\](?:\{[^{}]*\})?/g, "$1"),
  );
  const link = /@(\w+)\[([^[\]]+)\](?:\{([^{}]*)\})?/.exec(text);
  if (!link) return { text };
  const [whole, kind, address = "", label = ""] = link;
  const [left, right] = [text.slice(0, link.index), text.slice(link.index + whole.length)];
  const count = new RegExp(`(?:^| )${COUNT}$`, "i").exec(left) ?? new RegExp(`^${TIMES}`, "i").exec(right);
  const amount = count ? amountIn(count) : readCounted(label).amount;
  return { text: tidy(left + label + right), uuid: kind === "UUID" ? address : `${String(kind)}.${address}`, amount };
}
