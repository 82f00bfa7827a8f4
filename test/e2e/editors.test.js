// What core and modules put on our windows: the notes editor, the effect editor, added fields, minimising.
import { afterEach, describe, expect, test } from "vitest";
import { expectIn } from "./support/master.js";
import { useTable } from "./support/play.js";
import { closeWindows, enter, openSheet, row, showTab, stored } from "./support/sheets.js";
import { notifications, VERSIONS } from "./support/table.js";
import { closeOurWindows, openWindow, WINDOWS } from "./support/windows.js";

describe.each(VERSIONS)("editors on v%i", (version) => {
  const at = useTable({ version }, { player: "player1", master: "master" });
  afterEach(() => Promise.all([at.master, at.player].map(closeWindows)));
  const ada = () => at.master.evaluate(() => the.actor("Ada").id);

  test("an item's effect is written in core's editor, counts while it is equipped, and is edited from the carrier", async () => {
    const { player } = at;
    const config = player.locator(".active-effect-config");
    const strength = () => expectIn(at.master, () => the.actor("Ada").system.characteristics.strength);
    const kit = await openSheet(player, await ada(), { item: "Kit" });
    await showTab(kit, "effects");
    await kit.locator("[data-action=createEffect]").click();
    await kit.locator("[data-action=openEffect]").click();
    await config.locator("[name=name]").fill("Adrenalina");
    await config.locator('[name="changes.0.key"]').fill("system.characteristics.strength");
    await enter(config.locator('[name="changes.0.value"]'), "3");
    await row(kit, "Adrenalina").waitFor();
    await at.table.sync();
    await strength().toBe(2);
    await kit.locator('[name="system.equipped"]').evaluate((box) => box.click());
    await strength().toBe(5);

    await closeWindows(player);
    const sheet = await openSheet(player, await ada());
    await showTab(sheet, "effects");
    await row(sheet, "Adrenalina").locator("[data-action=openEffect]").click();
    await enter(config.locator('[name="changes.0.value"]'), "-1");
    await strength().toBe(1);
  });

  // The rest cannot differ between the profiles.
  if (version !== 14) return;

  /** Opens Ada's notes for editing, and gives what writes and what saves them. */
  async function notesOf(page) {
    const sheet = await openSheet(page, await ada());
    await showTab(sheet, "notes");
    const content = sheet.locator(".editor-content");
    const { length } = await notifications(page);
    return {
      content,
      async write(...paragraphs) {
        await sheet.locator("prose-mirror button.toggle").click();
        const html = paragraphs.map((text) => `<p>${text}</p>`).join("");
        await content.evaluate((editor, added) => editor.insertAdjacentHTML("beforeend", added), html);
      },
      save: () => sheet.locator("[data-editor=save]").click(),
      close: () => sheet.locator(".window-header [data-action=close]").click(),
      warnings: async () => (await notifications(page)).slice(length).map(({ text }) => text),
    };
  }

  async function bothNotes() {
    await at.master.evaluate(() => the.actor("Ada").update({ "system.notes": "<p>Inizio</p>" }).then(Boolean));
    await at.table.sync();
    return [await notesOf(at.master), await notesOf(at.player)];
  }
  const expectNotes = () => expectIn(at.master, () => the.actor("Ada").system.notes);
  const CROSSED = [expect.stringContaining("qualcun altro ha modificato")];

  test.each(["save", "close"])("notes that two people wrote keep both texts on %s, with a warning", async (finish) => {
    const [masters, players] = await bothNotes();
    await masters.write("Del Master");
    await players.write("Di Ada");
    await masters.save();
    await at.table.sync();
    await players[finish]();
    await expectNotes().toBe("<p>Inizio</p><p>Del Master</p><hr><p>Di Ada</p>");
    await expect.poll(() => masters.content.textContent()).toBe("InizioDel MasterDi Ada");
    expect([await masters.warnings(), await players.warnings()]).toEqual([[], CROSSED]);
  });

  test("notes saved at the same moment keep both texts", async () => {
    const both = await bothNotes();
    await both[0].write("Del Master");
    await both[1].write("Di Ada");
    at.table.setLatency(700);
    await Promise.all(both.map((notes) => notes.save()));
    await expectNotes().toMatch(/^<p>Inizio<\/p><p>(Del Master<\/p><hr><p>Di Ada|Di Ada<\/p><hr><p>Del Master)<\/p>$/);
    expect([...(await both[0].warnings()), ...(await both[1].warnings())]).toEqual(CROSSED);
  });

  test("saving twice under lag warns nobody, and an editor that changed nothing shows the other's text", async () => {
    const [masters, players] = await bothNotes();
    await players.write();
    at.table.setLatency(500);
    for (const text of ["Uno", "Due"]) {
      await masters.write(text);
      await masters.save();
    }
    await expectNotes().toBe("<p>Inizio</p><p>Uno</p><p>Due</p>");
    at.table.setLatency(0);
    await at.table.sync();
    await players.save();
    await expect.poll(() => players.content.textContent()).toBe("InizioUnoDue");
    expect([await masters.warnings(), await players.warnings()]).toEqual([[], []]);
  });

  test("the fields that a module adds under flags are saved, each with its type", async () => {
    const { player } = at;
    const id = await ada();
    const hook = await player.evaluate(() =>
      Hooks.on("renderDocumentSheetV2", ({ document }, element) => {
        const { text = "", count = "", on } = document.flags.extra ?? {};
        const fields = `<div class="extra"><input name="flags.extra.text" value="${text}">
          <input type="number" name="flags.extra.count" value="${count}">
          <input type="checkbox" name="flags.extra.on" ${on ? "checked" : ""}></div>`;
        if (!element.querySelector(".extra"))
          element.querySelector(".window-content").insertAdjacentHTML("afterbegin", fields);
      }),
    );
    for (const item of [undefined, "Kit"]) {
      const sheet = await openSheet(player, id, { item });
      const system = await stored(player, id, "system", item);
      await enter(sheet.locator('[name="flags.extra.text"]'), "ciao");
      await enter(sheet.locator('[name="flags.extra.count"]'), "3");
      await sheet.locator('[name="flags.extra.on"]').check();
      await expect.poll(() => stored(at.master, id, "flags.extra", item)).toEqual({ text: "ciao", count: 3, on: true });
      expect(await stored(at.master, id, "system", item)).toEqual(system);
    }
    await player.evaluate((number) => Hooks.off("renderDocumentSheetV2", number), hook);
  });

  test("every window shrinks to its title bar, and comes back as it was", async () => {
    for (const name of Object.keys(WINDOWS)) {
      const window = await openWindow(at.master, name);
      const before = await window.boundingBox();
      await window.locator(".window-title").dblclick();
      const { width, height } = await window.boundingBox();
      const shows = await window.locator(".window-content").isVisible();
      expect.soft({ name, width, height, shows }).toEqual({ name, width: 240, height: 38, shows: false });
      await window.locator(".window-title").dblclick();
      expect((await window.boundingBox()).width).toBe(before.width);
      await at.master.evaluate(closeOurWindows);
    }
  });
});
