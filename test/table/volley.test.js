import { describe, expect, test, vi } from "vitest";
import { healthOf } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

const DRONES = ["Tecnico", "Drone"];
// A skill's symbol is drawn from the page's address.
vi.stubGlobal("document", { baseURI: "http://localhost/" });

const d = (faces, ...shown) => shown.map((face) => [face, faces]);
const tokens = (tab, names) => names.map((name) => tab.token(name));
const linesOf = (tab, message) => tab.own(message).system.lines;
const routesOf = (tab, message) =>
  linesOf(tab, message).map(({ party, rows }) => `${party.name}>${rows[0].party.name}`);
const tasksOf = (tab, message) => tab.own(message).system.tasks.map(({ kind, party }) => `${kind} ${party.name}`);
const press = (tab, message, action, gesture) =>
  tab.own(message).system.actions[action]({ value: "", field: () => "", ...gesture });

async function strike({ master, rest }, targets, dice = [], options = {}) {
  master.dice = dice;
  const { message } = await master.api.volley(tokens(master, DRONES), tokens(master, targets), options);
  await rest();
  return message;
}

describe.each(VERSIONS)("a volley on v%i", (version) => {
  useCast({ version });

  test("has one counter-blow for all that a defender has beaten, on the card and in the tray", async (at) => {
    const { master, ada, bruno, rest } = at;
    const message = await strike(at, ["Bruno"], d(20, 1, 2));
    bruno.dice = d(20, 19, 20);
    await bruno.api.defend(bruno.own(message));
    await rest();
    const card = bruno.own(message).system;
    const { counters, steps } = card.trayContext(card.tasks);
    expect(counters).toMatchObject([{ best: { name: "Spranga" }, others: [{ name: "Mani nude" }] }]);
    expect([steps, card.context.counters, ada.own(message).system.context.counters]).toEqual([[], counters, []]);

    const { value } = counters[0].best;
    bruno.dice = d(10, 7, 9);
    await press(bruno, message, "counter", { value });
    expect(await codeOf(press(bruno, message, "counter", { value }))).toBe("alreadyAnswered");
    await rest();
    expect(linesOf(master, message).map(({ fight }) => fight.rows[0].damage.attacker.total)).toEqual([7, 9]);
  });

  test("is one card and one write, and each line rolls, wounds and is undone by itself", async (at) => {
    const { table, master, bruno, rest } = at;
    const before = table.writes.length;
    const message = await strike(at, ["Bruno"], [...d(20, 18, 15), ...d(6, 6, 5)], { modifier: 1 });
    expect([table.writes.length - before, bruno.game.messages.filter(({ visible }) => visible).length]).toEqual([1, 1]);
    expect(tasksOf(bruno, message)).toEqual(["defend Bruno"]);

    const call = (name, options) => bruno.api[name](bruno.own(message), options);
    bruno.dice = d(20, 2, 3);
    const { lines } = await call("defend");
    expect(lines.map(({ attack, defence }) => `${attack} ${defence}`)).toEqual(["19 5", "16 6"]);
    expect(await codeOf(call("defend"))).toBe("alreadyAnswered");
    await rest();
    expect(await codeOf(call("applyDamage", { defender: bruno.token("Bruno") }))).toBe("whichAttacker");
    const [first, second] = tokens(bruno, DRONES).map((attacker) => ({ attacker }));
    expect(await call("rollDamage", second)).toEqual({ damage: 5, protection: 2, proposed: 3 });
    expect(await call("applyDamage", first)).toEqual({ before: 20, after: 16 });
    await master.api.declineDamage(message, { attacker: master.token(DRONES[1]) });
    await call("undo", first);
    expect([healthOf(master, "Bruno"), tasksOf(bruno, message)]).toEqual([20, ["accept Bruno"]]);
    expect(await codeOf(call("undo", { attacker: bruno.token("Ada") }))).toBe("notOnCard");

    await message.delete();
    await rest();
    expect(bruno.game.messages.size).toBe(0);
  });

  if (version !== 14) return;

  test("pairs by the nearest token, and in a tie by the least attacked", async (at) => {
    const { master } = at;
    expect(routesOf(master, await strike(at, ["Ada", "Bruno"]))).toEqual(["Tecnico>Bruno", "Drone>Bruno"]);
    await master.token("Tecnico").update({ x: 500, y: 500 });
    expect(routesOf(master, await strike(at, ["Bruno", "Ada"]))).toEqual(["Tecnico>Ada", "Drone>Bruno"]);
  });

  test("each takes the weapon that suits the distance, or the one most like that which was picked", async (at) => {
    const { master } = at;
    const sources = async (names, options) => {
      const { message } = await master.api.volley(tokens(master, names), master.token("Tecnico"), options);
      return linesOf(master, message).map(({ source }) => source);
    };
    expect(await sources(["Ada"])).toEqual(["Dardo"]);
    await itemOf(master, "Ada", "Dardo").update({ "system.equipped": false });
    expect(await sources(["Ada", "Bruno"])).toEqual(["Pistola", "Spranga"]);
    expect(itemOf(master, "Ada", "Proiettili").system.quantity).toBe(1);
    await master.token("Ada").update({ x: 700, y: 500 });
    expect(await sources(["Ada"])).toEqual(["Coltello"]);
    const item = itemOf(master, "Bruno", "Spranga");
    expect(await sources(["Ada", "Bruno"], { skill: "melee", item })).toEqual(["Coltello", "Spranga"]);
    expect(await sources(["Ada", "Bruno"], { item: null })).toEqual(["Mani nude", "Mani nude"]);
  });

  test("a weapon whose skill the world lacks comes last, at any distance", async ({ master }) => {
    await itemOf(master, "Ada", "Dardo").update({ "system.skill": "removed" });
    await itemOf(master, "Ada", "Pistola").delete();
    const { message } = await master.api.volley(master.token("Ada"), master.token("Drone"));
    expect(linesOf(master, message).map(({ source }) => source)).toEqual(["Coltello"]);
  });

  test("refuses before any roll, and names who cannot attack", async ({ master, ada, rest }) => {
    await itemOf(master, "Ada", "Proiettili").update({ "system.quantity": 0 });
    await rest();
    const refusal = (tab, attackers, targets, options) => {
      tab.dice = d(20, 1);
      const call = tab.api.volley(tokens(tab, attackers), tokens(tab, targets), options);
      return call.catch(({ code, message }) => `${code} ${tab.dice.length} ${message}`);
    };
    const item = itemOf(master, "Ada", "Dardo");
    expect(await refusal(master, ["Ada", "Bruno"], ["Drone"], { skill: "ranged" })).toMatch(/^noAmmunition 1 Ada/);
    expect(await refusal(master, ["Bruno", "Ada"], ["Drone"], { skill: "ranged" })).toMatch(/^noWeapon 1 Bruno/);
    expect(await refusal(master, ["Ada", "Bruno"], ["Drone"], { item })).toMatch(/^noWeapon 1 Bruno/);
    expect(await refusal(ada, ["Ada", "Bruno"], ["Drone"])).toMatch(/^notOwner 1 Bruno/);
    expect(await refusal(master, DRONES, ["Drone"])).toMatch(/^selfTarget 1 Drone/);
    expect(await refusal(master, DRONES, [])).toMatch(/^noTarget 1/);
    expect(master.game.messages.size).toBe(0);
  });

  test("one click answers all that is aimed at a player, and one accepts it, even in two tabs", async (at) => {
    const { master, bruno, rest, join } = at;
    const tabs = [bruno, await join("player2")];
    const message = await strike(at, ["Bruno"], [...d(20, 20, 20), ...d(6, 6, 5)]);
    const row = bruno.token("Bruno").uuid;
    for (const tab of tabs) tab.dice = d(20, 1, 1);
    await Promise.allSettled(tabs.map((tab) => press(tab, message, "defend", { row, value: "endurance" })));
    await rest();
    const field = (_name, line) => (line === message.system.lineIds[0] ? "4" : "1");
    const masters = [master, await join("master")];
    await Promise.allSettled(masters.map((tab) => press(tab, message, "acceptAll", { field })));
    await rest();
    expect([healthOf(master, "Bruno"), tasksOf(master, message)]).toEqual([15, []]);
  });

  test("is withdrawn by line or as a whole, and the Master defends whoever is left", async (at) => {
    const { master, bruno } = at;
    const [one, other] = [await strike(at, ["Bruno"]), await strike(at, ["Bruno"])];
    expect(await codeOf(bruno.api.withdraw(bruno.own(one)))).toBe("notOwner");
    await master.api.withdraw(one);
    expect(await codeOf(master.api.defend(one))).toBe("withdrawn");
    await master.api.withdraw(other, { attacker: master.token("Drone") });
    await press(master, other, "defendAll");
    expect(linesOf(master, other).map(({ fight }) => !!fight.rows[0].defence)).toEqual([true, false]);
  });

  test("keeps a hidden attacker and a private roll out of the card, the tray and the plain text", async (at) => {
    const { master, ada, bruno } = at;
    await master.token("Drone").update({ hidden: true });
    const message = await strike(at, ["Bruno"], d(20, 17, 17), { visibility: "gm", narration: "Dal buio" });
    const card = bruno.own(message).system;
    const texts = bruno.game.messages.map((each) => each.export().replace(/^\[.*?\]/, ""));
    const shown = JSON.stringify([card.context, card.trayContext(card.tasks), texts], (key, value) =>
      key === "watches" ? [] : value,
    );
    expect(shown).not.toContain(master.token("Drone").id);
    expect(shown.replace(/\b\w{16}\b/g, "")).not.toMatch(/Drone|Lama|17/);
    expect(shown).toMatch(/Tecnico.*Qualcosa/);
    expect([card.context.narration[0].text, JSON.stringify([texts, ada.own(message).system.context])]).toEqual([
      "Dal buio",
      expect.not.stringContaining("Dal buio"),
    ]);
    expect([ada.own(message).system.context.lines, tasksOf(ada, message)]).toEqual([undefined, []]);
  });

  test("a module can change or cancel each line's attack and defence, and a healing", async (at) => {
    const { master, ada, bruno } = at;
    master.Hooks.on("sid-scorte.preOppose", (options) => (options.modifier = options.attacker.name.length));
    bruno.Hooks.on("sid-scorte.preDefend", (options) => (options.modifier = options.defender.name.length));
    const message = await strike(at, ["Bruno"], d(20, 1, 1));
    bruno.dice = d(20, 10, 11);
    const { lines } = await bruno.api.defend(bruno.own(message));
    expect(lines.map(({ attack, defence }) => `${attack} ${defence}`)).toEqual(["8 18", "6 19"]);

    master.Hooks.on("sid-scorte.preOppose", ({ attacker }) => attacker.name !== "Drone");
    ada.Hooks.on("sid-scorte.preUse", ({ item }) => item.name !== "Bende");
    expect(await codeOf(strike(at, ["Bruno"]))).toBe("cancelled");
    expect(await codeOf(ada.api.use(itemOf(ada, "Ada", "Bende")))).toBe("cancelled");
    expect(master.game.messages.filter(({ visible }) => visible).length).toBe(1);
  });
});
