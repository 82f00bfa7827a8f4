import { expect, test } from "vitest";
import { button, drawnCards, expectText, expectWarning, healthOf, play, useTable } from "./support/play.js";
import { closeWindows, enter, flawsOf } from "./support/sheets.js";
import { forceDice } from "./support/table.js";

const at = useTable({ version: 14 }, { master: "master", ada: "player1" });

const stripOf = (page) => page.locator(".sid-strip");
const markupOf = (page) => page.locator("body").innerHTML();

test("the Master prepares a secret clock unseen, and the table sees an open one end", async () => {
  const { table, master, ada } = at;
  expect(await stripOf(master).count()).toBe(0);
  // Both clicks come in one task, so a slow machine cannot make two gestures of them.
  await master.locator("[data-tool=sid-clock]").evaluate((tool) => {
    tool.click();
    tool.click();
  });
  await table.sync();
  expect(await master.evaluate(() => game.actors.filter(({ type }) => type === "clock").length)).toBe(1);
  const sheet = master.locator(".sid-sheet:has(.sid-clock)");
  await enter(sheet.getByLabel("Nome"), "Infiltrato");
  await enter(sheet.getByLabel("Giri rimasti"), "-1");
  await expectWarning(master).toContain("Giri rimasti: «-1»");
  await enter(sheet.getByLabel("Durata in giri"), "1");
  await sheet.getByLabel("Segreto").check();
  await button(sheet, "Aggiungi").click();
  await enter(sheet.getByLabel("Testo", { exact: true }), "<b>Si sveglia</b>");
  await button(sheet, "Avvia").click();
  await expectText(stripOf(master)).toContain("Infiltrato Ultimo giro");
  expect(await flawsOf(sheet)).toEqual([]);
  await master.evaluate(() => game.actors.getName("Infiltrato").sheet.close());
  await table.sync();
  expect(await stripOf(ada).count()).toBe(0);

  await play(at, master, [], async () => {
    await Actor.create({ name: "Reattore", type: "clock", system: { length: 1 } });
    await the.actor("Infermeria").update({ "system.hazard.formula": "1d6" });
  });
  await play(at, ada, [[5, 8]], async () => void (await api.search(the.token("Infermeria"))));
  await stripOf(master).getByAltText("Ada: ha già agito").waitFor();
  await forceDice(master, [[4, 6]]);
  await button(stripOf(master), "Passa il tempo").dblclick();
  await expectText(ada.locator(".sid-alarm p").last()).toMatch(/^Tempo scaduto Reattore$/i);
  await expectText(drawnCards(master).last()).toContain("<b>Si sveglia</b>");
  await expectText(stripOf(ada)).toBe("Giro 1 0 Reattore Tempo scaduto");
  expect(await markupOf(ada)).not.toMatch(/Infiltrato|Si sveglia/);
  expect(await flawsOf(stripOf(master), ".sid-strip-panel")).toEqual([]);

  await button(ada.locator(".sid-tray"), "Accetta").click();
  await expect.poll(() => healthOf(master, "Ada")).toBe(16);
  await button(drawnCards(master).last(), "Annulla il giro").click();
  await expectText(stripOf(ada)).toBe("Giro 0 1 Reattore Ultimo giro");
  expect(await healthOf(ada, "Ada")).toBe(20);
  await button(stripOf(ada), "Giro 0").click();
  await expectText(stripOf(ada)).toBe("Giro 0");
});

test("Accept all on a turn's card takes each of its hazard's wounds, as typed", async () => {
  const { master } = at;
  await play(at, master, [], async () => {
    await the.actor("Infermeria").update({ system: { reach: 100, hazard: { formula: "3" } } });
    await the.token("Ponte di comando").delete();
    await api.passTime();
  });
  const card = drawnCards(master).last();
  const uuid = await master.evaluate(() => the.token("Drone").uuid);
  const amount = `[data-row="${uuid}"] [name=amount]`;
  await card.locator(".sid-fold", { hasText: "Drone" }).locator("summary").first().click();
  await card.locator(amount).fill("7");
  await button(card, "Accetta tutti").click();
  await expect.poll(() => Promise.all(["Ada", "Drone"].map((name) => healthOf(master, name)))).toEqual([17, 13]);
});

