import { describe, expect, test } from "vitest";
import { reopen } from "../fixtures/reopen.js";
import { formatOf } from "../fixtures/saved.js";
import { ofType, trap } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

const ONE = (die) => [1, die];

const makeClock = (master, system, name = "Reattore") => master.Actor.create({ name, type: "clock", system });
const clockOn = (tab, name = "Reattore") => tab.actor(name).system;
const turnOn = ({ game }) => game.settings.get("sid-scorte", "turn").number ?? 0;
const viewOn = (tab, { id }) => tab.game.messages.get(id).system.context;
const healthOf = (tab, name) => tab.actor(name).system.health.value;
const dieOf = (tab, owner, name) => itemOf(tab, owner, name).system.supply.die;

async function carry(tab, owner, supply, { name = "Ossigeno", type = "gear", ...more } = {}) {
  const system = { equipped: true, supply, ...more };
  return (await tab.actor(owner).createEmbeddedDocuments("Item", [{ name, type, system }]))[0];
}

/** The Infermeria's room holds all four tokens of the cast. */
const setFire = (master, protection = "none") =>
  master.actor("Infermeria").update({ "system.hazard": { formula: "1d6", protection } });

describe.each(VERSIONS)("time on v%i", (version) => {
  useCast({ version });

  test("a clock at 2 and oxygen at d4 that throws 3, then 1, end in two turns", async ({ master, ada }) => {
    await makeClock(master, { length: 2 });
    await carry(master, "Ada", { die: 4, each: "turn" });
    master.dice.push([3, 4], ONE(4));
    expect((await master.api.passTime()).turn).toBe(1);
    expect([clockOn(master).remaining, dieOf(master, "Ada", "Ossigeno")]).toEqual([1, 4]);
    expect((await master.api.passTime()).turn).toBe(2);
    expect([clockOn(master).remaining, dieOf(master, "Ada", "Ossigeno")]).toEqual([0, 0]);
    const { message } = await master.api.passTime();
    expect([clockOn(master).remaining, message.rolls.length]).toEqual([0, 0]);
    expect(await codeOf(ada.api.passTime())).toBe("masterOnly");
  });

  test("undo takes the latest turn back, with its wounds and statuses", async ({ master, ada, rest }) => {
    await makeClock(master, { length: 5 });
    await carry(master, "Drone", { die: 6, each: "turn" });
    await master.api.setStatus(master.actor("Bruno"), "sickened", { turns: 2 });
    const first = await master.api.passTime();
    await setFire(master);
    master.dice.push(ONE(6), [5, 6]);
    await master.actor("Drone").items.getName("Ossigeno").update({ "system.supply.die": 6 });
    const { message } = await master.api.passTime();
    await rest();
    await ada.api.applyDamage(ada.own(message), { defender: ada.actor("Ada") });
    const state = () => [
      turnOn(master),
      clockOn(master).remaining,
      dieOf(master, "Drone", "Ossigeno"),
      healthOf(master, "Ada"),
      master.actor("Bruno").statuses.has("sickened"),
    ];
    expect(state()).toEqual([2, 3, 4, 15, false]);
    expect(await codeOf(master.api.undo(first.message))).toBe("notLatestTurn");
    expect(await codeOf(ada.api.undo(ada.own(message)))).toBe("masterOnly");
    await master.api.undo(message);
    await rest();
    expect(state()).toEqual([1, 4, 6, 20, true]);
    expect(await codeOf(master.api.undo(message))).toBe("alreadyUndone");
    expect(await codeOf(master.api.applyDamage(message, { defender: master.actor("Bruno") }))).toBe("notOnCard");
    expect(master.game.messages.get(message.id).system.tasks).toEqual([]);
  });
});

