import { readFile } from "node:fs/promises";
import { afterEach, describe, expect, test } from "vitest";
import { doubleClick, expectFlawless, expectIn, openMenu, submit } from "./support/master.js";
import { button, expectText, expectWarning, useTable } from "./support/play.js";
import { closeWindows, enter, openSheet } from "./support/sheets.js";

const SAVED = await readFile(new URL("../fixtures/ruleset-format-1.json", import.meta.url), "utf8");

const storedRules = () => game.settings.get("sid-scorte", "ruleset");
const skillIds = () => game.settings.get("sid-scorte", "ruleset").skills?.map(({ id }) => id);

describe("house rules", () => {
  const at = useTable({ version: 14 }, { master: "master", player: "player1" });
  afterEach(() => Promise.all([at.master, at.player].map(closeWindows)));
  const openEditor = () => openMenu(at.master, "houseRules", ".sid-rules");

  async function exported(editor) {
    const [download] = await Promise.all([at.master.waitForEvent("download"), button(editor, "Esporta").click()]);
    return JSON.parse(await readFile(await download.path(), "utf8"));
  }

  test("a player's open sheet follows at once, and no keystroke is lost under lag", async () => {
    const { master, player, table } = at;
    const sheet = await openSheet(player, await player.evaluate(() => game.user.character.id));
    const editor = await openEditor();
    await editor.getByLabel("Ricerca libera").check();
    await expectIn(player, storedRules).toEqual({ freeSearch: true });
    table.setLatency(80);
    await editor.locator("[name='characteristics.strength']").selectText();
    for (const name of ["Vigore", "Destrezza", "<b>Fibra</b>"]) {
      await master.keyboard.type(name, { delay: 25 });
      await master.keyboard.press("Tab");
    }
    await expectText(sheet).toMatch(/Vigore.*Destrezza.*<b>Fibra<\/b>/i);
    expect(await master.evaluate(() => document.activeElement.name)).toBe("characteristics.intellect");
  });

  test("skills are added, re-tied, moved, hidden and removed, and no grade is erased", async () => {
    const { player } = at;
    const editor = await openEditor();
    await enter(editor.getByLabel("Nuova abilità"), "Pilotare");
    await editor.getByLabel("Caratteristica di Pilotare").selectOption("strength");
    await editor.getByLabel("Uso in combattimento di Pilotare").selectOption("dodge");
    await enter(editor.getByLabel("Nome di Pilotare"), "Guidare");
    await button(editor, "Sposta su Guidare").press("Enter");
    await expectIn(player, () => game.settings.get("sid-scorte", "ruleset").skills?.at(-2)).toEqual({
      ...{ id: "pilotare", name: "Guidare" },
      ...{ characteristic: "strength", use: "dodge", hidden: false },
    });
    await expectIn(at.master, () => document.activeElement.ariaLabel).toBe("Sposta su Guidare");

    await button(editor, "Nave (senza magia)").click();
    await expect.poll(() => editor.getByLabel("Mostra Ars-atk magico").isChecked()).toBe(false);
    await button(editor, "Togli Medicina").dblclick();
    await expectIn(player, skillIds).not.toContain("medicine");
    await enter(editor.getByLabel("Nuova abilità"), "medicina");
    await expectIn(player, skillIds).toContain("medicine");
    expect(await player.evaluate(skillIds)).toHaveLength(17);
    expect(await player.evaluate(() => the.actor("Ada").system.skills.medicine.grade)).toBe(2);
  });

  test("a bad value is named, and the stored one stays", async () => {
    const editor = await openEditor();
    for (const [label, typed, warning, kept] of [
      ["Margine di successo parziale", "2,5", "Margine di successo parziale: «2,5» non è un numero intero", "3"],
      ["Nome di Lotta", "", "Nome di Lotta: serve un nome", "Lotta"],
      ["Nome di Medicina", "lotta", "«lotta» c'è già", "Medicina"],
    ]) {
      await enter(editor.getByLabel(label), typed);
      await expectWarning(at.master).toContain(warning);
      await expect.poll(() => editor.getByLabel(label).inputValue()).toBe(kept);
    }
    expect(await at.master.evaluate(storedRules)).toEqual({});
    await expectFlawless(editor);
  });

  test("a file is imported, exported and undone, and a bad one is refused by its field", async () => {
    const { master, player } = at;
    const editor = await openEditor();
    async function load(text) {
      const [chooser] = await Promise.all([master.waitForEvent("filechooser"), button(editor, "Importa").click()]);
      await chooser.setFiles({ name: "regole.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    }
    await load(SAVED.replace('"agility",', '"luck",'));
    await expectWarning(master).toContain("skills[2].characteristic: «luck»");
    await load(SAVED.replace('"format": 1,', '"format": 1'));
    await expectWarning(master).toContain("ha un errore alla riga 3");
    await load(SAVED.replace('"format": 1', '"format": 2'));
    await expectWarning(master).toContain("più recente");
    expect(await master.evaluate(storedRules)).toEqual({});

    await load(SAVED);
    const question = master.locator(".sid-prompt");
    await expectText(question).toContain("Vuoi importare le regole di «regole.json»?");
    await question.locator("[data-action=dismiss]").click();
    await question.waitFor({ state: "detached" });
    expect(await master.evaluate(storedRules)).toEqual({});

    await load(`\uFEFF${SAVED.replaceAll("\n", "\r\n")}`);
    await submit(question);
    await expectIn(player, storedRules).toMatchObject({ lootRule: true, characteristics: { toughness: "Vitalità" } });
    expect(await exported(editor)).toMatchObject(JSON.parse(SAVED));
    await button(editor, "Annulla").click();
    await expectIn(player, storedRules).toEqual({});
  });

  test("under lag, each button acts on what the window shows, typed text included", async () => {
    const { master, player, table } = at;
    const editor = await openEditor();
    const die = editor.getByLabel("Facce del dado");
    table.setLatency(60);
    await die.fill("8");
    await button(editor, "Annulla").click();
    await expect.poll(() => die.inputValue()).toBe("20");
    await die.fill("12");
    expect((await exported(editor)).checkDie).toBe(12);

    await editor.getByLabel("Nome di Eroica").fill("Epica");
    await editor.evaluate((window) => {
      document.activeElement.blur();
      for (const name of ["Facile", "Difficile", "Eroica"])
        window.querySelector(`[aria-label="Togli ${name}"]`).click();
    });
    const { difficulties } = await exported(editor);
    expect(difficulties.map(({ name }) => name)).toEqual(["Molto facile", "Media", "Molto difficile"]);

    await die.fill("10");
    await closeWindows(master);
    await expectIn(player, storedRules).toMatchObject({ checkDie: 10 });
  });

  test("a double click acts once, and the defaults come back only after a question", async () => {
    const { master, table } = at;
    const editor = await openEditor();
    await doubleClick(table, button(editor, "Sposta su Ingannare"));
    await doubleClick(table, button(editor.locator(".sid-scale").first(), "Aggiungi"));
    const { skills, difficulties } = await master.evaluate(storedRules);
    expect([skills[7].id, difficulties.length]).toEqual(["deceive", 7]);
    await doubleClick(table, button(editor, "Annulla"));
    await button(editor, "Predefinite").click();
    await expectText(master.locator(".sid-prompt")).toContain("regole predefinite");
    expect(await master.evaluate(storedRules)).toEqual({ skills });
    await submit(master.locator(".sid-prompt"));
    expect(await master.evaluate(storedRules)).toEqual({});
  });

  test("the longest names leave each skill on one line", async () => {
    const editor = await openEditor();
    await editor.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ width: 720 }));
    const row = editor.locator("[data-key=brawl]");
    const { height } = await row.boundingBox();
    for (const label of ["Forza", "Nome di Lotta"])
      await enter(editor.getByLabel(label, { exact: true }), "W".repeat(40));
    await expectIn(at.master, skillIds).toContain("brawl");
    expect((await row.boundingBox()).height).toBe(height);
    await expectFlawless(editor);
  });
});
