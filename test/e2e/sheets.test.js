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
import { forceDice, openTable, VERSIONS } from "./support/table.js";

const gear = (name, system) => ({ name, type: "gear", system });
const KIT = gear("Kit", { equipped: true, modifiers: [{ target: "medicine", value: 5 }] });
const VEST = { name: "Giubbotto", type: "armor", system: { equipped: true, protection: { physical: 2, magic: 0 } } };
const KNIVES = {
  name: "Coltelli",
  type: "weapon",
  system: { equipped: true, quantity: 3, skill: "ranged", modifiers: [{ target: "ranged", value: 1 }] },
};

describe.each(VERSIONS)("character and item sheets on v%i", (version) => {
  let table, master, player;

  beforeAll(async () => {
    table = await openTable({ version });
    [master, player] = [await table.join("master"), await table.join("player1")];
  });
  afterEach(async () => {
    table.setLatency(0);
    await Promise.all([master, player].map(closeWindows));
    expect(table.takeProblems()).toEqual([]);
  });
  afterAll(() => table.close());

  async function hero(data = {}) {
    const system = { characteristics: { intellect: 2 }, skills: { medicine: { grade: 3 } } };
    const id = await createActor(table, master, {
      name: "Irene",
      type: "character",
      owner: "player1",
      system,
      ...data,
    });
    return [id, await openSheet(player, id, { position: { left: 0, top: 0 } })];
  }
  const option = (sheet, skill) => sheet.locator(`[name=skill] [value=${skill}]`).textContent();
  const setRules = async (change) => {
    await master.evaluate((rules) => game.settings.set("sid-scorte", "ruleset", rules), change);
    await table.sync();
  };

  test("an effect shows in the totals and never in the inputs", async () => {
    const [id, sheet] = await hero();
    await showTab(sheet, "effects");
    await sheet.locator("[data-action=createEffect]").click();
    await sheet.locator('[name="effect.key.0"]').selectOption({ label: "Intelligenza" });
    await enter(sheet.locator('[name="effect.value.0"]'), "4");
    await expect.poll(() => option(sheet, "medicine")).toBe("Medicina +9");
    await sheet.locator("[data-action=toggleMode]").click();
    expect(await sheet.locator('[name="system.characteristics.intellect"]').inputValue()).toBe("2");
    await enter(sheet.locator('[name="system.characteristics.strength"]'), "-1");
    await sheet.locator("[data-action=toggleEffect]").click();
    await expect.poll(() => option(sheet, "medicine")).toBe("Medicina +5");
    expect(await stored(player, id, "system.characteristics")).toMatchObject({ intellect: 2, strength: -1 });
    await sheet.locator("[data-action=deleteEffect]").click();
    await player.locator(".sid-prompt [type=submit]").click();
    await expect.poll(() => stored(player, id, "effects")).toEqual([]);
  });

  test("dragging sorts an item, copies one from the world, and moves one to a sheet that is only seen", async () => {
    const items = [gear("Corda"), gear("Razioni", { quantity: 5 })].map((item, n) => ({ ...item, sort: n * 100 }));
    const [id, sheet] = await hero({ items });
    const friend = await createActor(table, master, { name: "Tobia", type: "character", ownership: { default: 1 } });
    const other = await openSheet(player, friend, { position: { left: 660, top: 0 } });
    await showTab(sheet, "items");
    await row(sheet, "Razioni").dragTo(row(sheet, "Corda"));
    await expect
      .poll(() => sheet.locator("[data-tab=items] .sid-entry-name").allTextContents())
      .toEqual(["Razioni", "Corda"]);

    await row(sheet, "Razioni").dragTo(other);
    await enter(player.locator(".sid-prompt [name=quantity]"), "2");
    await expect.poll(() => stored(player, friend, "system.quantity", "Razioni")).toBe(2);
    await row(sheet, "Corda").dragTo(other);
    await expect.poll(() => stored(player, id, "name", "Corda")).toBeUndefined();
    expect([
      await stored(player, id, "system.quantity", "Razioni"),
      await stored(player, friend, "name", "Corda"),
    ]).toEqual([3, "Corda"]);

    const uuid = await master.evaluate(async () => (await Item.create({ name: "Torcia", type: "gear" })).uuid);
    await table.sync();
    await drop(other, { type: "Item", uuid });
    await expectWarning(player, "Non controlli");
    await drop(sheet, { type: "Item", uuid });
    await row(sheet, "Torcia").waitFor();
  });

  test("an unlinked token's sheet edits that token alone, and closes quietly with it", async () => {
    const id = await createActor(table, master, { name: "Drone", type: "npc", items: [KIT] });
    await placeToken(table, master, id);
    const token = await master.evaluateHandle(() => canvas.scene.tokens.getName("Drone"));
    await token.evaluate(({ actor }) => void actor.sheet.render({ force: true }));
    const sheet = master.locator(".sid-sheet");
    await enter(sheet.locator('[name="system.health.value"]'), "-5");
    await showTab(sheet, "items");
    await row(sheet, "Kit").locator("[data-action=equip]").click();
    await expect.poll(() => option(sheet, "medicine")).toBe("Medicina +0");
    expect(await token.evaluate(({ actor }) => actor.system.health.value)).toBe(15);
    expect([
      await stored(master, id, "system.health.value"),
      await stored(master, id, "system.equipped", "Kit"),
    ]).toEqual([20, true]);

    await sheet.locator('[name="system.health.value"]').fill("3");
    await token.evaluate(async (document) => void (await document.delete()));
    await sheet.waitFor({ state: "detached" });
    await table.sync();
    expect(await stored(master, id, "system.health.value")).toBe(20);
  });

  // The rest cannot differ between the profiles.
  if (version !== 14) return;

  test("a grade that is not a whole number in range is refused, and the stored one comes back", async () => {
    const [id, sheet] = await hero();
    await sheet.locator("[data-action=toggleMode]").click();
    const grade = sheet.locator('[name="system.skills.medicine.grade"]');
    const causes = [
      ["2,5", "intero"],
      ["2.5", "intero"],
      ["-1", "da 0 a 100"],
      ["101", "da 0 a 100"],
      ["tre", "numero"],
    ];
    for (const [typed, cause] of causes) {
      await enter(grade, typed);
      await expectWarning(player, `Grado di competenza (Medicina): «${typed}»`);
      await expectWarning(player, cause);
      await expect.poll(() => grade.inputValue()).toBe("3");
    }
    await enter(sheet.locator("[name=name]"), "  ");
    await expectWarning(player, "Il nome non può restare vuoto");
    expect([await stored(player, id, "name"), await stored(player, id, "system.skills.medicine.grade")]).toEqual([
      "Irene",
      3,
    ]);
  });

  test("health takes a number or a change, and stays between 0 and its maximum", async () => {
    const [id, sheet] = await hero();
    const health = sheet.locator('[name="system.health.value"]');
    for (const [typed, shown] of [
      ["-2", "18"],
      ["-2", "16"],
      ["+ 30", "20"],
      ["7", "7"],
      ["21", "7"],
      ["−9", "0"],
    ]) {
      await enter(health, typed);
      await expect.poll(() => health.inputValue()).toBe(shown);
    }
    expect(await stored(player, id, "system.health.value")).toBe(0);
    expect(await sheet.locator(".sid-health").textContent()).toContain("Fuori combattimento");
  });

  test("what was just unequipped counts nowhere, even with lag", async () => {
    const [, sheet] = await hero({ items: [KIT, VEST] });
    const protection = sheet.locator("[data-protection=physical] b");
    expect(await sheet.locator("[data-skill=medicine]").getAttribute("data-tooltip-text")).toBe(
      "Intelligenza +2 · Grado di competenza +3 · Kit +5",
    );
    await showTab(sheet, "items");
    await sheet.locator("[name=skill]").selectOption("medicine");
    await player.locator(".sid-prompt [data-action=dismiss]").click();
    await forceDice(player, [[9, 20]]);
    table.setLatency(300);
    const [card] = await cardsOf(player, async () => {
      for (const name of ["Giubbotto", "Kit"]) await row(sheet, name).locator("[data-action=equip]").click();
      await sheet.locator(".sid-rolls [data-action=rollSkill]").click({ modifiers: ["Shift"] });
    });
    expect([card.total, await option(sheet, "medicine"), await protection.textContent()]).toEqual([
      14,
      "Medicina +5",
      "0",
    ]);
    for (const name of ["Giubbotto", "Kit"]) await row(sheet, name).locator("[data-action=equip]").click();
    await expect.poll(() => option(sheet, "medicine")).toBe("Medicina +10");
    expect(await protection.textContent()).toBe("2");
  });

  test("a stack counts once, and at 0 it is refused and stays", async () => {
    const [, sheet] = await hero({ items: [KNIVES] });
    expect(await option(sheet, "ranged")).toBe("Armi da tiro +1");
    await showTab(sheet, "items");
    await enter(row(sheet, "Coltelli").locator("input"), "0");
    await expect.poll(() => option(sheet, "ranged")).toBe("Armi da tiro +0");
    await sheet.locator(".sid-ready button", { hasText: "Coltelli" }).click();
    await expectWarning(player, "Coltelli: non ne restano più");
  });

  test("notes, a half-typed field and the caret outlive a wound", async () => {
    const [id, sheet] = await hero();
    const wound = async (value) => {
      await master.evaluate(([actor, to]) => game.actors.get(actor).update({ "system.health.value": to }), [id, value]);
      await expect.poll(() => sheet.locator('[name="system.health.value"]').inputValue()).toBe(String(value));
    };
    await showTab(sheet, "notes");
    await sheet.locator("prose-mirror button.toggle").click();
    await player.keyboard.type("La prta");
    for (let step = 0; step < 3; step++) await player.keyboard.press("ArrowLeft");
    await wound(16);
    await player.keyboard.type("o");
    await sheet.locator("[data-editor=save]").click();
    await expect.poll(() => sheet.locator(".editor-content").textContent()).toBe("La porta");

    await sheet.locator("[data-action=toggleMode]").click();
    await sheet.locator("[name=name]").fill("Ine");
    for (let step = 0; step < 2; step++) await player.keyboard.press("ArrowLeft");
    await wound(12);
    await player.keyboard.type("l");
    await sheet.locator("prose-mirror button.toggle").click();
    await player.keyboard.type("!");
    await sheet.locator(".window-header [data-action=close]").click();
    await expect.poll(() => stored(master, id, "system.notes")).toBe("!La porta");
    expect([await stored(master, id, "name"), await stored(master, id, "system.health.value")]).toEqual(["Ilne", 12]);
  });

  test("scroll, tab and skill stay put, and Tab fills in every grade under lag", async () => {
    const [id, sheet] = await hero({
      items: Array.from({ length: 40 }, (_, n) => ({ ...KIT, name: `Cosa ${n}`, sort: n })),
    });
    await sheet.locator("[name=skill]").press("ArrowDown");
    await showTab(sheet, "items");
    const last = row(sheet, "Cosa 39").locator("[data-action=equip]");
    await last.scrollIntoViewIfNeeded();
    const scroll = () => sheet.locator(".tab.active").evaluate((tab) => [tab.dataset.tab, tab.scrollTop]);
    const before = await scroll();
    await last.click();
    await expect.poll(() => last.getAttribute("aria-pressed")).toBe("false");
    expect(before[1]).toBeGreaterThan(0);
    expect(await scroll()).toEqual(before);

    await sheet.locator("[data-action=toggleMode]").click();
    await showTab(sheet, "skills");
    table.setLatency(20);
    const grades = sheet.locator('[name$=".grade"]');
    await grades.first().selectText();
    const typed = Array.from({ length: 16 }, (_, n) => 10 + n);
    for (const grade of typed) {
      await player.keyboard.type(String(grade), { delay: 15 });
      await player.keyboard.press("Tab");
    }
    const paths = await grades.evaluateAll((fields) => fields.map(({ name }) => name));
    await expect.poll(() => Promise.all(paths.map((path) => stored(master, id, path)))).toEqual(typed);
    expect(await sheet.locator("[name=skill]").inputValue()).toBe("brawl");
  });

  test("an item is created, edited from lists, refuses a broken formula, and is deleted", async () => {
    const [id, sheet] = await hero({ items: [gear("Dardi", { quantity: 6 })] });
    await showTab(sheet, "items");
    await sheet.locator("[data-type=weapon]").click();
    const item = player.locator(".sid-sheet:not(.sid-creature)");
    const field = (path) => item.locator(`[name="system.${path}"]`);
    const system = () => stored(player, id, "system", "Nuova arma");
    await enter(field("damage"), "abc");
    await expectWarning(player, "«abc» non è una formula valida");
    await expect.poll(() => field("damage").inputValue()).toBe("1d6");
    await enter(field("damage"), "D8+agilita");
    await expect.poll(() => field("damage").inputValue()).toBe("1d8 + Agilità");
    expect(await item.locator("datalist option").getAttribute("value")).toBe("Dardi");
    await enter(field("ammunition"), "dardi");
    await item.locator("[name=block]").selectOption("modifiers");
    await field("modifiers.0.value").waitFor();
    await item.locator("[data-action=addModifier]").click();
    await field("modifiers.1.target").selectOption("charisma");
    await enter(field("modifiers.1.value"), "-2");
    await item.locator("[data-action=removeRow]").first().click();
    await item.locator("[name=block]").selectOption("protection");
    await enter(field("protection.physical"), "1");
    await item.locator("[name=block]").selectOption("usage");
    await field("consumable").check();
    await expect.poll(system).toMatchObject({
      damage: "1d8 + @characteristics.agility",
      modifiers: [{ target: "charisma", value: -2 }],
      protection: { physical: 1, magic: 1 },
      consumable: true,
    });
    expect([await field("modifiers.0.target").inputValue(), await field("modifiers.0.value").inputValue()]).toEqual([
      "charisma",
      "−2",
    ]);
    await item.locator(".window-header [data-action=close]").click();
    expect(await row(sheet, "Nuova arma").textContent()).toContain("dardi ×6");
    await row(sheet, "Nuova arma").locator("[data-action=deleteItem]").click();
    await player.locator(".sid-prompt [type=submit]").click();
    await expect.poll(system).toBeUndefined();
  });

  test("open sheets follow the ruleset, and keep the grades and modifiers of skills that left it", async () => {
    const [id, sheet] = await hero({ items: [KIT] });
    const item = await openSheet(player, id, { item: "Kit", position: { left: 650 } });
    await setRules({
      skills: [{ id: "pilot", name: "Pilotare", characteristic: "agility", use: "none", hidden: false }],
    });
    await expect.poll(() => sheet.locator("[data-skill]").count()).toBe(1);
    expect(await item.locator('[name$=".target"] :checked').textContent()).toBe("Medicina (rimossa)");
    await enter(item.locator('[name="system.modifiers.0.value"]'), "6");
    await sheet.locator("[data-action=toggleMode]").click();
    await enter(sheet.locator('[name$=".grade"]'), "1");
    await expect.poll(() => option(sheet, "pilot")).toBe("Pilotare +1");
    await setRules({});
    await expect.poll(() => option(sheet, "medicine")).toBe("Medicina +11");
  });

  test("a skill drags with its actor and its id", async () => {
    const [id, sheet] = await hero();
    const payload = await sheet.locator("[data-skill=brawl]").evaluate((skill) => {
      const dataTransfer = new DataTransfer();
      skill.dispatchEvent(new DragEvent("dragstart", { bubbles: true, dataTransfer }));
      return JSON.parse(dataTransfer.getData("text/plain"));
    });
    expect(payload).toEqual({ type: "sid-scorte.skill", actor: `Actor.${id}`, skill: "brawl" });
  });

  test("a limited viewer gets an NPC's token name alone, and an observer can look but not act", async () => {
    const id = await createActor(table, master, {
      name: "Androide",
      type: "npc",
      ownership: { default: 1 },
      items: [KIT],
    });
    await placeToken(table, master, id, { name: "Tecnico", actorLink: true });
    const sheet = await openSheet(player, id);
    expect(await sheet.innerHTML()).not.toMatch(/Androide|Kit|Salute/);
    expect(await sheet.locator(".sid-name").textContent()).toBe("Tecnico");

    await master.evaluate((actor) => game.actors.get(actor).update({ "ownership.default": 2 }), id);
    await showTab(sheet, "items");
    const usable = sheet.locator(".window-content :is(input, select, button):enabled");
    expect(new Set(await usable.evaluateAll((all) => all.map(({ dataset }) => dataset.action)))).toEqual(
      new Set(["tab", "openItem"]),
    );

    const own = await openSheet(master, id);
    await showTab(own, "items");
    expect(await cardsOf(master, () => own.locator("[data-action=openGear]").click())).toMatchObject([
      { type: "loot" },
    ]);
    await own.getByText("Chiudi il bottino").click();
    await expect.poll(() => stored(player, id, "system.lootable")).toBe(false);
  });

  test("a new picture is saved, and hostile names stay text", async () => {
    const name = '<img src=x onerror="console.error(1)">';
    const [id, sheet] = await hero({
      name,
      items: [
        { ...KNIVES, name },
        { ...KIT, name },
      ],
    });
    await sheet.locator("[data-skill=medicine]").hover();
    await expect.poll(() => player.locator("#tooltip").textContent()).toContain(name);
    expect(await player.locator('img[src="x"]').count()).toBe(0);
    await sheet.locator("[data-edit=img]").press("Enter");
    const picture = "systems/sid-scorte/assets/portraits/irene.svg";
    await player.locator(`.sid-portraits [value="${picture}"]`).click();
    await expect.poll(() => stored(player, id, "img")).toBe(picture);
  });

  test("an NPC in a locked compendium says to import it, and writes nothing", async () => {
    await master.evaluate(async () => {
      const [npc] = await game.packs.get("sid-scorte.adversaries").getDocuments();
      await npc.sheet.render({ force: true });
    });
    const before = JSON.stringify(await table.snapshot());
    await master.locator("[data-skill=search]").click();
    await expectWarning(master, "importalo");
    expect(await master.locator('.sid-sheet [name^="system."]:enabled').count()).toBe(0);
    await closeWindows(master);
    await table.sync();
    expect(JSON.stringify(await table.snapshot())).toBe(before);
  });

  test("sheets opened, edited and closed 100 times leave nothing behind", async () => {
    const [id] = await hero();
    const area = await createActor(table, master, { name: "Stiva", type: "area" });
    const cycle = (times) =>
      master.evaluate(
        async ([ids, count]) => {
          for (let round = 0; round < count; round++) {
            for (const actor of ids.map((one) => game.actors.get(one))) {
              await actor.sheet.render({ force: true });
              const field = actor.sheet.element.querySelector('[name="system.health.value"], [name$=".difficulty"]');
              field.value = String(10 + (round % 2));
              field.dispatchEvent(new Event("change", { bubbles: true }));
              await practiceTable.ping();
              await actor.sheet.close();
            }
          }
        },
        [[id, area], times],
      );
    const devtools = await master.context().newCDPSession(master);
    const census = async () => {
      await table.sync();
      await devtools.send("HeapProfiler.collectGarbage");
      const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      return { listeners: jsEventListeners, windows: await master.evaluate(() => foundry.applications.instances.size) };
    };
    await cycle(2);
    const before = await census();
    await cycle(100);
    const after = await census();
    expect(after.windows).toBe(before.windows);
    expect(after.listeners).toBeLessThanOrEqual(before.listeners);
    const sheet = await openSheet(master, id);
    expect(
      await cardsOf(master, () => sheet.locator("[data-skill=craft]").click({ modifiers: ["Shift"] })),
    ).toHaveLength(1);
  });
});
