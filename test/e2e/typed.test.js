// A button acts on what the window shows, typed text included.
import { afterEach, describe, expect, test } from "vitest";
import { attack, button, cardOf, expectText, healthOf, play, rowOf, useTable } from "./support/play.js";
import { cardsOf, closeWindows, drop, enter, openSheet, row, showTab } from "./support/sheets.js";

describe("what was typed or chosen", () => {
  const at = useTable({ version: 13 }, { master: "master", ada: "player1" });
  afterEach(() => Promise.all([at.master, at.ada].map(closeWindows)));

  const adasSheet = async () =>
    openSheet(at.ada, await at.ada.evaluate(() => game.user.character.id), { position: { left: 60, top: 20 } });
  const asMaster = (action) => play(at, at.master, [], `(${action})().then(() => {})`);
  const partsOf = ({ roll }) => roll.parts.filter(({ label }) => label === "Situazione").map(({ value }) => value);

  test("Difendi tutti i PNG counts each row's bonus", async () => {
    const { master } = at;
    const id = await attack(at, at.ada, [[1, 20]], "Ada", ["Tecnico", "Drone"]);
    await rowOf(master, id, "Tecnico").locator("[name=modifier]").fill("4");
    await rowOf(master, id, "Drone").locator("[name=modifier]").fill("-2");
    await button(cardOf(master, id), "Difendi tutti i PNG").click();
    await expect.poll(() => rowOf(master, id, "Tecnico").textContent()).toContain("Situazione +4");
    await expect.poll(() => rowOf(master, id, "Drone").textContent()).toContain("Situazione −2");
  });

  test("Accetta tutti takes each row's figure", async () => {
    const { master } = at;
    const hazard = async () => (await api.hazard(["Ada", "Bruno"].map(the.token), { formula: "5" })).message.id;
    const id = await play(at, master, [], hazard);
    await rowOf(master, id, "Bruno").locator("[name=amount]").fill("2");
    await button(cardOf(master, id), "Accetta tutti").click();
    await expect.poll(() => Promise.all(["Ada", "Bruno"].map((name) => healthOf(master, name)))).toEqual([15, 18]);
  });

  test("picking a find again replaces what was typed, and Dai gives it at once, with lag", async () => {
    const { master } = at;
    const id = await play(at, at.ada, [[5, 8]], async () => (await api.search(the.token("Infermeria"))).message.id);
    const card = cardOf(master, id);
    await card.locator("summary").click();
    const pick = () => card.locator("[data-do=pickFind]").selectOption({ label: "Garze ×3" });
    await pick();
    await at.table.sync();
    await card.locator("[name=name]").fill("Altro");
    at.table.setLatency(150);
    await pick();
    await button(card, "Dai").click();
    await expectText(cardOf(at.ada, id)).toContain("Garze ×3");
  });

  test("the sheet's bonus waits through a dialog that is closed, and counts once in a roll from the hotbar", async () => {
    const { ada } = at;
    const sheet = await adasSheet();
    const [situation, dialog] = [sheet.locator("[name=situation]"), ada.locator(".sid-prompt")];
    await situation.fill("+3");
    await sheet.locator("select[name=skill]").selectOption("medicine");
    expect(await dialog.locator("[name=modifier]").inputValue()).toBe("3");
    await dialog.locator("[data-action=dismiss]").click();
    expect(await situation.inputValue()).toBe("+3");

    await ada.evaluate(() => api.runShortcut({ item: the.item("Ada", "Coltello").uuid }));
    const strike = () => dialog.getByRole("button", { name: "Drone" }).click();
    expect((await cardsOf(ada, strike)).map(partsOf)).toEqual([[3]]);
    expect(await situation.inputValue()).toBe("");

    await situation.fill("2");
    await sheet.locator("select[name=skill]").selectOption("will");
    expect((await cardsOf(ada, () => dialog.locator("[type=submit]").click())).map(partsOf)).toEqual([[2]]);
    await expect.poll(() => situation.inputValue()).toBe("");
  });

  test("the menu offers a plain check of an attack skill, which attacks nobody and spends nothing", async () => {
    const { ada } = at;
    const [sheet, dialog] = [await adasSheet(), ada.locator(".sid-prompt")];
    await sheet.locator("select[name=skill]").selectOption({ label: "Armi da tiro, senza attaccare +0" });
    const [card] = await cardsOf(ada, () => enter(dialog.locator("[name=difficulty]"), "15"));
    expect(card).toMatchObject({ type: "check", skill: "ranged", roll: { difficulty: 15 } });
    await at.table.sync();
    expect(await ada.evaluate(() => the.item("Ada", "Proiettili").system.quantity)).toBe(2);
  });

  test("the check dialog's odds follow an item that is put on while it is open", async () => {
    const { ada } = at;
    await (await adasSheet()).locator("select[name=skill]").selectOption("medicine");
    const dialog = ada.locator(".sid-prompt");
    await dialog.locator("[name=difficulty]").fill("15");
    await expectText(dialog).toContain("55%");
    await asMaster(() => the.item("Ada", "Kit").update({ "system.equipped": true }));
    await expectText(dialog).toContain("65%");
  });

  test("a double click on a consumable's macro uses one", async () => {
    const { ada } = at;
    const slot = ada.locator('#hotbar [data-slot="1"]');
    await drop(slot, await ada.evaluate(() => the.item("Ada", "Bende").toDragData()));
    await slot.locator("img").waitFor();
    expect(await cardsOf(ada, () => slot.dblclick({ delay: 40 }))).toHaveLength(1);
    await at.table.sync();
    expect(await ada.evaluate(() => the.item("Ada", "Bende").system.quantity)).toBe(1);
  });

  test.each([
    [28, "28/31"],
    [30, "31/31"],
  ])("under an effect of +10, raising the maximum by 1 at %i gives %s", async (value, expected) => {
    const changes = [{ key: "system.health.max", mode: 2, value: "10" }];
    const prepare = async (data) => void (await the.actor("Ada").update(data));
    await play(
      at,
      at.master,
      [],
      async (list) => void (await ActiveEffect.create({ name: "Vigore", changes: list }, { parent: the.actor("Ada") })),
      changes,
    );
    await play(at, at.master, [], prepare, { "system.health.value": value });
    const sheet = await adasSheet();
    await sheet.locator("[data-action=toggleMode]").click();
    await enter(sheet.locator('[name="system.health.max"]'), "21");
    await expect
      .poll(() => at.ada.evaluate(() => Object.values(the.actor("Ada").system.health).join("/")))
      .toBe(expected);
  });

  test("a sheet offers only what the rules and the gear allow", async () => {
    await asMaster(async () => {
      const cure = { name: "Guarigione", type: "spell", system: { equipped: true, healing: "1d6" } };
      await the.actor("Ada").createEmbeddedDocuments("Item", [cure]);
      await the.item("Ada", "Proiettili").update({ "system.consumable": true });
    });
    const sheet = await adasSheet();
    const ready = sheet.locator(".sid-ready");
    await expectText(ready).toMatch(/Guarigione.*Mani nude/);
    expect(await cardsOf(at.ada, () => button(ready, "Guarigione").click())).toMatchObject([{ kind: "healing" }]);
    await showTab(sheet, "items");
    const uses = ["Bende", "Proiettili"].map((name) => button(row(sheet, name), "Usa").count());
    expect(await Promise.all(uses)).toEqual([1, 0]);

    await asMaster(() => {
      const skills = [
        { id: "melee", name: "Armi bianche", characteristic: "strength", use: "closeAttack", hidden: false },
      ];
      return game.settings.set("sid-scorte", "ruleset", { skills });
    });
    await expectText(ready).not.toContain("Mani nude");
    await expectText(sheet).toMatch(/Incantesimi/i);
    await asMaster(() =>
      the.actor("Ada").deleteEmbeddedDocuments(
        "Item",
        the.actor("Ada").itemTypes.spell.map(({ id }) => id),
      ),
    );
    await expectText(sheet).not.toMatch(/Incantesimi/i);
  });
});
