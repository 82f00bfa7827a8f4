// One referee takes over from another, who had done part of the work or has fallen behind.
import { describe, expect, test } from "vitest";
import {
  codeOf,
  give,
  healthOf,
  offer,
  ofType,
  search,
  seat,
  stacksOf,
  trap,
  wait,
} from "../simulation/support/seat.js";

const gems = (tab, ...names) => names.map((name) => stacksOf(tab, name, "Gems"));
const lastStamp = (tab) => tab.game.messages.contents.at(-1).system.stamp;

describe("a gift that arrived before its referee dropped out", () => {
  /** Hero2 gives 2 of 5 Gems to Hero1, who has 5. Before any stamp, the giver's stack changes with nobody to see it. */
  async function strand(meddle) {
    const [table, meddler, master, player] = await seat(["master2", "master", "player2"]);
    meddler.onSend = ({ type }) => (type === "User" ? "lose" : "die after");
    trap(master, ofType("Item"), () => "die after", 2);
    void codeOf(give(player, "Hero2", "Gems", "Hero1", 2));
    await wait(table, 200);
    expect([gems(player, "Hero2", "Hero1"), lastStamp(player)]).toEqual([[[3], [7]], null]);
    player.close();
    void meddle(meddler.actor("Hero2").items.getName("Gems"));
    await wait(table, 200);
    const [next] = await table.join("master");
    await table.rest();
    return next;
  }

  test.each([
    ["its receipt", {}],
    ["its receipt and the quantity", { quantity: 5 }],
  ])("is paid for once, after a late write has undone %s", async (_what, values) => {
    const next = await strand((stack) => stack.update({ system: { ...values, ledger: { receipts: [] } } }));
    expect(gems(next, "Hero2", "Hero1")).toEqual([[3], [7]]);
    expect(lastStamp(next)).toMatchObject({ outcome: "given", before: 5, after: 3 });
  });

  test("is stamped with the giver's figures, though the giver is deleted", async () => {
    const next = await strand((stack) => stack.parent.delete());
    expect(lastStamp(next)).toMatchObject({ outcome: "given", before: 5, after: 3 });
  });
});

test("a referee that missed the answer to its write hears it from the next, and rolls the next turn on it", async () => {
  const [table, other, master] = await seat(["master2", "master"]);
  await table.finish(master.Actor.create({ name: "Reactor", type: "clock", system: { length: 9 } }));
  trap(master, ofType("Actor"), () => "lose answer");
  await table.finish(master.api.passTime());
  await table.rest();
  await table.finish(master.api.passTime());
  await table.rest();
  expect([master, other].map((tab) => tab.actor("Reactor").system.remaining)).toEqual([7, 7]);
  expect(table.writes.filter(({ options }) => options.sidReferee?.repeats)).toHaveLength(1);
});

test("players who finish what a Master left do not interrupt each other for ever", async () => {
  const [table, master, ...players] = await seat(["master", "player1", "player2"]);
  const stash = { name: "Stash", type: "stash", ownership: { default: 3 } };
  await table.finish(master.Actor.createDocuments([stash, { ...stash, name: "Locker" }]));
  trap(master, ofType("Item"), () => "die after", 2);
  const calls = [give(players[0], "Hero1", "Gems", "Stash", 1), give(players[1], "Hero2", "Gems", "Locker", 1)];
  expect(await table.finish(Promise.all(calls.map(codeOf)))).toEqual(["done", "done"]);
  expect(gems(players[0], "Hero1", "Hero2", "Stash", "Locker")).toEqual([[4], [4], [1], [1]]);
  expect(table.writes.filter(ofType("User")).length).toBeLessThan(15);
});

test("a late write that arrives with the answer to the next referee's is not taken for a hook's change", async () => {
  const [table, master, slow, player] = await seat(["master", "master2", "player2"]);
  const cards = [await offer(table, slow, slow.actor("Hero2"), 3), await offer(table, slow, slow.actor("Hero2"), 4)];
  trap(slow, ofType("Actor"), () => (slow.stall(8000), "die after"));
  void codeOf(player.api.applyDamage(player.own(cards[0])));
  await wait(table, 7000);
  trap(master, ofType("Actor"), () => void table.clock.after(5, () => master.stall(2000, { deaf: true })));
  expect(await table.finish(codeOf(player.api.applyDamage(player.own(cards[1]))))).toBe("done");
  await table.rest();
  expect([healthOf(player, "Hero2"), lastStamp(player)]).toMatchObject([5, { before: 9, after: 5 }]);
});

test("two Masters who disagree on a die do not keep changing its picture", async () => {
  const [table, stale, master] = await seat(["master2", "master"]);
  trap(master, ofType("Actor"), () => stale.miss(25));
  await search(table, master, "Sickbay", 1);
  await wait(table, 120_000);
  expect([stale, master].map((tab) => tab.actor("Sickbay").system.die)).toEqual([8, 6]);
  expect(master.token("Sickbay").texture.src).toMatch(/d6\.svg$/);
  expect(table.writes.filter(ofType("Token"))).toHaveLength(1);
});

describe("with no Master, players who use the stash in the same instant", () => {
  async function seatAtStash() {
    const [table, master, ...players] = await seat(["master", "player1", "player2", "player3"]);
    const items = [{ name: "Wire", type: "gear", system: { quantity: 4 } }];
    await table.finish(master.Actor.create({ name: "Stash", type: "stash", ownership: { default: 3 }, items }));
    master.close();
    await table.rest();
    return [table, ...players];
  }

  test.each([0, 10, 20, 30, 40])("are served in order, %i ms apart", async (gap) => {
    const [table, ...players] = await seatAtStash();
    const calls = [];
    for (const [nth, player] of players.entries()) {
      calls.push(codeOf(give(player, "Stash", "Wire", `Hero${nth + 1}`, [3, 2, 1][nth])));
      await wait(table, gap);
    }
    const started = table.clock.now;
    expect(await table.until(Promise.all(calls))).toEqual(["done", "notEnough", "done"]);
    expect(table.clock.now - started).toBeLessThan(1000);
    await table.rest();
    const held = ["Stash", "Hero1", "Hero2", "Hero3"].map((name) => stacksOf(players[0], name, "Wire"));
    expect(held).toEqual([[], [3], [], [1]]);
  });

  test("do not wait for a player who has left", async () => {
    const [table, first, second] = await seatAtStash();
    trap(first, ofType("ChatMessage"), () => "die after");
    void codeOf(give(first, "Stash", "Wire", "Hero1", 1));
    const started = table.clock.now;
    expect(await table.until(codeOf(give(second, "Stash", "Wire", "Hero2", 1)))).toBe("done");
    expect(table.clock.now - started).toBeLessThan(1000);
  });

  test("do not wait for ever for one who has stalled", async () => {
    const [table, first, second] = await seatAtStash();
    trap(first, ofType("User"), () => first.stall(60_000, { deaf: true }));
    void codeOf(give(first, "Stash", "Wire", "Hero1", 1));
    expect(await table.until(codeOf(give(second, "Stash", "Wire", "Hero2", 1)))).toBe("done");
    await table.rest();
    expect(["Stash", "Hero1", "Hero2"].map((name) => stacksOf(second, name, "Wire"))).toEqual([[2], [1], [1]]);
  });
});
