import fc from "fast-check";
import { expect, test } from "vitest";
import { parseWhole, RANGES, signed } from "../../src/rules/numbers";

fc.configureGlobal({ seed: 5 });

test.each([
  ["3", 3],
  [" 3 ", 3],
  ["+2", 2],
  ["-2", -2],
  ["− 3", -3],
  ["–4", -4],
  ["007", 7],
  ["-0", 0],
  [12, 12],
  ["", "numberBlank"],
  ["  ", "numberBlank"],
  ...["2,5", "2.5", ",5", "-1,5", "1.000", 2.5].map((typed) => [typed, "notWhole"]),
  ...["tre", "-", "1 2", "1e2", "0x10", "2+2", "--1", "1d6", NaN, Infinity].map((typed) => [typed, "notNumber"]),
  ...["-21", "101", "9".repeat(400)].map((typed) => [typed, "outOfRange"]),
])("a characteristic typed as %j gives %j", (typed, result) => {
  expect(parseWhole(typed, RANGES.characteristic)).toBe(result);
});

test("a grade runs from 0 to 100", () => {
  expect(["-1", "0", "100", "101"].map((typed) => parseWhole(typed, RANGES.grade))).toEqual([
    "outOfRange",
    0,
    100,
    "outOfRange",
  ]);
});

test("a bonus can be typed back as it is shown", () => {
  expect([2, 0, -3].map(signed)).toEqual(["+2", "+0", "−3"]);
  fc.assert(fc.property(fc.integer(RANGES.modifier), (value) => parseWhole(signed(value), RANGES.modifier) === value));
});

test("whatever is typed, a number that comes out is whole, in range, and made of the digits typed", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123456789+-−., e"), maxLength: 5 });
  fc.assert(
    fc.property(typed, fc.constantFrom(...Object.values(RANGES)), (text, range) => {
      const value = parseWhole(text, range);
      if (typeof value === "string") return;
      expect(Number.isInteger(value) && value >= range.min && value <= range.max).toBe(true);
      expect(text).not.toMatch(/[.,e]/);
      expect(Math.abs(value)).toBe(Number(text.replace(/\D/g, "")));
    }),
    { numRuns: 2000 },
  );
});
