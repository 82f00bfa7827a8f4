// The fields in which the Master names a find, with what has been typed in them and what that means.

import { creatureOf } from "../../chat";
import { asItem } from "../../data";
import { type Find, readThing, sameName } from "../../rules";
import { catalogueIndex } from "./catalogue";
import type { FindingCard } from "./finding-card";
import { meaningOf } from "./meaning";
import { partsView } from "./parts";

/** What this tab has typed on a card. It is never stored, and every copy of the card shows it. */
export interface Draft {
  name?: string;
  /** Until it is typed, the quantity follows the name. */
  quantity?: string;
  parts?: string;
  /** The latest pick, while it is being stored on the card. */
  picked?: Find;
}

type FormCard = Pick<FindingCard, "parent" | "party" | "source" | "yield" | "chosenFind">;

const drafts = new WeakMap<ChatMessage.Implementation, Draft>();

export const draftOf = ({ parent: message }: FormCard): Draft => drafts.get(message) ?? {};

export function setDraft({ parent: message }: FormCard, draft: Draft): void {
  drafts.set(message, draft);
}

const chosenOn = (card: FormCard) => draftOf(card).picked ?? card.chosenFind;

/** A typed name as a find. Only the chosen find's own name keeps that find's item and quantity. */
export function readTypedFind(card: FormCard, text: string): Find {
  const chosen = chosenOn(card);
  if (chosen && sameName(chosen.name, text)) return chosen;
  if (!text.trim()) return { name: "", quantity: card.yield, uuid: "" };
  const { thing, name, amount } = readThing(text.trim(), catalogueIndex(card.source));
  // Dice stay in the name, and are thrown when the find is given.
  if (/d/i.test(amount)) return { name: text, quantity: 1, uuid: "" };
  const usual = asItem(thing)?.hasDie ? 1 : card.yield;
  return { name: thing?.name ?? name, quantity: amount ? Number(amount) : usual, uuid: thing?.uuid ?? "" };
}

function nameView(card: FormCard, find: Find) {
  if (find.uuid) return { item: { name: find.name } };
  if (!find.name.trim()) return undefined;
  const known = catalogueIndex(card.source);
  return meaningOf(find.name, known, readThing(find.name, known).thing);
}

/** The context of the fields of the `find` partial. `wanted` is what a searcher asked for. */
export function findFormView(card: FormCard, wanted: string) {
  const draft = draftOf(card);
  const name = draft.name ?? chosenOn(card)?.name ?? wanted;
  const find = readTypedFind(card, name);
  const maker = creatureOf(card.party);
  return {
    name,
    quantity: draft.quantity ?? find.quantity,
    meaning: nameView(card, find),
    typedParts: draft.parts,
    partsMeant: maker && draft.parts && partsView(maker, draft.parts),
  };
}
