// `npm run screenshots`: retakes the pictures of the README and the manual at the practice table.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { forceDice, openTable } from "../test/e2e/support/table.js";
import { closeOurWindows, OPEN_WINDOW, openWindow } from "../test/e2e/support/windows.js";
import { build } from "./build.js";
import { sampleWorld } from "./sample-world.js";

const IMAGES = path.resolve(import.meta.dirname, "../docs/images");
const packageDir = await mkdtemp(path.join(tmpdir(), "sid-scorte-screenshots-"));
await build({ outDir: packageDir });

async function take(name, subject) {
  const page = subject.page?.() ?? subject;
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(400);
  await subject.screenshot({ path: path.join(IMAGES, `${name}.png`), animations: "disabled" });
}

async function takeWindow(name, page, prepare) {
  const window = page.locator(OPEN_WINDOW);
  await window.waitFor();
  await prepare?.(window);
  await take(name, window);
  await page.evaluate(closeOurWindows);
}

/** The whole screen, with the user's sheet open beside the map. */
async function takeTable(name, page, tab) {
  await page.setViewportSize({ width: 1840, height: 860 });
  await page.evaluate(async (primary) => {
    const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.scene.dimensions;
    await canvas.animatePan({ x: sceneX + sceneWidth * 0.12, y: sceneY + sceneHeight / 2, scale: 840 / sceneWidth });
    const { sheet } = game.user.character;
    sheet.tabGroups.primary = primary;
    await sheet.render({ force: true });
    sheet.setPosition({ left: 92, top: 104, width: 590, height: 680 });
  }, tab);
  await take(name, page);
}

const lastCard = (page) => page.locator("#chat-log .chat-message:visible").last();

const empty = await openTable({ packageDir });
await takeWindow("welcome", await empty.join("master"));
await empty.close();

const table = await openTable({ packageDir, world: "sample" });
const [master, irene, tobia] = await Promise.all(["master", "player1", "player2"].map((user) => table.join(user)));
await master.evaluate(async () => {
  game.togglePause(false, { broadcast: true });
  await game.settings.set("sid-scorte", "skin", "terminal");
});
for (const page of [master, irene, tobia]) {
  await page.evaluate(() => {
    globalThis.api = game.system.api;
    const token = (start) => game.scenes.active.tokens.find(({ name }) => name.startsWith(start));
    globalThis.the = { token, sheet: (start) => void token(start).actor.sheet.render({ force: true }) };
  });
}
const play = async (page, dice, action) => {
  await forceDice(page, dice);
  await page.evaluate(action);
  await table.sync();
};

await play(irene, [], () => void game.user.character.items.getName("Kit medico").update({ "system.equipped": true }));
await irene.evaluate(() => the.sheet("Irene"));
await take("character", irene.locator(OPEN_WINDOW));
await takeWindow("inventory", irene, (sheet) => sheet.locator(".sid-tabs [data-tab=items]").click());
await irene.evaluate(() => void api.runShortcut({ actor: game.user.character.uuid, skill: "medicine" }));
await takeWindow("check", irene, (dialog) => dialog.locator("[data-action=fill]", { hasText: "Media" }).click());
await irene.evaluate(() => the.sheet("Infermeria"));
await takeWindow("area-player", irene);

await play(master, [[9, 20]], async () => {
  await the.token("Drone").update({ hidden: false });
  await api.oppose(the.token("Drone"), the.token("Irene"), {
    item: the.token("Drone").actor.items.find(({ system }) => system.damage),
  });
});
await take("card-defence", lastCard(irene));
await take("tray", irene.locator("#sid-tray"));
await forceDice(irene, [[3, 20]]);
await play(master, [], () => void (CONFIG.Dice.randomUniform = () => 0.2));
await lastCard(irene).locator("[data-do=defend]").last().click();
await lastCard(irene).locator("[data-do=accept]").waitFor();
await take("card-damage", lastCard(irene));

await play(irene, [[9, 20]], () => void api.check(game.user.character, { skill: "medicine", difficulty: 15 }));
await take("card-check", lastCard(irene));
await play(
  irene,
  [[1, 8]],
  () => void api.search(the.token("Infermeria"), { wanted: the.token("Infermeria").actor.items.contents[0].name }),
);
await take("card-ask", lastCard(master));
await lastCard(master).locator("[data-do=allow]").click();
await lastCard(master).locator("[data-do=grant]").waitFor();
await take("card-find", lastCard(master));
await lastCard(master).locator("[data-do=grant]").click();
await lastCard(master).locator("[data-do=revoke]").waitFor();
await take("card-search", lastCard(irene));

