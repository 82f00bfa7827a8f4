import { expect, test } from "vitest";
import { expectIn } from "./support/master.js";
import { button, expectText, expectWarning, play, trayOf, useTable } from "./support/play.js";
import { closeWindows, openSheet } from "./support/sheets.js";

const OMEN = "Qualcosa <b>gratta</b> nei condotti";

const at = useTable({ version: 14 }, { master: "master", ada: "player1" });

/** Runs in the page: a hidden NPC, 10 squares from Ada, on a scene whose only area is hidden. */
async function placeWidow() {
  const actor = await Actor.create({ name: "La Vedova", type: "npc" });
  const token = await actor.getTokenDocument({ x: 1400, y: 600, hidden: true });
  await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  await the.token("Ponte di comando").delete();
  await the.token("Bruno").delete();
  await the.token("Infermeria").update({ hidden: true });
  return actor.id;
}

/** Runs in the page: links that, like a journal's, nobody draws again. */
async function showLinks() {
  const text = "[[/scorte Infermeria]] [[/prova lotta]] [[/prova lotta 10]] [[/prova medicina]]";
  const innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
  document.body.append(Object.assign(document.createElement("p"), { innerHTML }));
}

test("one switch makes a hunter, which noise brings and one click moves, on a map with no rooms", async () => {
  const { master, ada } = at;
  const widow = await play(at, master, [], placeWidow);
  const sheet = await openSheet(ada, await ada.evaluate(() => the.actor("Ada").id));
  await ada.evaluate(showLinks);
  const noisyLinks = ada.locator("a.sid-link:has(.sid-noise)");
  expect(await ada.locator(".sid-noise").count()).toBe(0);

  const npc = await openSheet(master, widow);
  await npc.getByLabel("Caccia").check();
  for (const typed of ["12", "veloce"]) {
    await npc.getByLabel("Velocità").fill(typed);
    await npc.getByLabel("Velocità").press("Tab");
  }
  await expectWarning(master).toBe("Velocità: «veloce» non è un numero.");
  await expect.poll(() => npc.getByLabel("Velocità").inputValue()).toBe("12");
  await npc.getByLabel("Presagio").fill(OMEN);
  await closeWindows(master);

  await button(sheet, /Coltello.*Fa rumore: \+1/).waitFor();
  await button(sheet, /^Lotta.*Fa rumore: \+1/).waitFor();
  const rollMark = sheet.locator(".sid-rolls [data-action=rollSkill] .sid-noise");
  for (const skill of ["brawl", "check:brawl", "medicine"]) {
    await sheet.locator("select[name=skill]").evaluate((menu, id) => (menu.value = id), skill);
    expect(await rollMark.isVisible()).toBe(skill === "brawl");
  }
  await expect.poll(() => noisyLinks.allTextContents()).toEqual(["Infermeria1", "Lotta1"]);
  await closeWindows(ada);
  await play(at, ada, [], async () => void (await api.oppose(the.token("Ada"), null, { skill: "brawl" })));
  await ada.locator("#sid-strip").getByLabel("Rumore: 1").waitFor();

  await button(master.locator("#sid-strip"), "Passa il tempo").click();
  await expectText(trayOf(master)).toContain("La Vedova: si avvicina, a 1 casella da Ada");
  await ada.locator("#sid-strip").getByLabel("Nessun rumore").waitFor();
  await button(trayOf(master), "Vedi il percorso sulla pianta").click();
  await master.locator(".sid-plan .sid-trail").waitFor({ state: "attached" });
  await master.locator(".sid-board [data-action=close]").click({ trial: true });

  await button(trayOf(master), "Muovi").dblclick();
  await expectText(ada.locator(".sid-alarm")).toContain(OMEN);
  await expectText(ada.locator("#chat-log .sid-omen")).toContain(OMEN);
  await master.locator(".sid-plan .sid-trail").waitFor({ state: "detached" });
  const place = () => [the.token("La Vedova")._source.x, the.token("La Vedova").hidden];
  await expectIn(ada, place).toEqual([500, true]);
  await button(trayOf(master), "Rivela La Vedova").click();
  await expectIn(ada, place).toEqual([500, false]);

  await play(at, master, [], async () => void (await the.token("La Vedova").delete()));
  await expect.poll(() => ada.locator(".sid-noise").count()).toBe(0);
  await closeWindows(master);
});

test("the dialogs that end in a search or an attack say on their button that it makes noise", async () => {
  const { master, ada } = at;
  await play(at, master, [], async () => void (await the.actor("Drone").update({ "system.hunt.speed": 2 })));
  const sheet = await openSheet(ada, await ada.evaluate(() => the.actor("Ada").id));
  const dialog = ada.locator(".sid-prompt");
  await button(sheet, /Cerca qui/).click();
  await button(dialog, /Fa rumore: \+1/).waitFor();
  await dialog.locator("[data-action=dismiss]").click();
  await dialog.waitFor({ state: "detached" });

  await sheet.locator("select[name=skill]").evaluate((menu) => (menu.value = "brawl"));
  await sheet.locator("[data-action=configureRoll]").click();
  await expectText(dialog).toContain("Lotta");
  expect(await button(dialog, /^Tira.*Fa rumore: \+1/).count()).toBe(1);
  await closeWindows(ada);
});

test("the tray has a turn's moves and its wounds in one entry, and answers each", async () => {
  const { master } = at;
  await play(at, master, [], async () => {
    await the.actor("Drone").update({ "system.hunt.speed": 2 });
    await the.actor("Infermeria").update({ "system.hazard.formula": "3" });
    await api.oppose(the.token("Ada"), null, { skill: "brawl" });
    await api.passTime();
  });
  const entry = trayOf(master).locator(".sid-tray-entry", { hasText: "Caccia" });
  await button(entry, "Muovi").click();
  await expectIn(master, () => the.token("Drone")._source.x).toBe(800);
  await button(trayOf(master).locator(".sid-tray-entry"), /^Accetta/)
    .last()
    .click();
  await expectIn(master, () => ["Drone", "Tecnico"].some((name) => the.actor(name).system.health.value === 17)).toBe(
    true,
  );
});

test("a move leaves the tray when its turn is undone", async () => {
  const { master } = at;
  await play(at, master, [], async () => {
    await the.actor("Drone").update({ "system.hunt.speed": 2 });
    await api.oppose(the.token("Ada"), null, { skill: "brawl" });
    await api.passTime();
  });
  await button(trayOf(master), "Muovi").click();
  await expectText(trayOf(master)).toContain("Mossa fatta");
  await button(master.locator("#chat-log"), "Annulla il giro").click();
  await trayOf(master).waitFor({ state: "detached", timeout: 6000 });
});

test("a banner stays below a full tray", async () => {
  const { master, ada } = at;
  await play(at, master, [], async () => {
    for (const formula of ["1", "2", "3"]) await api.hazard(the.token("Ada"), { formula });
    await Actor.create({ name: "Reattore", type: "clock", system: { remaining: 3, running: true } });
  });
  function gap() {
    const tray = document.querySelector("#sid-tray").getBoundingClientRect();
    return document.querySelector(".sid-alarm p").offsetTop - tray.bottom;
  }
  await button(trayOf(ada), "Accetta").first().waitFor();
  await expectIn(ada, gap).toBeGreaterThan(0);
});
