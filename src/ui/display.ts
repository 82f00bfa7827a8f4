// Stored values as people read them.

import { ruleset } from "../data";
import { assetPath, t } from "../foundry";
import { type Part, signed, withNames, withPaths } from "../rules";

/** A total by source, as plain text for `data-tooltip-text`. */
export const explain = (parts: Part[]): string =>
  parts.map(({ label, value }) => `${label} ${signed(value)}`).join(" · ");

/** Choices for a menu, each named by the language key `family.id`. */
export const labelled = (ids: readonly string[], family: string) =>
  ids.map((value) => ({ value, label: t(`${family}.${value}`) }));

const SKILLS_WITH_GLYPH = ["brawl", "melee", "ranged", "ars", "athletics", "endurance", "will"];

/** The inline style of a `.sid-glyph`. A relative address in a variable would resolve against the stylesheet. */
export function glyphStyle(skill: string): string {
  const path = assetPath(`skills/${SKILLS_WITH_GLYPH.includes(skill) ? skill : "other"}`);
  return `--glyph: url("${new URL(path, document.baseURI).href}")`;
}

export const shownFormula = (stored: string): string => withNames(stored, ruleset().characteristics);

export const storedFormula = (typed: string): string => withPaths(typed, ruleset().characteristics);
