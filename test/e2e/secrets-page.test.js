// Every flow with every secret on. Whatever a player's page ever held is searched, not only the cards.
import { describe, expect, test } from "vitest";
import { expectIn, openMenu, openTool, submit, token } from "./support/master.js";
import { attack, button, cardOf, defend, play, setMode, setSwitch, trayOf, useTable } from "./support/play.js";
import { closeWindows, openSheet } from "./support/sheets.js";
import { VERSIONS } from "./support/table.js";
import { closeOurWindows, openWindow } from "./support/windows.js";

/** Each secret, as the Master's page shows it. NPCs' totals are in the 700s, and nothing else is. */
const SECRETS = {
  "an NPC's real name": /Androide/,
  "a hidden token": /Drone/,
  "a token that shows no name": /Stregone/,
  "an NPC's weapon": /Lama segreta/,
  "an NPC's armour": /Corazza segreta/,
  "an NPC's totals": /\b7[0-3]\d\b/,
  "an NPC's protection": /\b46[23]\b/,
  "an NPC's health": /\b93\d\d\b/,
  "a hidden area": /Cripta/,
  "the Master's notes": /Botola/,
  "a find that was not given": /Reliquia/,
  "a secret difficulty": /\b587\b/,
  "a blind roll": /\b64\d\b/,
  "a hunter's name": /Vedova/,
  "a hunter's move": /casell[ae] da Ada/,
  "that something hunts": /Caccia|Muovi|Rivela/,
  "an omen that is not due": /Ticchettio/,
  "a blind search": /Amuleto/,
  "a clock that ends in secret": /Contagio/,
};

/** Runs in a page, and collects its texts and attributes. Tokens are core's to hide. */
function recordPage() {
  const seen = (globalThis.seen = new Set());
  const unread = /^(style|id|class|src|d|points|viewBox|for|aria-controls)$/;
  function read(node) {
    if (node.nodeType === Node.TEXT_NODE) seen.add(node.data);
    if (!(node instanceof Element) || node.matches("script, style, [data-token-name]")) return;
    for (const { name, value } of node.attributes) if (!unread.test(name)) seen.add(value);
    if ("value" in node) seen.add(String(node.value));
    node.childNodes.forEach(read);
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => read(document.body)).observe(document.body, everything);
}

async function secretsShownTo(page, secrets = SECRETS) {
  const seen = await page.evaluate(() => [...globalThis.seen]);
  const texts = seen.map((text) => text.replace(/\b[A-Za-z0-9]{16}\b/g, ""));
  const found = Object.entries(secrets).map(([secret, pattern]) => [secret, texts.find((text) => pattern.test(text))]);
  return Object.fromEntries(found.filter(([, text]) => text));
}

async function hideEverything() {
  const model = game.actors.getName("Androide infiltrato");
  const characteristics = { strength: 0, agility: 0, toughness: 0, intellect: 0, insight: 0, charisma: 0 };
  await model.update({ system: { characteristics, health: { value: 9350, max: 9350 } } });
  const modifiers = Object.keys(characteristics).map((target) => ({ target, value: 700 }));
  await model.items.getName("Corazza segreta").update({ system: { protection: { physical: 462 }, modifiers } });
  await model.createEmbeddedDocuments("Item", [
    { name: "Fiala segreta", type: "gear", system: { consumable: true, healing: "1d4", quantity: 2 } },
  ]);
  await the.token("Tecnico").update({ name: "Stregone", displayName: 0 });
  await the.token("Drone").update({ hidden: true });
  await the.token("Ponte di comando").update({ name: "Cripta", hidden: true });
  await the.actor("Cripta").update({ name: "Cripta", "system.damaged": true });
  await the.actor("Infermeria").update({ system: { access: "ask", masterNotes: "<p>Botola</p>" } });
  await the.item("Infermeria", "Garze").update({ name: "Reliquia" });
}

