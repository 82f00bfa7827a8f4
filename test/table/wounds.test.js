// Wounds and healings that meet a limit, a deleted token, or an attacker who is down.
import { describe, expect, test } from "vitest";
import { healthOf } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

const kindsOf = (...tabs) => tabs.map((tab) => tab.api.pending().map(({ kind }) => kind));

function rowOf(tab, message) {
  const card = tab.own(message).system;
  const [row] = card.fight.rows;
  const view = tab.flows.rowView(card, row);
  return { ...view, fold: tab.flows.foldView(card, row, view) };
}

describe.each(VERSIONS)("on v%i", (version) => {
  useCast({ version });

  async function accept({ master }, formula, options) {
    const { message } = await master.api.hazard(master.token("Bruno"), { formula, ...options });
    await master.api.applyDamage(message);
    return message;
  }

  /** Bruno's health after each undo. */
  async function undoEach({ master }, messages) {
    const seen = [];
    for (const message of messages) {
      await master.api.undo(message);
      seen.push(healthOf(master, "Bruno"));
    }
    return seen;
  }

  const setHealth = ({ master }, value) => master.actor("Bruno").update({ "system.health.value": value });

  test("a hit on someone who is down says so, and still counts when the first is undone", async (at) => {
    await setHealth(at, 6);
    const hits = [await accept(at, "7"), await accept(at, "7")];
    expect(rowOf(at.master, hits[1]).fold.result).toBe("Era già fuori combattimento (−7)");
    expect(await undoEach(at, hits)).toEqual([0, 6]);
  });

  test("the same holds for healings past the maximum", async (at) => {
    await setHealth(at, 15);
    const rests = [await accept(at, "5", { heals: true }), await accept(at, "3", { heals: true })];
    expect(await undoEach(at, rests)).toEqual([18, 15]);
  });

  test("what a wound took up is given back after its receipt has gone", async (at) => {
    await setHealth(at, 6);
    const hits = [await accept(at, "7"), await accept(at, "7")];
    await undoEach(at, [hits[0]]);
    for (let count = 0; count < 12; count++) await accept(at, "0");
    expect(await undoEach(at, [hits[1]])).toEqual([6]);
  });

  test.for(["Ada", "Drone"])("a dose heals into the maximum that it adds, on %s", async (name, { master }) => {
    const changes = [{ key: "system.health.max", mode: 2, value: "5" }];
    const system = { consumable: true, equipped: true, quantity: 2, healing: "4" };
    const data = { name: "Tonico", type: "gear", system, effects: [{ name: "Vigore", changes }] };
    const [tonic] = await master.actor(name).createEmbeddedDocuments("Item", [data]);
    const health = () => ({ ...master.actor(name).system.health });
    expect(health()).toEqual({ value: 20, max: 20 });
    const { message } = await master.api.use(tonic);
    expect(await master.api.applyDamage(message)).toEqual({ before: 20, after: 24 });
    expect(health()).toEqual({ value: 24, max: 25 });
    const second = await master.api.use(itemOf(master, name, "Tonico"));
    await master.api.applyDamage(second.message);
    expect(health()).toEqual({ value: 25, max: 25 });
    for (const card of [second.message, message]) await master.api.undo(card);
    expect(health()).toEqual({ value: 20, max: 20 });
  });

  test("an item's effects count while it is equipped, unless it is a consumable", async ({ ada }) => {
    const effects = [{ name: "Vigore", changes: [{ key: "system.bonus.all", mode: 2, value: "3" }] }];
    const [ring] = await ada.actor("Ada").createEmbeddedDocuments("Item", [{ name: "Anello", type: "gear", effects }]);
    const bonuses = [];
    for (const system of [{ equipped: false }, { equipped: true }, { consumable: true }]) {
      await ring.update({ system });
      bonuses.push(ada.actor("Ada").system.bonus.all);
    }
    expect(bonuses).toEqual([0, 3, 0]);
  });

  async function ambush({ master, rest }, face) {
    master.dice = [
      [face, 20],
      [6, 6],
    ];
    const { message } = await master.api.oppose(master.token("Drone"), master.token("Bruno"), { skill: "melee" });
    await rest();
    return message;
  }

  async function defend({ bruno, rest }, message, face) {
    bruno.dice = [[face, 20]];
    await bruno.api.defend(bruno.own(message));
    await rest();
  }

  async function remove({ master, rest }, name) {
    await master.token(name).delete();
    await rest();
  }

  test("an attack ends when its attacker is deleted before the defence", async (at) => {
    const { master, bruno } = at;
    const message = await ambush(at, 20);
    await remove(at, "Drone");
    expect(kindsOf(master, bruno)).toEqual([[], []]);
    expect(rowOf(bruno, message)).toMatchObject({ offer: false, fold: { result: "Interrotto" } });
    expect(rowOf(bruno, message).fold.note).toMatch(/^Drone non c'è più/);
    expect(await codeOf(bruno.api.defend(bruno.own(message)))).toBe("partyGone");
  });

  test("a deleted attacker is offered no counter-blow, and a wound that it dealt is still accepted", async (at) => {
    const { bruno } = at;
    const missed = await ambush(at, 1);
    await defend(at, missed, 20);
    const landed = await ambush(at, 20);
    await defend(at, landed, 1);
    await remove(at, "Drone");
    expect(rowOf(bruno, missed).wound).toBeUndefined();
    expect(await bruno.api.applyDamage(bruno.own(landed))).toEqual({ before: 20, after: 16 });
  });

  test("a wound on a deleted PNG has no button", async (at) => {
    const { master } = at;
    const { message } = await master.api.hazard(master.token("Drone"), { formula: "3" });
    await remove(at, "Drone");
    expect(rowOf(master, message).wound.decides).toBe(false);
  });

  test("an exchange goes on when a character's token is placed again", async (at) => {
    const { master, bruno, rest } = at;
    const landed = await ambush(at, 20);
    await defend(at, landed, 1);
    const unanswered = await ambush(at, 20);
    const { parent: scene, _source: data } = master.token("Bruno");
    await remove(at, "Bruno");
    await scene.createEmbeddedDocuments("Token", [{ ...data, _id: undefined }]);
    await rest();
    expect(kindsOf(bruno)).toEqual([["accept", "defend"]]);
    await defend(at, unanswered, 1);
    for (const message of [landed, unanswered])
      await bruno.api.applyDamage(bruno.own(message), { defender: bruno.token("Bruno") });
    expect(healthOf(bruno, "Bruno")).toBe(12);
  });

  test("an attack at 0 health warns, and goes ahead", async ({ ada }) => {
    const attack = () => codeOf(ada.api.oppose(ada.token("Ada"), ada.token("Drone"), { skill: "melee" }));
    expect([await attack(), ada.toasts]).toEqual(["done", []]);
    await ada.actor("Ada").update({ "system.health.value": 0 });
    expect(await attack()).toBe("done");
    expect(JSON.stringify(ada.toasts)).toContain("Ada è fuori combattimento");
  });
});
