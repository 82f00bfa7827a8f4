// The range that makes an item a tracker.

import { fields, requireWhole, t, valueAt } from "../foundry";
import { RANGES } from "../rules";

export const trackerField = () =>
  new fields.SchemaField({
    /**
     * In squares, or 0 for an item that is no tracker. The field has no limits of its own, because version 14 would
     * round and clamp a broken range before `checkTrackerRange` could name it.
     */
    range: new fields.NumberField({ required: true, nullable: false, initial: 0 }),
  });

export const requireTrackerRange = (typed: string | number): number =>
  requireWhole(typed, RANGES.trackerRange, t("SID.Tracker.range"));

/** Refuses a broken range in an item's data or update. */
export function checkTrackerRange(changes: object): void {
  const range = valueAt(changes, "system.tracker.range");
  if (typeof range === "number" || typeof range === "string") requireTrackerRange(range);
}
