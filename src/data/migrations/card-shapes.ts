// Cards are brought up to date as they load, so a chat log is never rewritten, and opens before any Master has come.
// Foundry passes partial updates through here too, so each function changes only a key that it finds.

import { type Data, valueAt } from "../../foundry";

/** Format 1 stored an empty object for a request that had no stamp. */
function clearEmptyStamp(source: Data): void {
  const { stamp } = source;
  if (stamp && typeof stamp === "object" && !Object.keys(stamp).length) source.stamp = null;
}

/** Up to format 2, `spends` was one text, with a space between the UUIDs. */
function listSpentStacks(source: Data): void {
  if (typeof source.spends === "string") source.spends = source.spends.split(" ").filter(Boolean);
}

/** Up to format 2, a reply's `undoCount` was called `round`. */
function renameUndoCount({ move }: Data): void {
  if (!move || typeof move !== "object" || !("round" in move)) return;
  Object.assign(move, { undoCount: valueAt(move, "undoCount") ?? move.round });
  delete move.round;
}

/** For the `migrateData` of every card. */
export function migrateCard(source: Data): void {
  clearEmptyStamp(source);
  listSpentStacks(source);
  renameUndoCount(source);
}
