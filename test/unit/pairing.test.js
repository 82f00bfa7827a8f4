import { expect, test } from "vitest";
import { pairUp } from "../../src/rules/pairing.ts";

const pair = (...attackers) => pairUp(attackers.map(Object.entries));

test("each attacker takes its nearest target, however crowded", () => {
  expect(pair({ a: 1, b: 2 }, { a: 1, b: 1.5 }, { a: 3, b: 1 })).toEqual(["a", "a", "b"]);
});

test("a tie goes to the least attacked, counting those who had no choice", () => {
  expect(pair({ a: 0.1 + 0.2, b: 0.3 }, { a: 2, b: 1 })).toEqual(["a", "b"]);
  expect(pair({ a: 1, b: 1 }, { a: 1, b: 2 })).toEqual(["b", "a"]);
});

test("with no distances the targets are taken in turn, and with no target there is none", () => {
  const far = { a: Infinity, b: Infinity };
  expect(pair(far, far, far, {})).toEqual(["a", "b", "a", undefined]);
});
