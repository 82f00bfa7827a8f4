import { expect, test } from "vitest";
import { lookUpAgain } from "./support/cast.js";
import { expectIn } from "./support/master.js";
import { button, drawnCards, expectText, expectWarning, play, useTable } from "./support/play.js";
import { enter, openSheet, row, showTab, stored } from "./support/sheets.js";
import { forceDice, reload } from "./support/table.js";

const at = useTable({ version: 14 }, { master: "master", ada: "player1" });

const beepsOn = (page) =>
  page.evaluate(() => practiceTable.sounds.flatMap(({ src }) => /tracker-(\w+)/.exec(src)?.[1] ?? []));

/** Runs in the page. */
const isAnythingMoving = () => document.querySelector("#chat-log").getAnimations({ subtree: true }).length > 0;

const isAtEnd = (log) => log.scrollHeight - log.scrollTop - log.clientHeight < 2;

test("the Master makes a tracker, whose radar beeps and sweeps only while it is new", async () => {
  const { table, master, ada } = at;
  const actor = await master.evaluate(() => the.actor("Ada").id);
  const itemSheet = await openSheet(master, actor, { item: "Kit" });
  await itemSheet.locator("select[name=block]").selectOption("tracker");
  const range = itemSheet.getByLabel("Portata, in caselle");
  await enter(range, " 12 ");
  await enter(range, "dodici");
  await expectWarning(master).toBe("Portata, in caselle: «dodici» non è un numero.");
  expect(await stored(master, actor, "system.tracker.range", "Kit")).toBe(12);
  await play(at, master, [], async () => {
    await the.item("Ada", "Kit").update({ "system.supply.die": 6 });
    await the.token("Tecnico").update({ x: 700, y: 1000, hidden: true });
  });

  const sheet = await openSheet(ada, actor);
  await showTab(sheet, "items");
  await expectText(row(sheet, "Kit")).toContain("Portata 12 caselle");
  await forceDice(ada, [[1, 6]]);
  await button(row(sheet, "Kit"), "Usa").dblclick();
  await expectText(drawnCards(ada).last()).toMatch(/2 contatti a ore 5, 7 metri a ore 3, 9 metri .*1 sul d6 → d4/i);
  await expectIn(ada, isAnythingMoving).toBe(true);
  await table.sync();
  expect(await beepsOn(ada)).toEqual(["fast"]);
  await expect.poll(() => ada.evaluate(isAnythingMoving), { timeout: 15_000 }).toBe(false);

  await reload(ada);
  await lookUpAgain(ada);
  await ada.click("[data-sidebar-tab=chat]");
  await drawnCards(ada).locator(".sid-radar").waitFor();
  expect([await beepsOn(ada), await ada.evaluate(isAnythingMoving)]).toEqual([[], false]);

  await play(at, master, [], async () => void (await the.token("Tecnico").update({ x: 400, y: 700 })));
  await ada.emulateMedia({ reducedMotion: "reduce" });
  await play(at, ada, [[3, 4]], () => api.runShortcut({ item: the.item("Ada", "Kit").uuid }));
  await expectText(drawnCards(ada).last()).toContain("a ore 6, 1 metro");
  expect([await beepsOn(ada), await ada.evaluate(isAnythingMoving)]).toEqual([["frantic"], false]);
  await expect.poll(() => ada.locator(".chat-scroll").evaluate(isAtEnd)).toBe(true);
});

test("a radar with many contacts fits the floating chat", async () => {
  const { master, ada } = at;
  await play(at, master, [], async () => {
    await the
      .item("Ada", "Kit")
      .update({ name: "Rilevatore di movimento", system: { tracker: { range: 12 }, supply: { die: 6 } } });
    const drones = [1, 2, 3, 4, 5].map((step) => ({ ...the.token("Drone").toObject(), x: 400 + step * 100, y: 300 }));
    await game.scenes.active.createEmbeddedDocuments("Token", drones);
  });
  await ada.click("[data-sidebar-tab=actors]");
  await play(at, ada, [[1, 6]], async () => void (await api.use(the.item("Ada", "Rilevatore di movimento"))));
  const card = ada.locator("#chat-notifications .chat-message", { hasText: /7 contatti.*1 sul d6/is });
  expect((await card.boundingBox()).height).toBeLessThanOrEqual(480);
  await ada.click("[data-sidebar-tab=chat]");
});
