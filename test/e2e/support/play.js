// What the tests of cards and flows do and look at.
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { freshCast, QUIET_WORLD, seat } from "./cast.js";
import { forceDice, notifications, openTable } from "./table.js";

export const cardOf = (page, id) => page.locator(`#chat-log [data-message-id="${id}"]`);

export const trayOf = (page) => page.locator("#sid-tray");

export const drawnCards = (page) => page.locator("#chat-log .chat-message:visible");

export const expectText = (locator) => expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "));

export const button = (within, name) => within.getByRole("button", { name });

export const expectWarning = (page) => expect.poll(async () => (await notifications(page)).at(-1)?.text);

export const healthOf = (page, name) => page.evaluate((who) => the.actor(who).system.health.value, name);

export const dieOf = (page, name) => page.evaluate((where) => the.actor(where).system.die, name);

export const setMode = (page, mode) =>
  page.evaluate(
    (chosen) =>
      game.release.generation < 14
        ? game.settings.set("core", "rollMode", `${chosen}roll`)
        : game.settings.set("core", "messageMode", chosen),
    mode,
  );

export const setSwitch = (master, name) => master.evaluate((key) => game.settings.set("sid-scorte", key, true), name);

/** Seats the users for a whole file, with a fresh cast before each test. The pages appear on the returned object. */
export function useTable(options, users) {
  const at = {};
  beforeAll(async () => {
    at.table = await openTable({ world: QUIET_WORLD, ...options });
    for (const [name, user] of Object.entries(users)) at[name] = await seat(at.table, user);
  });
  beforeEach(() => freshCast(at.table, at.master));
  afterEach(async () => {
    at.table.setLatency(0);
    await at.table.sync();
    expect(at.table.takeProblems()).toEqual([]);
  });
  afterAll(() => at.table.close());
  return at;
}

/** Forces a page's next dice, runs a function in it, and waits until every page has heard of the result. */
export async function play({ table }, page, dice, action, argument) {
  await forceDice(page, dice);
  const result = await page.evaluate(action, argument);
  await table.sync();
  return result;
}

export const rowOf = (page, id, name) =>
  cardOf(page, id).locator(".sid-card-row", { has: page.locator(".sid-who", { hasText: name }) });

/** Opens a card's folded line, once it has one, and gives the card. */
export async function unfold(page, id) {
  await cardOf(page, id).locator(".sid-fold > details:not([open]) > summary").first().click();
  return cardOf(page, id);
}

/** Attacks the tokens of these names, or nobody for `null`, and gives the card's id. */
export function attack(at, page, dice, attacker, defenders, options = { skill: "melee" }) {
  const inPage = async ([from, to, given]) => (await api.oppose(the.token(from), to?.map(the.token), given)).message.id;
  return play(at, page, dice, inPage, [attacker, defenders, options]);
}

export function defend(at, page, id, face, options = {}) {
  const inPage = ([of, given]) => api.defend(the.message(of), { skill: "endurance", ...given });
  return play(at, page, [[face, 20]], inPage, [id, options]);
}

/** The log's HTML without its random ids, which could spell anything. */
export const logOf = async (page) => (await page.locator("#chat-log").innerHTML()).replace(/\b[A-Za-z0-9]{16}\b/g, "");
