import { afterEach, describe, expect, test } from "vitest";
import { expectFlawless } from "./support/master.js";
import { button, dieOf, expectText, healthOf, play, useTable } from "./support/play.js";
import { cardsOf, closeWindows, drop, enter, openSheet, row, showTab } from "./support/sheets.js";
import { forceDice } from "./support/table.js";

const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
afterEach(() => Promise.all([at.master, at.ada].map(closeWindows)));

const baseOf = (name) =>
  at.master.evaluate((wanted) => {
    const { id, uuid } = game.actors.getName(wanted);
    return { id, uuid };
  }, name);

const baseSheet = async (name) => openSheet(at.master, (await baseOf(name)).id, { position: { left: 60, top: 20 } });

const select = (name) => at.master.evaluate((who) => void the.token(who).object.control(), name);

/** Waits for the actors' sheets that are open, each by its token's name or as "base". */
const expectSheets = (page) =>
  expect.poll(() =>
    page.evaluate(() =>
      [...foundry.applications.instances.values()]
        .filter((app) => app.document?.documentName === "Actor" && app.rendered)
        .map(({ document: actor }) => actor.token?.name ?? "base"),
    ),
  );

async function clickLinkTo(page, name) {
  const write = async (content) => {
    const pages = [{ name: "1", text: { content } }];
    return (await JournalEntry.create({ name: "Note", ownership: { default: 2 }, pages })).id;
  };
  const id = await play(at, at.master, [], write, `<p>@UUID[${(await baseOf(name)).uuid}]{Eccolo}</p>`);
  await closeWindows(page);
  await page.evaluate(async (entry) => void (await game.journal.get(entry).sheet.render({ force: true })), id);
  await page.locator(".journal-sheet .content-link").click();
}

const NPC = "Androide infiltrato";

describe("the sheet of an NPC's base actor", () => {
  const STATE = "[name='system.health.value'], [data-action=toggleStatus]";

  test("has no health or status to click, and leads to the selected token's", async () => {
    const { master } = at;
    await select("Drone");
    const sheet = await baseSheet(NPC);
    await expectText(sheet).toMatch(/Salute iniziale 20 .*Drone 20\/20 Tecnico 20\/20/i);
    expect(await sheet.locator(STATE).count()).toBe(0);
    await expectFlawless(sheet);
    await button(sheet, "Drone").click();
    await enter(master.locator("[name='system.health.value']"), "-3");
    await expectText(sheet).toContain("Drone 17/20 Tecnico 20/20");
  });

  test("sets what new tokens start from, and is a creature's again once no token is left", async () => {
    const { master } = at;
    const sheet = await baseSheet(NPC);
    await sheet.locator("[data-action=toggleMode]").click();
    await enter(sheet.locator("[name='system.health.max']"), "7");
    await expect.poll(() => master.evaluate((name) => game.actors.getName(name).system.health.value, NPC)).toBe(7);
    expect([await healthOf(master, "Drone"), await sheet.locator(STATE).count()]).toEqual([20, 0]);
    await play(at, master, [], async () => {
      for (const name of ["Drone", "Tecnico"]) await the.token(name).delete();
    });
    await sheet.locator("[name='system.health.value']").waitFor();
  });

  test("lists a status that all its tokens inherit among its effects, where it can be deleted", async () => {
    const sicken = async (name) => void (await game.actors.getName(name).toggleStatusEffect("sickened"));
    await play(at, at.master, [], sicken, NPC);
    const sheet = await baseSheet(NPC);
    await showTab(sheet, "effects");
    await row(sheet, "Nausea").locator("[data-action=deleteEffect]").waitFor();
  });
});

describe("a link to an NPC's base actor", () => {
  test("opens the selected or only token, and otherwise the base actor", async () => {
    const { master } = at;
    await clickLinkTo(master, NPC);
    await expectSheets(master).toEqual(["base"]);
    await select("Drone");
    await clickLinkTo(master, NPC);
    await expectSheets(master).toEqual(["Drone"]);
    await play(at, master, [], async () => void (await the.token("Drone").delete()));
    await clickLinkTo(master, NPC);
    await expectSheets(master).toEqual(["Tecnico"]);
  });

  test("on the hotbar opens the selected token too", async () => {
    const { master } = at;
    const slot = master.locator("#hotbar [data-slot]").first();
    await drop(slot, { type: "Actor", uuid: (await baseOf(NPC)).uuid });
    await expect.poll(() => master.evaluate(() => Object.values(game.user.hotbar).length)).toBe(1);
    await select("Tecnico");
    await slot.click();
    await expectSheets(master).toEqual(["Tecnico"]);
  });

  test("does not tell a player which token it is", async () => {
    const reveal = async (name) => {
      await the.token("Drone").delete();
      await game.actors.getName(name).update({ ownership: { default: 2 } });
    };
    await play(at, at.master, [], reveal, NPC);
    await clickLinkTo(at.ada, NPC);
    await expectSheets(at.ada).toEqual(["base"]);
    expect(await at.ada.locator(".sid-creature").innerHTML()).not.toContain("Tecnico");
  });
});

describe("the base actor of unlinked areas", () => {
  /** Leaves three copies of the Infermeria: Cabina A, Cabina B and a hidden one. */
  const placeCopies = () =>
    play(at, at.master, [], async () => {
      const base = the.actor("Infermeria");
      await the.token("Infermeria").delete();
      const copies = [{ name: "Cabina A" }, { name: "Cabina B" }, { name: "Cabina segreta", hidden: true }];
      const tokens = copies.map((copy, index) => base.getTokenDocument({ ...copy, actorLink: false, x: 100 * index }));
      await game.scenes.active.createEmbeddedDocuments("Token", await Promise.all(tokens));
    });

  test("cannot be searched from its sheet, which leads to each copy", async () => {
    const sheet = await baseSheet("Infermeria");
    await sheet.locator("[data-action=search]").waitFor();
    await placeCopies();
    await expectText(sheet).toContain("Cabina A d8 Cabina B d8");
    expect(await sheet.locator("[data-action=search]").count()).toBe(0);
    await expectFlawless(sheet);
    await button(sheet, "Cabina B").click();
    await expectSheets(at.master).toEqual(["base", "Cabina B"]);
  });

  test("has a macro ask which copy, among those that the player can see", async () => {
    const { master, ada } = at;
    await placeCopies();
    await ada.evaluate((area) => api.runShortcut({ area }), (await baseOf("Infermeria")).uuid);
    const dialog = ada.locator(".sid-prompt");
    await expectText(dialog).toBe("Quale area? Cabina A Cabina B Chiudi");
    await forceDice(ada, [[1, 8]]);
    await cardsOf(ada, () => button(dialog, "Cabina B").click());
    await expect.poll(() => dieOf(master, "Cabina B")).toBe(6);
    const baseDie = await master.evaluate(() => game.actors.getName("Infermeria").system.die);
    expect([await dieOf(master, "Cabina A"), baseDie]).toEqual([8, 8]);
  });
});
