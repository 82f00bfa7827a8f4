// Every flow with every secret on. Whatever a player's page ever held is searched, not only the cards.
import { describe, expect, test } from "vitest";
import { attack, button, cardOf, defend, play, setMode, setSwitch, trayOf, useTable } from "./support/play.js";
import { closeWindows, openSheet } from "./support/sheets.js";
import { VERSIONS } from "./support/table.js";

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
};

/** Runs in a page, and collects its texts and attributes. Tokens and the combat tracker are core's to hide. */
function recordPage() {
  const seen = (globalThis.seen = new Set());
  const unread = /^(style|id|class|src|d|points|viewBox|for|aria-controls)$/;
  function read(node) {
    if (node.nodeType === Node.TEXT_NODE) seen.add(node.data);
    if (!(node instanceof Element) || node.matches("script, style, [data-token-name], #combat")) return;
    for (const { name, value } of node.attributes) if (!unread.test(name)) seen.add(value);
    if ("value" in node) seen.add(String(node.value));
    node.childNodes.forEach(read);
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => read(document.body)).observe(document.body, everything);
}

async function secretsShownTo(page) {
  const seen = await page.evaluate(() => [...globalThis.seen]);
  const texts = seen.map((text) => text.replace(/\b[A-Za-z0-9]{16}\b/g, ""));
  const found = Object.entries(SECRETS).map(([secret, pattern]) => [secret, texts.find((text) => pattern.test(text))]);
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
    expect(await inTray(bruno, bluff).locator(".sid-route").innerText()).toBe("Qualcuno → Bruno");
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

    for (const flows of [fights, checks, searches, windows]) await flows();
    await at.table.sync();
    expect(Object.keys(await secretsShownTo(master))).toEqual(Object.keys(SECRETS));
    for (const page of [ada, bruno]) expect(await secretsShownTo(page)).toEqual({});
  });
});
