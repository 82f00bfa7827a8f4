import { sum } from "./numbers";
import { modifiersWithBonus, type Quality } from "./quality";
import type { Skill } from "./ruleset";
import { EXHAUSTED } from "./supply";
import { clip } from "./text";

export const OUTCOMES = ["success", "partial", "failure"] as const;
export type Outcome = (typeof OUTCOMES)[number] | "narrative";

/** One addend of a total, with the name of its source. */
export interface Part {
  label: string;
  value: number;
  /** Whether `condense` must keep this part by name, as it does for a status. */
  kept?: boolean;
  /** Whether this part is a place that the roller chose. Such a part shows even when it adds nothing. */
  chosen?: boolean;
  /** The name that the Master reads in place of the label. */
  secret?: string;
}

export const EVERY_CHECK = "*";

export interface Modifier {
  /** A skill's id, a characteristic's, or `EVERY_CHECK`. */
  target: string;
  value: number;
}

export interface Carried {
  equipped: boolean;
  quantity: number;
  supply?: { die: number | null };
  modifiers: Modifier[];
  quality?: Quality;
  /** The attack skill of a weapon or a spell. */
  skill?: string;
}

export const totalOf = (parts: Part[]): number => sum(parts.map((part) => part.value));

/** False for an empty stack, and for an item whose supply die is exhausted. */
export const isStocked = ({ quantity, supply }: Pick<Carried, "quantity" | "supply">): boolean =>
  quantity > 0 && supply?.die !== EXHAUSTED;

export const isInUse = (item: Omit<Carried, "modifiers">): boolean => item.equipped && isStocked(item);

export function bonusFrom(modifiers: Modifier[], { id, characteristic }: Skill): number {
  const targets = [id, characteristic, EVERY_CHECK];
  const applying = modifiers.filter(({ target }) => targets.includes(target));
  return sum(applying.map(({ value }) => value));
}

/** What an item adds to a skill. A weapon helps its own attack skill only while it is the one wielded. */
export function itemBonus(item: Carried, skill: Skill, wielded: boolean): number {
  if (!isInUse(item)) return 0;
  if (item.skill === skill.id && !wielded) return 0;
  return bonusFrom(modifiersWithBonus(item.modifiers, item.quality?.bonus), skill);
}

const MOST_PARTS = 8;
export const LONGEST_LABEL = 40;

/** Shortens a list without changing its total, so that a card stays small whatever the inventory. */
export function condense(parts: Part[], othersLabel: string): Part[] {
  const others = parts.slice(MOST_PARTS - 1).filter(({ kept }) => !kept);
  const named = parts.filter(({ kept }, index) => kept ?? index < MOST_PARTS - 1);
  const listed = others.length > 1 ? [...named, { label: othersLabel, value: totalOf(others) }] : parts;
  return listed.map(({ label, value }) => ({ label: clip(label, LONGEST_LABEL), value }));
}

export function outcomeOf(total: number, difficulty: number | null, partialMargin: number): Outcome {
  if (difficulty === null) return "narrative";
  if (total >= difficulty) return "success";
  return total >= difficulty - partialMargin ? "partial" : "failure";
}
