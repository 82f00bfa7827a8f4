// A wound or a healing stops at 0 and at the maximum. What did not fit still counts if an earlier one is undone.

import { clamp, sum } from "./numbers";
import type { Stamp } from "./stamp";

/** A request on one creature's health, and what the referee made of it. */
export interface HealthEntry {
  id: string;
  stamp: Stamp;
}

/** The share of the maximum health at which a creature is failing. It is a warning, and changes no roll. */
const FAILING_SHARE = 0.25;

export function healthState({ value, max }: { value: number; max: number }): "well" | "failing" | "down" {
  if (value <= 0) return "down";
  return value <= max * FAILING_SHARE ? "failing" : "well";
}

/** Adds a healing, or a wound as a negative change. */
export function changeHealth(before: number, change: number, max: number): Stamp {
  const after = clamp(before + change, 0, max);
  const excess = before + change - after;
  const stamp: Stamp = { outcome: "applied", before, after };
  if (excess !== 0) stamp.excess = excess;
  return stamp;
}

/** How much the undos of earlier changes have passed on to the change with this id. */
function inheritedBy(id: string, history: HealthEntry[]): number {
  const shares = history.flatMap(({ stamp }) => stamp.passedOn ?? []);
  return sum(shares.filter((share) => share.id === id).map(({ amount }) => amount));
}

/**
 * Takes a change back. Later changes of the same sign that did not fit take up the room that it leaves, and give that
 * back when they are undone in their turn. `history` is in order; if it lacks the undone change, all of it is later.
 */
export function undoHealth(undone: HealthEntry, history: HealthEntry[], before: number, max: number): Stamp {
  const undoneIndex = history.findIndex(({ id }) => id === undone.id);
  const later = history.slice(undoneIndex + 1);
  const standing = later.filter(({ id }) => !later.some(({ stamp }) => stamp.undoes === id));
  const passedOn: Stamp["passedOn"] = [];
  let left = undone.stamp.after - undone.stamp.before + inheritedBy(undone.id, history);
  for (const { id, stamp } of standing) {
    const unmet = (stamp.excess ?? 0) - inheritedBy(id, history);
    const amount = clamp(unmet, Math.min(left, 0), Math.max(left, 0));
    if (amount) passedOn.push({ id, amount });
    left -= amount;
  }
  const after = clamp(before - left, 0, max);
  const stamp: Stamp = { outcome: "undone", before, after, undoes: undone.id };
  if (passedOn.length > 0) stamp.passedOn = passedOn;
  return stamp;
}
