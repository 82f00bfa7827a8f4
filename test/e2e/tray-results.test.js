import { describe, expect, onTestFinished, test } from "vitest";
import { attack, button, expectText, play, setMode, trayOf, useTable } from "./support/play.js";
import { forceDice } from "./support/table.js";

const resultsOf = (page) => trayOf(page).locator(".sid-tray-results");

/** Runs in the page: Dice So Nice's dice stay in the air until `land()`. */
function holdDice() {
  const { showForRoll } = game.dice3d;
  const { promise, resolve } = Promise.withResolvers();
  game.dice3d.showForRoll = () => promise;
  globalThis.land = () => {
    game.dice3d.showForRoll = showForRoll;
    resolve(true);
  };
}

describe("an answer given in the tray", () => {
  const at = useTable({ version: 14, modules: ["dice-so-nice"] }, { master: "master", ada: "player1" });

  const request = (options) =>
    play(at, at.master, [], async (given) => void (await api.request(the.token("Ada"), given)), options);

  async function answer(page, label, dice = []) {
    await forceDice(page, dice);
    await button(trayOf(page), label).first().click();
  }

  test("shows a check's outcome once its die has landed, moves no button, and then goes", async () => {
    const { ada } = at;
    await request({ skill: "will", difficulty: 10 });
    await request({ skill: "stealth", difficulty: 10, secret: true });
    const next = button(trayOf(ada).locator(".sid-tray-list > *").nth(1), "Tira");
    const place = await next.boundingBox();
    await ada.evaluate(holdDice);
    await answer(ada, "Tira", [[17, 20]]);
    await resultsOf(ada).waitFor();
    expect(await resultsOf(ada).innerText()).not.toMatch(/17|Successo/);
    await ada.evaluate("land()");
    await expectText(resultsOf(ada)).toMatch(/17 Successo/);
    expect(await next.boundingBox()).toEqual(place);

    await answer(ada, "Tira", [[3, 20]]);
    await expectText(resultsOf(ada).last()).toMatch(/^3 .*Master/);
    expect(await resultsOf(ada).last().innerHTML()).not.toMatch(/Fallimento|failure/);
    await trayOf(ada).waitFor({ state: "detached" });
  });

  test("shows a dodge above its one counter-blow, and a wound that was taken", async () => {
    const { master, ada } = at;
    await attack(at, master, [[2, 20]], "Drone", ["Ada"]);
    await answer(ada, "Atletica", [[18, 20]]);
    await expectText(resultsOf(ada)).toMatch(/Drone → Ada, 2 a 18: Schiva/);
    expect(await trayOf(ada).locator("[data-do]:visible").count()).toBe(1);
    await expect.poll(() => ada.locator("#chat-log [aria-busy]").count()).toBe(0);
    await trayOf(ada).getByText("Con un'altra arma").click();
    await answer(ada, "Mani nude", [[4, 4]]);
    await expectText(resultsOf(ada)).toContain("Colpo di risposta su Drone");

    const blow = [
      [20, 20],
      [5, 6],
    ];
    await attack(at, master, blow, "Tecnico", ["Ada"]);
    await answer(ada, "Atletica", [[1, 20]]);
    await answer(ada, "Accetta");
    await expectText(resultsOf(ada).last()).toContain("−5 Salute 20 → 15");
  });

  test("keeps a volley's counter-blow in sight under five dodges, on a small screen", async () => {
    const { master, ada } = at;
    const screen = ada.viewportSize();
    onTestFinished(() => ada.setViewportSize(screen));
    await ada.setViewportSize({ width: 1366, height: 500 });
    await play(at, master, Array(5).fill([2, 20]), async () => {
      const drone = the.token("Drone");
      const copies = [1, 2, 3, 4, 5].map((n) => ({
        ...drone.toObject(),
        name: `Drone da guardia ${n}`,
        actorLink: false,
      }));
      const drones = await drone.parent.createEmbeddedDocuments("Token", copies);
      await api.volley(drones, [the.token("Ada")], { skill: "melee" });
    });
    await answer(ada, "Atletica", Array(5).fill([19, 20]));
    await expect.poll(() => resultsOf(ada).getByText("Schiva").count()).toBe(5);
    const isInSight = (element) => {
      const { left, bottom } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + 8, bottom - 4));
    };
    const counterBlow = button(trayOf(ada), "Colpo di risposta su tutti").first();
    await expect.poll(() => counterBlow.evaluate(isInSight)).toBe(true);
    expect(await resultsOf(ada).count()).toBe(1);
  });

  test("tells the listener of a bluff what the card tells, and nothing of a blind defence", async () => {
    const { master, ada } = at;
    await attack(at, master, [[11, 20]], "Drone", ["Ada"], { lying: true });
    await answer(ada, "Cercare/Individuare", [[17, 20]]);
    await expectText(resultsOf(ada)).toBe("Drone → Ada: Qualcosa non torna");

    await attack(at, master, [[2, 20]], "Tecnico", ["Ada"]);
    await setMode(ada, "blind");
    await answer(ada, "Atletica", [[18, 20]]);
    await expectText(resultsOf(ada).last()).toMatch(/^Tecnico → Ada, 2 a \?: .*Master/);
    expect(await resultsOf(ada).last().innerHTML()).not.toMatch(/Schiva|data-tone/);
    await setMode(ada, "public");
  });

  test("shows the Master a search that they have allowed, and what it gave", async () => {
    const { master, ada } = at;
    await play(at, master, [], async () => void (await the.actor("Infermeria").update({ "system.access": "ask" })));
    await play(at, ada, [[5, 8]], () => void api.search(the.actor("Infermeria"), { wanted: "garze" }));
    await answer(master, "Consenti e dai");
    await expectText(resultsOf(master)).toMatch(/^5 .*Infermeria Ottiene Garze/);
  });
});
