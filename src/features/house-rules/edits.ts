import { knownSkills } from "../../data";
import { rowKeysOf, splitRowField } from "../../ui";
import { t } from "../../foundry";
import { blankStatus, defaultStatuses, isStatusId, type Ruleset, sameName, type Step } from "../../rules";
import { PRESETS, withPreset } from "../../rules/presets";
import { skillNamed, slugOf, withKnownIds } from "../../rules/skill-ids";
import type { RulesEdit } from "./house-rules";

const stepsOf = (rules: Ruleset, list?: string): Step[] =>
  list === "qualities" ? rules.qualities : rules.difficulties;

const statusIn = (rules: Ruleset, id?: string) => rules.statuses.find((status) => status.id === id);

/** The keys of the rows of `difficulties`, `qualities` or `statuses.<id>.modifiers`. */
export const ruleRowKeys = (list: string) => rowKeysOf("ruleset", list);

function rowsIn(rules: Ruleset, list: string): object[] {
  const [section, id] = list.split(".");
  return section === "statuses" ? (statusIn(rules, id)?.modifiers ?? []) : stepsOf(rules, section);
}

/** Edits a field of a row that has no id, wherever that row is by then. */
export function rowEdit(name: string, value: string | boolean, rowKey: string): RulesEdit {
  const { list = "", field = "" } = splitRowField(name) ?? {};
  return (rules) => {
    const rows = rowsIn(rules, list);
    Object.assign(rows[ruleRowKeys(list).indexOf(rows, rowKey)] ?? {}, { [field]: value });
  };
}

/** A field's name is its path. A skill or a status goes by its id there, since its place in the list can change. */
export function fieldEdit(name: string, value: string | boolean): RulesEdit {
  const [list, id, ...path] = name.split(".");
  const key = path.join(".");
  return (rules) => {
    if (list === "statuses") {
      const status = statusIn(rules, id) ?? {};
      return foundry.utils.hasProperty(status, key) && foundry.utils.setProperty(status, key, value);
    }
    if (list !== "skills") return foundry.utils.setProperty(rules, name, value);
    const skill = rules.skills.find((each) => each.id === id) ?? {};
    return Object.assign(skill, key === "shown" ? { hidden: !value } : { [key]: value });
  };
}

export const addSkill =
  (name: string): RulesEdit =>
  ({ skills }) =>
    skills.push(skillNamed(name, skills, knownSkills()));

/** A default status comes back by its name. Any other gets an id that is not Foundry's, nor a default's. */
export const addStatus =
  (name: string): RulesEdit =>
  (rules) => {
    const defaults = defaultStatuses(t);
    const taken = [...CONFIG.statusEffects, ...rules.statuses, ...defaults].map(({ id }) => id.toLowerCase());
    const usual = defaults.find((status) => sameName(status.name, name) && !statusIn(rules, status.id));
    rules.statuses.push(
      usual ??
        blankStatus(
          slugOf(name, "status", (id) => isStatusId(id) && !taken.includes(id)),
          name,
        ),
    );
  };

export const importRules =
  (loaded: Ruleset): RulesEdit =>
  (rules) => {
    const skills = withKnownIds(loaded.skills, knownSkills());
    Object.assign(rules, structuredClone(loaded), { skills });
    for (const modifier of rules.statuses.flatMap(({ modifiers }) => modifiers))
      modifier.target = skills[loaded.skills.findIndex(({ id }) => id === modifier.target)]?.id ?? modifier.target;
  };

/** What each button does to the rules, given its `data-` attributes and the key of its `row`. */
export const BUTTON_EDITS: Record<string, (rules: Ruleset, data: DOMStringMap) => void> = {
  preset(rules, { id }) {
    rules.skills = withPreset(rules.skills, PRESETS.find((preset) => preset === id) ?? "everything");
  },
  moveSkill({ skills }, { id, by }) {
    const from = skills.findIndex((skill) => skill.id === id);
    if (from >= 0) skills.splice(Math.max(0, from + Number(by)), 0, ...skills.splice(from, 1));
  },
  removeSkill(rules, { id }) {
    rules.skills = rules.skills.filter((skill) => skill.id !== id);
  },
  removeStatus(rules, { id }) {
    rules.statuses = rules.statuses.filter((status) => status.id !== id);
  },
  addModifier(rules, { id }) {
    statusIn(rules, id)?.modifiers.push({ target: "*", value: -1 });
  },
  removeRow(rules, { list = "", row = "" }) {
    const rows = rowsIn(rules, list);
    rows.splice(ruleRowKeys(list).indexToRemove(rows, row), 1);
  },
  addStep(rules, { list }) {
    const steps = stepsOf(rules, list);
    let value = Math.max(...steps.map((step) => step.value)) + 5;
    while (steps.some(({ name }) => name === t("SID.Rules.newStep", { value }))) value++;
    steps.push({ name: t("SID.Rules.newStep", { value }), value });
  },
};
