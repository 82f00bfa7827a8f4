// A document that keeps a history, as an area does, lists the edits made by hand too. The writer adds each edit's
// line to the ledger, one write later.

import type { Ledgered, Receipt, Values } from "../data";
import type { Write } from "../foundry";
import { holdsFlag } from "./writer";
import { writerOf } from "./writes";

/** By UUID, the values that an edit's line starts from. */
const lastSeen = new Map<string, Values>();

/** By UUID, the lines that are not in the ledger yet. */
const unrecorded = new Map<string, Receipt[]>();

export const hasUnrecordedEdits = (uuid: string): boolean => holdsFlag() && unrecorded.has(uuid);

/** Notes what a write has changed by hand. With no write, it only remembers the document's values. */
export function noteEdit(model: Ledgered, write?: Write): void {
  if (!model.receiptForEdit) return;
  const { uuid } = model.parent;
  const before = lastSeen.get(uuid);
  const after = model.refereed;
  lastSeen.set(uuid, after);
  if (!holdsFlag()) {
    unrecorded.delete(uuid);
    return;
  }
  const isByHand = write?.action === "update" && !writerOf(write.options);
  if (!isByHand || !before || !differ(before, after)) return;
  const editor = game.users.get(write.userId)?.name ?? "";
  const earlier = unrecorded.get(uuid) ?? [];
  unrecorded.set(uuid, [...earlier, model.receiptForEdit(before, after, editor)]);
}

const differ = (before: Values, after: Values) => Object.keys(after).some((path) => before[path] !== after[path]);

/** Gives the lines that the next write to the ledger must add. */
export function takeUnrecordedEdits(uuid: string): Receipt[] {
  const receipts = unrecorded.get(uuid) ?? [];
  unrecorded.delete(uuid);
  return receipts;
}
