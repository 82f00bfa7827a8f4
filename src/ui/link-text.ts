// `[[/prova medicina 15]]`, `[[/scorte Infermeria]]`, `[[/pericolo 1d4 Freddo]]` and `[[/stato Nausea 1]]`, each with
// an optional `{label}`. A link keeps the words that were typed, and looks them up when it is clicked.

import { t } from "../foundry";

export const LINK = /\[\[\s*\/(prova|scorte|pericolo|stato)\s(.{1,200}?)\]\](?!\])(?:\{([^}]+)\})?/gi;

/** By command, a link's icon and the language key of its tooltip. */
const LOOKS: Record<string, { icon: string; tooltip: string } | undefined> = {
  prova: { icon: "dice-d20", tooltip: "TYPES.ChatMessage.check" },
  scorte: { icon: "magnifying-glass", tooltip: "TYPES.ChatMessage.search" },
  pericolo: { icon: "fire", tooltip: "SID.Tool.hazard" },
  stato: { icon: "person-rays", tooltip: "SID.Link.status" },
};

/** How one match of `LINK` is drawn. */
export function linkView(match: RegExpMatchArray) {
  const [, typed = "", words = "", label] = match;
  const command = typed.toLowerCase();
  const look = LOOKS[command];
  return { command, words, icon: look?.icon, tooltip: t(look?.tooltip ?? ""), label: label ?? words.trim() };
}

/** Splits plain text into pieces, each of which is some `text` and the `link` after it. */
export function withLinks(text: string) {
  const pieces: { text: string; link?: ReturnType<typeof linkView> }[] = [];
  let start = 0;
  for (const match of text.matchAll(LINK)) {
    pieces.push({ text: text.slice(start, match.index), link: linkView(match) });
    start = match.index + match[0].length;
  }
  pieces.push({ text: text.slice(start) });
  return pieces;
}
