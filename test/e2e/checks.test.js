import { describe, expect, test } from "vitest";
import { button, cardOf, drawnCards, expectText, play, useTable } from "./support/play.js";

describe("checks", () => {
  const at = useTable({ version: 13 }, { master: "master", ada: "player1", bruno: "player2" });

  const medicine = (face, options) =>
    play(
      at,
      at.ada,
      [[face, 20]],
      async (given) => {
        const { message, ...result } = await api.check(the.actor("Ada"), { skill: "medicine", ...given });
        return { id: message.id, ...result };
      },
      options,
    );

  test("the total counts the characteristic, the grade, equipped items and the situation", async () => {
    await at.ada.evaluate(() => the.item("Ada", "Kit").update({ "system.equipped": true }));
    const results = [];
    for (const face of [9, 8, 6, 5]) results.push(await medicine(face, { difficulty: 15, modifier: -1 }));
    expect(results.map(({ total, outcome }) => `${total} ${outcome}`)).toEqual([
      "15 success",
      "14 partial",
      "12 partial",
      "11 failure",
    ]);
    await expectText(cardOf(at.bruno, results[0].id)).toContain(
      "15 Successo d20 9 Intelligenza +3 Grado di competenza +2 Kit +2 Situazione −1",
    );
  });

  test("a narrative roll names its quality, and can yield an item once", async () => {
    const { id, outcome } = await medicine(16);
    expect(outcome).toBe("narrative");
    await expectText(cardOf(at.ada, id)).toContain("21 Buona");
    const card = cardOf(at.master, id);
    await card.getByText("Assegna un oggetto").click();
    await card.locator("[name=name]").fill("Stecca di fortuna");
    await button(card, "Dai").dblclick();
    await expectText(cardOf(at.ada, id)).toContain("Ottiene Stecca di fortuna");
    await expect.poll(() => at.ada.evaluate(() => the.item("Ada", "Stecca di fortuna")?.system.quantity)).toBe(1);
  });

  test("the Master overrules on the card, and a player has no control there at all", async () => {
    const { id } = await medicine(2, { difficulty: 15 });
    await button(cardOf(at.master, id), "Successo parziale").click();
    await expectText(cardOf(at.bruno, id)).toContain("Successo parziale Deciso dal Master");
    expect(await cardOf(at.ada, id).locator(".message-content button, .message-delete").count()).toBe(0);
    await button(cardOf(at.master, id), "Fallimento").click();
    await expectText(cardOf(at.bruno, id)).not.toContain("Deciso dal Master");
  });

  test("a blank modifier is 0, and a bad one is refused by name with no roll", async () => {
    expect((await medicine(10, { modifier: "" })).total).toBe(15);
    const refusal = await at.ada.evaluate(() =>
      api.check(the.actor("Ada"), { skill: "medicine", modifier: "2,5" }).catch(({ code, message }) => [code, message]),
    );
    expect(refusal).toEqual(["notWhole", expect.stringContaining("Bonus o malus: «2,5»")]);
    expect(await drawnCards(at.ada).count()).toBe(1);
  });

  test("one card gathers a request's results, and keeps a secret difficulty", async () => {
    const id = await play(at, at.master, [], async () => {
      const options = { skill: "medicine", difficulty: 17, secret: true, modifier: 2 };
      return (await api.request([the.actor("Ada"), the.actor("Bruno")], options)).message.id;
    });
    await play(at, at.ada, [[10, 20]], () => {});
    await play(at, at.bruno, [[3, 20]], () => {});
    await button(cardOf(at.ada, id), "Tira").dblclick();
    await button(cardOf(at.bruno, id), "Tira").click();
    await expectText(cardOf(at.master, id)).toMatch(/Difficoltà 17.*Ada 17 Successo.*Bruno 5 Fallimento/);
    await expectText(cardOf(at.bruno, id)).toMatch(/Ada 17 L'esito lo conosce il Master.*Bruno 5/);
    expect(await cardOf(at.bruno, id).innerHTML()).not.toMatch(/Successo|Fallimento|data-tone|Difficoltà <b>/);
    expect(await drawnCards(at.master).count()).toBe(1);
    expect(await at.master.evaluate(() => game.messages.size)).toBe(3);
  });

  test("selecting a token redraws no card", async () => {
    const { id } = await medicine(10);
    await expectText(cardOf(at.ada, id)).toContain("Medicina");
    // A redraw that gives the same HTML leaves the page alone, so this counts how often the card's view is read.
    await at.ada.evaluate((cardId) => {
      const kind = Object.getPrototypeOf(game.messages.get(cardId).system);
      const { view } = kind;
      window.draws = { count: 0, stop: () => Object.assign(kind, { view }) };
      kind.view = function () {
        window.draws.count++;
        return view.call(this);
      };
      canvas.tokens.releaseAll();
      the.token("Ada").object.control();
      return new Promise((resolve) => setTimeout(resolve, 300));
    }, id);
    const draws = () => at.ada.evaluate(() => window.draws.count);
    try {
      expect(await draws()).toBe(0);
      await at.master.evaluate((cardId) => void game.messages.get(cardId).update({ "system.narration": "Cura" }), id);
      await expect.poll(draws).toBeGreaterThan(0);
    } finally {
      await at.ada.evaluate(() => void window.draws.stop());
    }
  });

  test("the drop-down menu opens with nothing chosen, so the same skill can be picked twice", async () => {
    await at.ada.evaluate(() => void the.actor("Ada").sheet.render({ force: true }));
    const menu = at.ada.locator(".sid-sheet select[name=skill]");
    await menu.selectOption("craft");
    await at.ada.locator(".sid-prompt [data-action=dismiss]").click();
    await menu.focus();
    await menu.dispatchEvent("pointerdown");
    expect(await menu.inputValue()).toBe("");
    await menu.blur();
    expect(await menu.inputValue()).toBe("craft");
  });

  test("a new maximum keeps an unhurt character unhurt, and heals nobody", async () => {
    await at.ada.evaluate(() => void the.actor("Ada").sheet.render({ force: true }));
    await at.ada.locator("[data-action=toggleMode]").click();
    const type = async (field, text) => {
      await at.ada.locator(`[name="system.health.${field}"]`).fill(text);
      await at.ada.keyboard.press("Tab");
      await at.table.sync();
      return at.ada.evaluate(() => ({ ...the.actor("Ada").system.health }));
    };
    expect(await type("max", "25")).toEqual({ value: 25, max: 25 });
    await type("value", "24");
    expect(await type("max", "30")).toEqual({ value: 24, max: 30 });
  });
});
