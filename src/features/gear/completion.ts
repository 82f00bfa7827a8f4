// An item's name completes as it is typed. One list serves every field, so that a card carries none.

import { asCard, creatureOf } from "../../chat";
import { catalogue } from "./catalogue";
import { FindingCard } from "./finding-card";
import { stacksAtHand } from "./parts";

/** The names to offer. In a list of parts, each follows what has been typed up to the last comma. */
function namesFor(field: HTMLInputElement): string[] {
  const id = field.closest<HTMLElement>("[data-card]")?.dataset.card ?? "";
  const card = asCard<FindingCard>(game.messages.get(id), FindingCard);
  if (field.name !== "parts") return catalogue(card?.source).map(({ name }) => name ?? "");
  const maker = card && creatureOf(card.party);
  const [earlier = ""] = /^.*[,;]\s*/.exec(field.value) ?? [];
  return maker ? stacksAtHand(maker).map(({ name }) => earlier + name) : [];
}

/** The page's datalist with this id, which is made on first use. */
function datalistIn(page: Document, id: string): HTMLElement {
  const existing = page.getElementById(id);
  if (existing) return existing;
  const list = page.createElement("datalist");
  list.id = id;
  return page.body.appendChild(list);
}

/** Fills a field's datalist with the names that it can complete to. */
export function offerNames(field: HTMLInputElement): void {
  const list = datalistIn(field.ownerDocument, field.getAttribute("list") ?? "");
  const names = [...new Set(namesFor(field))];
  if (list.textContent !== names.join("")) list.replaceChildren(...names.map((name) => new Option(name, name)));
}
