import { expect, test } from "vitest";
import { openTool, submit } from "./support/master.js";
import { button, drawnCards, expectText, expectWarning, play, useTable } from "./support/play.js";
import { cardsOf, closeWindows, enter, flawsOf, openSheet, showTab } from "./support/sheets.js";
import { forceDice } from "./support/table.js";

const at = useTable({ version: 14 }, { master: "master", ada: "player1" });

const idOf = (name) => at.master.evaluate((wanted) => the.actor(wanted).id, name);
const expectHazard = (name) =>
  expect.poll(() => at.master.evaluate((wanted) => the.actor(wanted).toObject().system.hazard, name));

test("the Master takes the air away, and a player's sheet follows her oxygen until it ends", async () => {
  const { table, master, ada } = at;
  const room = await openSheet(master, await idOf("Infermeria"));
  await showTab(room, "place");
  await button(room, "Senz'aria").click();
  await expectHazard("Infermeria").toEqual({ formula: "1d6", protection: "none", cause: "Senz'aria" });
  await enter(room.getByLabel("Causa", { exact: true }), "2d6 vuoto");
  await expectWarning(master).toContain("«2d6 vuoto»");
  await expect.poll(() => room.getByLabel("Causa", { exact: true }).inputValue()).toBe("Senz'aria");
  expect(await flawsOf(room)).toEqual([]);
  await closeWindows(master);

  await play(at, master, [], () => void the.item("Ada", "Kit").update({ "system.supply": { die: 4, each: "turn" } }));
  const kit = await openSheet(master, await idOf("Ada"), { item: "Kit" });
  await kit.locator("[name=block]").selectOption("shelters");
  await enter(kit.getByLabel("Ripara da"), "senza aria e freddo");
  await expect.poll(() => kit.getByLabel("Ripara da").inputValue()).toBe("Senz'aria, Freddo");
  await closeWindows(master);

  const exposures = (await openSheet(ada, await idOf("Ada"))).locator(".sid-exposures");
  await expectText(exposures).toContain("Senz'aria Nessun riparo: equipaggia Kit (d4)");
  await play(at, ada, [], () => void the.item("Ada", "Kit").update({ "system.equipped": true }));
  await expectText(exposures).toContain("Senz'aria Riparo: Kit (d4)");
  await forceDice(master, [[1, 4]]);
  await master.locator("[data-tool=sid-passTime]").click();
  await expectText(ada.locator(".sid-alarm")).toMatch(/^Ada · scorta finita Kit .*più da: Senz'aria, Freddo\.$/i);
  await expectText(exposures).toContain("Senz'aria Nessun riparo: Kit, scorta finita");
  expect(await master.locator(".sid-alarm").count()).toBe(0);

  await play(at, master, [], () => void the.actor("Infermeria").update({ "ownership.default": 0 }));
  await exposures.waitFor({ state: "detached" });
  await closeWindows(ada);
  await table.sync();
});

test("the Hazard tool spares a selected token that has a shelter from its cause, until it is ticked", async () => {
  const { master } = at;
  await play(at, master, [], async () => {
    await the.item("Ada", "Kit").update({ system: { equipped: true, shelters: ["Freddo"] } });
  });
  const select = (names) => names.forEach((name, index) => the.token(name).object.control({ releaseOthers: !index }));
  async function struckBy(gesture) {
    const [{ rows }] = await cardsOf(master, gesture);
    return rows.map(({ party }) => party.name);
  }
  await master.evaluate(select, ["Ada", "Bruno"]);
  const dialog = await openTool(master, "hazard");
  await dialog.getByLabel("Causa").fill("freddo");
  await expectText(dialog).toMatch(/Bruno Hanno un riparo.* Ada Riparo: Kit/i);
  expect(await flawsOf(dialog)).toEqual([]);
  expect(await struckBy(() => submit(dialog))).toEqual(["Bruno"]);

  await master.evaluate(select, ["Ada"]);
  await openTool(master, "hazard");
  await button(dialog, "Tira il danno").click();
  await expectWarning(master).toContain("Hanno tutti un riparo");
  await dialog.getByLabel("Ada").check();
  expect(await struckBy(() => submit(dialog))).toEqual(["Ada"]);
});

test("the board sets one cause on many rooms, and leaves a corridor out of its supplies", async () => {
  const { master } = at;
  await play(at, master, [], () => void the.actor("Ponte di comando").update({ "system.die": null }));
  await master.locator("[data-tool=sid-board]").click();
  const board = master.locator(".sid-board");
  await expectText(board.locator(".sid-board-bulk")).toContain("in media: 18");
  await board.getByLabel("Seleziona tutte le aree mostrate").check();
  await button(board.locator(".sid-board-bulk"), "Imposta la causa").click();
  const dialog = master.locator(".sid-prompt");
  await button(dialog, "Freddo").click();
  await expectText(dialog).toContain("1d4 a ogni giro");
  expect(await flawsOf(dialog)).toEqual([]);
  await button(dialog, "Imposta la causa").click();
  for (const name of ["Infermeria", "Ponte di comando"]) {
    await expectHazard(name).toEqual({ formula: "1d4", protection: "none", cause: "Freddo" });
  }
  await expectText(board.getByRole("group", { name: "Ponte di comando" })).toMatch(/Freddo.*Senza scorte$/);
  await closeWindows(master);
});

test("an open clock's start and last turns are announced, and a secret one's are not", async () => {
  const { master, ada } = at;
  await ada.locator(".sid-alarm").waitFor({ state: "detached" });
  await ada.mouse.click(700, 200);
  await ada.evaluate(() => {
    globalThis.heard = [];
    foundry.audio.AudioHelper.play = ({ src }) => src.includes("countdown") && globalThis.heard.push(src);
  });
  const heard = () => ada.evaluate(() => globalThis.heard.length);
  const passTime = () => play(at, master, [], async () => void (await api.passTime()));
  await play(at, master, [], async () => {
    const events = [{ at: 2, text: "Le sirene urlano", public: true }];
    await Actor.create({ name: "Reattore", type: "clock", system: { length: 3, running: false, events } });
    await Actor.create({ name: "Infiltrato", type: "clock", system: { length: 3, secret: true } });
  });
  await passTime();
  expect([await ada.locator(".sid-alarm").count(), await heard()]).toEqual([0, 0]);

  await play(at, master, [], () => void game.actors.getName("Reattore").update({ "system.running": true }));
  await expectText(ada.locator(".sid-alarm")).toMatch(/^Conto alla rovescia Reattore Mancano 3 giri$/i);
  expect(await ada.locator("[data-urgent]").count()).toBe(0);
  // Two sounds of the countdown are never closer than this.
  await ada.waitForTimeout(300);
  await passTime();
  await expectText(ada.locator("[data-urgent]")).toBe("2 Reattore Mancano 2 giri");
  await expectText(drawnCards(ada).last()).toContain("Le sirene urlano");
  expect(await heard()).toBe(2);
});
