// A group's own campaign, from an empty world to its second evening.
import { describe, expect, onTestFinished, test } from "vitest";
import { doubleClick, expectFlawless, expectIn, openMenu, openTool, submit } from "./support/master.js";
import { button, drawnCards, expectText, trayOf, useTable } from "./support/play.js";
import { closeWindows, createActor, drop, enter, openSheet, showTab, stored } from "./support/sheets.js";
import { forceDice, notifications, openTable, ready, reload, userIdOf } from "./support/table.js";

const MOST_GESTURES = 5;
const LAPTOP = { width: 1366, height: 768 };

/** A world in which only the first `count` of the practice table's eight players can log in. */
function worldWithPlayers(count) {
  const names = Array.from({ length: 8 }, (_, index) => `player${index + 1}`);
  return { users: names.slice(count).map((name) => ({ _id: userIdOf(name), role: 0 })) };
}

/** Runs in the page. A click is a gesture, and so is a run of typed letters, and any other key. */
function listenForGestures() {
  let isTyping = false;
  function note(event) {
    const isLetter = event.key?.length === 1;
    if (!(isLetter && isTyping)) sessionStorage.gestures = Number(sessionStorage.gestures ?? 0) + 1;
    isTyping = isLetter;
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, note, true);
}

/** Joins as someone who has never seen Foundry. Their gestures are counted, across a reload too. */
async function arrive(table, user, lang) {
  const page = await table.join(user, { lang, newcomer: true, firstVisit: true, viewport: LAPTOP });
  await page.addInitScript(listenForGestures);
  await page.evaluate(listenForGestures);
  return page;
}

const gesturesOf = (page) => page.evaluate(() => Number(sessionStorage.gestures));
const sheetOf = (page) => page.locator(".sid-creature");

async function acceptItalian(page) {
  await Promise.all([page.waitForEvent("load"), page.click(".sid-italian [data-action=accept]")]);
  await ready(page, { newcomer: true });
}

async function becomeSomeone(page, role, name) {
  await page.click(".sid-greeting [data-action=open]");
  await button(sheetOf(page), role).click();
  await page.waitForSelector("[name=name]:focus");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await expectText(sheetOf(page).locator("h2.sid-name")).toMatch(new RegExp(name, "i"));
}

/** Runs in the Master's page: a room, a drone and the crew, on the scene that core made. */
async function setTheScene() {
  const { areas } = await game.system.api.importAreas("Infermeria d8");
  const drone = await Actor.create({ name: "Drone", type: "npc", prototypeToken: { displayName: 30 } });
  const crew = game.users.contents.flatMap(({ character }) => character ?? []);
  const placed = [...areas, drone, ...crew].map((actor, index) => actor.getTokenDocument({ x: 100 * index, y: 300 }));
  const tokens = (await Promise.all(placed)).map((token) => token.toObject());
  await game.scenes.active.createEmbeddedDocuments("Token", tokens);
}

async function endEvening(master, experience) {
  const crew = await openTool(master, "crewStatus", ".sid-crew");
  await button(crew, "Fine serata").click();
  const dialog = master.locator(".sid-prompt");
  await dialog.locator("[name=experience]").fill(experience);
  await dialog.locator("[name=health]").check();
  await submit(dialog);
  await closeWindows(master);
}

