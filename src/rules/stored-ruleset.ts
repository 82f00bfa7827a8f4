// Reads the stored house rules. A macro can store anything there, so what is wrong gives way to the default.

import { RANGES } from "./numbers";
import { fieldsOf, flag, oneOf, type Reader, RulesetError, whole } from "./readers";
import { blankSkill, byCharacteristic, CHARACTERISTICS, COMBAT_USES, type Ruleset, type Skill } from "./ruleset";
import { budget, rulesetFrom, skillId, statuses } from "./ruleset-fields";

/** The result of `read`, or `usual` if a reader refuses the value. */
function orElse<T>(read: () => T, usual: T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof RulesetError) return usual;
    throw error;
  }
}

/** Like `fieldsOf`, but a field that is missing or wrong takes its value from `usual`. */
function fieldsOver<T>(usual: T, value: unknown) {
  return <Key extends keyof T & string>(key: Key, read: Reader<T[Key]>): T[Key] =>
    orElse(() => fieldsOf(value, "")(key, read), usual[key]);
}

/** A reader of lists that drops the entries it cannot read, and refuses a list that has none left. */
function readable<T>(read: Reader<T>): Reader<T[]> {
  return (value, path) => {
    const entries: unknown[] = Array.isArray(value) ? value : [];
    const list = entries.flatMap((entry) => orElse(() => [read(entry, path)], []));
    if (!list.length) throw new RulesetError("fieldCount", path);
    return list;
  };
}

const text: Reader<string> = (value, path) => {
  if (typeof value !== "string" || !value.trim()) throw new RulesetError("fieldName", path);
  return value;
};

function skillOver(defaults: Skill[], entry: unknown): Skill {
  const id = fieldsOf(entry, "")("id", skillId);
  const usual = defaults.find((skill) => skill.id === id) ?? blankSkill(id, id);
  const field = fieldsOver(usual, entry);
  return {
    id,
    name: field("name", text),
    characteristic: field("characteristic", oneOf(CHARACTERISTICS)),
    use: field("use", oneOf(COMBAT_USES)),
    hidden: field("hidden", flag),
  };
}

/** Unlike the other lists, the statuses may be empty on purpose. */
function readableStatuses(list: unknown, path: string): Ruleset["statuses"] {
  if (Array.isArray(list) && !list.length) return [];
  const readOneByOne = readable((entry) => statuses([entry], path));
  return readOneByOne(list, path).flat();
}

/** The rules in `stored`, with the default in place of whatever is missing or wrong. */
export function rulesetOver(defaults: Ruleset, stored: unknown): Ruleset {
  return rulesetFrom(fieldsOver(defaults, stored), {
    characteristics(names) {
      const field = fieldsOver(defaults.characteristics, names);
      return byCharacteristic((id) => field(id, text));
    },
    points(budgets) {
      const field = fieldsOver(defaults.points, budgets);
      return { characteristics: field("characteristics", budget), grades: field("grades", budget) };
    },
    skills: readable((entry) => skillOver(defaults.skills, entry)),
    statuses: readableStatuses,
    steps: (complete) =>
      readable((entry, path) => {
        const field = fieldsOf(entry, path);
        const step = { name: field("name", text), value: field("value", whole(RANGES.difficulty)) };
        return complete(step, field);
      }),
  });
}
