// The plain field is the truth, whoever wrote it and by whatever route.
import { describe, expect, test } from "vitest";
import {
  codeOf,
  give,
  healthOf,
  importInto,
  ofType,
  offer,
  search,
  seat,
  stacksOf,
  trap,
  wound,
} from "../simulation/support/seat.js";

const MOST = 99_999;

const copyScene = (table, master) =>
  table.finish(master.token("Sickbay").parent.clone({ name: "Copy" }, { save: true }));
const roundsIn = (data) => data.items.find(({ name }) => name === "Rounds");

/** Like `table.finish`, but it fails if the table is still writing after a minute. */
async function quietly(table, call) {
  const outcome = codeOf(call);
  await table.clock.run(undefined, 60_000);
  return outcome;
}

describe.each([13, 14])("v%i", (version) => {
  const start = (...names) => seat(["master", ...names], { version });

  describe("an imported file", () => {
    test("sets the quantity of a stack that has given", async () => {
      const [table, master, player] = await start("player1");
      await table.finish(give(player, "Hero1", "Rounds", "Hero2", 1));
      const data = master.actor("Hero1").toObject();
      roundsIn(data).system.quantity = 40;
      await table.finish(importInto(master.actor("Hero1"), data));
      expect(stacksOf(player, "Hero1", "Rounds")).toEqual([40]);
      await table.finish(give(player, "Hero1", "Rounds", "Hero2", 1));
      expect(stacksOf(player, "Hero1", "Rounds")).toEqual([39]);
    });

    test("sets it in a new actor too", async () => {
      const [table, master] = await start();
      await table.finish(give(master, "Hero1", "Rounds", "Hero2", 1));
      const data = { ...master.actor("Hero1").toObject(), name: "Twin" };
      roundsIn(data).system.quantity = 40;
      await table.finish(master.Actor.create(data));
      expect([stacksOf(master, "Twin", "Rounds"), stacksOf(master, "Hero1", "Rounds")]).toEqual([[40], [8]]);
    });

    test("sets the health of the wounded", async () => {
      const [table, master] = await start();
      await wound(table, master, master.actor("Hero1"), 3);
      const data = master.actor("Hero1").toObject();
      data.system.health.value = 4;
      await table.finish(importInto(master.actor("Hero1"), data));
      await wound(table, master, master.actor("Hero1"), 1);
      expect(healthOf(master, "Hero1")).toBe(3);
    });

    test("sets the die of a searched area", async () => {
      const [table, master] = await start();
      await search(table, master, "Sickbay", 1);
      const data = master.actor("Sickbay").toObject();
      data.system.die = 12;
      await table.finish(importInto(master.actor("Sickbay"), data));
      expect(await search(table, master, "Sickbay", 1)).toMatchObject({ before: 12, after: 10 });
    });
  });

  describe("an update through the parent", () => {
    test("sets a wounded token's health", async () => {
      const [table, master] = await start();
      await wound(table, master, master.token("DroneA"), 3);
      await table.finish(master.token("DroneA").update({ "delta.system.health.value": 12 }));
      expect(healthOf(master, "DroneA")).toBe(12);
      await wound(table, master, master.token("DroneA"), 1);
      expect(healthOf(master, "DroneA")).toBe(11);
    });

    test("sets a searched token's die", async () => {
      const [table, master] = await start();
      await search(table, master, "CrateB", 1);
      await table.finish(master.token("CrateB").update({ "delta.system.die": 10 }));
      expect(await search(table, master, "CrateB", 1)).toMatchObject({ before: 10, after: 8 });
    });

    test("sets the quantity of a stack that has given", async () => {
      const [table, master] = await start();
      await table.finish(give(master, "Hero1", "Rounds", "Hero2", 1));
      const { id } = master.actor("Hero1").items.getName("Rounds");
      await table.finish(master.actor("Hero1").update({ items: [{ _id: id, system: { quantity: 20 } }] }));
      expect(stacksOf(master, "Hero1", "Rounds")).toEqual([20]);
    });
  });

  describe("a module's hook", () => {
    test("keeps health at 1, and the card tells what was really lost", async () => {
      const [table, master] = await start();
      master.Hooks.on("preUpdateActor", (_actor, { system }) => {
        if (system?.health?.value < 1) system.health.value = 1;
      });
      const card = await offer(table, master, master.actor("Hero1"), 20);
      const call = master.api.applyDamage(card);
      await quietly(table, call);
      expect(await call).toEqual({ before: 12, after: 1 });
      expect([healthOf(master, "Hero1"), master.actor("Hero1").statuses.has("dead")]).toEqual([1, false]);
      await table.finish(master.api.undo(card));
      expect(healthOf(master, "Hero1")).toBe(12);
    });

    test.each([
      ["softens a wound", (health) => (health.value += 1), 10],
      ["halves what is left", (health) => (health.value /= 2), 5],
      ["takes more than is left", (health) => (health.value = -4), 0],
    ])("%s, and the next writer stamps what was really lost", async (_what, alter, after) => {
      const [table, master] = await start();
      const card = await offer(table, master, master.actor("Hero1"), 3);
      master.Hooks.once("preUpdateActor", (_actor, { system }) => void alter(system.health));
      trap(master, ofType("Actor"), () => "die after");
      void codeOf(master.api.applyDamage(card));
      await table.rest();

      const [next] = await table.join("master");
      expect(healthOf(next, "Hero1")).toBe(after);
      expect(next.game.messages.contents.at(-1).system.stamp).toMatchObject({ before: 12, after });
      await table.finish(next.api.undo(next.game.messages.get(card.id)));
      expect(healthOf(next, "Hero1")).toBe(12);
    });

    test("keeps an area's die from running out", async () => {
      const [table, master] = await start();
      master.Hooks.on("preUpdateActor", (_actor, { system }) => {
        if (system?.die === 0) system.die = 4;
      });
      master.dice.push([1, 4]);
      await quietly(table, master.api.search(master.token("CrateA")));
      expect(master.actor("CrateA").system.die).toBe(4);
    });

    test("caps a stack that receives a gift", async () => {
      const [table, master] = await start();
      master.Hooks.on("preUpdateItem", (_item, { system }) => {
        if (system?.quantity > 10) system.quantity = 10;
      });
      await quietly(table, give(master, "Hero1", "Rounds", "Hero3", 3));
      expect(stacksOf(master, "Hero3", "Rounds")).toEqual([10]);
    });

    test("vetoes a wound, which is refused and can be accepted later", async () => {
      const [table, master] = await start();
      const card = await offer(table, master, master.actor("Hero1"), 3);
      const veto = master.Hooks.on("preUpdateActor", () => false);
      expect(await quietly(table, master.api.applyDamage(card))).toBe("failed");
      master.Hooks.off("preUpdateActor", veto);
      expect(await table.finish(master.api.applyDamage(card))).toEqual({ before: 12, after: 9 });
    });
  });

  describe("an edit that lands just before the referee's write", () => {
    async function cross(type, nth, edit) {
      const [table, master, player] = await start("player3");
      trap(master, ofType(type), () => (master.stall(100), void edit(player.actor("Hero3"))), nth);
      return [table, master, player];
    }
    const setRounds = (quantity) => (actor) => actor.items.getName("Rounds").update({ "system.quantity": quantity });

    test("fills the stack, and the gift goes back with a message", async () => {
      const [table, master] = await cross("Item", 2, setRounds(MOST));
      expect(await quietly(table, give(master, "Hero1", "Rounds", "Hero3", 2))).toBe("stackFull");
      expect(["Hero1", "Hero3"].map((name) => stacksOf(master, name, "Rounds"))).toEqual([[9], [MOST]]);
      expect(table.writes.length).toBeLessThan(15);
    });

    test("is kept, and the gift adds to it", async () => {
      const [table, master] = await cross("Item", 2, setRounds(20));
      await table.finish(give(master, "Hero1", "Rounds", "Hero3", 2));
      expect(["Hero1", "Hero3"].map((name) => stacksOf(master, name, "Rounds"))).toEqual([[7], [22]]);
    });

    test("is kept, and the wound is taken from it", async () => {
      const [table, master] = await cross("Actor", 1, (actor) => actor.update({ "system.health.value": 8 }));
      const card = await offer(table, master, master.actor("Hero3"), 3);
      expect(await table.finish(master.api.applyDamage(card))).toEqual({ before: 8, after: 5 });
      expect(healthOf(master, "Hero3")).toBe(5);
    });
  });

  describe("a copy", () => {
    test("of a scene cannot undo the original's search, nor take its find back", async () => {
      const [table, master, player] = await start("player3");
      const { message } = await search(table, player, "CrateB", 1);
      await table.finish(master.api.giveFind(master.own(message), { name: "Gems" }));
      const twin = (await copyScene(table, master)).tokens.getName("CrateB");
      await table.finish(codeOf((async () => master.flows.undoEntry(twin, message.id))()));
      expect([master.actor("CrateB").system.die, stacksOf(master, "Hero3", "Gems")]).toEqual([4, [1]]);
      await table.finish(master.api.undo(master.own(message)));
      expect([master.actor("CrateB").system.die, stacksOf(master, "Hero3", "Gems")]).toEqual([6, []]);
    });

    test.each([
      ["a scene", "DroneA", copyScene],
      ["an actor", "Hero2", (table, tab) => table.finish(tab.actor("Hero2").clone({ name: "Twin" }, { save: true }))],
    ])("of %s, made while a gift is on its way, does not deliver it again", async (_kind, giver, copy) => {
      const [table, other, master] = await seat(["master2", "master"], { version });
      trap(master, ofType("Item"), () => "die after");
      void give(master, giver, "Gems", "Hero3", 2);
      await table.clock.run(() => stacksOf(other, giver, "Gems")[0] === 3);
      await copy(table, other);
      await table.finish(give(other, "Hero3", "Gems", "Hero4"));
      const [reloaded] = await table.join("master");
      expect([giver, "Hero3", "Hero4"].map((name) => stacksOf(reloaded, name, "Gems"))).toEqual([[3], [], [2]]);
    });
  });

  describe("a wound's undo", () => {
    test("is refused once its token is linked, and heals nobody", async () => {
      const [table, master] = await start();
      await table.finish(master.actor("Drone").update({ "system.health.value": 6 }));
      const card = await wound(table, master, master.token("DroneA"), 3);
      await table.finish(master.token("DroneA").update({ actorLink: true }));
      expect(await table.finish(codeOf(master.api.undo(card)))).toMatch(/^(actor|party)Gone$/);
      expect(healthOf(master, "Drone")).toBe(6);
    });

    test("goes to the wounded actor once its token is unlinked", async () => {
      const [table, master] = await start();
      await table.finish(master.token("DroneA").update({ actorLink: true }));
      const card = await wound(table, master, master.token("DroneA"), 3);
      await table.finish(master.token("DroneA").update({ actorLink: false }));
      await table.finish(master.api.undo(card));
      expect(healthOf(master, "Drone")).toBe(12);
    });
  });

  test("an effect that ends caps health at the maximum, and stores nothing", async () => {
    const [table, master] = await start();
    const changes = [{ key: "system.health.max", mode: 2, value: "5" }];
    const hero = master.actor("Hero1");
    const [effect] = await table.finish(hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Vigour", changes }]));
    await table.finish(hero.update({ "system.health.value": 17 }));
    await table.finish(effect.delete());
    expect([hero.system.health.value, hero._source.system.health.value]).toEqual([12, 17]);
    await wound(table, master, hero, 3);
    expect(hero.system.health.value).toBe(9);
  });
});
