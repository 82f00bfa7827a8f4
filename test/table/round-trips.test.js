// In virtual time computing is free, so elapsed time counts round trips and nothing else.
import { expect, test } from "vitest";
import { give, healthOf, offer, seat, stacksOf, wait } from "../simulation/support/seat.js";
import { artOf, PLAYERS } from "../simulation/support/world.js";

const LAG = 50;

test.each([1, 8])("searches of %i areas at once take three round trips, tokens included", async (count) => {
  const [table, master, ...players] = await seat(["master", ...PLAYERS.slice(0, count)], { latency: () => LAG });
  const areas = players.map((_, index) => `Hold ${index}`);
  for (const name of areas) {
    const area = await table.finish(master.Actor.create({ name, type: "area", system: { die: 8, access: "free" } }));
    await table.finish(
      master.token("Sickbay").parent.createEmbeddedDocuments("Token", [{ name, actorId: area.id, actorLink: true }]),
    );
  }

  const [began, written] = [table.clock.now, table.writes.length];
  const searches = players.map((player, index) => {
    player.dice.push([1, 8]);
    return player.api.search(player.token(areas[index]));
  });
  const isShown = () => players.every((player, index) => player.token(areas[index]).texture.src === artOf("d6"));
  await table.until(Promise.all(searches));
  await table.clock.run(isShown);
  expect(isShown()).toBe(true);
  expect((table.clock.now - began) / (2 * LAG)).toBe(3);
  // However many they are, every screen hears of the areas, the tokens and the stamps once.
  const refereed = table.writes.slice(written).filter(({ tab }) => tab === master);
  expect(refereed.map(({ type }) => type).sort()).toEqual(["Actor", "ChatMessage", "Token"]);
});

const tripsOf = async (table, call) => {
  const began = table.clock.now;
  await table.until(call);
  return (table.clock.now - began) / (2 * LAG);
};

test.each([
  ["a whole stack", "Hero3", 5, [[], [5]]],
  ["a part that makes a new stack", "Hero3", 2, [[3], [2]]],
  ["a part that merges", "Hero1", 2, [[3], [7]]],
])("a gift of %s takes four round trips", async (_kind, to, quantity, held) => {
  const [table, , player] = await seat(["master", "player2"], { latency: () => LAG });
  expect(await tripsOf(table, give(player, "Hero2", "Gems", to, quantity))).toBe(4);
  expect(["Hero2", to].map((name) => stacksOf(player, name, "Gems"))).toEqual(held);
});

test("taking all of an actor's gear takes no longer than one gift", async () => {
  const [table, , player] = await seat(["master", "player1"], { latency: () => LAG });
  expect(await tripsOf(table, player.flows.takeAll(player.actor("Hero1"), player.actor("Hero2")))).toBe(4);
  expect(["Pistol", "Rounds", "Gems"].map((item) => stacksOf(player, "Hero2", item))).toEqual([[1], [9], [10]]);
});

test.each([1, 6, 30])(
  "accepting %i wounds of one hero takes three round trips, and one write to them",
  async (count) => {
    const [table, master, player] = await seat(["master", "player1"], { latency: () => LAG });
    await table.finish(master.actor("Hero1").update({ "system.health": { value: 99, max: 99 } }));
    const cards = [];
    while (cards.length < count) cards.push(player.own(await offer(table, master, master.actor("Hero1"), 2)));
    const written = table.writes.length;
    expect(await tripsOf(table, player.flows.acceptAll(cards))).toBe(3);
    await table.rest();
    expect([healthOf(player, "Hero1"), player.toasts, master.toasts]).toEqual([99 - 2 * count, [], []]);
    expect(table.writes.slice(written).filter(({ type }) => type === "Actor")).toHaveLength(1);
  },
);

test("a turn with a clock and a die that drops takes four round trips, also after a long silence", async () => {
  const [table, master] = await seat(["master", "player1"], { latency: () => LAG });
  const oxygen = { name: "Oxygen", type: "gear", system: { equipped: true, supply: { die: 8, each: "turn" } } };
  await table.finish(master.actor("Hero1").createEmbeddedDocuments("Item", [oxygen]));
  await table.finish(master.Actor.create({ name: "Reactor", type: "clock", system: { length: 9 } }));
  await wait(table, 600_000);
  master.dice.push([1, 8]);
  expect(await tripsOf(table, master.api.passTime())).toBe(4);
  expect(master.actor("Hero1").items.getName("Oxygen").system.supply.die).toBe(6);
});
