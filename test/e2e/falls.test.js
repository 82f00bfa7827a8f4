import { afterEach, describe, expect, test } from "vitest";
import { attack, defend, play, setMode, useTable } from "./support/play.js";

/** Runs in the page. Notes the text of every banner in `alarms`, and how many animations the latest has in `motions`. */
function noteAlarms() {
  globalThis.alarms = [];
  const seen = new WeakSet();
  const note = () => {
    for (const banner of document.querySelectorAll(".sid-alarm p")) {
      if (seen.has(banner)) continue;
      seen.add(banner);
      globalThis.alarms.push([...banner.children].map((part) => part.textContent).join(" "));
      globalThis.motions = banner.getAnimations({ subtree: true }).length;
    }
  };
  globalThis.alarmObserver?.disconnect();
  document.querySelector(".sid-alarm")?.replaceChildren();
  globalThis.alarmObserver = new MutationObserver(note);
  globalThis.alarmObserver.observe(document.body, { childList: true, subtree: true });
}

describe("a fall", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1", bruno: "player2" });
  const pages = () => [at.master, at.ada, at.bruno];
  afterEach(() => setMode(at.master, "public"));

  const ADA_FALLS = "Fuori combattimento Ada";
  const inMaster = (action, argument) => play(at, at.master, [], action, argument);
  const setHealth = (name, health) =>
    inMaster(
      async ([who, value]) => void (await the.actor(who).update({ "system.health.value": value })),
      [name, health],
    );

  /** The banners that the Master, Ada and Bruno get from a gesture. */
  async function alarmsOf(gesture) {
    await Promise.all(pages().map((page) => page.evaluate(noteAlarms)));
    await gesture();
    await at.table.sync();
    return Promise.all(pages().map((page) => page.evaluate(() => globalThis.alarms.join("; ").trim())));
  }

  async function strikeAda() {
    const id = await attack(at, at.master, [[20, 20]], "Drone", ["Ada"]);
    await defend(at, at.ada, id, 1);
    await inMaster((of) => api.applyDamage(the.message(of), { amount: 30 }), id);
  }

  test("is announced once to everyone, and not again for a blow on the fallen", async () => {
    expect(await alarmsOf(() => setHealth("Ada", 1))).toEqual(["", "", ""]);
    expect(await alarmsOf(strikeAda)).toEqual([ADA_FALLS, ADA_FALLS, ADA_FALLS]);
    expect(await alarmsOf(strikeAda)).toEqual(["", "", ""]);
  });

  test("needs no token, keeps a name as text, and stands still for whoever wants less motion", async () => {
    await at.ada.emulateMedia({ reducedMotion: "reduce" });
    const fall = async () => {
      await the.token("Ada").delete();
      await game.actors.getName("Ada").update({ name: "<b>Ada</b>", "system.health.value": 0 });
    };
    expect(await alarmsOf(() => inMaster(fall))).toEqual(Array(3).fill("Fuori combattimento <b>Ada</b>"));
    const motionsOn = (page) => page.evaluate(() => globalThis.motions);
    expect(await motionsOn(at.ada)).toBe(0);
    expect(await motionsOn(at.bruno)).toBeGreaterThan(0);
    await at.ada.emulateMedia({ reducedMotion: null });
  });

  test("of a hidden character reaches only its owners", async () => {
    await inMaster(async () => void (await the.token("Ada").update({ hidden: true })));
    expect(await alarmsOf(() => setHealth("Ada", 0))).toEqual([ADA_FALLS, ADA_FALLS, ""]);
  });

  test("from a private attack reaches only its owners", async () => {
    await setMode(at.master, "gm");
    expect(await alarmsOf(strikeAda)).toEqual([ADA_FALLS, ADA_FALLS, ""]);
  });

  test("of an NPC, or of a character that no player has yet, only floats over its token", async () => {
    await inMaster(async () => {
      const spare = await Actor.create({ name: "Riserva", type: "character" });
      globalThis.fell = () => spare.update({ "system.health.value": 0 }).then(Boolean);
    });
    expect(await alarmsOf(() => inMaster(() => globalThis.fell()))).toEqual(["", "", ""]);
    await at.bruno.evaluate(() => void practiceTable.floated.splice(0));
    expect(await alarmsOf(() => setHealth("Drone", 0))).toEqual(["", "", ""]);
    const floated = () => at.bruno.evaluate(() => practiceTable.floated.map(({ text }) => text));
    await expect.poll(async () => (await floated()).slice(-2)).toEqual(["−20", "Fuori combattimento"]);
  });
});
