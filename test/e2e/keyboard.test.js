// Core's keys and ours: a click leaves them to core, and whoever uses the keyboard keeps their place.
import { afterEach, expect, test } from "vitest";
import { expectIn, openTool, token } from "./support/master.js";
import { attack, button, cardOf, dieOf, useTable } from "./support/play.js";
import { cardsOf, closeWindows, openSheet, row, showTab } from "./support/sheets.js";
import { forceDice } from "./support/table.js";

// On v13 no attribute is known to make core leave a button's keys alone.
const at = useTable({ version: 13 }, { master: "master" });
afterEach(() => closeWindows(at.master));

async function adasSheet() {
  const id = await at.master.evaluate(() => the.actor("Ada").id);
  return openSheet(at.master, id, { position: { left: 440, top: 0, height: 480 } });
}

/** Points at a token without clicking, and presses T twice: on, then off. */
async function expectTargetKey() {
  await token(at.master, "Ada").hover();
  for (const targets of [1, 0]) {
    await at.master.keyboard.press("t");
    expect(await at.master.evaluate(() => game.user.targets.size)).toBe(targets);
  }
}

const expectFocusIn = (locator) => expect.poll(() => locator.evaluate((element) => element.matches(":focus-within")));

async function press(...keys) {
  for (const key of keys) await at.master.keyboard.press(key);
}

test("T targets after a click, a right click, a drag or a pick on a sheet", async () => {
  const sheet = await adasSheet();
  await cardsOf(at.master, () => sheet.locator("[data-skill=craft]").click({ modifiers: ["Shift"] }));
  await expectTargetKey();
  await sheet.locator("[data-skill=craft]").click({ button: "right" });
  await expectTargetKey();
  await sheet.locator("[data-skill=craft]").dragTo(at.master.locator('#hotbar [data-slot="1"]'));
  await expectTargetKey();

  const menu = sheet.locator("[name=skill]");
  await menu.dispatchEvent("pointerdown");
  await menu.focus();
  await menu.selectOption("medicine");
  await at.master.locator(".sid-prompt [name=difficulty]").waitFor();
  await cardsOf(at.master, () => press("Enter"));
  await at.master.locator(".sid-prompt").waitFor({ state: "detached" });
  await expectTargetKey();
});

test("T targets after a click in a dialog, on the board or in the HUD, and a clicked field keeps its keys", async () => {
  const board = await openTool(at.master, "board", ".sid-board");
  await board.evaluate(({ id }) =>
    foundry.applications.instances.get(id).setPosition({ left: 440, top: 0, height: 400 }),
  );
  await board.locator(".sid-areas [type=checkbox]").first().click();
  await expectTargetKey();
  await board.locator("[name=text]").click();
  await press("t");
  expect(await board.locator("[name=text]").inputValue()).toBe("t");
  await closeWindows(at.master);

  const dialog = await openTool(at.master, "hazard");
  await dialog.evaluate(({ id }) => foundry.applications.instances.get(id).setPosition({ left: 700 }));
  await dialog.locator("[name=formula]").fill("abc");
  await dialog.locator("[type=submit]").click();
  await expectTargetKey();
  await closeWindows(at.master);

  await token(at.master, "Infermeria").click({ button: "right" });
  at.table.setLatency(1000);
  await button(at.master.locator("#token-hud"), "Abbassa il dado").click();
  await expectTargetKey();
});

test("T targets after a pick or a tick in a dialog, and Enter still confirms it", async () => {
  const dialog = await openTool(at.master, "hazard");
  await dialog.evaluate(({ id }) => foundry.applications.instances.get(id).setPosition({ left: 700 }));
  await dialog.locator("[name=formula]").fill("3");
  const menu = dialog.locator("select").first();
  await menu.dispatchEvent("pointerdown");
  await menu.focus();
  await menu.selectOption({ index: 1 });
  await expectTargetKey();
  await dialog.locator("label:has([name=protection])").last().click();
  await expectTargetKey();
  await cardsOf(at.master, () => press("Enter"));
  await dialog.waitFor({ state: "detached" });
});

test("Tab and Space work outside a form: in the palette, on a card and on a link", async () => {
  const palette = await openTool(at.master, "palette", ".sid-palette");
  await expectFocusIn(palette).toBe(false);
  await closeWindows(at.master);
  await at.master.locator("[data-tool=sid-palette]").press("Enter");
  await expectFocusIn(button(palette, "Nuova area d4")).toBe(true);
  await press("Tab", "Space");
  await expectIn(at.master, () => the.token("Area 1")?.actor.system.die).toBe(6);
  await closeWindows(at.master);

  const card = cardOf(at.master, await attack(at, at.master, [[18, 20]], "Ada", ["Bruno"]));
  await forceDice(at.master, [[2, 20]]);
  await card.locator("button[data-do=defend]").first().press("Space");
  await card.locator("button[data-do=defend]").first().waitFor({ state: "detached" });
  await expectFocusIn(card).toBe(true);
  await press("Tab");
  expect(await card.locator(":is(button, input, select, summary):focus").count()).toBe(1);

  await at.master.evaluate(() => ChatMessage.create({ content: "[[/prova medicina]] [[/scorte Infermeria]]" }));
  const links = at.master.locator("#chat-log .sid-link");
  await links.first().press("Tab");
  await expectFocusIn(links.last()).toBe(true);
});

test("the focus returns from a dialog, and stays near a row that is deleted", async () => {
  const sheet = await adasSheet();
  const dialog = at.master.locator(".sid-prompt");
  await sheet.locator("[data-skill=craft]").press("Enter");
  await expectFocusIn(dialog).toBe(true);
  await press("Escape");
  await expectFocusIn(sheet.locator("[data-skill=craft]")).toBe(true);

  await showTab(sheet, "items");
  await row(sheet, "Kit").locator("[data-action=deleteItem]").press("Space");
  await expectFocusIn(dialog).toBe(true);
  await press("Enter");
  for (const gone of [dialog, row(sheet, "Kit")]) await gone.waitFor({ state: "detached" });
  await at.master.evaluate(() => the.actor("Ada").sheet.render().then(Boolean));
  await press("Tab");
  expect(await sheet.locator("ul[data-key=gear] button:focus").count()).toBe(1);
});

test("a button of the HUD can be pressed again from the keyboard", async () => {
  await token(at.master, "Infermeria").click({ button: "right" });
  const lower = button(at.master.locator("#token-hud"), "Abbassa il dado");
  await lower.focus();
  for (const die of [6, 4]) {
    await press("Enter");
    await expect.poll(() => dieOf(at.master, "Infermeria")).toBe(die);
    await expect.poll(() => lower.evaluate((each) => each.matches(":focus:not([aria-busy])"))).toBe(true);
  }
});
