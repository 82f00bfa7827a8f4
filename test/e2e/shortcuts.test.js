import { afterEach, describe, expect, test } from "vitest";
import { expectFlawless, openTool, submit } from "./support/master.js";
import { button, expectText, expectWarning, play, useTable } from "./support/play.js";
import { cardsOf, closeWindows, drop } from "./support/sheets.js";

describe("shortcuts and requests", () => {
  const at = useTable({ version: 13 }, { master: "master", player: "player1" });
  afterEach(() => Promise.all([at.master, at.player].map(closeWindows)));

  /** Opens a journal page with these paragraphs, and gives its links. */
  async function linksIn(page, ...texts) {
    const content = texts.map((text) => `<p>${text}</p>`).join("");
    const write = async (text) =>
      (await JournalEntry.create({ name: "Note", ownership: { default: 2 }, pages: [{ name: "Uno", text }] })).id;
    const id = await play(at, at.master, [], write, { content });
    await page.evaluate(async (entry) => {
      (await game.journal.get(entry).sheet.render({ force: true })).setPosition({ left: 100, width: 300 });
    }, id);
    return page.locator(".journal-sheet .sid-link");
  }

  test("hotbar macros hold ids only, survive renaming, and say when the thing is gone", async () => {
    const { master, player } = at;
    const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
    const drags = await player.evaluate(() => [
      { type: "sid-scorte.skill", actor: the.actor("Ada").uuid, skill: "brawl" },
      the.item("Ada", "Coltello").toDragData(),
      the.actor("Infermeria").toDragData(),
    ]);
    for (const [index, data] of drags.entries()) {
      await drop(slot(index + 1), data);
      await slot(index + 1)
        .locator("img")
        .waitFor();
    }
    expect(await player.evaluate(() => game.macros.map(({ command }) => command).join())).not.toMatch(
      /Ada|Coltello|Lotta/,
    );

    const editor = master.locator(".sid-rules");
    await master.evaluate(() => void new (game.settings.menus.get("sid-scorte.houseRules").type)().render(true));
    await editor.getByLabel("Nome di Lotta").fill("Rissa");
    await master.keyboard.press("Enter");
    await editor.getByLabel("Nome di Rissa").waitFor();
    await play(at, master, [], async () => {
      await the.item("Ada", "Coltello").update({ name: "Lama" });
      await the.actor("Infermeria").update({ name: "Sala medica" });
    });
    await player.evaluate(() => the.token("Drone").object.setTarget(true));
    const press = async (number) => (await cardsOf(player, () => slot(number).click()))[0];
    expect(await press(1)).toMatchObject({ type: "opposed", roll: { label: expect.stringContaining("Rissa") } });
    expect(await press(2)).toMatchObject({ type: "opposed", source: "Lama" });
    expect(await press(3)).toMatchObject({ type: "search", area: { name: "Sala medica" }, party: { name: "Ada" } });

    await play(at, master, [], () =>
      the
        .item("Ada", "Lama")
        .delete()
        .then(() => {}),
    );
    await slot(2).click();
    await expectWarning(player).toBe("L'oggetto non esiste più.");
    expect(await (await linksIn(player, "[[/prova lotta 15]]")).textContent()).toBe("Rissa 15");
  });

  test("a journal link is read in any case and spelling", async () => {
    const spellings = {
      "[[/PROVA Medicina 15]]": "Medicina 15",
      "[[/prova medicine]]": "Medicina",
      "[[/prova furtivita molto&nbsp;difficile]]": "Furtività (Molto difficile)",
      "[[/prova armi  da tiro 10]]": "Armi da tiro 10",
      "[[/prova atletica 12]]": "Atletica-schivata 12",
      "[[/prova volontà dif magica]]": "Volontà-dif magica",
      "[[/prova lotta 5]]{&lt;b&gt;Spingi}": "<b>Spingi",
      "[[/Scorte R&amp;D]]": "R&D",
    };
    const links = await linksIn(at.player, ...Object.keys(spellings));
    expect(await links.allTextContents()).toEqual(Object.values(spellings));
  });

  test("a player's links roll, prefer the scene's area, and name what is unknown or ambiguous", async () => {
    const { master, player } = at;
    await play(at, master, [], async () => {
      await Actor.createDocuments(["Infermeria", "Stiva"].map((name) => ({ name, type: "area", system: { die: 20 } })));
      const copy = await the.actor("Ponte di comando").getTokenDocument({ actorLink: false });
      await game.scenes.active.createEmbeddedDocuments("Token", [copy.toObject()]);
    });
    const faults = {
      "[[/prova cucina 15]]": "«cucina» non esiste",
      "[[/prova medicina ardua]]": "«ardua» non è una difficoltà",
      "[[/scorte Stiva]]": "Non trovo un'area «Stiva»",
      "[[/scorte ponte di comando]]": "più di una voce",
    };
    const links = await linksIn(player, "[[/prova medicina media]]", "[[/scorte INFERMERIA]]", ...Object.keys(faults));
    const [check] = await cardsOf(player, () => links.nth(0).click({ modifiers: ["Shift"] }));
    expect(check).toMatchObject({ skill: "medicine", party: { name: "Ada" }, roll: { difficulty: 15 } });
    expect(await cardsOf(player, () => links.nth(1).press("Enter"))).toMatchObject([{ type: "search", die: 8 }]);
    for (const [index, warning] of Object.values(faults).entries()) {
      await links.nth(index + 2).click();
      await expectWarning(player).toContain(warning);
    }
  });

  test("the Master's link opens the request, filled in, for all or for the chosen", async () => {
    const { master } = at;
    const links = await linksIn(master, "[[/prova medicina 20]]", "[[/scorte Ponte di comando]]");
    const dialog = master.locator(".sid-prompt");
    await links.nth(0).click();
    await dialog.getByLabel("Difficoltà segreta").check();
    await dialog.getByLabel("Bonus o malus").fill("-2");
    await expectFlawless(dialog);
    expect(await cardsOf(master, () => submit(dialog))).toMatchObject([
      { skill: "medicine", difficulty: 20, secret: true, modifier: -2, rows: [{ name: "Ada" }, { name: "Bruno" }] },
    ]);
    await links.nth(1).click();
    await dialog.getByLabel("Bruno").check();
    expect(await cardsOf(master, () => submit(dialog))).toMatchObject([
      { type: "request", area: { name: "Ponte di comando" }, rows: [{ name: "Bruno" }] },
    ]);
  });

  test("a link proposes a hazard or a status, however it is written, and only to the Master", async () => {
    const { master, player } = at;
    const dialog = master.locator(".sid-prompt");
    const proposals = {
      "[[/pericolo 1d4 Freddo]]": { formula: "1d4", label: "Freddo", protection: "none" },
      "[[/Pericolo Schegge: 2D6+1 Fisica]]": { formula: "2d6 + 1", label: "Schegge", protection: "physical" },
      "[[/pericolo 2d6kh Fuoco]]": { formula: "2d6kh", label: "Fuoco" },
      "[[/pericolo 1d6 cura, Riposo]]": { formula: "1d6", label: "Riposo" },
      "[[/stato NAUSEA 2]]": { turns: "2" },
      "[[/stato al buio per 3 giri]]": { turns: "3" },
      "[[/stato Panico]]": { turns: "" },
    };
    const faults = {
      "[[/pericolo Freddo]]": "«Freddo» non è una formula valida",
      "[[/stato Singhiozzo]]": "«Singhiozzo»",
      "[[/stato Nausea -1]]": "Durata in giri",
    };
    let links = await linksIn(master, ...Object.keys(faults), ...Object.keys(proposals));
    for (const [index, warning] of Object.values(faults).entries()) {
      await links.nth(index).dispatchEvent("click");
      await expectWarning(master).toContain(warning);
    }
    for (const [index, fields] of Object.values(proposals).entries()) {
      await links.nth(index + 3).dispatchEvent("click");
      await dialog.getByLabel("Ada").uncheck();
      const read = (form) => Object.fromEntries(new FormData(form.closest("form")));
      expect(await dialog.locator("[type=submit]").evaluate(read)).toMatchObject(fields);
      await expectFlawless(dialog);
      await submit(dialog);
    }
    const struck = () => ["Ada", "Bruno", "Drone"].map((name) => [...the.actor(name).statuses].sort());
    await expect.poll(() => player.evaluate(struck)).toEqual([[], ["darkness", "shaken", "sickened"], []]);
    const victims = () =>
      game.messages.contents.flatMap(({ system }) => system.rows?.map(({ party }) => party.name) ?? []);
    expect(await player.evaluate(victims)).toEqual(["Bruno", "Bruno", "Bruno", "Bruno"]);
    expect(await player.evaluate(() => game.messages.filter(({ system }) => system.kind === "healing").length)).toBe(1);

    links = await linksIn(player, "[[/pericolo 1d4]]");
    await links.click();
    await expectWarning(player).toContain("Master");
  });

  test("damage with no attacker follows the selection, and a bad formula keeps the dialog", async () => {
    const { master } = at;
    const dialog = await openTool(master, "hazard");
    await expectText(dialog).toContain("Seleziona sulla scena");
    await master.evaluate(() =>
      ["Bruno", "Drone"].map((name) => the.token(name).object.control({ releaseOthers: false })),
    );
    await expectText(dialog).toContain("Bruno Drone");
    await dialog.getByLabel("Formula").fill("abc");
    await button(dialog, "Tira il danno").click();
    await expectWarning(master).toContain("«abc» non è una formula valida");
    await dialog.getByLabel("Formula").fill("7");
    await dialog.getByLabel("Fisica").check();
    await expectFlawless(dialog);
    const [card] = await cardsOf(master, () => submit(dialog));
    expect(card).toMatchObject({
      kind: "hazard",
      total: 7,
      rows: [{ protection: [{ value: 2 }] }, { party: { name: "Drone" } }],
    });
  });
});
