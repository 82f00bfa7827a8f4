import { expect, test } from "vitest";
import { qualityLabelFor } from "../../src/rules/quality.ts";
import { blipsAround, paceFor, rangeWithBonus } from "../../src/rules/tracker.ts";

const SIZE = 70;
const ORIGIN = { x: 735, y: 385 };

const at = (right, down) => ({ x: ORIGIN.x + right * SIZE, y: ORIGIN.y + down * SIZE });
const blipsOf = (contacts, range = 12) => blipsAround(ORIGIN, contacts, { range, size: SIZE });

test("a contact 3 squares right and 4 down is 5 squares away, at 5 o'clock", () => {
  expect(blipsOf([at(3, 4)])).toEqual([{ distance: 5, hour: 5 }]);
});

test.each([
  [0, -4, 12],
  [4, 0, 3],
  [0, 4, 6],
  [-4, 0, 9],
  [-1, -9, 12],
  [-3, -5, 11],
  [3, -5, 1],
  [0, 0, 12],
])("%i squares right and %i down is at %i o'clock", (right, down, hour) => {
  expect(blipsOf([at(right, down)])[0].hour).toBe(hour);
});

test("a contact is in range if its distance, in whole squares, is", () => {
  const distances = blipsOf([at(12, 0), at(12, 3), at(12, 4), at(9, 9)]).map(({ distance }) => distance);
  expect(distances).toEqual([12, 12]);
});

test("blips come nearest first, whatever the contacts' order", () => {
  const contacts = [at(0, 7), at(-2, 0), at(2, 0)];
  const sorted = [
    { distance: 2, hour: 3 },
    { distance: 2, hour: 9 },
    { distance: 7, hour: 6 },
  ];
  expect(blipsOf(contacts)).toEqual(sorted);
  expect(blipsOf(contacts.toReversed())).toEqual(sorted);
});

test("each point of quality is worth 2 squares, but makes no tracker of another item", () => {
  expect([-2, 0, 3].map((bonus) => rangeWithBonus(12, bonus))).toEqual([8, 12, 18]);
  expect(rangeWithBonus(3, -2)).toBe(0);
  expect(rangeWithBonus(0, 3)).toBe(0);
  const quality = { name: "Ottima", bonus: 2 };
  expect([12, 0].map((range) => qualityLabelFor({ tracker: { range } }, quality))).toEqual(["Ottima +2", "Ottima"]);
});

test("the beep quickens as the nearest contact closes", () => {
  const paces = [10, 9, 6, 5, 3, 2, 0].map((distance) => paceFor({ distance, hour: 12 }));
  expect(paces).toEqual(["slow", "steady", "steady", "fast", "fast", "frantic", "frantic"]);
});
