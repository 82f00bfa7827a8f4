// A macro can store anything in the setting, and there is nobody to refuse when it is read.

import { RANGES } from "./numbers";
import { fieldsOf, flag, oneOf, type Reader, RulesetError, whole } from "./readers";
import { blankSkill, byCharacteristic, CHARACTERISTICS, COMBAT_USES, type Ruleset, type Skill } from "./ruleset";
import { rulesetFrom, skillId, statuses } from "./ruleset-fields";

function orElse<T>(read: () => T, usual: T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof RulesetError) return usual;
    throw error;
  }
}

/** As `fieldsOf`, but a field that is missing or wrong is the usual one. */
const fieldsOver =
  <T>(usual: T, value: unknown) =>
  <Key extends keyof T & string>(key: Key, read: Reader<T[Key]>): T[Key] =>
    orElse(() => fieldsOf(value, "")(key, read), usual[key]);

/** The entries of a list that can be read, if any can. */
const readable =
  <T>(read: Reader<T>): Reader<T[]> =>
  (value, path) => {
    const list = Array.isArray(value) ? value.flatMap((entry) => orElse(() => [read(entry, path)], [])) : [];
    if (!list.length) throw new RulesetError("fieldCount", path);
    return list;
  };

const text: Reader<string> = (value, path) => {
  if (typeof value !== "string" || !value.trim()) throw new RulesetError("fieldName", path);
  return value;
};

function skillOver(defaults: Skill[], entry: unknown): Skill {
  const id = fieldsOf(entry, "")("id", skillId);
  const field = fieldsOver(defaults.find((skill) => skill.id === id) ?? blankSkill(id, id), entry);
  return {
    id,
    name: field("name", text),
    characteristic: field("characteristic", oneOf(CHARACTERISTICS)),
    use: field("use", oneOf(COMBAT_USES)),
    hidden: field("hidden", flag),
  };
}

/** The defaults, under whatever in `stored` makes sense. */
export const rulesetOver = (defaults: Ruleset, stored: unknown): Ruleset =>
  rulesetFrom(fieldsOver(defaults, stored), {
    characteristics: (names) => byCharacteristic((id) => fieldsOver(defaults.characteristics, names)(id, text)),
    skills: readable((entry) => skillOver(defaults.skills, entry)),
    statuses: (list, path) =>
      Array.isArray(list) && !list.length ? [] : readable((entry) => statuses([entry], path))(list, path).flat(),
    steps: (more) =>
      readable((entry, path) => {
        const field = fieldsOf(entry, path);
        return more({ name: field("name", text), value: field("value", whole(RANGES.difficulty)) }, field);
      }),
  });
