import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { forceDice, notifications, openTable, reload, VERSIONS } from "./support/table.js";

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const savedWorld = () => readJson("../fixtures/world-1.json");
const formatOf = (world) => world.settings.find(({ key }) => key === "sid-scorte.format");

/** Everything but the referee's claim, which every Master's tab renews on its user. */
function contents(table) {
  const world = structuredClone(table.snapshot());
  for (const user of world.users) {
    delete user._stats;
    delete user.flags;
  }
  return world;
}

async function seat(table, user) {
  const page = await table.join(user);
  await page.evaluate(() => {
    const token = (name) => game.scenes.active.tokens.getName(name);
    const card = (type, fits = () => true) => game.messages.find((each) => each.type === type && fits(each.system));
    globalThis.api = game.system.api;
    globalThis.the = { token, card, actor: (name) => token(name).actor };
  });
  return page;
}

const cardText = (page, id) => page.locator(`#chat-log [data-message-id="${id}"] .sid-card`).innerText();

test("the saved world holds every type of document that its release had", () => {
  const { actors, items, messages } = savedWorld();
  const types = (documents) => [...new Set(documents.map(({ type }) => type))].sort().join(" ");
  expect(types(actors)).toBe("area character npc");
  expect(types([...items, ...actors.flatMap((actor) => actor.items)])).toBe("armor gear spell weapon");
  expect(types(messages)).toBe("ask check handover loot notice opposed reply request search");
});

