// What a table hears and sees of a roll beside its card: the sound, the floating card, and the dice of a bluff.
import { beforeEach, describe, expect, test } from "vitest";
import { attack, cardOf, defend, expectText, play, useTable } from "./support/play.js";
import { VERSIONS } from "./support/table.js";

/** Runs in the page: the module's dice stay in the air until `land()`. */
function holdDice() {
  const { showForRoll } = game.dice3d;
  const { promise, resolve } = Promise.withResolvers();
  game.dice3d.showForRoll = (...args) => Promise.all([showForRoll(...args), promise]).then(([shown]) => shown);
  globalThis.land = () => {
    game.dice3d.showForRoll = showForRoll;
    resolve();
  };
}

/** Runs in the page: counts core's dice sounds as they are asked for. */
function countSounds() {
  const { AudioHelper } = foundry.audio;
  const { play } = AudioHelper;
  globalThis.sounds = 0;
  AudioHelper.play = (sound, ...rest) => {
    if (sound.src === CONFIG.sounds.dice) globalThis.sounds++;
    return play(sound, ...rest);
  };
}

/** What a page has heard and seen since it was last asked. */
function takeNoise(page) {
  return page.evaluate(async () => {
    await practiceTable.chatDrawn();
    const { sounds } = globalThis;
    globalThis.sounds = 0;
    const thrown = practiceTable.dice.shown.splice(0);
    return { sounds, dice: thrown.map(({ dice, ghost }) => (ghost ? "?" : dice.join())) };
  });
}

const setModule = (page, state) => page.evaluate((given) => void Object.assign(practiceTable.dice, given), state);

describe.each(VERSIONS)("Dice So Nice on v%i", (version) => {
  const users = { master: "master", ada: "player1", bruno: "player2", bystander: "player3" };
  const at = useTable({ version, modules: ["dice-so-nice"] }, users);

  beforeEach(async () => {
    for (const page of Object.keys(users).map((name) => at[name])) {
      await page.keyboard.press("Shift");
      if (!(await page.evaluate(() => "sounds" in globalThis))) await page.evaluate(countSounds);
      await setModule(page, { enabled: true, duration: 20 });
      await takeNoise(page);
    }
  });

  const check = () =>
    play(
      at,
      at.ada,
      [[11, 20]],
      async () => (await api.check(the.actor("Ada"), { skill: "stealth", difficulty: 5 })).message.id,
    );

  test("a roll makes one sound: the module's dice, or core's for a user who has turned them off", async () => {
    await setModule(at.bruno, { enabled: false });
    const expectOneSound = async (dice) => {
      expect(await takeNoise(at.ada)).toEqual({ sounds: 0, dice });
      expect(await takeNoise(at.bruno)).toEqual({ sounds: 1, dice: [] });
    };
    await check();
    await expectOneSound(["11,20"]);

    const volley = async () => void (await api.volley(["Tecnico", "Drone"].map(the.token), the.token("Ada")));
    await play(at, at.master, Array(2).fill([13, 20]), volley);
    await expectOneSound(["13,20", "13,20"]);

    const id = await attack(at, at.master, [[2, 20]], "Tecnico", ["Bruno"]);
    await expectOneSound(["2,20"]);
    await defend(at, at.bruno, id, 18);
    await expectOneSound(["18,20"]);
  });

  test("a hazard on a hidden token throws no die and makes no sound for a player", async () => {
    await setModule(at.bruno, { enabled: false });
    await play(at, at.master, [[3, 6]], async () => {
      await the.token("Drone").update({ hidden: true });
      await api.hazard([the.token("Drone")], { formula: "1d6" });
    });
    expect(await takeNoise(at.master)).toEqual({ sounds: 0, dice: ["3,6"] });
    for (const page of [at.ada, at.bruno]) expect(await takeNoise(page)).toEqual({ sounds: 0, dice: [] });
  });

  test("the card floats afresh, once, when its dice land", async ({ onTestFinished }) => {
    const { bruno } = at;
    await bruno.click("[data-sidebar-tab=actors]");
    onTestFinished(() => bruno.click("[data-sidebar-tab=chat]"));
    await bruno.evaluate(holdDice);
    const id = await check();
    const floating = bruno.locator(`#chat-notifications [data-message-id="${id}"]`);
    await expectText(floating).toContain("I dadi rotolano");
    await floating.evaluate((card) => card.classList.add("half-spent"));
    await bruno.evaluate("land()");
    await expectText(floating.and(bruno.locator(":not(.half-spent)"))).toContain("Successo");
    expect(await floating.count()).toBe(1);
  });

  test("no die, sound or wait tells the listener or a bystander anything of a bluff", async () => {
    const { master, ada, bruno, bystander } = at;
    for (const [lying, face, verdict] of [
      [true, 17, "Qualcosa non torna"],
      [true, 4, "Niente di strano"],
      [false, 17, "Niente di strano"],
      [false, 4, "Niente di strano"],
    ]) {
      for (const page of [master, ada, bruno, bystander]) await page.evaluate(holdDice);
      const id = await attack(at, ada, [[11, 20]], "Ada", ["Bruno"], { lying });
      await defend(at, bruno, id, face, { skill: "search" });
      // Nobody's dice have landed, and these two screens wait for none.
      await expectText(cardOf(bruno, id)).toContain(verdict);
      await expectText(cardOf(bystander, id)).toContain("Ha ascoltato");
      for (const page of [master, ada, bruno, bystander]) await page.evaluate("land()");
      const [listener, onlooker, speaker] = await Promise.all([bruno, bystander, ada].map(takeNoise));
      expect(listener).toEqual({ sounds: 2, dice: [] });
      expect(onlooker).toEqual(listener);
      expect(speaker).toEqual({ sounds: 0, dice: ["11,20", `${face},20`] });
    }
  });
});