async function placeHunters() {
  const hunters = await Actor.createDocuments([
    { name: "Vedova", type: "npc", system: { hunt: { speed: 20, omen: "Un fruscio" } } },
    { name: "Vedova lenta", type: "npc", system: { hunt: { speed: 1, omen: "Ticchettio" } } },
  ]);
  for (const hunter of hunters) {
    const token = await hunter.getTokenDocument({ x: 1800, y: 1000, hidden: true });
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}

const inTray = (page, id) => trayOf(page).locator(`.sid-card[data-card="${id}"]`);

describe.each(VERSIONS)("a player's whole page on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1", bruno: "player2" });

  async function fights() {
    const { master, ada, bruno } = at;
    for (const npc of ["Stregone", "Drone"]) {
      const ambush = await attack(at, master, [], npc, ["Bruno"]);
      await inTray(bruno, ambush).waitFor();
      await defend(at, bruno, ambush, 2);
      await button(inTray(bruno, ambush), "Accetta").click();
      await at.table.sync();
      await play(at, master, [], (id) => api.undo(the.message(id)), ambush);
    }
    const blow = await attack(at, ada, [], "Ada", ["Stregone"], { skill: "melee", modifier: 900 });
    await defend(at, master, blow, 5);
    await play(at, master, [], (id) => api.applyDamage(the.message(id), { amount: 3 }), blow);
    const miss = await attack(at, ada, [], "Ada", ["Stregone"]);
    await defend(at, master, miss, 5);
    await play(
      at,
      master,
      [],
      (id) => api.rollDamage(the.message(id), { item: the.item("Stregone", "Lama segreta") }),
      miss,
    );
    await attack(at, master, [], "Drone", null);
    await play(at, master, [], async () => {
      const victims = ["Drone", "Stregone", "Ada"].map(the.token);
      const { message } = await api.hazard(victims, { formula: "1d4", protection: "physical" });
      for (const defender of victims) await api.applyDamage(message, { defender });
      await api.applyDamage((await api.use(the.item("Stregone", "Fiala segreta"))).message);
      await api.give(the.item("Drone", "Fiala segreta"), the.token("Stregone"));
    });
  }

  async function checks() {
    const { master, ada, bruno } = at;
    const [request, bluff] = await play(at, master, [], async () => {
      await api.check(the.token("Stregone"), { skill: "search", difficulty: 10 });
      await api.check(game.actors.getName("Androide infiltrato"), { skill: "will" });
      const combat = await Combat.create({ scene: game.scenes.active.id, active: true });
      const fighters = ["Stregone", "Drone", "Ada"].map(the.token);
      const rows = fighters.map(({ id, actorId, hidden, parent }) => ({
        tokenId: id,
        actorId,
        hidden,
        sceneId: parent.id,
      }));
      await combat.createEmbeddedDocuments("Combatant", rows);
      await combat.rollAll();
      await combat.delete();
      const asked = await api.request(fighters, { skill: "will", difficulty: 587, secret: true });
      const lie = await api.oppose(the.token("Stregone"), the.token("Bruno"), { skill: "deceive", blind: true });
      return [asked.message.id, lie.message.id];
    });
    await button(inTray(ada, request), "Tira").click();
    expect(await inTray(bruno, bluff).locator(".sid-route").innerText()).toBe("Qualcosa → Bruno");
    await defend(at, bruno, bluff, 2, { skill: "will" });
    expect(await cardOf(bruno, bluff).innerHTML()).not.toMatch(/Ingannare|deceive|Vince/);
    await setMode(ada, "blind");
    await play(
      at,
      ada,
      [[1, 20]],
      async () => void (await api.check(the.token("Ada"), { skill: "stealth", modifier: 640 })),
    );
    await setMode(ada, "public");
  }

  async function searches() {
    const { master, ada } = at;
    await play(at, master, [[20, 20]], async () => {
      await api.repair(the.token("Cripta"), { repairer: the.token("Ada"), modifier: 20 });
      await api.search(the.token("Cripta"), { searcher: the.token("Ada") });
    });
    await play(at, ada, [[8, 8]], () => void api.search(the.token("Infermeria")));
    await button(master.locator("#chat-log"), /^Consenti$/).click();
    await master.locator("#chat-log").getByText("Reliquia").first().waitFor({ state: "attached" });
  }

  async function tracking() {
    const { master, ada } = at;
    await play(at, master, [], async () => {
      const tracker = { name: "Sonar", type: "gear", system: { tracker: { range: 12 } } };
      await the.actor("Ada").createEmbeddedDocuments("Item", [tracker]);
    });
    const card = await play(at, ada, [], async () => (await api.use(the.item("Ada", "Sonar"))).message.toObject());
    await expect.poll(() => cardOf(ada, card._id).locator(".sid-blip").count()).toBe(2);
    const ids = await master.evaluate(() => ["Drone", "Stregone"].map((name) => the.token(name).id));
    const html = await cardOf(ada, card._id).innerHTML();
    expect(JSON.stringify(card) + html).not.toMatch(new RegExp(ids.join("|")));
  }

  async function evening() {
    const { master, ada, bruno } = at;
    await ada.evaluate(() => api.runShortcut({ item: the.item("Ada", "Coltello").uuid }));
    await button(ada.locator(".sid-prompt"), "Qualcosa").waitFor();
    await ada.evaluate(closeOurWindows);
    await setMode(master, "blind");
    await play(at, master, [], async () => {
      await api.search(the.token("Infermeria"), { searcher: the.token("Ada"), wanted: "Amuleto" });
    });
    await setMode(master, "public");
    await play(at, master, [[1, 4]], async () => {
      await the.actor("Cripta").update({ system: { die: 4 } });
      await api.search(the.token("Cripta"), { searcher: the.token("Ada") });
      await Actor.create({ name: "Contagio", type: "clock", system: { length: 1, secret: true } });
      await api.passTime();
      const victims = ["Drone", "Stregone", "Bruno"].map(the.token);
      const { message } = await api.hazard(victims, { formula: "1" });
      for (const defender of victims) await api.applyDamage(message, { defender, amount: 9999 });
      await api.endEvening();
    });
    for (const page of [ada, bruno]) {
      await button(page.locator("#chat-log"), "Leggi il diario").click();
      await page.locator(".journal-sheet li", { hasText: "Bruno" }).first().waitFor();
      expect(await page.locator(".journal-sheet").innerText()).not.toMatch(/Qualcosa|Qualcuno|qualche parte|esaurite/);
      await closeWindows(page);
    }
  }

  /** One hunter comes up to Ada and gives its omen, and the other is still far away. */
  async function hunt() {
    const { master, ada } = at;
    await play(at, master, [], placeHunters);
    await attack(at, ada, [], "Ada", null);
    await play(at, master, [], async () => void (await api.passTime()));
    await button(trayOf(master), "Muovi").click();
    await button(trayOf(master), /Rivela/).waitFor();
    await ada.locator("#chat-log .sid-omen", { hasText: "Un fruscio" }).waitFor({ state: "attached" });
    await openSheet(master, await master.evaluate(() => game.actors.getName("Vedova lenta").id));
    await closeWindows(master);
    await ada.evaluate(() => {
      const recent = game.messages.filter(({ type, system }) => type === "turn" || system.move?.act === "hunt");
      for (const message of recent) globalThis.seen.add(`${message.export()} ${message.content}`);
    });
  }

  async function windows() {
    const idOf = (name) => at.master.evaluate((who) => game.actors.getName(who).id, name);
    for (const page of [at.master, at.ada]) await openSheet(page, await idOf("Infermeria"));
    await openSheet(at.master, await idOf("Androide infiltrato"));
    const sheet = await openSheet(at.ada, await idOf("Ada"));
    await at.ada.evaluate(() => the.token("Stregone").object.setTarget(true));
    for (const action of ["give", "use"]) {
      await sheet.locator(`[data-action=${action}]`).last().dispatchEvent("click");
      await at.ada.locator(".sid-prompt").last().waitFor();
      await at.table.sync();
    }
    await Promise.all([at.master, at.ada].map(closeWindows));
  }

  test("never holds a secret, while the Master's holds each", { timeout: 120_000 }, async () => {
    const { master, ada, bruno } = at;
    await play(at, master, [], hideEverything);
    for (const name of ["hideNpcFigures", "showOdds"]) await setSwitch(master, name);
    await at.table.sync();
    for (const page of [master, ada, bruno]) await page.evaluate(recordPage);

    for (const flows of [tracking, fights, checks, searches, hunt, evening, windows]) await flows();
    await at.table.sync();
    expect(Object.keys(await secretsShownTo(master))).toEqual(Object.keys(SECRETS));
    for (const page of [ada, bruno]) expect(await secretsShownTo(page)).toEqual({});
  });
});

