import { describe, expect, test } from "vitest";
import { postEveryCard } from "./support/every-card.js";
import { drawnCards, trayOf, useTable } from "./support/play.js";
import { closeWindows } from "./support/sheets.js";
import { OPEN_WINDOW, openWindow, WINDOWS } from "./support/windows.js";

/** Runs in the page. What is wrong with a part's text, at the usual font size and at a larger one. */
async function textFlaws(part) {
  const SMALLEST_PX = 12;
  const LARGER_PERCENT = 125;
  const hasOwnText = ({ childNodes }) => [...childNodes].some(({ nodeType, data }) => nodeType === 3 && data.trim());
  const shown = () => [...part.querySelectorAll("*")].filter((node) => node.checkVisibility());
  const texts = shown().filter((node) => hasOwnText(node) || node.matches("select, textarea, input[type=text]"));
  const sizeOf = (node) => parseFloat(getComputedStyle(node).fontSize);
  const name = (flaw) => (node) => `${flaw}: ${node.outerHTML.replace(/\s+/g, " ").slice(0, 120)}`;

  await document.fonts.ready;
  const usual = new Map(texts.map((node) => [node, sizeOf(node)]));
  practiceTable.setFontSize(LARGER_PERCENT);
  const { right } = part.getBoundingClientRect();
  const sticksOut = (node) => node.getBoundingClientRect().right > right + 1;
  // A text that is cut short with an ellipsis, or that scrolls, is meant to.
  const spills = (node) =>
    getComputedStyle(node).overflow === "visible" &&
    node.clientWidth > 0 &&
    (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 4);
  const flaws = [
    ...texts.filter((node) => usual.get(node) < SMALLEST_PX).map(name("too small")),
    ...texts.filter((node) => sizeOf(node) <= usual.get(node)).map(name("does not grow")),
    ...shown().filter(sticksOut).map(name("sticks out")),
    ...texts.filter(spills).map(name("spills")),
  ];
  practiceTable.setFontSize(100);
  return texts.length ? flaws : ["no text"];
}

describe("text", () => {
  const at = useTable({ version: 13 }, { master: "master" });

  test("that is tiny, sized in px, or in a box sized in px is caught", async () => {
    const sample = await at.master.evaluateHandle(() => {
      const part = document.body.appendChild(document.createElement("div"));
      part.style.cssText = "position: fixed; left: 0; top: 0; width: 200px";
      part.innerHTML = `<p style="font-size: 0.7rem">a</p><p style="font-size: 14px">b</p>
        <p style="width: 12rem">c</p><p style="font-size: 1rem; height: 16px">d</p>`;
      return part;
    });
    const flaws = await sample.evaluate(textFlaws);
    await sample.evaluate((part) => part.remove());
    expect(flaws.map((flaw) => flaw.split(":")[0])).toEqual(["too small", "does not grow", "sticks out", "spills"]);
  });

  test.each(["plain", "terminal", "parchment"])(
    "in %s follows Foundry's font size, is never under 12 px, and fits when larger",
    async (skin) => {
      const { master } = at;
      const expectSound = async (part, label) => expect.soft(await part.evaluate(textFlaws), label).toEqual([]);
      await master.evaluate(async (id) => void (await game.settings.set("sid-scorte", "skin", id)), skin);
      await master.evaluate(postEveryCard);
      await at.table.sync();

      const sheets = [
        `the.actor("Bruno").items.find(({ type }) => type === "recipe")`,
        `game.actors.find(({ type }) => type === "clock")`,
        `(await Actor.create({ name: "Deposito", type: "stash", items: the.actor("Ada").toObject().items }))`,
      ];
      for (const opener of [...Object.keys(WINDOWS), ...sheets]) {
        if (opener in WINDOWS) await openWindow(master, opener);
        else await master.evaluate(`(async () => void ${opener}.sheet.render({ force: true }))()`);
        const window = master.locator(OPEN_WINDOW);
        await expectSound(window.locator(".window-content"), opener);
        for (const tab of (await window.locator(".sid-tabs button").all()).slice(1)) {
          await tab.dispatchEvent("click");
          await expectSound(window.locator(".window-content"), `${opener}, ${await tab.innerText()}`);
        }
        await closeWindows(master);
      }
      await expectSound(trayOf(master), "tray");
      await expectSound(master.locator(".sid-strip"), "strip");
      for (const card of await drawnCards(master).all()) {
        await card.scrollIntoViewIfNeeded();
        await expectSound(card.locator(".message-content"), "card");
      }
    },
  );
});
