import { describe, expect, test } from "vitest";
import { bundleSystem, loadSystem, SABOTAGE } from "./support/bundle.js";
import { FAULT_NAMES } from "./support/faults.js";
import { scenarioOf, SCENARIOS } from "./support/scenarios.js";
import { simulate } from "./support/simulate.js";
import { traceOf } from "./support/trace.js";

const BATCHES = 8;
const SEEDS_A_BATCH = 25;
const ALL_BATCHES_MS = 600_000;

const system = await loadSystem();
const firstSeeds = Array.from({ length: BATCHES }, (_, batch) => batch * SEEDS_A_BATCH);

const play = (seed, tally, played = system) => simulate(played, seed, SCENARIOS[scenarioOf(seed)], tally);

/** By its first seed, each batch that has been played. */
const batches = new Map();

/** Plays a batch once, for whichever test needs it first. */
async function playBatch(first) {
  if (batches.has(first)) return batches.get(first);
  const batch = { failures: [], tally: {} };
  for (let seed = first; seed < first + SEEDS_A_BATCH; seed++) {
    const { failures } = await play(seed, batch.tally);
    batch.failures.push(...failures.map((failure) => `npm run simulate -- 1 ${seed}: ${failure}`));
  }
  batches.set(first, batch);
  return batch;
}

test.each(firstSeeds)(`the guarantees hold on ${SEEDS_A_BATCH} seeds from %i`, async (first) => {
  expect((await playBatch(first)).failures).toEqual([]);
});

const EVENTS = [
  ...FAULT_NAMES.map((name) => `faults: ${name}`),
  "seeds whose server forgets a user's other tabs",
  "double clicks in one tab",
  "double clicks across tabs",
  "waits that a player was shown",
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
  "rebuild: undone",
  "find: gave itself",
  "turn: passed",
  "rewind: undone",
  "hunter: moved",
  "hunter: put back",
  "statuses given",
  "calls refused as needsAgreement",
  "clicks: take from the stash",
  "clicks: take all",
  "clicks: accept all",
  "clicks: offer",
  "clicks: edit health",
  "clicks: set a status",
  "clicks: forge a figure",
  "clicks: forge a search",
  "clicks: forge a gift",
  "clicks: copy a scene",
  "clicks: import an actor",
  "clicks: change an owner",
  "clicks: delete a message",
  "clicks: delete an item",
  "clicks: clear the log",
];

test("those seeds include every fault and every kind of request", { timeout: ALL_BATCHES_MS }, async () => {
  const seen = new Set();
  for (const first of firstSeeds) for (const event of Object.keys((await playBatch(first)).tally)) seen.add(event);
  expect(EVENTS.filter((event) => !seen.has(event))).toEqual([]);
});

test("a seed replays write for write, whatever was played before it", async () => {
  const trace = ({ table, events }) => traceOf(table, events);
  await play(2);
  expect(trace(await play(3))).toBe(trace(await play(3, {}, await loadSystem())));
});

test("a source that draws more ids is dealt the same clicks and faults", async () => {
  const drawsMore = await loadSystem([
    ["src/chat/post.ts", /requireWritableWorld\(\);/, "$& foundry.utils.randomID();"],
  ]);
  const deal = ({ events }) => events.map(({ time, tab, text }) => `${time} ${tab.name} ${text}`);
  const lastId = ({ table }) => table.writes.findLast(({ action }) => action === "create").data[0]._id;
  const usual = await play(1);
  const changed = await play(1, {}, drawsMore);
  expect(lastId(changed)).not.toBe(lastId(usual));
  expect(deal(changed)).toEqual(deal(usual));
});

describe("the judge", () => {
  const MOST_SEEDS = 100;
  const { general, time, craft } = SCENARIOS;
  const ONE_TAB = [["master"]];
  const TWO_TABS = [["master", "master"]];
  const NO_MASTER = [[]];
  const HELD_UP = "a tab's writes are held up";

  /** The same table, with only the clicks whose names match. */
  function withClicks(scenario, names) {
    const keep = (click) => (click && names.test(click.name) ? click : undefined);
    return { ...scenario, deck: (...given) => scenario.deck(...given).map((draw) => () => keep(draw())) };
  }
  const forging = withClicks(general, /^(forge|hazard)/);
  const sharing = withClicks(craft, /stash|^build/);

  // Only harm that a player would see counts, and not a crash.
  const HARM = /^(state|twice|restamped|lost):/;

  /** Each safeguard is tried at a table, and under the fault, that it is there for. */
  const narrowed = (scenario, seatings, fault) => ({ ...scenario, seatings, faults: [fault] });

  test.each([
    ["the receipt check", SABOTAGE.receipts, narrowed(craft, ONE_TAB, "a tab reloads"), HARM],
    ["the flag", SABOTAGE.flag, narrowed(time, TWO_TABS, HELD_UP), HARM],
    ["the confirmation after a sleep", SABOTAGE.confirm, narrowed(craft, TWO_TABS, "a tab is asleep"), HARM],
    ["staleness", SABOTAGE.staleness, narrowed(craft, ONE_TAB, "a connection drops"), HARM],
    ["applying again on a crossing", SABOTAGE.crossings, narrowed(general, ONE_TAB, HELD_UP), HARM],
    ["the owner check", SABOTAGE.owners, narrowed(forging, ONE_TAB, "a tab is throttled"), /^trespass:/],
    ["the order with no Master", SABOTAGE.order, narrowed(sharing, NO_MASTER, "a module vetoes"), HARM],
    ["the notice of a wait", SABOTAGE.notices, narrowed(craft, ONE_TAB, "a tab is frozen"), /^silent:/],
  ])("catches a system without %s", async (_safeguard, sabotage, scenario, kind) => {
    const broken = await loadSystem(sabotage);
    const isCaught = async (seed) => (await simulate(broken, seed, scenario)).failures.some((each) => kind.test(each));
    let seed = 0;
    while (seed < MOST_SEEDS && !(await isCaught(seed))) seed++;
    expect(seed).toBeLessThan(MOST_SEEDS);
    expect((await simulate(system, seed, scenario)).failures).toEqual([]);
  });
});

test("a sabotage that no longer matches the source fails", async () => {
  await expect(bundleSystem([["src/main.ts", /no such line/, ""]])).rejects.toThrow("no longer matches");
});