test("four players have characters in five gestures each, and grow between two evenings", async () => {
  const table = await openTable({ world: worldWithPlayers(4) });
  onTestFinished(() => table.close());
  // Irene's player is there before the Master, and both find Foundry in English.
  const irene = await arrive(table, "player1", "en");
  const master = await arrive(table, "master", "en");
  await acceptItalian(master);
  await button(master.locator(".sid-welcome"), "Nave").click();
  await master.waitForSelector(".application.sid textarea");
  const seats = await master.evaluate(() =>
    game.actors.map((actor) => {
      const player = game.users.find(({ character }) => character === actor);
      return [player.name, actor.testUserPermission(player, "OWNER"), actor.items.size];
    }),
  );
  expect(seats.sort()).toEqual([1, 2, 3, 4].map((number) => [`player${number}`, true, 0]));
  expect(await irene.getAttribute("body", "data-sid-skin")).toBe("terminal");
  const gestures = { master: await gesturesOf(master) };

  await irene.waitForSelector(".sid-greeting");
  await acceptItalian(irene);
  await becomeSomeone(irene, "Medico di bordo", "Irene");
  gestures.Irene = await gesturesOf(irene);
  const crew = {};
  for (const [user, role, name] of [
    ["player2", "Motorista", "Tobia"],
    ["player3", "Guardia", "Nives"],
    ["player4", "Recuperante", "Elia"],
  ]) {
    crew[name] = await arrive(table, user);
    await becomeSomeone(crew[name], role, name);
    gestures[name] = await gesturesOf(crew[name]);
  }
  expect(gestures).toEqual({ master: 2, Irene: MOST_GESTURES, Tobia: 4, Nives: 4, Elia: 4 });

  // The first evening: a search, a build and a shot, each from what the role gave.
  await closeWindows(master);
  await master.evaluate(setTheScene);
  await master.click("[data-sidebar-tab=chat]");
  await table.sync();
  const lastCard = drawnCards(master).last();

  await forceDice(crew.Elia, [[5, 8]]);
  await sheetOf(crew.Elia).locator("[data-action=searchHere]").click();
  await enter(crew.Elia.locator(".sid-prompt [name=wanted]"), "Bende");
  await button(trayOf(master), "Consenti e dai").click();
  await expectText(lastCard).toMatch(/Ottiene.*Bende/i);

  await forceDice(crew.Tobia, [[10, 20]]);
  await showTab(sheetOf(crew.Tobia), "recipes");
  await sheetOf(crew.Tobia).locator('[data-action=craft][aria-label$=": Manganello elettrico"]').click();
  await expectText(lastCard).toContain("Usati");

  await crew.Nives.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  await crew.Nives.evaluate(() => game.scenes.active.tokens.getName("Drone").object.setTarget(true));
  await sheetOf(crew.Nives).locator(".sid-ready button", { hasText: "Fucile a pompa" }).click();
  await forceDice(master, [[1, 20]]);
  await button(trayOf(master), "Resistenza").click();
  await trayOf(master).locator("[data-do=accept]").click();
  await expectIn(master, () => game.scenes.active.tokens.getName("Drone").actor.system.health.value).toBe(20 - 18);
  await expectIn(crew.Nives, () => game.user.character.items.getName("Cartucce").system.quantity).toBe(3);

  await irene.evaluate(() => game.user.character.update({ "system.health.value": 6 }).then(() => {}));
  await endEvening(master, "4");

  // Growth: a point of Intelligenza for 3, and a grade for 1.
  const sheet = sheetOf(irene);
  await expectText(sheet).toContain("Esperienza: 4 da spendere");
  await button(sheet, "Modifica").click();
  await enter(sheet.locator('[name="system.characteristics.intellect"]'), "5");
  await expectText(sheet.locator(".sid-points")).toBe(
    "Caratteristiche 12 di 11 Gradi 13 di 13 Esperienza 4 1 da spendere",
  );
  await enter(sheet.locator('[name="system.skills.medicine.grade"]'), "5");
  await expectText(sheet.locator(".sid-points")).toBe("Caratteristiche 12 di 11 Gradi 14 di 13 Esperienza 4");
  await button(sheet, "Fatto").click();

  // The second evening.
  await forceDice(irene, [[3, 20]]);
  await sheet.locator("[data-skill=medicine]").click({ modifiers: ["Shift"] });
  await expectText(lastCard).toContain("Intelligenza +5 Grado di competenza +5");
  await endEvening(master, "1");

  await table.sync();
  const { character, pages } = await irene.evaluate(() => ({
    character: { ...game.user.character.system.toObject(), left: game.user.character.system.points.left },
    pages: game.journal.find(({ visible }) => visible).pages.map(({ name, text }) => [name, text.content]),
  }));
  expect(character).toMatchObject({ experience: 5, left: 1, health: { value: 18 } });
  expect(pages).toEqual([
    ["Serata 1", expect.stringMatching(/Tobia.*Manganello elettrico|Manganello elettrico.*Tobia/)],
    ["Serata 2", expect.not.stringContaining("Manganello")],
  ]);
  const shown = await Promise.all([master, irene, ...Object.values(crew)].map(notifications));
  expect(shown.flat().filter(({ type }) => type !== "info")).toEqual([]);
}, 180_000);