describe("clocks", () => {
  useCast();

  test("a die steps down on a 1, a stopped clock stays, and a text is due once", async ({ master, ada, rest }) => {
    await makeClock(master, { die: 6, events: [{ at: 4, text: "Le luci calano" }] });
    await makeClock(master, { length: 3, running: false }, "Fermo");
    master.dice.push([2, 6], ONE(6), [2, 4], ONE(4));
    const due = [];
    for (const die of [6, 4, 4, 0]) {
      const { message } = await master.api.passTime();
      await rest();
      expect(clockOn(master).die).toBe(die);
      due.push(viewOn(master, message).clocks[0].texts.map(([{ text }]) => text));
      expect(JSON.stringify(viewOn(ada, message))).not.toContain("luci");
    }
    expect(due).toEqual([[], ["Le luci calano"], [], []]);
    expect(clockOn(master, "Fermo").remaining).toBe(3);
  });

  test("a secret one leaves no trace for a player", async ({ master, ada, rest }) => {
    const quiet = await master.api.passTime();
    const clock = await makeClock(master, { die: 4, secret: true });
    await clock.update({ "ownership.default": 3 });
    master.dice.push(ONE(4));
    const { message } = await master.api.passTime();
    await rest();
    const seen = (each) => ({ ...viewOn(ada, each), id: "", title: "" });
    expect(seen(message)).toEqual(seen(quiet.message));
    expect([message.rolls, ada.own(clock).visible]).toEqual([[], false]);
    expect(message.export()).not.toContain("Reattore");
    expect(viewOn(master, message).clocks).toMatchObject([{ name: "Reattore", after: 0 }]);
  });

  test.for([
    [{ remaining: -1 }, "«-1»"],
    [{ remaining: 2.5 }, "«2.5»"],
    [{ length: 0 }, "«0»"],
    [{ die: 7 }, "«7»"],
    [{ events: [{ at: -3, text: "" }] }, "«-3»"],
  ])("%j is refused by name, and the stored clock stays", async ([system, cause], { master }) => {
    const clock = await makeClock(master, { remaining: 4 });
    await clock.update({ system });
    expect(clockOn(master)).toMatchObject({ remaining: 4, length: 4, die: null, events: [] });
    expect(master.toasts.map(({ text }) => text)).toEqual([expect.stringContaining(cause)]);
  });

  test("a negative one is not created", async ({ master }) => {
    expect(await makeClock(master, { remaining: -2 })).toBeUndefined();
    expect(master.toasts[0].text).toContain("«-2»");
  });

  test("it never joins a combat", async ({ master }) => {
    const [clock, combat] = [await makeClock(master, {}), await master.Combat.create({})];
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: clock.id }]);
    expect(combat.combatants.size).toBe(0);
  });
});

