// v14 can move a window to another browser window, which has a document of its own.
import { describe, expect, onTestFinished, test } from "vitest";
import { expectIn } from "./support/master.js";
import { attack, cardOf, play, useTable } from "./support/play.js";
import { enter } from "./support/sheets.js";

describe("a detached window", () => {
  const at = useTable({ version: 14 }, { master: "master" });

  /** Detaches the application with this id, and gives its page. */
  async function detach(id) {
    const opened = at.master.waitForEvent("popup");
    await at.master.evaluate((key) => foundry.applications.instances.get(key).detachWindow(), id);
    onTestFinished(() =>
      at.master.evaluate(async (key) => void (await foundry.applications.instances.get(key).close()), id),
    );
    return opened;
  }

  async function detachCard(id) {
    await cardOf(at.master, id).locator(".message-sender").click({ button: "right" });
    await at.master.getByRole("button", { name: "Apri in una finestra" }).click();
    return detach(await at.master.locator(".chat-popout").getAttribute("id"));
  }

  const detachSheet = async () =>
    detach(await at.master.evaluate(async () => (await the.actor("Ada").sheet.render({ force: true })).id));

  const setSkin = (skin) =>
    at.master.evaluate(async (id) => void (await game.settings.set("sid-scorte", "skin", id)), skin);

  test("opens in the skin, and follows a change of skin", async () => {
    onTestFinished(() => setSkin("preset"));
    await setSkin("terminal");
    const page = await detachSheet();
    const font = () => expectIn(page, () => getComputedStyle(document.querySelector(".sid-sheet")).fontFamily);
    await font().toContain("Sid Terminale");
    await setSkin("parchment");
    await font().toContain("Sid Pergamena");
  });

  test("saves a sheet's field, and shows another's edit", async () => {
    const health = (await detachSheet()).locator('[name="system.health.value"]');
    await enter(health, "7");
    await expectIn(at.master, () => the.actor("Ada").system.health.value).toBe(7);
    await play(at, at.master, [], () => void the.actor("Ada").update({ "system.health.value": 5 }));
    await expect.poll(() => health.inputValue()).toBe("5");
  });

  test("lights up the token whose name is pointed at", async () => {
    const page = await detachCard(await attack(at, at.master, [[13, 20]], "Tecnico", ["Bruno"]));
    const lit = at.master.locator('[data-token-name="Bruno"].hovered');
    await page.locator("[data-token]", { hasText: "Bruno" }).first().hover();
    await expect.poll(() => lit.count()).toBe(1);
    await page.locator(".window-title").hover();
    await expect.poll(() => lit.count()).toBe(0);
  });

  test("completes an item's name", async () => {
    const search = async () => (await api.search(the.actor("Infermeria"), { searcher: the.actor("Ada") })).message.id;
    const page = await detachCard(await play(at, at.master, [[5, 8]], search));
    await page.locator(".sid-find > summary").click();
    const field = page.locator("[list=sid-item-names]").first();
    await field.click();
    const offered = () => field.evaluate(({ list }) => [...(list?.options ?? [])].map(({ value }) => value));
    await expect.poll(offered).toContain("Garze");
  });
});
