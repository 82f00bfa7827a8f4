import { afterEach, describe, expect, test } from "vitest";
import { postEveryCard } from "./support/every-card.js";
import { expectIn, openMenu } from "./support/master.js";
import { attack, button, cardOf, defend, drawnCards, expectText, play, trayOf, useTable } from "./support/play.js";
import { closeWindows, flawsOf } from "./support/sheets.js";
import { OPEN_WINDOW, openWindow, WINDOWS } from "./support/windows.js";

const FONTS = { terminal: "Sid Terminale", parchment: "Sid Pergamena" };

const GREEN = "rgb(143, 227, 185)";
const AMBER = "rgb(255, 194, 77)";
const RED = "rgb(255, 143, 122)";

const skinOn = (page) => expectIn(page, () => document.body.dataset.sidSkin);
const setSkin = (page, skin) =>
  page.evaluate(async (id) => void (await game.settings.set("sid-scorte", "skin", id)), skin);

describe("the skins", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });
  afterEach(async () => {
    await closeWindows(at.master);
    await setSkin(at.master, "preset");
  });

  test("follow the preset until the Master chooses one", async () => {
    await skinOn(at.ada).toBe("plain");
    const rules = await openMenu(at.master, "houseRules", ".sid-rules");
    for (const [preset, skin] of [
      ["Nave", "terminal"],
      ["Fantasy", "parchment"],
    ]) {
      await button(rules, preset).click();
      await skinOn(at.ada).toBe(skin);
    }
    await setSkin(at.master, "plain");
    await skinOn(at.ada).toBe("plain");
  });

  test.each(Object.keys(FONTS))(
    "%s covers every window and card in its typeface, with long names and no flaw",
    async (skin) => {
      const { master } = at;
      await setSkin(master, skin);
      // Axe gives up on the contrast of text over a picture.
      await master.addStyleTag({ content: "body, body * { --sid-grain: none !important }" });
      await master.evaluate(async () => {
        const long = (name) => `${name} ${"Precipitevolissimevolmente ".repeat(2)}d'Oltremare`;
        const items = the
          .actor("Ada")
          .items.map(({ id, name }) => ({ _id: id, name: name === "Proiettili" ? name : long(name) }));
        await the.actor("Ada").updateEmbeddedDocuments("Item", items);
        await the.item("Infermeria", "Garze").update({ name: long("Garze") });
        await Actor.create({
          name: long("Deposito"),
          type: "stash",
          ownership: { default: 3 },
          items: the.actor("Ada").toObject().items,
        });
        for (const actor of ["Ada", "Bruno", "Infermeria"].map(the.actor))
          await actor.update({ name: long(actor.name) });
      });
      await at.table.sync();
      // The cast is found by its tokens' names, which have followed their actors'.
      await master.evaluate(async () => {
        for (const token of game.scenes.active.tokens)
          await token.update({ name: token.name.replace(/ Precipit.*/, "") });
      });
      await master.evaluate(postEveryCard);
      await at.table.sync();

      const expectDressed = async (part, selector) => {
        const font = await part
          .locator(selector)
          .first()
          .evaluate((node) => getComputedStyle(node).fontFamily);
        expect.soft([font.includes(FONTS[skin]), await flawsOf(part, selector)], selector).toEqual([true, []]);
      };
      const sheetOf = (document) => `void ${document}.sheet.render({ force: true })`;
      const sheets = [
        `the.actor("Bruno")`,
        `the.actor("Bruno").items.find(({ type }) => type === "recipe")`,
        ...["stash", "clock"].map((type) => `game.actors.find(({ type }) => type === "${type}")`),
      ];
      for (const opener of [...Object.keys(WINDOWS), ...sheets.map(sheetOf)]) {
        await (opener in WINDOWS ? openWindow(master, opener) : master.evaluate(opener));
        const window = master.locator(OPEN_WINDOW);
        await expectDressed(window, ".window-content");
        for (const tab of (await window.locator(".sid-tabs button").all()).slice(1)) {
          await tab.click();
          expect.soft(await flawsOf(window, ".tab.active")).toEqual([]);
        }
        await closeWindows(master);
      }
      await expectDressed(trayOf(master), ".sid-tray-panel");
      await expectDressed(master.locator(".sid-strip"), ".sid-strip-panel");
      for (const card of await drawnCards(master).all()) {
        await card.scrollIntoViewIfNeeded();
        await expectDressed(card, ".message-content > .sid-card");
      }
      expect(
        await master.evaluate(
          (name) => [...document.fonts].some(({ family, status }) => family.includes(name) && status === "loaded"),
          FONTS[skin],
        ),
      ).toBe(true);
    },
  );

  test("an attack turns its victim's card amber, the wound red, and a failing sheet says so in words", async () => {
    const { master, ada } = at;
    await setSkin(master, "terminal");
    const styleOf = (part, property) =>
      expect.poll(() => part.evaluate((node, name) => getComputedStyle(node)[name], property));
    const id = await attack(at, master, [[20, 20]], "Drone", ["Ada"]);
    const card = cardOf(ada, id);
    await styleOf(card.locator(".sid-total").first(), "color").toBe(AMBER);
    await defend(at, ada, id, 1);
    await styleOf(button(card, "Accetta"), "backgroundColor").toBe(RED);
    await button(card, "Accetta").click();
    await expect.poll(() => card.locator("[data-harm]").count()).toBe(0);

    const sheet = await openWindow(ada, "character");
    const states = [
      { value: 6, words: /^Salute/i, colour: GREEN },
      { value: 5, words: /^\s*Allo stremo/i, colour: AMBER },
      { value: 0, words: /^\s*Fuori combattimento/i, colour: RED },
    ];
    for (const { value, words, colour } of states) {
      await master.evaluate((left) => the.actor("Ada").update({ "system.health.value": left }).then(Boolean), value);
      await expectText(sheet.locator(".sid-health")).toMatch(words);
      await styleOf(sheet.locator(".sid-name"), "color").toBe(colour);
    }
    await closeWindows(ada);
  });

  function countFalls() {
    globalThis.falls = 0;
    document.addEventListener("animationend", (event) => (globalThis.falls += event.animationName === "sid-fall"));
  }

  test("a die that drops is seen and heard once, and stands still for whoever wants less motion", async () => {
    const { master, ada } = at;
    await ada.mouse.click(5, 5);
    await ada.evaluate(() => {
      globalThis.heard = [];
      const { AudioHelper } = foundry.audio;
      const play = AudioHelper.play.bind(AudioHelper);
      AudioHelper.play = (sound, ...rest) => (globalThis.heard.push(sound.src), play(sound, ...rest));
      const float = canvas.interface.createScrollingText.bind(canvas.interface);
      canvas.interface.createScrollingText = (point, text, look) => (
        globalThis.heard.push(text),
        float(point, text, look)
      );
    });
    await master.emulateMedia({ reducedMotion: "reduce" });
    for (const page of [ada, master]) await page.evaluate(countFalls);
    for (const face of [5, 1])
      await play(at, ada, [[face, 8]], async () => void (await api.search(the.token("Infermeria"))));
    await expectIn(ada, () => globalThis.falls).toBe(1);
    expect(await master.evaluate(() => globalThis.falls)).toBe(0);

    const card = await drawnCards(ada).last().elementHandle();
    await master.evaluate(() => game.messages.contents.at(-1).setFlag("world", "pinned", true).then(Boolean));
    await card.waitForElementState("hidden");
    const die = ada.locator("#chat-log .sid-dropped img").last();
    expect(await die.evaluate((image) => getComputedStyle(image).animationName)).toBe("none");

    await button(drawnCards(master).last(), "Annulla").click();
    await at.table.sync();
    await expectIn(ada, () => globalThis.heard.filter((each) => !each.includes("dice"))).toEqual([
      "d8 → d6",
      "systems/sid-scorte/assets/sounds/drop.wav",
    ]);
    await master.emulateMedia({ reducedMotion: null });
  });
});
