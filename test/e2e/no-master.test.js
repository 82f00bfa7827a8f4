import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freshCast, QUIET_WORLD, seat } from "./support/cast.js";
import { button, cardOf, expectText, expectWarning, healthOf, play, trayOf, unfold } from "./support/play.js";
import { openSheet } from "./support/sheets.js";
import { forceDice, openTable } from "./support/table.js";

describe("with no Master connected", () => {
  const at = {};
  beforeAll(async () => {
    at.table = await openTable({ version: 13, world: QUIET_WORLD });
    const master = await seat(at.table, "master");
    await freshCast(at.table, master);
    await master.close();
    at.ada = await seat(at.table, "player1");
    at.bruno = await seat(at.table, "player2");
  });
  afterAll(() => at.table.close());

  test("a tied bluff goes to the defence, offers no damage, and leaves the next roll plain", async () => {
    const id = await play(
      at,
      at.ada,
      [[14, 20]],
      async () => (await api.oppose(the.token("Ada"), the.token("Bruno"), { skill: "deceive" })).message.id,
    );
    const card = cardOf(at.bruno, id);
    expect(await card.locator("[name=skill]").inputValue()).toBe("search");
    await forceDice(at.bruno, [[14, 20]]);
    await button(card, "Rispondi").click();
    await expectText(await unfold(at.ada, id)).toContain("Vince Bruno Parità: vince la difesa");
    for (const page of [at.ada, at.bruno]) expect(await cardOf(page, id).locator(".sid-card button").count()).toBe(0);
    const next = await at.bruno.evaluate(
      async () => (await api.check(the.actor("Bruno"), { skill: "medicine" })).message.type,
    );
    expect(next).toBe("check");
  });

  test("two players fight it out, and the wounded one accepts and undoes", async () => {
    const id = await play(
      at,
      at.ada,
      [
        [18, 20],
        [7, 8],
      ],
      async () => (await api.oppose(the.token("Ada"), the.token("Bruno"), { skill: "melee" })).message.id,
    );
    await forceDice(at.bruno, [[2, 20]]);
    await button(cardOf(at.bruno, id), "Resistenza").click();
    await button(cardOf(at.bruno, id), "Accetta").click();
    await expect.poll(() => healthOf(at.ada, "Bruno")).toBe(15);
    await button(cardOf(at.bruno, id), "Annulla").click();
    await expect.poll(() => healthOf(at.ada, "Bruno")).toBe(20);
  });

  test("a search is left for the Master, who finds it in the tray", async () => {
    const sheet = await openSheet(at.ada, await at.ada.evaluate(() => the.actor("Infermeria").id));
    await sheet.locator("[name=wanted]").fill("garze");
    await button(sheet, "Cerca scorte").click();
    await expectWarning(at.ada).toContain("Nessun Master è collegato");
    await at.ada.evaluate(() => api.runShortcut({ area: the.actor("Infermeria").uuid }));
    await expectWarning(at.ada).toContain("Hai già chiesto");

    const master = await seat(at.table, "master", { newcomer: true });
    await expectText(trayOf(master)).toMatch(/Ada .* Infermeria Cerca: garze/);
    await button(trayOf(master), /^Consenti$/).click();
    await button(trayOf(master), "Dai").waitFor();
    await master.close();
  });
});
