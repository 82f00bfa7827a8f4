import { expect, test } from "vitest";
import { bundleSystem, loadSystem, SABOTAGE } from "./support/bundle.js";
import { simulate } from "./support/simulate.js";

const [BATCHES, SEEDS] = [10, 20];

const system = await loadSystem();
const tally = {};

const firstSeeds = Array.from({ length: BATCHES }, (_, batch) => batch * SEEDS);

test.each(firstSeeds)(`the guarantees hold on ${SEEDS} seeds from %i`, async (first) => {
  for (let seed = first; seed < first + SEEDS; seed++) {
    const { faults } = await simulate(system, seed, tally);
    expect(faults, `npm run simulate -- 1 ${seed}`).toEqual([]);
  }
});

test.each([
  "search: stepped",
  "search: exhausted",
  "search: damaged",
  "search: refused",
  "repair: repaired",
  "revert: undone",
  "accept: applied",
  "accept: refused",
  "undo: undone",
  "gift: given",
  "grant: received",
  "revoke: revoked",
  "gifts merged into a stack",
  "hand edits and uses",
  "forged requests",
  "late writes",
  "double clicks across tabs",
  "reloads",
  "spells with no Master",
  "logs cleared",
  "ledgers past their bound",
])("those seeds include %s", (event) => {
  expect(tally[event]).toBeGreaterThan(0);
});

test("a seed replays write for write, whatever was played before it", async () => {
  const trace = ({ table }) => JSON.stringify(table.writes.map(({ tab, ...write }) => [tab.name, write]));
  expect(trace(await simulate(system, 3))).toBe(trace(await simulate(await loadSystem(), 3)));
});

test.each([
  ["the duplicate check", SABOTAGE.duplicates],
  ["the terms", SABOTAGE.terms],
])("it catches a system without %s", async (_safeguard, sabotage) => {
  const broken = await loadSystem(sabotage);
  // Only harm that a player would see counts: not a crash, nor a repeated line in a ledger.
  const isHarm = (fault) => /^(state|wrong stamp|restamped|doubled or lost|lost):/.test(fault);
  let harm;
  for (let seed = 0; !harm && seed < BATCHES * SEEDS; seed++) harm = (await simulate(broken, seed)).faults.find(isHarm);
  expect(harm).toBeDefined();
});

test("a sabotage that no longer matches the source fails", async () => {
  await expect(bundleSystem([["src/main.ts", /no such line/, ""]])).rejects.toThrow("no longer matches");
});
