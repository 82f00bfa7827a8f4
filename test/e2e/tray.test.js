import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { seat } from "./support/cast.js";
import { attack, button, cardOf, expectText, healthOf, play, trayOf, useTable } from "./support/play.js";
import { forceDice, VERSIONS } from "./support/table.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

const soundsOf = (page) => page.evaluate(() => practiceTable.sounds.filter(({ src }) => src.includes("chime")).length);
const entriesOf = (page) => trayOf(page).locator(".sid-tray-entry");
const awaitedOf = (page) => trayOf(page).locator(".sid-tray-awaited");
const isGone = (page) => trayOf(page).waitFor({ state: "detached" });

/** Runs in the page: the parts of core's interface that the tray overlaps. */
function overlaps() {
  const tray = document.querySelector("#sid-tray").getBoundingClientRect();
  return ["#scene-controls", "#players", "#hotbar", "#sidebar", "#chat-notifications"].filter((part) => {
    const { left, right, top, bottom } = document.querySelector(part).getBoundingClientRect();
    return left < tray.right && tray.left < right && top < tray.bottom && tray.top < bottom;
  });
}

function request(at, names, times = 1) {
  const inPage = async ([who, count]) => {
    const call = () => api.request(who.map(the.token), { skill: "will" });
    return (await Promise.all(Array.from({ length: count }, call))).map(({ message }) => message.id);
  };
  return play(at, at.master, [], inPage, [names, times]);
}

describe.each(VERSIONS)("the tray on v%i", (version) => {
  const at = useTable({ version }, { master: "master" });

  test("lets a player who never opens the chat defend, accept and roll, and is back after a logout", async () => {
    const options = { newcomer: true, viewport: { width: 1366, height: 768 } };
    let bruno = await seat(at.table, "player2", options);
    expect(await trayOf(bruno).count()).toBe(0);
    const blow = [
      [20, 20],
      [5, 6],
    ];
    await attack(at, at.master, blow, "Tecnico", ["Bruno"]);
    await forceDice(bruno, [[1, 20]]);
    await button(trayOf(bruno), "Resistenza").click();
    await button(trayOf(bruno), "Accetta").focus();

    await request(at, ["Bruno"], 6);
    await expect.poll(() => entriesOf(bruno).count()).toBe(7);
    expect(await bruno.evaluate(overlaps)).toEqual([]);
    await bruno.keyboard.press("Enter");
    await expect.poll(() => healthOf(at.master, "Bruno")).toBe(17);
    await expect.poll(() => entriesOf(bruno).count()).toBe(6);
    await button(entriesOf(bruno).first(), "Tira").dblclick({ delay: 80 });
    await at.table.sync();
    expect(await entriesOf(bruno).count()).toBe(5);

    await bruno.close();
    await play(at, at.master, [], async () => {
      await ChatMessage.deleteDocuments([], { deleteAll: true });
      const actor = the.actor("Bruno");
      await game.scenes.active.delete();
      await api.request(actor, { skill: "will" });
    });
    bruno = await seat(at.table, "player2", options);
    await button(trayOf(bruno), "Tira").click();
    await isGone(bruno);
    await bruno.close();
  });
});

describe("the tray", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });

  test("never offers a step again once it is taken, however slow the screen", async () => {
    const slowDown = () =>
      Hooks.on("renderApplicationV2", ({ id }) => {
        for (const end = performance.now() + 500; id === "sid-tray" && performance.now() < end;);
      });
    const hook = await at.ada.evaluate(slowDown);
    await request(at, ["Ada"]);
    await trayOf(at.ada).waitFor();
    const isOfferedAgain = await at.ada.evaluate(async () => {
      const roll = document.querySelector("#sid-tray button[data-do]");
      roll.click();
      while (roll.ariaBusy && roll.isConnected) await new Promise((resolve) => setTimeout(resolve));
      return roll.isConnected;
    });
    await at.ada.evaluate((id) => Hooks.off("renderApplicationV2", id), hook);
    expect(isOfferedAgain).toBe(false);
  });

  test("rings once for a burst, not for one's own action nor when muted, and takes no focus", async () => {
    const { master, ada } = at;
    const chat = ada.locator("[data-chat=input]");
    await Promise.all([chat.click(), master.locator("[data-chat=input]").click()]);
    await request(at, ["Ada", "Drone"], 3);
    await expect.poll(() => awaitedOf(master).count()).toBe(3);
    await expect.poll(() => soundsOf(ada)).toBe(1);
    expect(await chat.evaluate((field) => field.matches(":focus"))).toBe(true);

    await button(trayOf(ada), "Suono").click();
    await trayOf(ada).locator("[data-action=sound][aria-pressed=false]").waitFor();
    await ada.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 60_000;
    });
    await request(at, ["Ada"]);
    await expect.poll(() => awaitedOf(master).count()).toBe(4);
    await at.table.sync();
    expect([await soundsOf(ada), await soundsOf(master)]).toEqual([1, 0]);
  });

  test("shows the Master whom the table waits for, to answer for them or to dismiss", async () => {
    const { master, ada } = at;
    const [id] = await request(at, ["Ada", "Bruno"]);
    await expectText(trayOf(master)).toMatch(/^Il tavolo aspetta 2 Ada tiro Bruno tiro$/i);
    await button(trayOf(master), /^Bruno/).click();
    await trayOf(master).locator("[data-row]", { hasText: "Bruno" }).getByText("Tira").click();
    await button(trayOf(master), "Togli dall'elenco: Ada").click();
    await Promise.all([master, ada].map(isGone));
    await button(cardOf(ada, id), "Tira").click();
    await expect.poll(() => cardOf(master, id).locator(".sid-total").count()).toBe(2);

    await request(at, ["Ada"], 15);
    await expectText(trayOf(master)).toContain("in coda: 3");
    await button(trayOf(master), "Togli tutto").click();
    await button(master.locator(".sid-prompt"), "Togli tutto").click();
    await Promise.all([master, ada].map(isGone));
  });

  test("passes axe in both themes", async () => {
    const { master, ada } = at;
    await play(at, ada, [[5, 8]], async () => void (await api.search(the.actor("Infermeria"), { wanted: "garze" })));
    await request(at, ["Ada", "Drone"]);
    await awaitedOf(master).waitFor();
    await master.addScriptTag({ path: AXE });
    for (const theme of ["light", "dark"]) {
      const flaws = await master.evaluate(async (name) => {
        document.body.classList.remove("theme-light", "theme-dark");
        document.body.classList.add(`theme-${name}`);
        const { violations } = await globalThis.axe.run("#sid-tray");
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      }, theme);
      expect(flaws).toEqual([]);
    }
    await button(trayOf(master), "Dai").click();
    await expect.poll(() => ada.evaluate(() => the.item("Ada", "Garze")?.system.quantity)).toBe(3);
  });
});
