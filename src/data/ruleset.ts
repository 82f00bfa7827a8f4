import { Refusal, SYSTEM_ID, t } from "../foundry";
import { defaultRuleset, type Ruleset, rulesetOver, type Skill } from "../rules";

let cached: Ruleset | undefined;

/** The world's rules: the defaults in the user's language, under whatever the Master has saved. */
export function ruleset(): Ruleset {
  cached ??= rulesetOver(defaultRuleset(t), game.settings.get(SYSTEM_ID, "ruleset"));
  return cached;
}

export const visibleSkills = (): Skill[] => ruleset().skills.filter((skill) => !skill.hidden);

/** Whether the rules have magic attacks. Without them, no window offers spells or magic protection. */
export const rulesHaveMagic = (): boolean => visibleSkills().some(({ use }) => use === "magicAttack");

export const findSkill = (id: string): Skill | undefined => ruleset().skills.find((skill) => skill.id === id);

/** The skills as they were before a renaming or a removal, the latest first. */
export const formerSkills = (): Skill[] => game.settings.get(SYSTEM_ID, "formerSkills");

/** Every skill that the world has or has had, the likeliest first. */
export const knownSkills = (): Skill[] => [...ruleset().skills, ...formerSkills(), ...defaultRuleset(t).skills];

/** A skill's name, or the last that it had. An id that the world has never known stands for itself. */
export const skillName = (id: string): string => knownSkills().find((skill) => skill.id === id)?.name ?? id;

export function requireSkill(id: string): Skill {
  const skill = findSkill(id);
  if (!skill) throw new Refusal("unknownSkill", { skill: skillName(id) });
  return skill;
}

/** Every actor of the world, with those of unlinked tokens. */
export function allActors(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...unlinked.flatMap((token) => token.actor ?? [])];
}

export function registerRuleset(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "formerSkills", { scope: "world", config: false, type: Array<Skill>, default: [] });
  game.settings.register(SYSTEM_ID, "ruleset", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => {
      cached = undefined;
      for (const actor of allActors()) actor.reset();
      onChange();
    },
  });
}
