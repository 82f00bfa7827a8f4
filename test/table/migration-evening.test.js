// The evening that test/fixtures/world.js saved in each format opens whole. A world of a later format is left alone.
import { describe, expect, test } from "vitest";
import { reopen } from "../fixtures/reopen.js";
import { cardOf, contentsOf, FORMAT, formatOf, savedEvening, asLoaded } from "../fixtures/saved.js";
import { healthOf, seat } from "../simulation/support/seat.js";

const FORMATS = [1, 2, 3];

const opposed = (tab, name) => cardOf(tab, "opposed", ({ source }) => source === name);
/** The Drone and the Cassa are names of unlinked tokens, and of their base actors too. */
const placed = (tab, name) => tab.token(name).actor;

test.each(FORMATS)("the evening of format %i holds every type of document that its release had", (format) => {
  const { actors, items, messages } = savedEvening(format);
  const types = (documents) => [...new Set(documents.map(({ type }) => type))].sort().join(" ");
  expect(types(actors)).toBe("area character npc");
  expect(types([...items, ...actors.flatMap((actor) => actor.items)])).toBe("armor gear spell weapon");
  expect(types(messages)).toBe("ask check handover loot notice opposed reply request search");
});

describe.each([13, 14])("on v%i", (version) => {
  test("a new world records its format when a Master first opens it", async () => {
    const [table] = await seat(["player1"], { version, world: {} });
    expect(formatOf(table.store.snapshot())).toBeUndefined();
    await table.join("master");
    expect(formatOf(table.store.snapshot()).value).toBe(FORMAT);
  });

  describe.each(FORMATS)("the evening of format %i", (format) => {
    const open = () => reopen(savedEvening(format), ["master", "player2"], { version });

    test("opens with every stored value of every document", async () => {
      const [, master] = await open();
      // The ledgers of format 1 are the one thing that a migration takes away.
      const essence = ({ name, type, system, items }) => ({
        type,
        system: Object.fromEntries(Object.entries(system).filter(([field]) => field !== "books")),
        ...(name && { name }),
        ...(items && { items: items.map(essence) }),
      });
      for (const kind of ["actors", "items", "messages"]) {
        const loaded = master.game[kind].map((each) => [each.id, each.toObject()]);
        const saved = asLoaded(savedEvening(format))[kind].map((each) => [each._id, essence(each)]);
        expect(Object.fromEntries(loaded)).toMatchObject(Object.fromEntries(saved));
      }
    });

    test("keeps a worn unlinked area, a token's edited weapon, a hidden grade and a token with no actor", async () => {
      const [, master] = await open();
      expect([placed(master, "Cassa").system.die, master.actor("Cassa").system.die]).toEqual([4, 6]);
      expect(master.token("Cassa").texture.src).toContain("d4.svg");
      const blade = (name) => placed(master, name).items.getName("Lama").system.damage;
      expect(["Drone", "Relitto"].map(blade)).toEqual(["2d6", "1d6"]);
      expect(master.actor("Ada").system.skills.alchemy.grade).toBe(4);
      expect(master.token("Fantasma").actor).toBeNull();
    });

    test("keeps its house rules, effects, wounds and areas", async () => {
      const [, master] = await open();
      expect(master.api.odds.check({ bonus: 0, difficulty: 10 }).partial).toBe(0.1);
      expect(master.actor("Bruno").system.characteristics.agility).toBe(1);
      expect(["Bruno", "Relitto", "Drone"].map((name) => placed(master, name).system.health.value)).toEqual([
        17, 0, 20,
      ]);
      expect(placed(master, "Relitto").statuses.has("dead")).toBe(true);
      expect(master.actor("Infermeria").system).toMatchObject({ die: 6, damaged: false });
      expect(master.actor("Stiva").system).toMatchObject({ die: 0, damaged: true });
    });

    test("keeps its rolls, each of its own class", async () => {
      const [, master] = await open();
      for (const { _id, rolls } of savedEvening(format).messages) {
        const saved = rolls.map(JSON.parse).map((roll) => [roll.class, roll.formula, roll.total]);
        const loaded = master.game.messages.get(_id).rolls;
        expect(loaded.map((roll) => [roll.constructor.name, roll.formula, roll.total])).toEqual(saved);
      }
      expect(cardOf(master, "check").rolls[0]).toMatchObject({ total: 16, outcome: "success" });
      expect(cardOf(master, "search").rolls[0]).toMatchObject({ faces: 8, face: 1, outcome: "stepped" });
    });

    test("is not changed by a second load", async () => {
      const [table, ...tabs] = await open();
      const before = contentsOf(table.store.snapshot());
      for (const tab of tabs) tab.close();
      await table.join("master", "player2");
      expect(contentsOf(table.store.snapshot())).toEqual(before);
    });

    test("has cards that still act: two undos and an open attack", async () => {
      const [table, master] = await open();
      const { api } = master;
      await table.finish(api.undo(cardOf(master, "search", ({ area }) => area.name === "Infermeria")));
      expect(master.actor("Infermeria").system.die).toBe(8);
      expect(master.actor("Ada").items.getName("Torcia")).toBeUndefined();

      await table.finish(api.undo(opposed(master, "Incendio")));
      expect(healthOf(master, "Relitto")).toBe(20);

      const shot = opposed(master, "Pistola");
      master.dice.push([2, 20], [5, 8]);
      await table.finish(api.defend(shot, { skill: "endurance" }));
      expect(await table.finish(api.rollDamage(shot))).toMatchObject({ proposed: 5 });
      expect(await table.finish(api.applyDamage(shot))).toEqual({ before: 20, after: 15 });
    });
  });

  test("the evening of today's format is not changed by a first load", async () => {
    const [table] = await reopen(savedEvening(FORMAT), [], { version });
    const before = contentsOf(table.store.snapshot());
    await table.join("player1", "master", "player2");
    expect(contentsOf(table.store.snapshot())).toEqual(before);
  });

  test("a world saved by a newer version is left untouched, with a message", async () => {
    const world = savedEvening(FORMATS.at(-1));
    formatOf(world).value = 999;
    for (const actor of world.actors) actor.system.fromTheFuture = { kept: true };
    // Work that a referee would take up at once: a search with no stamp, and a token that shows the wrong die.
    world.messages.find(({ type }) => type === "search").system.stamp = {};
    world.scenes[0].tokens.find(({ name }) => name === "Infermeria").texture.src =
      "systems/sid-scorte/assets/dice/d20.svg";
    const [table] = await reopen(world, [], { version });
    const before = table.store.snapshot();

    const [master] = await table.join("master");
    expect(master.toasts).toMatchObject([{ type: "error", text: expect.stringContaining("versione più recente") }]);
    const { api } = master;
    const [ada, area, shot] = [master.actor("Ada"), master.actor("Infermeria"), opposed(master, "Pistola")];
    await table.finish(ada.update({ "system.health.value": 3 }));
    await table.finish(placed(master, "Drone").update({ name: "Sonda" }));
    await table.finish(ada.items.getName("Kit").update({ "system.equipped": false }));
    await table.finish(shot.update({ "system.damage": "1" }));
    const calls = [
      () => api.check(ada, { skill: "medicine" }),
      () => api.search(area),
      () => api.restock(area),
      () => api.defend(shot),
      () => api.withdraw(shot),
      () => api.use(ada.items.getName("Razioni")),
      () => api.give(ada.items.getName("Razioni"), master.actor("Bruno")),
      () => api.undo(opposed(master, "Incendio")),
      () => api.importAreas("Ponte d6"),
    ];
    const outcomes = await table.finish(Promise.allSettled(calls.map(async (call) => call())));
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual(Array(9).fill("newerWorld"));

    // What is made now would be of the old format, and no migration would come back for it.
    await table.finish(master.Actor.create({ name: "Carla", type: "character" }));
    await table.finish(ada.createEmbeddedDocuments("Item", [{ name: "Corda", type: "gear" }]));
    expect(table.store.snapshot()).toEqual(before);
  });
});
