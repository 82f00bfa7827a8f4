import { afterEach, describe, expect, test } from "vitest";
import { freshCast, QUIET_WORLD, seat } from "./support/cast.js";
import { doubleClick, expectFlawless, expectIn } from "./support/master.js";
import { button, expectText, expectWarning, play, useTable } from "./support/play.js";
import { cardsOf, closeWindows, drop, enter, flawsOf, openSheet } from "./support/sheets.js";
import { openTable, ready, reload } from "./support/table.js";

describe("a first visit", () => {
  let table;
  afterEach(() => table.close());

  test("offers Italian once, and tells a player once who each new character is", async () => {
    table = await openTable({ world: QUIET_WORLD });
    const master = await seat(table, "master");
    await freshCast(table, master);
    const player = await table.join("player1", { lang: "en", firstVisit: true });
    const offer = player.locator("#sid-italian");
    const greeting = player.locator(".sid-greeting");
    await expectText(greeting).toContain("You are Ada");
    expect(await flawsOf(offer, "section")).toEqual([]);

    await Promise.all([player.waitForEvent("load"), button(offer, "Passa all'italiano").click()]);
    await ready(player);
    await expectText(greeting).toMatch(/Sei Ada.*Una prova.*Una ricerca.*Un attacco/);
    await expectFlawless(greeting);
    await button(greeting, "Apri la scheda").click();
    await greeting.waitFor({ state: "detached" });
    expect(await player.locator(".sid-creature .window-title").innerText()).toBe("Ada");

    await player.evaluate(() => game.settings.set("core", "language", "en"));
    await reload(player);
    await table.sync();
    expect([await offer.count(), await greeting.count()]).toEqual([0, 0]);

    await master.evaluate(async () => {
      const user = game.users.getName("player1");
      const blank = await Actor.create({ name: "Nuovo", type: "character", ownership: { [user.id]: 3 } });
      await user.update({ character: blank.id });
    });
    await button(greeting, "Pick a role").waitFor();

    const flags = { "sid-scorte": { provisionalName: "Nuovo" } };
    const system = { characteristics: { agility: 2 } };
    await player.evaluate(async (role) => void (await game.user.character.update(role)), { flags, system });
    await button(greeting, "Pick a role").waitFor({ state: "detached" });
    await expectText(greeting).not.toContain("Nuovo");
  });

  test("brings the Master's welcome back after the switch to Italian", async () => {
    table = await openTable();
    const master = await table.join("master", { lang: "en", firstVisit: true });
    await master.locator(".sid-welcome").waitFor();
    await Promise.all([master.waitForEvent("load"), button(master, "Passa all'italiano").click()]);
    await button(master.locator(".sid-welcome"), "Baltimora").waitFor();
    expect(await master.evaluate("game.i18n.lang")).toBe("it");
  });
});

