import { afterEach, describe, expect, test } from "vitest";
import { expectFlawless, expectIn } from "./support/master.js";
import { button, drawnCards, expectText, expectWarning, play, trayOf, useTable } from "./support/play.js";
import { closeWindows, drop, enter, openSheet, row, showTab } from "./support/sheets.js";

describe("a typed name shows what it means", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
  afterEach(() => Promise.all([at.master, at.ada].map(closeWindows)));

  const asMaster = (act, argument) => play(at, at.master, [], act, argument);
  const adasSheet = async (page, options) => openSheet(page, await page.evaluate(() => the.actor("Ada").id), options);
  const search = (wanted) =>
    play(
      at,
      at.ada,
      [[5, 8]],
      async (text) => void (await api.search(the.token("Infermeria"), { wanted: text })),
      wanted,
    );

  test("over a proposed find, it brings its own quantity, unless one was typed", async () => {
    await search("garze");
    const tray = trayOf(at.master);
    const name = tray.locator("[name=name]");
    const quantity = tray.locator("[name=quantity]");
    await expect.poll(() => quantity.inputValue()).toBe("3");
    await name.fill("");
    await name.pressSequentially("kit medico");
    await expectText(tray).toContain("Riconosciuto: Kit medico");
    expect([await name.inputValue(), await quantity.inputValue()]).toEqual(["kit medico", "1"]);
    await name.press("Enter");
    await expectText(drawnCards(at.ada).last()).toMatch(/Ottiene Kit medico$/);

    await search("garze");
    await quantity.fill("5");
    await name.fill("gemme");
    await expectText(tray).toContain("Nome nuovo");
    await name.press("Enter");
    await expectText(drawnCards(at.ada).last()).toContain("Ottiene gemme ×5");
  });

  test("a near find is the Master's to pick", async () => {
    await search("garze sterili");
    await expectText(drawnCards(at.ada).last()).toContain("C'è qualcosa Sarà il Master a dire che cosa.");
    const tray = trayOf(at.master);
    await expectText(tray).toContain("Nome nuovo: sarà un oggetto senza proprietà. Forse: Garze");
    await tray.getByRole("button", { name: "Garze", exact: true }).click();
    await tray.getByRole("button", { name: "Dai", exact: true }).click();
    await expectText(drawnCards(at.ada).last()).toContain("Ottiene Garze ×3");
  });

  test("in a recipe, an ingredient that no item matches is marked, and a dragged stack is a fixed result", async () => {
    const stack = await asMaster(async () => {
      const items = [
        { name: "Nuova ricetta", type: "recipe" },
        { name: "Dardi", type: "gear", system: { quantity: 4 } },
      ];
      await the.actor("Ada").createEmbeddedDocuments("Item", items);
      return the.item("Ada", "Dardi").toDragData();
    });
    const sheet = await adasSheet(at.master, { item: "Nuova ricetta" });
    await enter(sheet.getByLabel("Trascina qui un ingrediente"), "componenti ×3, nastro, delle bende");
    await expect.poll(() => sheet.getByText("Nessun oggetto si chiama così").count()).toBe(2);
    await enter(sheet.getByLabel("Trascina qui il risultato"), "kit");
    await expectWarning(at.master).toMatch(/Forse intendi: .*Kit/);
    await drop(sheet.getByLabel("Trascina qui il risultato"), stack);
    await expect.poll(() => sheet.getByLabel("Quanti ne produce").inputValue()).toBe("4");
    await expectFlawless(sheet);
    for (const name of ["Componenti elettronici", "Nastro telato"]) await button(sheet, name).click();
    await expect.poll(() => sheet.getByText("Nessun oggetto si chiama così").count()).toBe(0);
    await asMaster(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => undefined),
      stack.uuid,
    );
    await enter(sheet.getByLabel("Quanti ne produce"), "2");
    await expectIn(at.master, () => the.item("Ada", "Dardi").system.toObject()).toMatchObject({
      ingredients: [
        { name: "Componenti elettronici", quantity: 3 },
        { name: "Nastro telato", quantity: 1 },
        { name: "Bende", quantity: 1 },
      ],
      yield: 2,
    });
    await button(sheet, "Rendilo leggibile").click();
    await expectIn(at.ada, () => fromUuidSync(the.item("Ada", "Dardi").system.result)?.visible).toBe(true);
  });

  test("as a weapon's ammunition, it names the stack that is fired", async () => {
    await asMaster(async () => {
      const items = [
        { name: "Fionda", type: "weapon" },
        { name: "Biglia", type: "gear", system: { quantity: 5 } },
      ];
      await the.actor("Ada").createEmbeddedDocuments("Item", items);
    });
    const weapon = await adasSheet(at.ada, { item: "Fionda" });
    await enter(weapon.locator("[name='system.ammunition']"), "biglie di vetro");
    await button(weapon, "Biglia").click();
    await expect.poll(() => weapon.locator("[name='system.ammunition']").inputValue()).toBe("Biglia");
    await enter(weapon.locator("[name='system.ammunition']"), "Biglie");
    await expectIn(at.ada, () => the.item("Ada", "Fionda").system.ammunition).toBe("Biglie");
    await expectText(weapon).toContain("Riconosciuto: Biglia");
    const sheet = await adasSheet(at.ada);
    await showTab(sheet, "items");
    await expectText(row(sheet, "Fionda")).toContain("Biglie ×5");
  });

  test("a gift that needs a Master says so before its dialog", async () => {
    await at.master.close();
    at.master = at.ada;
    await expectIn(at.ada, () => !game.users.activeGM).toBe(true);
    const sheet = await adasSheet(at.ada);
    await showTab(sheet, "items");
    await button(row(sheet, "Bende"), "Dai a").click();
    await expectWarning(at.ada).toBe("Serve un Master collegato.");
    expect(await at.ada.locator(".sid-prompt").count()).toBe(0);
  });
});
