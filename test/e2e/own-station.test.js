// From an empty world to a station in play, by the Master's mouse and keyboard alone.
import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { expectIn, token } from "./support/master.js";
import { button, drawnCards, expectText } from "./support/play.js";
import { forceDice, openTable } from "./support/table.js";

const NOTES = readFileSync("test/fixtures/station.md", "utf8");
const MOST_GESTURES = 12;

let table;
afterEach(() => table.close());

/** Runs in the page. A click and a drag each start with one press of a button, and a paste is one more gesture. */
function countGestures() {
  globalThis.gestures = 0;
  for (const type of ["pointerdown", "beforeinput"]) addEventListener(type, () => globalThis.gestures++, true);
}

/** Runs in the page: puts the one character's token beside a room's die. */
async function walkTo(room) {
  const { tokens } = game.scenes.active;
  const { x, y } = tokens.getName(room);
  await tokens.find(({ actor }) => actor.type === "character").update({ x: x - 100, y });
}

test("12 rooms and 4 adversaries take at most 12 gestures, and a search, a bonus and a hazard work", async () => {
  table = await openTable({ version: 14 });
  const player = await table.join("player1");
  const master = await table.join("master", { newcomer: true });
  await master.evaluate(countGestures);

  await master.click(".sid-welcome [data-action=startShip]");
  await master.waitForSelector(".sid-import [name=text]:focus");
  await master.keyboard.insertText(NOTES);
  const window = master.locator(".sid-import");
  await expectText(window.getByRole("status")).toContain("Aree: 12 · PNG: 4");
  expect(await window.locator(".sid-preview .sid-warn").count()).toBe(0);
  await button(window, "Crea la scena").click();
  await token(master, "Infermeria").waitFor();

  await master.click("[data-sidebar-tab=actors]");
  const name = await player.evaluate(() => game.user.character.name);
  const die = await token(master, "Infermeria").boundingBox();
  const board = await master.locator("#board").boundingBox();
  const targetPosition = { x: die.x - board.x - die.width / 2, y: die.y - board.y + die.height / 2 };
  await master.locator(`[data-entry-name="${name}"]`).dragTo(master.locator("#board"), { targetPosition });
  await master.click("[data-sidebar-tab=scenes]");
  await master.click('[data-entry-name="Stazione Eridano"]', { button: "right" });
  await master.getByText("Attiva", { exact: true }).click();

  await expectIn(player, () => game.system.api.placeOf(game.user.character)?.name).toBe("Infermeria");
  const gestures = await master.evaluate("gestures");
  expect(gestures).toBeGreaterThan(0);
  expect(gestures).toBeLessThanOrEqual(MOST_GESTURES);
  const cast = await master.evaluate(() =>
    game.scenes.active.tokens
      .filter(({ actor }) => actor.type === "npc")
      .map((npc) => `${npc.actor.name}, ${game.system.api.placeOf(npc).name}, ${npc.hidden}`),
  );
  expect(cast.sort()).toEqual([
    "Dottor Amis, Laboratorio, true",
    "Drone impazzito, Officina, true",
    "La Vedova, Reattore, true",
    "Predone, Stiva, true",
  ]);

  await token(player, "Infermeria").dblclick();
  await forceDice(player, [[1, 8]]);
  await player.click(".sid-sheet [data-action=search]");
  await master.click("[data-sidebar-tab=chat]");
  await master.locator("#chat-log").getByRole("button", { name: "Consenti", exact: true }).click();
  await expectIn(player, () => game.actors.getName("Infermeria").system.die).toBe(6);

  await forceDice(player, [[9, 20]]);
  const check = async () => (await game.system.api.check(game.user.character, { skill: "medicine" })).total;
  expect(await player.evaluate(check)).toBe(13);

  await master.evaluate(walkTo, "Reattore");
  await master.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  await master.evaluate(() => game.system.api.passTime().then(() => {}));
  await button(drawnCards(player).filter({ hasText: "Radiazioni" }).last(), "Accetta").click();
  await expectIn(player, () => game.user.character.system.health.value).toBe(16);
});
