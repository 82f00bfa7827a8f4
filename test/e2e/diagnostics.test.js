import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { notifications, openTable, reload, VERSIONS } from "./support/table.js";

const MENU = '[data-menu="sid-scorte.diagnostics"]';
const PROBES = Object.keys(JSON.parse(readFileSync("lang/it.json", "utf8")).SID.Probe);

async function open(page) {
  await page.click("[data-sidebar-tab=settings]");
  await page.click(MENU);
  await page.locator("#sid-diagnostics [data-action=run]").waitFor();
}

const start = (page) => page.click("#sid-diagnostics [data-action=run]");

/** Runs it, and reads the copied report as `{ok, failed, skipped}`, each a list of probe ids. */
async function run(page) {
  await open(page);
  await start(page);
  await page.locator("#sid-diagnostics progress").waitFor();
  await page.click("#sid-diagnostics [data-action=copy]", { timeout: 80_000 });
  const text = await page.evaluate("practiceTable.clipboard");
  const marked = (mark) => [...text.matchAll(new RegExp(`^\\[${mark}\\] (\\w+)`, "gm"))].map(([, id]) => id);
  return { text, ok: marked("ok"), failed: marked("!!"), skipped: marked("--") };
}

/** The world, apart from the users, whose flags the writer changes. */
const contents = (table) => structuredClone({ ...table.snapshot(), users: [] });

/** Runs in the page: whatever a run may patch, and must put back. */
function rememberPatchables() {
  const read = () => [
    CONFIG.Dice.randomUniform,
    foundry.dice.Roll.prototype.evaluate,
    game.dice3d?.showForRoll,
    ...["info", "warn", "error"].map((level) => ui.notifications[level]),
    Object.values(Hooks.events).flat().length,
  ];
  const before = read();
  globalThis.restored = () => read().map((now, index) => now === before[index]);
}

async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate("axe.run('#sid-diagnostics')");
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

