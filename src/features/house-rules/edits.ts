import { knownSkills } from "../../data";
import { rowKeysOf, splitRowField } from "../../ui";
import { t } from "../../foundry";
import {
  blankStatus,
  defaultStatuses,
  isStatusId,
  PRESETS,
  type Ruleset,
  sameName,
  skillNamed,
  slugOf,
  type Step,
  withKnownIds,
  withPreset,
} from "../../rules";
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

function setStatusField(rules: Ruleset, id: string | undefined, key: string, value: string | boolean): void {
  const status = statusIn(rules, id);
  if (status && foundry.utils.hasProperty(status, key)) foundry.utils.setProperty(status, key, value);
}

function setSkillField(rules: Ruleset, id: string | undefined, key: string, value: string | boolean): void {
  const skill = rules.skills.find((each) => each.id === id);
  if (skill) Object.assign(skill, key === "shown" ? { hidden: !value } : { [key]: value });
}

/** Edits the field whose path is `name`. A path names a skill or a status by its id, since its index can change. */
export function fieldEdit(name: string, value: string | boolean): RulesEdit {
  const [list, id, ...path] = name.split(".");
  const key = path.join(".");
  return (rules) => {
    if (list === "statuses") setStatusField(rules, id, key, value);
    else if (list === "skills") setSkillField(rules, id, key, value);
    else foundry.utils.setProperty(rules, name, value);
  };
}

export function addSkill(name: string): RulesEdit {
  return ({ skills }) => skills.push(skillNamed(name, skills, knownSkills()));
}

/** A default status comes back when its name is typed. Any other status gets an id that no known status has. */
function statusNamed(name: string, rules: Ruleset) {
  const defaults = defaultStatuses(t);
  const removedDefault = defaults.find((status) => sameName(status.name, name) && !statusIn(rules, status.id));
  if (removedDefault) return removedDefault;
  const taken = [...CONFIG.statusEffects, ...rules.statuses, ...defaults].map(({ id }) => id.toLowerCase());
  const isFree = (id: string) => isStatusId(id) && !taken.includes(id);
  return blankStatus(slugOf(name, "status", isFree), name);
}

export function addStatus(name: string): RulesEdit {
  return (rules) => rules.statuses.push(statusNamed(name, rules));
}

/** Replaces the rules with a file's. Its skills take the ids that this world knows, and its modifiers follow them. */
export function importRules(loaded: Ruleset): RulesEdit {
  return (rules) => {
    const skills = withKnownIds(loaded.skills, knownSkills());
    Object.assign(rules, structuredClone(loaded), { skills });
    for (const modifier of rules.statuses.flatMap(({ modifiers }) => modifiers)) {
      const index = loaded.skills.findIndex(({ id }) => id === modifier.target);
      modifier.target = skills[index]?.id ?? modifier.target;
    }
  };
}

/** What each button does to the rules, given its `data-` attributes and the key of its `row`. */
export const BUTTON_EDITS: Record<string, (rules: Ruleset, data: DOMStringMap) => void> = {
  preset(rules, { id }) {
    rules.skills = withPreset(rules.skills, PRESETS.find((preset) => preset === id) ?? "everything");
  },
  moveSkill({ skills }, { id, by }) {
    const from = skills.findIndex((skill) => skill.id === id);
    if (from < 0) return;
    const to = Math.max(0, from + Number(by));
    const moved = skills.splice(from, 1);
    skills.splice(to, 0, ...moved);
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
