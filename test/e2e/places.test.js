import { afterEach, describe, expect, test } from "vitest";
import { expectFlawless, openTool, submit } from "./support/master.js";
import { attack, button, cardOf, drawnCards, expectText, logOf, play, trayOf, useTable } from "./support/play.js";
import { closeWindows, enter, flawsOf, openSheet, showTab } from "./support/sheets.js";
import { forceDice } from "./support/table.js";

describe("places on screen", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
  afterEach(() => Promise.all([at.master, at.ada].map(closeWindows)));

  const asMaster = (act, argument) => play(at, at.master, [], act, argument);
  const change = (kind, name, changes) =>
    asMaster(async ([of, who, data]) => void (await the[of](who).update(data)), [kind, name, changes]);
  const modify = (name, target, value) => change("actor", name, { "system.modifiers": [{ target, value }] });
  const sheetOf = async (page, name) => openSheet(page, await page.evaluate((who) => the.actor(who).id, name));

  test("a bonus typed on an area shows on the sheet of whoever is there, until they walk out", async () => {
    const [area, sheet] = [await sheetOf(at.master, "Infermeria"), await sheetOf(at.ada, "Ada")];
    await showTab(area, "place");
    await area.locator("[data-action=addModifier]").click();
    await area.locator("[name='system.modifiers.0.target']").selectOption("medicine");
    await enter(area.locator("[name='system.modifiers.0.value']"), "+4");
    await expectText(sheet.locator(".sid-place")).toBe("Infermeria Medicina +4 Cerca qui");
    const medicine = () => sheet.locator("option[value=medicine]").textContent();
    expect(await medicine()).toBe("Medicina +9 (Infermeria +4)");
    for (const window of [area, sheet]) expect(await flawsOf(window)).toEqual([]);

    await forceDice(at.ada, [[5, 8]]);
    await button(sheet, "Cerca qui").click();
    await button(at.ada.locator(".sid-prompt"), "Cerca scorte").dblclick();
    await at.table.sync();
    await expect.poll(() => drawnCards(at.master).count()).toBe(1);
    await change("token", "Ada", { x: 0 });
    await sheet.locator(".sid-place").waitFor({ state: "detached" });
    expect(await medicine()).toBe("Medicina +5");
  });

  test("the dialog follows a token, offers a place only with none, and the card says that it was chosen", async () => {
    await modify("Infermeria", "medicine", 4);
    await modify("Ponte di comando", "*", -1);
    await at.ada.evaluate(() => void api.runShortcut({ actor: the.actor("Ada").uuid, skill: "medicine" }));
    const dialog = at.ada.locator(".sid-prompt");
    const head = dialog.locator(".sid-check-head");
    await expectText(head).toMatch(/1d20 \+ 9 .*Infermeria \+4/);
    await change("token", "Ada", { x: 1500 });
    await expectText(head).toMatch(/1d20 \+ 4 .*Ponte di comando −1/);
    expect(await dialog.locator("[name=place]").count()).toBe(0);
    await change("token", "Ponte di comando", { hidden: true });
    await asMaster(async () => void (await the.token("Ada").delete()));
    await expect
      .poll(() => dialog.locator("[name=place] option").allTextContents())
      .toEqual(["Nessun luogo", "Infermeria"]);
    await dialog.locator("[name=place]").selectOption({ label: "Infermeria" });
    await expectText(head).toContain("1d20 + 9");
    await submit(dialog);
    await expectText(drawnCards(at.master)).toContain("Infermeria +4 (per scelta)");
  });

  test("a defence's offer follows its token, lets the Master choose, and names no secret place", async () => {
    await modify("Infermeria", "endurance", 4);
    await change("actor", "Infermeria", { "ownership.default": 0 });
    const id = await attack(at, at.master, [[10, 20]], "Tecnico", ["Ada"]);
    const offers = [cardOf(at.ada, id), trayOf(at.ada)].map((within) => button(within, "Resistenza"));
    for (const [x, bonus] of [
      [0, "+0"],
      [400, "+4"],
    ]) {
      await change("token", "Ada", { x });
      for (const offer of offers) await expectText(offer).toContain(bonus);
    }
    expect((await logOf(at.ada)) + (await trayOf(at.ada).innerHTML())).not.toContain("Infermeria");
    expect(await flawsOf(cardOf(at.ada, id), ".message-content")).toEqual([]);
    expect(await at.ada.locator("[name=place]").count()).toBe(0);
    await cardOf(at.master, id).getByText("In un altro luogo").click();
    await cardOf(at.master, id).locator("[name=place]").selectOption("none");
    await button(cardOf(at.master, id), "Resistenza").click();
    await expect.poll(() => cardOf(at.master, id).textContent()).toContain("Nessun luogo (per scelta)");
  });

  test("the board's total leaves out the base actor of an unlinked die", async () => {
    await asMaster(async () => {
      const crate = await Actor.create({ name: "Cassa", type: "area", system: { die: 4 } });
      const token = await crate.getTokenDocument({ actorLink: false });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    const board = await openTool(at.master, "board", ".sid-board");
    const scope = (value) => board.locator(`[name=scope][value=${value}]`).check();
    await scope("world");
    await expect.poll(() => board.locator(".sid-areas > li").count()).toBe(4);
    await expectText(board).toContain("in media: 32");
    await scope("scene");
  });

  test("an area that is looted to ruin floats that it is damaged", async () => {
    await asMaster(async () => void (await the.actor("Infermeria").update({ system: { die: 4, lootRule: "on" } })));
    await at.ada.evaluate(() => {
      globalThis.floated = [];
      canvas.interface.createScrollingText = (_point, text) => globalThis.floated.push(text);
    });
    await play(at, at.ada, [[1, 4]], async () => void (await api.search(the.token("Infermeria"), { loot: true })));
    expect(await at.ada.evaluate(() => globalThis.floated)).toEqual(["Area danneggiata"]);
  });

  test("a spell that bears its status's name does not just repeat it", async () => {
    await asMaster(async () => {
      await the.item("Ada", "Dardo").update({ name: "Sonno", system: { damage: "", status: "asleep" } });
    });
    await expect.poll(async () => (await sheetOf(at.ada, "Ada")).textContent()).toMatch(/Sonno\s*Stato: Sonno/);
  });

  test("the board's plan follows walls and tokens, and its chart stays folded", async () => {
    const board = await openTool(at.master, "board", ".sid-board");
    const people = board.locator(".sid-plan ul");
    await expectText(people).toBe("Infermeria: Ada, Bruno, Tecnico, Drone");
    await expectText(board).toContain("Ricerche rimaste in tutto, in media: 28 · circa 2 serate, a 12 ricerche l'una");
    const [plan, below] = [await people.boundingBox(), await board.locator(".sid-board-detail").boundingBox()];
    expect(plan.y + plan.height).toBeLessThanOrEqual(below.y);
    await asMaster(async () => {
      await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [700, 0, 700, 1500] }]);
      await the.token("Drone").update({ x: 1500 });
    });
    await expectText(people).toBe("Nessun luogo: Ada, Bruno Infermeria: Tecnico Ponte di comando: Drone");
    await board.getByRole("group", { name: "Infermeria", exact: true }).focus();
    expect(await board.locator(".sid-chart").isVisible()).toBe(false);
    await expectFlawless(board);
  });
});
