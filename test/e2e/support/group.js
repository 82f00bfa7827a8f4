// A Master and two players in a new world, and what they do in an adventure. The players never open the sidebar.
import { expect, onTestFinished } from "vitest";
import { submit } from "./master.js";
import { button, drawnCards, expectText, trayOf } from "./play.js";
import { closeWindows, row, showTab } from "./sheets.js";
import { forceDice, notifications, openTable } from "./table.js";

/** Runs in the page: the first token whose name starts so. */
function nameTokens() {
  globalThis.tokenOf = (start) => game.scenes.active.tokens.find(({ name }) => name.startsWith(start));
}

export class Group {
  /** Imports an adventure from the welcome, and gives each of `seats`, by a character's first name, to its user. */
  static async begin(options, adventure, seats) {
    const table = await openTable(options);
    onTestFinished(() => table.close());
    const group = Object.assign(new Group(), { table, seats, pages: {} });
    for (const user of ["player1", "player2", "master"]) {
      group.pages[user] = await table.join(user, { newcomer: true, viewport: { width: 1600, height: 1000 } });
      await group.pages[user].evaluate(nameTokens);
    }
    const { master } = group;
    await master.waitForSelector("#board .scene");
    await button(master.locator(".sid-welcome"), adventure).click();
    const prompt = master.locator(".sid-prompt");
    for (const [name, label] of Object.entries(seats)) await prompt.getByLabel(name).selectOption({ label });
    await submit(prompt);
    await master.click("[data-sidebar-tab=chat]");
    await closeWindows(master);
    return group;
  }

  get master() {
    return this.pages.master;
  }

  get lastCard() {
    return drawnCards(this.master).last();
  }

  pageOf = (name) => this.pages[this.seats[name] ?? "master"];

  token = (page, name) => page.locator(`[data-token-name^="${name}"]`).first();

  read = (name, path) =>
    this.master.evaluate(([who, key]) => foundry.utils.getProperty(tokenOf(who).actor, key), [name, path]);

  health = (name) => this.read(name, "system.health.value");

  /** Runs steps in the window that a double click on a token opens. */
  async inSheet(page, name, steps) {
    await this.token(page, name).dblclick();
    await steps(page.locator(".sid-sheet"));
    await this.table.sync();
    await closeWindows(page);
  }

  /** Drags a token to some squares from a die. */
  async walk(name, area, [right, down] = [1, 0]) {
    const page = this.pageOf(name);
    const { x, y, width } = await this.token(page, area).boundingBox();
    await this.token(page, name).hover();
    await page.mouse.down();
    await page.mouse.move(x + (right + 0.5) * width, y + (down + 0.5) * width, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => page.evaluate((who) => game.system.api.placeOf(tokenOf(who))?.name, name)).toContain(area);
    await this.table.sync();
  }

  async reveal(start) {
    await this.master.evaluate(async (name) => {
      const hidden = game.scenes.active.tokens.filter((token) => token.name.startsWith(name));
      for (const token of hidden) await token.update({ hidden: false });
    }, start);
    await this.table.sync();
  }

  async target(page, name) {
    await this.token(page, name).hover();
    await page.keyboard.press("t");
  }

  /** Asks from the area's sheet, and the Master allows and gives from the tray. */
  async search(name, area, wanted, die, { loot = false, free = false } = {}) {
    const page = this.pageOf(name);
    await forceDice(page, [die]);
    await this.inSheet(page, area, async (sheet) => {
      await sheet.locator("[name=wanted]").fill(wanted);
      await sheet.locator(`[data-action=search]${loot ? "[data-loot]" : ":not([data-loot])"}`).click();
      if (!free) await button(trayOf(this.master), "Consenti e dai").click();
      await expectText(this.lastCard).toMatch(/Ottiene|danneggiata/i);
    });
  }

  async give(name, item, recipient) {
    const page = this.pageOf(name);
    await this.inSheet(page, name, async (sheet) => {
      await showTab(sheet, "items");
      await row(sheet, item).locator("[data-action=give]").click();
      await page.locator(".sid-prompt [name=recipient]").selectOption({ label: recipient });
      await submit(page.locator(".sid-prompt"));
    });
  }

  equip(name, item) {
    return this.inSheet(this.pageOf(name), name, async (sheet) => {
      await showTab(sheet, "items");
      await button(sheet, `Equipaggiato: ${item}`).click();
    });
  }

  async use(name, item, die) {
    await forceDice(this.pageOf(name), [die]);
    await this.inSheet(this.pageOf(name), name, async (sheet) => {
      await showTab(sheet, "items");
      await button(row(sheet, item), "Usa").click();
    });
  }

  async build(name, recipe, face) {
    await forceDice(this.pageOf(name), [[face, 20]]);
    await this.inSheet(this.pageOf(name), name, async (sheet) => {
      await showTab(sheet, "recipes");
      await sheet.locator(`[data-action=craft][aria-label$=": ${recipe}"]`).click();
      await expectText(this.lastCard).toContain("Usati");
    });
  }

  async strike(name) {
    const page = this.pageOf(name);
    await this.token(page, name).click({ button: "right" });
    await page.locator("#token-hud .sid-attacks button").first().click();
    await this.table.sync();
  }

  /** Everyone takes the first step that their tray offers, until nothing waits. */
  async answerTrays() {
    for (let waited = true; waited;) {
      waited = false;
      for (const page of Object.values(this.pages)) {
        await this.table.sync();
        if (!(await page.evaluate(() => game.system.api.pending().length))) continue;
        await trayOf(page).locator(".sid-tray-entry button[data-do]").first().click();
        await expect.poll(() => trayOf(page).locator("[aria-busy]").count()).toBe(0);
        waited = true;
      }
    }
  }

  /** Clicks a link in the Master's journal, and gives the dialog that it opens. */
  async follow(label) {
    await this.master.evaluate(() => void game.journal.contents[0].sheet.render({ force: true }));
    await this.master.locator(".journal-sheet .sid-link", { hasText: label }).first().click();
    return this.master.locator(".sid-prompt");
  }

  /** Leaves only these characters ticked, and confirms. */
  async confirmFor(names) {
    const prompt = this.master.locator(".sid-prompt");
    for (const name of Object.keys(this.seats)) await prompt.getByLabel(name).setChecked(names.includes(name));
    await submit(prompt);
    await closeWindows(this.master);
  }

  /** Dice that hold, whoever rolls them. */
  async passTime(text) {
    await forceDice(this.master, Array(20).fill([3, 4]));
    await button(this.master.locator(".sid-strip"), "Passa il tempo").click();
    await expectText(this.lastCard).toContain(text);
    await this.answerTrays();
  }

  async stopClock(name) {
    await button(this.master.locator(".sid-strip"), name).click();
    await button(this.master.locator(".sid-sheet"), "Ferma").click();
    await expectText(this.master.locator(".sid-sheet .sid-state")).toMatch(/ferm/i);
  }

  async expectNoWarnings() {
    const shown = await Promise.all(Object.values(this.pages).map(notifications));
    expect(shown.flat().filter(({ type }) => type !== "info")).toEqual([]);
  }
}
