import { describe, expect, test } from "vitest";
import { seat } from "../simulation/support/seat.js";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";

/** The Master's buttons for one area, each followed by whatever the referee does about it. */
function buttonsOf({ master, rest }, name) {
  const { changeAreas, historyOf, undoEntry, UPKEEP, withDie } = master.flows;
  const system = () => master.actor(name).system;
  const press = (change) => changeAreas([master.token(name)], change).then(rest);
  const history = () => historyOf(system());
  return {
    history,
    dice: () => [system().die, system().fullDie],
    up: () => press(UPKEEP.stepUp),
    down: () => press(UPKEEP.stepDown),
    choose: (die) => press(withDie(die)),
    set: (values) => press(() => values),
    restock: () => master.api.restock(master.token(name)).then(rest),
    undo: (line = 0) => undoEntry(master.token(name), history()[line].id).then(rest),
    search(face) {
      master.dice = [[face, system().die]];
      return master.api.search(master.token(name)).then(rest);
    },
  };
}

describe.each(VERSIONS)("an area's upkeep on v%i", (version) => {
  useCast({ version });

  test("a step up and a step down leave the die that it restocks to", async (at) => {
    const area = buttonsOf(at, "Infermeria");
    for (const press of [area.up, area.down, area.restock]) await press();
    expect(area.dice()).toEqual([8, 8]);
  });

  test("a die chosen before any search is the full one, until the choice is undone", async (at) => {
    const area = buttonsOf(at, "Ponte di comando");
    await area.choose(10);
    for (const press of [area.down, area.restock]) await press();
    expect(area.dice()).toEqual([10, 10]);
    await area.choose(20);
    expect(area.history()[0].text).toBe("Modifica di master · d10 → d20 · A scorte piene: d10 → d20");
    for (const press of [area.undo, area.restock]) await press();
    expect(area.dice()).toEqual([10, 10]);
  });

  test("restocking never lowers the die", async (at) => {
    const area = buttonsOf(at, "Infermeria");
    await area.search(5);
    await area.choose(20);
    await area.restock();
    expect(area.dice()).toEqual([20, 8]);
  });

  test("an undo leaves a full die that was chosen since", async (at) => {
    const area = buttonsOf(at, "Infermeria");
    await area.choose(20);
    await area.set({ fullDie: 12 });
    expect(await codeOf(area.undo(1))).toBe("changedSince");
    await area.search(1);
    await area.set({ fullDie: 10 });
    await area.undo(1);
    expect(area.dice()).toEqual([20, 10]);
  });

  test("the history keeps the order of edits to different fields, and only the last can be undone", async (at) => {
    const area = buttonsOf(at, "Infermeria");
    await area.down();
    for (const damaged of [true, false]) await area.set({ damaged });
    await area.restock();
    expect(area.history().map(({ text, canUndo }) => [text.replace("Modifica di master · ", ""), canUndo])).toEqual([
      ["d6 → d8", true],
      ["Area riparata", false],
      ["Area danneggiata", false],
      ["d8 → d6", false],
    ]);
  });

  test("a refused search leaves no line in the history", async (at) => {
    const area = buttonsOf(at, "Infermeria");
    const searches = [at.ada, at.bruno].map((tab) => {
      tab.dice = [[1, 8]];
      return tab.api.search(tab.token("Infermeria")).then(at.rest);
    });
    for (const tab of [at.ada, at.bruno]) tab.dice.push([3, 6]);
    await Promise.all(searches);
    expect(at.master.game.messages.contents.map(({ system }) => system.stamp?.reason)).toContain("dieChanged");
    expect(area.history().map(({ text }) => text.replace(/^\w+ /, ""))).toEqual([
      "cerca e fa 3",
      "cerca e fa 1 · d8 → d6",
    ]);
  });
});

describe.each(VERSIONS)("an area on v%i", (version) => {
  useCast({ version });

  test("lets a search that dropped its die be undone, and then the plain find after it", async (at) => {
    const area = buttonsOf(at, "Ponte di comando");
    await area.search(1);
    await area.search(2);
    await area.undo(1);
    await area.undo(1);
    expect([area.dice()[0], ...area.history().map(({ undone }) => undone)]).toEqual([6, false, false, true, true]);
  });

  test("says that it still needs its repair when it is restocked", async (at) => {
    const area = buttonsOf(at, "Infermeria");
    await area.restock();
    await area.set({ die: 0, damaged: true });
    await area.restock();
    expect(area.dice()).toEqual([8, 8]);
    expect(at.master.toasts.map(({ text }) => text)).toEqual([expect.stringMatching(/riparazione: Infermeria/)]);
  });

  test("doubles its loot when it is new, and keeps the yield that it was stored with", async ({ master }) => {
    const yieldOf = async (data) =>
      (await master.Actor.create({ name: "Stiva", type: "area", ...data })).system.lootYield;
    const exported = master.actor("Infermeria").toObject();
    delete exported.system.lootYield;
    expect([await yieldOf({}), await yieldOf({ system: { lootYield: 1 } }), await yieldOf(exported)]).toEqual([
      2, 1, 1,
    ]);
  });
});

test("an area of a saved world that never stored a yield keeps 1", async () => {
  const [, master] = await seat(["master"]);
  expect(master.actor("Sickbay").system.lootYield).toBe(1);
});
