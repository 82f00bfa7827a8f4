// How an NPC's figures are written: "La Vedova: Salute 45, Forza 5, Artigli 2d6".

import type { Passage } from "../entry";
import { withoutLooseEnd } from "../text";
import { labelsIn, startsWithLabel } from "./labels";

const HEALTH_WORDS = "salute|health|pf|pv|hp|punti (?:ferita|vita)";
/** The word by which a line, or a table, is known to be about NPCs. */
export const HEALTH = new RegExp(`^(?:${HEALTH_WORDS})$`, "i");

/** "Salute 12", but not "salute 1d6", which is a healing. */
const HEALTH_FIGURE = String.raw`(?<!\p{L})(?:${HEALTH_WORDS}) ?[:=]? ?\d+(?!d?\d)`;
/** "Forza 5", "Agi: -1" or "Morso 1d4 + 1". */
const FIGURE = String.raw`[\p{L}'’ ]{1,30}(?:: ?)?[+−-]?\d+(?:d\d+)?(?: ?[+-] ?\d+)?`;
/** Figures in any order, with the health among them. */
const FIGURES = `(?:${FIGURE}[,;]? ){0,20}${HEALTH_FIGURE}.*`;

const NPC_LINE = new RegExp(String.raw`^([^:]{1,80}?)(?: ?: ?| [-–—|] )(${FIGURES})$`, "iu");
/** A longer run of words before the bracket is a sentence of the room's text. */
const BRACKETED_NPC_LINE = new RegExp(String.raw`^([^\s:]+(?: [^\s:(]+){0,2}) \((${FIGURES})$`, "iu");
const NAME_AND_REST = new RegExp(String.raw`^([^:,.\d]{1,40}?)(?:[:,] | [-–—|] | (?=${HEALTH_FIGURE}))(.+)$`, "iu");
const TWO_FIGURES = new RegExp(String.raw`(?:^|[.,] )(?:${FIGURE}[,;]|${HEALTH_FIGURE}) ${FIGURE}(?:[,;. ]|$)`, "iu");
const OPENING_FIGURES = new RegExp(`^${FIGURES}$`, "iu");
const ANY_HEALTH = new RegExp(HEALTH_FIGURE, "iu");

interface NpcLine {
  name: string;
  text: string;
}

export const hasHealth = (text: string): boolean => ANY_HEALTH.test(text);

export const startsWithFigures = (text: string): boolean => OPENING_FIGURES.test(text);

/** Whether a line starts as "Forza: 3" and "Clava 2d6" do, and is no sentence. */
export function isFigureLine(text: string): boolean {
  return /^[\p{L}'’ ]{2,30}?[: (]+[+−-]?\d[\dd+ /-]*(?:[),;.]|$| dann)/u.test(text) && !startsWithLabel(text);
}

/** The figures end where their bracket closed, as a sentence does. */
function withoutClosingBracket(text: string): string {
  return text.replace(/(?<!\([^()]*)\)( ?)/, (_bracket, space: string) => (space ? ". " : ""));
}

/** Reads a line of the form "Name: Salute 12, …" or "Name (Salute 12, …)". */
export function readNpcLine(text: string): NpcLine | undefined {
  if (startsWithLabel(text)) return undefined;
  const [, name, rest = ""] = NPC_LINE.exec(text) ?? [];
  if (name) return { name, text: rest };
  const [, shortName, bracketed = ""] = BRACKETED_NPC_LINE.exec(text) ?? [];
  return shortName ? { name: shortName, text: withoutClosingBracket(bracketed) } : undefined;
}

/** Reads a name and a list of figures in any other form: "Tom, salute 6, Forza 3", or "Orco: Salue 8, Forza 2". */
export function readLooseNpcLine(text: string): NpcLine | undefined {
  const [, name, rest = ""] = NAME_AND_REST.exec(text) ?? [];
  if (!name || startsWithLabel(text)) return undefined;
  const beforeLabels = rest.slice(0, labelsIn(rest)[0]?.start);
  return TWO_FIGURES.test(beforeLabels) ? { name, text: rest } : undefined;
}

/** The sentence of a line that has the health, or else its first, up to any label. */
function sentenceOfFigures({ text }: Passage): string {
  const sentences = text.slice(0, labelsIn(text)[0]?.start).split(/[.!?](?:\s|$)/);
  return withoutLooseEnd(sentences.find(hasHealth) ?? sentences[0] ?? "");
}

/** An NPC's figures are in its first line of figures, and those right under it. A row's are in its first passage. */
export function figuresIn(passages: Passage[]): string {
  const first = passages.findIndex(({ text, audience }) => !!audience || hasHealth(text) || isFigureLine(text));
  const lines = passages.slice(Math.max(0, first));
  const end = lines.findIndex(({ text, audience }, index) => index > 0 && (audience || !isFigureLine(text)));
  const figures = end < 0 ? lines : lines.slice(0, end);
  return figures.map(sentenceOfFigures).join(", ");
}
