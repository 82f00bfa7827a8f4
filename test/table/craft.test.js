import { beforeEach, describe, expect, test } from "vitest";
import { trap } from "../simulation/support/seat.js";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";
import { counts, gear, giveTo, stacks } from "./support/gear.js";

const [PARTS, TRACKER] = ["Componenti", "Rilevatore"];

/** Ada has Artigianato +3, three components, and the tracker's recipe. */
function useWorkshop(options) {
  useCast(options);
  beforeEach(async (context) => {
    const { master, rest } = context;
    const result = await master.Item.create(gear(TRACKER, { modifiers: [{ target: "search", value: 2 }] }));
    const system = { ingredients: [{ name: "componenti", quantity: 3 }], difficulty: 15, result: result.uuid };
    await giveTo(master.actor("Ada"), gear(PARTS, { quantity: 3 }), { name: "Ricetta", type: "recipe", system });
    const stash = await master.Actor.create({ name: "Deposito", type: "stash", ownership: { default: 3 } });
    await rest();
    Object.assign(context, { result, stash, recipe: master.actor("Ada").items.getName("Ricetta") });
  });
}

function craft(tab, total, options) {
  tab.dice.push([Math.min(20, total - 3), 20]);
  const ada = tab.actor("Ada");
  return tab.api.craft(ada, ada.items.getName("Ricetta"), { modifier: Math.max(0, total - 23), ...options });
}

const held = (tab) => [
  counts(tab, "Ada", PARTS),
  stacks(tab, "Ada", TRACKER).map(({ system }) => [system.quality.bonus, system.quantity]),
];

async function searchBonus(tab, item) {
  await item.update({ "system.equipped": true });
  tab.dice.push([10, 20]);
  return (await tab.api.check(tab.actor("Ada"), { skill: "search" })).total - 10;
}

describe.each(VERSIONS)("building on v%i", (version) => {
  useWorkshop({ version });

  test("the card calls a partial success flawed, and prepares a potion", async ({ master, result, rest }) => {
    async function viewAfter(total) {
      const { message } = await craft(master, total);
      await rest();
      return master.game.messages.get(message.id).system.context;
    }
    expect(await viewAfter(13)).toMatchObject({
      verb: "TYPES.ChatMessage.craft",
      made: { quality: "Mediocre, con un difetto (−1)" },
    });
    await result.update({ system: { consumable: true, healing: "2d4" } });
    await giveTo(master.actor("Ada"), gear(PARTS, { quantity: 3 }));
    expect(await viewAfter(20)).toMatchObject({ verb: "SID.Craft.prepare", made: { quality: "Buona +1" } });
  });

  test("an undone build is not overruled once a macro has deleted the undo's reply", async ({ master }) => {
    const { message } = await craft(master, 9);
    await master.api.undo(message);
    await master.game.messages.find(({ type }) => type === "reply").delete();
    expect(await codeOf(master.flows.rebuild(message, "success"))).toBe("alreadySettled");
    expect(held(master)).toEqual([[3], []]);
  });

  test.for([
    [26, "success", "Ottima", 4],
    [13, "partial", "Mediocre", 1],
  ])("a total of %i makes a tracker", async ([sum, made, name, bonus], { ada }) => {
    const { total, outcome, item } = await craft(ada, sum);
    expect([total, outcome, item.system.quality.name, counts(ada, "Ada", PARTS)]).toEqual([sum, made, name, [0]]);
    expect([await searchBonus(ada, item), item.system.modifiers[0].value]).toEqual([bonus, 2]);
  });

  test("a failure makes nothing, and spends one of the first ingredient", async ({ ada }) => {
    expect(await craft(ada, 9)).toMatchObject({ outcome: "failure", item: null });
    expect(held(ada)).toEqual([[2], []]);
  });

  test("the Master's overrule changes the result to match, and undo puts everything back", async ({
    master,
    ada,
    rest,
  }) => {
    const { id } = (await craft(ada, 9)).message;
    await rest();
    const message = master.game.messages.get(id);
    for (const [built, after] of [
      ["success", [[0], [[-1, 1]]]],
      ["partial", [[0], [[-2, 1]]]],
      ["failure", [[2], []]],
      ["success", [[0], [[-1, 1]]]],
    ]) {
      await master.flows.rebuild(message, built);
      expect(held(master), built).toEqual(after);
    }
    expect(await codeOf(ada.api.undo(ada.own(message)))).toBe("masterOnly");
    await stacks(master, "Ada", PARTS)[0].delete();
    expect(await Promise.all([1, 2].map(() => codeOf(master.api.undo(message))))).toEqual(["done", "alreadyUndone"]);
    expect(held(master)).toEqual([[3], []]);
  });

  test("a player needs no Master, also to take from the stash", async ({ master, ada, stash, rest }) => {
    await giveTo(stash, gear(PARTS, { quantity: 4 }));
    await rest();
    master.close();
    await rest();
    for (const total of [16, 17]) await craft(ada, total);
    expect([held(ada), counts(ada, "Deposito", PARTS)]).toEqual([[[0], [[0, 2]]], [1]]);
  });
});

