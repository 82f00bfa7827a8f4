import { describe, expect, test } from "vitest";
import {
  attack,
  button,
  cardOf,
  defend,
  drawnCards,
  expectText,
  expectWarning,
  healthOf,
  play,
  useTable,
} from "./support/play.js";
import { VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("gear on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1", bruno: "player2" });

  const stacks = (owner, name) =>
    expect.poll(() =>
      at.master.evaluate(
        ([who, what]) =>
          the
            .actor(who)
            .items.filter((item) => item.name === what)
            .map((item) => item.system.quantity),
        [owner, name],
      ),
    );
  const search = (wanted) =>
    play(
      at,
      at.ada,
      [[1, 8]],
      async (thing) => (await api.search(the.actor("Infermeria"), { wanted: thing })).message.id,
      wanted,
    );
  const edit = (owner, name, system) =>
    play(at, at.master, [], async ([who, what, data]) => void (await the.item(who, what).update({ system: data })), [
      owner,
      name,
      system,
    ]);
  const give = (page, [from, name, to], quantity) =>
    page.evaluate(
      ([a, what, b, count]) => the.code(api.give(the.item(a, what), the.token(b), { quantity: count })),
      [from, name, to, quantity],
    );

  test("two players reach for a fallen NPC's blade, and one gets it", async () => {
    expect(await give(at.ada, ["Drone", "Lama segreta", "Ada"])).toBe("notOwner");
    await play(at, at.master, [], () => api.openGear(the.token("Drone")));
    await expectText(drawnCards(at.ada)).toContain("Lama segreta Prendi");
    at.table.setLatency(100);
    const codes = await Promise.all([
      give(at.ada, ["Drone", "Lama segreta", "Ada"]),
      give(at.bruno, ["Drone", "Lama segreta", "Bruno"]),
    ]);
    expect(codes.filter((code) => code === "done")).toHaveLength(1);
    await expect
      .poll(() =>
        at.master.evaluate(() =>
          ["Ada", "Bruno", "Drone", "Tecnico"]
            .map((name) => the.item(name, "Lama segreta")?.system.quantity ?? 0)
            .sort(),
        ),
      )
      .toEqual([0, 0, 1, 1]);
    await button(drawnCards(at.bruno).first(), "Prendi: Scudo segreto").click();
    await stacks("Bruno", "Scudo segreto").toEqual([1]);
    await expectText(drawnCards(at.ada).first()).not.toMatch(/Lama|Scudo/);
  });

  // The rest cannot differ between the profiles.
  if (version !== 14) return;

  test("Prendi tutto takes all of an NPC's gear with one click and one card", async () => {
    await play(at, at.master, [], () => api.openGear(the.token("Drone")));
    await button(drawnCards(at.bruno).first(), "Prendi tutto").dblclick();
    for (const name of ["Corazza segreta", "Scudo segreto", "Lama segreta"]) await stacks("Bruno", name).toEqual([1]);
    await stacks("Drone", "Lama segreta").toEqual([]);
    await expectText(drawnCards(at.ada).last()).toMatch(/Drone.*Bruno.*Corazza segreta Scudo segreto Lama segreta/);
    expect(await drawnCards(at.ada).count()).toBe(2);
    await expectText(drawnCards(at.ada).first()).not.toContain("Prendi");
  });

  test("a named find is the area's item, given with one click, once, and undo takes it back with the die", async () => {
    const id = await search("GARZE");
    await expectText(cardOf(at.bruno, id)).toContain("Cerca: GARZE");
    await button(cardOf(at.master, id), "Dai").click();
    await stacks("Ada", "Garze").toEqual([3]);
    expect(await at.master.evaluate((of) => the.code(api.giveFind(the.message(of))), id)).toBe("alreadySettled");
    await expectText(cardOf(at.ada, id)).toContain("Ottiene Garze ×3");
    await at.master.evaluate((of) => api.undo(the.message(of)), id);
    expect(await at.master.evaluate(() => [the.item("Ada", "Garze"), the.actor("Infermeria").system.die])).toEqual([
      undefined,
      8,
    ]);
  });

  test("a find that has been used is not taken back, and one that has not can be swapped", async () => {
    const card = cardOf(at.master, await search("garze"));
    await button(card, "Dai").click();
    await button(card, "Riprendi").click();
    await stacks("Ada", "Garze").toEqual([]);
    await card.locator("[name=name]").fill("Siringhe");
    await card.locator("[name=quantity]").fill("2");
    await button(card, "Dai").click();
    await stacks("Ada", "Siringhe").toEqual([2]);
    await edit("Ada", "Siringhe", { quantity: 1 });
    await button(card, "Riprendi").click();
    await expectWarning(at.master).toContain("già stato usato");
  });

  test("a search that names nothing draws from the area's table, and any item can be dropped on the card", async () => {
    await play(at, at.master, [], async () => {
      const item = await Item.create({ name: "Bisturi", type: "weapon", system: { damage: "1d4" } });
      const results = [{ type: "document", name: item.name, documentUuid: item.uuid, range: [1, 2], weight: 1 }];
      const table = await RollTable.create({ name: "Cassetti", formula: "1d2", results });
      await the.actor("Infermeria").update({ "system.table": table.uuid });
    });
    const id = await search("");
    const name = cardOf(at.master, id).locator("[name=name]");
    await expect.poll(() => name.inputValue()).toBe("Bisturi");
    expect(await cardOf(at.ada, id).innerHTML()).not.toContain("Bisturi");

    const dataTransfer = await at.master.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify(the.item("Bruno", "Spranga").toDragData()));
      return transfer;
    });
    await cardOf(at.master, id).locator(".sid-card").dispatchEvent("drop", { dataTransfer });
    await expect.poll(() => name.inputValue()).toBe("Spranga");
    await button(cardOf(at.master, id), "Dai").click();
    await stacks("Ada", "Spranga").toEqual([1]);
    expect(await at.master.evaluate(() => the.item("Ada", "Spranga").system.toObject())).toMatchObject({
      damage: "1d10",
      equipped: false,
    });
  });

  test("at quantity 0 a weapon is refused by skill, by item and as a counter-blow, and stays", async () => {
    await edit("Ada", "Coltello", { quantity: 3 });
    const total = await play(
      at,
      at.ada,
      [[10, 20]],
      async () => (await api.oppose(the.token("Ada"), null, { skill: "melee" })).total,
    );
    expect(total).toBe(14);
    await edit("Ada", "Coltello", { quantity: 0 });
    const id = await attack(at, at.bruno, [[1, 20]], "Bruno", ["Ada"]);
    await defend(at, at.ada, id, 20);
    const codes = await at.ada.evaluate((of) => {
      const item = the.item("Ada", "Coltello");
      const calls = [
        api.oppose(the.token("Ada"), null, { skill: "melee" }),
        api.oppose(the.token("Ada"), null, { item }),
        api.rollDamage(the.message(of), { item }),
      ];
      return Promise.all(calls.map(the.code));
    }, id);
    expect(codes).toEqual(["noneLeft", "noneLeft", "noneLeft"]);
    await expectText(cardOf(at.ada, id)).not.toContain("Coltello");
    await stacks("Ada", "Coltello").toEqual([0]);
  });

  test("healing is accepted and undone like damage, never passes the maximum, and runs the item down", async () => {
    await play(at, at.master, [], () => void the.actor("Bruno").update({ "system.health.value": 18 }));
    const id = await play(
      at,
      at.ada,
      [[5, 6]],
      async () => (await api.use(the.item("Ada", "Bende"), { target: the.token("Bruno") })).message.id,
    );
    await stacks("Ada", "Bende").toEqual([1]);
    await button(cardOf(at.bruno, id), "Accetta").click();
    await expectText(cardOf(at.bruno, id)).toContain("Ada → Bruno, Bende: +2");
    await button(cardOf(at.bruno, id), "Annulla").click();
    await expect.poll(() => healthOf(at.ada, "Bruno")).toBe(18);
  });

  test("Usa runs a plain consumable down and says what is left", async () => {
    await edit("Ada", "Proiettili", { consumable: true });
    await play(at, at.ada, [], () => void api.use(the.item("Ada", "Proiettili")));
    await expectText(drawnCards(at.bruno)).toContain("Proiettili Usato. Quantità rimasta: 1");
  });

  test("with an enemy still targeted, Usa asks whom to heal before anything is spent", async () => {
    await at.ada.evaluate(async () => {
      the.token("Drone").object.setTarget(true);
      await api.runShortcut({ item: the.item("Ada", "Bende").uuid });
    });
    const dialog = at.ada.locator(".sid-prompt");
    await expectText(dialog).toContain("Bende: chi vuoi curare? Ada 20/20 Drone Chiudi");
    await stacks("Ada", "Bende").toEqual([2]);
    await button(dialog, "Ada").click();
    await button(drawnCards(at.ada), "Accetta").waitFor();
    await stacks("Ada", "Bende").toEqual([1]);
  });

  test("with a friend still targeted far away, Usa asks whom to heal too", async () => {
    await play(at, at.master, [], async () => void (await the.token("Bruno").update({ x: 1400, y: 100 })));
    await at.ada.evaluate(async () => {
      the.token("Bruno").object.setTarget(true);
      await api.runShortcut({ item: the.item("Ada", "Bende").uuid });
    });
    const dialog = at.ada.locator(".sid-prompt");
    await expectText(dialog).toMatch(/chi vuoi curare\? Ada.*Bruno/);
    await button(dialog.locator(".window-content"), "Chiudi").click();
    await stacks("Ada", "Bende").toEqual([2]);
  });

  test("picking a ranged skill with no weapon equipped throws no punch", async () => {
    await edit("Ada", "Pistola", { equipped: false });
    await at.ada.evaluate(() => api.runShortcut({ actor: the.actor("Ada").uuid, skill: "ranged" }));
    await expectWarning(at.ada).toBe("Armi da tiro: prima equipaggia un'arma.");
    expect(await at.ada.evaluate(() => game.messages.size)).toBe(0);
  });

  test("a player drags an area from its sheet to the hotbar, and the macro searches it", async () => {
    await at.ada.locator('[data-token-name="Infermeria"]').dblclick();
    const slot = at.ada.locator('#hotbar [data-slot="1"]');
    await at.ada.locator(".sid-big-die").dragTo(slot);
    await expect.poll(() => at.ada.evaluate(() => game.user.hotbar[1])).toBeTruthy();
    await slot.click();
    await expectText(drawnCards(at.master)).toContain("Infermeria");
  });

  test("a player with two characters chooses on the area's sheet who searches", async () => {
    await play(
      at,
      at.master,
      [],
      () => void the.actor("Bruno").update({ [`ownership.${game.users.getName("player1").id}`]: 3 }),
    );
    await at.ada.locator('[data-token-name="Infermeria"]').dblclick();
    await at.ada.getByLabel("Chi agisce").selectOption({ label: "Bruno" });
    await at.ada.locator("[name=wanted]").fill("della garza");
    await at.ada.locator("[name=wanted]").press("Enter");
    await button(drawnCards(at.master), "Dai").click();
    await stacks("Bruno", "Garze").toEqual([3]);
  });
});
