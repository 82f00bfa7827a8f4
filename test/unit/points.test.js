import { describe, expect, test } from "vitest";
import { experienceLeft, pointsIn } from "../../src/rules/points.ts";
import { withPreset } from "../../src/rules/presets.ts";
import { defaultRuleset } from "../../src/rules/ruleset.ts";
import { packDocuments } from "../../tools/packs.js";

const rules = defaultRuleset((key) => key);
const packs = packDocuments();
const isCharacter = ({ type }) => type === "character";
const roles = packs.roles.filter(isCharacter);
const casts = [...packs.baltimora, ...packs.valsalice].flatMap(({ actors }) => actors.filter(isCharacter));

test.each([
  { characteristics: 12, grades: 15, experience: 6, left: 1 },
  { characteristics: 11, grades: 13, experience: 0, left: 0 },
  { characteristics: 0, grades: 15, experience: 0, left: -2 },
  { characteristics: 21, grades: 0, experience: 4, left: -26 },
])("$characteristics points, $grades grades and $experience experience leave $left", (row) => {
  const { experience, left, ...used } = row;
  expect(experienceLeft(used, rules.points, experience)).toBe(left);
});

test("every character that we ship is within both budgets, and a role spends them whole", () => {
  const over = casts.filter(({ system }) => experienceLeft(pointsIn(system), rules.points, 0) < 0);
  expect(casts).toHaveLength(7);
  expect(over.map(({ name }) => name)).toEqual([]);
  for (const { name, system } of roles) expect(pointsIn(system), name).toEqual(rules.points);
});

describe.each(["ship", "fantasy"])("the roles of the preset %s", (preset) => {
  const own = roles.filter(({ flags }) => flags["sid-scorte"].preset === preset);
  const shown = withPreset(rules.skills, preset).flatMap(({ id, hidden }) => (hidden ? [] : id));

  test("are five, and use no skill that it hides", () => {
    const used = own.flatMap(({ system, items }) => [
      ...Object.keys(system.skills),
      ...items.flatMap((item) => item.system.skill ?? []),
    ]);
    expect(own).toHaveLength(5);
    expect(shown).toEqual(expect.arrayContaining(used));
  });

  test.each(own)("$name can search, and carries the ingredients of a recipe", ({ system, items }) => {
    const carries = (part) =>
      items.some(({ name, system: own }) => name === part.name && own.quantity >= part.quantity);
    const recipe = items.find(({ type }) => type === "recipe");
    expect(system.skills.search.grade).toBeGreaterThan(0);
    expect(recipe.system.ingredients.filter((part) => !carries(part))).toEqual([]);
  });
});
