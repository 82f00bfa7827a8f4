import { afterEach, describe, expect, test } from "vitest";
import { expectIn, openMenu } from "./support/master.js";
import { attack, button, cardOf, defend, expectText, expectWarning, useTable } from "./support/play.js";
import { closeWindows, enter, flawsOf, openSheet, showTab } from "./support/sheets.js";

describe("statuses", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
  afterEach(() => Promise.all([at.master, at.ada].map(closeWindows)));
  const sheetOf = async (page, item) => openSheet(page, await page.evaluate(() => the.actor("Ada").id), { item });
  const medicine = (sheet) =>
    sheet.locator("[data-action=rollSkill][data-skill=medicine]").getAttribute("data-tooltip-text");

  test("go on and off from the HUD and the sheet, have their turns typed, and follow the house rules", async () => {
    const { master, ada } = at;
    await ada.locator('[data-token-name="Ada"]').click({ button: "right" });
    await ada.locator("#token-hud [data-action=togglePalette]").click();
    await ada.locator("#token-hud [data-status-id=sickened]").click();
    const sheet = await sheetOf(ada);
    const turns = sheet.getByLabel("Durata in giri: Nausea");
    await enter(turns, "3");
    await enter(turns, "-1");
    await expectWarning(ada).toContain("Durata in giri");
    await expect.poll(() => turns.inputValue()).toBe("3");
    await showTab(sheet, "effects");
    await sheet.locator(".sid-statuses [data-status=inspired]").dblclick();
    await expect.poll(() => medicine(sheet)).toContain("Nausea −2 · Slancio +2");
    expect(await flawsOf(sheet)).toEqual([]);

    const editor = await openMenu(master, "houseRules", ".sid-rules");
    const value = editor.locator("[name='statuses.sickened.modifiers.0.value']");
    await enter(editor.getByLabel("Nome di Nausea"), "Febbre");
    await enter(value, "molto");
    await expectWarning(master).toContain("Bonus o malus (");
    await enter(value, "-4");
    await button(editor, "Icona di Febbre").click();
    await enter(master.locator("[name=path]"), "systems/sid-scorte/assets/statuses/other.svg");
    await expectIn(ada, () => CONFIG.statusEffects.sickened.img).toContain("other.svg");
    await button(sheet, "Togli: Slancio").click();
    await expect.poll(() => medicine(sheet)).toMatch(/Febbre −4$/);
  });

  test("a spell's status is picked on its sheet, accepted on the card and undone on the folded line", async () => {
    const { master, ada } = at;
    const spell = await sheetOf(ada, "Dardo");
    await enter(spell.locator("[name='system.damage']"), "");
    await spell.locator("[name=block]").selectOption("statuses");
    await spell.getByLabel("Se vince, infligge").selectOption("asleep");
    await enter(spell.getByLabel("Durata in giri"), "2");
    await expectIn(master, () => the.item("Ada", "Dardo").system.statusTurns).toBe(2);
    const id = await attack(at, ada, [[20, 20]], "Ada", ["Drone"], { skill: "ars" });
    await defend(at, master, id, 1, { skill: "will" });
    const card = cardOf(master, id);
    await expectText(card).toMatch(/Sonno 2 giri/);
    expect(await card.locator("[name=amount]").count()).toBe(0);
    await button(card, "Accetta").click();
    await expectText(cardOf(ada, id).locator("summary").first()).toMatch(/: Sonno$/);
    await expectIn(ada, () => [...the.actor("Drone").statuses]).toEqual(["asleep"]);
    await button(card, "Annulla").click();
    await expectIn(ada, () => the.actor("Drone").effects.size).toBe(0);
  });
});
