// The practice table itself, with a tiny system of its own.
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../host/fixture/system.json";
import { forceDice, notifications, openTable, reload, userIdOf, VERSIONS } from "./support/table.js";

const id = (name) => name.padEnd(16, "0");
const owned = { default: 0, [userIdOf("player1")]: 3 };
const world = {
  actors: [{ _id: id("cat"), name: "Gatto", type: "pet", ownership: owned }],
  items: [{ _id: id("ball"), name: "Palla", type: "toy" }],
  scenes: [{ _id: id("yard"), name: "Cortile", active: true, width: 1000, height: 800 }],
  messages: Array.from({ length: 60 }, (_, n) => ({ _id: id(`m${n}x`), content: `Riga ${n}`, timestamp: n })),
};
const adventure = {
  _id: id("walk"),
  _key: `!adventures!${id("walk")}`,
  name: "Passeggiata",
  actors: [{ _id: id("dog"), name: "Cane", type: "pet", ownership: { default: 2 } }],
  scenes: [
    { _id: id("park"), name: "Parco", background: { src: "icons/svg/aura.svg" }, _stats: { coreVersion: "13.351" } },
  ],
};

let packageDir;

beforeAll(async () => {
  packageDir = await mkdtemp(join(tmpdir(), "fixture-"));
  await cp(new URL("../host/fixture", import.meta.url), packageDir, { recursive: true });
  const packs = [{ name: "walks", label: "Passeggiate", type: "Adventure" }];
  await writeFile(join(packageDir, "system.json"), JSON.stringify({ ...manifest, packs }));
  await mkdir(join(packageDir, "source"));
  await writeFile(join(packageDir, "source/walk.json"), JSON.stringify(adventure));
  await compilePack(join(packageDir, "source"), join(packageDir, "packs/walks"));
});

afterAll(() => rm(packageDir, { recursive: true }));

