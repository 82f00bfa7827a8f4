// What the tests of sheets and dialogs share.
import { createRequire } from "node:module";
import { expect } from "vitest";
import { notifications, userIdOf } from "./table.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Has the Master create an actor, owned by `owner` if one is named, and gives its id once everyone has it. */
export async function createActor(table, master, { owner, ...data }) {
  if (owner) data.ownership = { ...data.ownership, [userIdOf(owner)]: 3 };
  const id = await master.evaluate(async (source) => (await Actor.create(source)).id, data);
  await table.sync();
  return id;
}

export async function placeToken(table, master, actor, overrides = {}) {
  await master.evaluate(
    async ([id, changes]) => {
      const scene = game.scenes.active ?? (await Scene.create({ name: "Ponte", active: true }));
      const token = await game.actors.get(id).getTokenDocument({ x: 100 * scene.tokens.size, y: 700, ...changes });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    },
    [actor, overrides],
  );
  await table.sync();
}

/** Opens the sheet of an actor, or of its item of that name. */
export async function openSheet(page, actor, { item, position } = {}) {
  const id = await page.evaluate(
    async ([actorId, name, place]) => {
      const owner = game.actors.get(actorId);
      const { sheet } = name ? owner.items.getName(name) : owner;
      await sheet.render({ force: true });
      if (place) sheet.setPosition(place);
      return sheet.id;
    },
    [actor, item, position],
  );
  return page.locator(`[id="${id}"]`);
}

export function closeWindows(page) {
  return page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) {
      if (app.element?.matches(".application.sid, .sheet")) await app.close();
    }
  });
}

/** The stored value at a path of an actor, or of its item of that name. */
export function stored(page, actor, path, item) {
  return page.evaluate(
    ([id, key, name]) => {
      const owner = game.actors.get(id);
      return foundry.utils.getProperty((name ? owner.items.getName(name) : owner)?.toObject() ?? {}, key);
    },
    [actor, path, item],
  );
}

export const showTab = (sheet, tab) => sheet.locator(`.sid-tabs [data-tab=${tab}]`).click();

export const row = (sheet, name) =>
  sheet.locator(".sid-list li", { has: sheet.page().getByText(name, { exact: true }) });

export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

export const expectWarning = (page, text) =>
  expect.poll(async () => (await notifications(page)).at(-1)?.text).toContain(text);

/** Does something, and gives the cards that it posted, once there is one. */
export async function cardsOf(page, gesture) {
  const known = await page.evaluate(() => game.messages.map(({ id }) => id));
  const posted = () =>
    page.evaluate(async (ids) => {
      await practiceTable.ping();
      const fresh = game.messages.filter(({ id, type }) => !ids.includes(id) && type !== "reply");
      return fresh.map((message) => {
        const { type, system, blind } = message.toObject();
        return { ...system, type, isBlindRoll: blind, total: message.rolls[0]?.total, roll: message.rolls[0]?.options };
      });
    }, known);
  await gesture();
  await expect.poll(posted).not.toEqual([]);
  return posted();
}

export async function drop(target, data) {
  const dataTransfer = await target.page().evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, JSON.stringify(data));
  await target.dispatchEvent("drop", { dataTransfer });
}

/** What axe objects to in a window's content, and whatever sticks out of it sideways. */
export async function flawsOf(window, part = ".window-content") {
  if (!(await window.page().evaluate(() => "axe" in globalThis))) await window.page().addScriptTag({ path: AXE });
  return window.locator(part).evaluate(async (content) => {
    // Colours and boxes are measured at rest, so that the result does not depend on the moment of an animation.
    for (const animation of content.getAnimations({ subtree: true })) animation.cancel();
    const { violations } = await globalThis.axe.run(content);
    const { right } = content.getBoundingClientRect();
    const outside = [...content.querySelectorAll("*")].filter((node) => node.getBoundingClientRect().right > right + 1);
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...outside.map((node) => `outside: ${node.outerHTML.slice(0, 100)}`),
    ];
  });
}
