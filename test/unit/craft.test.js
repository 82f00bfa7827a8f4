import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { meansNothing, readCounted, readRow, readThing, splitList } from "../../src/rules/amounts.ts";
import { buildOdds, gather, spentOf } from "../../src/rules/craft.ts";
import { formulaProblem } from "../../src/rules/formula.ts";
import { NameIndex } from "../../src/rules/names.ts";
import { formulaWithBonus, modifiersWithBonus, qualityAfter, qualityAt } from "../../src/rules/quality.ts";
import { defaultRuleset } from "../../src/rules/ruleset.ts";
import { rulesetOver } from "../../src/rules/stored-ruleset.ts";

const rules = defaultRuleset((key) => key.split(".").at(-1));

describe("quality", () => {
  test("gives each total its bonus, and a partial success one less", () => {
    const bonuses = [-3, 4, 5, 10, 15, 20, 25, 30, 99].map((total) => qualityAt(total, rules.qualities).bonus);
    expect(bonuses).toEqual([-2, -2, -1, 0, 0, 1, 2, 3, 3]);
    expect(qualityAfter("partial", qualityAt(13, rules.qualities))).toEqual({ name: "mediocre", bonus: -1 });
  });

  test("changes only positive modifiers, and none below 0", () => {
    const values = (bonus) =>
      modifiersWithBonus(
        [2, 1, 0, -2].map((value) => ({ value })),
        bonus,
      ).map(({ value }) => value);
    expect([values(2), values(-2)]).toEqual([
      [4, 3, 0, -2],
      [0, 0, 0, -2],
    ]);
  });

  test.each([
    ["2d4 + 2", -2, "2d4"],
    ["2d4+2", 1, "2d4 + 3"],
    ["1d4", -2, "1d4 - 2"],
    ["1d6 - 1", 3, "1d6 + 2"],
    ["1d6 + 2 * 3", 1, "1d6 + 2 * 3 + 1"],
    ["1d6 + @characteristics.strength", 2, "1d6 + @characteristics.strength + 2"],
    ["2", -3, "0"],
    ["", 3, ""],
  ])("makes of %j with %i the formula %j", (formula, bonus, made) => {
    expect(formulaWithBonus(formula, bonus)).toBe(made);
    if (made) expect(formulaProblem(made)).toBeUndefined();
  });

  test("that was saved with no bonus gets the usual one for its total", () => {
    const qualities = [
      { name: "Male", value: 0 },
      { name: "Bene", value: 22 },
      { name: "Mio", value: 25, bonus: 7 },
    ];
    expect(rulesetOver(rules, { qualities }).qualities.map(({ bonus }) => bonus)).toEqual([-2, 1, 7]);
  });
});

