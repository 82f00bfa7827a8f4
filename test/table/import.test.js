import { beforeEach, describe, expect, test, vi } from "vitest";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";

describe.each(VERSIONS)("areas from a list on v%i", (version) => {
  useCast({ version });

  test("the API gives areas or problems, and refuses players and lists past the limits", async ({ master, ada }) => {
    async function run(list) {
      const { areas, problems } = await master.api.importAreas(list);
      return [areas.map(({ name, system }) => `${name} ${system.die}`), problems];
    }
    expect(await run('\uFEFFDado;Nome\r\n8;"Caffè; bar"\r\n')).toEqual([["Caffè; bar 8"], []]);
    expect(await run("Stiva d10\nPonte 2d6")).toEqual([[], [{ line: 2, message: expect.stringContaining("2d6") }]]);
    const code = (tab, times) => codeOf(tab.api.importAreas("Stiva d10\n".repeat(times)));
    const codes = [await code(ada, 1), await code(master, 1001), await code(master, 100_001)];
    expect(codes).toEqual(["masterOnly", "listTooLong", "listTooLarge"]);
    expect(master.game.actors.getName("Stiva")).toBeUndefined();
  });

  test("a labelled line under a room's own line is that room's text", async ({ master }) => {
    const { areas } = await master.api.importAreas("Cella d6\nLeggi: buia\nSegreto: un uovo");
    const texts = areas.map(({ system }) => [system.description, system.masterNotes]);
    expect(texts).toEqual([["<p>buia</p>", "<p>Segreto: un uovo</p>"]]);
  });

  test("every column but the description goes to the Master's notes", async ({ master }) => {
    const { areas } = await master.api.importAreas(
      "Nome;Dado;Ponte;Note del Master;Descrizione\nCella;6;2;<uovo>;buia",
    );
    const { description, masterNotes } = areas[0].system;
    expect([description, masterNotes]).toEqual(["<p>buia</p>", "<p>Ponte: 2</p><p>Note del Master: &lt;uovo&gt;</p>"]);
  });
});

const item = (type, name, system) => ({ type, name, system });
const ITEMS = [
  item("gear", "Fiaccola", { quantity: 3 }),
  item("gear", "Bende", { healing: "1d4" }),
  item("gear", "Proiettili", { quantity: 4 }),
  item("weapon", "Artigli", { skill: "brawl", damage: "1d6", description: "<p>Tre solchi.</p>" }),
  item("weapon", "Pistola", { skill: "ranged", damage: "2d6", ammunition: "Proiettili" }),
  item("armor", "Giubbotto", { protection: { physical: 2 } }),
  item("armor", "Corazza", { protection: { physical: 3, magic: 1 } }),
];

