// Format 1 kept a document's ledgers in `system.books`. The schema holds them until `2-ledgers.ts` has read them.

import { type Data, fields } from "../../foundry";
import { storedFormat } from "../settings";

const FIRST_FORMAT_WITHOUT_BOOKS = 2;

export const oldLedgerSchema = () => ({ books: new fields.ObjectField({ required: false, initial: undefined }) });

/** Spread over a copy of a document's `system`, this leaves the old ledgers out. */
export const WITHOUT_OLD_LEDGER = { books: undefined };

/** For `migrateData`: an export or a compendium of format 1 loads with its plain fields, as a copy did then. */
export function dropOldLedger(source: Data): void {
  if ("books" in source && storedFormat() >= FIRST_FORMAT_WITHOUT_BOOKS) delete source.books;
}
