import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { presetOf, PRESETS, withPreset } from "../../src/rules/presets.ts";
import { newSkillId, readRulesetFile, writeRulesetFile } from "../../src/rules/ruleset-file.ts";
import { defaultRuleset } from "../../src/rules/ruleset.ts";

const SAVED = readFileSync(new URL("../fixtures/ruleset-format-1.json", import.meta.url), "utf8");
const defaults = defaultRuleset((key) => key);

function objection(text) {
  try {
    readRulesetFile(text);
  } catch ({ code, words }) {
    return `${code} ${words.field}`.trim();
  }
}

describe("the ruleset file", () => {
  test("a file of format 1 opens whole", () => {
    const { format, ...rules } = JSON.parse(SAVED);
    expect([format, rules.characteristics.toughness, rules.skills.at(-1).id]).toEqual([1, "Vitalità", "pilotare"]);
    expect(readRulesetFile(SAVED)).toEqual(rules);
  });

  test("what is exported comes back the same", () => {
    expect(readRulesetFile(writeRulesetFile(defaults))).toEqual(defaults);
  });

  test("a byte-order mark, Windows line ends, split accents and quoted numbers change nothing", () => {
    const resaved = `\uFEFF${SAVED.replaceAll("\n", "\r\n\r\n")
      .normalize("NFD")
      .replace(/: (\d+)/g, ': "$1"')}`;
    expect(readRulesetFile(resaved)).toEqual(readRulesetFile(SAVED));
  });

  test.each([
    ["newerFile format", (file) => (file.format = 2)],
    ["fieldMissing format", (file) => delete file.format],
    ["fieldMissing characteristics.insight", (file) => delete file.characteristics.insight],
    ["fieldKind skills", (file) => (file.skills = {})],
    ["fieldKind skills[1]", (file) => (file.skills[1] = null)],
    ["fieldChoice skills[2].characteristic", (file) => (file.skills[2].characteristic = "luck")],
    ["fieldId skills[0].id", (file) => (file.skills[0].id = "strength")],
    ["fieldId skills[0].id", (file) => (file.skills[0].id = "a.b")],
    ["fieldId skills[0].id", (file) => (file.skills[0].id = "constructor")],
    ["fieldTwice skills[1].id", (file) => (file.skills[1].id = "brawl")],
    ["fieldTwice skills[1].name", (file) => (file.skills[1].name = " LOTTA")],
    ["fieldName skills[1].name", (file) => (file.skills[1].name = " ")],
    ["fieldEncoding characteristics.agility", (file) => (file.characteristics.agility = "Agilit\uFFFD")],
    ["allHidden skills", (file) => file.skills.forEach((skill) => (skill.hidden = true))],
    ["fieldCount qualities", (file) => (file.qualities = [])],
    ["notWhole difficulties[1].value", (file) => (file.difficulties[1].value = "2,5")],
    ["outOfRange checkDie", (file) => (file.checkDie = 1e9)],
    ["fieldChoice lootRule", (file) => (file.lootRule = "sì")],
  ])("is refused with %s", (expected, spoil) => {
    const file = JSON.parse(SAVED);
    spoil(file);
    expect(objection(JSON.stringify(file))).toBe(expected);
  });

  test("text that is not a ruleset is refused", () => {
    expect(["", SAVED.slice(0, 90), "[]"].map(objection)).toEqual(["notJson", "notJson", "fieldKind JSON"]);
  });
});

test("a new skill's id comes from its name, and is never one that is taken or reserved", () => {
  const ids = ["Abilità d'armi 2.0", "Strength", "Melee", "Constructor", "剣"].map((name) =>
    newSkillId(name, defaults.skills),
  );
  expect(ids).toEqual(["abilita-d-armi-2-0", "strength-2", "melee-2", "constructor-2", "skill"]);
});

test("presets hide skills and remove none", () => {
  const lists = PRESETS.map((preset) => withPreset(defaults.skills, preset));
  const hidden = lists.map((skills) => skills.filter((skill) => skill.hidden).map(({ id }) => id));
  expect(hidden).toEqual([[], ["ars", "will", "alchemy"], ["technology"]]);
  expect(lists.map(presetOf)).toEqual(PRESETS);
  expect(withPreset(lists[1], "everything")).toEqual(defaults.skills);
});
