// `npm run screenshots`: retakes the pictures of the README and the manual at the practice table.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { forceDice, openTable } from "../test/e2e/support/table.js";
import { closeOurWindows, OPEN_WINDOW, openWindow } from "../test/e2e/support/windows.js";
import { build } from "./build.js";
import { sampleWorld } from "./sample-world.js";

const IMAGES = path.resolve(import.meta.dirname, "../docs/images");
const STATION_NOTES = path.resolve(import.meta.dirname, "../test/fixtures/station.md");
const WIDE_SCREEN = { width: 1840, height: 862 };

/** Takes a page or an element, once no banner lies across the screen. */
async function take(name, subject) {
  const page = subject.page?.() ?? subject;
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(400);
  await page.locator(".sid-alarm").waitFor({ state: "detached" });
  await subject.screenshot({ path: path.join(IMAGES, `${name}.png`), animations: "disabled" });
}

/** Runs in the page: makes our open window as tall as given. */
function setWindowHeight(height) {
  for (const app of foundry.applications.instances.values())
    if (app.element?.matches(".application.sid")) app.setPosition({ height });
}

/** Takes our open window, on one of its tabs and at a height that cuts no row, and closes it. */
async function takeWindow(name, page, { tab, height } = {}) {
  const window = page.locator(OPEN_WINDOW);
  await window.waitFor();
  if (tab) await window.locator(`.sid-tabs [data-tab=${tab}]`).click();
  if (height) await page.evaluate(setWindowHeight, height);
  await take(name, window);
  await page.evaluate(closeOurWindows);
}

/** The whole screen, with the user's sheet open beside the map. */
async function takeTable(name, page) {
  await page.setViewportSize(WIDE_SCREEN);
  await page.evaluate(async () => {
    const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.scene.dimensions;
    await canvas.animatePan({ x: sceneX + sceneWidth * 0.11, y: sceneY + sceneHeight / 2, scale: 840 / sceneWidth });
    const { sheet } = game.user.character;
    sheet.tabGroups.primary = "skills";
    await sheet.render({ force: true });
    sheet.setPosition({ left: 92, top: 104, width: 570, height: 660 });
    document.querySelector("#sidebar .chat-scroll").scrollTop = Number.MAX_SAFE_INTEGER;
  });
  await take(name, page);
  await page.evaluate(closeOurWindows);
}

const lastCard = (page) => page.locator("#chat-log .chat-message:visible").last();

/** Runs in the page: the short names that the scripts below use there. */
function addShortNames() {
  const token = (start) => game.scenes.active.tokens.find(({ name }) => name.startsWith(start));
  const sheet = (start) => void token(start).actor.sheet.render({ force: true });
  globalThis.api = game.system.api;
  globalThis.the = { token, sheet };
}

/** Ends the pause and picks the preset, which brings its skin. */
async function startPlaying(master, preset) {
  await master.evaluate(() => void game.togglePause(false, { broadcast: true }));
  const window = await openWindow(master, "campaign");
  await window.locator(`label:has([name=preset][value=${preset}])`).click();
  await window.getByRole("button", { name: "Salva" }).click();
  await window.waitFor({ state: "detached" });
}

/** Runs in the page: fits the scene in view between the controls and the hotbar. */
async function fitScene() {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.scene.dimensions;
  const scale = Math.min(860 / sceneWidth, 660 / sceneHeight);
  await canvas.animatePan({ x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2, scale });
}

/** A new world: its welcome, notes that become a ship, and a blank sheet. */
async function takeOwnCampaign(packageDir) {
  const table = await openTable({ packageDir });
  const master = await table.join("master");
  await take("welcome", master.locator(OPEN_WINDOW));

  await master.click(".sid-welcome [data-action=startShip]");
  await master.fill(".sid-import [name=text]", await readFile(STATION_NOTES, "utf8"));
  await master.locator(".sid-import [name=text]").evaluate((field) => field.scrollTo(0, 0));
  await master.locator(".sid-import .sid-deck").waitFor();
  await master.evaluate(setWindowHeight, 738);
  await take("notes", master.locator(OPEN_WINDOW));

  await master.getByRole("button", { name: "Crea la scena" }).click();
  await master.locator("[data-token-name=Infermeria]").waitFor();
  await master.waitForFunction(() => !document.querySelector("#notifications .notification"));
  await master.evaluate(fitScene);
  await take("deck", master.locator("[data-scene=background]"));

  const player = await table.join("player1");
  await player.evaluate(() => void game.user.character.sheet.render({ force: true }));
  await takeWindow("roles", player);
  await table.close();
}

