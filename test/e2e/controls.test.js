import { afterEach, describe, expect, test } from "vitest";
import { attack, button, cardOf, expectWarning, healthOf, play, trayOf, useTable } from "./support/play.js";
import { cardsOf, closeWindows, openSheet } from "./support/sheets.js";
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

async function sheetOf(page, name, options) {
  const id = await page.evaluate((who) => game.actors.getName(who).id, name);
  return openSheet(page, id, { position: { left: 60, top: 20 }, ...options });
}

describe("a volley's rectangle", () => {
  test("sends in the attacker's side, and no friend, bystander, pet or character without a player", async () => {
    const { master } = at;
    await play(at, master, [], async () => {
      const owned = { [game.users.getName("player1").id]: 3 };
      const others = await Actor.createDocuments([
        { name: "Guida", type: "npc", prototypeToken: { disposition: 1 } },
        { name: "Passante", type: "npc", prototypeToken: { disposition: 0 } },
        { name: "Cane", type: "npc", ownership: owned },
        { name: "Fosca", type: "character" },
        { name: "Spia", type: "npc", prototypeToken: { disposition: -2 } },
      ]);
      const tokens = await Promise.all(others.map((actor) => actor.getTokenDocument({ x: 700, y: 400 })));
      await game.scenes.active.createEmbeddedDocuments("Token", tokens);
      await the.token("Tecnico").update({ disposition: 1 });
    });
    await master.evaluate(() => {
      for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
      the.token("Bruno").object.setTarget(true);
    });
    const sheet = await sheetOf(master, "Androide infiltrato");
    const cards = await cardsOf(master, () => sheet.locator(".sid-ready [data-action=wield]").click());
    const attackers = cards.filter(({ type }) => type === "opposed").map(({ party }) => party.name);
    expect(attackers.sort()).toEqual(["Drone", "Spia"]);
  });
});

describe("the ±0 box", () => {
  async function typeBonus(text) {
    const box = (await sheetOf(at.ada, "Ada")).locator("[name=situation]");
    await box.fill(text);
    await forceDice(at.ada, tens(2));
    return box;
  }

  const request = (options) =>
    play(at, at.master, [], async (given) => void (await api.request(the.token("Ada"), given)), options);

  test("counts in a check that the Master asked for, beside the Master's modifier, and is cleared", async () => {
    const box = await typeBonus("+4");
    await request({ skill: "will", modifier: -1 });
    expect(await cardsOf(at.ada, () => button(trayOf(at.ada), "Tira").click())).toMatchObject([{ total: 13 }]);
    expect(await box.inputValue()).toBe("");
  });

  test("counts in a defence, against one attacker or a volley, and is cleared", async () => {
    const box = await typeBonus("+4");
    await attack(at, at.master, [[1, 20]], "Drone", ["Ada"]);
    await button(trayOf(at.ada), "Atletica").click();
    await expect.poll(defences).toEqual(["Ada 14"]);
    expect(await box.inputValue()).toBe("");

    await typeBonus("-2");
    await play(at, at.master, Array(2).fill([1, 20]), async () => {
      await api.volley(["Drone", "Tecnico"].map(the.token), the.token("Ada"));
    });
    await button(trayOf(at.ada), "Atletica").click();
    await expect.poll(defences).toEqual(["Ada 14", "Ada 8", "Ada 8"]);
    expect(await box.inputValue()).toBe("");
  });

  test("still counts once the character's token is deleted", async () => {
    const box = await typeBonus("+1");
    await request({ skill: "will" });
    await attack(at, at.master, [[1, 20]], "Drone", ["Ada"]);
    await play(at, at.master, Array(2).fill([1, 20]), async () => {
      await api.volley(["Drone", "Tecnico"].map(the.token), the.token("Ada"));
      await the.token("Ada").delete();
    });
    const dodges = button(trayOf(at.ada), "Atletica");
    await forceDice(at.ada, tens(4));
    expect(await cardsOf(at.ada, () => button(trayOf(at.ada), "Tira").click())).toMatchObject([{ total: 11 }]);
    await box.fill("+2");
    await dodges.first().click();
    await expect.poll(() => dodges.count()).toBe(1);
    await box.fill("+3");
    await dodges.click();
    await expect.poll(defences).toEqual(["Ada 12", "Ada 13", "Ada 13"]);
  });

  test("of one attacker in a volley counts for that attacker alone", async () => {
    const { master } = at;
    const id = await master.evaluate(async () => {
      for (const name of ["Drone", "Tecnico"]) the.token(name).object.control({ releaseOthers: false });
      the.token("Bruno").object.setTarget(true);
      return (await the.actor("Drone").sheet.render({ force: true })).id;
    });
    const box = master.locator(`[id="${id}"] [name=situation]`);
    await box.fill("5");
    await forceDice(master, tens(2));
    const other = await master.evaluate(async () => (await the.actor("Tecnico").sheet.render({ force: true })).id);
    const cards = await cardsOf(master, () => master.locator(`[id="${other}"] .sid-ready [data-action=wield]`).click());
    const totals = cards.filter(({ type }) => type === "opposed").map(({ party, total }) => `${party.name} ${total}`);
    expect([totals.sort(), await box.inputValue()]).toEqual([["Drone 15", "Tecnico 10"], ""]);
  });

  test("keeps a figure that cannot be read, and nothing is rolled", async () => {
    const box = await typeBonus("quattro");
    await request({ skill: "will" });
    await button(trayOf(at.ada), "Tira").click();
    await expectWarning(at.ada).toContain("quattro");
    expect([await box.inputValue(), await at.ada.evaluate(() => game.messages.size)]).toEqual(["quattro", 1]);
  });
});
