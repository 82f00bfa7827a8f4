import { afterEach, describe, expect, test } from "vitest";
import { doubleClick, dragAround, expectIn, token } from "./support/master.js";
import { attack, button, cardOf, defend, expectText, expectWarning, play } from "./support/play.js";
import { setMode, setSwitch, useTable } from "./support/play.js";
import { cardsOf, closeWindows, flawsOf } from "./support/sheets.js";

describe("the map", () => {
  const at = useTable({ version: 13 }, { master: "master", ada: "player1", bruno: "player2" });
  const pages = () => [at.master, at.ada, at.bruno];
  afterEach(async () => {
    await Promise.all(pages().map(closeWindows));
    await Promise.all(pages().map((page) => setMode(page, "public")));
    await floated();
  });

  const change = (name, changes) =>
    play(at, at.master, [], async ([who, what]) => void (await the.actor(who).update(what)), [name, changes]);
  const changeToken = (name, changes) =>
    play(at, at.master, [], async ([who, what]) => void (await the.token(who).update(what)), [name, changes]);
  const select = (...names) =>
    at.master.evaluate((all) => {
      canvas.tokens.releaseAll();
      for (const name of all) the.token(name).object.control({ releaseOthers: false });
    }, names);

  async function target(page, name, key = "t") {
    await token(page, name).hover();
    await page.keyboard.press(key);
  }

  async function hudOf(page, name) {
    await token(page, name).click({ button: "right" });
    return page.locator("#token-hud");
  }

  /** Who attacks whom on the one card that a gesture posts. */
  async function pairsOf(page, gesture) {
    const cards = await cardsOf(page, gesture);
    expect(cards.filter(({ embedded }) => !embedded)).toHaveLength(1);
    return cards.flatMap(({ party, rows = [] }) => rows.map((row) => `${party.name} > ${row.party.name}`));
  }

  /** What has floated since the last look, on the Master's screen, on Ada's and on Bruno's. */
  const floated = () =>
    Promise.all(
      pages().map((page) => page.evaluate("practiceTable.floated.splice(0).map(({ text }) => text).join(' ')")),
    );

  test("a player attacks from their token's HUD, once for a double click, and sees the rounds run down", async () => {
    const { ada, table } = at;
    await target(ada, "Drone");
    const hud = await hudOf(ada, "Ada");
    await expectText(hud).toBe("Coltello Pistola ×2 Dardo Mani nude");
    expect(await pairsOf(ada, () => doubleClick(table, button(hud, "Attacca: Pistola")))).toEqual(["Ada > Drone"]);
    await expectText(hud).toContain("Pistola ×1");
    expect(await cardsOf(ada, () => button(hud, "Mani nude").press("Enter"))).toMatchObject([{ skill: "brawl" }]);
    await expectIn(ada, () => document.activeElement.ariaLabel).toBe("Attacca: Mani nude · 1d4");
  });

  test("a HUD with many weapons stays small, and their names stay text", async () => {
    const name = "<img src=x onerror=alert(1)> Alabarda cerimoniale del terzo reggimento";
    const arm = async (named) => {
      const items = Array.from({ length: 16 }, () => ({ type: "weapon", name: named, system: { equipped: true } }));
      await the.actor("Ada").createEmbeddedDocuments("Item", items);
    };
    await play(at, at.master, [], arm, name);
    const list = (await hudOf(at.ada, "Ada")).locator(".sid-attacks");
    const { width, height } = await list.boundingBox();
    expect(Math.max(width, height)).toBeLessThan(220);
    await list.getByRole("button").nth(9).hover();
    await expectText(at.ada.locator("#tooltip")).toBe(`Attacca: ${name} · 1d6`);
    expect(await flawsOf(at.ada.locator("#token-hud"), ".sid-attacks")).toEqual([]);
  });

  test("a rectangle over the melee makes a volley of the allies who stand and are not targeted", async () => {
    const { master } = at;
    await dragAround(master, "Ada", "Infermeria");
    await target(master, "Bruno");
    const hud = await hudOf(master, "Drone");
    await expectText(hud).toContain("Attaccano in 2");
    const strike = () => button(hud, "Lama segreta").click();
    expect(await pairsOf(master, strike)).toEqual(["Tecnico > Bruno", "Drone > Bruno"]);

    await master.evaluate(() => the.token("Tecnico").object.setTarget(true));
    await expectText(hud).not.toContain("Attaccano");
    expect(await pairsOf(master, strike)).toEqual(["Drone > Tecnico"]);

    await master.evaluate(() => the.token("Ada").object.setTarget(true));
    await change("Drone", { "system.health.value": 0 });
    expect(await pairsOf(master, strike)).toEqual(["Tecnico > Ada"]);
  });

  test("the target tool's rectangle keeps the selection, and a model's sheet then asks nothing", async () => {
    const { master } = at;
    await dragAround(master, "Tecnico", "Drone");
    await master.click("[data-tool=target]");
    await dragAround(master, "Ada", "Bruno");
    await master.click("[data-tool=select]");
    await master.evaluate(() => void game.actors.getName("Androide infiltrato").sheet.render({ force: true }));
    expect(await pairsOf(master, () => master.click("[data-action=bareHands]"))).toEqual([
      "Tecnico > Bruno",
      "Drone > Bruno",
    ]);
  });

  test("a macro of an unlinked NPC acts for the selected tokens of its kind, also once its own is gone", async () => {
    const { master } = at;
    const shortcuts = await play(at, master, [], async () => {
      const model = game.actors.getName("Androide infiltrato");
      const wolf = await Actor.create({ name: "Lupo", type: "npc", items: model.toObject().items });
      const placed = [await wolf.getTokenDocument({ x: 400, y: 800 }), await model.getTokenDocument({ name: "Sonda" })];
      await game.scenes.active.createEmbeddedDocuments("Token", placed);
      the.token("Bruno").object.setTarget(true);
      return [model, the.actor("Sonda")].flatMap((actor) => [
        { item: actor.items.getName("Lama segreta").uuid },
        { actor: actor.uuid, skill: "melee" },
      ]);
    });
    const run = (shortcut) => pairsOf(master, () => master.evaluate((given) => api.runShortcut(given), shortcut));
    await select("Lupo");
    expect(await run(shortcuts[2])).toEqual(["Sonda > Bruno"]);
    await select("Drone");
    for (const shortcut of shortcuts) expect(await run(shortcut)).toEqual(["Drone > Bruno"]);

    await play(at, master, [], async () => void (await the.token("Sonda").delete()));
    await select("Tecnico", "Drone", "Lupo");
    for (const shortcut of shortcuts) expect(await run(shortcut)).toEqual(["Tecnico > Bruno", "Drone > Bruno"]);

    await select("Lupo");
    await master.evaluate((given) => api.runShortcut(given), shortcuts[2]);
    await expectText(master.locator(".sid-prompt")).toMatch(/^(?!.*Lupo)Chi agisce\?/);
    await at.ada.evaluate((given) => api.runShortcut(given), shortcuts[2]);
    await expectWarning(at.ada).toBe("L'oggetto non esiste più.");
  });

  async function wound(attacker, page, victim) {
    const id = await attack(at, page, [[20, 20]], attacker, [victim]);
    await defend(at, at.master, id, 1, { visibility: "public" });
    await play(at, at.master, [], (of) => api.applyDamage(the.message(of), { amount: 4 }), id);
    return id;
  }

  test("a wound, its undo and a hand edit each float once on every screen, and never over a hidden token", async () => {
    const id = await wound("Ada", at.ada, "Drone");
    await play(at, at.master, [], (of) => api.undo(the.message(of)), id);
    await change("Bruno", { "system.health.value": 13 });
    await changeToken("Tecnico", { "delta.system.health.value": 18 });
    expect(await floated()).toEqual(Array(3).fill("−4 +4 −7 −2"));

    await change("Ada", { "system.health": { value: 25, max: 25 } });
    await changeToken("Drone", { hidden: true });
    await change("Drone", { "system.health.value": 1 });
    await changeToken("Tecnico", { disposition: -2 });
    await change("Tecnico", { "system.health.value": 17 });
    expect(await floated()).toEqual(["−1", "", ""]);
  });

  test("a carried supply floats its step down, and its end in the words of its card", async () => {
    await play(at, at.master, [], async () => {
      await the.item("Ada", "Kit").update({ "system.supply": { die: 6, each: "use" } });
    });
    for (const faces of [6, 4]) {
      await play(at, at.ada, [[1, faces]], async () => void (await api.use(the.item("Ada", "Kit"))));
    }
    expect(await floated()).toEqual(Array(3).fill("Kit: d6 → d4 Kit: scorta finita"));
  });

  test("a floating wound tells no more than its card", async () => {
    await setMode(at.master, "gm");
    await wound("Drone", at.master, "Tecnico");
    expect(await floated()).toEqual(["−4", "", ""]);
    await setMode(at.master, "public");
    await setMode(at.ada, "blind");
    await wound("Ada", at.ada, "Drone");
    expect(await floated()).toEqual(["−4", "", ""]);

    await setSwitch(at.master, "hideNpcFigures");
    await wound("Drone", at.master, "Bruno");
    expect(await floated()).toEqual(["−4", "−?", "−4"]);
    await change("Drone", { "system.health.value": 20 });
    expect(await floated()).toEqual(["+4", "+?", "+?"]);
  });

  test("wounds that share a write float one by one, and a secret one stays secret", async () => {
    const { master, ada } = at;
    async function hit(attacker, page, damage) {
      const id = await attack(
        at,
        page,
        [
          [20, 20],
          [damage, 6],
        ],
        attacker,
        ["Tecnico"],
      );
      await defend(at, master, id, 1, { visibility: "public" });
      return id;
    }
    await setMode(master, "gm");
    const secret = await hit("Drone", master, 5);
    await setMode(master, "public");
    const open = await hit("Ada", ada, 2);
    /** Two calls would post two messages, which may arrive apart. So their messages are caught, and posted as one. */
    const acceptBoth = async (ids) => {
      const requests = [];
      const catcher = Hooks.on("preCreateChatMessage", (message) => {
        requests.push(message.toObject());
        return false;
      });
      await Promise.allSettled(ids.map((id, nth) => api.applyDamage(the.message(id), { amount: [5, 2][nth] })));
      Hooks.off("preCreateChatMessage", catcher);

      let writes = 0;
      const counter = Hooks.on("updateActor", () => void writes++);
      const posted = await ChatMessage.createDocuments(requests);
      while (!posted.every(({ system }) => system.stamp)) await new Promise((resolve) => setTimeout(resolve, 20));
      Hooks.off("updateActor", counter);
      return writes;
    };
    expect(await play(at, master, [], acceptBoth, [secret, open])).toBe(1);
    await expectIn(master, "practiceTable.floated.length").toBe(2);
    expect(await floated()).toEqual(["−5 −2", "−2", "−2"]);
  });

  test("a name on a card lights its token up, unless this user cannot see it", async () => {
    const { master, ada } = at;
    const id = await attack(at, ada, [], "Ada", ["Drone"]);
    const uuid = await ada.evaluate(() => the.token("Drone").uuid);
    const lit = (page) => expectIn(page, () => canvas.tokens.placeables.filter((t) => t.hover).map((t) => t.name));
    const point = (page) => cardOf(page, id).locator(`[data-token="${uuid}"]`).first().hover();
    await point(ada);
    await lit(ada).toEqual(["Drone"]);
    await ada.mouse.move(300, 20);
    await lit(ada).toEqual([]);

    await changeToken("Drone", { hidden: true });
    await Promise.all([point(master), point(ada)]);
    await lit(master).toEqual(["Drone"]);
    await lit(ada).toEqual([]);

    await ada.mouse.move(300, 20);
    const line = cardOf(ada, await wound("Ada", ada, "Tecnico")).locator("summary");
    await line.press("ArrowDown");
    await line.blur();
    await line.focus();
    await lit(ada).toEqual(["Ada", "Tecnico"]);
    await line.blur();
    await lit(ada).toEqual([]);
  });
});
