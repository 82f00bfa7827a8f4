// One rule of names for ingredients, ammunition and finds, and what a build or a check makes of its item.
import { describe, expect, test } from "vitest";
import { codeOf, useCast } from "./support/cast.js";
import { counts, gear, giveTo, PACK, stacks } from "./support/gear.js";

const SHARP = { modifiers: [{ target: "search", value: 2 }] };

async function learn(master, system) {
  const result = system.result ?? (await master.Item.create(gear("Esca", SHARP))).uuid;
  const [recipe] = await giveTo(master.actor("Ada"), { name: "R", type: "recipe", system: { ...system, result } });
  return recipe;
}

/** Ada has Artigianato +3, so the total is 23 and the modifier. */
function build(tab, modifier = 0) {
  tab.dice.push([20, 20]);
  return tab.api.craft(tab.actor("Ada"), tab.actor("Ada").items.getName("R"), { modifier });
}

async function search(tab, wanted) {
  tab.dice.push([5, 8]);
  return (await tab.api.search(tab.token("Infermeria"), { searcher: tab.actor("Ada"), wanted })).message;
}

describe("a name", () => {
  useCast({ version: 14, packs: [PACK] });

  test.for([
    ["Pesce", "Pesche", "notEnough"],
    ["Uovo", "Uova", "done"],
    ["Bolt", "Bolts", "done"],
    ["la corda", "Corde", "done"],
  ])("of an ingredient, %j, with %j in the pack: %s", async ([name, held, code], { master }) => {
    await learn(master, { ingredients: [{ name, quantity: 2 }] });
    await giveTo(master.actor("Ada"), gear(held, { quantity: 2 }));
    expect(await codeOf(build(master))).toBe(code);
    expect(counts(master, "Ada", held)).toEqual([code === "done" ? 0 : 2]);
  });

  test("of ammunition takes the very name first, and then its singular", async ({ master }) => {
    const bow = { name: "Arco", type: "weapon", system: { skill: "ranged", ammunition: "Frecce", equipped: true } };
    await giveTo(master.actor("Bruno"), bow, gear("Freccia", { quantity: 1 }), gear("Frecce", { quantity: 2 }));
    const item = master.actor("Bruno").items.getName("Arco");
    const left = [];
    for (let shots = 3; shots; shots--) {
      await master.api.oppose(master.token("Bruno"), master.token("Drone"), { skill: "ranged", item });
      left.push(["Frecce", "Freccia"].flatMap((name) => counts(master, "Bruno", name)));
    }
    expect(left).toEqual([
      [1, 1],
      [0, 1],
      [0, 0],
    ]);
  });

  test("that is only near an area's item gives nothing by itself, and promises nothing", async ({
    master,
    ada,
    rest,
  }) => {
    await master.actor("Infermeria").update({ "system.givesFinds": true });
    await giveTo(master.actor("Infermeria"), gear("Kit medico"));
    await rest();
    const near = await search(ada, "kit da scasso");
    await rest();
    expect(counts(master, "Ada", "Kit medico")).toEqual([]);
    expect(near.system.context).toMatchObject({ outcome: { label: "C'è qualcosa" }, masterDecides: true });
    expect(master.api.pending().map(({ kind }) => kind)).toEqual(["give"]);
    const { name, meaning } = master.own(near).system.context.find;
    expect([name, meaning.near.map((each) => each.name)]).toEqual(["kit da scasso", ["Kit medico"]]);

    const named = await search(ada, "dei kit medici");
    await rest();
    expect([counts(master, "Ada", "Kit medico"), named.system.context.outcome.label]).toEqual([[1], "Trovato!"]);
  });

  test.for([
    ["il kit medico", { name: "Kit medico", isPlain: false }, "2d6 + 2"],
    ["garze sterili", { name: "Garze", amount: "3" }, ""],
    ["una garza", { name: "Garze", amount: "3" }, ""],
    ["due cipolle", { name: "cipolle", amount: "2" }, ""],
    ["funghi lunari", { name: "funghi lunari", isPlain: true }, ""],
  ])(
    "that is asked for, %j, gives what Consenti e dai shows",
    async ([wanted, shown, healing], { master, ada, rest }) => {
      await master.actor("Infermeria").update({ "system.access": "ask" });
      await rest();
      const asked = search(ada, wanted);
      await rest();
      const ask = master.game.messages.contents.at(-1).system;
      const { offer } = ask.context;
      expect(offer).toMatchObject(shown);
      await ask.actions.allowAndGive({ value: offer.near ?? "" });
      await asked;
      await rest();
      expect(stacks(master, "Ada", shown.name).map(({ system }) => system.healing)).toEqual([healing]);
      expect(counts(master, "Ada", shown.name)).toEqual([Number(offer.amount || 1)]);
    },
  );
});

