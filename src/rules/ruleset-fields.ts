import { RANGES } from "./numbers";
import { type Points, POINTS_RANGE } from "./points";
import { fieldsOf, flag, oneOf, type Reader, RulesetError, whole } from "./readers";
import {
  byCharacteristic,
  CHARACTERISTICS,
  COMBAT_USES,
  isSkillId,
  type QualityStep,
  type Ruleset,
  type Skill,
  type Step,
  usualBonus,
} from "./ruleset";
import type { RefusalCode } from "./stamp";
import { isStatusId, type Status } from "./statuses";
import { foldName } from "./text";

export const RULESET_LIMITS = { bytes: 1_000_000, name: 40, skills: 100, steps: 20, statuses: 50, modifiers: 20 };

export const COUNTER_BLOWS = ["close", "always", "never"] as const;

const NUMBERS = {
  checkDie: { min: 2, max: 100 },
  partialMargin: { min: 0, max: 100 },
  startingHealth: { ...RANGES.health, min: 1 },
};

const name: Reader<string> = (value, path) => {
  if (typeof value !== "string") throw new RulesetError("fieldKind", path, value);
  // A file saved as ANSI has this character in place of each accented letter.
  if (value.includes("\uFFFD")) throw new RulesetError("fieldEncoding", path, value);
  const text = value.replace(/\s+/g, " ").trim().normalize();
  if (!text || text.length > RULESET_LIMITS.name)
    throw new RulesetError("fieldName", path, value, { max: RULESET_LIMITS.name });
  return text;
};

export const skillId: Reader<string> = (value, path) => {
  if (typeof value !== "string" || !isSkillId(value)) throw new RulesetError("fieldId", path, value);
  return value;
};

/** Wraps a reader so that it refuses a text that it has already read. */
function distinct(read: Reader<string>): Reader<string> {
  const seen = new Set<string>();
  return (value, path) => {
    const text = read(value, path);
    if (seen.has(foldName(text))) throw new RulesetError("fieldTwice", path, text);
    seen.add(foldName(text));
    return text;
  };
}

type Fields = ReturnType<typeof fieldsOf>;

/** Reads a list of objects, each from its fields. */
function listOf<T>(value: unknown, path: string, max: number, read: (field: Fields) => T, min = 1): T[] {
  if (!Array.isArray(value)) throw new RulesetError("fieldKind", path, value);
  if (value.length < min || value.length > max) throw new RulesetError("fieldCount", path, "", { min, max });
  return value.map((entry, index) => read(fieldsOf(entry, `${path}[${index}]`)));
}

const skills: Reader<Skill[]> = (value, path) => {
  const newId = distinct(skillId);
  const newName = distinct(name);
  const list = listOf(value, path, RULESET_LIMITS.skills, (field) => ({
    id: field("id", newId),
    name: field("name", newName),
    characteristic: field("characteristic", oneOf(CHARACTERISTICS)),
    use: field("use", oneOf(COMBAT_USES)),
    hidden: field("hidden", flag),
  }));
  if (list.every((skill) => skill.hidden)) throw new RulesetError("allHidden", path);
  return list;
};

/** A reader of a scale's steps. `complete` reads whatever a step has besides its name and its value. */
function steps<T>(complete: (step: Step, field: Fields) => T): Reader<T[]> {
  return (list, path) => {
    const newName = distinct(name);
    return listOf(list, path, RULESET_LIMITS.steps, (field) => {
      const step = { name: field("name", newName), value: field("value", whole(RANGES.difficulty)) };
      return complete(step, field);
    });
  };
}

const withItsBonus = (step: Step, field: Fields): QualityStep => ({
  ...step,
  bonus: field("bonus", whole(RANGES.bonus), usualBonus(step.value)),
});

function matching(pattern: RegExp, code: RefusalCode): Reader<string> {
  return (value, path) => {
    if (typeof value !== "string" || !pattern.test(value)) throw new RulesetError(code, path, value);
    return value;
  };
}

const statusId: Reader<string> = (value, path) => {
  if (typeof value !== "string" || !isStatusId(value)) throw new RulesetError("fieldStatusId", path, value);
  return value;
};

/** Reads a picture's path. Foundry refuses to create an effect whose picture has any other extension. */
const image = matching(/^[^<>"]{1,500}\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?[^<>"]*)?$/i, "fieldImage");

/** Reads a modifier's target. Any id will do, because a skill that has been removed is still a target. */
const target = matching(/^(\*|[a-z][\w-]{0,49})$/i, "fieldTarget");

const modifiers: Reader<Status["modifiers"]> = (list, path) => {
  const read = (field: Fields) => ({ target: field("target", target), value: field("value", whole(RANGES.modifier)) });
  return listOf(list, path, RULESET_LIMITS.modifiers, read, 0);
};

export const statuses: Reader<Status[]> = (list, path) => {
  const newId = distinct(statusId);
  const newName = distinct(name);
  const read = (field: Fields) => ({
    id: field("id", newId),
    name: field("name", newName),
    img: field("img", image),
    modifiers: field("modifiers", modifiers),
  });
  return listOf(list, path, RULESET_LIMITS.statuses, read, 0);
};

const characteristics: Reader<Ruleset["characteristics"]> = (value, path) => {
  const field = fieldsOf(value, path);
  const newName = distinct(name);
  return byCharacteristic((id) => field(id, newName));
};

export const budget = whole(POINTS_RANGE);

const points: Reader<Points> = (value, path) => {
  const field = fieldsOf(value, path);
  return { characteristics: field("characteristics", budget), grades: field("grades", budget) };
};

const STRICT = { characteristics, skills, statuses, steps, points };

type Field = <Key extends keyof Ruleset>(key: Key, read: Reader<Ruleset[Key]>) => Ruleset[Key];

/** Builds the rules field by field. `read` has the readers that differ between typed rules and stored ones. */
export function rulesetFrom(field: Field, read: typeof STRICT): Ruleset {
  return {
    characteristics: field("characteristics", read.characteristics),
    skills: field("skills", read.skills),
    statuses: field("statuses", read.statuses),
    checkDie: field("checkDie", whole(NUMBERS.checkDie)),
    difficulties: field(
      "difficulties",
      read.steps((step) => step),
    ),
    qualities: field("qualities", read.steps(withItsBonus)),
    partialMargin: field("partialMargin", whole(NUMBERS.partialMargin)),
    initiative: field("initiative", oneOf(CHARACTERISTICS)),
    startingHealth: field("startingHealth", whole(NUMBERS.startingHealth)),
    points: field("points", read.points),
    freeSearch: field("freeSearch", flag),
    searchInside: field("searchInside", flag),
    lootRule: field("lootRule", flag),
    counterBlow: field("counterBlow", oneOf(COUNTER_BLOWS)),
  };
}

/** Checks rules that come from a file or from the editor, where numbers are still text. */
export const readRuleset = (value: unknown): Ruleset => rulesetFrom(fieldsOf(value, ""), STRICT);
