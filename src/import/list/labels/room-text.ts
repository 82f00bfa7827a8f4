// What a room's text says. The text itself is kept whole, and only divided by who reads it.

import { type Audience, numberedText, type Passage } from "../entry";
import { joinLines, withoutLooseEnd } from "../text";
import { type Piece, piecesOf } from "./audience";
import { type Label, labelCalled, labelsIn, secretStart } from "./labels";
import { unwrap } from "./wrapping";

/** A room's text by who reads it, and the value of each label as a list with commas. */
export type RoomText = Record<"description" | "masterNotes" | Label, string> & {
  /** The finds under a secret's label. A search would hand them out, so they stay in the notes alone. */
  secretFinds: string;
  /** A wrapped line that seems to go on with the players' text, and has no mark. */
  cutShort: string;
};

interface Statement {
  label: Label;
  value: string;
  isSecret: boolean;
}

const LONGEST_LIST = 200;

/** The passages that a label with no value announces: its heading's section, or the list or the line below it. */
function listUnder(passages: Passage[], index: number): Passage[] {
  const opener = passages[index];
  const list: Passage[] = [];
  if (!opener) return list;
  for (const passage of passages.slice(index + 1, index + 1 + LONGEST_LIST)) {
    if (passage.kind === "heading" || passage.isQuoted || passage.text.includes(":")) break;
    const isListed = passage.depth > opener.depth || (passage.kind === "item" && opener.kind === "text");
    if (!isListed) return list.length || opener.kind === "item" ? list : [passage];
    list.push(passage);
  }
  return list;
}

/** The labels in a passage. A subheading that is a label's word, as "### Uscite" is, counts as that label. */
function labelsOf({ kind, text }: Passage) {
  const label = kind === "heading" ? labelCalled(text) : undefined;
  return label ? [{ label, word: text, value: "", start: 0 }] : labelsIn(text);
}

/** After "Malus:", a number with no sign is negative. */
function withSigns(word: string, value: string): string {
  return /^malus$/i.test(word) ? value.replace(/(?<![+−–\d-] ?)\d+/g, "-$&") : value;
}

/** Reads every label, and says which passages are the lists under them. */
function readStatements(passages: Passage[], audiences: Audience[]) {
  const statements: Statement[] = [];
  const listed = new Set<Passage>();
  for (const [index, passage] of passages.entries()) {
    const secretFrom = audiences[index] === "secret" ? 0 : (secretStart(passage.text) ?? Infinity);
    const labels = labelsOf(passage);
    for (const found of labels) {
      const opensList = !found.value && found === labels.at(-1) && !passage.audience;
      const list = opensList ? listUnder(passages, index) : [];
      if (opensList) for (const each of [passage, ...list]) listed.add(each);
      const value = found.value || list.map(({ text }) => text.replace(/[.,;]$/, "")).join(", ");
      statements.push({ label: found.label, value: withSigns(found.word, value), isSecret: found.start >= secretFrom });
    }
  }
  return { statements, listed };
}

/** Joins the neighbouring pieces of one passage that have the same readers. */
function textsOf(pieces: Piece[], isPublic: (piece: Piece) => boolean) {
  const runs: { text: string; isPublic: boolean }[] = [];
  for (const piece of pieces.filter(({ text }) => text)) {
    const run = runs.at(-1);
    if (run?.isPublic === isPublic(piece)) run.text += piece.text;
    else runs.push({ text: piece.text, isPublic: isPublic(piece) });
  }
  for (const run of runs.slice(0, -1)) if (run.isPublic) run.text = withoutLooseEnd(run.text);
  return runs;
}

/** With `sharesNotes`, players also read whatever has no label and is no secret. */
export function readRoomText(lines: Passage[], { sharesNotes = false } = {}): RoomText {
  const { passages, audiences, cutShort } = unwrap(lines);
  const { statements, listed } = readStatements(passages, audiences);
  const isPublic = ({ audience }: Piece) => audience === "players" || (sharesNotes && audience === "unmarked");
  const runs = passages.flatMap((passage, index) => {
    const audience = audiences[index] ?? "master";
    const isLabelled = listed.has(passage) && !passage.isQuoted;
    const texts = textsOf(piecesOf(passage, isLabelled ? "master" : audience), isPublic);
    if (texts[0]) texts[0].text = numberedText({ ...passage, text: texts[0].text.trimStart() });
    return texts;
  });
  const forPlayers = runs.filter((run) => run.isPublic).map(({ text }) => text.trim());
  const forMaster = runs.filter((run) => !run.isPublic).map(({ text }) => text.trim());

  function valueOf(label: Label, among = statements): string {
    const values = among.filter((each) => each.label === label).map(({ value }) => value);
    return values.filter(Boolean).join(", ");
  }
  const secrets = statements.filter(({ isSecret }) => isSecret);
  const others = statements.filter(({ isSecret }) => !isSecret);
  return {
    description: joinLines(...forPlayers),
    masterNotes: joinLines(...forMaster),
    cutShort: sharesNotes ? "" : cutShort,
    finds: valueOf("finds", others),
    secretFinds: valueOf("finds", secrets),
    exits: valueOf("exits"),
    bonuses: valueOf("bonuses"),
    hazard: valueOf("hazard"),
    where: valueOf("where"),
  };
}
