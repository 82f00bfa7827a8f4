import { afterEach, describe, expect, test } from "vitest";
import { expectFlawless, token } from "./support/master.js";
import { button, cardOf, expectText, expectWarning, healthOf, play, useTable } from "./support/play.js";
import { cardsOf, closeWindows, openSheet } from "./support/sheets.js";

describe("who acts at a click", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1", bruno: "player2" });
  afterEach(() => Promise.all([at.master, at.ada, at.bruno].map(closeWindows)));

  const idOf = (name) => at.master.evaluate((who) => game.actors.getName(who).id, name);
  const sheetOf = async (page, name) => openSheet(page, await idOf(name), { position: { left: 60, top: 20 } });
  const select = (page, name) => page.evaluate((who) => void the.token(who).object.control(), name);
  const messageCount = () => at.master.evaluate(() => game.messages.size);

  async function clickLink(page, text) {
    const write = async (content) =>
      (
        await JournalEntry.create({
          name: "Note",
          ownership: { default: 2 },
          pages: [{ name: "1", text: { content } }],
        })
      ).id;
    const id = await play(at, at.master, [], write, `<p>${text}</p>`);
    await page.evaluate(async (entry) => void (await game.journal.get(entry).sheet.render({ force: true })), id);
    await page.locator(".journal-sheet .sid-link").click();
  }

  test("a base actor's sheet says what it is, and attacks as the selected token, which alone falls", async () => {
    const { master } = at;
    await select(master, "Drone");
    await master.evaluate(() => the.token("Bruno").object.setTarget(true));
    const sheet = await sheetOf(master, "Androide infiltrato");
    await expectText(sheet).toContain("I nuovi token nascono con i valori di questa scheda");
    await play(at, master, [[1, 20]], () => {});
    const [card] = await cardsOf(master, () => sheet.locator(".sid-ready [data-action=wield]").click());
    expect(card.party.name).toBe("Drone");
    await play(at, master, [[20, 20]], async () => {
      const message = game.messages.contents[0];
      await api.defend(message);
      await api.rollDamage(message);
      await api.applyDamage(message, { amount: 20 });
    });
    expect([await healthOf(master, "Drone"), await healthOf(master, "Tecnico")]).toEqual([0, 20]);
    expect(await master.evaluate(() => game.actors.getName("Androide infiltrato").system.health.value)).toBe(20);
  });

  test("with none of its tokens selected, the sheet and a hotbar macro ask which", async () => {
    const { master } = at;
    const sheet = await sheetOf(master, "Androide infiltrato");
    const dialog = master.locator(".sid-prompt");
    await master.evaluate(() => the.token("Bruno").object.setTarget(true));
    await sheet.locator(".sid-ready [data-action=wield]").click();
    await expectText(dialog).toMatch(/Chi agisce\?.*(Tecnico 20\/20 Drone|Drone 20\/20 Tecnico)/);
    await select(master, "Drone");
    await expectText(dialog).toContain("Drone selezionato");
    await master.evaluate(() => canvas.tokens.releaseAll());
    await expectFlawless(dialog);
    expect(await messageCount()).toBe(0);
    expect(await cardsOf(master, () => button(dialog, "Tecnico").click())).toMatchObject([
      { party: { name: "Tecnico" } },
    ]);

    await dialog.waitFor({ state: "detached" });
    await master.evaluate(() =>
      api.runShortcut({ item: game.actors.getName("Androide infiltrato").items.getName("Lama segreta").uuid }),
    );
    expect(await cardsOf(master, () => button(dialog, "Drone").click())).toMatchObject([{ party: { name: "Drone" } }]);
  });

  test("with a hidden NPC still selected, a link and an area's macro ask first, and its sheet offers nobody", async () => {
    const { master } = at;
    await play(at, master, [], async () => void (await the.token("Drone").update({ hidden: true })));
    await select(master, "Drone");
    const dialog = master.locator(".sid-prompt");
    for (const link of ["[[/scorte Infermeria]]", "[[/prova medicina 15]]"]) {
      await clickLink(master, link);
      await expectText(dialog).toContain("Chiedi a tutti");
      await closeWindows(master);
    }
    expect(await (await sheetOf(master, "Infermeria")).locator("[name=searcher]").inputValue()).toBe("");
    await master.evaluate(() => api.runShortcut({ area: the.actor("Infermeria").uuid }));
    await expectText(dialog).toContain("Chi agisce?");
    expect(await messageCount()).toBe(0);
    expect(await cardsOf(master, () => button(dialog, "Ada").click())).toMatchObject([{ party: { name: "Ada" } }]);
  });

  test("a player with no assigned character searches with their only one, and is asked if they have two", async () => {
    const { master, ada } = at;
    await play(at, master, [], async () => void (await game.users.getName("player1").update({ character: null })));
    const search = () => ada.evaluate(() => api.runShortcut({ area: the.actor("Infermeria").uuid }));
    expect(await cardsOf(ada, search)).toMatchObject([{ party: { name: "Ada" } }]);
    await play(at, master, [], async () => {
      await the.actor("Bruno").update({ [`ownership.${game.users.getName("player1").id}`]: 3 });
    });
    await search();
    expect(await cardsOf(ada, () => button(ada.locator(".sid-prompt"), "Bruno").click())).toMatchObject([
      { party: { name: "Bruno" } },
    ]);
  });

  test("a ranged attack with no weapon is refused in the options dialog, as in the menu", async () => {
    const { bruno } = at;
    const sheet = await sheetOf(bruno, "Bruno");
    await sheet.locator("select[name=skill]").press("Shift");
    await sheet.locator("select[name=skill]").evaluate((menu) => (menu.value = "ranged"));
    await sheet.locator("[data-action=configureRoll]").click();
    await bruno.locator(".sid-prompt [type=submit]").click();
    await expectWarning(bruno).toBe("Armi da tiro: prima equipaggia un'arma.");
    expect(await messageCount()).toBe(0);
  });

  test("Prendi asks how many in a window of its own name", async () => {
    const { master, ada } = at;
    const id = await play(at, master, [], async () => {
      await the.item("Drone", "Lama segreta").update({ "system.quantity": 3 });
      await api.openGear(the.token("Drone"));
      return game.messages.contents[0].id;
    });
    await token(ada, "Ada").click();
    await button(cardOf(ada, id), "Prendi: Lama segreta").click();
    await expectText(ada.locator(".sid-prompt")).toMatch(/^(?!.*Dai)Prendi/);
  });
});
