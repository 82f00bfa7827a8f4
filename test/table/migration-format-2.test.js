// The small worlds that the first release saved open whole, and play goes on from where they stopped.
import { describe, expect, test } from "vitest";
import { reopen } from "../fixtures/reopen.js";
import { cardOf, contentsOf, FORMAT, formatOf, savedScene, asLoaded } from "../fixtures/saved.js";
import { codeOf, give, healthOf, stacksOf } from "../simulation/support/seat.js";

const NAMES = ["open-cards", "players-wounds", "stash-and-build", "running-clocks", "adventure"];

/** The saved worlds name their fights by narration. */
const fight = (tab, name) => cardOf(tab, "opposed", ({ narration }) => narration === name);
const waitingFor = (tab) =>
  tab.api
    .pending()
    .map(({ kind }) => kind)
    .sort();

/** What a document stored, to be found again in the loaded one. A migration may add to it. */
function essence({ name, type, system, ownership, items, effects }) {
  return {
    type,
    system,
    ...(name && { name, ownership }),
    ...(items && { items: items.map(essence) }),
    ...(effects && { effects: effects.map(({ statuses, flags }) => ({ statuses, flags })) }),
  };
}

describe.each([13, 14])("a world of format 2 on v%i", (version) => {
  const open = (name, users = ["master", "player1", "player2"]) => reopen(savedScene(name, 2), users, { version });

  test.each(NAMES)("opens with every stored value, and a second load changes nothing: %s", async (name) => {
    const [table, master, ...players] = await open(name);
    expect(formatOf(table.store.snapshot()).value).toBe(FORMAT);
    for (const kind of ["actors", "items", "messages"]) {
      const loaded = master.game[kind].map((each) => [each.id, each.toObject()]);
      const saved = (asLoaded(savedScene(name, 2))[kind] ?? []).map((each) => [each._id, essence(each)]);
      expect(Object.fromEntries(loaded)).toMatchObject(Object.fromEntries(saved));
    }

    const upgraded = contentsOf(table.store.snapshot());
    for (const tab of [master, ...players]) tab.close();
    await table.join("player1", "master");
    expect(contentsOf(table.store.snapshot())).toEqual(upgraded);
  });

  describe("with open cards", () => {
    test("still has them in the right trays", async () => {
      const [, master, ada, bruno] = await open("open-cards");
      // A find leaves the tray after 12 hours, and these worlds are reopened years later.
      expect(waitingFor(master)).toEqual(["allow"]);
      expect(waitingFor(ada)).toEqual(["defend", "roll"]);
      expect(waitingFor(bruno)).toEqual(["accept", "accept", "roll"]);
    });

    test("lets the attack be answered and the wounds be accepted", async () => {
      const [table, master, ada, bruno] = await open("open-cards");
      const attack = fight(ada, "Awaits a defence");
      ada.dice.push([2, 20]);
      expect(await table.finish(ada.api.defend(attack, { skill: "endurance" }))).toMatchObject({ winner: "attacker" });
      const { proposed } = await table.finish(master.api.rollDamage(master.own(attack)));
      await table.finish(ada.api.applyDamage(attack));
      expect(healthOf(master, "Ada")).toBe(20 - proposed);

      const accept = (name) => table.finish(bruno.api.applyDamage(fight(bruno, name)));
      expect(await accept("Awaits acceptance")).toEqual({ before: 20, after: 16 });
      expect(await accept("Between players")).toEqual({ before: 16, after: 10 });
    });

    test("lets the find be given, the request be rolled and the ask be allowed", async () => {
      const [table, master, ada, bruno] = await open("open-cards");
      await table.finish(master.api.giveFind(cardOf(master, "search")));
      expect(stacksOf(ada, "Ada", "Garze")).toEqual([3]);

      const request = cardOf(ada, "request");
      ada.dice.push([10, 20]);
      const rolled = await table.finish(ada.flows.answerRequest(request, request.system.rows[0].uuid));
      expect(rolled).toMatchObject({ total: 15, outcome: "success" });

      await table.finish(master.flows.answerAsk(cardOf(master, "ask"), "search"));
      bruno.dice.push([1, 6]);
      await table.finish(bruno.flows.resumeSearch(cardOf(bruno, "ask")));
      expect(master.actor("Ponte di comando").system.die).toBe(4);
    });
  });

  describe("in which a player declined or changed wounds", () => {
    test("keeps them settled", async () => {
      const [table, ...tabs] = await open("players-wounds");
      const [master, , bruno] = tabs;
      expect(tabs.flatMap(waitingFor)).toEqual([]);
      for (const name of ["NPC, declined", "Player, declined", "Hazard, declined", "NPC, changed", "Player, changed"]) {
        expect(await table.finish(codeOf(bruno.api.applyDamage(fight(bruno, name)))), name).toBe("alreadySettled");
      }
      expect(healthOf(master, "Bruno")).toBe(17);
    });

    test("keeps them settled before any Master has opened it", async () => {
      const [, ...players] = await open("players-wounds", ["player1", "player2"]);
      expect(players.flatMap(waitingFor)).toEqual([]);
    });

    test("lets the Master take each back", async () => {
      const [table, master, , bruno] = await open("players-wounds");
      await table.finish(master.api.undo(fight(master, "Player, changed")));
      expect(healthOf(master, "Bruno")).toBe(19);
      await table.finish(master.api.undo(fight(master, "NPC, changed")));
      expect(healthOf(master, "Bruno")).toBe(20);

      await table.finish(master.api.undo(fight(master, "NPC, declined")));
      const accepted = await table.finish(bruno.api.applyDamage(fight(bruno, "NPC, declined")));
      expect(accepted).toEqual({ before: 20, after: 16 });
    });
  });

  test("keeps its stash shared, with or without a Master, and its build can be undone or made again", async () => {
    const [table, ada, bruno] = await open("stash-and-build", ["player1", "player2"]);
    await table.finish(give(bruno, "Deposito", "Razioni", "Bruno", 2));
    expect([stacksOf(ada, "Deposito", "Razioni"), stacksOf(ada, "Bruno", "Razioni")]).toEqual([[5], [5]]);

    const [master] = await table.join("master");
    await table.finish(master.api.undo(cardOf(master, "craft")));
    expect([stacksOf(ada, "Deposito", "Componenti"), stacksOf(ada, "Ada", "Sensore")]).toEqual([[5], []]);

    ada.dice.push([12, 20]);
    await table.finish(ada.api.craft(ada.actor("Ada"), ada.actor("Ada").items.getName("Schema")));
    expect([stacksOf(ada, "Deposito", "Componenti"), stacksOf(ada, "Ada", "Sensore")]).toEqual([[3], [1]]);
  });

  test("keeps its clocks running, and its turn can be followed by another or undone", async () => {
    const [table, master] = await open("running-clocks");
    const figures = () => ({
      clocks: ["Reattore", "Marea"].map((name) => master.actor(name).system.remaining),
      oxygen: master.actor("Ada").items.getName("Ossigeno").system.supply.die,
      isSick: master.actor("Bruno").statuses.has("sickened"),
    });
    const savedTurn = cardOf(master, "turn");
    master.dice.push([1, 6]);
    const { message, turn } = await table.finish(master.api.passTime());
    expect([turn, figures()]).toEqual([2, { clocks: [3, 4], oxygen: 4, isSick: false }]);

    await table.finish(master.api.undo(message));
    await table.finish(master.api.undo(savedTurn));
    expect(figures()).toEqual({ clocks: [5, 6], oxygen: 8, isSick: true });
  });

  test("keeps its adventure in play: its scene, its crew, its stash and its clock", async () => {
    const [table, master, irene] = await open("adventure");
    expect(master.game.scenes.active.name).toContain("Baltimora");
    expect(irene.game.user.character.name).toBe("Irene Valdés");
    await table.finish(give(irene, "Irene Valdés", "Bende", "Deposito di bordo", 1));
    expect(stacksOf(master, "Deposito di bordo", "Bende")).toEqual([1]);
    expect((await table.finish(master.api.passTime())).turn).toBe(2);
    expect(master.actor("Batterie").system.remaining).toBe(6);
  });
});
