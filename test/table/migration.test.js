// Worlds that format 1 saved midway through something open with what format 1 would have shown.
import { describe, expect, test } from "vitest";
import { figuresOf } from "../fixtures/figures.js";
import { reopen } from "../fixtures/reopen.js";
import { contentsOf, FORMAT, formatOf, savedEvening, savedScene, SHOWN } from "../fixtures/saved.js";
import { trap } from "../simulation/support/seat.js";

const NAMES = Object.keys(SHOWN);
const ON_BOTH = NAMES.flatMap((name) => [13, 14].map((version) => [name, version]));
const ON_EITHER = NAMES.map((name, index) => [name, 13 + (index % 2)]);

/** Core's words to the slower of two tabs, when the other has already created or removed a stack. */
const SECOND_WRITE = /does not exist|already exists/;

const UPGRADE = /^Il mondo (si sta aggiornando|è aggiornato)/;

const isStored = ({ kind }) => kind === "write" || kind === "setting";
/** Every toast, but for the two that announce the upgrade. */
const toastsAt = (table) =>
  table.tabs.flatMap((tab) => tab.toasts.map(({ text }) => text)).filter((text) => !UPGRADE.test(text));

/** The world is stored in today's format, so that a user who can mend nothing sees the same as a Master. */
async function expectMigrated(table, figures) {
  const { actors, scenes = [], settings } = table.store.snapshot();
  expect(formatOf({ settings }).value).toBe(FORMAT);
  const unlinked = scenes.flatMap(({ tokens }) => tokens.filter((token) => !token.actorLink));
  expect(JSON.stringify([actors, unlinked])).not.toContain('"books":{"');
  const open = table.openTabs;
  for (const tab of open) tab.close();
  for (const tab of [...open, ...(await table.join("player8"))]) expect(figuresOf(tab)).toEqual(figures);
}

describe("a world of format 1", () => {
  test.each(ON_BOTH)("opens whole, finishes what was pending, and stays so: %s, v%i", async (name, version) => {
    const [table] = await reopen(savedScene(name), ["master"], { version });
    await expectMigrated(table, SHOWN[name].reopened);
    const migrated = contentsOf(table.store.snapshot());
    const written = table.writes.length;
    await table.join("player1", "master");
    expect(table.writes.slice(written).filter(({ type }) => type !== "User")).toEqual([]);
    expect(contentsOf(table.store.snapshot())).toEqual(migrated);
    expect(toastsAt(table)).toEqual([]);
  });

  test.each(ON_EITHER)("opens whole after its log was cleared: %s, v%i", async (name, version) => {
    const [table] = await reopen({ ...savedScene(name), messages: [] }, ["master"], { version });
    await expectMigrated(table, SHOWN[name].reopenedWithNoLog);
    expect(toastsAt(table)).toEqual([]);
  });

  test.each(ON_EITHER)("comes out the same when two Masters load it at once: %s, v%i", async (name, version) => {
    const latency = () => table.random.between(5, 80);
    const [table] = await reopen(savedScene(name), [], { version, latency });
    await table.finish(Promise.all(["master", "master2"].map((user) => table.open(user).ready)));
    await expectMigrated(table, SHOWN[name].reopened);
    expect(toastsAt(table).filter((text) => !SECOND_WRITE.test(text))).toEqual([]);
  });

  test.each([
    ["gift-debited", "master2"],
    ["gift-credited", "player1"],
    ["part-debited", "master2"],
    ["wound-written", "player1"],
    ["stale-quantity", "player1"],
    ["area-history", "master2"],
  ])("comes out the same when a tab's first write lands after another has finished: %s, %s", async (name, user) => {
    const [table] = await reopen(savedScene(name), []);
    const slow = table.open(user);
    const stalled = new Promise((resolve) => trap(slow, isStored, () => resolve(slow.stall(2000, { deaf: true }))));
    await table.until(stalled);
    await table.join("master");
    await expectMigrated(table, SHOWN[name].reopened);
    expect(toastsAt(table).filter((text) => !SECOND_WRITE.test(text))).toEqual([]);
  });

  test.each(ON_EITHER)("comes out the same when the players open it first: %s, v%i", async (name, version) => {
    const [table] = await reopen(savedScene(name), ["player1", "player2", "master"], { version });
    await expectMigrated(table, SHOWN[name].reopened);
    expect(toastsAt(table)).toEqual([]);
  });

  test.each(ON_EITHER.filter(([name]) => !name.startsWith("stale")))(
    "is left alone by a player who owns nothing: %s, v%i",
    async (name, version) => {
      const [table, onlooker] = await reopen(savedScene(name), ["player8"], { version });
      expect(figuresOf(onlooker)).toEqual(SHOWN[name].asSaved);
      expect(table.writes.filter(({ type }) => type !== "User")).toEqual([]);
    },
  );
});

describe.each([
  ["die before", 13],
  ["die after", 14],
])("a migration whose tab is made to %s each write in turn, on v%i,", (death, version) => {
  /** Gives the table once the tab has died at its `nth` write, or nothing if it makes fewer. */
  async function interrupt(world, nth) {
    const [table] = await reopen(world, [], { version });
    const master = table.open("master");
    master.onSend = (request) => (isStored(request) && !--nth ? death : undefined);
    await table.rest();
    return master.isOpen ? undefined : table;
  }

  async function expectEachToFinish(world, figures) {
    let nth = 0;
    for (let table; (table = await interrupt(world, ++nth));) {
      await table.join("master");
      await expectMigrated(table, figures);
      expect(toastsAt(table)).toEqual([]);
      // The next table takes these tabs' instances, which is quicker than making new ones.
      table.clear();
      table.tabs = [];
    }
    expect(nth).toBeGreaterThan(2);
  }

  test.each([
    "gift-debited",
    "gift-stack-created",
    "gift-stamped",
    "part-credited",
    "loot-debited",
    "find-stack-created",
    "wound-written",
    "stale-health-unlinked",
    "stale-quantity",
    "stale-die",
    "wounded-tokens",
  ])("finishes on the next load: %s", (name) => expectEachToFinish(savedScene(name), SHOWN[name].reopened));

  test("finishes on the next load: a whole evening", async () => {
    const [, master] = await reopen(savedEvening(1), ["master"], { version });
    await expectEachToFinish(savedEvening(1), figuresOf(master));
  });
});
