import type { Skill } from "./ruleset";

export const PRESETS = ["everything", "ship", "fantasy"] as const;
export type Preset = (typeof PRESETS)[number];

const isMagic = ({ id, use }: Skill) => use.startsWith("magic") || id === "alchemy";

/** For each preset, whether it hides a skill. */
const HIDES = { ship: isMagic, fantasy: ({ id }: Skill) => id === "technology" };

export function followsPreset(skills: Skill[], preset: Preset): boolean {
  if (preset === "everything") return !skills.some((skill) => skill.hidden);
  const toHide = skills.filter(HIDES[preset]);
  return toHide.length > 0 && toHide.every((skill) => skill.hidden);
}

/** Applies a preset. Ship and Fantasy replace each other. Only Everything shows a skill that the Master hid. */
export function withPreset(skills: Skill[], preset: Preset): Skill[] {
  if (preset === "everything") return skills.map((skill) => ({ ...skill, hidden: false }));
  const other = preset === "ship" ? "fantasy" : "ship";
  const replaces = followsPreset(skills, other) && !followsPreset(skills, preset);
  const staysHidden = (skill: Skill) => skill.hidden && !(replaces && HIDES[other](skill));
  return skills.map((skill) => ({ ...skill, hidden: HIDES[preset](skill) || staysHidden(skill) }));
}
