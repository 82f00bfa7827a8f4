import { afterEach, describe, expect, test } from "vitest";
import { makeCast, QUIET_WORLD } from "./support/cast.js";
import { expectFlawless, expectIn, openMenu, submit, token } from "./support/master.js";
import { button } from "./support/play.js";
import { closeWindows } from "./support/sheets.js";
import { openTable, reload, VERSIONS } from "./support/table.js";

let table;
afterEach(() => table.close());

/** The offer is recorded before it is shown, so once the page is idle the setting tells. */
async function wasOffered(page) {
  await page.waitForLoadState("networkidle");
  await table.sync();
  return page.evaluate(() => game.settings.get("sid-scorte", "adventureOffered"));
}

describe.each(VERSIONS)("the welcome on v%i", (version) => {
  test("one click imports and starts the Baltimora, and one more seats the players", async () => {
    table = await openTable({ version });
    const player = await table.join("player3");
    const master = await table.join("master", { skin: "intrusive", newcomer: true });
    const welcome = master.locator(".sid-welcome");
    // Core's own first scene.
    await master.waitForSelector("#board .scene");
    await expectFlawless(welcome);
    await button(welcome, "Importa la Baltimora").dblclick();

    const crew = master.locator(".sid-prompt");
    await expectFlawless(crew);
    await submit(crew);
    expect(await master.locator(".journal-sheet .sid-link").count()).toBeGreaterThan(20);
    expect(await master.locator(".sid-welcome").count()).toBe(0);
    await expect.poll(() => player.getAttribute("[data-scene=background]", "src")).toContain("baltimora.svg");
    await expectIn(player, () => [game.user.character?.name, game.user.character?.isOwner]).toEqual([
      "Irene Valdés",
      true,
    ]);
    expect(
      await player.evaluate(() => game.actors.filter((actor) => actor.type === "area" && actor.limited).length),
    ).toBe(11);
    await token(player, "Infermeria").waitFor();

    await closeWindows(master);
    await openMenu(master, "crew");
    await crew.getByLabel("Tobia").selectOption({ label: "player3" });
    await crew.getByLabel("Elia").selectOption({ label: "player3" });
    await crew.getByLabel("Irene").selectOption("");
    await submit(crew);
    await expectIn(player, () => [
      game.user.character.name,
      ...game.actors.filter((actor) => actor.isOwner).map(({ name }) => name),
    ]).toEqual(["Tobia Okonkwo", "Tobia Okonkwo", "Elia Brandt", "Deposito di bordo"]);
  });
});

test("an import leaves the table on the scene where it is playing", async () => {
  table = await openTable({ world: QUIET_WORLD });
  const master = await table.join("master");
  await master.evaluate(makeCast);
  await master.evaluate(async () => {
    const [adventure] = await game.packs.get("sid-scorte.baltimora").getDocuments();
    await adventure.import({ dialog: false });
  });
  await master.waitForSelector(".sid-start");
  expect(await master.evaluate("game.scenes.active.name")).toBe("Nave");
});

test("it is offered once", async () => {
  table = await openTable();
  const master = await table.join("master");
  await button(master.locator(".sid-welcome"), "Non ora").click();
  expect(await wasOffered(await reload(master))).toBe(true);
  expect(await master.locator(".sid-welcome").count()).toBe(0);
});

test.each([
  ["has content", "sample"],
  ["was saved by a newer version", { settings: [{ key: "sid-scorte.format", value: 99 }] }],
])("it is not offered in a world that %s", async (_why, world) => {
  table = await openTable({ world });
  expect(await wasOffered(await table.join("master"))).toBe(false);
});