describe("a build", () => {
  test("has exact odds for each quality", () => {
    const odds = buildOdds(6, 15, rules).map(({ outcome, quality, chance }) => [outcome, quality?.bonus, chance]);
    expect(odds).toEqual([
      ["failure", undefined, 0.25],
      ["partial", -1, 0.15],
      ["success", 0, 0.25],
      ["success", 1, 0.25],
      ["success", 2, 0.1],
    ]);
  });

  test("has odds that come to 1", () => {
    const difficulty = fc.option(fc.integer({ min: -5, max: 40 }));
    const sumsToOne = (bonus, against) =>
      expect(buildOdds(bonus, against, rules).reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    fc.assert(
      fc.property(fc.integer({ min: -20, max: 40 }), difficulty, (...given) => void sumsToOne(...given)),
      { seed: 1 },
    );
  });

  test("takes an ingredient from its stacks in order, and no piece twice", () => {
    const stacks = [
      { name: "Bende", quantity: 1 },
      { name: "Corda", quantity: 9 },
      { name: "bende", quantity: 3 },
    ];
    const listed = [
      { name: "BENDA", quantity: 2 },
      { name: " ", quantity: 1 },
      { name: "Bende", quantity: 3 },
    ];
    const gathered = gather(listed, new NameIndex(stacks, ({ name }) => name)).map(({ atHand, lots }) => [
      atHand,
      lots.map(({ quantity }) => quantity),
    ]);
    expect(gathered).toEqual([
      [4, [1, 1]],
      [2, [2]],
    ]);
  });

  test("spends all, or on a failure one of the first", () => {
    const spent = (built) => [3, 2].map((quantity, nth) => spentOf(built, quantity, nth));
    expect(["success", "partial", "narrative", "failure", "undone"].map(spent)).toEqual([
      [3, 2],
      [3, 2],
      [3, 2],
      [1, 0],
      [0, 0],
    ]);
  });
});

describe("things as people write them", () => {
  test.each([
    "3 bende",
    "3x bende",
    "3 x bende",
    "3× bende",
    "3×bende",
    "tre bende",
    "bende ×3",
    "bende x3",
    "bende X 3",
    "bende (3)",
    "bende (x3)",
    "bende: 3",
  ])("%j is three", (text) => expect(readCounted(text)).toEqual({ name: "bende", amount: "3" }));

  test.each([
    ["1d4 razioni", "razioni", "1d4"],
    ["razioni ×2d6 + 1", "razioni", "2d6 + 1"],
    ["un'ascia", "ascia", "1"],
    ["una corda", "corda", "1"],
    ["2 xilofoni", "xilofoni", "2"],
    ["Corda (15 m)", "Corda (15 m)", ""],
    ["Pozione (2d4+2)", "Pozione (2d4+2)", ""],
    ["Box2", "Box2", ""],
    ["Modello 7", "Modello 7", ""],
    ["9mm", "9mm", ""],
  ])("%j is %j, %j times", (text, name, amount) => expect(readCounted(text)).toEqual({ name, amount }));

  test("a list has commas, semicolons or lines", () => {
    expect(splitList(" bende ×2,kit  medico; ;corda.\n")).toEqual(["bende ×2", "kit medico", "corda"]);
  });

  test.each([
    ["2 bende", "Bende", "2"],
    ["una benda", "Bende", "1"],
    ["delle bende", "Bende", ""],
    ["bende 3", "Bende", "3"],
    ["modello 7", "Modello 7", ""],
    ["Pozione (2d4+2)", "Pozione", ""],
    ["Pozione: 2d4 + 2", "Pozione", ""],
    ["3 pozioni (2d4+2)", "Pozione", "3"],
    ["pozioni (×1d4)", "Pozione", "1d4"],
    ["pozione di fuoco", undefined, ""],
  ])("among known things, %j is %j, %j times", (text, thing, amount) => {
    const read = readThing(text, new NameIndex(["Bende", "Modello", "Modello 7", "Pozione"], String));
    expect([read.thing, read.amount]).toEqual([thing, amount]);
  });

  test("a row can say that there is nothing", () => {
    const empty = ["Nessun oggetto", "Niente di utile", "Non c'è nulla", "Non trovi niente", "Vuoto", "—", ""];
    const things = ["Vuoto a rendere", "Nonnulla", "Tè"];
    expect([...empty, ...things].filter(meansNothing)).toEqual(empty);
  });

  test.each([
    ["<p>Pane &amp; vino.</p>", { text: "Pane & vino" }],
    ["[[/r 1d4]] bende", { text: "1d4 bende" }],
    ["@UUID[Item.a]", { text: "", uuid: "Item.a", amount: "" }],
    ["<p>In un cassetto trovi 3 @UUID[Item.a]{Bende}.</p>", { uuid: "Item.a", amount: "3" }],
    ["[[1d6]] × @UUID[Item.a]{Bende}", { uuid: "Item.a", amount: "1d6" }],
    ["@UUID[Item.a]{Bende} x2", { uuid: "Item.a", amount: "2" }],
    ["@UUID[Item.a]{Pozione} (2d4+2)", { uuid: "Item.a", amount: "" }],
    ["@Item[a]{Due bende}", { uuid: "Item.a", amount: "2" }],
  ])("the row %j", (html, read) => expect(readRow(html)).toMatchObject(read));
});