await play(master, [], async () => {
  const parts = the.token("Ponte").actor.items.getName("Componenti elettronici").toObject();
  await the
    .token("Tobia")
    .actor.createEmbeddedDocuments("Item", [{ ...parts, system: { ...parts.system, quantity: 5 } }]);
  for (const [name, room] of Object.entries({ Tobia: "Officina", Irene: "Infermeria", Elia: "Cambusa" }))
    await the.token(name).update({ x: the.token(room).x + 100, y: the.token(room).y });
  await api.passTime();
  await api.passTime();
  await api.passTime();
  await api.setStatus(the.token("Elia"), "sickened", { turns: 2 });
});
await take("card-turn", lastCard(master));
await play(tobia, [[16, 20]], () => {
  const { character } = game.user;
  void api.craft(character, character.items.getName("Rilevatore di movimento"));
});
await take("card-craft", lastCard(tobia));
await take("strip", master.locator(".sid-strip"));
await openWindow(tobia, "crewStatus");
await takeWindow("crew", tobia);
await tobia.evaluate(() => the.sheet("Tobia"));
await takeWindow("recipes", tobia, (sheet) => sheet.locator(".sid-tabs [data-tab=recipes]").click());
await takeTable("table", tobia, "recipes");

await play(
  master,
  [
    [12, 20],
    [18, 20],
  ],
  async () => {
    const item = the.token("Drone").actor.items.find(({ system }) => system.damage);
    const { message } = await api.oppose(the.token("Drone"), [the.token("Tobia"), the.token("Nives")], { item });
    await api.defend(message, { defender: the.token("Tobia") });
  },
);
await lastCard(master).locator(".sid-ruling summary").last().click();
await take("card-master", lastCard(master));
await play(
  master,
  [
    [14, 20],
    [6, 20],
    [17, 20],
    [4, 20],
    [15, 20],
    [3, 20],
  ],
  async () => {
    const drone = the.token("Drone").toObject();
    const copies = [1, 2, 3].map((number) => ({
      ...drone,
      name: `Drone ${number}`,
      x: drone.x + 300 * number,
      actorLink: false,
    }));
    const drones = await game.scenes.active.createEmbeddedDocuments("Token", copies);
    const targets = [the.token("Irene"), the.token("Tobia")];
    const { message } = await api.volley(drones, targets);
    for (const defender of targets) await api.defend(message, { defender });
  },
);
await lastCard(master).locator("[data-do=acceptAll]").click();
await table.sync();
await take("card-volley", lastCard(master));
for (const [name, token] of Object.entries({ area: "Stiva", npc: "Drone" })) {
  await master.evaluate((start) => the.sheet(start), token);
  await takeWindow(name, master);
}
await openWindow(master, "board");
await takeWindow("board", master);
await openWindow(master, "houseRules");
await takeWindow("house-rules", master);
await openWindow(master, "importAreas");
await takeWindow("import", master, (window) =>
  window
    .locator("[name=text]")
    .fill(
      "Stanza;Dado;Descrizione;Pericolo\nSerra;10;Vasche di alghe;Spore nei filtri\nLaboratorio;6;Reagenti e vetreria;\nHangar;7;Una navetta smontata;",
    ),
);

await table.close();

const village = await openTable({ packageDir, world: sampleWorld("valsalice") });
const [teller, lapo] = [await village.join("master"), await village.join("player1")];
await teller.evaluate(async () => {
  game.togglePause(false, { broadcast: true });
  await game.settings.set("sid-scorte", "skin", "parchment");
  await game.system.api.passTime();
});
await forceDice(lapo, [
  [13, 20],
  [6, 8],
]);
await lapo.evaluate(async () => {
  await game.system.api.check(game.user.character, { skill: "alchemy", difficulty: 20 });
  await game.system.api.search(game.actors.getName("Bosco dei salici"), { wanted: "erbe medicinali" });
});
await takeTable("parchment", lapo, "skills");
await village.close();
await rm(packageDir, { recursive: true });
