import type { Skill } from "./ruleset";

export const PRESETS = ["everything", "ship", "fantasy"] as const;
export type Preset = (typeof PRESETS)[number];

/** The defence against magic is not among these: on a ship it still resists fear. */
const isMagic = ({ id, use }: Skill) => use === "magicAttack" || id === "alchemy";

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
  // Magic attacks come back with their defence, which the Ship of an older world hid too.
  const comesBack = (skill: Skill) => HIDES[other](skill) || (other === "ship" && skill.use === "magicDefence");
  const staysHidden = (skill: Skill) => skill.hidden && !(replaces && comesBack(skill));
  return skills.map((skill) => ({ ...skill, hidden: HIDES[preset](skill) || staysHidden(skill) }));
}
