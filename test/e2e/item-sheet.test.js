import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { freshCast, seat } from "./support/cast.js";
import { closeWindows, drop, enter, openSheet, row, showTab, stored } from "./support/sheets.js";
import { notifications, openTable } from "./support/table.js";
import { openWindow } from "./support/windows.js";

let table, master, player, ada, bruno;

beforeAll(async () => {
  table = await openTable({ version: 14 });
  master = await seat(table, "master");
  player = await seat(table, "player1");
});
beforeEach(async () => {
  await freshCast(table, master);
  [ada, bruno] = await master.evaluate(() => ["Ada", "Bruno"].map((name) => the.actor(name).id));
});
afterEach(() => Promise.all([master, player].map(closeWindows)));
afterAll(() => table.close());

const headings = (sheet) => sheet.locator("[data-tab=details] h2").allTextContents();
const offered = (sheet) => sheet.locator("[name=block] option:enabled").allTextContents();
const field = (sheet, path) => sheet.locator(`[name="system.${path}"]`);

test("an item shows the blocks that hold data, and its menu adds those that the user may edit", async () => {
  const bandages = await openSheet(player, ada, { item: "Bende" });
  expect(await headings(bandages)).toEqual(["Uso e cura"]);
  expect(await offered(bandages)).toEqual(["Bonus e malus", "Protezione", "Stati", "Ripara da"]);
  expect(await offered(await openSheet(master, ada, { item: "Bende" }))).toContain("Dado scorte");

  await bandages.locator("[name=block]").selectOption("protection");
  await enter(field(bandages, "protection.physical"), "1");
  await field(bandages, "equipped").waitFor();
  await enter(field(bandages, "protection.physical"), "0");
  await enter(field(bandages, "protection.magic"), "0");
  await field(bandages, "equipped").waitFor({ state: "detached" });
  expect(await headings(bandages)).toEqual(["Protezione", "Uso e cura"]);
  await closeWindows(player);
  expect(await headings(await openSheet(player, ada, { item: "Bende" }))).toEqual(["Uso e cura"]);
});

test("someone who cannot edit an item sees only what it uses", async () => {
  await master.evaluate(() => the.actor("Bruno").update({ "ownership.default": 2 }));
  await table.sync();
  const vest = await openSheet(player, bruno, { item: "Giubbotto" });
  expect(await headings(vest)).toEqual(["Bonus e malus", "Protezione"]);
  expect(await vest.locator("[name=block], [data-tab=details] .sid-quiet:visible").count()).toBe(0);
  expect(await vest.locator(".sid-tabs button").count()).toBe(2);
});

test("an inventory has a switch and Use only where they do something", async () => {
  await master.evaluate(async () => {
    const gear = await game.packs.get("sid-scorte.gear").getDocuments();
    await the
      .actor("Ada")
      .createEmbeddedDocuments("Item", [
        gear.find(({ name }) => name === "Componenti elettronici").toObject(),
        { type: "gear", name: "Aria", system: { supply: { die: 6, each: "turn" } } },
        { type: "gear", name: "Anello", effects: [{ name: "Fortuna" }] },
        { type: "gear", name: "Elisir", system: { consumable: true }, effects: [{ name: "Fortuna" }] },
      ]);
  });
  const sheet = await openSheet(master, ada);
  const rowsWith = (action) => sheet.locator(`li:has([data-action=${action}]) .sid-entry-name`).allTextContents();
  expect((await rowsWith("equip")).sort()).toEqual(["Anello", "Aria", "Coltello", "Dardo", "Kit", "Pistola"]);
  expect((await rowsWith("use")).sort()).toEqual(["Bende", "Elisir"]);
  expect(await rowsWith("wield")).toEqual([]);
});

test("rules with no magic attack show no magic protection, and keep what is stored", async () => {
  await master.evaluate(async () => {
    await the.item("Bruno", "Giubbotto").update({ "system.protection.magic": 2 });
    const skills = [{ id: "melee", name: "Lame", characteristic: "strength", use: "closeAttack", hidden: false }];
    await game.settings.set("sid-scorte", "ruleset", { skills });
  });
  expect(await (await openWindow(master, "hazard")).textContent()).not.toMatch(/magic/i);
  await closeWindows(master);
  expect(await (await openSheet(master, bruno)).textContent()).not.toMatch(/magic/i);
  const vest = await openSheet(master, bruno, { item: "Giubbotto" });
  expect(await vest.textContent()).not.toMatch(/magic/i);
  await enter(field(vest, "protection.physical"), "3");
  await expect.poll(() => stored(master, bruno, "system.protection", "Giubbotto")).toEqual({ physical: 3, magic: 3 });

  await master.evaluate(() => the.item("Bruno", "Giubbotto").update({ "system.protection.magic": 5 }));
  expect(await field(vest, "protection.magic").inputValue()).toBe("5");
});

test("a sheet shows what is dropped on it, with no notice", async () => {
  const uuid = await master.evaluate(async () => (await Item.create({ name: "Torcia", type: "gear" })).uuid);
  const before = await notifications(master);
  const sheet = await openSheet(master, ada);
  await showTab(sheet, "notes");
  await drop(sheet, { type: "Item", uuid });
  await row(sheet, "Torcia").waitFor();
  await table.sync();
  expect(await notifications(master)).toEqual(before);
});