describe.each(VERSIONS)("the practice table, v%i", (version) => {
  let table, master, player;
  const tab = (page, name) => page.click(`[data-sidebar-tab=${name}]`);
  const lastMessage = (page) => page.locator("#chat-log .chat-message").last();

  beforeAll(async () => {
    table = await openTable({ version, world, packageDir, modules: ["dice-so-nice"] });
    [master, player] = [await table.join("master"), await table.join("player1")];
  });

  afterAll(() => table.close());

  test("the log draws its latest batch, and more on scroll", async () => {
    const messages = player.locator("#chat-log .message-content");
    expect(await messages.count()).toBe(25);
    expect(await messages.last().textContent()).toBe("Riga 59");
    const scroller = player.locator(".chat-scroll");
    expect(await scroller.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    await scroller.evaluate((element) => (element.scrollTop = 0));
    await expect.poll(() => messages.count()).toBe(50);
  });

  test("a blind roll shows as ??? to its author, and its dice only to the Master", async () => {
    await forceDice(player, [[17, 20]]);
    await player.selectOption("[data-chat=mode]", version === 13 ? "blindroll" : "blind");
    await player.fill("[data-chat=input]", "/r 1d20 + 2");
    await player.keyboard.press("Enter");
    await expect.poll(() => lastMessage(master).textContent()).toContain("19");
    await expect.poll(() => lastMessage(player).locator(".message-content").textContent()).toMatch(/^[\s?]+$/);
    expect(await master.evaluate("practiceTable.dice.shown")).toMatchObject([{ dice: [[17, 20]] }]);
    expect(await player.evaluate("practiceTable.dice.shown")).toEqual([]);
  });

  test("a pop-out follows its message", async () => {
    await master.evaluate(() => ChatMessage.create({ content: "Prima" }).then(() => {}));
    await player.locator("#chat-log .chat-message", { hasText: "Prima" }).click({ button: "right" });
    await player.click("#context-menu >> text=Apri in una finestra");
    await master.evaluate(() =>
      game.messages.contents
        .at(-1)
        .update({ content: "Dopo" })
        .then(() => {}),
    );
    await expect.poll(() => player.textContent(".chat-popout .message-content")).toBe("Dopo");
    await player.click(".chat-popout [data-action=close]");
  });

  test("an actor dropped on the scene is a token that others can target, open and send to fight", async () => {
    await tab(master, "actors");
    await master.dragAndDrop("[data-entry-name=Gatto]", "#board .scene");
    const token = player.locator("[data-token-name=Gatto]");
    await token.hover();
    await player.keyboard.press("t");
    expect(await player.evaluate(() => [...game.user.targets].map((target) => target.actor.isToken))).toEqual([true]);
    await token.dblclick();
    expect(await player.textContent(".pet .window-title")).toBe("Animale: Gatto");
    await player.keyboard.press("Escape");

    await master.click("[data-token-name=Gatto]", { button: "right" });
    await master.click("#token-hud [data-action=combat]");
    await forceDice(player, [[4, 6]]);
    await tab(player, "combat");
    await player.click("[data-action=rollInitiative]");
    await expect.poll(() => table.snapshot().combats[0].combatants[0].initiative).toBe(9);
  });

  test("a sheet takes drops and changes, and a redraw costs its editor the unsaved text", async () => {
    await tab(master, "actors");
    await master.click("[data-entry-name=Gatto]");
    await tab(master, "items");
    await master.dragAndDrop("[data-entry-name=Palla]", ".pet .window-content");
    await master.waitForSelector(".pet [data-item-id]");
    await master.click(".pet button.toggle");
    await master.keyboard.type("Perso");
    await player.evaluate(() =>
      game.actors
        .getName("Gatto")
        .update({ "system.energy.value": 7 })
        .then(() => {}),
    );
    await expect.poll(() => master.inputValue(".pet input")).toBe("7");
    expect(await master.textContent(".pet prose-mirror")).toBe("");

    await master.click(".pet button.toggle");
    await master.keyboard.type("Salvato");
    await master.click(".pet [data-editor=save]");
    await expect.poll(() => table.snapshot().actors[0].system.notes).toBe("Salvato");
    await master.click(".pet [data-action=close]");
    await expect.poll(() => master.evaluate(() => foundry.applications.instances.size)).toBe(0);
  });

  test("dice entered by hand hold the roll until they are typed", async () => {
    await tab(player, "settings");
    await player.check("[name='core.manualDice']");
    const total = player.evaluate(async () => (await new foundry.dice.Roll("1d20 + 1").evaluate()).total);
    await player.fill(".roll-resolver input", "9");
    await player.keyboard.press("Enter");
    expect(await total).toBe(10);
  });

  test("an adventure imports from its pack with its scene's image and without its ownership", async () => {
    await tab(master, "compendium");
    await master.click("[data-pack='fixture.walks']");
    await master.click("[data-entry-name=Passeggiata]");
    await master.click(".adventure-importer [type=submit]");
    await expect.poll(() => master.evaluate(() => game.scenes.size)).toBe(2);
    await table.sync();
    const { actors, scenes } = table.snapshot();
    expect(actors[1].ownership.default).toBe(0);
    expect((version === 13 ? scenes[1] : scenes[1].levels[0]).background.src).toBe("icons/svg/aura.svg");
    await master.evaluate(() =>
      game.scenes
        .getName("Parco")
        .activate()
        .then(() => {}),
    );
    await player.waitForSelector("[data-scene=background]");
  });

  test("misuse is a problem even when it is caught, and a toast renders HTML", async () => {
    const seen = await player.evaluate(async () => {
      await (async () => game.webrtc)().catch(() => {});
      ui.notifications.warn(`<b>${game.i18n.localize("PET.missing")}</b>`);
      return [typeof crypto.randomUUID, typeof navigator.clipboard, typeof renderTemplate];
    });
    await table.sync();
    expect(seen).toEqual(["undefined", "undefined", "undefined"]);
    expect(await notifications(player)).toEqual([{ type: "warning", text: "PET.missing" }]);
    expect(table.takeProblems()).toEqual([
      expect.stringContaining("game.webrtc"),
      expect.stringContaining("PET.missing"),
    ]);
  });

  test("the sidebar starts closed, and a message floats until it is opened", async () => {
    const newcomer = await table.join("player2", { newcomer: true });
    await master.evaluate(() => ChatMessage.create({ content: "Benvenuto" }).then(() => {}));
    await newcomer.locator("#chat-notifications", { hasText: "Benvenuto" }).waitFor();
    expect(await lastMessage(newcomer).isVisible()).toBe(false);
    await tab(newcomer, "chat");
    expect(await lastMessage(newcomer).innerText()).toContain("Benvenuto");
  });

  test("the world survives a reload", async () => {
    await master.evaluate(async () => {
      const toy = { ...game.items.getName("Palla").toObject(), name: "Gomitolo" };
      await game.actors.getName("Gatto").createEmbeddedDocuments("Item", [toy]);
    });
    await reload(player);
    const carried = await player.evaluate(() => game.actors.getName("Gatto").items.map((item) => item.name));
    expect(carried).toContain("Gomitolo");
  });
});
