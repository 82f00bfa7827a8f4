import { findSkill, ruleset, skillName, visibleSkills } from "../data";
import { t } from "../foundry";
import { CHARACTERISTICS, EVERY_CHECK, type Modifier, signed } from "../rules";
import type { RowKeys } from "./row-keys";

/** A modifier's target by name, even when its skill has been hidden or removed. */
export function targetName(id: string): string {
  if (id === EVERY_CHECK) return t("SID.Sheet.everyCheck");
  const characteristic = Object.entries(ruleset().characteristics).find(([key]) => key === id)?.[1];
  if (characteristic) return t("SID.Sheet.skillsOf", { name: characteristic });
  const skill = findSkill(id);
  if (!skill) return t("SID.Sheet.removedSkill", { name: skillName(id) });
  return skill.hidden ? t("SID.Sheet.hiddenSkill", { name: skill.name }) : skill.name;
}

/** A modifier in words, as "Medicina +4". */
export const modifierText = ({ target, value }: Modifier): string => `${targetName(target)} ${signed(value)}`;

/** The skills to pick from, with the stored one even if it has been hidden or removed. */
export function skillChoices(stored: string, others: readonly string[] = []) {
  const ids = new Set([...visibleSkills().map(({ id }) => id), ...others]);
  if (stored) ids.add(stored);
  return [...ids].map((value) => ({ value, label: targetName(value) }));
}

/** The context of the `modifiers` partial. */
export const modifierRows = (modifiers: Modifier[], keys: RowKeys) =>
  keys.addTo(modifiers).map(({ target, value, rowKey }) => ({
    rowKey,
    target,
    value: signed(value),
    targets: skillChoices(target, [...CHARACTERISTICS, EVERY_CHECK]),
  }));