describe("a turn", () => {
  useCast();

  test("is passed once by a double click and by two Masters", async ({ master, join, rest }) => {
    const other = await join("master2");
    await makeClock(master, { length: 9 });
    await setFire(master);
    await rest();
    const codes = await Promise.all([master, master, other].map((tab) => codeOf(tab.api.passTime())));
    await rest();
    expect(new Set(codes)).toEqual(new Set(["done", "alreadyPassed"]));
    expect([turnOn(master), clockOn(master).remaining]).toEqual([1, 8]);
    expect(master.game.messages.map(({ type }) => type)).toEqual(["turn", "opposed"]);
  });

  const crashes = [1, 2, 3, 4, 5, 6].flatMap((nth) => ["die before", "die after"].map((how) => [how, nth]));

  test.for(crashes)("is whole if its tab is to %s write %i", async ([how, nth], { master, join, rest }) => {
    await makeClock(master, { length: 9 });
    await carry(master, "Ada", { die: 8, each: "turn" });
    await master.api.setStatus(master.actor("Ada"), "sickened", { turns: 1 });
    await setFire(master);
    await rest();
    let sent = 0;
    master.onSend = () => (++sent === nth ? how : undefined);
    master.dice.push(ONE(8));
    void codeOf(master.api.passTime());
    await rest();
    await rest();
    expect(master.isOpen).toBe(false);
    const next = await join("master");
    const state = [turnOn(next), clockOn(next).remaining, dieOf(next, "Ada", "Ossigeno"), next.game.messages.size];
    const isPosted = nth > 1 || how === "die after";
    expect([...state, next.actor("Ada").statuses.size]).toEqual(isPosted ? [1, 8, 6, 2, 0] : [0, 9, 8, 0, 1]);
  });

  test("gives back, when undone, a wound that was applied and not yet stamped", async (context) => {
    const { master, bruno, join, rest } = context;
    await setFire(master);
    master.dice.push([5, 6]);
    const { message } = await master.api.passTime();
    await rest();
    trap(master, ofType("ChatMessage"), () => "die after");
    void codeOf(master.api.undo(message));
    await rest();
    trap(bruno, ofType("ChatMessage"), () => "die before", 2);
    void codeOf(bruno.api.applyDamage(bruno.own(message), { defender: bruno.actor("Bruno") }));
    await rest();
    expect([bruno.isOpen, healthOf(context.ada, "Bruno")]).toEqual([false, 15]);
    const next = await join("master");
    expect([turnOn(next), healthOf(next, "Bruno")]).toEqual([0, 20]);
  });

  test.for([1, 2, 3])("announces its hazard once if its tab stalls at write %i", async (nth, context) => {
    const { master, ada, join, rest } = context;
    await setFire(master);
    const latest = await join("master");
    const announced = [];
    ada.Hooks.on("createChatMessage", ({ type }) => announced.push(type));
    let sent = 0;
    latest.onSend = () => void (++sent === nth && latest.stall(8000));
    await codeOf(latest.api.passTime());
    await rest();
    expect([turnOn(ada), ...announced]).toEqual([1, "turn", "opposed"]);
  });

  test("that format 2 left half passed is finished, with its hazard", async ({ master, table, rest }) => {
    await setFire(master);
    master.dice.push([5, 6]);
    await master.api.passTime();
    await rest();
    const world = table.store.snapshot();
    const [turn, line] = world.messages;
    turn.system.plan.hazards = [{ id: line._id, system: line.system, roll: line.rolls[0] }];
    turn.system.stamp = null;
    formatOf(world).value = 2;
    const [later, , ada] = await reopen({ ...world, messages: [turn] }, ["master", "player1"]);
    const accepting = ada.api.applyDamage(ada.game.messages.get(turn._id), { defender: ada.actor("Ada") });
    expect([await later.finish(accepting), turnOn(ada)]).toEqual([{ before: 20, after: 15 }, 1]);
  });

  test("cannot be undone once its clock has changed, and outlives the log", async ({ master, rest }) => {
    const clock = await makeClock(master, { length: 5 });
    await carry(master, "Ada", { die: 6, each: "turn" });
    master.dice.push(ONE(6));
    const { message } = await master.api.passTime();
    await clock.update({ "system.remaining": 2 });
    expect(await codeOf(master.api.undo(message))).toBe("turnChanged");
    await master.ChatMessage.deleteDocuments([], { deleteAll: true });
    await rest();
    expect([turnOn(master), clockOn(master).remaining, dieOf(master, "Ada", "Ossigeno")]).toEqual([1, 2, 4]);
    expect((await master.api.passTime()).turn).toBe(2);
  });

  test("says that an item's supply has ended, in words that suit any name", async ({ master, ada, rest }) => {
    await carry(master, "Ada", { die: 4, each: "turn" }, { name: "Fiammiferi" });
    master.dice.push(ONE(4));
    const { message } = await master.api.passTime();
    await rest();
    expect(viewOn(ada, message).dropped).toMatchObject([
      { name: "Ada · Fiammiferi: scorta finita", result: "1 sul d4" },
    ]);
  });

  test("throws only equipped dice, of those who have a token in play", async ({ master, ada, rest }) => {
    await master.Actor.createDocuments([
      { name: "Lontana", type: "character" },
      { name: "Lontano", type: "npc" },
    ]);
    for (const name of ["Lontana", "Lontano", "Drone"]) await carry(master, name, { die: 6, each: "turn" });
    await carry(master, "Ada", { die: 6, each: "turn" }, { equipped: false });
    await carry(master, "Bruno", { die: 6, each: "use" });
    master.dice.push(...Array(5).fill(ONE(6)));
    const { message } = await master.api.passTime();
    await rest();
    const dice = ["Lontana", "Lontano", "Drone", "Ada", "Bruno"].map((name) => dieOf(master, name, "Ossigeno"));
    expect(dice).toEqual([6, 6, 4, 6, 6]);
    expect(viewOn(ada, message).dropped).toEqual([]);
  });

  test("proposes a room's hazard to whoever stands in it", async ({ master, bruno, rest }) => {
    await setFire(master, "physical");
    await master.actor("Ada").update({ "system.health.value": 0 });
    await master.token("Tecnico").update({ x: 1500 });
    master.dice.push([5, 6]);
    const { message } = await master.api.passTime();
    await rest();
    const [line] = message.system.lines;
    expect([line.source, ...line.rows.map(({ party }) => party.name)]).toEqual(["Infermeria", "Bruno", "Drone"]);
    expect(bruno.api.pending()).toEqual([{ message: bruno.own(message), kind: "accept" }]);
    const defender = bruno.actor("Bruno");
    expect(await bruno.api.applyDamage(bruno.own(message), { defender })).toEqual({ before: 20, after: 17 });
    await bruno.api.undo(bruno.own(message), { defender });
    await master.api.undo(message);
    expect(healthOf(master, "Bruno")).toBe(20);
  });

  test.for(["1d6 +", "@characteristics.agility"])("keeps its hazard when %s is typed", async (formula, { master }) => {
    await setFire(master);
    await master.actor("Infermeria").update({ "system.hazard.formula": formula });
    expect([master.actor("Infermeria").system.hazard.formula, master.toasts.length]).toEqual(["1d6", 1]);
  });

  test("remembers who searched or healed with a check", async ({ master, ada, bruno, rest }) => {
    const acted = () => ["Ada", "Bruno"].filter((name) => master.flows.hasActed(master.actor(name)));
    await ada.api.search(ada.token("Infermeria"));
    await rest();
    expect(acted()).toEqual([]);
    await master.api.passTime();
    await rest();
    await bruno.api.search(bruno.token("Infermeria"));
    await ada.api.check(ada.actor("Ada"), { skill: "medicine" });
    await ada.api.use(itemOf(ada, "Ada", "Bende"));
    await rest();
    expect(acted()).toEqual(["Bruno"]);
    await itemOf(ada, "Ada", "Bende").update({ "system.check.skill": "medicine" });
    await ada.api.use(itemOf(ada, "Ada", "Bende"));
    await rest();
    await master.ChatMessage.deleteDocuments([], { deleteAll: true });
    expect(acted()).toEqual(["Ada", "Bruno"]);
    const { message } = await master.api.passTime();
    expect(acted()).toEqual([]);
    await master.api.undo(message);
    expect(acted()).toEqual(["Ada", "Bruno"]);
  });
});

