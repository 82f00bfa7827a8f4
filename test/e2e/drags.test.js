// Whatever is dragged arrives, or the user is told why not.
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { expectIn, token } from "./support/master.js";
import { expectWarning, useTable } from "./support/play.js";
import { closeWindows, drop, openSheet, row, showTab } from "./support/sheets.js";
import { notifications, VERSIONS } from "./support/table.js";
import { closeOurWindows, openWindow } from "./support/windows.js";

const expectItems = (page, name) => expectIn(page, (who) => the.actor(who).items.map((item) => item.name), name);

async function sheetOf(page, name, left = 0, item = undefined) {
  const id = await page.evaluate((who) => the.actor(who).id, name);
  return openSheet(page, id, { item, position: { left, top: 0, height: 500 } });
}

describe.each(VERSIONS)("drags on v%i", (version) => {
  // Only the first test can differ between the profiles.
  const at = useTable({ version }, { master: "master", ...(version === 14 && { player: "player1" }) });
  // The tokens go below the sheets.
  beforeEach(() => at.master.evaluate(() => canvas.animatePan({ y: 300 })));
  afterEach(() => Promise.all([at.master, at.player ?? at.master].map(closeWindows)));

  test("an effect is copied to another actor, to an item and to a token, and an area refuses it", async () => {
    const { master } = at;
    await master.evaluate(async () => {
      const effect = { name: "Febbre", img: "systems/sid-scorte/assets/icons/spell.svg", transfer: false };
      await the.actor("Ada").createEmbeddedDocuments("ActiveEffect", [effect]);
    });
    const ada = await sheetOf(master, "Ada");
    await showTab(ada, "effects");
    const picture = row(ada, "Febbre").locator("img");
    await picture.dragTo(ada.locator(".sid-head"));
    await picture.dragTo(await sheetOf(master, "Bruno", 650));
    await picture.dragTo(await sheetOf(master, "Bruno", 650, "Spranga"));
    await picture.dragTo(token(master, "Drone"));
    await picture.dragTo(await sheetOf(master, "Infermeria", 650));
    await expectWarning(master).toContain("Qui non si può mettere");
    await at.table.sync();
    const copies = await master.evaluate(() => {
      const holders = [
        ...["Ada", "Bruno", "Drone", "Tecnico", "Infermeria"].map(the.actor),
        the.item("Bruno", "Spranga"),
      ];
      return holders.map(({ effects }) => effects.map(({ transfer }) => transfer));
    });
    expect(copies).toEqual([[false], [false], [false], [], [], [true]]);
  });

  if (version !== 14) return;

  /** A folder with an item that players can see and one that they cannot. Gives its drag data. */
  async function makeFolder(name) {
    const data = await at.master.evaluate(async (title) => {
      const folder = await Folder.create({ name: title, type: "Item" });
      const item = (kind, level) => ({
        name: `${kind} ${title}`,
        type: "gear",
        folder: folder.id,
        ownership: { default: level },
      });
      await Item.createDocuments([item("Torcia", 2), item("Segreto", 0)]);
      return folder.toDragData();
    }, name);
    await at.table.sync();
    return data;
  }

  async function inSidebar(page, selector) {
    await page.evaluate(
      () =>
        document.querySelector("[data-panel=items]").checkVisibility() ||
        document.querySelector("[data-sidebar-tab=items]").click(),
    );
    return page.locator(`[data-panel=items] ${selector}`);
  }

  test("no picture takes the drag from its row", async () => {
    await at.master.evaluate(() =>
      the
        .actor("Ada")
        .createEmbeddedDocuments("ActiveEffect", [{ name: "Febbre", img: the.actor("Ada").img }])
        .then(Boolean),
    );
    for (const name of ["character", "area", "board", "palette"]) {
      const pictures = (await openWindow(at.master, name)).locator("[draggable=true] img, img[draggable=true]");
      await pictures.first().waitFor({ state: "attached" });
      expect(
        await pictures.evaluateAll((all) => all.filter((img) => img.draggable).map((img) => img.outerHTML)),
      ).toEqual([]);
      await at.master.evaluate(closeOurWindows);
    }
  });

  test("an item dragged by its picture changes hands, or joins an area's finds and stays where it was", async () => {
    const { master } = at;
    const ada = await sheetOf(master, "Ada");
    await showTab(ada, "items");
    await row(ada, "Kit").locator("img").dragTo(token(master, "Infermeria"));
    await expectItems(master, "Infermeria").toContain("Kit");
    await row(ada, "Kit").locator("img").dragTo(token(master, "Bruno"));
    await expectItems(master, "Bruno").toContain("Kit");
    await expectItems(master, "Ada").not.toContain("Kit");
  });

  test("the sidebar's items and folders arrive on a token and on a sheet", async () => {
    const { master } = at;
    await makeFolder("A");
    await (await inSidebar(master, '[data-entry-name="Torcia A"]')).dragTo(token(master, "Drone"));
    await expectWarning(master).toBe("Drone riceve: Torcia A.");
    await expectItems(master, "Drone").toContain("Torcia A");
    await expectItems(master, "Tecnico").not.toContain("Torcia A");
    const folder = await inSidebar(master, '.folder > header:text-is("A")');
    await folder.dragTo(await sheetOf(master, "Ponte di comando"));
    await expectItems(master, "Ponte di comando").toEqual(["Torcia A", "Segreto A"]);
    await folder.dragTo(token(master, "Bruno"));
    await expectItems(master, "Bruno").toEqual(["Giubbotto", "Spranga", "Torcia A", "Segreto A"]);
  });

  test("a compendium's item, and each item of one of its folders, arrives whole", async () => {
    const { master } = at;
    const { item, folder, names } = await master.evaluate(() => {
      const [first] = game.packs.get("sid-scorte.weapons").folders.contents;
      const { contents } = first;
      return { item: contents[0].uuid, folder: first.toDragData(), names: contents.map(({ name }) => name) };
    });
    const sheet = await sheetOf(master, "Ponte di comando");
    await drop(sheet, folder);
    await expectItems(master, "Ponte di comando").toEqual(names);
    await drop(sheet, { type: "Item", uuid: item });
    await expect
      .poll(() => master.evaluate(() => the.actor("Ponte di comando").items.map(({ system }) => system.quantity)))
      .toEqual(names.map((_name, place) => (place ? 1 : 2)));
    const [copy, original] = await master.evaluate(
      async (uuid) =>
        [the.actor("Ponte di comando").items.contents[0], await fromUuid(uuid)].map(({ system }) => system.description),
      item,
    );
    expect([copy, copy.length > 0]).toEqual([original, true]);
  });

  test("a player gets from a folder only what they can see, and is told where they cannot drop", async () => {
    const { player } = at;
    const sheet = await sheetOf(player, "Ada");
    await drop(sheet, await makeFolder("B"));
    await row(sheet, "Torcia B").waitFor();
    await expectItems(player, "Ada").not.toContain("Segreto B");
    await closeWindows(player);
    const torch = await inSidebar(player, '[data-entry-name="Torcia B"]');
    const before = JSON.stringify((await at.table.snapshot()).actors);
    await torch.dragTo(token(player, "Bruno"));
    await expectWarning(player).toBe("Non controlli questo personaggio.");
    await torch.dragTo(token(player, "Infermeria"));
    await expectWarning(player).toBe("Può farlo solo il Master.");
    await at.table.sync();
    expect(JSON.stringify((await at.table.snapshot()).actors)).toBe(before);
  });

  test("what has no place on a sheet is refused, unless a module takes it", async () => {
    const { master } = at;
    const [actor, item, empty] = await master.evaluate(async () =>
      [the.actor("Drone"), the.item("Ada", "Kit"), await Folder.create({ name: "Vuota", type: "Item" })].map((each) =>
        each.toDragData(),
      ),
    );
    const sheet = await sheetOf(master, "Ada");
    const cases = [
      [sheet, actor, "Solo un personaggio può fare da ruolo"],
      [sheet, empty, "Nella cartella «Vuota» non ci sono oggetti. Le sottocartelle vanno trascinate una per una."],
      [sheet, { type: "Item", uuid: "Item.0000000000000000" }, "L'oggetto non esiste più."],
      [await sheetOf(master, "Ada", 650, "Pistola"), item, "Qui non si può mettere"],
    ];
    for (const [target, data, text] of cases) {
      await drop(target, data);
      await expectWarning(master).toContain(text);
    }
    const { length } = await notifications(master);
    await master.evaluate(() => void Hooks.once("dropActorSheetData", () => false));
    await drop(sheet, actor);
    await showTab(sheet, "notes");
    await sheet.locator("prose-mirror button.toggle").click();
    await drop(sheet.locator(".editor-content"), actor);
    await at.table.sync();
    expect(await notifications(master)).toHaveLength(length);
  });
});
