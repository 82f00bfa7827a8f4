// The pasted text that belongs to no area and no NPC. It is kept in a journal that only the Master can open.

import type { PreviewRow } from "./list/corrections";
import { numberedText, type Passage } from "./list/entry";
import { isShortName } from "./list/structure/shapes";

/** The text of a row that makes nothing. A short title with nothing under it only arranged the list, and has none. */
export function leftOutOf({ use, entry }: PreviewRow): Passage[] {
  if (use !== "skip") return [];
  const isBareTitle = entry.kind === "title" && !entry.passages.length && isShortName(entry.name);
  if (isBareTitle && !/[.!?]$|:/.test(entry.name)) return [];
  return entry.wholeText.filter(({ text }) => text);
}

function htmlOf(passage: Passage): string {
  const text = numberedText(passage);
  const tag = passage.kind === "heading" ? "h2" : "p";
  return `<${tag}>${foundry.utils.escapeHTML(text).replaceAll("\n", "<br>")}</${tag}>`;
}

export function journalData(name: string, passages: Passage[]) {
  return {
    name,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    pages: [{ name, type: "text", text: { content: passages.map(htmlOf).join("") } }],
  };
}