describe.each(VERSIONS)("Diagnostica on v%i", (version) => {
  let table, master, player;
  beforeAll(async () => {
    table = await openTable({ version, world: "sample", modules: ["dice-so-nice"] });
    master = await table.join("master", { theme: version === 13 ? "light" : "dark" });
    player = await table.join("player1");
    await table.sync();
  });
  afterAll(() => table.close());

  test("only a Master has the menu, and its code is fetched on demand", async () => {
    await player.click("[data-sidebar-tab=settings]");
    expect(await player.locator(MENU).count()).toBe(0);
    const fetched = () =>
      master.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /diagnostics\.mjs/.test(name)));
    expect(await fetched()).toBe(false);
    const request = master.waitForRequest(/diagnostics\.mjs/);
    await open(master);
    await request;
    expect(await violations(master)).toEqual([]);
  });

  test("every probe passes, players see nothing, and the world is as before", async () => {
    const before = contents(table);
    await master.evaluate(rememberPatchables);
    await player.evaluate(() => {
      const seen = (globalThis.seen = []);
      const note = (records) =>
        seen.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
      for (const id of ["chat-log", "chat-notifications"])
        new MutationObserver(note).observe(document.getElementById(id), { childList: true });
      Hooks.on("updateScene", (scene) => seen.push(scene.name));
    });

    const report = await run(master);
    await table.sync();

    expect(report.failed, report.text).toEqual([]);
    expect(report.ok.toSorted()).toEqual(PROBES.toSorted());
    expect(report.text).toMatch(
      new RegExp(`^sid-scorte [\\d.]+, Foundry ${version}\\.[^]*dice-so-nice[^]*Tutto in ordine`),
    );
    expect(contents(table)).toEqual(before);
    expect(await master.evaluate("restored()")).not.toContain(false);
    expect(await player.evaluate("[seen, practiceTable.notifications, practiceTable.dice.shown]")).toEqual([
      [],
      [],
      [],
    ]);
    expect(await master.evaluate("practiceTable.dice.shown")).toEqual([]);
    expect(await notifications(master)).toEqual([{ type: "info", text: "Resoconto copiato." }]);
  });

  test("it passes under house rules, blind rolls, real dice and dice that run the other way", async () => {
    await master.evaluate(async () => {
      const skills = [{ id: "cooking", name: "Cucina", characteristic: "charisma", use: "none", hidden: true }];
      await game.settings.set("sid-scorte", "ruleset", {
        skills,
        checkDie: 6,
        startingHealth: 3,
        lootRule: true,
        partialMargin: 0,
      });
      for (const name of ["npcAutoDefence", "hideNpcFigures"]) await game.settings.set("sid-scorte", name, true);
      await game.settings.set(
        "core",
        ...(game.release.generation < 14 ? ["rollMode", "blindroll"] : ["messageMode", "blind"]),
      );
      await game.settings.set("core", "manualDice", true);
      foundry.dice.terms.Die.prototype.randomFace = function () {
        return Math.ceil(CONFIG.Dice.randomUniform() * this.faces);
      };
    });
    const report = await run(master);
    expect(report.failed, report.text).toEqual([]);
    await master.evaluate(async () => {
      await game.settings.set("sid-scorte", "ruleset", {});
      await game.settings.set(
        "core",
        ...(game.release.generation < 14 ? ["rollMode", "publicroll"] : ["messageMode", "public"]),
      );
    });
    expect((await run(master)).failed).toEqual([]);
  });

  // The rest cannot differ between the profiles.
  if (version !== 13) return;

  test("the table plays on meanwhile, and keeps what it did", async () => {
    const report = run(master);
    await master.locator("#sid-diagnostics progress").waitFor();
    const searched = await player.evaluate(async () => {
      const area = game.actors.getName("Infermeria");
      return (await game.system.api.check(game.user.character, { skill: area.system.repair.skill })).message.id;
    });
    const own = await master.evaluate(async () => (await ChatMessage.create({ content: "Un attimo" })).id);
    expect((await report).failed).toEqual([]);
    expect(table.snapshot().messages.map(({ _id, whisper }) => [_id, whisper])).toEqual([
      [searched, []],
      [own, []],
    ]);
  });

  test("a Foundry that behaves otherwise fails the probe concerned, and the world is still as before", async () => {
    await reload(master);
    const before = contents(table);
    await master.evaluate(() => {
      const { prototype } = RollTable;
      prototype.getResultsForRoll = () => [];
      Combatant.prototype.getInitiativeRoll = () => new foundry.dice.Roll("1d20");
      Object.defineProperty(CONFIG.ChatMessage.documentClass.prototype, "visible", { get: () => true });
    });
    await master.evaluate(rememberPatchables);
    const report = await run(master);
    await table.sync();

    expect(report.failed).toEqual(["initiative", "find", "hiddenReply"]);
    expect(report.text).toContain("Controlli non superati: 3 su");
    expect(report.text).toContain("total: 2 invece di 5");
    expect(await master.locator("#sid-diagnostics details[open] .fa-xmark").count()).toBe(3);
    expect(await violations(master)).toEqual([]);
    expect(contents(table)).toEqual(before);
    expect(await master.evaluate("restored()")).not.toContain(false);
  });

  test("what an interrupted run left is removed by the next", async () => {
    await reload(master);
    const before = contents(table);
    await open(master);
    await start(master);
    await expect.poll(() => table.snapshot().scenes.length, { interval: 10 }).toBeGreaterThan(before.scenes.length);
    await reload(master);
    expect(table.snapshot().actors.length).toBeGreaterThan(before.actors.length);
    expect((await run(master)).failed).toEqual([]);
    expect(contents(table)).toEqual(before);
  });
});

test("in an empty world, in English, it activates no scene and leaves nothing", async () => {
  const table = await openTable({
    version: 14,
    world: { settings: [{ key: "sid-scorte.adventureOffered", value: true }] },
  });
  const master = await table.join("master", { lang: "en" });
  await table.sync();
  const before = contents(table);
  await master.evaluate(() => Hooks.on("createScene", (scene) => (globalThis.activated ||= scene.active)));
  const report = await run(master);
  expect(report.text).toContain(`All is well: ${PROBES.length - 4} of ${PROBES.length}`);
  expect(report.skipped).toEqual(["diceSoNice", "grid", "numbering", "tokenEffects"]);
  expect(await master.evaluate("activated")).toBe(false);
  expect(contents(table)).toEqual(before);
  await table.close();
});
