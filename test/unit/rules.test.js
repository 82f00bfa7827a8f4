import { qualityAt } from "../../src/rules/quality.ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { condense, itemBonus, outcomeOf, totalOf } from "../../src/rules/check";
import {
  damageKindOf,
  defencesAgainst,
  offersCounterBlow,
  proposedDamage,
  usualAnswerTo,
  winnerOf,
} from "../../src/rules/opposed";
import { defaultRuleset, isAttack } from "../../src/rules/ruleset";
import { clip, sameName } from "../../src/rules/text";

fc.configureGlobal({ seed: 1 });

const rules = defaultRuleset((key) => key.split(".").at(-1));
const skill = (id) => rules.skills.find((each) => each.id === id);
const ids = (skills) => skills.map(({ id }) => id);
const item = (target, value, rest) => ({ equipped: true, quantity: 1, modifiers: [{ target, value }], ...rest });

describe("a check", () => {
  const carried = [item("medicine", 2), item("medicine", -1), item("medicine", 5, { equipped: false })];
  const bonus = totalOf(
    [3, 2, ...carried.map((each) => itemBonus(each, skill("medicine"), false))].map((value) => ({ value })),
  );

  test.each([
    [9, 15, "success"],
    [8, 14, "partial"],
    [6, 12, "partial"],
    [5, 11, "failure"],
  ])("with characteristic 3, grade 2 and items +2 and −1, a %i makes %i against 15: %s", (face, total, outcome) => {
    expect(face + bonus).toBe(total);
    expect(outcomeOf(face + bonus, 15, rules.partialMargin)).toBe(outcome);
  });

  test("a margin of 0 leaves no partial success, and a difficulty of 0 is still a difficulty", () => {
    expect([15, 14].map((total) => outcomeOf(total, 15, 0))).toEqual(["success", "failure"]);
    expect([0, null].map((difficulty) => outcomeOf(0, difficulty, 3))).toEqual(["success", "narrative"]);
  });

  test.each(
    Object.entries({
      awful: [-7, 4],
      poor: [5, 9],
      mediocre: [10, 14],
      fair: [15, 19],
      good: [20, 24],
      excellent: [25, 29],
      masterpiece: [30, 99],
    }),
  )("the quality %s spans %j, in whatever order the list is", (name, totals) => {
    for (const list of [rules.qualities, rules.qualities.toReversed()]) {
      expect(totals.map((total) => qualityAt(total, list).name)).toEqual([name, name]);
    }
  });
});

describe("an item's modifier", () => {
  test("reaches its skill, or every skill of its characteristic, and adds up", () => {
    const modifiers = [
      { target: "medicine", value: 2 },
      { target: "intellect", value: 1 },
    ];
    const bonuses = ["medicine", "craft", "stealth"].map((id) =>
      itemBonus(item("", 0, { modifiers }), skill(id), false),
    );
    expect(bonuses).toEqual([3, 1, 0]);
  });

  test("counts once for a stack, and not at all at quantity 0", () => {
    expect([3, 1, 0].map((quantity) => itemBonus(item("ranged", 1, { quantity }), skill("ranged"), false))).toEqual([
      1, 1, 0,
    ]);
  });

  test("helps a weapon's own skill only while it is wielded, and any other skill always", () => {
    const sword = item("melee", 2, { skill: "melee" });
    expect([true, false].map((wielded) => itemBonus(sword, skill("melee"), wielded))).toEqual([2, 0]);
    expect(itemBonus(item("endurance", 1, { skill: "melee" }), skill("endurance"), false)).toBe(1);
  });
});

describe("a condensed list of parts", () => {
  const parts = fc.array(
    fc.record({
      label: fc.string({ unit: "binary", maxLength: 80, size: "max" }),
      value: fc.integer({ min: -999, max: 999 }),
    }),
    { maxLength: 30, size: "max" },
  );

  test("keeps the total, within 8 parts of 40 letters", () => {
    fc.assert(
      fc.property(parts, (list) => {
        const short = condense(list, "Altri");
        expect(totalOf(short)).toBe(list.reduce((total, { value }) => total + value, 0));
        expect(short).toHaveLength(Math.min(list.length, 8));
        for (const { label } of short) expect([...label].length).toBeLessThanOrEqual(40);
      }),
    );
  });

  test("gathers the rest only when that saves a line", () => {
    const ones = (length) => Array.from({ length }, (_, index) => ({ label: `${index}`, value: 1 }));
    expect(condense(ones(8), "Altri")).toEqual(ones(8));
    expect(condense(ones(9), "Altri")).toEqual([...ones(7), { label: "Altri", value: 2 }]);
  });
});

describe("an opposed check", () => {
  test("goes to the higher total, and a tie to the defence", () => {
    expect([15, 14, 13].map((attack) => winnerOf(attack, 14))).toEqual(["attacker", "defender", "defender"]);
  });

  test("7 damage against protection 2 + 1 is 4, and 2 damage is 0", () => {
    expect([7, 2].map((damage) => proposedDamage(damage, 2 + 1))).toEqual([4, 0]);
  });

  test("each kind of attack has its defences, and a hidden skill is none", () => {
    expect(ids(defencesAgainst("physical", rules.skills, true))).toEqual(["athletics", "endurance"]);
    expect(ids(defencesAgainst("magic", rules.skills, true))).toEqual(["athletics", "will"]);
    expect(ids(defencesAgainst("magic", rules.skills, false))).toEqual(["will"]);
    expect(defencesAgainst("magic", [{ ...skill("will"), hidden: true }], true)).toEqual([]);
  });

  test("four skills attack, one by magic, and the close ones invite a counter-blow", () => {
    const attacks = rules.skills.filter(isAttack);
    const countered = (rule) => ids(attacks.filter((attack) => offersCounterBlow(attack, rule)));
    expect(attacks.map(damageKindOf)).toEqual(["physical", "physical", "physical", "magic"]);
    expect([rules.counterBlow, "always", "never"].map(countered)).toEqual([
      ["brawl", "melee"],
      ["brawl", "melee", "ranged", "ars"],
      [],
    ]);
  });

  test("Ingannare is answered by Cercare, and a skill with no usual answer by itself", () => {
    expect(["deceive", "craft"].map(usualAnswerTo)).toEqual(["search", "craft"]);
  });
});

test("the default rules are those of the manual", () => {
  const tiedTo = (id) => ids(rules.skills.filter(({ characteristic }) => characteristic === id)).join(" ");
  expect(Object.keys(rules.characteristics).map(tiedTo)).toEqual([
    "brawl melee",
    "ranged athletics stealth",
    "endurance",
    "ars craft medicine alchemy technology",
    "will search survival",
    "deceive persuade",
  ]);
  expect(rules.difficulties.map(({ value }) => value)).toEqual([5, 10, 15, 20, 25, 30]);
  expect(rules).toMatchObject({
    checkDie: 20,
    initiative: "agility",
    startingHealth: 20,
    points: { characteristics: 11, grades: 13 },
    freeSearch: false,
    lootRule: false,
  });
});

describe("names", () => {
  test("differ by their letters, not by case, accents, spacing or apostrophe", () => {
    expect(sameName("  Lama d’ordinanza ", "lama  D'ORDINANZA")).toBe(true);
    expect(sameName("Volontà", "volonta")).toBe(true);
    expect(sameName("Cella", "Celle")).toBe(false);
  });

  test("are clipped between letters, never inside one", () => {
    expect([clip("🎲🎲🎲🎲", 3), clip("🎲🎲🎲", 3)]).toEqual(["🎲🎲…", "🎲🎲🎲"]);
  });
});