describe("a table's row", () => {
  useCast({ version: 14, packs: [PACK] });

  async function drawn(master, row) {
    const table = await master.RollTable.create({ name: "T", formula: "1d1", results: [{ range: [1, 1], ...row }] });
    await master.actor("Infermeria").update({ "system.table": table.uuid });
    return (await search(master)).system;
  }

  test.for([
    ["Pozione (2d4+2)", { name: "Pozione (2d4+2)", quantity: 1 }],
    ["Kit medico (2d6+2)", { name: "Kit medico", quantity: 1 }],
  ])("%j is one thing", async ([name, find], { master }) => {
    expect((await drawn(master, { name })).chosenFind).toMatchObject(find);
  });

  test("that says Nessun oggetto gives nothing", async ({ master }) => {
    expect([(await drawn(master, { name: "Nessun oggetto" })).chosenFind, master.api.pending()]).toEqual([
      undefined,
      [],
    ]);
  });

  test.for([
    { description: "@UUID[RollTable.gone000000000000]" },
    { type: "document", name: "Scanner", documentUuid: "RollTable.gone000000000000" },
    { description: "@UUID[Item.gone000000000000]{Spada antica}" },
  ])("that links to what is gone tells the Master: %j", async (row, { master }) => {
    const card = await drawn(master, row);
    expect([card.chosenFind, master.api.pending().map(({ kind }) => kind)]).toEqual([undefined, ["give"]]);
    expect(card.context.find.problem).toContain("qualcosa di eliminato");
  });
});

describe("a recipe whose result is a carried stack", () => {
  useCast({ version: 14 });

  async function expectFixedYield(master, stack) {
    await build(master);
    await build(master);
    await master.api.give(master.own(stack), master.actor("Bruno"));
    await build(master);
    expect(counts(master, "Ada", "Dardi")).toEqual([12]);
  }

  test("makes the same each time, also once that stack is given away", async ({ master }) => {
    const [stack] = await giveTo(master.actor("Ada"), gear("Dardi", { quantity: 4 }));
    const recipe = await learn(master, {});
    await recipe.update({ "system.result": stack.uuid });
    await stack.update({ "system.quantity": 7 });
    await expectFixedYield(master, stack);
    await recipe.update({ "system.yield": 1 });
    expect((await build(master)).item.system.quantity).toBe(13);
    await recipe.update({ "system.result": master.game.items.getName("Esca").uuid });
    expect((await build(master)).item.name).toBe("Esca");
  });

  test("does so too if it was stored in format 2", async ({ master, join, rest }) => {
    const [stack] = await giveTo(master.actor("Ada"), gear("Dardi", { quantity: 4 }));
    const recipe = await learn(master, { result: stack.uuid });
    await recipe.update({ "system.resultCopies": [] });
    await master.game.settings.set("sid-scorte", "format", 2);
    master.close();
    await rest();
    const next = await join("master");
    await next.own(stack).update({ "system.quantity": 7 });
    await expectFixedYield(next, stack);
  });
});

describe("what is made", () => {
  useCast({ version: 14 });

  const made = (tab) => stacks(tab, "Ada", "Esca").map(({ system }) => [system.quality.bonus, system.equipped]);

  async function check(master) {
    master.dice.push([17, 20]);
    return (await master.api.check(master.actor("Ada"), { skill: "craft", difficulty: 15 })).message;
  }

  test("announces a bonus only if that changes something", async ({ master }) => {
    const charm = await master.Item.create({ ...gear("Amuleto"), effects: [{ name: "Fortuna" }] });
    const recipe = await learn(master, {});
    expect((await build(master, 7)).message.system.context.made.quality).toBe("Capolavoro +3");
    await recipe.update({ "system.result": charm.uuid });
    expect((await build(master, 7)).message.system.context.made.quality).toBe("Capolavoro");
    const message = await check(master);
    await master.api.giveFind(message, { name: "Amuleto" });
    expect(message.system.findView().quality).toBe("Buona");
  });

  test("lists each ingredient once, with what came from the stash", async ({ master }) => {
    const items = [gear("Viti", { quantity: 5 }), gear("Lente")];
    await master.Actor.create({ name: "Deposito", type: "stash", ownership: { default: 3 }, items });
    await giveTo(master.actor("Ada"), gear("Viti"), gear("Vite"));
    const ingredients = [
      { name: "Viti", quantity: 7 },
      { name: "Lente", quantity: 1 },
    ];
    await learn(master, { ingredients });
    expect((await build(master)).message.system.context.spent).toBe(
      "Viti ×7 (5 dal deposito), Lente ×1 (dal deposito)",
    );
  });

  test("by a build stays equipped when the Master overrules it", async ({ master }) => {
    await learn(master, { difficulty: 15 });
    const { message, item } = await build(master);
    await item.update({ "system.equipped": true });
    await master.flows.rebuild(message, "partial");
    expect(made(master)).toEqual([[0, true]]);
  });

  test("by a check follows each overrule, with its parts", async ({ master }) => {
    await master.Item.create(gear("Esca", SHARP));
    await giveTo(master.actor("Ada"), gear("Viti", { quantity: 2 }));
    const message = await check(master);
    await master.api.giveFind(message, { name: "Esca", parts: "viti ×2" });
    await stacks(master, "Ada", "Esca")[0].update({ "system.equipped": true });
    for (const [outcome, items, screws] of [
      ["partial", [[0, true]], 0],
      ["failure", [], 2],
      ["success", [[1, false]], 0],
    ]) {
      await master.flows.overrule(message, outcome);
      expect([made(master), counts(master, "Ada", "Viti")], outcome).toEqual([items, [screws]]);
    }
    await master.api.give(stacks(master, "Ada", "Esca")[0], master.actor("Bruno"));
    expect([await codeOf(master.flows.overrule(message, "failure")), message.system.outcome]).toEqual([
      "findUsed",
      "success",
    ]);
  });

  test("by a check is not given again by an overrule, once the Master has taken it back", async ({ master }) => {
    const message = await check(master);
    await master.api.giveFind(message, { name: "Esca" });
    await master.api.undo(message);
    await master.flows.overrule(message, "partial");
    expect(made(master)).toEqual([]);
  });
});
