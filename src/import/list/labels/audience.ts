// Pasted text is the Master's. Players get only what is marked for them, and never what follows a secret's label there.

import type { Audience, Passage } from "../entry";
import { SENTENCE_END } from "../text";
import {
  isReadAloudTitle,
  isSecretTitle,
  labelsIn,
  namesSecret,
  READ_ALOUD_LABEL,
  secretStart,
  startsWithLabel,
  startsWithReadAloud,
} from "./labels";

export interface Piece {
  text: string;
  audience: Audience;
}

const AFTER_SENTENCE = new RegExp(`(?<=${SENTENCE_END.source}|\\n)`);
const ANY_LABEL = /^[^:]{1,20}:/;

const opensSecret = ({ kind, text }: Passage) =>
  kind === "heading" ? namesSecret(text) : secretStart(text) !== undefined;

/** A secret lasts for its heading's section, its quotation or its paragraph. A label alone lasts until the next. */
function continuesSecret(passage: Passage, previous: Passage, secret: Passage): boolean {
  if (secret.isQuoted && passage.isQuoted && previous.isQuoted) return true;
  if (passage.depth > secret.depth) return true;
  if (passage.kind === "heading") return false;
  const isLevel = passage.kind === secret.kind;
  if (isLevel && startsWithReadAloud(passage.text)) return false;
  if (secret.text.endsWith(":") || isSecretTitle(secret.text)) return true;
  return passage.line <= previous.line + 1 && !(isLevel && labelsIn(passage.text)[0]?.start === 0);
}

/** A heading marks its section. A label alone marks what is indented from it, its list, or else one line. */
function continuesMark(passage: Passage, previous: Passage, mark: Passage): boolean {
  if (passage.kind === "heading") return false;
  if (passage.depth > mark.depth) return true;
  if (mark.kind !== "text") return false;
  if (previous === mark) return !ANY_LABEL.test(passage.text);
  return passage.kind === "item" && previous.kind === "item";
}

/** Who each of a room's passages is for, by its column, its own marks and the labels above it. */
export function audiencesOf(passages: Passage[]): Audience[] {
  let secret: Passage | undefined;
  let mark: Passage | undefined;
  return passages.map((passage, index) => {
    if (passage.audience) return passage.audience;
    const previous = passages[index - 1] ?? passage;
    if (secret && continuesSecret(passage, previous, secret)) return "secret";

    const isMarked = !!mark && continuesMark(passage, previous, mark);
    secret = opensSecret(passage) ? passage : undefined;
    if (secret || !isMarked) mark = undefined;
    if (isReadAloudTitle(passage.text)) mark = passage;
    if (secret?.kind === "heading") return "secret";
    return isMarked || passage.isQuoted ? "players" : "unmarked";
  });
}

/** Players' text ends at a label such as "Trovi:". */
function markedPieces(text: string): Piece[] {
  const label = labelsIn(text).find(({ standsApart }) => standsApart);
  const end = label ? label.start - Number(text[label.start - 1] === "(") : text.length;
  return [
    { text: text.slice(0, end), audience: "players" },
    { text: text.slice(end), audience: "master" },
  ];
}

/** A sentence with a label in it stays the Master's when the notes are shared. */
function unmarkedPieces(text: string): Piece[] {
  return text.split(AFTER_SENTENCE).map((sentence) => ({
    text: sentence,
    audience: labelsIn(sentence).length ? "master" : "unmarked",
  }));
}

/** A label such as "Leggi:" marks the rest of its line, or of its cell. */
function piecesAroundMark(text: string): Piece[] {
  const label = READ_ALOUD_LABEL.exec(text);
  if (!label) return unmarkedPieces(text);
  const [marked = "", ...rest] = text.slice(label.index + label[0].length).split(/ \| |\n/);
  return [...unmarkedPieces(text.slice(0, label.index)), ...markedPieces(marked), ...unmarkedPieces(rest.join("\n"))];
}

function openPieces(text: string, audience: Audience, hasColumn: boolean): Piece[] {
  if (audience === "players" && (hasColumn || !startsWithLabel(text))) return markedPieces(text);
  return hasColumn ? unmarkedPieces(text) : piecesAroundMark(text);
}

/** Divides one passage, given who it is for as a whole. */
export function piecesOf(passage: Passage, audience: Audience): Piece[] {
  const { text } = passage;
  if (audience === "secret" || audience === "master") return [{ text, audience }];
  if (!passage.audience && isReadAloudTitle(text)) return [];
  const secret = secretStart(text) ?? text.length;
  const open = openPieces(text.slice(0, secret), audience, !!passage.audience);
  return [...open, { text: text.slice(secret), audience: "secret" }];
}
