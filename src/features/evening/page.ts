// An evening's page, made from what the cards in the log tell.

import { type Card, cardWithId, inServerOrder, RECAP_TOPICS, type RecapLine, recapOf } from "../../chat";
import { t } from "../../foundry";
import { cardsInLog, comesAfter, endingOf, lastEnding } from "./endings";
import type { EveningCard } from "./evening-card";

/** It shows as nothing, and keeps the characters on its two sides from being read as one sign. */
const WORD_JOINER = "\u2060";

/** Where core would start a link or a roll: `[[1d6]]`, `@UUID[…]` and `https://…`. */
const ENRICHED = /(?<=[\w[])(?=\[)|(?<=:)(?=\/\/)/g;

/** Text as HTML that a journal shows just as it was typed, also after the Master has edited the page. */
const asText = (text: string): string => foundry.utils.escapeHTML(text.replace(ENRICHED, WORD_JOINER));

/** The lines of the evening that a card ends, in the order in which they happened. The card's own come last. */
function linesUpTo(last: EveningCard): RecapLine[] {
  const start = lastEnding();
  const end = endingOf(last);
  const isTonight = (card: Card) => comesAfter(card, start) && !comesAfter(card, end);
  const others = cardsInLog().filter(({ parent }) => parent.type !== last.parent.type);
  const told = others.flatMap((card) => recapOf(card).map((line) => ({ line, card: cardWithId(line.reply) ?? card })));
  const tonight = told.filter(({ card }) => isTonight(card)).sort((a, b) => inServerOrder(a.card, b.card));
  return [...tonight.map(({ line }) => line), ...last.recap];
}

/** Keeps the latest line of each key, and makes one line of those that say the same. */
function condensed(lines: RecapLine[]): RecapLine[] {
  const kept = new Map<string, RecapLine>();
  for (const line of lines) {
    const key = [line.topic, line.key ?? `${line.subject}\n${line.detail}`].join("\n");
    const earlier = kept.get(key)?.quantity ?? 0;
    kept.set(key, { ...line, quantity: earlier + (line.quantity ?? 0) });
  }
  return [...kept.values()].filter(({ isSilent }) => !isSilent);
}

function itemOf({ subject, detail, quantity = 0 }: RecapLine): string {
  const title = quantity > 1 ? `${subject} ×${quantity}` : subject;
  const rest = detail && ` · ${asText(detail)}`;
  return `<li><p><strong>${asText(title)}</strong>${rest}</p></li>`;
}

function sectionOf(topic: RecapLine["topic"], lines: RecapLine[]): string {
  const items = lines.filter((line) => line.topic === topic).map(itemOf);
  if (!items.length) return "";
  return `<h2>${t(`SID.Recap.Topic.${topic}`)}</h2><ul>${items.join("")}</ul>`;
}

/** The HTML of the page. It is built here and not by a template, since the writer may draw no window. */
export function pageContent(card: EveningCard): string {
  const lines = condensed(linesUpTo(card));
  const date = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" }).format(endingOf(card).time);
  const hasNews = lines.some(({ topic }) => topic !== "left" && topic !== "growth");
  const opening = hasNews ? `<p><em>${date}</em></p>` : `<p><em>${date}</em></p><p>${t("SID.Recap.quiet")}</p>`;
  return opening + RECAP_TOPICS.map((topic) => sectionOf(topic, lines)).join("");
}