test("with no players the third door says so, and is there again once there is one", async () => {
  const table = await openTable({ version: 13, world: worldWithPlayers(0) });
  onTestFinished(() => table.close());
  const master = await table.join("master");
  const welcome = master.locator(".sid-welcome");
  await button(welcome, "Fantasy").click();
  await welcome.waitFor({ state: "detached" });
  expect((await notifications(master)).at(-1).text).toContain("Non ci sono ancora giocatori");

  await master.evaluate(async () => void (await game.users.getName("player1").update({ role: 1 })));
  await reload(master);
  await button(welcome, "Fantasy").dblclick();
  await master.waitForSelector(".application.sid textarea");
  await table.sync();
  expect(await master.evaluate(() => game.actors.map(({ name }) => name))).toEqual(["Personaggio di player1"]);
});

describe("a character's sheet", () => {
  const at = useTable({ version: 13 }, { player: "player1", master: "master" });

  async function blankSheet() {
    const id = await createActor(at.table, at.master, { name: "Zoe", type: "character", owner: "player1" });
    return [id, await openSheet(at.player, id)];
  }

  test("takes a role once on a double click, and asks before it takes another", async () => {
    const { table, master, player } = at;
    const [id, sheet] = await blankSheet();
    await expectFlawless(sheet);
    await doubleClick(table, button(sheet, "Comandante"));
    const kit = (await stored(master, id, "items")).map(({ name }) => name);
    expect(kit.filter((name) => name === "Pistola di servizio")).toHaveLength(1);

    await drop(sheet, await player.evaluate(() => the.actor("Ada").toDragData()));
    const question = player.locator(".sid-prompt");
    await expectText(question).toContain("«Zoe» prende caratteristiche, gradi, Salute e ritratto di «Ada»");
    expect(await stored(player, id, "system.skills.persuade.grade")).toBe(3);
    await submit(question);
    expect(await stored(player, id, "system.skills.persuade.grade")).toBe(0);
    const items = (await stored(player, id, "items")).map(({ name }) => name);
    expect(items).toEqual(expect.arrayContaining([...kit, "Coltello"]));
    await closeWindows(player);
  });

  test("stays off the roles once they are turned down, and the Master sees who is over", async () => {
    const { master, player } = at;
    const [id, sheet] = await blankSheet();
    await button(sheet, "Faccio da me").click();
    await at.table.sync();
    await closeWindows(player);
    await openSheet(player, id);
    await enter(sheet.locator('[name="system.characteristics.strength"]'), "13");
    await expectText(sheet.locator(".sid-points")).toContain("Caratteristiche 13 di 11");
    await expectFlawless(sheet);
    const crew = await openTool(master, "crewStatus", ".sid-crew");
    await expectText(crew.locator(`[data-key="${id}"]`)).toContain("Oltre i punti: esperienza −6");
    await Promise.all([master, player].map(closeWindows));
  });

  test("offers core's picker of pictures only to those who may browse files", async () => {
    const { master, player } = at;
    const [id, sheet] = await blankSheet();
    await sheet.locator(".sid-portrait").click();
    await expectFlawless(player.locator(".sid-prompt"));
    expect(await button(player, "Sfoglia i file").count()).toBe(0);
    await (await openSheet(master, id)).locator(".sid-portrait").click();
    await button(master, "Sfoglia i file").click();
    const picture = "systems/sid-scorte/assets/portraits/bandit.svg";
    await enter(master.locator("dialog [name=path]"), picture);
    await expect.poll(() => stored(player, id, "prototypeToken.texture.src")).toBe(picture);
    await Promise.all([master, player].map(closeWindows));
  });

  test("is made for a late player from the settings, where a new preset keeps the house rules", async () => {
    const { master } = at;
    await master.evaluate(() => game.settings.set("sid-scorte", "ruleset", { checkDie: 12 }));
    const dialog = await openMenu(master, "campaign");
    await dialog.getByLabel("Fantasy").check();
    await expectText(dialog).toContain("Nasconde: Tecnologia.");
    await dialog.getByLabel("player5").check();
    await submit(dialog);
    expect(
      await master.evaluate(() => [
        game.settings.get("sid-scorte", "ruleset").checkDie,
        document.body.dataset.sidSkin,
        game.users.getName("player5").character.name,
        game.users.getName("player6").character,
      ]),
    ).toEqual([12, "parchment", "Personaggio di player5", null]);
  });
});
