// One writer takes over from another, who had done part of the work or has fallen behind.
import { describe, expect, test } from "vitest";
import { codeOf, give, ofType, search, seat, stacksOf, trap, wait } from "../simulation/support/seat.js";
import { reload, toastsOf } from "./support/faults.js";

const gems = (tab, ...names) => names.map((name) => stacksOf(tab, name, "Gems"));
const lastStamp = (tab) => tab.game.messages.contents.at(-1).system.stamp;

test("a gift that arrived before its writer closed is stamped with the figures of a giver since deleted", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  trap(master, ofType("Item"), () => "die after", 2);
  void codeOf(give(player, "Hero2", "Gems", "Hero1", 2));
  await wait(table, 200);
  expect([gems(player, "Hero2", "Hero1"), lastStamp(player)]).toEqual([[[3], [7]], null]);
  player.close();
  table.store.collections.Actor.delete(player.actor("Hero2").id);
  const [next] = await table.join("master");
  expect(lastStamp(next)).toMatchObject({ outcome: "given", before: 5, after: 3 });
});

test("a turn whose writer missed an answer is finished after the reload, and the next is rolled on it", async () => {
  const [table, other, master] = await seat(["master2", "master"]);
  await table.finish(master.Actor.create({ name: "Reactor", type: "clock", system: { length: 9 } }));
  trap(master, ofType("Actor"), () => "lose answer");
  expect(await table.finish(codeOf(master.api.passTime()))).toBe("noAnswer");
  const next = await reload(table, master);
  await table.finish(next.api.passTime());
  expect([next, other].map((tab) => tab.actor("Reactor").system.remaining)).toEqual([7, 7]);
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

test("two Masters who disagree on a die do not keep changing its picture", async () => {
  const [table, stale, master] = await seat(["master2", "master"]);
  trap(master, ofType("Actor"), () => stale.drop(100));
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

  test("wait for one who is frozen, and are told so", async () => {
    const [table, first, second] = await seatAtStash();
    trap(first, ofType("ChatMessage"), () => first.freeze(60_000));
    void codeOf(give(first, "Stash", "Wire", "Hero1", 1));
    const taking = codeOf(give(second, "Stash", "Wire", "Hero2", 1));
    await wait(table, 30_000);
    expect(stacksOf(second, "Stash", "Wire")).toEqual([4]);
    expect(toastsOf(second)).toEqual([expect.stringContaining("Si aspetta player1")]);
    expect(await table.finish(taking)).toBe("done");
    expect(["Stash", "Hero1", "Hero2"].map((name) => stacksOf(second, name, "Wire"))).toEqual([[2], [1], [1]]);
  });
});

test("a turn under heavy lag is finished by the tab that began it, though its first write is a setting", async () => {
  const [table, other, master] = await seat(["master", "master"]);
  await table.finish(master.Actor.create({ name: "Reactor", type: "clock", system: { length: 9 } }));
  const takeovers = () => table.writes.filter(ofType("User")).filter(({ tab }) => tab === other).length;
  const before = takeovers();
  table.latency = () => 1000;
  await table.finish(master.api.passTime());
  expect([other.actor("Reactor").system.remaining, takeovers()]).toEqual([8, before]);
});
