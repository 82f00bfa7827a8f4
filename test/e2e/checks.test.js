import { describe, expect, test } from "vitest";
import { button, cardOf, drawnCards, expectText, play, setMode, useTable } from "./support/play.js";
import { VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("checks on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1", bruno: "player2" });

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
    expect(await cardOf(at.ada, id).locator("button, .message-delete").count()).toBe(0);
    await button(cardOf(at.master, id), "Fallimento").click();
    await expectText(cardOf(at.bruno, id)).not.toContain("Deciso dal Master");
  });

  test.each([
    ["blind", { master: true, ada: false, bruno: false }],
    ["gm", { master: true, ada: true, bruno: false }],
    ["self", { master: false, ada: true, bruno: false }],
  ])("scenario 9: a %s roll shows only to those entitled", async (mode, sees) => {
    await setMode(at.ada, mode);
    const { id } = await medicine(12, { difficulty: 15 });
    await setMode(at.ada, "public");
    for (const [viewer, entitled] of Object.entries(sees)) {
      const card = cardOf(at[viewer], id);
      if (entitled) await expectText(card).toContain("17 Successo");
      else expect(await card.innerHTML()).not.toMatch(/Successo|Medicina|data-tone|>17</);
    }
  });

  test("scenario 13: a blank modifier is 0, and a bad one is refused by name with no roll", async () => {
    expect((await medicine(10, { modifier: "" })).total).toBe(15);
    const refusal = await at.ada.evaluate(() =>
      api.check(the.actor("Ada"), { skill: "medicine", modifier: "2,5" }).catch(({ code, message }) => [code, message]),
    );
    expect(refusal).toEqual(["notWhole", expect.stringContaining("Bonus o malus: «2,5»")]);
    expect(await drawnCards(at.ada).count()).toBe(1);
  });

  test("a player cannot roll for another's character", async () => {
    expect(await at.bruno.evaluate(() => the.code(api.check(the.actor("Ada"), { skill: "medicine" })))).toBe(
      "notOwner",
    );
  });

  test("hooks can change or cancel a check, and hear of its result", async () => {
    const heard = await play(at, at.ada, [[10, 20]], async () => {
      const results = [];
      Hooks.once("sid-scorte.check", ({ total }) => results.push(total));
      Hooks.once("sid-scorte.preCheck", (options) => void (options.modifier = 4));
      await api.check(the.actor("Ada"), { skill: "medicine" });
      Hooks.once("sid-scorte.preCheck", () => false);
      return [...results, await the.code(api.check(the.actor("Ada"), { skill: "medicine" })), game.messages.size];
    });
    expect(heard).toEqual([19, "cancelled", 1]);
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

  test("scenario 31: selecting a token redraws no card, and a card does not grow with the inventory", async () => {
    const { id } = await medicine(10);
    const redraws = await at.ada.evaluate(async () => {
      let changes = 0;
      const observer = new MutationObserver(() => changes++);
      observer.observe(document.querySelector("#chat-log"), { subtree: true, childList: true });
      the.token("Ada").object.control();
      await new Promise((resolve) => setTimeout(resolve, 100));
      observer.disconnect();
      return changes;
    });
    expect(redraws).toBe(0);

    const carry = (count) =>
      at.ada.evaluate(async (length) => {
        const system = { equipped: true, modifiers: [{ target: "medicine", value: 1 }] };
        await the.actor("Ada").createEmbeddedDocuments(
          "Item",
          Array.from({ length }, () => ({ name: "Ferro", type: "gear", system })),
        );
      }, count);
    const partsOf = (message) => at.ada.evaluate((of) => the.message(of).rolls[0].options.parts.length, message);
    await carry(10);
    const few = await medicine(10);
    await carry(90);
    const many = await medicine(10);
    expect([few.total, many.total]).toEqual([25, 115]);
    expect(await partsOf(many.id)).toBe(await partsOf(few.id));
    expect(await partsOf(id)).toBe(2);
  });

  test("the odds are the rules' worked figures, and a die that does not exist is refused", async () => {
    const odds = await at.ada.evaluate(async () => [
      api.odds.check({ bonus: "6", difficulty: 15 }),
      api.odds.opposed({ attack: 3, defence: 3 }),
      await the.code((async () => api.odds.supply({ die: 7 }))()),
    ]);
    expect(odds).toEqual([
      { success: 0.6, partial: 0.15, failure: 0.25 },
      { attacker: 0.475, defender: 0.525 },
      "notSupplyDie",
    ]);
  });

  test("a hidden token on another scene does not make a player's character nameless", async () => {
    await play(at, at.master, [], async () => {
      const next = await Scene.create({ name: "Domani" });
      await next.createEmbeddedDocuments("Token", [{ ...the.token("Ada").toObject(), hidden: true }]);
      await the.token("Ada").delete();
    });
    const alias = await at.ada.evaluate(
      async () => (await api.check(game.user.character, { skill: "craft" })).message.speaker.alias,
    );
    expect(alias).toBe("Ada");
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