describe("building", () => {
  useWorkshop({ version: 14 });

  test("a Pessima potion heals 2d4, and quality reaches damage and protection", async ({ master, recipe, result }) => {
    await result.update({ system: { healing: "2d4 + 2", consumable: true } });
    await recipe.update({ "system.difficulty": null });
    const { outcome, item } = await craft(master, 4);
    expect([outcome, item.system.healing]).toEqual(["narrative", "2d4 + 2"]);
    expect((await master.api.use(item)).message.rolls[0].formula).toBe("2d4");
    const quality = { "system.quality": { name: "Ottima", bonus: 2 } };
    for (const name of ["Giubbotto", "Spranga"]) await master.actor("Bruno").items.getName(name).update(quality);
    expect(master.actor("Bruno").system.protection).toEqual({ physical: 4, magic: 0 });
    const { message } = await master.api.oppose(master.token("Bruno"), master.token("Ada"), { skill: "melee" });
    expect(message.system.damage).toBe("1d10 + 2");
  });

  test("parts come from the pack and then the stash, the lowest quality first", async ({ master, stash }) => {
    const of = (bonus, quantity) => gear(PARTS, { quantity, quality: { name: "Q", bonus } });
    await stacks(master, "Ada", PARTS)[0].update({ "system.quantity": 1 });
    await giveTo(master.actor("Ada"), of(2, 1));
    await giveTo(stash, of(1, 5), of(-1, 5));
    const { message } = await craft(master, 15);
    expect([counts(master, "Ada", PARTS), counts(master, "Deposito", PARTS)]).toEqual([
      [0, 0],
      [5, 4],
    ]);
    await master.api.undo(message);
    expect([counts(master, "Ada", PARTS), counts(master, "Deposito", PARTS)]).toEqual([
      [1, 1],
      [5, 5],
    ]);
  });

  test("the place counts, another can be chosen, and a module has its say", async ({ master }) => {
    await stacks(master, "Ada", PARTS)[0].update({ "system.quantity": 9 });
    await master.actor("Infermeria").update({ "system.modifiers": [{ target: "craft", value: 4 }] });
    expect([(await craft(master, 15)).total, (await craft(master, 15, { place: null })).total]).toEqual([19, 15]);
    master.Hooks.once("sid-scorte.preCraft", () => false);
    expect(await codeOf(craft(master, 15))).toBe("cancelled");
  });

  test("a missing ingredient, a second click or a result that is gone rolls nothing", async ({
    master,
    ada,
    result,
    rest,
  }) => {
    const [first, second] = await Promise.allSettled([craft(ada, 15), craft(ada, 15)]);
    expect([first.status, second.reason.code, second.reason.message]).toEqual([
      "fulfilled",
      "notEnough",
      "Mancano degli ingredienti: componenti, 0 di 3.",
    ]);
    await stacks(ada, "Ada", PARTS)[0].update({ "system.quantity": 3 });
    await master.own(result).delete();
    await rest();
    expect(await codeOf(craft(ada, 15))).toBe("resultGone");
    expect([held(ada), ada.game.messages.size]).toEqual([[[3], [[0, 1]]], 1]);
  });

  test("of two who build from the stash's last parts, one does, and the other loses nothing", async ({
    master,
    ada,
    bruno,
    stash,
    recipe,
    rest,
  }) => {
    await recipe.update({
      "system.ingredients": [
        { name: PARTS, quantity: 3 },
        { name: "Lente", quantity: 1 },
      ],
    });
    await giveTo(stash, gear("Lente"));
    await giveTo(master.actor("Bruno"), gear(PARTS, { quantity: 3 }), recipe.toObject());
    await rest();
    bruno.dice.push([20, 20]);
    const codes = await Promise.all(
      [craft(ada, 20), bruno.api.craft(bruno.actor("Bruno"), bruno.actor("Bruno").items.getName("Ricetta"))].map(
        codeOf,
      ),
    );
    await rest();
    expect(codes).toEqual(["done", "usedUp"]);
    expect([
      counts(master, "Bruno", PARTS),
      counts(master, "Bruno", TRACKER),
      counts(master, "Deposito", "Lente"),
    ]).toEqual([[3], [], [0]]);
  });

  test("a result that a module vetoes gives the parts back", async ({ master }) => {
    master.Hooks.on("preCreateItem", () => false);
    expect([await codeOf(craft(master, 20)), held(master)]).toEqual(["failed", [[3], []]]);
  });

  test("undo and overrule are refused whole once the result or the parts have been used", async ({ master }) => {
    const failed = (await craft(master, 5)).message;
    await stacks(master, "Ada", PARTS)[0].update({ "system.quantity": 3 });
    const { message, item } = await craft(master, 20);
    await master.api.give(item, master.actor("Bruno"));
    expect([await codeOf(master.api.undo(message)), await codeOf(master.flows.rebuild(failed, "success"))]).toEqual([
      "findUsed",
      "partsGone",
    ]);
    expect(held(master)).toEqual([[0], []]);
  });

  test.for([1, 2, 3])(
    "a referee that dies after write %i leaves the next one to finish it, once",
    async (nth, { master, ada, join, rest }) => {
      trap(
        master,
        () => true,
        () => "die after",
        nth,
      );
      const built = codeOf(craft(ada, 20));
      await rest();
      const next = await join("master");
      await built;
      expect(held(next)).toEqual([[0], [[1, 1]]]);
    },
  );

  test("a forged card takes nobody else's parts", async ({ master, ada, rest }) => {
    const { message } = await craft(ada, 20);
    const data = message.toObject();
    const parts = [{ ...data.system.parts[0], uuid: ada.actor("Bruno").items.getName("Spranga").uuid, quantity: 1 }];
    const forged = await ada.ChatMessage.create({ ...data, system: { ...data.system, parts, stamp: null } });
    await rest();
    expect([master.own(forged).system.stamp.reason, counts(master, "Bruno", "Spranga")]).toEqual(["notOwner", [1]]);
  });

  test("with no recipe, any check of a character yields an item, with its parts and its quality", async ({
    master,
  }) => {
    master.dice.push([10, 20]);
    const { message } = await master.api.check(master.actor("Ada"), { skill: "craft", difficulty: 15 });
    const grant = (parts) => codeOf(master.api.giveFind(message, { name: TRACKER, parts }));
    expect([await grant("componenti ×4"), held(master)]).toEqual(["notEnough", [[3], []]]);
    expect([await grant("2 componenti, kit"), held(master), counts(master, "Ada", "Kit")]).toEqual([
      "done",
      [[1], [[-1, 1]]],
      [0],
    ]);
    await master.api.undo(message);
    expect([held(master), counts(master, "Ada", "Kit")]).toEqual([[[3], []], [1]]);
    await master.api.giveFind(message, { name: TRACKER, quality: false });
    expect(stacks(master, "Ada", TRACKER)[0].system.quality).toEqual({ name: "", bonus: 0 });
  });
});

