// The released zip, unpacked outside the checkout, played by mouse.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, drawnCards, expectText } from "./support/play.js";
import { useRelease } from "./support/release.js";
import { forceDice, openTable, VERSIONS } from "./support/table.js";

const release = useRelease();

describe.each(VERSIONS)("an evening from the release, on v%i", (version) => {
  let table, master, irene, tobia;
  beforeAll(async () => {
    table = await openTable({ ...release, version, world: "sample" });
    [master, irene, tobia] = [await table.join("master"), await table.join("player1"), await table.join("player2")];
  });
  afterAll(() => table.close());

  const token = (page, name) => page.locator(`[data-token-name^="${name}"]`).last();
  const sheetOf = (page) => page.locator(".sid-sheet");
  const close = (page) => sheetOf(page).locator("[data-action=close]").click();

  test("a player equips a kit and picks Medicina, and the card counts characteristic, grade and kit", async () => {
    await token(irene, "Irene").dblclick();
    await sheetOf(irene).locator(".sid-tabs [data-tab=items]").click();
    await button(sheetOf(irene), "Equipaggiato: Kit medico").click();
    await forceDice(irene, [[9, 20]]);
    await sheetOf(irene).locator("select[name=skill]").selectOption("medicine");
    await irene.locator("[data-action=fill]", { hasText: "Media" }).click();
    await irene.locator(".sid-prompt-body [type=submit]").click();

    const [intellect, grade, kit] = await irene.evaluate(() => {
      const { system, items } = game.user.character.toObject();
      const { modifiers } = items.find(({ name }) => name === "Kit medico").system;
      return [system.characteristics.intellect, system.skills.medicine.grade, modifiers[0].value];
    });
    await expectText(drawnCards(master).last()).toContain(
      `Medicina Difficoltà 15 ${9 + intellect + grade + kit} Successo d20 9 Intelligenza +${intellect} Grado di competenza +${grade} Kit medico +${kit}`,
    );
    await close(irene);
  });

  test("the Master drags the Infermeria onto the scene, and allowed searches wear it down on every screen", async () => {
    await master.evaluate(() =>
      game.scenes.active.tokens
        .getName("Infermeria")
        .delete()
        .then(() => {}),
    );
    await master.locator("[data-sidebar-tab=actors]").click();
    await master
      .locator('[data-entry-name="Infermeria"]')
      .dragTo(master.locator("#board .scene"), { targetPosition: { x: 60, y: 60 } });
    await master.locator("[data-sidebar-tab=chat]").click();

    await token(irene, "Infermeria").dblclick();
    for (const [faces, art] of [
      [8, "d6"],
      [6, "d4"],
      [4, "exhausted"],
    ]) {
      await forceDice(irene, [[1, faces]]);
      await sheetOf(irene).locator("[data-action=search]:not([aria-busy])").click();
      await master.locator("#chat-log").getByRole("button", { name: "Consenti", exact: true }).click();
      for (const page of [master, irene, tobia]) {
        await expect
          .poll(() => token(page, "Infermeria").locator(".token-image").getAttribute("src"))
          .toContain(`/${art}.svg`);
      }
    }
    await expectText(sheetOf(irene)).toContain("Scorte esaurite");
    await close(irene);
  });

  test("from attack to applied damage is three clicks and one card", async () => {
    await token(irene, "Tobia").hover();
    await irene.keyboard.press("t");
    await token(irene, "Irene").dblclick();
    // Every die of hers shows its highest face.
    await irene.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.001));
    await forceDice(tobia, [[1, 20]]);
    const health = () => master.evaluate(() => game.users.getName("player2").character.system.health.value);
    const [cardsBefore, healthBefore] = [await drawnCards(master).count(), await health()];
    for (const page of [master, irene, tobia]) {
      await page.evaluate("globalThis.clicks = 0; addEventListener('click', () => globalThis.clicks++, true)");
    }

    await sheetOf(irene).locator(".sid-ready [data-action=wield]").first().click();
    await button(drawnCards(tobia).last(), "Resistenza").click();
    const proposal = Number(await drawnCards(tobia).last().locator(".sid-sum b").innerText());
    await button(drawnCards(tobia).last(), "Accetta").click();

    expect(proposal).toBeGreaterThan(0);
    await expect.poll(health).toBe(healthBefore - proposal);
    expect(await Promise.all([master, irene, tobia].map((page) => page.evaluate("clicks")))).toEqual([0, 1, 2]);
    expect(await drawnCards(master).count()).toBe(cardsBefore + 1);
  });
});