describe("a carried die", () => {
  useCast();

  test("counts on the use that exhausts it, and then does nothing", async ({ ada }) => {
    const traits = { healing: "3", consumable: true, protection: { physical: 2 } };
    const item = await carry(ada, "Ada", { die: 4 }, { ...traits, modifiers: [{ target: "search", value: 5 }] });
    await ada.actor("Ada").update({ "system.health.value": 10 });
    ada.dice.push([2, 4], ONE(4), [10, 20]);
    await ada.api.use(item);
    expect(item.system).toMatchObject({ quantity: 1, supply: { die: 4, fullDie: 4 } });
    expect(await ada.api.applyDamage((await ada.api.use(item)).message)).toEqual({ before: 10, after: 13 });
    expect(item.system).toMatchObject({ quantity: 1, supply: { die: 0 } });
    expect(await codeOf(ada.api.use(item))).toBe("supplyExhausted");
    expect((await ada.api.check(ada.actor("Ada"), { skill: "search" })).total).toBe(10);
    expect(ada.actor("Ada").system.protection.physical).toBe(0);
  });

  test("can be a weapon's ammunition, beside the weapon's own", async ({ ada }) => {
    const pistol = itemOf(ada, "Ada", "Pistola");
    await itemOf(ada, "Ada", "Proiettili").update({ system: { quantity: 1, supply: { die: 4 } } });
    await pistol.update({ "system.supply.die": 8 });
    const fire = () => codeOf(ada.api.oppose(ada.token("Ada"), ada.token("Drone"), { item: pistol }));
    ada.dice.push([10, 20], [2, 4], ONE(8), [10, 20], ONE(4), [2, 6]);
    expect([await fire(), await fire(), await fire()]).toEqual(["done", "done", "noAmmunition"]);
    expect(["Proiettili", "Pistola"].map((name) => dieOf(ada, "Ada", name))).toEqual([0, 6]);
  });

  test("never stacks, and goes along with its item", async ({ master, ada }) => {
    await carry(master, "Bruno", { die: 6, fullDie: 8 });
    const item = await carry(ada, "Ada", { die: 6, fullDie: 8 }, { quantity: 3 });
    await item.update({ "system.quantity": 2 });
    await itemOf(ada, "Ada", "Bende").update({ "system.supply.die": 6 });
    expect([item.system.quantity, dieOf(ada, "Ada", "Bende"), ada.toasts.length]).toEqual([1, null, 2]);
    await ada.api.give(item, ada.actor("Bruno"));
    const held = ada.actor("Bruno").items.filter(({ name }) => name === "Ossigeno");
    expect(held.map(({ system }) => [system.quantity, system.supply.die])).toEqual(Array(2).fill([1, 6]));
  });
});

describe("Pericolo", () => {
  useCast();

  test("hits or heals everyone in an area", async ({ master }) => {
    const area = master.actor("Infermeria");
    await master.flows.acceptAll((await master.api.hazard(area, { formula: "6" })).message);
    await master.flows.acceptAll((await master.api.hazard(area, { formula: "4", heals: true })).message);
    expect(["Ada", "Bruno", "Drone"].map((name) => healthOf(master, name))).toEqual([18, 18, 18]);
    expect(await codeOf(master.api.hazard(master.actor("Ponte di comando"), { formula: "1" }))).toBe("nobodyThere");
  });
});