/** The name under which each route prepares its things. The adventure has names of its own. */
const TELLTALES = {
  sidebar: /Arcano di lato/,
  paste: /Arcano incollato/,
  palette: /Arcano improvvisato/,
  compendium: /Arcano dal compendio/,
  adventure: /Valsalice|Lapo|Fosca|Berta|Orsola|Gerla comune|L'alba|Locanda del Salice|Grotta dei goblin/,
  api: /Arcano da macro/,
  duplicate: /Arcano duplicato/,
};

async function prepareInSidebar(master) {
  for (const [tab, kind] of Object.entries({ actors: "Actor", items: "Item" })) {
    await master.click(`[data-sidebar-tab=${tab}]`);
    for (const type of await master.evaluate((name) => game.documentTypes[name], kind)) {
      await master.click(`#${tab} [data-action=createEntry]`);
      const dialog = master.locator("dialog.application");
      await dialog.locator("[name=name]").fill(`Arcano di lato ${type}`);
      await dialog.locator("[name=type]").selectOption(type);
      await submit(dialog);
      await master.waitForSelector(".sid-sheet");
      await closeWindows(master);
    }
  }
}

async function prepareByPasting(master) {
  const dialog = await openMenu(master, "importAreas", ".sid-import");
  await dialog.locator("[name=text]").fill("Arcano incollato d8: un Arcano incollato dorme qui.");
  await dialog.locator("[data-line]").waitFor();
  await submit(dialog);
  await closeWindows(master);
}

