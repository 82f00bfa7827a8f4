import fc from "fast-check";
import { expect, test } from "vitest";
import { findsSomething, resolveSearch, shiftOf, stepDown, stepUp, thrownDie, whyClosed } from "../../src/rules/supply";

fc.configureGlobal({ seed: 3 });

const RUNGS = [20, 12, 10, 8, 6, 4, 0];
const SIZES = RUNGS.slice(0, -1);

function play(start, faces, looting = false) {
  const steps = [];
  let state = { die: start, damaged: false };
  for (const face of faces) if (!whyClosed(state)) steps.push((state = resolveSearch(state.die, face, looting)));
  return steps;
}

test("the Infermeria throws 5, 1, 1, 3, 1: five finds, and d8, d6, d4, d4, exhausted", () => {
  const steps = play(8, [5, 1, 1, 3, 1]);
  expect(steps.map(({ die }) => die)).toEqual([8, 6, 4, 4, 0]);
  expect(steps.map(({ outcome }) => outcome)).toEqual(["found", "stepped", "stepped", "found", "exhausted"]);
  expect(steps.filter(({ outcome }) => findsSomething(outcome))).toHaveLength(5);
});

test("no run of throws skips a step, and only a 1 takes one", () => {
  const faces = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 2, max: 20 })), { maxLength: 25, size: "max" });
  fc.assert(
    fc.property(fc.nat(5), faces, fc.boolean(), (rung, thrown, looting) => {
      play(RUNGS[rung], thrown, looting).forEach(({ die, damaged, outcome }, index) => {
        const ones = thrown.slice(0, index + 1).filter((face) => face === 1).length;
        expect(die).toBe(RUNGS[rung + ones]);
        expect(damaged).toBe(looting && die === 0);
        expect(findsSomething(outcome)).toBe(!damaged);
      });
    }),
  );
});

test("only looting damages a place, and only with a 1 on the d4", () => {
  expect(resolveSearch(4, 1, true)).toEqual({ die: 0, damaged: true, outcome: "damaged" });
  expect(resolveSearch(4, 1, false)).toEqual({ die: 0, damaged: false, outcome: "exhausted" });
  expect(resolveSearch(6, 1, true)).toEqual({ die: 4, damaged: false, outcome: "stepped" });
});

test("the ladder is walked one rung at a time, and stops at both ends", () => {
  expect(RUNGS.map(stepDown)).toEqual([12, 10, 8, 6, 4, 0, 0]);
  expect(RUNGS.map(stepUp)).toEqual([20, 20, 12, 10, 8, 6, 4]);
});

test("conditions add up, and move the thrown die within d4 to d20", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...SIZES),
      fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 4 }),
      (die, shifts) => {
        const net = shifts.reduce((a, b) => a + b, 0);
        let rung = SIZES.indexOf(die);
        for (let step = 0; step < Math.abs(net); step++) if (SIZES[rung - Math.sign(net)]) rung -= Math.sign(net);
        expect(thrownDie(die, shiftOf(shifts.map((shift) => ({ name: "", shift }))))).toBe(SIZES[rung]);
      },
    ),
  );
  expect([thrownDie(8, -1), thrownDie(8, 1), thrownDie(0, 5)]).toEqual([6, 10, 0]);
});

test("a damaged area stays closed even when restocked", () => {
  const states = [
    [8, false],
    [0, false],
    [0, true],
    [8, true],
  ].map(([die, damaged]) => ({ die, damaged }));
  expect(states.map(whyClosed)).toEqual([undefined, "exhausted", "damaged", "damaged"]);
});
