import { expect, test } from "vitest";
import { closeWindows, createActor, flawsOf, openSheet } from "./support/sheets.js";
import { openTable } from "./support/table.js";

const NAME = "Fucile d'ordinanza della guardia di Porto Cerere, modello precipitevolissimevolmente";
const NARROWEST = { position: { width: 400 } };
const modifiers = [{ target: "will", value: -1 }];
const items = ["weapon", "armor", "spell", "gear"].map((type) => ({
  name: `${NAME} ${type}`,
  type,
  system: { equipped: type !== "armor", modifiers, healing: "1d6", ammunition: "Colpi", check: { skill: "medicine" } },
  effects: [{ name: NAME }],
}));

test.each([
  [13, { theme: "light", skin: "intrusive" }],
  [14, { theme: "dark" }],
])("on v%i with %o every narrow window is legible, whole and in Italian", async (version, look) => {
  const table = await openTable({ version });
  const master = await table.join("master", { ...look, reducedMotion: "reduce" });
  const flaws = [];
  async function inspect(window) {
    flaws.push(
      ...(await flawsOf(window)),
      ...((await window.innerHTML()).match(/\b(SID|TYPES)\.[\w.]+|\bGM\b|\bNPC\b/g) ?? []),
    );
  }
  async function inspectTabs(sheet) {
    for (const tab of await sheet.locator(".sid-tabs button").all()) {
      await tab.click();
      await inspect(sheet);
    }
  }

  const hero = await createActor(table, master, { name: NAME, type: "npc", items, system: { health: { value: 0 } } });
  await createActor(table, master, { name: NAME, type: "character", owner: "player1" });
  const sheet = await openSheet(master, hero, NARROWEST);
  await inspectTabs(sheet);
  const dialog = master.locator(".sid-prompt");
  await sheet.locator(".sid-tabs [data-tab=items]").click();
  await sheet.locator("[data-action=give]").first().click();
  await inspect(dialog);
  await dialog.press("Escape");
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator(".sid-tabs [data-tab=skills]").click();
  await inspect(sheet);
  await sheet.locator("[name=skill]").selectOption("will");
  await dialog.locator('[data-value="15"]').click();
  await inspect(dialog);
  await dialog.locator("[value=contest]").check();
  await inspect(dialog);
  await closeWindows(master);

  const weapon = await openSheet(master, hero, { ...NARROWEST, item: items[0].name });
  for (const block of ["protection", "statuses", "supply", "quality"]) {
    await weapon.locator("[name=block]").selectOption(block);
    await weapon.locator(`[data-key=${block}]`).waitFor();
  }
  await inspectTabs(weapon);
  for (const { name } of items.slice(1)) await inspect(await openSheet(master, hero, { ...NARROWEST, item: name }));
  await closeWindows(master);
  const system = { die: 0, lootRule: "on", conditions: [{ name: NAME, shift: -1 }] };
  const area = await createActor(table, master, { name: NAME, type: "area", items, system });
  await inspectTabs(await openSheet(master, area, NARROWEST));

  await table.close();
  expect([...new Set(flaws)]).toEqual([]);
});
