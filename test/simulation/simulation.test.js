import { expect, test } from "vitest";
import { bundleSystem, loadSystem, SABOTAGE } from "./support/bundle.js";
import { CRAFT } from "./support/craft.js";
import { simulate } from "./support/simulate.js";
import { TIME } from "./support/time.js";

const [BATCHES, SEEDS] = [6, 20];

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
  ["time", TIME],
  ["craft", CRAFT],
])(`the scenario %s comes out exact on ${SEEDS} seeds`, async (name, scenario) => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const { faults } = await simulate(system, seed, tally, scenario);
    expect(faults, `npm run simulate -- 1 ${seed} ${name}`).toEqual([]);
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
  "spend: spent",
  "gift: given",
  "grant: received",
  "revoke: revoked",
  "build: success",
  "build: failure",
  "build: undone",
  "find: gave itself",
  "grant: with parts",
  "clicks: take from the stash",
  "turn: passed",
  "turn: undone",
  "turn: wounds",
  "clicks: take all",
  "clicks: accept all",
  "clicks: offer",
  "clicks: forge a figure",
  "calls refused as needsAgreement",
  "clicks: edit health",
  "clicks: set a status",
  "statuses given",
  "clicks: forge a search",
  "clicks: copy a scene",
  "clicks: import an actor",
  "clicks: update a token's delta",
  "clicks: delete a message",
  "clicks: delete a user",
  "clicks: change an owner",
  "clicks: change a role",
  "clicks: toggle an effect",
  "clicks: clear the log",
  "double clicks across tabs",
  "reloads",
  "spells with no Master",
  "seeds with one Master tab",
  "lost messages",
  "vetoed writes",
  "late writes",
  "referees' writes that crossed another",
])("those seeds include %s", (event) => {
  expect(tally[event]).toBeGreaterThan(0);
});

test("a seed replays write for write, whatever was played before it", async () => {
  const trace = ({ table }) =>
    JSON.stringify(table.writes.map(({ tab, call, ...write }) => [tab.name, call?.name, write]));
  expect(trace(await simulate(system, 3))).toBe(trace(await simulate(await loadSystem(), 3)));
});

// Only harm that a player would see counts, and not a crash.
const HARM = /^(state|twice|restamped|lost):/;
// Referees with no order among them mostly keep the figures right, but correct each other for ever.
const ENDLESS = /The table never stops writing/;

test.each([
  ["the duplicate check", SABOTAGE.duplicates, HARM],
  ["the terms", SABOTAGE.terms, ENDLESS],
  ["the memory of the good state", SABOTAGE.memory, HARM],
  ["the agreement on a changed figure", SABOTAGE.agreement, /^trespass:/],
  ["the check of a wound's owner", SABOTAGE.owners, /^trespass:/],
  ["a true reason", SABOTAGE.reasons, /^wrong refusal:/],
  ["promptness", SABOTAGE.promptness, /^slow:/],
  ["care in what it deletes", SABOTAGE.deletions, /^raw error:/],
])("it catches a system without %s", async (_safeguard, sabotage, kind) => {
  const broken = await loadSystem(sabotage);
  let harm;
  for (let seed = 0; !harm && seed < 2 * BATCHES * SEEDS; seed++) {
    harm = (await simulate(broken, seed)).faults.find((fault) => kind.test(fault));
  }
  expect(harm).toBeDefined();
});

test("a sabotage that no longer matches the source fails", async () => {
  await expect(bundleSystem([["src/main.ts", /no such line/, ""]])).rejects.toThrow("no longer matches");
});
