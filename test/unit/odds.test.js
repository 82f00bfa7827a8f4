import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkOdds, defenceOdds, eveningsFor, opposedOdds, supplyOdds } from "../../src/rules/odds";

fc.configureGlobal({ seed: 2 });

const SIZES = [4, 6, 8, 10, 12, 20];
const checkDie = fc.integer({ min: 2, max: 100 });
const bonus = fc.integer({ min: -40, max: 130 });
const shift = fc.integer({ min: -7, max: 7 });

describe("the worked figures", () => {
  test("a d6 does not fill an evening, and the larger dice last from 2 to 5", () => {
    expect(SIZES.map((die) => eveningsFor(supplyOdds(die).mean))).toEqual([0, 0, 2, 2, 3, 5]);
    expect([12, 17].map(eveningsFor)).toEqual([1, 1]);
  });

  test("+6 against 15", () => {
    expect(checkOdds(6, 15, { checkDie: 20, partialMargin: 3 })).toEqual({
      success: 0.6,
      partial: 0.15,
      failure: 0.25,
    });
  });

  test("opposed d20s with equal bonuses", () => {
    expect(opposedOdds(4, 4, 20)).toEqual({ attacker: 0.475, defender: 0.525 });
  });

  test("mean searches until exhaustion", () => {
    expect(SIZES.map((die) => supplyOdds(die).mean)).toEqual([4, 10, 18, 28, 40, 60]);
  });

  test("a d8 area is exhausted within 3 searches once in 192, and never within 2", () => {
    expect(supplyOdds(8).within(3)).toBeCloseTo(1 / 192, 15);
    expect(supplyOdds(8).within(2)).toBe(0);
  });
});

describe("for any check die", () => {
  test("a check's odds are the share of faces that reach each threshold", () => {
    fc.assert(
      fc.property(checkDie, bonus, bonus, fc.nat(10), (die, added, difficulty, partialMargin) => {
        const reaching = (total) => Math.min(die, Math.max(0, die + added - total + 1));
        const [full, near] = [reaching(difficulty), reaching(difficulty - partialMargin)];
        expect(checkOdds(added, difficulty, { checkDie: die, partialMargin })).toEqual({
          success: full / die,
          partial: (near - full) / die,
          failure: (die - near) / die,
        });
      }),
      { numRuns: 500 },
    );
  });

  test("opposed odds equal a count of every pair of faces", () => {
    fc.assert(
      fc.property(checkDie, bonus, fc.integer({ min: -25, max: 25 }), (die, attack, lead) => {
        let wins = 0;
        for (let a = 1; a <= die; a++) for (let d = 1; d <= die; d++) if (a > d + lead) wins++;
        const pairs = die ** 2;
        expect(opposedOdds(attack, attack + lead, die)).toEqual({
          attacker: wins / pairs,
          defender: (pairs - wins) / pairs,
        });
      }),
    );
  });

  test("a rolled attack is held off by every face that reaches it", () => {
    fc.assert(
      fc.property(checkDie, bonus, bonus, (die, total, added) => {
        expect(defenceOdds(total, added, die)).toBe(Math.min(die, Math.max(0, die + added - total + 1)) / die);
      }),
    );
  });
});

describe("an area's odds", () => {
  /** Walks every run of ones and other faces. */
  function exhaustion(rung, moved, searches) {
    if (rung < 0) return 1;
    if (!searches) return 0;
    const faces = SIZES[Math.min(5, Math.max(0, rung + moved))];
    return (exhaustion(rung - 1, moved, searches - 1) + (faces - 1) * exhaustion(rung, moved, searches - 1)) / faces;
  }

  test("equal a walk through every sequence of throws, under any conditions", () => {
    fc.assert(
      fc.property(fc.nat(5), shift, fc.nat(14), (rung, moved, searches) => {
        expect(supplyOdds(SIZES[rung], moved).within(searches)).toBeCloseTo(exhaustion(rung, moved, searches), 13);
      }),
      { numRuns: 300 },
    );
  });

  test("have the mean that their own curve gives", () => {
    fc.assert(
      fc.property(fc.constantFrom(...SIZES), shift, (die, moved) => {
        const { mean, within } = supplyOdds(die, moved);
        let expected = 0;
        for (let searches = 0; searches < 500; searches++) expected += 1 - within(searches);
        expect(expected).toBeCloseTo(mean, 2);
      }),
      { numRuns: 8 },
    );
  });

  test("are certain for an exhausted area, and in the long run for any", () => {
    expect([supplyOdds(0).mean, supplyOdds(0).within(0)]).toEqual([0, 1]);
    expect(supplyOdds(20, 5).within(Number.MAX_SAFE_INTEGER)).toBeCloseTo(1, 12);
  });
});