describe("a player's first clicks", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
  afterEach(() => closeWindows(at.ada));

  const adasSheet = async () => openSheet(at.ada, await at.ada.evaluate(() => the.actor("Ada").id));

  test("a portrait on the strip opens the sheet, if it is one that the player may open", async () => {
    await play(at, at.master, [], async () => void (await api.passTime()));
    const portraits = at.ada.locator(".sid-strip-crew");
    await button(portraits, /^Ada/).click();
    await expectText(at.ada.locator(".sid-creature .window-title")).toBe("Ada");
    expect([await portraits.locator("img").count(), await portraits.locator("button").count()]).toEqual([2, 1]);
  });

  test("a weapon with no target asks whom, among those in sight, and a double click picks nobody", async () => {
    const { table, master, ada } = at;
    await play(at, master, [], async () => {
      await the.token("Drone").update({ hidden: true });
      await the.token("Tecnico").update({ displayName: 0 });
    });
    const pistol = (await adasSheet()).locator(".sid-ready button", { hasText: "Pistola" });
    const dialog = ada.locator(".sid-prompt");
    await doubleClick(table, pistol);
    await button(dialog, "Bruno").dispatchEvent("click", { detail: 2 });
    await expectText(dialog).toMatch(/Pistola: contro chi\? ?Qualcosa a 4 caselle Bruno a 2 caselle Nessun bersaglio/);
    await expectFlawless(dialog);

    await play(at, master, [], async () => void (await the.token("Tecnico").update({ hidden: true })));
    await button(dialog, "Qualcosa").click();
    await expectWarning(ada).toBe("Quel bersaglio non è più in vista.");
    expect(await ada.evaluate(() => game.messages.size)).toBe(0);
    const cards = await cardsOf(ada, () => button(dialog, "Bruno").click());
    expect(cards).toMatchObject([{ source: "Pistola", rows: [{ party: { name: "Bruno" } }] }]);
  });

  test("a dialog that a double click opens stays over the sheet, with the caret in its field", async () => {
    const { table, ada } = at;
    const sheet = await adasSheet();
    await doubleClick(table, button(sheet, "Cerca qui"));
    const layerOf = (window) => window.evaluate(({ style }) => Number(style.zIndex));
    expect(await layerOf(ada.locator(".sid-prompt"))).toBeGreaterThan(await layerOf(sheet));
    expect(await ada.evaluate(() => document.activeElement.name)).toBe("wanted");
  });

  test("Cerca qui asks what is wanted, unless Shift is held", async () => {
    const { ada } = at;
    const searchHere = button(await adasSheet(), "Cerca qui");
    await searchHere.click();
    const wanted = ada.getByLabel("Che cosa cerchi?");
    await expectFlawless(ada.locator(".sid-prompt"));
    expect(await cardsOf(ada, () => enter(wanted, " una corda "))).toMatchObject([{ wanted: "una corda" }]);
    await wanted.waitFor({ state: "detached" });
    expect(await cardsOf(ada, () => searchHere.click({ modifiers: ["Shift"] }))).toMatchObject([{ wanted: "" }]);
  });

  test("gear that is worn or wielded arrives equipped, but not a spare or what is used up", async () => {
    const drags = await play(at, at.master, [], async () => {
      const item = (name, type, system) => ({ name, type, system, ownership: { default: 2 } });
      const items = await Item.createDocuments([
        item("Ascia", "weapon", {}),
        item("Elmo", "armor", { protection: { physical: 1 } }),
        item("Ossigeno", "gear", { supply: { die: 6, each: "turn" } }),
        item("Tonico", "gear", { consumable: true, modifiers: [{ target: "will", value: 1 }] }),
        item("Corda", "gear", {}),
      ]);
      return items.map((each) => each.toDragData());
    });
    const sheet = await adasSheet();
    for (const data of [...drags, drags[2]]) await drop(sheet, data);
    const arrived = () =>
      the
        .actor("Ada")
        .items.contents.slice(6)
        .map(({ name, system }) => [name, system.equipped]);
    await expectIn(at.ada, arrived).toEqual([
      ["Ascia", true],
      ["Elmo", true],
      ["Ossigeno", true],
      ["Tonico", false],
      ["Corda", false],
      ["Ossigeno", false],
    ]);
  });
});

describe("the end of an evening", () => {
  const at = useTable({ version: 13 }, { master: "master", other: "master2" });

  test("is one dialog, which keeps a bad figure, and ends one evening for two Masters", async () => {
    const { table, master, other } = at;
    await play(at, master, [], async () => {
      await the.actor("Ada").update({ name: "[[/prova lotta 5]] Ada", system: { health: { value: 4 } } });
    });
    for (const page of [master, other]) {
      await page.click("[data-tool=sid-crewStatus]");
      await button(page.locator("#sid-crew"), "Fine serata").click();
    }
    const dialog = master.locator(".sid-prompt");
    await enter(dialog.getByLabel("Esperienza a testa"), "1,5");
    await expectWarning(master).toContain("«1,5» non è un numero intero");
    await dialog.getByLabel("Esperienza a testa").fill("+2");
    await dialog.getByLabel("Riporta la Salute").check();
    await expectFlawless(dialog);
    await doubleClick(table, button(dialog, "Concludi la serata"));
    await expectText(master.locator(".journal-sheet")).toMatch(/Serata 1.*Ada e Bruno · Esperienza \+2, Salute al/);
    expect(await master.locator(".journal-sheet a").count()).toBe(0);

    await button(other.locator(".sid-prompt"), "Concludi la serata").click();
    await expectWarning(other).toContain("era già stata conclusa");
    await table.sync();
    const state = () => [game.journal.contents[0].pages.size, the.actor("Bruno").system.experience];
    expect(await master.evaluate(state)).toEqual([1, 2]);
  });

  test("ticks who has played, and proposes no experience for an evening that has just ended", async () => {
    const { master } = at;
    const dialog = master.locator(".sid-prompt");
    const experienceOf = () => ["Ada", "Bruno"].map((name) => the.actor(name).system.experience);
    async function openDialog() {
      await closeWindows(master);
      await master.click("[data-tool=sid-crewStatus]");
      await button(master.locator("#sid-crew"), "Fine serata").click();
    }
    await play(at, master, [], async () => void (await api.check(the.actor("Bruno"), { skill: "search" })));
    await openDialog();
    await enter(dialog.getByLabel("Esperienza a testa"), "2");
    await dialog.waitFor({ state: "detached" });
    expect(await master.evaluate(experienceOf)).toEqual([0, 2]);

    await openDialog();
    expect(await dialog.getByLabel("Esperienza a testa").inputValue()).toBe("0");
  });
});
