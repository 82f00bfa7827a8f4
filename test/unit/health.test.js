import fc from "fast-check";
import { expect, test } from "vitest";
import { changeHealth, undoHealth } from "../../src/rules/health";

const MAX = 20;

test.each([
  ["wounds", -1],
  ["healings", 1],
])("undoing %s in any order leaves what those that stand come to", (_kind, sign) => {
  const steps = fc.array(fc.record({ amount: fc.nat(12), undoes: fc.option(fc.nat(), { freq: 2 }) }), {
    size: "medium",
  });
  const property = fc.property(fc.nat(MAX), steps, (start, taken) => {
    const history = [];
    const standing = [];
    let health = start;
    for (const [index, { amount, undoes }] of taken.entries()) {
      const [undone] = undoes === null ? [] : standing.splice(undoes % (standing.length || 1), 1);
      const stamp = undone ? undoHealth(undone, history, health, MAX) : changeHealth(health, sign * amount, MAX);
      const entry = { id: `${index}`, stamp, amount };
      history.push(entry);
      if (!undone) standing.push(entry);
      health = stamp.after;
      const total = standing.reduce((sum, each) => sum + sign * each.amount, start);
      expect(health).toBe(Math.min(Math.max(total, 0), MAX));
    }
  });
  fc.assert(property, { seed: 18 });
});