/** The palette puts its die on the scene in view, so the Master goes to one that the players are not on. */
async function prepareFromPalette(master) {
  await master.evaluate(async () => {
    const scene = await Scene.create({ name: "Arcano improvvisato", width: 1600, height: 900 });
    await scene.view();
  });
  await button(await openTool(master, "palette", ".sid-palette"), "Nuova area d10").click();
  await expectIn(master, () => canvas.scene.tokens.size).toBe(1);
  await master.evaluate(async () => {
    await canvas.scene.tokens.contents[0].actor.update({ name: "Arcano improvvisato" });
    await game.scenes.active.view();
  });
  await closeWindows(master);
}

/** Runs in the page: the routes that need no window. */
async function prepareTheRest() {
  for (const name of ["adversaries", "places", "gear"]) {
    const pack = game.packs.get(`sid-scorte.${name}`);
    const collection = game.collections.get(pack.documentName);
    const imported = await collection.importFromCompendium(pack, pack.index.contents[0]._id);
    await imported.update({ name: `Arcano dal compendio ${name}` });
  }

  const [adventure] = await game.packs.get("sid-scorte.valsalice").getDocuments();
  await adventure.import({ dialog: false });

  await Actor.createDocuments(game.documentTypes.Actor.map((type) => ({ name: `Arcano da macro ${type}`, type })));
  await api.importAreas("Arcano da macro, la stanza d6");
  const events = [{ at: 0, text: "Arcano da macro" }];
  await Actor.create({ name: "Arcano da macro, in corso", type: "clock", system: { length: 1, secret: true, events } });

  const inPlay = await Actor.createDocuments([
    { name: "Reattore", type: "clock", system: { length: 9 } },
    { name: "Deposito", type: "stash", ownership: { default: 3 } },
  ]);
  for (const original of [...inPlay, the.actor("Ada"), the.actor("Infermeria")])
    await original.clone({ name: `Arcano duplicato ${original.type}` }, { save: true, addSource: true });
}

