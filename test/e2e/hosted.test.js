import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { makeCast, QUIET_WORLD } from "./support/cast.js";
import { expectIn, openMenu, submit } from "./support/master.js";
import { button } from "./support/play.js";
import { closeWindows } from "./support/sheets.js";
import { openTable } from "./support/table.js";

describe("a world with no scene, on a host that redirects the system's files", () => {
  let table, master, player;
  beforeAll(async () => {
    table = await openTable({ world: QUIET_WORLD, redirects: true });
    [master, player] = [await table.join("master"), await table.join("player1")];
    await master.evaluate(makeCast);
    await master.evaluate(() => game.scenes.active.delete().then(() => {}));
  });
  afterAll(() => table.close());

  test("runs the system once, also after loading the tools that come on demand", async () => {
    const starts = () => master.evaluate(() => Hooks.events.init?.length ?? 0);
    await openMenu(master, "diagnostics", "#sid-diagnostics");
    await closeWindows(master);
    await openMenu(master, "importAreas", ".application.sid");
    await closeWindows(master);
    expect(await starts()).toBe(0);
  });

  test("has the Master's tools among the actors", async () => {
    for (const page of [master, player]) await page.click("[data-sidebar-tab=actors]");
    const [actors, dialog] = [master.locator("#actors"), master.locator(".sid-prompt")];
    expect(await master.isDisabled("[data-tool=sid-request]")).toBe(true);
    expect(await player.locator("#actors button").allTextContents()).toEqual([" Equipaggio"]);

    await button(actors, "Chiedi un tiro").click();
    await submit(dialog);
    await button(actors, "Pericolo").click();
    await dialog.getByLabel("Bruno").check();
    await submit(dialog);
    await expectIn(player, () =>
      game.messages.map(({ type, system }) => [type, ...system.rows.map((row) => (row.party ?? row).name)]),
    ).toEqual([
      ["request", "Ada", "Bruno"],
      ["opposed", "Bruno"],
    ]);

    await button(actors, "Riepilogo scorte").click();
    await master.locator("#sid-board", { hasText: "Infermeria" }).waitFor();
  });
});
