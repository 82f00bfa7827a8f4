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

/** The flag that marks the journal and, on a page, holds its `Ending`. */
const FLAG = "evening";

const flagOn = (document: object) => valueAt(document, `flags.${SYSTEM_ID}.${FLAG}`);

const isEnding = (flag: unknown): flag is Ending => !!flag && typeof flag === "object" && "number" in flag;

/** Every evening's page, wherever the Master has put it, in the order of the evenings. */
export function eveningPages(): { page: JournalEntryPage.Implementation; ending: Ending }[] {
  const pages = game.journal.contents.flatMap((journal) => journal.pages.contents);
  const found = pages.flatMap((page) => {
    const ending = flagOn(page);
    return isEnding(ending) ? { page, ending } : [];
  });
  return found.sort((a, b) => a.ending.number - b.ending.number);
}

/** The page that was written for the card with this id. */
export const pageOf = (card: string) => eveningPages().find(({ ending }) => ending.card === card)?.page;

/** Adds a page to the journal, which the first evening creates. It does nothing if the page is there. */
async function addPage(ending: Ending, content: string): Promise<void> {
  if (pageOf(ending.card)) return;
  const journal = game.journal.find((entry) => !!flagOn(entry));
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
  await documentClass("JournalEntry").create({
    name: t("SID.Evening.journal"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    flags: { [SYSTEM_ID]: { [FLAG]: true } },
    pages: [page],
  });
}

/** The writer stores an evening's page. It resolves to the reason, if a module prevented that. */
export async function storePage(ending: Ending, content: string): Promise<RefusalCode | undefined> {
  const error = await write(() => addPage(ending, content));
  if (pageOf(ending.card)) return undefined;
  return error ?? "failed";
}
