import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import {
  cardsOf,
  closeWindows,
  createActor,
  enter,
  expectWarning,
  openSheet,
  placeToken,
  row,
  showTab,
  stored,
} from "./support/sheets.js";
import { forceDice, openTable, VERSIONS } from "./support/table.js";

const arm = (name, type, system) => ({ name, type, system: { equipped: true, ...system } });
const ITEMS = [
  arm("Pistola", "weapon", { skill: "ranged", ammunition: "Colpi", modifiers: [{ target: "ranged", value: 2 }] }),
  arm("Ascia", "weapon", { damage: "1d8" }),
  arm("Bisturi", "weapon", { damage: "1d4" }),
  arm("Sonno", "spell", {}),
  arm("Guarigione", "spell", { healing: "1d6" }),
  { name: "Colpi", type: "gear", system: { quantity: 20 } },
  { name: "Bende", type: "gear", system: { quantity: 4, consumable: true, healing: "1d4" } },
];

describe.each(VERSIONS)("rolling from a sheet on v%i", (version) => {
  let table, master, player, id, friend, sheet, dialog;

  beforeAll(async () => {
    table = await openTable({ version });
    [master, player] = [await table.join("master"), await table.join("player1")];
    const system = { characteristics: { intellect: 3 }, skills: { medicine: { grade: 3 } } };
    id = await createActor(table, master, { name: "Irene", type: "character", owner: "player1", system, items: ITEMS });
    friend = await createActor(table, master, { name: "Tobia", type: "character", owner: "player2" });
    const npc = await createActor(table, master, { name: "Androide", type: "npc" });
    await placeToken(table, master, npc, { name: "Tecnico" });
    await placeToken(table, master, npc, { name: "Spia", hidden: true });
    sheet = await openSheet(player, id, { position: { left: 0, top: 0 } });
    dialog = player.locator(".sid-prompt");
  });
  afterEach(async () => {
    table.setLatency(0);
    await target(false);
    await closeWindows(player);
    await openSheet(player, id);
    await showTab(sheet, "skills");
    expect(table.takeProblems()).toEqual([]);
  });
  afterAll(() => table.close());

  const target = (on = true) =>
    player.evaluate((state) => canvas.tokens.placeables.find(({ name }) => name === "Tecnico").setTarget(state), on);
  const field = (name) => dialog.locator(`[name=${name}]`);
  const odds = () => dialog.locator(".sid-odds-list b").allTextContents();
  const submit = () => dialog.locator("[type=submit]").click();
  const rowsOf = (card) => card.rows.map(({ party }) => party.name);

  test("picking a skill opens one dialog, whose odds follow its fields", async () => {
    await sheet.locator("[name=skill]").selectOption("medicine");
    await dialog.getByText("tiro narrativo").waitFor();
    await sheet.locator(".sid-rolls [data-action=rollSkill]").press("Enter");
    await dialog.getByRole("button", { name: "Media 15" }).click();
    await expect.poll(odds).toEqual(["60%", "15%", "25%"]);
    await field("modifier").fill("+2");
    await expect.poll(odds).toEqual(["70%", "15%", "15%"]);
    await field("difficulty").fill("17");
    await expect.poll(odds).toEqual(["60%", "15%", "25%"]);
    await field("visibility").selectOption("blind");
    await forceDice(player, [[9, 20]]);
    expect(await cardsOf(player, submit)).toMatchObject([{ total: 17, isBlindRoll: true, roll: { difficulty: 17 } }]);
    await dialog.waitFor({ state: "detached" });
  });

  // The rest cannot differ between the profiles.
  if (version !== 13) return;

  test("Enter in the modifier makes one roll that counts it", async () => {
    await sheet.locator("[data-skill=medicine]").dblclick();
    await forceDice(player, [[10, 20]]);
    table.setLatency(200);
    await field("modifier").pressSequentially("-2");
    const cards = await cardsOf(player, async () => {
      for (let press = 0; press < 2; press++) await player.keyboard.press("Enter");
    });
    expect(cards).toMatchObject([{ total: 14 }]);
  });

  test("a bad modifier keeps the dialog and what was typed, and a cleared one is 0", async () => {
    await sheet.locator("[data-skill=medicine]").click();
    await field("difficulty").fill("12");
    await enter(field("modifier"), "2,5");
    await expectWarning(player, "«2,5» non è un numero intero");
    expect([await field("difficulty").inputValue(), await field("modifier").inputValue()]).toEqual(["12", "2,5"]);
    await forceDice(player, [[10, 20]]);
    expect(await cardsOf(player, () => enter(field("modifier"), ""))).toMatchObject([{ total: 16 }]);
  });

  test("arrow keys walk the menu without rolling, and Enter rolls", async () => {
    const menu = sheet.locator("[name=skill]");
    await forceDice(player, [[10, 20]]);
    const cards = await cardsOf(player, async () => {
      for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await menu.press(key);
      await dialog.getByRole("button", { name: "Tecnico" }).press("Enter");
    });
    expect(cards).toMatchObject([{ kind: "attack", source: "Pistola", total: 12 }]);
    await dialog.waitFor({ state: "detached" });
  });

  test("an attack is one click, spends a round, and takes the situational bonus once", async () => {
    await target();
    await table.sync();
    const pistol = sheet.locator(".sid-ready button", { hasText: "Pistola" });
    const rounds = await stored(player, id, "system.quantity", "Colpi");
    await forceDice(player, [
      [10, 20],
      [10, 20],
    ]);
    await sheet.locator("[name=situation]").fill("x");
    await pistol.click();
    await expectWarning(player, "«x» non è un numero");
    expect(await sheet.locator("[name=situation]").inputValue()).toBe("x");
    await sheet.locator("[name=situation]").fill("-3");
    const [first] = await cardsOf(player, () => pistol.click());
    expect([first.total, rowsOf(first)]).toEqual([9, ["Tecnico"]]);
    // The button ignores clicks until the referee has spent the round.
    await expect.poll(() => pistol.getAttribute("aria-busy")).toBeNull();
    expect(await cardsOf(player, () => pistol.dblclick())).toMatchObject([{ total: 12 }]);
    await expect.poll(() => pistol.textContent()).toContain(`×${rounds - 2}`);
    expect(await cardsOf(player, () => sheet.locator("[data-action=bareHands]").click())).toMatchObject([
      { source: "Mani nude", damage: "1d4" },
    ]);
  });

  test("a combat skill asks which weapon only when there are several", async () => {
    await sheet.locator("[data-skill=melee]").click();
    await dialog.getByRole("button", { name: "Ascia" }).click();
    const cards = await cardsOf(player, () => dialog.getByRole("button", { name: "Nessun bersaglio" }).click());
    expect(cards).toMatchObject([{ source: "Ascia", damage: "1d8", rows: [] }]);
  });

  test("the full dialog rolls a combat skill against a difficulty, or as a contest", async () => {
    await sheet.locator("[name=skill]").press("ArrowDown");
    await sheet.locator("[data-action=configureRoll]").click();
    await dialog.getByLabel("Prova", { exact: true }).check();
    expect(await cardsOf(player, () => enter(field("difficulty"), "10"))).toMatchObject([
      { type: "check", skill: "brawl" },
    ]);
    await dialog.waitFor({ state: "detached" });
    await sheet.locator("[data-action=configureRoll]").click();
    await dialog.getByLabel("Contrapposta").check();
    await field("against").selectOption("athletics");
    expect(await cardsOf(player, submit)).toMatchObject([{ kind: "contest", defences: ["athletics"] }]);
  });

  test("a contest preselects the usual answer, and only the Master can make it blind", async () => {
    await target();
    await sheet.locator("[data-skill=deceive]").click();
    await dialog.getByLabel("Contrapposta").check();
    expect([await field("against").inputValue(), await field("blind").count()]).toEqual(["search", 0]);
    expect(rowsOf((await cardsOf(player, submit))[0])).toEqual(["Tecnico"]);

    await (await openSheet(master, id)).locator("[data-skill=deceive]").click();
    await master.getByLabel("Contrapposta", { exact: true }).check();
    await master.locator(".sid-prompt [name=blind]").check();
    expect(await cardsOf(master, () => master.locator(".sid-prompt [type=submit]").click())).toMatchObject([
      { blind: true },
    ]);
  });

  test("a spell that does not wound is cast against a difficulty or a defence, and healing goes to the target", async () => {
    await showTab(sheet, "items");
    await sheet.locator(".sid-ready button", { hasText: "Sonno" }).click();
    const [cast] = await cardsOf(player, () => enter(field("difficulty"), "12"));
    expect([cast.type, cast.roll.label]).toEqual(["check", "Sonno · Ars-atk magico"]);
    await dialog.waitFor({ state: "detached" });
    await target();
    await sheet.locator(".sid-ready button", { hasText: "Sonno" }).click();
    expect(await cardsOf(player, submit)).toMatchObject([{ kind: "attack", source: "Sonno", damage: "" }]);
    for (const name of ["Guarigione", "Bende"]) {
      const [card] = await cardsOf(player, async () => {
        await row(sheet, name).getByText("Usa").click();
        await dialog.getByRole("button", { name: "Tecnico" }).click();
      });
      await dialog.waitFor({ state: "detached" });
      expect([card.kind, card.source, rowsOf(card)]).toEqual(["healing", name, ["Tecnico"]]);
    }
  });

  test("Dai a… lists those whom the player knows of, and refuses more than there is", async () => {
    await showTab(sheet, "items");
    await row(sheet, "Colpi").locator("[data-action=give]").click();
    await field("recipient").waitFor();
    expect(await field("recipient").locator("option").allTextContents()).toEqual(["Tobia", "Tecnico"]);
    await enter(field("quantity"), "99");
    await expectWarning(player, "Non ce ne sono abbastanza");
    await enter(field("quantity"), "5");
    await dialog.waitFor({ state: "detached" });
    expect(await stored(player, friend, "system.quantity", "Colpi")).toBe(5);
  });
});
