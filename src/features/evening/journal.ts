// The journal of the evenings. Its pages record which evenings have ended, so clearing the chat log loses nothing.

import { createEmbedded, documentClass, SYSTEM_ID, t, valueAt } from "../../foundry";
import { write } from "../../referee";
import type { RefusalCode } from "../../rules";

/** Where an evening ended: at the card with this id, which the server took at this time. */
export type Ending = {
  number: number;
  card: string;
  time: number;
};

/** A fixed id finds the journal again after the Master has renamed or copied it. */
const JOURNAL_ID = "sidEvenings00000";

/** The flag that holds a page's `Ending`. */
const FLAG = "evening";

const isEnding = (flag: unknown): flag is Ending => !!flag && typeof flag === "object" && "number" in flag;

/** Whether a page's flag can be believed. In a journal of their own, a player can write any flag. */
const isTrusted = (page: JournalEntryPage.Implementation): boolean =>
  page.parent?.id === JOURNAL_ID || !page.hasPlayerOwner;

/** Every evening's page, wherever the Master has put it, in the order of the evenings. */
export function eveningPages(): { page: JournalEntryPage.Implementation; ending: Ending }[] {
  const pages = game.journal.contents.flatMap((journal) => journal.pages.contents);
  const found = pages.flatMap((page) => {
    const ending = valueAt(page, `flags.${SYSTEM_ID}.${FLAG}`);
    return isEnding(ending) && isTrusted(page) ? { page, ending } : [];
  });
  return found.sort((a, b) => a.ending.number - b.ending.number);
}

/** The page that was written for the card with this id. */
export const pageOf = (card: string) => eveningPages().find(({ ending }) => ending.card === card)?.page;

/** Adds a page to the journal, which the first evening creates. It does nothing if the page is there. */
async function addPage(ending: Ending, content: string): Promise<void> {
  if (pageOf(ending.card)) return;
  const journal = game.journal.get(JOURNAL_ID);
  const lastSort = Math.max(0, ...(journal?.pages.map(({ sort }) => sort) ?? []));
  const page = {
    name: t("SID.Evening.numbered", { number: ending.number }),
    type: "text",
    text: { content },
    sort: lastSort + CONST.SORT_INTEGER_DENSITY,
    flags: { [SYSTEM_ID]: { [FLAG]: ending } },
  };
  if (journal) {
    await createEmbedded(journal, "JournalEntryPage", [page]);
    return;
  }
  const data = {
    _id: JOURNAL_ID,
    name: t("SID.Evening.journal"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    pages: [page],
  };
  await documentClass("JournalEntry").create(data, { keepId: true });
}

/** The writer stores an evening's page. It resolves to the reason, if a module prevented that. */
export async function storePage(ending: Ending, content: string): Promise<RefusalCode | undefined> {
  const error = await write(() => addPage(ending, content));
  if (pageOf(ending.card)) return undefined;
  return error ?? "failed";
}
