// A write or its answer is lost, or a tab closes midway: after a reload, everything is done once and whole.
import { describe, expect, test } from "vitest";
import { codeOf, give, healthOf, offer, ofType, seat, stacksOf, trap, wound } from "../simulation/support/seat.js";
import { reload } from "./support/faults.js";

const anyWrite = ({ type }) => type !== "User";
const gems = (tab, ...names) => names.map((name) => stacksOf(tab, name, "Gems"));

describe.each([
  ["alone", ["master"]],
  ["beside another", ["master2", "master"]],
])("a Master's tab, %s,", (_company, masters) => {
  async function start() {
    const [table, player, ...tabs] = await seat(["player2", ...masters], { version: 12 + masters.length });
    return [table, tabs.at(-1), player];
  }

  /** Waits until the table has done all that it can, reloads the Master's tab, and gives the call's result. */
  async function acrossReload(table, master, call) {
    await table.rest();
    await reload(table, master);
    return table.finish(call);
  }

  test("misses an edit of health, and the next three wounds count from that edit", async () => {
    const [table, master, player] = await start();
    const cards = [];
    for (const amount of [1, 2, 3]) cards.push(await offer(table, master, master.actor("Hero2"), amount));
    master.drop(2000);
    await table.finish(player.actor("Hero2").update({ "system.health.value": 10 }));
    await acrossReload(table, master, Promise.all(cards.map((card) => player.api.applyDamage(player.own(card)))));
    expect(table.openTabs.map((tab) => healthOf(tab, "Hero2"))).toEqual(table.openTabs.map(() => 4));
  });

  test("misses an edit of a quantity, and the next gifts count from that edit", async () => {
    const [table, master, player] = await start();
    master.drop(2000);
    await table.finish(player.actor("Hero2").items.getName("Gems").update({ "system.quantity": 9 }));
    const gifts = ["Hero3", "Hero4"].map((to) => give(player, "Hero2", "Gems", to, 2));
    await acrossReload(table, master, Promise.all(gifts));
    expect(gems(player, "Hero2", "Hero3", "Hero4")).toEqual([[5], [2], [2]]);
  });

  describe.each(["lose", "lose answer"])("told to %s", (fault) => {
    test.each([1, 2, 3, 4])("at write %i of a gift, finishes it once and holds up no other", async (nth) => {
      const [table, master, player] = await start();
      trap(master, anyWrite, () => fault, nth);
      expect(await acrossReload(table, master, codeOf(give(player, "Hero2", "Gems", "Hero1", 2)))).toBe("done");
      expect(await table.finish(codeOf(give(player, "Hero2", "Gems", "Hero3", 1)))).toBe("done");
      expect(gems(player, "Hero2", "Hero1", "Hero3")).toEqual([[2], [7], [1]]);
    });

    test.each([
      [2, [[3], [2]]],
      [5, [[], [5]]],
    ])("at the creation of the stack for a gift of %i, delivers it once", async (quantity, held) => {
      const [table, master, player] = await start();
      trap(master, ofType("Item"), () => fault, 2);
      expect(await acrossReload(table, master, codeOf(give(player, "Hero2", "Gems", "Hero3", quantity)))).toBe("done");
      expect(gems(player, "Hero2", "Hero3")).toEqual(held);
    });

    test.each(["Actor", "ChatMessage"])("at a wound's %s, deals it once", async (type) => {
      const [table, master, player] = await start();
      const card = await offer(table, master, master.actor("Hero2"), 3);
      trap(master, ofType(type), () => fault);
      const accepting = player.api.applyDamage(player.own(card));
      expect(await acrossReload(table, master, accepting)).toEqual({ before: 12, after: 9 });
      const next = table.openTabs.at(-1);
      await wound(table, next, next.actor("Hero2"), 1);
      expect(healthOf(player, "Hero2")).toBe(8);
    });

    test("at a search's write, steps the die once", async () => {
      const [table, master, player] = await start();
      trap(master, ofType("Actor"), () => fault);
      player.dice.push([1, 8]);
      const searching = player.api.search(player.token("Sickbay"));
      expect(await acrossReload(table, master, searching)).toMatchObject({ before: 8, after: 6 });
      expect(player.actor("Sickbay").system.die).toBe(6);
    });
  });
});

