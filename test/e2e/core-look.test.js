// What core draws on our grounds, and what core shows by colour: rich text, and private cards.
import { describe, expect, test } from "vitest";
import { seat } from "./support/cast.js";
import { cardOf, play, setMode, useTable } from "./support/play.js";
import { closeWindows, flawsOf, openSheet, showTab } from "./support/sheets.js";

const SKINS = ["plain", "terminal", "parchment"];

/** Runs in the page. */
function lookOf(message) {
  return {
    frame: getComputedStyle(message).backgroundColor,
    panel: getComputedStyle(message.querySelector(".sid-card")).backgroundColor,
    border: getComputedStyle(message).borderStyle,
    mark: message.querySelector(".sid-privacy")?.ariaLabel,
  };
}

describe("beside core's look", () => {
  const at = useTable({ version: 14 }, { master: "master" });

  async function wear(page, skin) {
    await play(at, page, [], async (id) => void (await game.settings.set("sid-scorte", "skin", id)), skin);
    // Axe gives up on the contrast of text over a picture.
    await page.addStyleTag({ content: "body, body * { --sid-grain: none !important }" });
  }

  async function postIn(mode, post) {
    await setMode(at.master, mode);
    const id = await play(at, at.master, [], post);
    await setMode(at.master, "public");
    return cardOf(at.master, id);
  }

  const check = async () => (await api.check(the.actor("Ada"), { skill: "stealth", difficulty: 10 })).message.id;
  const volley = async () => (await api.volley(["Tecnico", "Drone"].map(the.token), the.token("Ada"))).message.id;

  test.each(SKINS)("in %s, public, whispered and blind cards differ in tint, border and mark", async (skin) => {
    await wear(at.master, skin);
    for (const post of [check, volley]) {
      const looks = [];
      for (const mode of ["public", "gm", "blind"]) {
        const card = await postIn(mode, post);
        looks.push(await card.evaluate(lookOf));
        expect(await flawsOf(card, ".message-content")).toEqual([]);
      }
      for (const cue of ["frame", "panel", "border"]) expect(new Set(looks.map((look) => look[cue])).size, cue).toBe(3);
      expect(looks.map(({ mark }) => mark)).toEqual([undefined, "Messaggio privato", "Tiro alla cieca"]);
    }
  });

  test.each(["dark", "light"])("rich text and its editor are legible in every skin, in the %s theme", async (theme) => {
    const page = await seat(at.table, "master2", { theme });
    const id = await play(at, page, [], async () => {
      const { uuid, id } = the.actor("Ada");
      const secret = '<section class="secret" id="secret-1"><p>Segreto</p></section>';
      const notes = `<h2>Titolo</h2><p>Vedi @UUID[${uuid}]</p><p class="hint">Nota</p>${secret}`;
      await the.actor("Ada").update({ "system.notes": notes });
      return id;
    });
    for (const skin of SKINS) {
      await wear(page, skin);
      const sheet = await openSheet(page, id);
      await showTab(sheet, "notes");
      expect.soft(await flawsOf(sheet, ".tab.active"), skin).toEqual([]);
      await sheet.locator("prose-mirror button.toggle").click();
      expect.soft(await flawsOf(sheet, ".tab.active"), skin).toEqual([]);
      await closeWindows(page);
    }
    await page.close();
  });
});