describe.each(VERSIONS)("on v%i", (version) => {
  test("a new world records its format when a Master first opens it", async () => {
    const table = await openTable({ version });
    await table.join("player1");
    await table.sync();
    expect(formatOf(table.snapshot())).toBeUndefined();
    await table.join("master");
    await expect.poll(() => formatOf(table.snapshot())?.value).toBe(1);
    await table.close();
  });

  describe("a world of format 1", () => {
    let table, master, player, before;
    beforeAll(async () => {
      table = await openTable({ version, world: savedWorld() });
      before = contents(table);
      master = await seat(table, "master");
      player = await seat(table, "player2");
    });
    afterAll(() => table.close());

    test("opens with every stored value of every document", async () => {
      const saved = savedWorld();
      const loaded = await master.evaluate(() => {
        const sources = (collection) => Object.fromEntries(collection.map((each) => [each.id, each.toObject()]));
        return { actors: sources(game.actors), items: sources(game.items), messages: sources(game.messages) };
      });
      const essence = ({ name, type, system, items }) => ({
        type,
        system,
        ...(name && { name }),
        ...(items && { items: items.map(essence) }),
      });
      for (const [kind, documents] of Object.entries(loaded)) {
        expect(documents).toMatchObject(Object.fromEntries(saved[kind].map((each) => [each._id, essence(each)])));
      }
    });

    test("scenario 23: keeps a worn unlinked area, a token's edited weapon, a hidden grade and a token with no actor", async () => {
      const values = await master.evaluate(() => ({
        crate: [the.actor("Cassa").system.die, game.actors.getName("Cassa").system.die, the.token("Cassa").texture.src],
        blades: ["Drone", "Relitto"].map((name) => the.actor(name).items.getName("Lama").system.damage),
        alchemy: the.actor("Ada").system.skills.alchemy.grade,
        orphan: the.token("Fantasma").actor,
      }));
      expect(values).toEqual({
        crate: [4, 6, expect.stringContaining("d4.svg")],
        blades: ["2d6", "1d6"],
        alchemy: 4,
        orphan: null,
      });
    });

    test("keeps its house rules, effects, wounds and areas", async () => {
      const values = await master.evaluate(() => ({
        partial: api.odds.check({ bonus: 0, difficulty: 10 }).partial,
        agility: the.actor("Bruno").system.characteristics.agility,
        health: ["Bruno", "Relitto", "Drone"].map((name) => the.actor(name).system.health.value),
        down: the.actor("Relitto").statuses.has("dead"),
        areas: ["Infermeria", "Stiva"].map((name) => [the.actor(name).system.die, the.actor(name).system.damaged]),
      }));
      expect(values).toEqual({
        partial: 0.1,
        agility: 1,
        health: [17, 0, 20],
        down: true,
        areas: [
          [6, false],
          [0, true],
        ],
      });
    });

    test("draws every card for a Master and a player, and opens every sheet", async () => {
      const { messages } = savedWorld();
      // An ask that was answered leaves the log.
      const shown = messages.filter(({ type, system }) => !system.embedded && type !== "ask");
      for (const page of [master, player]) {
        for (const { _id } of shown) expect(await cardText(page, _id)).toMatch(/^(?!.*non valida)(?=.*\p{L}{3})/su);
      }
      expect(await cardText(player, messages.find(({ type }) => type === "check")._id)).toMatch(
        /Medicina[^]*16[^]*Successo/i,
      );
      const sheets = await master.evaluate(async () => {
        const actors = [...game.actors, the.actor("Cassa"), the.actor("Drone")];
        const drawn = [];
        for (const { sheet } of [...actors, ...game.items, ...the.actor("Ada").items]) {
          drawn.push((await sheet.render({ force: true })).element.classList.contains("sid-sheet"));
          await sheet.close({ animate: false });
        }
        return drawn;
      });
      expect(sheets).toEqual(Array(16).fill(true));
    });

    test("scenario 23: is not changed by a first load, nor by a second", async () => {
      await table.sync();
      expect(contents(table)).toEqual(before);
      await master.context().close();
      master = await seat(table, "master");
      await reload(player);
      await table.sync();
      expect(contents(table)).toEqual(before);
    });

    test("has cards that still act: an undo, an open attack and a request", async () => {
      await forceDice(master, [
        [2, 20],
        [5, 8],
      ]);
      const results = await master.evaluate(async () => {
        await api.undo(the.card("search", ({ area }) => area.name === "Infermeria"));
        await api.undo(the.card("opposed", ({ source }) => source === "Incendio"));
        const shot = the.card("opposed", ({ source }) => source === "Pistola");
        await api.defend(shot, { skill: "endurance" });
        return {
          die: the.actor("Infermeria").system.die,
          torch: the.actor("Ada").items.some(({ name }) => name === "Torcia"),
          revived: the.actor("Relitto").system.health.value,
          damage: await api.rollDamage(shot),
          wound: await api.applyDamage(shot),
        };
      });
      expect(results).toMatchObject({
        die: 8,
        torch: false,
        revived: 20,
        damage: { proposed: 5 },
        wound: { before: 20, after: 15 },
      });

      await forceDice(player, [[17, 20]]);
      await player.click("#chat-log [data-do=roll]");
      const request = savedWorld().messages.find(({ type }) => type === "request");
      await expect.poll(() => cardText(master, request._id)).toMatch(/Ada[^]*13[^]*Bruno[^]*18/);
    });
  });

  test("a world saved by a newer version is left untouched, with a message", async () => {
    const world = savedWorld();
    formatOf(world).value = 999;
    for (const actor of world.actors) actor.system.fromTheFuture = { kept: true };
    // Work that a referee would take up at once: a search with no stamp, and a token that shows the wrong die.
    world.messages.find(({ type }) => type === "search").system.stamp = {};
    world.scenes[0].tokens.find(({ name }) => name === "Infermeria").texture.src =
      "systems/sid-scorte/assets/dice/d20.svg";
    const table = await openTable({ version, world });
    const before = structuredClone(table.snapshot());

    const master = await seat(table, "master");
    expect(await notifications(master)).toEqual([
      { type: "error", text: expect.stringContaining("versione più recente") },
    ]);
    const codes = await master.evaluate(async () => {
      const [ada, area] = [the.actor("Ada"), the.actor("Infermeria")];
      const shot = the.card("opposed", ({ source }) => source === "Pistola");
      await ada.update({ "system.health.value": 3 });
      await the.actor("Drone").update({ name: "Sonda" });
      await ada.items.getName("Kit").update({ "system.equipped": false });
      await shot.update({ "system.damage": "1" });
      const calls = [
        () => api.check(ada, { skill: "medicine" }),
        () => api.search(area),
        () => api.restock(area),
        () => api.defend(shot),
        () => api.withdraw(shot),
        () => api.use(ada.items.getName("Razioni")),
        () => api.give(ada.items.getName("Razioni"), the.actor("Bruno")),
        () => api.undo(the.card("opposed", ({ source }) => source === "Incendio")),
        () => api.importAreas("Ponte d6"),
      ];
      const outcomes = await Promise.allSettled(calls.map(async (call) => call()));
      return outcomes.map(({ reason }) => reason?.code);
    });
    expect(codes).toEqual(Array(9).fill("newerWorld"));

    // What is made now would be of the old format, and no migration would come back for it.
    await master.evaluate(async () => {
      await Actor.create({ name: "Carla", type: "character" });
      await the.actor("Ada").createEmbeddedDocuments("Item", [{ name: "Corda", type: "gear" }]);
    });
    await table.sync();
    expect(table.snapshot()).toEqual(before);
    await table.close();
  });
});
