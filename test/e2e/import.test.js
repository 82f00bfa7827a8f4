import { describe, expect, test } from "vitest";
import { expectFlawless, expectIn, openMenu, submit } from "./support/master.js";
import { button, expectText, expectWarning, useTable } from "./support/play.js";

describe("areas from a pasted list", () => {
  const at = useTable({ version: 13 }, { master: "master", player: "player1" });
  const count = () => at.master.evaluate(() => game.actors.size);
  const open = () => openMenu(at.master, "importAreas", ".sid-import");
  const field = (dialog, line, name) => dialog.locator(`[data-line="${line}"] [name=${name}]`);
  const expectValue = (control) => expect.poll(() => control.inputValue());
  const stored = (name) =>
    at.master.evaluate((wanted) => {
      const { die, description, masterNotes } = game.actors.getName(wanted).system;
      return [die, description, masterNotes];
    }, name);

  const unfold = (dialog, line) => dialog.locator(`[data-line="${line}"] summary`).click();

  async function paste(text) {
    const dialog = await open();
    await dialog.locator("[name=text]").fill(text);
    await dialog.locator("[data-line]").first().waitFor();
    return dialog;
  }

  test("the preview names each bad line, nothing is lost or created meanwhile, and text stays text", async () => {
    const before = await count();
    const list = "Aree della nave\n3. <i>Stiva</i>: <img src=x> & ricambi. Dado 1d10\n\nHangar d7";
    const dialog = await paste(list);
    await expectText(dialog.locator('[data-line="4"]')).toContain("«d7» non è un dado scorte");
    await expectText(field(dialog, 1, "use").locator("option:checked")).toBe("Titolo");
    await expectValue(field(dialog, 2, "name")).toBe("<i>Stiva</i>");
    await dialog.locator("[type=submit]").click();
    await expectWarning(at.master).toContain("Riga 4: «d7»");
    expect(await count()).toBe(before);
    await expectFlawless(dialog);

    await field(dialog, 4, "die").selectOption("4");
    await dialog.locator("[name=text]").press("Escape");
    await dialog.waitFor({ state: "detached" });
    await open();
    expect(await dialog.locator("[name=text]").inputValue()).toBe(list);
    await submit(dialog);
    expect([await count(), await stored("Hangar")]).toEqual([before + 2, [4, "", ""]]);
    await expectIn(at.player, () => {
      const { system, limited } = game.actors.getName("<i>Stiva</i>") ?? {};
      return [system?.die, system?.fullDie, system?.masterNotes, limited];
    }).toEqual([10, 10, "<p>&lt;img src=x&gt; &amp; ricambi</p>", true]);
  });

  test("lines are mended, joined and left out, and the button takes what is still being typed", async () => {
    const before = await count();
    const list = "## Armeria d8\nRastrelliere.\n- Pugnale (d6)\n## Cella\n> Buia.\n## Crediti";
    const dialog = await paste(list);
    await field(dialog, 3, "use").selectOption("join");
    await field(dialog, 4, "die").selectOption("12");
    await field(dialog, 6, "use").selectOption("skip");
    await dialog.locator("[name=text]").fill(`# Nave\n${list}`);
    await expectValue(field(dialog, 5, "die")).toBe("12");
    await unfold(dialog, 5);
    await field(dialog, 5, "masterNotes").fill("Una lima.");
    await field(dialog, 5, "name").press("End");
    await at.master.keyboard.type(" nord\n");
    expect(await count()).toBe(before);
    await at.master.keyboard.type("-est");
    await submit(dialog);
    expect([await count(), await stored("Armeria"), await stored("Cella nord-est")]).toEqual([
      before + 2,
      [8, "", "<p>Rastrelliere.</p><p>Pugnale (d6)</p>"],
      [12, "<p>Buia.</p>", "<p>Una lima.</p>"],
    ]);
  });

  test("a secret that was moved to the notes stays there while its room's die is retyped", async () => {
    const dialog = await paste("Dado;Nome;Descrizione\n7;Orto;Aiuole. La pianta è viva");
    await unfold(dialog, 2);
    await field(dialog, 2, "description").fill("Aiuole.");
    await field(dialog, 2, "masterNotes").fill("La pianta è viva");
    await dialog.locator("[name=text]").press("Control+End");
    for (const key of ["Home", "Delete", "1", "0"]) await at.master.keyboard.press(key);
    await expectValue(field(dialog, 2, "die")).toBe("10");
    await submit(dialog);
    expect(await stored("Orto")).toEqual([10, "<p>Aiuole.</p>", "<p>La pianta è viva</p>"]);
  });

  test("an unknown column starts as the Master's notes, and each column can be given another role", async () => {
    const dialog = await paste("Nome;Dado;Odore;Trappola;Sigla\nSerra;10;muschio;spore;S1");
    await expectValue(field(dialog, 2, "masterNotes")).toBe("Odore: muschio\nTrappola: spore\nSigla: S1");
    await dialog.getByLabel("Colonna Odore").selectOption("description");
    await dialog.getByLabel("Colonna Sigla").selectOption("ignore");
    await expectValue(field(dialog, 2, "description")).toBe("Odore: muschio");
    await expectFlawless(dialog);
    await submit(dialog);
    expect(await stored("Serra")).toEqual([10, "<p>Odore: muschio</p>", "<p>Trappola: spore</p>"]);
  });

  test("the example shows what was understood, a doubt stops nothing, and corrections outlast an edit", async () => {
    const dialog = await open();
    await button(dialog, "Parti da un esempio").click();
    const row = (line) => dialog.locator(`[data-line="${line}"]`);
    await expectText(row(9)).toMatch(/Bende ×2 Kit medico.*Reattore \(segreta\).*Medicina \+4/);
    await expectText(row(13)).toContain("Radiazioni · 1d4 a giro");
    const picture = () => dialog.locator(".sid-deck image").first().getAttribute("href");
    const firstPlan = await picture();
    await button(dialog, "Un'altra pianta").click();
    await expect.poll(picture).not.toBe(firstPlan);

    await unfold(dialog, 9);
    await field(dialog, 9, "bonuses").fill("Artigianato +2, Volo +1");
    await expectText(row(9)).toContain("«Volo +1» non è un'abilità");
    await field(dialog, 13, "name").fill("Nucleo");
    await expectText(row(6)).toContain("Nucleo (chiusa a chiave)");
    await unfold(dialog, 17);
    await field(dialog, 17, "where").fill("");
    await expectText(row(17).locator("p.sid-warn")).toContain("Non va sulla scena");
    await row(17).locator("[value=horror]").check();
    await dialog.locator("[name=sharesNotes]").check();
    await expectFlawless(dialog);
    const text = dialog.locator("[name=text]");
    await text.fill(`\n${await text.inputValue()}`);
    await submit(dialog);
    const made = await at.master.evaluate(() => {
      const actors = game.folders.getName("Stazione Eridano").contents;
      const named = (name) => actors.find((actor) => actor.name === name);
      const { description, modifiers } = named("Infermeria").system;
      return [description, modifiers, named("Nucleo").system.hazard.formula, named("La Vedova").img.split("/").at(-1)];
    });
    expect(made).toEqual([
      "<p>Il lettino è sfondato da sotto.</p>",
      [{ target: "craft", value: 2 }],
      "1d4",
      "horror.svg",
    ]);
  });

  test("a long list is corrected page by page, or all at once", async () => {
    const before = await count();
    const rooms = Array.from({ length: 60 }, (_, index) => `- Cabina ${index + 1}`);
    const dialog = await paste([...rooms, "- Ponte d7", "- Prua d4"].join("\n"));
    await dialog.locator("[name=defaultDie]").selectOption("6");
    await expectText(dialog.locator(".sid-import-plan")).toContain("40");
    expect(await button(dialog, "Crea la scena").isDisabled()).toBe(true);
    await dialog.locator("[name=page]").selectOption("1");
    await field(dialog, 60, "die").selectOption("20");
    await dialog.locator("[name=onlyProblems]").check();
    await field(dialog, 62, "name").waitFor({ state: "detached" });
    await dialog.locator("[name=defaultUse]").selectOption("skip");
    await submit(dialog);
    expect([await count(), (await stored("Cabina 1"))[0], (await stored("Cabina 60"))[0]]).toEqual([
      before + 61,
      6,
      20,
    ]);
  });
});