/** Runs in the page. Gives what was prepared something to do each turn, and passes one before it is on any map. */
async function armAndPassTime() {
  // A menu of places lists only areas with a modifier.
  for (const area of game.actors.filter(({ type }) => type === "area"))
    await area.update({ system: { modifiers: [{ target: "medicine", value: 2 }] } });
  for (const actor of game.actors.filter(({ name }) => name.startsWith("Arcano"))) {
    const carried = { name: actor.name, type: "gear", system: { equipped: true, supply: { die: 8, each: "turn" } } };
    if (actor.type !== "clock") await actor.createEmbeddedDocuments("Item", [carried]);
    if (actor.type === "area") await actor.update({ system: { hazard: { formula: "1" } } });
  }
  await api.passTime();
  await api.give(the.item("Ada", "Kit"), game.actors.getName("Arcano di lato stash"));
}

/** Runs in the page. Hides what was prepared beside the players, passes time again and starts a combat. */
async function ambush() {
  const { x, y } = the.token("Ada");
  for (const actor of game.actors.filter(({ name }) => name.startsWith("Arcano"))) {
    const token = await actor.getTokenDocument({ name: actor.name, x, y: y - 100, hidden: true });
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  }
  await api.passTime();
  const creatures = game.scenes.active.tokens.filter(({ actor }) => ["character", "npc"].includes(actor.type));
  await api.hazard(creatures, { formula: "1" });
  const combat = await Combat.create({ scene: game.scenes.active.id, active: true });
  for (const token of creatures) await token.toggleCombatant();
  await combat.rollAll();
  await combat.startCombat();
  await combat.nextTurn();
}

/** Opens every tab of the sidebar, every sheet that it lists, and each window and menu that a player has. */
async function lookEverywhere(page) {
  for (const tab of await page.locator("[data-sidebar-tab]").all()) await tab.click();
  await page.evaluate(async () => {
    for (const pack of game.packs.filter(({ visible }) => visible)) await pack.render();
    const documents = [...game.actors, ...game.items, ...game.journal].filter(({ visible }) => visible);
    for (const document of documents) await document.sheet.render({ force: true });
  });
  await closeWindows(page);
  for (const name of ["crewStatus", "check", "area"]) {
    const window = await openWindow(page, name);
    for (const field of await window.locator("[list]:visible").all()) await field.fill("Ar");
    await page.evaluate(closeOurWindows);
  }
  const sheet = await openWindow(page, "character");
  await sheet.locator("[data-action=give]").last().dispatchEvent("click");
  await page.waitForSelector(".sid-prompt");
  await page.evaluate(closeOurWindows);
  await token(page, "Ada").click({ button: "right" });
  await page.waitForSelector("#token-hud .sid-attacks");
}

describe.each(VERSIONS)("what the Master prepares on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1" });

  test("is in no player's page, tracker or exported log, by any route", { timeout: 180_000 }, async () => {
    const { table, master, ada } = at;
    for (const page of [master, ada]) await page.evaluate(recordPage);
    await ada.click("[data-sidebar-tab=combat]");

    for (const prepare of [prepareInSidebar, prepareByPasting, prepareFromPalette]) await prepare(master);
    await play(at, master, [], prepareTheRest);
    for (const step of [armAndPassTime, ambush]) await play(at, master, Array(60).fill([1, 20]), step);
    await master.click("[data-sidebar-tab=actors]");
    await lookEverywhere(ada);
    // Only a character with no token is offered a menu of places.
    await play(at, master, [], async () => void (await the.token("Ada").delete()));
    await ada.evaluate(() => void api.runShortcut({ actor: game.user.character.uuid, skill: "medicine" }));
    await ada.waitForSelector(".sid-prompt [name=place]");
    await ada.evaluate(() => game.messages.forEach((message) => globalThis.seen.add(message.export())));
    await table.sync();

    expect(Object.keys(await secretsShownTo(master, TELLTALES))).toEqual(Object.keys(TELLTALES));
    const inPlay = { clock: /Reattore/, stash: /Deposito/, tracker: /Round 1/ };
    expect(Object.keys(await secretsShownTo(ada, inPlay))).toEqual(Object.keys(inPlay));
    expect(await secretsShownTo(ada, TELLTALES)).toEqual({});
  });
});
