// Grades, modifiers and weapons point at a skill's id, and people know a skill by its name.
// `known` lists the skills that the world has or has had, the likeliest first.

import { blankSkill, isSkillId, type Skill } from "./ruleset";
import { foldName, sameName } from "./text";

const LONGEST_SLUG = 40;

const isFree = (id: string, skills: Skill[]) => !skills.some((skill) => sameName(skill.id, id));

/** An id made from a name, and numbered until it `fits`. */
export function slugOf(name: string, fallback: string, fits: (id: string) => boolean): string {
  const slug = foldName(name)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[^a-z]+|-$/g, "");
  const stem = slug.slice(0, LONGEST_SLUG) || fallback;
  let id = stem;
  for (let count = 2; !fits(id); count++) id = `${stem}-${count}`;
  return id;
}

export const newSkillId = (name: string, taken: Skill[]): string =>
  slugOf(name, "skill", (id) => isSkillId(id) && isFree(id, taken));

/** The skill to add under a name: a removed skill that had the name, or else a new one with an unused id. */
export function skillNamed(name: string, skills: Skill[], known: Skill[]): Skill {
  const earlier = known.find((skill) => sameName(skill.name, name) && isFree(skill.id, skills));
  if (earlier) return { ...earlier, hidden: false };
  return blankSkill(newSkillId(name, [...skills, ...known]), name);
}

/**
 * Another world's skills, each under the id that its name has here, so that a grade stays with its name. A skill whose
 * name is new here keeps its own id or, if another has just taken that one, gets a new id.
 */
export function withKnownIds(imported: Skill[], known: Skill[]): Skill[] {
  const placed = new Map<Skill, Skill>();
  for (const { id, name } of known) {
    const namesake = imported.find((skill) => !placed.has(skill) && sameName(skill.name, name));
    if (namesake && isFree(id, [...placed.values()])) placed.set(namesake, { ...namesake, id });
  }
  for (const skill of imported.filter((each) => !placed.has(each))) {
    const taken = [...placed.values()];
    const id = isFree(skill.id, taken) ? skill.id : newSkillId(skill.name, [...taken, ...imported, ...known]);
    placed.set(skill, { ...skill, id });
  }
  return imported.flatMap((skill) => placed.get(skill) ?? []);
}

const isAmong = (skills: Skill[], { id, name }: Skill) =>
  skills.some((skill) => skill.id === id && sameName(skill.name, name));

/** Those of `skills` that `others` lacks, or has under another name. */
export const missingFrom = (others: Skill[], skills: Skill[]): Skill[] =>
  skills.filter((skill) => !isAmong(others, skill));
