// What the tests of the Master's tools share.
import { expect } from "vitest";
import { flawsOf } from "./sheets.js";

export const token = (page, name) => page.locator(`[data-token-name="${name}"]`);

export async function openTool(page, name, window = ".sid-prompt") {
  await page.click(`[data-tool=sid-${name}]`);
  await page.waitForSelector(window);
  return page.locator(window);
}

export async function openMenu(page, name, window = ".sid-prompt") {
  await page.click("[data-sidebar-tab=settings]");
  await page.click(`[data-menu="sid-scorte.${name}"]`);
  await page.click("[data-sidebar-tab=chat]");
  await page.waitForSelector(window);
  return page.locator(window);
}

export async function submit(dialog) {
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

/** A double click whose first half has taken effect before the second comes. */
export async function doubleClick(table, control) {
  await control.hover();
  for (const clickCount of [1, 2]) {
    await control.page().mouse.down({ clickCount });
    await control.page().mouse.up({ clickCount });
    await table.sync();
  }
}

/** Drags a rectangle around these tokens, with the tool in use. */
export async function dragAround(page, ...names) {
  const boxes = await Promise.all(names.map((name) => token(page, name).boundingBox()));
  const [xs, ys] = [boxes.flatMap(({ x, width }) => [x, x + width]), boxes.flatMap(({ y, height }) => [y, y + height])];
  await page.mouse.move(Math.min(...xs) - 8, Math.min(...ys) - 8);
  await page.mouse.down();
  await page.mouse.move(Math.max(...xs) + 8, Math.max(...ys) + 8);
  await page.mouse.up();
}

export const expectIn = (page, read, argument) => expect.poll(() => page.evaluate(read, argument));

/** The window has no axe violation and no overflow, in both themes, as it opens and at its narrowest. */
export async function expectFlawless(window) {
  for (const [theme, width] of [["light"], ["dark", 380]]) {
    await window.evaluate(
      ({ id }, [name, narrow]) => {
        document.body.className = document.body.className.replace(/theme-\w+/, `theme-${name}`);
        if (narrow) foundry.applications.instances.get(id).setPosition({ width: narrow });
      },
      [theme, width],
    );
    await expect.poll(() => flawsOf(window)).toEqual([]);
  }
}
