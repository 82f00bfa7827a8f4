import { beforeEach, describe, expect, test } from "vitest";
import { attack, button, play, trayOf, useTable } from "./support/play.js";
import { showTab } from "./support/sheets.js";
import { VERSIONS } from "./support/table.js";

const SCREENS = [
  { width: 1366, height: 650 },
  { width: 1024, height: 700 },
];

/** Runs in the page: the names of the elements whose centre or sides a click would not reach. */
function unreachable(selector) {
  const elements = [...document.querySelectorAll(selector)];
  if (!elements.length) return [`no ${selector}`];
  const isCovered = (element) => {
    if (element.closest(".sid-tray-list")) element.scrollIntoView({ block: "nearest" });
    const { left, right, top, height } = element.getBoundingClientRect();
    const points = [left + 4, (left + right) / 2, right - 4];
    return points.some((x) => !element.contains(document.elementFromPoint(x, top + height / 2)));
  };
  const drawn = elements.filter((element) => element.checkVisibility());
  return drawn.filter(isCovered).map((element) => element.ariaLabel ?? element.textContent.trim());
}

/** Runs in the page: what each panel overlaps, of core's interface and of the other panel. */
function overlaps() {
  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const parts = ["#sid-strip", "#scene-controls", "#players", "#hotbar", "#sidebar", "#chat-notifications"];
  return ["#sid-tray", "#sid-strip"].flatMap((panel) => {
    const { left, right, top, bottom } = boxOf(panel);
    const meets = (box) => box.left < right && left < box.right && box.top < bottom && top < box.bottom;
    return parts.filter((part) => part !== panel && meets(boxOf(part))).map((part) => `${panel} on ${part}`);
  });
}

async function closeEveryWindow() {
  for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
}

async function setScreen(page, screen, isSidebarOpen) {
  await page.setViewportSize(screen);
  await page.evaluate(async (isOpen) => {
    const toggle = document.querySelector("[data-sidebar=toggle]");
    if (toggle.ariaExpanded !== String(isOpen)) toggle.click();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }, isSidebarOpen);
}

const PANELS = "#sid-tray button, #sid-strip button, .sid-strip-clock";
const openSheet = () => the.actor("Ada").sheet.render({ force: true }).then(Boolean);
const openJournal = () => game.journal.getName("Diario").sheet.render({ force: true }).then(Boolean);

describe.each(VERSIONS)("what waits for a user, on a small screen of v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1" });

  /** A countdown runs, and a roll and a defence wait for the player and for the Master. */
  async function keepWaiting() {
    await play(at, at.master, [], async () => {
      const clock = { name: "Autodistruzione", type: "clock", ownership: { default: 2 }, system: { running: true } };
      await Actor.create(clock);
      await JournalEntry.create({ name: "Diario", ownership: { default: 2 } });
      await api.request([the.token("Ada"), the.token("Drone")], { skill: "will" });
    });
    await attack(at, at.master, [[10, 20]], "Tecnico", ["Ada", "Bruno", "Drone"]);
    await trayOf(at.master).locator(".sid-tray-awaited").nth(2).waitFor();
  }

  test("can be pressed over the sheet, its gear and the journal, and covers nothing of core's", async () => {
    await keepWaiting();
    for (const user of ["ada", "master"]) {
      const page = at[user];
      for (const screen of SCREENS) {
        for (const isSidebarOpen of [true, false]) {
          const setting = `${user}, ${screen.width}, sidebar ${isSidebarOpen ? "open" : "closed"}`;
          await setScreen(page, screen, isSidebarOpen);
          expect(await page.evaluate(overlaps), setting).toEqual([]);
          await page.evaluate(openSheet);
          expect(await page.evaluate(unreachable, PANELS), setting).toEqual([]);
          await page.locator(".sid-sheet .tabs [data-tab=items]").dispatchEvent("pointerdown");
          await page.locator(".sid-sheet .tabs [data-tab=items]").dispatchEvent("click");
          expect(await page.evaluate(unreachable, PANELS), setting).toEqual([]);
          await page.evaluate(openJournal);
          expect(await page.evaluate(unreachable, PANELS), setting).toEqual([]);
          await page.evaluate(closeEveryWindow);
        }
      }
    }
  });

  test("keeps off an open sheet as the sidebar opens and closes", async () => {
    const { ada } = at;
    await keepWaiting();
    const controls = `.sid-sheet :is(.window-header, .tabs) button, ${PANELS}`;
    for (const screen of SCREENS) {
      await setScreen(ada, screen, false);
      // A sheet remembers where it was, so it is given back the place of one that has never been opened.
      await ada.evaluate(() => void Object.assign(the.actor("Ada").sheet.position, { left: undefined, width: 600 }));
      await ada.evaluate(openSheet);
      for (const isSidebarOpen of [false, true, false, true]) {
        await setScreen(ada, screen, isSidebarOpen);
        await expect.poll(() => ada.evaluate(unreachable, controls)).toEqual([]);
      }
      await ada.evaluate(closeEveryWindow);
      await expect.poll(() => ada.evaluate(overlaps)).toEqual([]);
    }
  });

  test("leaves a sheet whole where there is room, a dialog in front, and the floating chat its place", async () => {
    const { ada } = at;
    await setScreen(ada, SCREENS[0], true);
    await keepWaiting();
    await ada.evaluate(openSheet);
    await showTab(ada.locator(".sid-sheet"), "items");
    const frame = ".sid-sheet :is(.window-header, .tabs button, [name=name])";
    expect(await ada.evaluate(unreachable, frame)).toEqual([]);

    await setScreen(ada, SCREENS[1], true);
    await ada.evaluate(() => void api.runShortcut({ actor: the.actor("Ada").uuid, skill: "medicine" }));
    await ada.locator(".sid-prompt").waitFor();
    await ada.evaluate(() => void foundry.applications.api.DialogV2.confirm({ content: "<p>Sicuro?</p>" }));
    await ada.locator(".dialog").waitFor();
    expect(await ada.evaluate(unreachable, ".dialog :is(.window-header, .form-footer button)")).toEqual([]);
    await button(ada.locator(".dialog"), "No").click();
    expect(await ada.evaluate(unreachable, ".sid-prompt :is(.window-header, [type=submit])")).toEqual([]);
    await ada.evaluate(closeEveryWindow);

    await setScreen(ada, SCREENS[0], false);
    await play(at, at.master, [], async () => void (await api.request(the.token("Ada"), { skill: "will" })));
    await ada.locator("#chat-notifications [data-do=roll]").waitFor();
    expect(await ada.evaluate(unreachable, "#chat-notifications [data-do=roll]")).toEqual([]);
    expect(await ada.evaluate(overlaps)).toEqual([]);
  });
});