test("Riposo heals those who are ticked, and remembers its formula", async () => {
  const { master } = at;
  await master.evaluate(async () => {
    for (const name of ["Ada", "Bruno"]) await the.actor(name).update({ "system.health.value": 5 });
  });
  const dialog = master.locator(".sid-prompt");
  await master.locator("[data-tool=sid-crewStatus]").click();
  await button(master.locator("#sid-crew"), "Riposo").click();
  await dialog.getByLabel("Bruno 5/20").uncheck();
  await dialog.getByLabel("Salute recuperata").fill("3");
  await button(dialog, "Tira la cura").click();
  await expectText(drawnCards(master).last()).toContain("Riposo");
  await button(drawnCards(master).last(), "Accetta").click();
  await expect.poll(() => Promise.all(["Ada", "Bruno"].map((name) => healthOf(master, name)))).toEqual([8, 5]);
  await expectText(drawnCards(master).last()).toContain("Riposo → Ada: +3");
  await button(master.locator("#sid-crew"), "Riposo").click();
  expect(await dialog.getByLabel("Salute recuperata").inputValue()).toBe("3");
  await closeWindows(master);
});

test("a turn's link wounds those in play, and is undone with the turn", async () => {
  const { master, ada } = at;
  await play(at, master, [], async () => {
    await the.token("Bruno").delete();
    await api.setStatus(the.actor("Ada"), "sickened", { turns: 1 });
    const events = [{ at: 2, text: "[[/pericolo 3 Freddo]]" }];
    await Actor.create({ name: "Gelo", type: "clock", system: { length: 3, running: true, events } });
    await api.passTime();
  });
  await expectText(drawnCards(ada).first()).toContain("Ada: finisce «Nausea»");
  expect(
    await stripOf(master)
      .getByAltText(/^(Ada|Bruno)/)
      .count(),
  ).toBe(1);
  await button(drawnCards(master).first(), "3 Freddo").click();
  const dialog = master.locator(".sid-prompt:has(.sid-ticks)");
  expect([await dialog.getByLabel("Ada").isChecked(), await dialog.getByLabel("Bruno").isChecked()]).toEqual([
    true,
    false,
  ]);
  await dialog.locator("[type=submit]").click();
  await button(ada.locator(".sid-tray"), "Accetta").click();
  await expect.poll(() => healthOf(master, "Ada")).toBe(17);
  await button(drawnCards(master).first(), "Annulla il giro").click();
  await expect.poll(() => healthOf(ada, "Ada")).toBe(20);
  await expect.poll(() => drawnCards(ada).count()).toBe(1);
});

test("Chiedi un tiro leaves out a character who sits out", async () => {
  const { master } = at;
  await play(at, master, [], async () => void (await the.token("Bruno").delete()));
  await master.locator("[data-tool=sid-request]").click();
  const dialog = master.locator(".sid-prompt");
  expect(await dialog.getByLabel("Bruno").isChecked()).toBe(false);
  await button(dialog, "Chiedi a chi hai scelto (1)").click();
  await expectText(drawnCards(master).last()).toContain("Ada");
  await expectText(drawnCards(master).last()).not.toContain("Bruno");
});

test("the strip follows a player to another scene, and back", async () => {
  const { master, ada } = at;
  await play(at, master, [], async () => {
    await Actor.create({ name: "Reattore", type: "clock", system: { running: true } });
    const shuttle = await Scene.create({ name: "Navetta", ownership: { default: 2 } });
    await shuttle.createEmbeddedDocuments("Token", [the.token("Ada").toObject()]);
    await the.token("Ada").delete();
  });
  const portrait = stripOf(master).getByAltText("Ada: deve ancora agire");
  await stripOf(master).getByAltText("Bruno: deve ancora agire").waitFor();
  await portrait.waitFor({ state: "detached" });
  await ada.evaluate(async () => void (await game.scenes.getName("Navetta").view()));
  await portrait.waitFor();
  await ada.evaluate(async () => void (await game.scenes.active.view()));
  await portrait.waitFor({ state: "detached" });
});
