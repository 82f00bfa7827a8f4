// An area's cause and an item's shelters, as they are typed and stored.

import { Refusal, t, valueAt } from "../foundry";
import { clip, LONGEST_CAUSE, parseCause, readyCause } from "../rules";

/** A cause as it is shown: one of the menu in this user's language, and any other as it was typed. */
export function causeName(cause: string): string {
  const ready = readyCause(cause);
  return ready ? t(`SID.Cause.Name.${ready.id}`) : cause;
}

export const causeNames = (causes: readonly string[]): string => causes.map(causeName).join(", ");

/** Tidies a cause, or refuses it. Blank means no cause. */
export function requireCause(typed: unknown): string {
  const cause = typeof typed === "string" ? parseCause(typed) : undefined;
  if (cause !== undefined) return cause;
  const shown = typeof typed === "string" ? typed : JSON.stringify(typed);
  throw new Refusal("badCause", { typed: clip(shown, LONGEST_CAUSE), longest: LONGEST_CAUSE });
}

/** Tidies the cause in an area's data, or refuses it. */
export function checkCause(changes: object): void {
  const path = "system.hazard.cause";
  const typed = valueAt(changes, path);
  if (typed !== undefined) foundry.utils.setProperty(changes, path, requireCause(typed ?? ""));
}

/** Tidies the shelters in an item's data, or refuses them. */
export function checkShelters(changes: object): void {
  const path = "system.shelters";
  const typed = valueAt(changes, path);
  if (typed === undefined) return;
  const causes = [typed ?? []].flat().map(requireCause);
  foundry.utils.setProperty(changes, path, causes.filter(Boolean));
}
