// A whole round of four characters against eight goblins, played by mouse and keyboard.
import { expect, onTestFinished, test } from "vitest";
import { seat } from "./support/cast.js";
import { dragAround, token } from "./support/master.js";
import { drawnCards, trayOf } from "./support/play.js";
import { openTable } from "./support/table.js";

/** One for each page. With these the eight goblins all live to attack, and each side deals a counter-blow. */
const SEEDS = [89687518, 1565851532, 407704130, 941084029, 679163363];
const CREW = ["Irene Valdés", "Tobia Okonkwo", "Nives Kaur", "Elia Brandt"];
const GOBLINS = Array.from({ length: 8 }, (_, index) => `Goblin (${index + 1})`);

/** Runs in the Master's page: the crew in a row, each between two of the pack's goblins, and first to act. */
async function setAmbush(crew) {
  const scene = await Scene.create({ name: "Imboscata", active: true, width: 1600, height: 900, padding: 0 });
  const pack = await game.packs.get("sid-scorte.adversaries").getDocuments();
  const goblin = await Actor.create(pack.find(({ name }) => name === "Goblin").toObject());
  const places = [
    ...crew.map((name, index) => [game.actors.getName(name), index, 4]),
    ...[3, 5].flatMap((row) => crew.map((_name, index) => [goblin, index, row])),
  ];
  for (const [index, [actor, column, row]] of places.entries()) {
    const data = await actor.getTokenDocument({ x: 400 + 200 * column, y: 100 * row });
    const [placed] = await scene.createEmbeddedDocuments("Token", [data.toObject()]);
    await placed.toggleCombatant();
    await placed.combatant.update({ initiative: 20 - index });
  }
  await game.combat.startCombat();
  for (const name of ["npcAutoDefence", "npcAutoDamage"]) await game.settings.set("sid-scorte", name, true);
}

/** Runs in each page. A click or a drag is one press of a button, and Shift is a key like any other. */
function seedAndCount(seed) {
  CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  globalThis.gestures = [];
  const count = (event) => event.target.closest("[data-action=nextTurn]") || globalThis.gestures.push(event.type);
  for (const type of ["pointerdown", "keydown", "wheel"]) window.addEventListener(type, count, true);
}

async function strike(page, attacker) {
  await token(page, attacker).click({ button: "right" });
  await page.locator("#token-hud .sid-attacks button").first().click();
}

async function target(page, [first, ...others]) {
  await token(page, first).hover();
  await page.keyboard.press("t");
  if (others.length) await page.keyboard.down("Shift");
  for (const name of others) {
    await token(page, name).hover();
    await page.keyboard.press("KeyT");
  }
  await page.keyboard.up("Shift");
}

/** Takes the first step that this user's tray offers, if it has one. No counter-blow is passed up. */
async function answerTray(table, page) {
  if (!(await page.evaluate(() => api.pending().length))) return false;
  await trayOf(page).locator(".sid-tray-entry button[data-do]").first().click();
  await table.sync();
  return true;
}

test("a round of 4 against 8 takes the Master 15 gestures and 1,200 px at most, and the players no chat", async () => {
  const table = await openTable({ version: 14, world: "sample" });
  onTestFinished(() => table.close());
  const master = await seat(table, "master");
  await master.evaluate(setAmbush, CREW);
  await master.click("[data-sidebar-tab=combat]");
  const players = [];
  for (const index of CREW.keys()) players.push(await seat(table, `player${index + 1}`, { newcomer: true }));
  const pages = [...players, master];
  for (const [index, page] of pages.entries()) await page.evaluate(seedAndCount, SEEDS[index]);

  async function playOut() {
    for (let answers = [true]; answers.includes(true);) {
      answers = [];
      await table.sync();
      for (const page of pages) answers.push(await answerTray(table, page));
    }
  }
  const passTurn = () => master.click("[data-action=nextTurn]");

  for (const [index, page] of players.entries()) {
    await target(page, [GOBLINS[index]]);
    await strike(page, CREW[index]);
    await playOut();
    await passTurn();
  }
  await dragAround(master, ...GOBLINS);
  await target(master, CREW);
  await strike(master, GOBLINS.at(-1));
  await playOut();
  for (let turns = GOBLINS.length; turns; turns--) await passTurn().then(() => table.sync());

  const { gestures, round, exchanges } = await master.evaluate(() => ({
    gestures: globalThis.gestures,
    round: game.combat.round,
    exchanges: game.messages
      .filter(({ type }) => type === "opposed")
      .map(({ system: { party, fight } }) => {
        const [{ defence, damage, settlement }] = fight.rows;
        const isDealt = !!(damage.defender ?? damage.attacker);
        const isOver = !!defence && isDealt === (settlement?.stamp?.outcome === "applied");
        return { attacker: party.name, isOver, isCountered: !!damage.attacker };
      }),
  }));
  expect(gestures.length).toBeLessThanOrEqual(15);
  expect(round).toBe(2);
  expect(exchanges.filter(({ isOver }) => isOver)).toHaveLength(12);
  const countered = exchanges.filter(({ isCountered }) => isCountered).map(({ attacker }) => attacker);
  expect([CREW, GOBLINS].map((side) => side.some((name) => countered.includes(name)))).toEqual([true, true]);

  for (const page of players) {
    expect(await page.locator("#chat-log").isVisible()).toBe(false);
    await trayOf(page).waitFor({ state: "detached" });
  }
  for (const page of pages) {
    await page.click("[data-sidebar-tab=chat]");
    await page.evaluate("practiceTable.chatDrawn()");
    const edges = await drawnCards(page).evaluateAll((cards) =>
      cards.map((card) => card.getBoundingClientRect().toJSON()),
    );
    expect(edges).toHaveLength(5);
    expect(edges.at(-1).bottom - edges[0].top).toBeLessThanOrEqual(1200);
  }
}, 180_000);
