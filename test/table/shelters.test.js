import { describe, expect, test } from "vitest";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

const viewOn = (tab, { id }) => tab.game.messages.get(id).system.context;

async function carry(tab, owner, name, system) {
  const item = { name, type: "gear", system: { equipped: true, ...system } };
  return (await tab.actor(owner).createEmbeddedDocuments("Item", [item]))[0];
}

/** The Infermeria's room holds all four tokens of the cast. */
const setRoom = (master, system) => master.actor("Infermeria").update({ system });

const struckBy = ({ system }) => system.lines.flatMap(({ rows }) => rows.map(({ party }) => party.name));

describe.each(VERSIONS)("causes on v%i", (version) => {
  useCast({ version });

  test("an airless room of 3 and oxygen at d4 that throws 2, then 1: no wound, no wound, 3", async (context) => {
    const { master, ada, rest } = context;
    await setRoom(master, { hazard: { formula: "3", cause: "Senz'aria" } });
    await carry(master, "Ada", "Ossigeno", { supply: { die: 4, each: "turn" }, shelters: ["senza aria"] });
    master.dice.push([2, 4], [1, 4]);
    const health = [];
    for (let turn = 1; turn <= 3; turn++) {
      const { message } = await master.api.passTime();
      await rest();
      expect(struckBy(message)).toContain("Bruno");
      await master.flows.acceptAll(message.system.lines[0].parent);
      await rest();
      health.push(ada.actor("Ada").system.health.value);
    }
    expect(health).toEqual([20, 20, 17]);
  });

  test.for(["1d4 Freddo", 12])("the cause %j is refused by name", async (broken, { master }) => {
    await setRoom(master, { hazard: { cause: " gas  tossico " } });
    const mask = await carry(master, "Ada", "Maschera", { shelters: ["Gas tossico"] });
    await setRoom(master, { hazard: { cause: broken } });
    await mask.update({ system: { shelters: ["Buio", broken] } });
    expect(master.actor("Infermeria").system.hazard.cause).toBe("gas tossico");
    expect(itemOf(master, "Ada", "Maschera").system.shelters).toEqual(["Gas tossico"]);
    expect(master.toasts.map(({ text }) => text)).toEqual(Array(2).fill(expect.stringContaining(`«${broken}»`)));
  });
});

describe("a shelter", () => {
  useCast();

  test("spares the maluses of a dark room and of Al buio, while it is equipped and lasts", async ({ master }) => {
    const modifiers = [
      { target: "*", value: -2 },
      { target: "stealth", value: 5 },
    ];
    await setRoom(master, { hazard: { cause: "Buio" }, modifiers });
    await master.api.setStatus(master.actor("Ada"), "darkness");
    await master.api.setStatus(master.actor("Ada"), "sickened");
    const torch = await carry(master, "Ada", "Torcia", { supply: { die: 4, each: "turn" }, shelters: ["Darkness"] });
    async function total() {
      master.dice.push([10, 20]);
      return (await master.api.check(master.actor("Ada"), { skill: "stealth" })).total;
    }
    expect(await total()).toBe(13);
    await torch.update({ system: { equipped: false } });
    expect(await total()).toBe(9);
    await torch.update({ system: { equipped: true, supply: { die: 0 } } });
    expect(await total()).toBe(9);
  });

  test("spares nobody from another cause, or from a hazard that has none", async ({ master, rest }) => {
    await carry(master, "Ada", "Tuta", { shelters: ["Freddo"] });
    for (const cause of ["Fuoco", ""]) {
      await setRoom(master, { hazard: { formula: "1", cause } });
      const { message } = await master.api.passTime();
      await rest();
      expect(struckBy(message)).toContain("Ada");
    }
  });

  test("unticks its carrier for a link, also in the turn that uses it up", async ({ master, rest }) => {
    await carry(master, "Ada", "Tuta", { supply: { die: 4, each: "turn" }, shelters: ["Freddo"] });
    const ticked = (...link) =>
      Object.keys(master.flows.charactersTicked(...link)).map(
        (uuid) => master.game.scenes.active.tokens.find((token) => token.uuid === uuid).name,
      );
    expect([ticked("cold"), ticked("Fuoco")]).toEqual([["Bruno"], ["Ada", "Bruno"]]);
    master.dice.push([1, 4]);
    const { message } = await master.api.passTime();
    await rest();
    expect([ticked("Freddo", message.id), ticked("Freddo")]).toEqual([["Bruno"], ["Ada", "Bruno"]]);
    expect(viewOn(master, message).dropped).toMatchObject([{ lost: expect.stringContaining("più da: Freddo") }]);
  });

  test("a turn names the cause of a room, unless the room is a secret", async ({ master, ada, rest }) => {
    await setRoom(master, { hazard: { formula: "1", cause: "Radiazioni" } });
    async function seenByAda() {
      const { message } = await master.api.passTime();
      await rest();
      return JSON.stringify([viewOn(ada, message), message.system.lines.map(({ parent }) => parent.toObject())]);
    }
    expect(await seenByAda()).toContain("Radiazioni · Infermeria");
    await master.actor("Infermeria").update({ "ownership.default": 0 });
    expect(await seenByAda()).not.toContain("Radiazioni");
  });
});

