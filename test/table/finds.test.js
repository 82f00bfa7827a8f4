import { describe, expect, test } from "vitest";
import { clearLog } from "../simulation/support/seat.js";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";
import { counts, gear, giveTo, inPack, PACK, stacks } from "./support/gear.js";

async function search(tab, options = {}, face = 5) {
  tab.dice.push([face, 8]);
  return (await tab.api.search(tab.token("Infermeria"), { searcher: tab.actor("Ada"), ...options })).message;
}

async function find(master, name, more) {
  const message = await search(master);
  await master.api.giveFind(message, { name, ...more });
  return message;
}

describe.each(VERSIONS)("finds on v%i", (version) => {
  useCast({ version, packs: [PACK] });

  test("a name means the area's item, then the world's, then a compendium's", async ({ master }) => {
    const healings = () => stacks(master, "Ada", "Kit medico").map(({ system }) => system.healing);
    await find(master, " kit  MEDICO");
    await master.Item.create(gear("Kit medico", { healing: "1d4" }));
    await find(master, "Kit medico");
    await giveTo(master.actor("Infermeria"), gear("Kit medico", { healing: "1d8" }));
    await find(master, "2 kit medici");
    expect(healings()).toEqual(["2d6 + 2", "1d4", "1d8"]);
    expect(counts(master, "Ada", "Kit medico")).toEqual([1, 1, 2]);
  });

  test("equal finds stack and count once, and undo takes back exactly its own", async ({ master }) => {
    const first = await find(master, "Scanner");
    await stacks(master, "Ada", "Scanner")[0].update({ "system.equipped": true });
    const second = await find(master, "Scanner", { quantity: 3 });
    expect(counts(master, "Ada", "Scanner")).toEqual([4]);
    master.dice.push([10, 20]);
    expect((await master.api.check(master.actor("Ada"), { skill: "search" })).total).toBe(12);
    await master.flows.takeFindBack(first);
    expect(counts(master, "Ada", "Scanner")).toEqual([3]);
    await clearLog(master);
    await master.flows.undoEntry(master.actor("Infermeria"), second.id);
    expect(counts(master, "Ada", "Scanner")).toEqual([]);
  });

  test("a find that is taken back leaves the empty stack that it had filled", async ({ master }) => {
    await find(master, "Sassi");
    await stacks(master, "Ada", "Sassi")[0].update({ "system.quantity": 0 });
    await master.api.undo(await find(master, "Sassi", { quantity: 4 }));
    expect(counts(master, "Ada", "Sassi")).toEqual([0]);
  });

  test("what differs in anything else, has a die, or is created by a macro does not stack", async ({ master }) => {
    await find(master, "Scanner");
    await stacks(master, "Ada", "Scanner")[0].update({ img: "mine.png" });
    for (const name of ["Scanner", "Torcia", "Torcia"]) await find(master, name);
    await giveTo(master.actor("Ada"), stacks(master, "Ada", "Scanner")[1].toObject());
    expect([counts(master, "Ada", "Scanner"), counts(master, "Ada", "Torcia")]).toEqual([
      [1, 1, 1],
      [1, 1],
    ]);
  });

  test("equal stacks that are taken together arrive as one", async ({ master }) => {
    await giveTo(master.actor("Drone"), gear("Viti", { quantity: 2 }), gear("Viti", { quantity: 3 }));
    await master.flows.takeAll(master.token("Drone"), master.actor("Ada"));
    expect(counts(master, "Ada", "Viti")).toEqual([5]);
  });

  test("one click allows a search and gives its find, which undo takes back", async ({ master, ada, rest }) => {
    await master.actor("Infermeria").update({ "system.access": "ask" });
    await rest();
    for (const [wanted, name, quantity] of [
      ["delle garze", "Garze", 3],
      ["kit medico", "Kit medico", 1],
    ]) {
      const asked = search(ada, { wanted });
      await rest();
      await master.flows.answerAsk(master.game.messages.contents.at(-1), "search", true);
      const message = await asked;
      await rest();
      expect([counts(ada, "Ada", name), master.api.pending()]).toEqual([[quantity], []]);
      expect(await codeOf(master.api.giveFind(master.own(message)))).toBe("alreadySettled");
      await master.api.undo(master.own(message));
      expect(counts(master, "Ada", name)).toEqual([]);
    }
  });

  test("a free area gives its own finds, and nothing else that a player names", async ({ master, ada, rest }) => {
    await master.actor("Infermeria").update({ "system.givesFinds": true });
    await rest();
    const message = await search(ada, { wanted: "garze" });
    for (const wanted of ["", "Kit medico"]) await search(ada, { wanted });
    await rest();
    expect([counts(ada, "Ada", "Garze"), counts(ada, "Ada", "Kit medico")]).toEqual([[6], []]);
    expect(master.api.pending().map(({ kind }) => kind)).toEqual(["give"]);
    await master.flows.takeFindBack(master.own(message));
    await master.api.giveFind(master.own(message), { name: "Scanner" });
    expect([counts(master, "Ada", "Garze"), counts(master, "Ada", "Scanner")]).toEqual([[3], [1]]);
  });

  test("looting multiplies what is proposed, unless it has a die", async ({ master }) => {
    await master.actor("Infermeria").update({ system: { lootRule: "on", lootYield: 2 } });
    await giveTo(master.actor("Infermeria"), gear("Bombola", { supply: { die: 6 } }));
    for (const [wanted, loot] of [
      ["Garze", true],
      ["Garze", false],
      ["Bombola", true],
    ])
      await master.api.giveFind(await search(master, { wanted, loot }));
    expect([counts(master, "Ada", "Garze"), counts(master, "Ada", "Bombola")]).toEqual([[9], [1]]);
  });
});

