import { afterEach, describe, expect, test } from "vitest";
import { expectFlawless, expectIn, openMenu, openTool, submit } from "./support/master.js";
import { button, drawnCards, expectText, expectWarning, play, trayOf, useTable } from "./support/play.js";
import { closeWindows, drop, enter, openSheet, row, showTab } from "./support/sheets.js";
import { forceDice } from "./support/table.js";
import { openWindow } from "./support/windows.js";

describe("finds, building and the crew on screen", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
  afterEach(() => Promise.all([at.master, at.ada].map(closeWindows)));

  const asMaster = (act, argument) => play(at, at.master, [], act, argument);
  const sheetOf = async (page, name, options) =>
    openSheet(page, await page.evaluate((who) => game.actors.getName(who).id, name), options);
  const inPack = (pack, name) =>
    at.master.evaluate(
      ([id, own]) => ({ type: "Item", uuid: game.packs.get(`sid-scorte.${id}`).index.getName(own).uuid }),
      [pack, name],
    );
  const expectHeld = (owner, name) =>
    expectIn(
      at.master,
      ([who, own]) =>
        game.actors
          .getName(who)
          .items.filter((item) => item.name === own && item.type !== "recipe")
          .map(({ system }) => system.quantity),
      [owner, name],
    );

  test("dropped things stack, and a recipe shows what is at hand and the odds in this place", async () => {
    await asMaster(
      async () => void (await the.actor("Infermeria").update({ "system.modifiers": [{ target: "craft", value: 3 }] })),
    );
    const sheet = await sheetOf(at.ada, "Ada");
    expect(await button(sheet, "Ricette").count()).toBe(0);
    const [parts, tracker] = [
      await inPack("gear", "Componenti elettronici"),
      await inPack("recipes", "Rilevatore di movimento"),
    ];
    for (const dropped of [parts, parts, tracker, tracker]) await drop(sheet, dropped);
    await expectHeld("Ada", "Componenti elettronici").toEqual([2]);
    await showTab(sheet, "recipes");
    const recipe = sheet.locator(".sid-recipe");
    await expectText(recipe).toContain(
      "Artigianato +6 (Infermeria +3) · Difficoltà 15 Costruisci Componenti elettronici 2 di 3",
    );
    await expectText(recipe).toContain(
      "25% Fallimento 15% Mediocre, con un difetto (−1) 25% Discreta 25% Buona +1 10% Ottima +2",
    );
    await button(recipe, "Costruisci").click();
    await expectWarning(at.ada).toBe("Mancano degli ingredienti: Componenti elettronici, 2 di 3.");
    await asMaster(async () => void (await the.token("Ada").update({ x: 0 })));
    await expectText(recipe).toContain("40% Fallimento");
    await expectFlawless(sheet);

    for (let more = 4; more; more--) await drop(sheet, parts);
    await expectText(recipe).toContain("3 di 3");
    await expectHeld("Ada", "Componenti elettronici").toEqual([6]);
    await forceDice(at.ada, [[20, 20]]);
    await sheet.locator("[name=situation]").fill("+3");
    await button(recipe, "Costruisci").dblclick();
    const card = drawnCards(at.master).last();
    await expectText(card).toContain("Ottiene Rilevatore di movimento · Ottima +2 Usati: Componenti elettronici ×3");
    await expectHeld("Ada", "Componenti elettronici").toEqual([3]);
    await showTab(sheet, "items");
    await expectText(sheet.locator("[data-tab=items] li", { hasText: "Rilevatore" })).toContain(
      "Ottima · Portata 16 caselle · Cercare/Individuare +4",
    );
    await button(card, "Fallimento").click();
    await expectHeld("Ada", "Rilevatore di movimento").toEqual([]);
    await expectHeld("Ada", "Componenti elettronici").toEqual([5]);
    await button(card, "Annulla").click();
    await expectHeld("Ada", "Componenti elettronici").toEqual([6]);
  });

  test("a recipe is made by dragging or typing, and its result is opened to the players", async () => {
    const uuid = await asMaster(async () => {
      await the.actor("Ada").createEmbeddedDocuments("Item", [{ name: "Nuova ricetta", type: "recipe" }]);
      return (await Item.create({ name: "Esca <b>", type: "gear" })).uuid;
    });
    const sheet = await sheetOf(at.master, "Ada", { item: "Nuova ricetta" });
    for (let times = 2; times; times--)
      await drop(sheet.getByLabel("Trascina qui un ingrediente"), await inPack("gear", "Bende"));
    await enter(sheet.getByLabel("Trascina qui un ingrediente"), "3 chiodi, piume");
    await enter(sheet.getByLabel("Trascina qui il risultato"), "niente");
    await expectWarning(at.master).toContain("Non trovo un oggetto «niente»");
    await drop(sheet.getByLabel("Trascina qui il risultato"), { type: "Item", uuid });
    await enter(sheet.getByLabel("Difficoltà"), "12");
    await expectText(sheet).toContain("I giocatori non possono vederlo");
    await expectFlawless(sheet);
    await button(sheet, "Rendilo leggibile").click();
    await expectIn(at.ada, () => the.item("Ada", "Esca <b>")?.system.toObject()).toMatchObject({
      ingredients: [
        { name: "Bende", quantity: 2 },
        { name: "Chiodi", quantity: 3 },
        { name: "piume", quantity: 1 },
      ],
      difficulty: 12,
      result: uuid,
    });
    await expectIn(at.ada, (id) => fromUuidSync(id).visible, uuid).toBe(true);
    await button(await sheetOf(at.ada, "Ada", { item: "Esca <b>" }), "Esca <b>").click();
    await expect.poll(() => at.ada.locator(".sid-sheet").count()).toBe(2);
  });

  test("a find's name completes as it is typed, and a check's has its parts and its quality", async () => {
    await play(
      at,
      at.ada,
      [[1, 20]],
      async () => void (await api.check(the.actor("Ada"), { skill: "alchemy", difficulty: 4 })),
    );
    const card = drawnCards(at.master).last();
    const offered = () =>
      expectIn(at.master, () => [...(document.activeElement.list?.options ?? [])].map(({ value }) => value));
    await card.getByText("Assegna un oggetto").click();
    await card.getByLabel("Pezzi usati").fill("bende ×2, pro");
    await offered().toContain("bende ×2, Proiettili");
    await card.getByLabel("Pezzi usati").fill("bende ×2");
    await card.locator("[name=name]").fill("pozione di guarigione");
    await offered().toContain("Pozione di guarigione");
    await card.locator("[name=name]").press("Enter");
    await expectText(drawnCards(at.ada).last()).toContain("Ottiene Pozione di guarigione · Pessima −2 Usati: Bende ×2");
    const sheet = await sheetOf(at.ada, "Ada");
    await showTab(sheet, "items");
    await expectText(row(sheet, "Pozione di guarigione")).toContain("Pessima · Cura 2d4 Usa");
  });

  test("Consenti e dai is one click, from the tray", async () => {
    await asMaster(async () => void (await the.actor("Infermeria").update({ "system.access": "ask" })));
    await play(at, at.ada, [[5, 8]], () => void api.search(the.token("Infermeria"), { wanted: "una garza" }));
    await button(trayOf(at.master), "Consenti e dai: Garze ×3").dblclick();
    await expectText(drawnCards(at.ada).last()).toContain("Ottiene Garze ×3");
    await expectHeld("Ada", "Garze").toEqual([3]);
    await trayOf(at.master).waitFor({ state: "detached" });
  });

  test("Equipaggio is Compagnia in a fantasy world, at once", async () => {
    const crew = await openTool(at.ada, "crewStatus", ".sid-crew");
    const rules = await openWindow(at.master, "houseRules");
    const tool = at.ada.locator("[data-tool=sid-crewStatus]");
    await at.ada.click("[data-sidebar-tab=actors]");
    for (const [preset, title] of Object.entries({ fantasy: "Compagnia", everything: "Equipaggio" })) {
      await rules.locator(`[data-change=preset][data-id=${preset}]`).click();
      await expectText(crew.locator(".window-title")).toBe(title);
      await expect.poll(() => tool.getAttribute("aria-label")).toBe(title);
      await expect.poll(() => at.ada.locator("#actors .sid-directory-tools").textContent()).toContain(title);
    }
    await at.ada.click("[data-sidebar-tab=chat]");
  });

  test("Equipaggio follows everyone and the stash, which a player fills and takes from", async () => {
    await button(await openTool(at.master, "crewStatus", ".sid-crew"), "Crea un deposito").click();
    const crew = await openTool(at.ada, "crewStatus", ".sid-crew");
    await asMaster(async () => {
      await the.actor("Bruno").update({ "system.health.value": 4 });
      await api.setStatus(the.actor("Bruno"), "sickened", { turns: 2 });
      const items = [
        { name: "Ossigeno", system: { supply: { die: 6 } } },
        { name: "benda", system: { quantity: 5 } },
      ];
      await the.actor("Bruno").createEmbeddedDocuments(
        "Item",
        items.map((item) => ({ ...item, type: "gear" })),
      );
    });
    await expectText(crew.locator(".sid-members li").last()).toMatch(
      /^Bruno Infermeria Salute 4\/20 Nausea 2 Ossigeno d6$/i,
    );
    await button(crew, "Deposito").click();
    const stash = at.ada.locator(".sid-sheet:not(.sid-crew)");
    await drop(stash, await at.ada.evaluate(() => the.item("Ada", "Bende").toDragData()));
    await submit(at.ada.locator(".sid-prompt"));
    await expectText(row(crew, "benda")).toBe("benda Bruno 5 · Deposito 2 7");
    for (const window of [stash, crew]) await expectFlawless(window);
    await button(stash, "Prendi: Bende").click();
    await enter(at.ada.locator(".sid-prompt [name=quantity]"), "1");
    await expectHeld("Ada", "Bende").toEqual([1]);
    await expectHeld("Deposito", "Bende").toEqual([1]);
  });

  test("the pasted list offers the ready place that matches a room, and reads a room's own finds", async () => {
    const window = await openMenu(at.master, "importAreas", ".sid-import");
    await window
      .locator("[name=text]")
      .fill("3. Vecchio ambulatorio d8\nCucine d6\nStiva d10. Trovi: bende ×3, kit medico\nSalotto d4");
    const offers = () =>
      window
        .locator("label:has([name=ready])")
        .evaluateAll((all) => all.map((label) => [label.textContent, label.control.checked]));
    await expect.poll(offers).toEqual([
      ["Luogo pronto: Infermeria", false],
      ["Luogo pronto: Cambusa", false],
      ["Luogo pronto: Stiva", false],
    ]);
    await window.getByLabel("Luogo pronto: Infermeria").check();
    await submit(window);
    const stocked = () =>
      ["Vecchio ambulatorio", "Cucine", "Stiva"].map((name) => {
        const { system, items } = game.actors.getName(name);
        return [
          system.modifiers,
          items.map((item) => `${item.name} ${item.system.quantity} ${item.system.healing}`).slice(0, 2),
        ];
      });
    await expectIn(at.master, stocked).toEqual([
      [[{ target: "medicine", value: 4 }], ["Kit medico 1 2d6 + 2", "Bende 2 1d4"]],
      [[], []],
      [[], ["Bende 3 1d4", "Kit medico 1 2d6 + 2"]],
    ]);
  });
});
