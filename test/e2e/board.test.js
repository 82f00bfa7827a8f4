import { afterEach, describe, expect, test } from "vitest";
import { doubleClick, expectFlawless, expectIn, openTool, submit } from "./support/master.js";
import { button, dieOf, expectText, play, useTable } from "./support/play.js";
import { closeWindows } from "./support/sheets.js";
import { VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("the supply board on v%i", (version) => {
  const at = useTable({ version }, { master: "master", player: "player1" });
  afterEach(() => closeWindows(at.master));

  async function openBoard() {
    const board = await openTool(at.master, "board", ".sid-board");
    await board.locator("[value=scene]").check();
    await board.locator("[name=text]").fill("");
    await board.locator("[name=filter]").selectOption("all");
    await board.locator("[name=order]").selectOption("name");
    return board;
  }
  const rowIn = (board, name) => board.getByRole("group", { name, exact: true });
  function expectNames(board) {
    const names = board.locator(".sid-areas > li:not([hidden]) .sid-area-name");
    return expect.poll(async () => (await names.allTextContents()).map((name) => name.trim()));
  }

  test("opens with its key for the Master alone, and follows a player's search in that row only", async () => {
    const { master, player } = at;
    for (const page of [player, master]) await page.keyboard.press("b");
    const board = master.locator(".sid-board");
    await expectText(rowIn(board, "Infermeria")).toContain("18 ricerche in media");
    await rowIn(board, "Ponte di comando").evaluate((row) => {
      globalThis.touched = 0;
      const watching = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => globalThis.touched++).observe(row, watching);
    });
    await play(at, player, [[1, 8]], () => api.search(the.actor("Infermeria")).then(() => {}));
    await expectText(rowIn(board, "Infermeria")).toContain("Ada cerca e fa 1 · d8 → d6 10 ricerche in media");
    expect(await master.evaluate("touched")).toBe(0);
    expect(await player.locator(".sid-board, [data-tool^=sid-]:not([data-tool=sid-crewStatus])").count()).toBe(0);
  });

  test("lists the scene or the world, with unlinked copies, and sorts and filters as areas change", async () => {
    const { master } = at;
    const board = await openBoard();
    await master.evaluate(async () => {
      await Actor.create({ name: "<b>Stiva</b>", type: "area", system: { die: 10 } });
      const copy = await the.actor("Infermeria").getTokenDocument({ name: "Armadio", actorLink: false });
      await game.scenes.active.createEmbeddedDocuments("Token", [copy.toObject()]);
    });
    await expectNames(board).toEqual(["<b>Stiva</b>", "Armadio", "Infermeria", "Ponte di comando"]);
    await board.locator("[value=world]").check();
    await board.locator("[name=order]").selectOption("rich");
    await expectNames(board).toEqual(["<b>Stiva</b>", "Armadio", "Infermeria", "Ponte di comando"]);
    await master.evaluate(() =>
      the
        .actor("Armadio")
        .update({ "system.die": 0 })
        .then(() => {}),
    );
    await expectNames(board).toEqual(["<b>Stiva</b>", "Infermeria", "Ponte di comando", "Armadio"]);
    await board.locator("[name=filter]").selectOption("exhausted");
    await expectNames(board).toEqual(["Armadio"]);
    await master.evaluate(() =>
      the
        .token("Armadio")
        .delete()
        .then(() => {}),
    );
    await expectNames(board).toEqual([]);
    await board.locator("[name=filter]").selectOption("all");
    await board.locator("[name=text]").fill("STÌVA");
    await expectNames(board).toEqual(["<b>Stiva</b>"]);
    const die = rowIn(board, "<b>Stiva</b>").locator("img");
    // The window may open over the spot where the die is dropped.
    await master.evaluate(() => void foundry.applications.instances.get("sid-board").setPosition({ left: 300 }));
    await die.dragTo(master.locator("#board"), { targetPosition: { x: 150, y: 600 } });
    await expectIn(at.player, () => the.token("<b>Stiva</b>")?.actorLink).toBe(true);
  });

  // The rest cannot differ between the profiles.
  if (version !== 14) return;

  test("changes one area or many, in one write, and leaves out those that the filter hides", async () => {
    const { master, player } = at;
    const board = await openBoard();
    const bulk = board.locator(".sid-board-bulk");
    const dice = () => ["Infermeria", "Ponte di comando"].map((name) => the.actor(name).system.die);
    await master.evaluate(() => {
      const { updateDocuments } = Actor.implementation;
      globalThis.writes = [];
      Actor.implementation.updateDocuments = function (changes, options) {
        globalThis.writes.push(changes.map(({ system = {} }) => Object.keys(system).join()));
        return updateDocuments.call(this, changes, options);
      };
    });
    await bulk.locator("[name=all]").check();
    await button(bulk, "Abbassa il dado").click();
    await expectIn(player, dice).toEqual([6, 4]);
    // The second write adds both lines to the histories.
    await expect.poll(() => master.evaluate("writes.map(String)")).toEqual(["die,die", "ledger,ledger"]);

    await button(bulk, "Aggiungi una condizione").click();
    await master.fill(".sid-prompt [name=name]", "Incendio");
    await submit(master.locator(".sid-prompt"));
    await expectText(rowIn(board, "Infermeria")).toContain("Incendio −1 Si tira un d4");
    await button(rowIn(board, "Infermeria"), "Incendio").click();
    await expectIn(player, () =>
      ["Infermeria", "Ponte di comando"].map((name) => the.actor(name).system.shift),
    ).toEqual([0, -1]);

    await board.locator("[name=text]").fill("ponte");
    await button(bulk, "Ripristina scorte").click();
    await expectIn(player, dice).toEqual([6, 6]);
    await master.evaluate(() =>
      the
        .actor("Ponte di comando")
        .update({ "system.damaged": true })
        .then(() => {}),
    );
    await button(rowIn(board, "Ponte di comando"), "Ripara").click();
    await expectIn(player, () => the.actor("Ponte di comando").system.damaged).toBe(false);
    await button(rowIn(board, "Ponte di comando"), "Vai al token").click();
    await expectIn(master, () => ({ ...canvas.stage.pivot })).toEqual({ x: 1450, y: 650 });
  });

  test("shows new areas above the scene's own, until they have a token or are a day old", async () => {
    const { master } = at;
    const board = await openBoard();
    await master.evaluate(() => api.importAreas("Stiva d10\nTorretta d4").then(() => {}));
    await expectNames(board).toEqual(["Stiva", "Torretta", "Infermeria", "Ponte di comando"]);
    await expectText(rowIn(board, "Stiva")).toContain("da mettere in scena");
    await master.evaluate(async () => {
      const token = await game.actors.getName("Stiva").getTokenDocument({ actorLink: false });
      await Scene.create({ name: "Altrove", tokens: [token.toObject()] });
    });
    await expectNames(board).toEqual(["Torretta", "Infermeria", "Ponte di comando"]);
    await master.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 25 * 3_600_000;
      document.querySelector("[name=scope]").dispatchEvent(new Event("input", { bubbles: true }));
      Date.now = now;
    });
    await expectNames(board).toEqual(["Infermeria", "Ponte di comando"]);
  });

  test("takes a double click for one", async () => {
    await doubleClick(at.table, button(rowIn(await openBoard(), "Infermeria"), "Abbassa il dado"));
    expect(await dieOf(at.player, "Infermeria")).toBe(6);
  });

  test("charts the exact chance of exhaustion, for an area and for a die to give it", async () => {
    const board = await openBoard();
    await rowIn(board, "Infermeria").locator("img").click();
    await board.locator("summary").click();
    await board.locator("[name=trial][value='4']").check();
    await board.locator("[name=searches]").fill("3");
    // 1/192, and 1 − (3/4)³.
    await expectText(board.locator("[data-key=readings]")).toContain("Infermeria in media 18 0,5% d4 in media 4 57,8%");
    await button(board, "Infermeria: passa al d4").click();
    await expect.poll(() => dieOf(at.player, "Infermeria")).toBe(4);
  });

  test("is legible in both themes, and leaves no hook behind", async () => {
    const hooks = () => at.master.evaluate(() => Object.values(Hooks.events).flat().length);
    const before = await hooks();
    await at.master.evaluate(async () => {
      await the.actor("Infermeria").update({ system: { die: 0, conditions: [{ name: "Gelo", shift: -1 }] } });
    });
    const board = await openBoard();
    await board.locator("[name=all]").check();
    expect(await hooks()).toBeGreaterThan(before);
    await expectFlawless(board);
    await closeWindows(at.master);
    expect(await hooks()).toBe(before);
  });
});