describe("what notes create", () => {
  useCast({ version: 14 });
  beforeEach(async ({ master }) => {
    // A plan takes its colours from the skin, which is registered with the windows that this table lacks.
    master.game.settings.register("sid-scorte", "skin", { scope: "world", type: String, default: "plain" });
    await master.Item.createDocuments(ITEMS);
  });

  const roomOf = async (master, text) => (await master.api.importAreas(`Cella d6\n${text}`)).areas[0];
  const modifiersOf = ({ system }) => system.modifiers.map(({ target, value }) => `${target} ${value}`);
  const carriedBy = (actor) => actor.items.map(({ name, system }) => `${name} ${system.quantity}`);

  test("each list has a folder of its own, named by its title", async ({ master }) => {
    const folders = [];
    for (const text of ["# Eridano\n## Stiva d8\nRatto: Salute 3", "# Eridano\n## Stiva d8", "Stiva d8"]) {
      const { areas, npcs, scene } = await master.api.importAreas(text);
      expect([areas[0].name, scene]).toEqual(["Stiva", null]);
      folders.push([...areas, ...npcs].map(({ folder }) => folder.name));
    }
    expect(folders).toEqual([["Eridano", "Eridano"], ["Eridano 2"], ["Nuove aree"]]);
  });

  test("text that belongs to no room goes to a journal that players cannot open", async ({ master, ada }) => {
    await master.api.importAreas("# Muta\n## Stiva d8\n## PNG\nRatto: Salute 3");
    expect(master.game.journal.getName("Muta")).toBeUndefined();

    await master.api.importAreas(
      "---\ntags: gdr\n---\n# Calipso\n> Il <capitano> è vivo.\n## Stiva d8\n## Finale\nBum.",
    );
    const journal = master.game.journal.getName("Calipso");
    expect(journal.pages.map(({ text }) => text.content)).toEqual([
      "<p>tags: gdr</p><h2>Calipso</h2><p>Il &lt;capitano&gt; è vivo.</p><h2>Finale</h2><p>Bum.</p>",
    ]);
    expect(journal.testUserPermission(master.game.users.get(ada.game.user.id), "LIMITED")).toBe(false);
  });

  test("notes that name rooms by number, or by where they stand, also get the rooms' names", async ({ master }) => {
    const { areas, npcs } = await master.api.importAreas(
      "## 1. Stiva d8\nUscite: 2 (segreta)\nRatto: Salute 3\n## 2. Orto d4\nUscite: Stiva",
    );
    expect([...areas.map(({ system }) => system.masterNotes), npcs[0].system.notes]).toEqual([
      "<p>Uscite: 2 (segreta)</p><p>Nella pianta, uscite: Orto (segreta).</p>",
      "<p>Uscite: Stiva</p>",
      "<p>Salute 3</p><p>Nella pianta, dove: Stiva.</p>",
    ]);
  });

  test.for([
    "Troll: Salute 40, Forza 6, clava 2d8 + 1",
    "troll: salute 40 forza 6 clava 2d8 + 1 dove: cella",
    "Troll – PF 40 · FOR 6 · clava (2d8+1)",
    "Troll: Forza: 6; Punti ferita: 40/40; clava 2d8+1 danni",
    "### Troll\n- **Salute:** 40\n- **Forza:** 6\n- clava 2d8+1",
  ])("%j is the same troll", async (text, { master }) => {
    const [{ system, items }] = (await master.api.importAreas(text)).npcs;
    const attacks = items.map((attack) => `${attack.name} ${attack.system.damage}`);
    expect([system.health.max, system.characteristics.strength, attacks]).toEqual([40, 6, ["clava 2d8 + 1"]]);
  });

  test("a find has the typed amount, or else one", async ({ master }) => {
    expect(carriedBy(await roomOf(master, "Trovi: fiaccola e 2 bende, pane e formaggio"))).toEqual([
      "Fiaccola 1",
      "Bende 2",
      "pane e formaggio 1",
    ]);
    expect(carriedBy(await roomOf(master, "Trovi: un osso e una moneta"))).toEqual(["osso 1", "moneta 1"]);
    expect(carriedBy(await roomOf(master, "Trovi: niente"))).toEqual([]);
    expect(carriedBy(await roomOf(master, "Segreto: una botola. Trovi: pistola"))).toEqual([]);
  });

  test("a bonus names a skill, a characteristic or every check, and an unknown one stops nothing", async ({
    master,
  }) => {
    const room = await roomOf(master, "Bonus: Medicina +4 e +1 a cercare, Agi −1, Volo +3, -2 a tutte le prove");
    expect(modifiersOf(room)).toEqual(["medicine 4", "search 1", "agility -1", "* -2"]);
  });

  test("what was not understood is told in one notice, and is no problem", async ({ master }) => {
    const warn = vi.spyOn(master.ui.notifications, "warn");
    await master.api.importAreas("Stiva d8\nTrovi: bende\nRatto: Salute 3");
    expect(warn).not.toHaveBeenCalled();

    const text = "Stiva d8\nUscite: Luna. Bonus: Volo +2. Trovi: arpa\nRatto: Salute 3. Si trova: Stiva.";
    const { problems, areas } = await master.api.importAreas(text, { scene: true });
    expect([problems, areas.length]).toEqual([[], 1]);
    const notices = warn.mock.calls.map(([notice]) => notice).filter((notice) => notice.startsWith("Stiva"));
    expect(notices).toEqual([expect.stringMatching(/^Stiva: .*«arpa».*«Luna».*«Volo \+2».*Altri avvisi: 2\.$/)]);
  });

  test("an NPC's real armour takes the typed figure, and keeps its protection from magic", async ({ master }) => {
    const { npcs } = await master.api.importAreas("## PNG\nOrco: Salute 12, Corazza 5.");
    expect(npcs[0].system.protection).toEqual({ physical: 5, magic: 1 });
  });

  test("a hazard is a formula and a cause, and never a sentence", async ({ master }) => {
    const expected = [
      ["1d4 Radiazioni", "1d4", "none", "Radiazioni"],
      ["Spore (d6+1)", "1d6 + 1", "none", "Spore"],
      ["2d6 danni da fuoco", "2d6", "physical", "fuoco"],
      ["1d4, Freddo", "1d4", "none", "Freddo"],
      ["3 danni fisici", "3", "physical", ""],
      ["Senz'aria", "1d6", "none", "Senz'aria"],
      ["Buio", "", "none", "Buio", "* -2"],
      ["3 goblin", "", "none", ""],
      ["chi cade nel pozzo subisce 1d6 danni", "", "none", ""],
    ];
    const { areas } = await master.api.importAreas(expected.map(([text]) => `Cella d6\nPericolo: ${text}.`).join("\n"));
    const read = areas.map((area, index) => {
      const { formula, protection, cause } = area.system.hazard;
      return [expected[index][0], formula, protection, cause, ...modifiersOf(area)];
    });
    expect(read).toEqual(expected);
  });

  test("an NPC has its figures, and its attacks and armour equipped", async ({ master }) => {
    const { npcs } = await master.api.importAreas(
      "La Vedova: Salute 45, Forza 5, Agi 4, Int 9, Lotta 5, Artigli 2d6, protezione 3, caccia 12.\n" +
        "Predone: Salute 9, Armi da tiro 2, pistola, Dardo d4+1, giubbotto, protezione 3, bende ×2",
    );
    const [widow, raider] = npcs;
    const gearOf = ({ items }) =>
      items.map(({ name, system }) =>
        [name, system.equipped, system.damage ?? system.quantity, system.skill].join(" ").trim(),
      );
    expect(widow.system).toMatchObject({
      health: { value: 45, max: 45 },
      characteristics: { strength: 5, agility: 4, intellect: 0, insight: 0 },
      skills: { brawl: { grade: 5 } },
      protection: { physical: 3 },
      hunt: { speed: 12 },
    });
    expect(gearOf(widow)).toEqual(["Artigli true 2d6 brawl", "Protezione true 1"]);
    expect(widow.items.getName("Artigli").system.description).toBe("<p>Tre solchi.</p>");
    expect(gearOf(raider)).toEqual([
      "Pistola true 2d6 ranged",
      "Dardo true 1d4 + 1 ranged",
      "Giubbotto true 1",
      "Bende false 2",
      "Protezione true 1",
      "Proiettili false 4",
    ]);
    expect([raider.system.protection.physical, raider.img.split("/").at(-1)]).toEqual([3, "raider.svg"]);
  });

  test("a scene has a door for each exit that is understood, and its NPCs hidden", async ({ master }) => {
    const { scene, undrawn, areas } = await master.api.importAreas(
      "# Eridano\n1. Stiva d8\nUscite: 2 (segreta), a nord verso la cella (chiusa a chiave), Luna\n" +
        "2. Ponte (prua) d6\n3. Cella (senza scorte)\nRatto: Salute 3. Dove: nella Stiva ×2",
      { scene: true },
    );
    const doors = new Set(scene.walls.filter(({ door }) => door).map(({ door, ds }) => `${door} ${ds}`));
    expect([scene.name, scene.active, undrawn, areas[2].system.die]).toEqual(["Eridano", false, [], null]);
    expect([...doors]).toEqual(expect.arrayContaining(["1 2", "2 0"]));
    expect(scene.tokens.filter(({ hidden }) => hidden).map(({ name }) => name)).toEqual([
      expect.stringContaining("Ratto"),
      expect.stringContaining("Ratto"),
    ]);
  });

  test("more than 40 rooms get their areas, and no scene", async ({ master }) => {
    const { areas, scene } = await master.api.importAreas("Cella d6\n".repeat(41), { scene: true });
    expect([areas.length, scene]).toEqual([41, null]);
  });

  test.for(["Actor", "JournalEntry", "Scene"])(
    "nothing is left if a module refuses one %s",
    async (kind, { master }) => {
      const count = () => ["actors", "folders", "journal", "scenes"].map((collection) => master.game[collection].size);
      const before = count();
      master.Hooks.once(`preCreate${kind}`, () => false);
      expect(await codeOf(master.api.importAreas("Un relitto.\nStiva d8\nPonte d6", { scene: true }))).toMatch(
        /Refused$/,
      );
      expect(count()).toEqual(before);
    },
  );
});
