// The one click that starts a clock, shares a stash, or gives the item that a journal links to.
import { describe, expect, test } from "vitest";
import { expectFlawless, expectIn, submit } from "./support/master.js";
import { button, expectText, expectWarning, useTable } from "./support/play.js";
import { closeWindows, openSheet } from "./support/sheets.js";
import { openTable } from "./support/table.js";

describe("what the Master makes", () => {
  const at = useTable({}, { master: "master", ada: "player1" });

  async function make(data) {
    await closeWindows(at.master);
    return openSheet(at.master, await at.master.evaluate(async (given) => (await Actor.create(given)).id, data));
  }

  test("a stash is shared with one click, and taken back with another", async () => {
    const sheet = await make({ name: "Cassaforte", type: "stash" });
    const isOwner = () => game.actors.getName("Cassaforte")?.isOwner;
    await expectText(sheet).toContain("Lo vedi solo tu");
    await expectIn(at.ada, isOwner).toBe(false);
    await expectFlawless(sheet);
    await button(sheet, "Condividi con i giocatori").click();
    await expectIn(at.ada, isOwner).toBe(true);
    await button(sheet, "Smetti di condividere").click();
    await expectIn(at.ada, isOwner).toBe(false);
  });

  test("a clock reaches the players' strip with one click", async () => {
    const sheet = await make({ name: "Il medico si trasforma", type: "clock" });
    await at.table.sync();
    expect(await at.ada.locator(".sid-strip").count()).toBe(0);
    await button(sheet, "Avvia").click();
    await expectText(at.ada.locator(".sid-strip")).toContain("Il medico si trasforma");
  });

  test("a clock with a die takes a die as a trigger, however it is written, and no other number", async () => {
    const sheet = await make({ name: "Scafo", type: "clock", system: { die: 12, events: [{ at: 0, text: "Crepe" }] } });
    const trigger = sheet.getByLabel("Quando arriva a");
    const stored = () => game.actors.getName("Scafo").system.events[0].at;
    for (const [typed, faces] of Object.entries({ d4: 4, " 1D6 ": 6, 8: 8 })) {
      await trigger.fill(typed);
      await trigger.press("Tab");
      await expectIn(at.master, stored).toBe(faces);
      await expect.poll(() => trigger.inputValue()).toBe(`d${faces}`);
    }
    await trigger.fill("5");
    await trigger.press("Tab");
    await expectWarning(at.master).toContain("«5» non è un dado scorte");
    expect(await at.master.evaluate(stored)).toBe(6);
  });
});

test("the Baltimora's link to the Tessera opens the captain's, which can be given from there", async (context) => {
  const table = await openTable({ world: "sample" });
  context.onTestFinished(() => table.close());
  const master = await table.join("master");
  await master.evaluate(() => void game.journal.contents[0].sheet.render({ force: true }));
  await master.locator(".journal-sheet a", { hasText: "Tessera di comando" }).first().click();
  await button(master.locator(".sid-sheet"), "Dai a…").click();
  await master.locator(".sid-prompt [name=recipient]").selectOption({ label: "Irene Valdés" });
  await submit(master.locator(".sid-prompt"));
  const holders = () =>
    game.actors.filter(({ items }) => items.getName("Tessera di comando")?.system.quantity).map(({ name }) => name);
  await expectIn(master, holders).toEqual(["Irene Valdés"]);
});
