// `[[/prova medicina 15]]`, `[[/scorte Infermeria]]`, `[[/pericolo 1d4 Freddo]]` and `[[/stato Nausea 1]]`, each with an
// optional `{label}`. A link keeps the words that were typed, and looks them up when it is clicked.

import { t } from "../foundry";

export const LINK = /\[\[\s*\/(prova|scorte|pericolo|stato)\s(.{1,200}?)\]\](?!\])(?:\{([^}]+)\})?/gi;

const LOOKS = {
  prova: ["dice-d20", "TYPES.ChatMessage.check"],
  scorte: ["magnifying-glass", "TYPES.ChatMessage.search"],
  pericolo: ["fire", "SID.Tool.hazard"],
  stato: ["person-rays", "SID.Link.status"],
};

export function linkView([, typed = "", words = "", label]: (string | undefined)[]) {
  const command = typed.toLowerCase();
  const [icon, name = ""] = Object.entries(LOOKS).find(([id]) => id === command)?.[1] ?? [];
  return { command, words, icon, tooltip: t(name), label: label ?? words.trim() };
}

/** Plain text, in pieces that are each some `text` and the `link` after it. */
export function withLinks(text: string) {
  const pieces: (string | undefined)[] = text.split(LINK);
  return pieces.flatMap((piece, at) =>
    at % 4 ? [] : { text: piece, link: pieces[at + 1] && linkView(pieces.slice(at, at + 4)) },
  );
}