describe("a window that was there first, on a small screen", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
  const clock = { name: "Autodistruzione", type: "clock", system: { running: true } };
  const startClock = () => play(at, at.master, [], async (data) => void (await Actor.create(data)), clock);

  beforeEach(async () => {
    await at.ada.evaluate(closeEveryWindow);
    await at.ada.locator("#sid-strip").waitFor({ state: "detached" });
    await setScreen(at.ada, SCREENS[0], false);
  });

  test("keeps its title bar out of the strip, and its buttons out of the tray beside any sidebar tab", async () => {
    const { ada, master } = at;
    await ada.evaluate(openSheet);
    await startClock();
    await ada.locator("#sid-strip").waitFor();
    await expect.poll(() => ada.evaluate(unreachable, ".sid-sheet .window-header")).toEqual([]);

    await ada.locator("[data-sidebar-tab=actors]").click();
    await play(at, master, [], async () => {
      await JournalEntry.create({ name: "Diario", ownership: { default: 2 } });
      await api.request(the.token("Ada"), { skill: "will" });
    });
    await trayOf(ada).waitFor();
    const controls = `.sid-sheet :is(.window-header, .tabs) button, ${PANELS}, .sid-directory-tools button`;
    await expect.poll(() => ada.evaluate(unreachable, controls)).toEqual([]);

    await ada.evaluate(openJournal);
    await expect.poll(() => ada.evaluate(unreachable, ".journal-sheet .window-header")).toEqual([]);
  });

  test("is not covered by a banner if it is the player's greeting", async () => {
    const { ada } = at;
    await ada.locator(".sid-alarm").waitFor({ state: "detached" });
    await ada.evaluate(async () => void (await game.settings.set("sid-scorte", "greets", true)));
    await play(at, at.master, [], async () => void (await Actor.create({ name: "Comparsa", type: "npc" })));
    const greeting = await ada.locator(".sid-greeting").boundingBox();
    await ada.evaluate(async () => void (await game.settings.set("sid-scorte", "greets", false)));
    // The banner's place is read from its holder as it comes, since the banner itself is animated and soon gone.
    const holderPadding = ada.waitForFunction(() => document.querySelector(".sid-alarm")?.style.paddingTop);
    await startClock();
    expect(parseFloat(await (await holderPadding).jsonValue())).toBeGreaterThan(greeting.y + greeting.height);
  });
});
