import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { followsPreset, PRESETS, withPreset } from "../../src/rules/presets.ts";
import { readRulesetFile, writeRulesetFile } from "../../src/rules/ruleset-file.ts";
import { defaultRuleset } from "../../src/rules/ruleset.ts";
import { newSkillId, withKnownIds } from "../../src/rules/skill-ids.ts";
import { rulesetOver } from "../../src/rules/stored-ruleset.ts";

const SAVED = readFileSync(new URL("../fixtures/ruleset-format-1.json", import.meta.url), "utf8");
const defaults = defaultRuleset((key) => key);

const read = (text) => readRulesetFile(text, defaults);

function objection(text) {
  try {
    read(text);
  } catch ({ code, words }) {
    return `${code} ${words.field}`.trim();
  }
}

describe("the ruleset file", () => {
  test("a file of format 1 opens whole", () => {
    const { format, ...rules } = JSON.parse(SAVED);
    expect([format, rules.characteristics.toughness, rules.skills.at(-1).id]).toEqual([1, "Vitalità", "pilotare"]);
    const qualities = rules.qualities.map((step, nth) => ({ ...step, bonus: [-2, -1, 0, 0, 1, 2, 3][nth] }));
    expect(read(SAVED)).toEqual({ ...defaults, ...rules, qualities });
  });

  test("may leave out either budget of points", () => {
    const pointsOf = (points) => read(JSON.stringify({ ...JSON.parse(SAVED), points })).points;
    expect(pointsOf(undefined)).toEqual({ characteristics: 11, grades: 13 });
    expect(pointsOf({ grades: "20" })).toEqual({ characteristics: 11, grades: 20 });
  });

  test("what is exported comes back the same", () => {
    expect(read(writeRulesetFile(defaults))).toEqual(defaults);
  });

  test("a byte-order mark, Windows line ends, split accents and quoted numbers change nothing", () => {
    const resaved = `\uFEFF${SAVED.replaceAll("\n", "\r\n\r\n")
      .normalize("NFD")
      .replace(/: (\d+)/g, ': "$1"')}`;
    expect(read(resaved)).toEqual(read(SAVED));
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
    ["outOfRange points.grades", (file) => (file.points = { grades: -1 })],
    ["outOfRange checkDie", (file) => (file.checkDie = 1e9)],
    ["fieldStatusId statuses[0].id", (file) => (file.statuses = [{ ...defaults.statuses[0], id: "length" }])],
    ["fieldTwice statuses[1].id", (file) => (file.statuses = [defaults.statuses[0], defaults.statuses[0]])],
    ["fieldImage statuses[0].img", (file) => (file.statuses = [{ ...defaults.statuses[0], img: "notes.txt" }])],
    [
      "fieldTarget statuses[0].modifiers[0].target",
      (file) => (file.statuses = [{ ...defaults.statuses[0], modifiers: [{ target: "", value: 1 }] }]),
    ],
    ["fieldChoice lootRule", (file) => (file.lootRule = "sì")],
  ])("is refused with %s", (expected, spoil) => {
    const file = JSON.parse(SAVED);
    spoil(file);
    expect(objection(JSON.stringify(file))).toBe(expected);
  });

  test("text that is not a ruleset is refused", () => {
    expect(["", "Stiva d10", "[]"].map(objection)).toEqual(["notJson", "notJson", "fieldKind JSON"]);
  });

  test("a file that was cut short or mistyped is refused by its line, with none of the parser's words", () => {
    expect(objection(SAVED.slice(0, 90))).toMatch(/^notJson/);
    expect(() => read('{\n"format": 1\n"checkDie": 20\n}')).toThrow(
      expect.objectContaining({ code: "notJsonAt", words: { field: "", typed: "", line: 3 } }),
    );
  });
});

test("a new skill's id comes from its name, and is never one that is taken or reserved", () => {
  const ids = ["Abilità d'armi 2.0", "Strength", "Melee", "Constructor", "剣"].map((name) =>
    newSkillId(name, defaults.skills),
  );
  expect(ids).toEqual(["abilita-d-armi-2-0", "strength-2", "melee-2", "constructor-2", "skill"]);
});

test("an imported skill takes the id that its name has here, even from another in the file", () => {
  const file = [
    { id: "medicina", name: "Medicina" },
    { id: "medicine", name: "Chirurgia" },
    { id: "pilotare", name: "Pilotare" },
  ];
  const known = [
    { id: "medicine", name: "Medicina" },
    { id: "pilotre", name: "PILOTARE" },
  ];
  expect(withKnownIds(file, known).map(({ id }) => id)).toEqual(["medicine", "chirurgia", "pilotre"]);
});

describe("the stored rules", () => {
  test("are read whole", () => {
    expect(rulesetOver(defaults, JSON.parse(SAVED))).toEqual(read(SAVED));
  });

  test("keep what is right beside what is wrong", () => {
    const skills = [{ id: "melee", hidden: true, use: 3 }, "x", { id: "pilot" }];
    expect(rulesetOver(defaults, { skills, checkDie: "12", initiative: "luck", qualities: [{}] })).toEqual({
      ...defaults,
      checkDie: 12,
      skills: [
        { ...defaults.skills[1], hidden: true },
        { id: "pilot", name: "pilot", characteristic: "intellect", use: "none", hidden: false },
      ],
    });
  });

  test("have every field, whatever is stored", () => {
    const anyFields = fc.dictionary(fc.constantFrom(...Object.keys(defaults)), fc.jsonValue());
    const kinds = (rules) =>
      [...Object.values(rules), ...Object.values(rules.characteristics)].map((v) => v.constructor);
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), anyFields), (stored) => {
        expect(kinds(rulesetOver(defaults, stored))).toEqual(kinds(defaults));
      }),
      { seed: 10 },
    );
  });
});

describe("the presets", () => {
  const hiding = (...ids) => defaults.skills.map((skill) => ({ ...skill, hidden: ids.includes(skill.id) }));
  const MAGIC = ["ars", "alchemy"];

  test("hide skills and remove none", () => {
    const lists = PRESETS.map((preset) => withPreset(defaults.skills, preset));
    expect(lists).toEqual([hiding(), hiding(...MAGIC), hiding("technology")]);
    expect(lists.flatMap((skills) => PRESETS.filter((preset) => followsPreset(skills, preset)))).toEqual(PRESETS);
  });

  test.each([
    ["ship", ["stealth"], ["stealth", ...MAGIC]],
    ["ship", ["stealth", "technology"], ["stealth", ...MAGIC]],
    ["ship", ["technology", ...MAGIC], ["technology", ...MAGIC]],
    ["fantasy", ["alchemy"], ["alchemy", "technology"]],
    ["fantasy", ["stealth", ...MAGIC], ["stealth", "technology"]],
    ["fantasy", ["will", ...MAGIC], ["technology"]],
    ["everything", ["stealth", ...MAGIC], []],
  ])("%s over %j hides %j", (preset, before, after) => {
    expect(withPreset(hiding(...before), preset)).toEqual(hiding(...after));
  });
});
