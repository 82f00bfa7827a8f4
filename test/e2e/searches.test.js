import { describe, expect, test } from "vitest";
import { lookUpAgain } from "./support/cast.js";
import { button, cardOf, dieOf, drawnCards, expectText, expectWarning, play, useTable } from "./support/play.js";
import { forceDice, reload } from "./support/table.js";

describe("searches", () => {
  const at = useTable({ version: 14 }, { master: "master", assistant: "master2", ada: "player1", bruno: "player2" });

  async function searchHere([where, options]) {
    const { message, ...result } = await api.search(the.actor(where), options);
    return { id: message.id, ...result };
  }
  const search = (page, dice, where = "Infermeria", options = {}) => play(at, page, dice, searchHere, [where, options]);
  const set = (where, system) =>
    play(at, at.master, [], ([name, data]) => void the.actor(name).update({ system: data }), [where, system]);
  const tokenArt = (page, name) =>
    expect.poll(() => page.locator(`[data-token-name="${name}"] .token-image`).getAttribute("src"));
  const undo = (page, id) => page.evaluate((of) => the.code(api.undo(the.message(of))), id);

  test("the Infermeria throws 5, 1, 1, 3, 1: five finds, and then none", async () => {
    const results = [];
    for (const thrown of [
      [5, 8],
      [1, 8],
      [1, 6],
      [3, 4],
      [1, 4],
    ])
      results.push(await search(at.ada, [thrown]));
    expect(results.map(({ outcome, found, after }) => `${outcome} ${found} ${after}`)).toEqual([
      "found true 8",
      "stepped true 6",
      "stepped true 4",
      "found true 4",
      "exhausted true 0",
    ]);
    await tokenArt(at.bruno, "Infermeria").toContain("exhausted.svg");
    await expectText(cardOf(at.bruno, results[4].id)).toContain("d4 → Scorte esaurite");
    expect(await at.ada.evaluate(() => the.code(api.search(the.actor("Infermeria"))))).toBe("exhausted");
    expect(await drawnCards(at.ada).count()).toBe(5);
  });

  test("with two Masters online a 1 is one card and one step", async () => {
    await search(at.ada, [[1, 8]]);
    for (const page of [at.master, at.assistant, at.bruno]) {
      expect(await dieOf(page, "Infermeria")).toBe(6);
      await tokenArt(page, "Infermeria").toContain("d6.svg");
      expect(await drawnCards(page).count()).toBe(1);
    }
  });

  async function searchTogether(first, second) {
    await forceDice(at.ada, first);
    await forceDice(at.bruno, second);
    at.table.setLatency(600);
    const early = at.ada.evaluate(searchHere, ["Ponte di comando"]);
    await at.ada.waitForTimeout(300);
    const late = at.bruno.evaluate(searchHere, ["Ponte di comando"]);
    // Once both have rolled the same die, the lag has done its work.
    await expect.poll(() => at.table.snapshot().messages.length).toBeGreaterThan(1);
    at.table.setLatency(0);
    return Promise.all([early, late]);
  }

  test("on a d4 the second of two searchers finds nothing", async () => {
    await set("Ponte di comando", { die: 4 });
    const [first, second] = await searchTogether([[1, 4]], [[3, 4]]);
    expect(first).toMatchObject({ outcome: "exhausted", found: true });
    expect(second).toMatchObject({ outcome: "refused", found: false, before: 0, after: 0 });
    await expectText(cardOf(at.bruno, second.id)).toContain("Scorte esaurite");
  });

  test("from a d6 the second searcher throws again, on the d4", async () => {
    const [first, second] = await searchTogether(
      [[1, 6]],
      [
        [1, 6],
        [2, 4],
      ],
    );
    expect(first).toMatchObject({ outcome: "stepped", after: 4 });
    expect(second).toMatchObject({ outcome: "found", face: 2, before: 4, after: 4 });
    await expect.poll(() => drawnCards(at.bruno).count()).toBe(2);
  });

  test("a fresh area is searched by asking, and stays the Master's to edit", async () => {
    await play(at, at.master, [], async () => {
      const area = await Actor.create({ name: "Stiva", type: "area" });
      await game.scenes.active.createEmbeddedDocuments("Token", [
        (await area.getTokenDocument({ x: 0, y: 0 })).toObject(),
      ]);
    });
    await forceDice(at.ada, [[1, 6]]);
    const asked = at.ada.evaluate(searchHere, ["Stiva", { wanted: "una corda" }]);
    await expectText(drawnCards(at.master)).toContain("Cerca: una corda");
    expect(await at.ada.evaluate(() => the.code(api.search(the.actor("Stiva"))))).toBe("alreadyAsked");
    await Promise.all(
      [at.master, at.assistant].map((page) =>
        page.evaluate(() => document.querySelector("#chat-log [data-do=allow]")?.click()),
      ),
    );
    expect(await asked).toMatchObject({ outcome: "stepped", after: 4 });
    await expect.poll(() => drawnCards(at.ada).count()).toBe(1);
    expect(await at.ada.evaluate(() => the.actor("Stiva").isOwner)).toBe(false);
  });

  test("the Master's no posts no roll", async () => {
    await set("Infermeria", { access: "ask" });
    const asked = at.ada.evaluate(() => the.code(api.search(the.actor("Infermeria"))));
    await button(drawnCards(at.master), "Nega").click();
    expect(await asked).toBe("denied");
    expect(await at.ada.evaluate(() => game.messages.some((message) => message.rolls.length))).toBe(false);
  });

  test("an ask outlives its player's reload", async () => {
    await set("Infermeria", { access: "ask" });
    await play(at, at.ada, [], () => void api.search(the.actor("Infermeria")));
    await lookUpAgain(await reload(at.ada));
    await button(drawnCards(at.master), /^Consenti$/).click();
    await forceDice(at.ada, [[1, 8]]);
    await button(drawnCards(at.ada), "Tira").click();
    await expect.poll(() => dieOf(at.ada, "Infermeria")).toBe(6);
  });

  test("a hidden token puts an area out of reach, unless the Master asks for the roll", async () => {
    await play(at, at.master, [], () => void the.token("Infermeria").update({ hidden: true }));
    expect(await at.ada.evaluate(() => the.code(api.search(the.actor("Infermeria"))))).toBe("outOfReach");
    await play(at, at.master, [], () => void api.request(the.actor("Ada"), { area: the.actor("Infermeria") }));
    await forceDice(at.ada, [[1, 8]]);
    await button(drawnCards(at.ada), "Tira").click();
    await expectText(drawnCards(at.bruno)).toContain("Infermeria Ada 1 Trovato, ma le scorte calano d8 → d6");
  });

  test("a condition shifts the die that is thrown, and a 1 steps the stored one", async () => {
    await set("Infermeria", { conditions: [{ name: "Incendio", shift: -2 }] });
    const { id, ...result } = await search(at.ada, [[1, 4]]);
    expect(result).toMatchObject({ outcome: "stepped", before: 8, after: 6 });
    await expectText(cardOf(at.ada, id)).toContain("Tirato un d4 per le condizioni; il dado scorte è d8");
  });

  test("looting damages a place only on its last 1, and only where the rule is on", async () => {
    await set("Infermeria", { die: 4 });
    expect((await search(at.ada, [[1, 4]], "Infermeria", { loot: true })).outcome).toBe("exhausted");
    await set("Ponte di comando", { lootRule: "on" });
    expect((await search(at.ada, [[1, 6]], "Ponte di comando", { loot: true })).outcome).toBe("stepped");

    await set("Ponte di comando", { access: "ask" });
    await forceDice(at.ada, [[1, 4]]);
    const asked = at.ada.evaluate(searchHere, ["Ponte di comando"]);
    await button(drawnCards(at.master), "Consenti come saccheggio").click();
    expect(await asked).toMatchObject({ outcome: "damaged", found: false, after: 0 });
    await tokenArt(at.bruno, "Ponte di comando").toContain("damaged.svg");
  });

  test("a repair is a plain check whoever is targeted, and only a full success counts", async () => {
    await set("Infermeria", { die: 0, damaged: true });
    await at.ada.evaluate(() => the.token("Drone").object.setTarget(true));
    const repair = (face) => play(at, at.ada, [[face, 20]], () => api.repair(the.actor("Infermeria")));
    expect(await repair(11)).toEqual({ damaged: true, die: 0 });
    expect(await repair(12)).toEqual({ damaged: false, die: 0 });
    await expectText(drawnCards(at.master).last()).toMatch(/Tecnologia Difficoltà 15 15 Successo/);
    expect(await at.master.evaluate(() => game.messages.map(({ type }) => type))).toEqual(["check", "check"]);
    expect(await undo(at.master, await drawnCards(at.master).last().getAttribute("data-message-id"))).toBe("done");
    await at.table.sync();
    expect(await repair(20)).toEqual({ damaged: false, die: 0 });
    await button(drawnCards(at.master).last(), "Ripristina scorte").click();
    await tokenArt(at.ada, "Infermeria").toContain("d8.svg");
  });

  test("an overruled repair takes the area with it", async () => {
    await set("Infermeria", { damaged: true });
    await play(at, at.ada, [[2, 20]], () => api.repair(the.actor("Infermeria")));
    await drawnCards(at.master).getByRole("button", { name: "Successo", exact: true }).click();
    await tokenArt(at.ada, "Infermeria").toContain("d8.svg");
    await expectText(drawnCards(at.master)).toContain("Deciso dal Master");
    await button(drawnCards(at.master), "Fallimento").click();
    await tokenArt(at.ada, "Infermeria").toContain("damaged.svg");
  });

  test("undo takes back its own step, once, and never a later one", async () => {
    const first = await search(at.ada, [[1, 8]]);
    const second = await search(at.ada, [[1, 6]]);
    expect(await undo(at.ada, second.id)).toBe("masterOnly");
    await button(cardOf(at.master, first.id), "Annulla").click();
    await expectWarning(at.master).toContain("l'area è cambiata");
    expect((await Promise.all([undo(at.master, second.id), undo(at.assistant, second.id)])).sort()).toEqual([
      "alreadyUndone",
      "done",
    ]);
    expect(await dieOf(at.master, "Infermeria")).toBe(6);
    await expectText(cardOf(at.ada, second.id)).toContain("Annullato dal Master");
    expect(await undo(at.master, first.id)).toBe("done");
    await tokenArt(at.ada, "Infermeria").toContain("d8.svg");
  });

  test("once a requested search exhausts the area, the other rows say so instead of offering a roll", async () => {
    await set("Infermeria", { die: 4 });
    await play(
      at,
      at.master,
      [],
      () => void api.request([the.actor("Ada"), the.actor("Bruno")], { area: the.actor("Infermeria") }),
    );
    await forceDice(at.ada, [[1, 4]]);
    await button(drawnCards(at.ada), "Tira").click();
    await expectText(drawnCards(at.bruno)).toMatch(/Bruno Scorte esaurite$/);
  });
});
