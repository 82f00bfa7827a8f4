// An imported adventure waits for Inizia, and a new world's players can play at once.
import { afterEach, describe, expect, test } from "vitest";
import { sampleWorld } from "../../tools/sample-world.js";
import { makeCast, QUIET_WORLD } from "./support/cast.js";
import { Group } from "./support/group.js";
import { expectFlawless, expectIn, submit } from "./support/master.js";
import { button, expectWarning } from "./support/play.js";
import { closeWindows } from "./support/sheets.js";
import { openTable, reload, userIdOf, VERSIONS } from "./support/table.js";

let table;
afterEach(() => table?.close());

const offerOn = (page) => page.locator(".sid-start");

async function importFromCompendium(master, pack) {
  await master.click("[data-sidebar-tab=compendium]");
  await master.click(`[data-pack="sid-scorte.${pack}"]`);
  await master.click(`#compendium-${pack} .entry`);
  await submit(master.locator(".adventure-importer"));
  await offerOn(master).waitFor();
  await table.sync();
}

async function start(master) {
  await button(offerOn(master), "Inizia").dblclick();
  await submit(master.locator(".sid-prompt"));
  await table.sync();
}

/** Runs in a player's page: what is in play there. */
function stateOfPlay() {
  const { skills = [] } = game.settings.get("sid-scorte", "ruleset");
  const namesOf = (isWanted) => game.actors.filter(isWanted).map(({ name }) => name);
  return {
    scene: game.scenes.active?.name,
    skin: document.body.dataset.sidSkin,
    hiddenSkills: skills.filter(({ hidden }) => hidden).map(({ id }) => id),
    turn: game.settings.get("sid-scorte", "turn").number ?? 0,
    clocks: namesOf(({ system }) => system.running),
    character: game.user.character?.name,
    owned: namesOf(({ isOwner }) => isOwner),
    paused: game.paused,
  };
}

describe.each(VERSIONS)("on v%i", (version) => {
  test("Valsalice changes nothing in the Baltimora's game until Inizia, which sets it all", async () => {
    table = await openTable({ version, world: QUIET_WORLD });
    const player = await table.join("player1");
    const master = await table.join("master");
    await importFromCompendium(master, "baltimora");
    await expectFlawless(offerOn(master));
    await start(master);
    await master.evaluate(async () => {
      await game.system.api.passTime();
      game.togglePause(true, { broadcast: true });
    });
    await table.sync();
    const aboard = await player.evaluate(stateOfPlay);
    expect(aboard).toEqual({
      scene: "Baltimora",
      skin: "terminal",
      hiddenSkills: ["ars", "alchemy"],
      turn: 1,
      clocks: ["Batterie"],
      character: "Irene Valdés",
      owned: ["Irene Valdés", "Deposito di bordo"],
      paused: true,
    });

    await closeWindows(master);
    await importFromCompendium(master, "valsalice");
    await button(offerOn(master), "Non ora").click();
    await reload(master);
    expect(await player.evaluate(stateOfPlay)).toEqual(aboard);
    await player.click("[data-sidebar-tab=actors]");
    expect(await button(player, /^Inizia/).count()).toBe(0);

    await master.click("[data-sidebar-tab=journal]");
    await button(master, "Inizia «La febbre di Valsalice»").click();
    await start(master);
    expect(await player.evaluate(stateOfPlay)).toEqual({
      scene: "Valsalice",
      skin: "parchment",
      hiddenSkills: ["technology"],
      turn: 0,
      clocks: ["L'alba"],
      character: "Lapo",
      owned: ["Irene Valdés", "Deposito di bordo", "Lapo", "Gerla comune"],
      paused: false,
    });
    expect(await button(master, /^Inizia/).count()).toBe(0);
  });
});

test("a second Master's Inizia goes away once the first has pressed theirs", async () => {
  table = await openTable({ world: QUIET_WORLD });
  const assistant = await table.join("master2");
  const master = await table.join("master");
  await importFromCompendium(master, "baltimora");
  await assistant.evaluate(() => void game.scenes.getName("Baltimora").activate());
  await offerOn(assistant).waitFor();
  await start(master);
  await offerOn(assistant).waitFor({ state: "detached" });
  expect(await button(assistant, /^Inizia/).count()).toBe(0);
});

test("a group's own adventure waits too, and Inizia leaves private what was private in it", async () => {
  table = await openTable({ world: QUIET_WORLD });
  const player = await table.join("player1");
  const master = await table.join("master");
  await master.evaluate(makeCast);
  await table.sync();
  const before = await player.evaluate(stateOfPlay);
  await master.evaluate(async () => {
    const made = (name, fields) => ({ _id: foundry.utils.randomID(), name, ...fields });
    const actors = [
      made("Marea", { type: "clock", system: { running: true } }),
      made("Ammutinamento", { type: "clock", system: { running: false } }),
      made("Scialuppa", { type: "stash", ownership: { default: 3 } }),
      made("Forziere", { type: "stash", ownership: { default: 0 } }),
    ];
    const adventure = new CONFIG.Adventure.documentClass(
      made("L'isola", { actors, scenes: [made("Isola", { active: true })] }),
    );
    await adventure.import({ dialog: false });
  });
  await offerOn(master).waitFor();
  await table.sync();
  expect(await player.evaluate(stateOfPlay)).toEqual(before);
  await button(offerOn(master), "Inizia").click();
  const started = { ...before, scene: "Isola", clocks: ["Marea"], owned: ["Ada", "Scialuppa"] };
  await expectIn(player, stateOfPlay).toEqual(started);
});

test("an adventure that a world was already playing has no Inizia", async () => {
  table = await openTable({ world: "sample" });
  const master = await table.join("master");
  await master.click("[data-sidebar-tab=actors]");
  await button(master.locator(".sid-strip"), "Batterie").waitFor();
  expect(await button(master, /^Inizia/).count()).toBe(0);
});

test("the players of a new world can move as soon as they have their characters", async () => {
  const group = await Group.begin({}, "Importa Valsalice", { Lapo: "player1" });
  await group.walk("Lapo", "Bosco");
  expect(await group.pageOf("Lapo").locator("#pause").isVisible()).toBe(false);
});

describe("a player who owns only the stash", () => {
  const LATECOMER = "player5";

  test("cannot pick it as their character", async () => {
    table = await openTable({ world: "sample" });
    const player = await table.join(LATECOMER, { newcomer: true });
    await player.locator(".user-config [name=character]").selectOption({ label: "Deposito di bordo" });
    await submit(player.locator(".user-config"));
    await expectWarning(player).toContain("«Deposito di bordo» non è un personaggio");
    await table.sync();
    expect(await player.evaluate(() => game.user.character)).toBeNull();
  });

  test("and picked it in an older world plays the character that they own", async () => {
    const world = sampleWorld();
    const stash = world.actors.find(({ type }) => type === "stash");
    world.users.push({ _id: userIdOf(LATECOMER), character: stash._id });
    world.actors.find(({ name }) => name === "Elia Brandt").ownership[userIdOf(LATECOMER)] = 3;
    table = await openTable({ world });
    await table.join("master");
    const player = await table.join(LATECOMER);
    const searcher = await player.evaluate(() => {
      const asked = new Promise((resolve) =>
        Hooks.once("createChatMessage", ({ system }) => resolve(system.party.name)),
      );
      return Promise.race([asked, game.system.api.search(game.actors.getName("Infermeria"))]);
    });
    expect(searcher).toBe("Elia Brandt");
  });
});
