// How an NPC's figures are written: "La Vedova: Salute 45, Forza 5, Artigli 2d6".

import type { Passage } from "../entry";
import { withoutLooseEnd } from "../text";
import { labelsIn, startsWithLabel } from "./labels";

const HEALTH_WORDS = "salute|health|pf|pv|hp|punti (?:ferita|vita)";
/** The word by which a line, or a table, is known to be about NPCs. */
export const HEALTH = new RegExp(`^(?:${HEALTH_WORDS})$`, "i");
const FIGURES = String.raw`(?:[\p{L} ]{1,30}(?:: ?)?[+−-]?\d+[,;]? ){0,20}(?:${HEALTH_WORDS}) ?[:=]? ?\d.*`;
const NPC_LINE = new RegExp(String.raw`^([^:]{1,80}?)(?: ?: ?| [-–—|] )(${FIGURES})$`, "iu");
/** A longer run of words before the bracket is a sentence of the room's text. */
const BRACKETED_NPC_LINE = new RegExp(String.raw`^([^\s:]+(?: [^\s:(]+){0,2}) \((${FIGURES})$`, "iu");
const OPENING_FIGURES = new RegExp(`^${FIGURES}$`, "iu");

/** Whether a text starts with a list of figures that has the health among them. */
export const startsWithFigures = (text: string): boolean => OPENING_FIGURES.test(text);

/** Reads a line of the form "Name: Salute 12, …" or "Name (Salute 12, …)". */
export function readNpcLine(text: string): { name: string; text: string } | undefined {
  if (startsWithLabel(text)) return undefined;
  const [, name, rest = ""] = NPC_LINE.exec(text) ?? [];
  if (name) return { name, text: rest };
  const [, shortName, bracketed = ""] = BRACKETED_NPC_LINE.exec(text) ?? [];
  return shortName ? { name: shortName, text: bracketed.replace(/(?<!\([^()]*)\)/, "") } : undefined;
}

/** Whether a line starts as "Forza: 3" and "Clava 2d6" do, and is no sentence. */
export function isFigureLine(text: string): boolean {
  return /^[\p{L}'’ ]{2,30}?[: (]+[+−-]?\d[\dd+ /-]*(?:[),;.]|$| dann)/u.test(text) && !startsWithLabel(text);
}

/** A line's first sentence, up to any label. */
function firstSentence({ text }: Passage): string {
  const end = Math.min(labelsIn(text)[0]?.start ?? Infinity, text.search(/[.!?](?:\s|$)|$/));
  return withoutLooseEnd(text.slice(0, end));
}

/** An NPC's figures are in its first line, and the lines of figures under that. */
export function figuresIn(passages: Passage[]): string {
  const firstOther = passages.findIndex(({ text, audience }, index) => index > 0 && (audience || !isFigureLine(text)));
  const lines = firstOther < 0 ? passages : passages.slice(0, firstOther);
  return lines.map(firstSentence).join(", ");
}