describe("a table's row", () => {
  useCast({ version: 14, packs: [PACK] });

  const tableOf = (master, row) =>
    master.RollTable.create({ name: "T", formula: "1d1", results: [{ range: [1, 1], ...row }] });

  async function drawn(master, row) {
    await master.actor("Infermeria").update({ "system.table": (await tableOf(master, row)).uuid });
    const { name, quantity, uuid } = (await search(master)).system.chosenFind ?? {};
    return name && [name, quantity, !!uuid];
  }

  test.for([
    [{ type: "document", name: "Razioni", documentUuid: inPack("rations") }, ["Razioni", 2, true]],
    [{ type: "document", name: "5 razioni", documentUuid: inPack("rations") }, ["Razioni", 5, true]],
    [
      { type: "document", name: "Razioni", description: "<p>×4</p>", documentUuid: inPack("rations") },
      ["Razioni", 4, true],
    ],
    [{ description: `<p>Trovi 3 @UUID[${inPack("kit")}]{kit}.</p>` }, ["Kit medico", 3, true]],
    [{ name: `@UUID[${inPack("kit")}]` }, ["Kit medico", 1, true]],
    [{ description: "@UUID[Item.gone000000000000]{Scanner} ×2" }, ["Scanner", 2, true]],
    [{ name: "Garze x2" }, ["Garze", 2, true]],
    [{ description: "[[/r 3d1]] kit medici" }, ["Kit medico", 3, true]],
    [{ description: "<p>12 monete d&#39;oro</p>" }, ["monete d'oro", 12, false]],
    [{ name: "3 torce" }, ["Torcia", 1, true]],
    [{ name: "Niente di utile." }, undefined],
  ])("%j gives %j", async ([row, find], { master }) => expect(await drawn(master, row)).toEqual(find));

  test("that is another table is rolled on, unless it leads back to itself", async ({ master }) => {
    const inner = await tableOf(master, { name: "Scanner ×2" });
    for (const row of [
      { type: "document", name: "T", documentUuid: inner.uuid },
      { description: `@UUID[${inner.uuid}]` },
    ])
      expect(await drawn(master, row)).toEqual(["Scanner", 2, true]);
    await inner.results.contents[0].update({ type: "document", documentUuid: inner.uuid });
    expect(await drawn(master, { type: "document", name: "T", documentUuid: inner.uuid })).toBeUndefined();
  });
});

describe("a pasted room's own finds", () => {
  useCast({ version: 14, packs: [PACK] });

  test.for([
    "Stiva d8. Casse. Trovi: razioni ×3, kit medico, sassi",
    "Stiva d8: Casse\nTROVI : 3 razioni; Kit Medico; sassi.",
    "Stiva: Casse. Trovi: razioni 3 e kit medico, sassi. Dado d8",
    "## Stiva (d8)\n\nCasse\n\n**Trovi:**\n- razioni x3\n- kit medico\n- sassi",
    "- Stiva d8 - Casse\n  - Trovi: razioni (3), kit medico, sassi",
    "Stiva;8;Trovi: razioni ×3, kit medico, sassi;Casse",
    'Nome,Dado,Descrizione,Trovi\nStiva,d8,Casse,"razioni ×3, kit medico, sassi"',
    "Nome\tDado\tNote\nStiva\t8\tCasse (Trovi: razioni (3), kit medico, sassi)",
  ])("are read from %j, which stays whole", async (text, { master }) => {
    const { areas, problems } = await master.api.importAreas(text);
    expect(problems).toEqual([]);
    const read = areas.map(({ name, system, items }) => [
      name,
      system.die,
      ["casse", "trovi", "sassi"].every((word) =>
        (system.description + system.masterNotes).toLowerCase().includes(word),
      ),
      items.map((item) => [item.name, item.system.quantity, item.system.healing].join()),
    ]);
    expect(read).toEqual([["Stiva", 8, true, ["Razioni,3,", "Kit medico,1,2d6 + 2", "sassi,1,"]]]);
  });
});