describe("a player's call ends in a message", () => {
  test.each([
    ["lose", [[4], [1]]],
    ["lose answer", [[2], [3]]],
  ])("when their tab is told to %s at the request, and the next call works", async (fault, held) => {
    const [table, master, player] = await seat(["master", "player2"]);
    trap(player, anyWrite, () => fault);
    expect(await table.finish(codeOf(give(player, "Hero2", "Gems", "Hero3", 2)))).toBe("noAnswer");
    await table.finish(give(player, "Hero2", "Gems", "Hero3", 1));
    expect(gems(master, "Hero2", "Hero3")).toEqual(held);
  });

  test("when their accept is lost, and the row can be accepted again", async () => {
    const [table, master, player] = await seat(["master", "player2"]);
    const card = player.own(await offer(table, master, master.actor("Hero2"), 3));
    trap(player, anyWrite, () => "lose");
    expect(await table.finish(codeOf(player.api.applyDamage(card)))).toBe("noAnswer");
    expect(await table.finish(player.api.applyDamage(card))).toEqual({ before: 12, after: 9 });
  });
});

describe.each(["die before", "die after"])("a tab told to %s", (fault) => {
  const uses = {
    Medkit: (tab) => tab.api.use(tab.actor("Hero2").items.getName("Medkit")),
    Rounds: (tab) => tab.api.oppose(tab.actor("Hero1"), tab.token("DroneA"), { skill: "ranged" }),
  };

  test.each([
    ["Medkit", "player2", "Hero2", 4],
    ["Rounds", "player1", "Hero1", 9],
  ])(
    "the first write of a use of %s leaves both the card and the expense, or neither",
    async (item, user, hero, held) => {
      const [table, master, player] = await seat(["master", user]);
      trap(player, anyWrite, () => fault);
      void uses[item](player);
      await table.rest();
      const cards = master.game.messages.filter(({ type }) => type === "opposed").length;
      expect([cards, stacksOf(master, hero, item)]).toEqual(fault === "die after" ? [1, [held - 1]] : [0, [held]]);
    },
  );
});

test("the last medkit, used from two tabs at once, heals once", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const kitOn = (tab) => tab.actor("Hero2").items.getName("Medkit");
  await table.finish(kitOn(master).update({ "system.quantity": 1 }));
  const outcomes = await table.finish(Promise.all([master, player].map((tab) => codeOf(tab.api.use(kitOn(tab))))));
  expect([outcomes.sort(), stacksOf(master, "Hero2", "Medkit")]).toEqual([["done", "usedUp"], [0]]);
});

test("a writer that missed its own stamp leaves the request alone once its receipt is dropped", async () => {
  const [table, player, master] = await seat(["player2", "master"]);
  const useKit = () => player.api.use(player.actor("Hero2").items.getName("Medkit"));
  trap(master, ofType("ChatMessage"), () => "lose answer");
  await table.finish(useKit());
  const [other] = await table.join("master");
  for (let uses = 2; uses; uses--) await table.finish(useKit());
  other.close();
  await table.rest();
  expect(stacksOf(player, "Hero2", "Medkit")).toEqual([1]);
});

test("a linked token is marked down with no error, and its actor's unlinked tokens stay up", async () => {
  const [table, master] = await seat(["master"]);
  await table.finish(master.token("DroneA").update({ actorLink: true }));
  // The first edit gives the unlinked tokens their own health, so the trap meets the second edit's own write.
  await table.finish(master.game.actors.getName("Drone").update({ "system.health.value": 19 }));
  trap(master, ofType("Actor"), () => "die after");
  void master.game.actors.getName("Drone").update({ "system.health.value": 0 });
  await table.rest();
  const [next] = await table.join("master");
  await table.rest();
  expect([["DroneA", "DroneB"].map((name) => next.actor(name).statuses.has("dead")), table.rejected]).toEqual([
    [true, false],
    [],
  ]);
});
