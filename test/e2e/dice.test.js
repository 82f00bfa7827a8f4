import { beforeEach, describe, expect, test } from "vitest";
import {
  attack,
  cardOf,
  defend,
  dieOf,
  drawnCards,
  expectText,
  play,
  setMode,
  setSwitch,
  useTable,
} from "./support/play.js";
import { forceDice, VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("dice on screen and by hand, on v%i", (version) => {
  const at = useTable({ version, modules: ["dice-so-nice"] }, { master: "master", ada: "player1", bruno: "player2" });

  const pace = (page, duration) =>
    page.evaluate((ms) => Object.assign(practiceTable.dice, { duration: ms ?? Infinity }).duration, duration);
  const shown = (page) => page.evaluate(() => practiceTable.dice.shown.map(({ total }) => total));
  beforeEach(async () => {
    for (const page of [at.master, at.ada, at.bruno]) {
      await pace(page, 20);
      await page.evaluate(() => practiceTable.dice.shown.splice(0));
    }
  });

  async function exhaustPonte() {
    await play(at, at.master, [], () => void the.actor("Ponte di comando").update({ "system.die": 4 }));
    await play(at, at.ada, [[1, 4]], () => void api.search(the.actor("Ponte di comando")));
  }

  test("dice show only where their figures may", async () => {
    await setMode(at.ada, "blind");
    await play(at, at.ada, [[11, 20]], () => void api.check(the.actor("Ada"), { skill: "stealth", difficulty: 15 }));
    await setMode(at.ada, "public");
    await setSwitch(at.master, "hideNpcFigures");
    await attack(at, at.master, [[13, 20]], "Drone", ["Bruno"]);
    expect([await shown(at.master), await shown(at.ada), await shown(at.bruno)]).toEqual([[11, 13], [], []]);
  });

  test("a card's die rolls once, as its actor's, and so does any other message's", async () => {
    await play(at, at.ada, [[11, 20]], () => void api.check(the.actor("Ada"), { skill: "stealth" }));
    await play(at, at.ada, [[4, 6]], () => new foundry.dice.Roll("1d6").toMessage().then(() => {}));
    const actorId = await at.ada.evaluate(() => the.actor("Ada").id);
    expect(await at.bruno.evaluate("practiceTable.dice.shown")).toMatchObject([{ total: 11, actorId }, { total: 4 }]);
  });

  // The rest cannot differ between the profiles.
  if (version !== 14) return;

  test("the module's own switch hides an NPC's dice, even from a hidden token", async ({ onTestFinished }) => {
    const hide = (on) => at.bruno.evaluate((hides) => (practiceTable.dice.hideNpcRolls = hides), on);
    onTestFinished(() => hide(false));
    await hide(true);
    await play(at, at.master, [], () => void the.token("Drone").update({ hidden: true }));
    for (const name of ["Tecnico", "Drone"]) await attack(at, at.master, [[13, 20]], name, ["Bruno"]);
    expect([await shown(at.ada), await shown(at.bruno)]).toEqual([[13, 13], []]);
  });

  test("a search does not wait for dice in a Master's tab that is out of sight", async ({ onTestFinished }) => {
    const look = (hidden) =>
      at.master.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    onTestFinished(() => look(false));
    await pace(at.master, null);
    await exhaustPonte();
    await look(true);
    await at.table.sync();
    expect(await dieOf(at.ada, "Ponte di comando")).toBe(0);
    await play(at, at.ada, [[1, 8]], () => void api.search(the.actor("Infermeria")));
    expect([await dieOf(at.ada, "Infermeria"), await shown(at.master)]).toEqual([6, [1]]);
  });

  test("card and map wait for the die to stop", async () => {
    for (const page of [at.master, at.ada]) await pace(page, 5000);
    await exhaustPonte();
    await expectText(drawnCards(at.ada)).toContain("I dadi rotolano");
    expect(await dieOf(at.ada, "Ponte di comando")).toBe(4);
    await expectText(drawnCards(at.ada)).toContain("Scorte esaurite");
    expect([await dieOf(at.ada, "Ponte di comando"), await shown(at.ada)]).toEqual([0, [1]]);
  });

  test("an animation that never ends does not stop the change", async () => {
    for (const page of [at.master, at.ada]) await pace(page, null);
    await exhaustPonte();
    await expectText(drawnCards(at.ada)).toContain("Scorte esaurite");
  });

  test("a watcher with slower dice sees each throw once, and the same figures", async () => {
    const id = await attack(
      at,
      at.ada,
      [
        [15, 20],
        [7, 8],
      ],
      "Ada",
      ["Tecnico"],
    );
    await expectText(cardOf(at.bruno, id)).toContain("Coltello 19");
    await pace(at.bruno, 5000);
    await defend(at, at.master, id, 2);
    expect(await cardOf(at.bruno, id).innerText()).not.toMatch(/Colpito|Danno/);
    for (const page of [at.ada, at.bruno, at.master]) {
      await expectText(cardOf(page, id)).toContain("Colpito Danno 4 (7 − 3 di protezione)");
      expect(await shown(page)).toEqual([19, 7, 7]);
    }
  });

  test("a volley throws each line's die once", async () => {
    const volley = async () => (await api.volley(["Tecnico", "Drone"].map(the.token), the.token("Bruno"))).message.id;
    const id = await play(
      at,
      at.master,
      [
        [13, 20],
        [7, 20],
      ],
      volley,
    );
    await expectText(cardOf(at.bruno, id)).toMatch(/Tecnico → Bruno, 13.*Drone → Bruno, 7.*Resistenza/);
    expect(await shown(at.bruno)).toEqual([13, 7]);
  });

  test("typed faces are used, and an open prompt holds nobody up", async () => {
    await at.ada.evaluate(() => game.settings.set("core", "manualDice", true));
    const prompt = at.ada.locator(".roll-resolver");
    const enter = async (face) => {
      await prompt.locator("input").fill(String(face));
      await prompt.locator("input").press("Enter");
    };
    const check = at.ada.evaluate(async () => (await api.check(the.actor("Ada"), { skill: "medicine" })).total);
    await enter(9);
    expect(await check).toBe(14);

    const search = at.ada.evaluate(async () => (await api.search(the.actor("Infermeria"))).after);
    await prompt.waitFor();
    await forceDice(at.bruno, [[5, 8]]);
    expect(await at.bruno.evaluate(async () => (await api.search(the.actor("Infermeria"))).outcome)).toBe("found");
    expect(await at.master.locator(".roll-resolver").count()).toBe(0);
    await enter(1);
    expect(await search).toBe(6);
    await at.ada.evaluate(() => game.settings.set("core", "manualDice", false));
  });
});