describe.each(VERSIONS)("the stash on v%i", (version) => {
  useWorkshop({ version });

  const move = (tab, from, name, to, quantity) =>
    codeOf(tab.api.give(stacks(tab, from, name)[0], tab.game.actors.getName(to), { quantity }));

  test("takes and gives for every player, at once, with no Master", async ({ master, ada, bruno, table, rest }) => {
    master.close();
    await rest();
    for (const [tab, from, to] of [
      [ada, "Ada", "Deposito"],
      [bruno, "Deposito", "Bruno"],
      [ada, "Ada", "Deposito"],
      [bruno, "Bruno", "Deposito"],
    ]) {
      const began = table.clock.now;
      expect(await move(tab, from, PARTS, to, 1)).toBe("done");
      expect(table.clock.now - began).toBeLessThan(500);
      await rest();
    }
    expect(["Ada", "Bruno", "Deposito"].map((name) => counts(ada, name, PARTS))).toEqual([[1], [], [2]]);
  });

  test.for([true, false])(
    "gives its last item to one of two who take it at once (a Master: %s)",
    async (hasMaster, { master, ada, bruno, stash, rest }) => {
      await giveTo(stash, gear("Lente"));
      await rest();
      if (!hasMaster) master.close();
      await rest();
      const codes = await Promise.all([
        move(ada, "Deposito", "Lente", "Ada"),
        move(bruno, "Deposito", "Lente", "Bruno"),
      ]);
      await rest();
      expect(codes.filter((code) => code === "done")).toHaveLength(1);
      expect(["Ada", "Bruno", "Deposito"].flatMap((name) => counts(ada, name, "Lente"))).toEqual([1]);
    },
  );

  test("that a player does not own gives them nothing, and its items cannot be used from there", async ({
    ada,
    stash,
    rest,
  }) => {
    await giveTo(stash, gear(PARTS, { quantity: 9, consumable: true }));
    await rest();
    expect(await codeOf(ada.api.use(stacks(ada, "Deposito", PARTS)[0]))).toBe("notCarried");
    await stash.update({ "ownership.default": 2 });
    await rest();
    await craft(ada, 20);
    expect([await move(ada, "Deposito", PARTS, "Ada"), await codeOf(craft(ada, 20))]).toEqual([
      "notOwner",
      "notEnough",
    ]);
  });
});
