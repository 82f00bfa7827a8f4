import { afterAll, beforeAll, expect, test } from "vitest";
import { makeCast, seat } from "./support/cast.js";
import { closeWindows, openSheet } from "./support/sheets.js";
import { openTable } from "./support/table.js";

const SCREENS = [
  { width: 1366, height: 650 },
  { width: 1024, height: 700 },
];
/** The most pixels from the top of the window to its open tab. A base actor also lists its tokens there. */
const TALLEST_HEAD = { inPlay: 255, baseActor: 315 };
/** What edit mode may add, for the characteristics' boxes, and for a character's points or an NPC's hunt. */
const EDITING = { character: 60, npc: 75 };

let table, master;

beforeAll(async () => {
  table = await openTable({ version: 14 });
  master = await seat(table, "master");
  await master.evaluate(makeCast);
});
afterAll(() => table.close());

/** Runs in the page. */
function measure(sheet) {
  const frame = sheet.getBoundingClientRect();
  const content = sheet.querySelector(".window-content");
  const names = [...sheet.querySelectorAll(".sid-trait-name")];
  return {
    head: sheet.querySelector(".tab.active").getBoundingClientRect().top - frame.top,
    fits: frame.bottom <= innerHeight && frame.right <= innerWidth && content.scrollHeight <= content.clientHeight,
    wholeNames: names.filter((name) => name.scrollWidth <= name.clientWidth).map((name) => name.textContent),
  };
}

async function expectCompact(sheet, tallest) {
  const { head, fits, wholeNames } = await sheet.evaluate(measure);
  expect(head).toBeLessThanOrEqual(tallest);
  expect(fits).toBe(true);
  expect(wholeNames).toEqual(["Forza", "Agilità", "Robustezza", "Intelligenza", "Intuito", "Carisma"]);
}

test.each(["plain", "terminal", "parchment"])("in the %s look a sheet's head is compact on a laptop", async (skin) => {
  await master.evaluate((id) => game.settings.set("sid-scorte", "skin", id), skin);
  const { character, baseActor } = await master.evaluate(() => ({
    character: the.actor("Bruno").id,
    baseActor: the.token("Drone").actorId,
  }));
  for (const screen of SCREENS) {
    await master.setViewportSize(screen);
    for (const [id, tallest, editing] of [
      [character, TALLEST_HEAD.inPlay, EDITING.character],
      [baseActor, TALLEST_HEAD.baseActor, EDITING.npc],
    ]) {
      const sheet = await openSheet(master, id);
      await sheet.locator("h2.sid-name").waitFor();
      await master.evaluate(() => document.fonts.ready.then(() => undefined));
      await expectCompact(sheet, tallest);
      await sheet.locator("[data-action=toggleMode]").click();
      await sheet.locator("input.sid-name").waitFor();
      await expectCompact(sheet, tallest + editing);
      await closeWindows(master);
    }
  }
});

test("a double click on Modifica unlocks the sheet, and does not lock it again", async () => {
  const id = await master.evaluate(() => the.actor("Ada").id);
  const sheet = await openSheet(master, id);
  await sheet.getByRole("button", { name: "Modifica" }).dblclick();
  await table.sync();
  expect(await master.evaluate(() => the.actor("Ada").sheet.isEditing)).toBe(true);
  await closeWindows(master);
});