describe("a clock's public text", () => {
  useCast();

  test("is all that a player reads of a secret clock", async ({ master, ada, rest }) => {
    const events = [
      { at: 1, text: "Le luci calano: [[/pericolo 1d4 Freddo]]{si gela}", public: true },
      { at: 1, text: "Si sveglia" },
    ];
    await master.Actor.create({ name: "Reattore", type: "clock", system: { length: 2, secret: true, events } });
    const { message } = await master.api.passTime();
    await rest();
    const seen = viewOn(ada, message);
    expect(seen.announcements.flat()).toEqual([{ text: "Le luci calano: si gela" }, { text: "" }]);
    expect(seen).toMatchObject({ clocks: [], note: false });
    expect(JSON.stringify(seen)).not.toMatch(/Reattore|Si sveglia|1d4/);
    expect(viewOn(master, message).announcements[0][0].link.command).toBe("pericolo");
  });
});

describe.each(VERSIONS)("an area with no supplies on v%i", (version) => {
  useCast({ version });

  const pictureOf = (tab) => tab.game.scenes.active.tokens.getName("Infermeria").texture.src;

  test("is a place that nobody can search, and that upkeep leaves alone", async ({ master, ada, rest }) => {
    await setRoom(master, { die: null, modifiers: [{ target: "medicine", value: 4 }] });
    await rest();
    const room = master.actor("Infermeria");
    expect(pictureOf(ada)).toMatch(/no-supplies\.svg$/);
    expect(ada.api.placeOf(ada.actor("Ada")).name).toBe("Infermeria");
    const searches = [
      ada.api.search(ada.actor("Infermeria")),
      master.api.search(room, { loot: true }),
      master.api.request([master.actor("Ada")], { area: room }),
    ];
    expect(await Promise.all(searches.map(codeOf))).toEqual(Array(3).fill("noSupplies"));
    expect(await codeOf(master.api.restock(room))).toBe("nothingToRestock");
    for (const change of Object.values(master.flows.UPKEEP)) await master.flows.changeAreas([room], change);
    expect(room.system.die).toBeNull();
  });

  test("refuses a search card that a player posts by hand", async ({ master, ada, rest }) => {
    ada.dice.push([5, 8]);
    const { message } = await ada.api.search(ada.actor("Infermeria"));
    await setRoom(master, { die: null });
    const { type, system, rolls } = message.toObject();
    const copy = await ada.ChatMessage.create({ type, rolls, system: { ...system, stamp: null, rights: null } });
    await rest();
    expect(master.own(copy).system.stamp).toMatchObject({ outcome: "refused", reason: "noSupplies" });
    expect(master.actor("Infermeria").system.die).toBeNull();
  });

  test("is switched to and from, and its history undoes either", async ({ master, rest }) => {
    const room = master.actor("Infermeria");
    const { changeAreas, historyOf, undoEntry, withDie } = master.flows;
    for (const die of [null, 10]) {
      await changeAreas([room], withDie(die));
      await rest();
    }
    const [toDie, toNone] = historyOf(room.system);
    expect([toNone.text, toDie.text]).toEqual([
      expect.stringContaining("d8 → Senza scorte"),
      expect.stringContaining("Senza scorte → d10"),
    ]);
    await undoEntry(room, toDie.id);
    await rest();
    expect([room.system.die, pictureOf(master)]).toEqual([null, expect.stringContaining("no-supplies")]);
    await undoEntry(room, toNone.id);
    expect(room.system).toMatchObject({ die: 8, fullDie: 8 });
  });

  test("gives an unlinked token its picture and no die", async ({ master }) => {
    const data = { name: "Corridoio", type: "area", system: { die: null }, prototypeToken: { actorLink: false } };
    const source = await (await master.Actor.create(data)).getTokenDocument({ x: 0, y: 0 });
    const [token] = await master.game.scenes.active.createEmbeddedDocuments("Token", [source.toObject()]);
    expect([token.actor.system.die, token.texture.src]).toEqual([null, expect.stringContaining("no-supplies")]);
  });
});
