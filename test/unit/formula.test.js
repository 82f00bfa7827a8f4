import fc from "fast-check";
import { expect, test } from "vitest";
import { findFormula, formulaProblem, tidyFormula } from "../../src/rules/formula";
import { withNames, withPaths } from "../../src/rules/formula-names";

fc.configureGlobal({ seed: 4 });

test.each([
  ["d6", "1d6"],
  ["D6+2", "1d6 + 2"],
  [" 1 d 6 + 2 ", "1d6 + 2"],
  ["2D8 − 1", "2d8 - 1"],
  ["1d6–1", "1d6 - 1"],
  ["1d4x2", "1d4 * 2"],
  ["2 × d6", "2 * 1d6"],
  ["+3", "3"],
  ["d6 + d4", "1d6 + 1d4"],
  ["1d6\u00a0+\u00a02", "1d6 + 2"],
  ["2d20KH", "2d20kh"],
  ["1d6+@characteristics.strength", "1d6 + @characteristics.strength"],
  ["0", "0"],
])("%j is read as %j", (typed, tidy) => {
  expect([formulaProblem(typed), tidyFormula(typed)]).toEqual([undefined, tidy]);
});

test.each(["", "   "])("%j is blank", (typed) => expect(formulaProblem(typed)).toBe("formulaBlank"));

test.each([
  ...["abc", "1d", "d", "1d6 +", "1d6 ++ 2", "1d6 2", "2,5", "1.5", "0d6", "1d0", "1d6/0", "(1d6", "1d6x", "1d1x"],
  ...["1d6r<7", "1d6[fuoco]", "@health.value", "@characteristics.luck", "Math.random()", "<b>1d6</b>", "1d6;1d6"],
])("%j is broken", (typed) => expect(formulaProblem(typed)).toBe("formulaBroken"));

test.each([
  ["100d1000", undefined],
  ["101d6", "formulaTooBig"],
  ["1d1001", "formulaTooBig"],
  ["60d6 + 41d6", "formulaTooBig"],
  ["999999d999999", "formulaTooBig"],
  [`${"9".repeat(90)}d6`, "formulaTooBig"],
])("the limit of dice and faces: %s", (typed, problem) => expect(formulaProblem(typed)).toBe(problem));

test("a text past the limit of length is refused unread", () => {
  expect(formulaProblem("1+".repeat(1_000_000))).toBe("formulaTooBig");
});

test("spacing, case and a left-out 1 never change a formula", () => {
  const gap = fc.constantFrom("", " ");
  const dice = fc
    .tuple(
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 1, max: 100 }),
      fc.constantFrom("d", "D"),
      gap,
      fc.boolean(),
    )
    .map(([count, faces, d, space, short]) => [
      `${count}d${faces}`,
      [short && count === 1 ? "" : count, d, faces].join(space),
    ]);
  const value = fc.oneof(
    dice,
    fc.nat(99).map((number) => [`${number}`, `${number}`]),
  );
  const sign = fc.constantFrom(["+", "+"], ["-", "-"], ["-", "−"], ["*", "*"], ["*", "x"], ["*", "×"]);
  fc.assert(
    fc.property(value, fc.array(fc.tuple(sign, value), { maxLength: 4 }), gap, (first, rest, space) => {
      const tokens = [first, ...rest.flat()];
      const typed = tokens.map(([, loose]) => loose).join(space);
      expect([formulaProblem(typed), tidyFormula(typed)]).toEqual([undefined, tokens.map(([tidy]) => tidy).join(" ")]);
    }),
    { numRuns: 500 },
  );
});

test("a formula that is accepted is accepted again as it is stored", () => {
  const typed = fc.array(fc.constantFrom("1", "d6", "D8", "+1", "-2", "+d4", "x2", " "), {
    maxLength: 45,
    size: "max",
  });
  fc.assert(
    fc.property(
      fc.oneof(
        typed.map((pieces) => pieces.join("")),
        fc.nat(49).map((count) => `1${"+1".repeat(count)}`),
      ),
      (text) => {
        if (formulaProblem(text)) return;
        const stored = tidyFormula(text);
        expect([formulaProblem(stored), tidyFormula(stored)]).toEqual([undefined, stored]);
      },
    ),
    { numRuns: 2000 },
  );
});

const STORED = "1d6 + @characteristics.strength - @characteristics.agility";

test.each(["Vigore", "Forza-fisica", "Agilità-bruta", "Forza 2", "For. (+)", "Forza+", "$&"])(
  "a characteristic called %j is shown by its name, and read back",
  (strength) => {
    const names = { agility: "Agilità", strength };
    const shown = withNames(STORED, names);
    expect(shown).toBe(`1d6 + ${strength} - Agilità`);
    expect(tidyFormula(withPaths(shown.toUpperCase().replace(" + ", "+"), names))).toBe(STORED);
  },
);

test.each([{ strength: "1d6" }, { strength: "Forza", insight: "Forza - Agilità" }])(
  "the names %j, which would change a formula, are not shown in it",
  (names) => {
    const all = { agility: "Agilità", ...names };
    expect([withNames(STORED, all), withPaths(STORED, all)]).toEqual([STORED, STORED]);
  },
);

test.each([
  ["2d6kh Fuoco", "2d6kh"],
  ["Fuoco 3D6KL2+1 fisica", "3d6kl2 + 1"],
  ["1d6 × 2, Crollo", "1d6 * 2"],
  ["1d8−1 Gelo", "1d8 - 1"],
  ["1d4 xeno", "1d4"],
])("the formula in %j is %j", (text, formula) => {
  expect(tidyFormula(findFormula(text)[0])).toBe(formula);
});
