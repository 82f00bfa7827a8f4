import { afterEach, describe, expect, test } from "vitest";
import { expectFlawless, expectIn, openMenu, openTool, submit } from "./support/master.js";
import { expectText, useTable } from "./support/play.js";
import { closeWindows } from "./support/sheets.js";
import { VERSIONS } from "./support/table.js";

const NOTES = `# Eridano
## Attracco (d4)
## Corridoio (senza scorte)
Uscite: Attracco, Serra <b>, Reattore (chiusa a chiave), Hangar.
## Serra <b> (d8)
### Uscite
- Attracco
- Reattore (segreta)
## Reattore (d6)
## PNG
La Vedova: Salute 45. Dove: Reattore ×2.`;

/** Runs in the page. */
async function sceneFacts(name) {
  const scene = game.scenes.getName(name);
  const { src } = game.release.generation < 14 ? scene.background : scene.levels[0].background;
  const picture = await (await fetch(src)).text();
  return {
    picture,
    folder: scene.folder?.name,
    isActive: scene.active,
    hasThumbnail: !!scene.thumb,
    guarded: scene.walls
      .map(({ door, ds }) => `${door} ${ds}`)
      .filter((kind) => ["1 2", "2 0"].includes(kind))
      .sort(),
    npcs: scene.tokens.filter(({ actor }) => actor.type === "npc").map((npc) => [npc.hidden, api.placeOf(npc)?.name]),
  };
}

describe.each(VERSIONS)("a scene from the board on v%i", (version) => {
  const at = useTable({ version }, { master: "master" });
  afterEach(() => closeWindows(at.master));

  test("the ticked areas, or else the unplaced ones, get one scene, with the plan that was shown and the doors of their notes", async () => {
    const { master } = at;
    await master.evaluate((notes) => api.importAreas(notes).then(() => {}), NOTES);
    const board = await openTool(master, "board", ".sid-board");
    const dialog = master.locator(".sid-prompt");
    const tick = board.getByRole("group", { name: "Infermeria", exact: true }).getByRole("checkbox");
    await tick.check();
    await board.locator("[data-act=drawDeck]").click();
    await expectText(dialog).toContain("Aree nella pianta: 1.");
    await dialog.locator("[data-action=dismiss]").click();
    await dialog.waitFor({ state: "detached" });

    await tick.uncheck();
    await board.locator("[data-act=drawDeck]").click();
    await expectText(dialog).toContain("Aree nella pianta: 4.");
    await expectText(dialog).toContain("Nessuna stanza dell'elenco si chiama «Hangar»");
    if (version === 14) await expectFlawless(dialog);

    const shown = () => dialog.locator(".sid-deck image").first().getAttribute("href");
    const first = await shown();
    await dialog.getByRole("button", { name: "Un'altra pianta" }).click();
    await expect.poll(async () => (await shown()) === first).toBe(false);
    const picture = decodeURIComponent((await shown()).replace(/^[^,]*,/, ""));
    await dialog.locator("[type=submit]").dblclick();
    await expectIn(master, () => canvas.scene.name).toBe("Eridano");

    expect(await master.evaluate(() => game.scenes.filter(({ name }) => name === "Eridano").length)).toBe(1);
    const { picture: stored, ...facts } = await master.evaluate(sceneFacts, "Eridano");
    expect(stored === picture).toBe(true);
    expect(facts).toEqual({
      folder: "Eridano",
      isActive: false,
      hasThumbnail: true,
      guarded: ["1 2", "2 0"],
      npcs: [
        [true, "Reattore"],
        [true, "Reattore"],
      ],
    });
    await expectIn(master, () => document.querySelector("[data-scene=background]").naturalWidth).toBeGreaterThan(0);
  });

  test("exits and places that were corrected in the preview reach the board's plan", async () => {
    const { master } = at;
    const notes = await openMenu(master, "importAreas", ".sid-import");
    const field = (line, name) => notes.locator(`[data-line="${line}"] [name=${name}]`);
    await notes
      .locator("[name=text]")
      .fill("# Cripta\n1. Scala d4\nUscite: Luna, 2 (segreta)\n2. Pozzo d6\nRatto: Salute 3");
    await field(4, "name").fill("Ossario");
    for (const line of [2, 5]) await notes.locator(`[data-line="${line}"] summary`).click();
    await field(2, "exits").fill("2 (chiusa a chiave)");
    await field(5, "where").fill("Pozzo");
    await submit(notes);

    const board = await openTool(master, "board", ".sid-board");
    for (const name of ["Scala", "Ossario"]) {
      await board.getByRole("group", { name, exact: true }).getByRole("checkbox").check();
    }
    await board.locator("[data-act=drawDeck]").click();
    const dialog = master.locator(".sid-prompt");
    await expectText(dialog).toContain("Aree nella pianta: 2.");
    expect(await dialog.locator(".sid-warn").count()).toBe(0);
    await submit(dialog);
    await expectIn(master, () => canvas.scene.name).toBe("Cripta");
    expect(await master.evaluate(sceneFacts, "Cripta")).toMatchObject({ guarded: ["1 2"], npcs: [[true, "Ossario"]] });
  });
});
