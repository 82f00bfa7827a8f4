import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import {
  cardsOf,
  closeWindows,
  createActor,
  drop,
  enter,
  expectWarning,
  openSheet,
  placeToken,
  row,
  showTab,
  stored,
} from "./support/sheets.js";
import { forceDice, openTable } from "./support/table.js";

describe("the area sheet", () => {
  let table, master, player, hero;

  beforeAll(async () => {
    table = await openTable({ version: 13 });
    [master, player] = [await table.join("master"), await table.join("player1")];
    hero = await createActor(table, master, { name: "Irene", type: "character", owner: "player1" });
    await player.evaluate((character) => game.user.update({ character }), hero);
  });
  afterEach(async () => {
    await Promise.all([master, player].map(closeWindows));
    expect(table.takeProblems()).toEqual([]);
  });
  afterAll(() => table.close());

  async function area(system, items = []) {
    const id = await createActor(table, master, { name: "Infermeria", type: "area", system, items });
    await placeToken(table, master, id);
    return { id, own: await openSheet(master, id), seen: await openSheet(player, id) };
  }
  const stateOn = (sheet) => expect.poll(async () => (await sheet.locator(".sid-state").textContent()).trim());
  const search = (sheet) => sheet.locator("[data-action=search]:not([data-loot])");

  test("the Master's notes are saved beside the description, and are on no player's sheet, even an owner's", async () => {
    const { id, own, seen } = await area({ die: 6 });
    for (const [field, text] of Object.entries({ description: "Scaffali", masterNotes: "Un uovo" })) {
      await own.locator(`[data-key=${field}] button.toggle`).click();
      await master.keyboard.type(text);
    }
    await own.locator(".window-header [data-action=close]").click();
    await expect
      .poll(() => stored(player, id, "system"))
      .toMatchObject({ description: "Scaffali", masterNotes: "Un uovo" });
    await expect.poll(() => seen.innerHTML()).toContain("Scaffali");
    expect(await seen.innerHTML()).not.toContain("uovo");
    await master.evaluate(async (area) => void (await game.actors.get(area).update({ "ownership.default": 3 })), id);
    await seen.locator("prose-mirror").waitFor();
    expect(await seen.innerHTML()).not.toContain("uovo");
  });

  const readings = () =>
    player.evaluate(() => game.messages.filter(({ type }) => type === "reading").map((each) => each.toObject()));

  test("Read to all posts the players' text once, as plain text, with no secret and no note", async () => {
    const description = `<p>Armadietti <b>vuoti</b>.<br>&lt;img src=x&gt;</p>
      <section class="secret"><p>Botola</p></section><section class="secret revealed"><p>Sangue</p></section>`;
    const { own, seen } = await area({ description, masterNotes: "Un uovo" });
    expect(await seen.innerHTML()).not.toContain("Leggi a tutti");
    await own.getByRole("button", { name: "Leggi a tutti" }).dblclick();
    const card = player.locator("#chat-log .sid-card").last();
    await expect
      .poll(() => card.locator("p").allTextContents())
      .toEqual(["Infermeria", "Armadietti vuoti.", "<img src=x>", "Sangue"]);
    await table.sync();
    expect(await readings()).toHaveLength(1);
    expect(JSON.stringify(await readings())).not.toMatch(/Botola|uovo/);
  });

  test("Read to all names no area that is hidden or not yet placed, and refuses a text that is all secret", async () => {
    await master.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    const id = await createActor(table, master, { name: "Nido", type: "area", system: { description: "Buio" } });
    const read = (await openSheet(master, id)).getByRole("button", { name: "Leggi a tutti" });
    await read.click();
    await expect.poll(readings).toHaveLength(1);
    await placeToken(table, master, id);
    await master.evaluate(async (actor) => {
      await game.actors.get(actor).getDependentTokens()[0].update({ hidden: true });
    }, id);
    await read.click();
    await expect.poll(readings).toHaveLength(2);
    expect(JSON.stringify(await readings())).not.toMatch(new RegExp(`Nido|${id}`));

    await master.evaluate(async (actor) => {
      await game.actors.get(actor).update({ "system.description": '<section class="secret">Uova</section>' });
    }, id);
    await read.click();
    await expectWarning(master, "niente da leggere");
  });

  test("a player asks to search, and sees neither the Master's notes nor a way to edit", async () => {
    const description = '<p>Armadietti.</p><section class="secret">Botola</section>';
    const { seen } = await area({ die: 8, description }, [{ name: "Morfina", type: "gear" }]);
    expect(await seen.innerHTML()).toContain("Armadietti");
    expect(await seen.innerHTML()).not.toMatch(/Botola|Morfina|Cronologia|Saccheggia|name="system/);
    expect(await search(seen).textContent()).toContain("Chiedi di cercare");
    const cards = await cardsOf(player, () => enter(seen.locator("[name=wanted]"), "bende"));
    expect(cards).toMatchObject([{ type: "ask", wanted: "bende", party: { name: "Irene" } }]);
  });

  test("the die drops under an open editor, runs out, and comes back by undo", async () => {
    const { id, own, seen } = await area({ die: 6, access: "free" });
    await own.locator("[data-key=description] button.toggle").click();
    await master.keyboard.type("Scaffali ");
    await forceDice(player, [
      [1, 6],
      [1, 4],
    ]);
    await search(seen).click();
    await stateOn(own).toBe("Dado scorte d4");
    await master.keyboard.type("vuoti");
    await own.locator("[data-editor=save]").click();
    await expect.poll(() => stored(player, id, "system")).toMatchObject({ die: 4, description: "Scaffali vuoti" });

    await expect.poll(() => search(seen).getAttribute("aria-busy")).toBeNull();
    await search(seen).click();
    await stateOn(seen).toBe("Scorte esaurite");
    await expect.poll(() => search(seen).getAttribute("aria-busy")).toBeNull();
    await search(seen).click();
    await expectWarning(player, "Scorte esaurite");

    await showTab(own, "history");
    expect(await own.locator("ol .sid-entry-name").allInnerTexts()).toEqual([
      "Irene cerca e fa 1 · d4 → Scorte esaurite",
      "Irene cerca e fa 1 · d6 → d4",
    ]);
    await own.locator("[data-action=undo]").click();
    await stateOn(seen).toBe("Dado scorte d4");
  });

  test("looting damages the area, a player repairs it, and the Master restocks it", async () => {
    const { own, seen } = await area({ die: 4, fullDie: 8, access: "free" });
    await showTab(own, "supply");
    await own.locator('[name="system.lootRule"]').selectOption("on");
    await forceDice(player, [
      [1, 4],
      [15, 20],
    ]);
    await seen.getByText("Saccheggia").click();
    await stateOn(seen).toBe("Area danneggiata");
    await seen.getByRole("button", { name: "Ripara" }).click();
    await stateOn(own).toBe("Scorte esaurite");
    await own.getByText("Ripristina scorte").click();
    await stateOn(seen).toBe("Dado scorte d8");
  });

  test("the ladder sets the full die only until the first search, and conditions shift the throw", async () => {
    const { id, own, seen } = await area({});
    const system = () => stored(player, id, "system");
    await showTab(own, "supply");
    await own.locator('[data-die="10"]').click();
    await expect.poll(system).toMatchObject({ die: 10, fullDie: 10 });
    await forceDice(master, [[5, 10]]);
    await cardsOf(master, () => search(own).click());
    await own.locator("ol li", { hasText: "fa 5" }).waitFor({ state: "attached" });
    await own.locator('[data-die="8"]').click();
    await expect.poll(system).toMatchObject({ die: 8, fullDie: 10 });
    expect(await own.textContent()).toContain("in media: 18");

    await own.locator("[data-action=addCondition]").click();
    await enter(own.locator('[name="system.conditions.0.name"]'), "Scanner");
    await enter(own.locator('[name="system.conditions.0.shift"]'), "+2");
    await own.locator('[name="system.fullDie"]').selectOption("20");
    await expect.poll(system).toMatchObject({ fullDie: 20, conditions: [{ name: "Scanner", shift: 2 }] });
    await stateOn(seen).toBe("Dado scorte d8 Si tira un d12");
  });

  test("finds and a table are dropped on it, and only the Master copies a find to a character", async () => {
    const { id, own } = await area({});
    const [item, rollTable] = await master.evaluate(async () => [
      (await Item.create({ name: "Bende", type: "gear" })).uuid,
      (await RollTable.create({ name: "Cassetti" })).uuid,
    ]);
    await drop(own, { type: "Item", uuid: item });
    await drop(own, { type: "RollTable", uuid: rollTable });
    await expect.poll(() => own.locator('[name="system.table"]').inputValue()).toBe(rollTable);
    await own.locator('[name="system.table"]').selectOption("");
    await expect.poll(() => stored(player, id, "system.table")).toBeNull();

    const find = { type: "Item", uuid: `Actor.${id}.Item.${await row(own, "Bende").getAttribute("data-item-id")}` };
    await drop(await openSheet(player, hero), find);
    await expectWarning(player, "solo il Master");
    await drop(await openSheet(master, hero), find);
    await expect.poll(() => stored(player, hero, "items")).toMatchObject([{ name: "Bende" }]);
    expect(await stored(player, id, "items")).toHaveLength(1);
  });

  test("an area in a locked compendium says to import it, and writes nothing", async () => {
    const before = JSON.stringify(table.snapshot());
    await master.evaluate(async () => {
      const source = { _id: foundry.utils.randomID(), name: "Infermeria", type: "area", system: { die: 8 } };
      await new Actor.implementation(source, { pack: "sid-scorte.adversaries" }).sheet.render({ force: true });
    });
    const sheet = master.locator(".sid-sheet");
    await search(sheet).click();
    await expectWarning(master, "importalo");
    expect(
      await sheet.locator(':is([name^="system."], [data-action=chooseDie], [data-action=restock]):enabled').count(),
    ).toBe(0);
    await closeWindows(master);
    await table.sync();
    expect(JSON.stringify(table.snapshot())).toBe(before);
  });
});