/** An evening on the Baltimora. */
async function takeBaltimora(packageDir) {
  const table = await openTable({ packageDir, world: "sample" });
  const master = await table.join("master");
  const tobia = await table.join("player2");
  await startPlaying(master, "ship");
  await master.evaluate(addShortNames);
  await tobia.evaluate(addShortNames);
  const play = async (page, dice, action) => {
    await forceDice(page, dice);
    await page.evaluate(action);
    await table.sync();
  };

  await play(master, [[15, 20]], async () => {
    const drone = the.token("Drone");
    const item = drone.actor.items.find(({ system }) => system.damage);
    await api.oppose(drone, the.token("Tobia"), { item });
  });
  await take("card-defence", lastCard(tobia));
  await forceDice(tobia, [[3, 20]]);
  await master.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.2));
  await lastCard(tobia).locator("[data-do=defend]").last().click();
  await lastCard(tobia).locator("[data-do=accept]").waitFor();
  await take("card-damage", lastCard(tobia));
  await lastCard(tobia).locator("[data-do=accept]").click();

  await play(master, [], async () => {
    for (const [name, room] of Object.entries({ Tobia: "Officina", Irene: "Infermeria", Elia: "Alloggi" })) {
      const { x, y } = the.token(room);
      await the.token(name).update({ x: x + 100, y });
    }
  });
  await tobia.evaluate(() => the.sheet("Tobia"));
  await takeWindow("recipes", tobia, { tab: "recipes", height: 812 });
  await play(tobia, [[16, 20]], async () => {
    const { character } = game.user;
    await api.craft(character, character.items.getName("Rilevatore di movimento"));
  });

  await play(master, [], async () => void (await api.passTime()));
  await take("card-turn", lastCard(master));
  await take("strip", master.locator(".sid-strip"));

  await play(master, [], async () => {
    const { x, y } = the.token("Infermeria");
    await the.token("Tobia").update({ x: x - 100, y });
  });
  await play(tobia, [[1, 8]], () => void api.search(the.token("Infermeria"), { wanted: "Kit medico" }));
  await take("card-ask", lastCard(master));
  await lastCard(master).locator("[data-do=allow]").click();
  await lastCard(master).locator("[data-do=grant]").click();
  await lastCard(master).locator("[data-do=revoke]").waitFor();
  await take("card-search", lastCard(tobia));

  await play(tobia, [[4, 6]], async () => {
    await api.use(game.user.character.items.find(({ system }) => system.tracker?.range));
  });
  await take("tracker", lastCard(tobia));
  await takeTable("table", tobia);

  await master.setViewportSize(WIDE_SCREEN);
  await openWindow(master, "board");
  await takeWindow("board", master, { height: 700 });
  await openWindow(master, "evening");
  await takeWindow("evening", master);
  await table.close();
}

/** Valsalice, in its own skin. */
async function takeValsalice(packageDir) {
  const table = await openTable({ packageDir, world: sampleWorld("valsalice") });
  const master = await table.join("master");
  const player = await table.join("player1");
  await startPlaying(master, "fantasy");
  await master.evaluate(async () => void (await game.system.api.passTime()));
  await forceDice(player, [[13, 20]]);
  await player.evaluate(async () => {
    await game.system.api.check(game.user.character, { skill: "alchemy", difficulty: 20 });
  });
  await takeTable("parchment", player);
  await table.close();
}

const packageDir = await mkdtemp(path.join(tmpdir(), "sid-scorte-screenshots-"));
await build({ outDir: packageDir });
await takeOwnCampaign(packageDir);
await takeBaltimora(packageDir);
await takeValsalice(packageDir);
await rm(packageDir, { recursive: true });
