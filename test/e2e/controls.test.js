import { afterEach, describe, expect, test } from "vitest";
import { attack, button, cardOf, healthOf, play, trayOf, useTable } from "./support/play.js";
import { closeWindows } from "./support/sheets.js";
import { forceDice } from "./support/table.js";

const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
afterEach(() => Promise.all([at.master, at.ada].map(closeWindows)));

const tens = (count) => Array.from({ length: count }, () => [10, 20]);

/** Every defence in the log, as "name total". */
async function defences() {
  await at.table.sync();
  return at.master.evaluate(() =>
    game.messages
      .filter(({ system }) => system.move?.act === "defend")
      .map(({ system, rolls }) => `${system.party.name} ${rolls[0].total}`)
      .sort(),
  );
}

describe("a button on a card or in the tray", () => {
  async function openAwaited(name) {
    const entry = trayOf(at.master).locator(".sid-tray-awaited", { hasText: name });
    await entry.locator("[data-action=answerFor]").click();
    await entry.locator("[data-card]").first().waitFor();
    return entry;
  }

  test("answers for the person whom the Master opened, and for nobody else", async () => {
    const { master } = at;
    await attack(at, master, [[1, 20]], "Tecnico", ["Ada", "Bruno", "Drone"]);
    const entry = await openAwaited("Bruno");
    expect(await entry.innerText()).not.toMatch(/Ada|Drone|Difendi/);
    await forceDice(master, tens(1));
    await entry.locator("[name=modifier]").fill("+4");
    await button(entry, "Atletica").click();
    await expect.poll(defences).toEqual(["Bruno 15"]);
  });

  test("rolls a request for that person alone", async () => {
    await play(at, at.master, [], async () => {
      await api.request(["Ada", "Bruno", "Drone"].map(the.token), { skill: "will" });
    });
    expect(await (await openAwaited("Bruno")).locator("[data-row]").allInnerTexts()).toEqual([
      expect.stringContaining("Bruno"),
    ]);
  });

  test("accepts all of that person's wounds, and leaves another's and an NPC's", async () => {
    const { master } = at;
    await play(at, master, [], async () => {
      const base = game.actors.getName("Androide infiltrato");
      await base.update({ "system.characteristics.strength": 50 });
      await base.items.getName("Lama segreta").update({ "system.damage": "5" });
      const places = [400, 400, 600, 1000].map((x, index) => ({ name: `Goblin ${index}`, x, y: 500 }));
      const goblins = await Promise.all(places.map((place) => base.getTokenDocument(place)));
      const placed = await game.scenes.active.createEmbeddedDocuments("Token", goblins);
      const targets = ["Ada", "Bruno", "Drone"].map(the.token);
      await the.actor("Drone").update({ "system.characteristics.strength": 0 });
      const { message } = await api.volley(placed, targets);
      for (const defender of targets) await api.defend(message, { defender });
    });
    await button(await openAwaited(/^\s*Ada/), "Accetta tutti").click();
    await expect.poll(() => healthOf(master, "Ada")).toBe(10);
    await at.table.sync();
    expect([await healthOf(master, "Bruno"), await healthOf(master, "Drone")]).toEqual([20, 20]);
  });

  test("defends the Master's own rows, each with its typed bonus, and no player's", async () => {
    const { master } = at;
    await play(at, master, [], async () => {
      await Actor.create({ name: "Fosca", type: "character" });
    });
    await play(at, master, [[1, 20]], async () => {
      const defenders = [game.actors.getName("Fosca"), ...["Drone", "Bruno"].map(the.token)];
      await api.oppose(the.token("Tecnico"), defenders, { skill: "melee" });
    });
    const entry = trayOf(master).locator(".sid-tray-entry");
    await entry.locator(".sid-step", { hasText: "Drone" }).locator("[name=modifier]").fill("3");
    await forceDice(master, tens(2));
    await button(entry, "Difendi tutti").click();
    await expect.poll(defences).toEqual(["Drone 18", "Fosca 10"]);
  });

  test("defends all of a volley with the bonus that is typed under its lines", async () => {
    const { master } = at;
    const id = await play(at, master, Array(2).fill([1, 20]), async () => {
      await the.token("Tecnico").update({ x: 400, y: 500 });
      await the.token("Drone").update({ x: 600, y: 500 });
      const { message } = await api.volley(["Ada", "Bruno"].map(the.token), ["Tecnico", "Drone"].map(the.token));
      return message.id;
    });
    await cardOf(master, id).locator(".sid-step", { hasText: "Drone" }).locator("[name=modifier]").fill("3");
    await forceDice(master, tens(2));
    await cardOf(master, id).locator("[data-do=defendAll]").click();
    await expect.poll(defences).toEqual(["Drone 18", "Tecnico 15"]);
  });
});
