import type { Skill } from "./ruleset";

export const PRESETS = ["everything", "ship", "fantasy"] as const;
export type Preset = (typeof PRESETS)[number];

const isMagic = ({ id, use }: Skill) => use.startsWith("magic") || id === "alchemy";

const HIDES: Record<Preset, (skill: Skill) => boolean> = {
  everything: () => false,
  ship: isMagic,
  fantasy: ({ id }) => id === "technology",
};

/** A preset only chooses which skills show. */
export const withPreset = (skills: Skill[], preset: Preset): Skill[] =>
  skills.map((skill) => ({ ...skill, hidden: HIDES[preset](skill) }));

export const presetOf = (skills: Skill[]): Preset | undefined =>
  PRESETS.find((preset) => skills.every((skill) => skill.hidden === HIDES[preset](skill)));
