import { describe, expect, test } from "vitest";
import { clearLog, ofType, trap } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

const OMEN = "Qualcosa gratta nei condotti.";
/** Ada stands in column 4, and the hunter starts 10 squares to her right. */
const START = 1400;

const viewOn = (tab, { id }) => tab.game.messages.get(id).system.context;
const linesOn = (tab, message) => viewOn(tab, message).hunt.chases.map(({ text, state }) => [text, state]);
const widowOn = (tab) => tab.token("Vedova");
const gapOn = (tab) => (widowOn(tab)._source.x - tab.token("Ada")._source.x) / 100;
const kindsFor = ({ api }) => api.pending().map(({ kind }) => kind);
const noiseOn = (tab, name = "Ada") => tab.flows.noiseOf(tab.actor(name));
const pass = async ({ api }) => (await api.passTime()).message;

/** A hidden hunter, in a corridor that runs along the cast's row. Bruno is out of the way. */
async function placeWidow(master, speed = 4) {
  const actor = await master.Actor.create({ name: "Vedova", type: "npc", system: { hunt: { speed, omen: OMEN } } });
  const scene = master.game.scenes.active;
  const token = await actor.getTokenDocument({ x: START, y: 600, hidden: true });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  await scene.createEmbeddedDocuments("Wall", [{ c: [0, 600, 2400, 600] }, { c: [0, 700, 2400, 700] }]);
  await master.token("Bruno").update({ y: 1000 });
  await master.token("Infermeria").update({ x: 500 });
}

async function addDoor(master, data) {
  const door = { c: [900, 600, 900, 700], door: 1, ...data };
  return (await master.game.scenes.active.createEmbeddedDocuments("Wall", [door]))[0];
}

function search(tab, options) {
  tab.dice.push([5, 8]);
  return tab.api.search(tab.token("Infermeria"), { searcher: tab.actor("Ada"), ...options });
}

/** The card of a turn in which Ada has searched. */
async function noisyTurn(master, speed) {
  await placeWidow(master, speed);
  await search(master);
  return pass(master);
}

describe.each(VERSIONS)("a hunter on v%i", (version) => {
  useCast({ version });

  test("of speed 4 is 6, 6, 2 and 1 squares away, with an omen from turn 3", async ({ master, ada, rest }) => {
    await placeWidow(master);
    const turns = [];
    for (const searches of [true, false, true, true]) {
      if (searches) await search(ada);
      const message = await pass(master);
      await master.api.moveHunters(message);
      await rest();
      turns.push([gapOn(ada), viewOn(ada, message).omens]);
    }
    const omen = [{ name: "Ada", text: OMEN }];
    expect(turns).toEqual([
      [6, []],
      [6, []],
      [2, omen],
      [1, omen],
    ]);
    expect([widowOn(ada).hidden, kindsFor(master)]).toEqual([true, ["reveal"]]);
  });

  test("with a broken speed is refused by name, and keeps the stored one", async ({ master }) => {
    const actor = await master.Actor.create({ name: "Vedova", type: "npc", system: { hunt: { speed: 4 } } });
    for (const speed of [-1, 2.5, 101]) {
      await actor.update({ "system.hunt.speed": speed });
      expect(master.toasts.at(-1).text).toContain(`Velocità: «${speed}»`);
    }
    expect(actor.system.hunt.speed).toBe(4);
  });
});

describe("noise", () => {
  useCast();

  test("adds up by deed, outlives the log, ends with the turn and comes back with its undo", async (context) => {
    const { master, ada, rest } = context;
    await placeWidow(master);
    await master.actor("Infermeria").update({ "system.lootRule": "on" });
    await rest();
    const levels = [];
    async function note(deed) {
      await deed;
      await rest();
      levels.push(noiseOn(context.bruno));
    }
    await note(ada.api.check(ada.actor("Ada"), { skill: "medicine" }));
    await note(Promise.all([search(ada), search(master, { loot: true })]));
    await note(ada.api.oppose(ada.actor("Ada"), ada.token("Drone"), { item: itemOf(ada, "Ada", "Coltello") }));
    await master.actor("Infermeria").update({ "system.damaged": true });
    await note(master.api.repair(master.token("Infermeria"), { repairer: master.actor("Ada"), modifier: 30 }));
    const result = await master.Item.create({ name: "Esca", type: "gear" });
    const recipe = await master.Item.create({ name: "Schema", type: "recipe", system: { result: result.uuid } });
    await note(master.api.craft(master.actor("Ada"), recipe));
    await note(clearLog(master));
    const message = await pass(master);
    await note(search(ada));
    await note(master.api.undo(message));
    await note(pass(master));
    expect(levels).toEqual([0, 3, 4, 5, 6, 6, 1, 7, 0]);
  });

  test("is not made by a deed that is taken back, nor stored where nothing hunts", async ({ master, ada, rest }) => {
    await search(ada);
    await rest();
    expect(master.actor("Ada").flags["sid-scorte"]).toBeUndefined();
    await clearLog(master);
    await placeWidow(master);
    await master.api.undo((await search(master)).message);
    const { message } = await master.api.oppose(master.actor("Ada"), master.token("Drone"), { skill: "brawl" });
    await master.api.withdraw(message);
    await rest();
    expect(noiseOn(ada)).toBe(0);
    await clearLog(master);
    await rest();
    expect(noiseOn(ada)).toBe(0);
  });

  test("from before any turn is heard, once, by a hunter that comes afterwards", async ({ master, ada, rest }) => {
    await search(ada);
    await master.api.undo((await search(master)).message);
    await placeWidow(master);
    await widowOn(master).actor.update({ "system.hunt.speed": 0 });
    await widowOn(master).actor.update({ "system.hunt.speed": 4 });
    await rest();
    expect(noiseOn(ada)).toBe(1);
    await master.api.moveHunters(await pass(master));
    expect([gapOn(master), noiseOn(master)]).toEqual([6, 0]);
  });

  test("from before a turn that has passed is not heard by a later hunter", async ({ master, ada, rest }) => {
    await search(ada);
    await pass(master);
    await placeWidow(master);
    await rest();
    expect(noiseOn(ada)).toBe(0);
  });

  test("is made by a repair that fails, and not by one that is undone", async ({ master, ada, rest }) => {
    await placeWidow(master);
    await master.actor("Infermeria").update({ "system.damaged": true });
    const repair = (modifier) =>
      master.api.repair(master.token("Infermeria"), { repairer: master.actor("Ada"), modifier });
    await repair(-30);
    await rest();
    expect(noiseOn(ada)).toBe(1);
    await repair(30);
    await master.api.undo(master.game.messages.contents.at(-1));
    await rest();
    expect([master.actor("Infermeria").system.damaged, noiseOn(ada)]).toEqual([true, 1]);
  });

  test("that this tab has just made is heard by the turn that it passes", async ({ master }) => {
    await placeWidow(master);
    await master.api.oppose(master.actor("Ada"), master.token("Drone"), { skill: "brawl" });
    expect(linesOn(master, await pass(master))).toEqual([
      ["si avvicina (Ponte di comando), a 6 caselle da Ada", undefined],
    ]);
  });
});

describe("a turn's offer", () => {
  useCast();

  test("is the Master's alone, and a player's card is that of a quiet turn", async ({ master, ada, rest }) => {
    const quiet = await pass(master);
    const message = await noisyTurn(master, 6);
    await rest();
    expect(linesOn(master, message)).toEqual([["Ponte di comando → Infermeria, a 4 caselle da Ada", undefined]]);
    const seen = (each) => ({ ...viewOn(ada, each), id: "", title: "" });
    expect(seen(message)).toEqual(seen(quiet));
    expect([kindsFor(master), kindsFor(ada)]).toEqual([["hunt"], []]);
    expect(await codeOf(ada.api.moveHunters(ada.own(message)))).toBe("masterOnly");
    await master.api.moveHunters(message);
    await rest();
    expect(ada.own(message).export()).toContain(`Ada: ${OMEN}`);
    expect(JSON.stringify(ada.game.messages.map((each) => [each.toObject(), each.export()]))).not.toContain("Vedova");
  });

  test("passes a closed or secret door, and no locked one, even if locked since", async ({ master }) => {
    const door = await addDoor(master, { door: 2 });
    const message = await noisyTurn(master, 7);
    await door.update({ ds: 2 });
    await master.api.moveHunters(message);
    expect([gapOn(master), linesOn(master, message)[0][1]]).toEqual([10, "barred"]);
    await door.update({ ds: 0 });
    await master.api.moveHunters(message);
    expect([gapOn(master), door.ds]).toEqual([3, 0]);

    await addDoor(master, { c: [600, 600, 600, 700], ds: 2 });
    await search(master);
    expect(viewOn(master, await pass(master)).hunt.pauses[0].text).toContain("Nessuna strada");
  });

  test("is not made for a hunter that is down or fighting, nor towards a character that is down", async (context) => {
    const { master } = context;
    const setHealth = (name, value) => master.token(name).actor.update({ "system.health.value": value });
    await master.api.undo(await noisyTurn(master));
    async function offered() {
      const message = await pass(master);
      const kinds = kindsFor(master);
      await master.api.undo(message);
      return kinds.includes("hunt");
    }
    for (const name of ["Vedova", "Ada"]) {
      await setHealth(name, 0);
      expect(await offered()).toBe(false);
      await setHealth(name, 5);
    }
    const scene = master.game.scenes.active;
    const combat = await master.CONFIG.Combat.documentClass.create({ scene: scene.id });
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId: widowOn(master).id, sceneId: scene.id }]);
    expect(await offered()).toBe(true);
    await combat.startCombat();
    expect(await offered()).toBe(false);
  });

  test("lapses with the next turn, and ends when the token is moved by hand", async ({ master, rest }) => {
    const first = await noisyTurn(master);
    await search(master);
    const second = await pass(master);
    expect(await codeOf(master.api.moveHunters(first))).toBe("huntLapsed");
    await widowOn(master).update({ x: 1300 });
    await master.api.moveHunters(second);
    await rest();
    expect([gapOn(master), kindsFor(master), linesOn(master, second)[0][1]]).toEqual([9, [], "displaced"]);
  });

  test("is undone turn by turn, unless the token has been moved since", async ({ master }) => {
    const first = await noisyTurn(master);
    await master.api.moveHunters(first);
    await search(master);
    const second = await pass(master);
    await master.api.moveHunters(second);
    await master.api.undo(second);
    expect([gapOn(master), viewOn(master, second).omens]).toEqual([6, undefined]);
    await master.api.undo(first);
    expect(gapOn(master)).toBe(10);

    const third = await pass(master);
    await master.api.moveHunters(third);
    await widowOn(master).update({ x: 1100 });
    await master.api.undo(third);
    expect([gapOn(master), viewOn(master, third).note]).toEqual([7, expect.stringContaining("Vedova")]);
  });

  test("says so when the token is stopped short, and is undone from where it stopped", async ({ master }) => {
    const message = await noisyTurn(master, 8);
    master.Hooks.once("preUpdateToken", (_token, changes) => void (changes.x = 1350));
    await master.api.moveHunters(message);
    expect([linesOn(master, message)[0][1], viewOn(master, message).omens]).toEqual(["stopped", []]);
    await master.api.undo(message);
    expect(gapOn(master)).toBe(10);
  });

  test("is made once by two Masters who both click twice, and never again", async ({ table, master, join, rest }) => {
    const other = await join("master2");
    const message = await noisyTurn(master, 6);
    await rest();
    const before = table.writes.length;
    await Promise.all([master, master, other, other].map((tab) => tab.api.moveHunters(tab.own(message))));
    expect(table.writes.slice(before).filter(ofType("Token"))).toHaveLength(1);
    expect(viewOn(master, message).omens).toHaveLength(1);
    await widowOn(master).update({ x: START });
    await master.ChatMessage.deleteDocuments(master.game.messages.filter(ofType("reply")).map(({ id }) => id));
    await master.api.moveHunters(message);
    expect(gapOn(master)).toBe(10);
  });

  test("gives way to a drag that reaches the server just before it", async ({ table, master, ada, join, rest }) => {
    const message = await noisyTurn(master, 6);
    const isMove = ({ type, options }) => type === "Token" && options.sidReferee;
    const writer = await join("master");
    trap(writer, isMove, () => {
      writer.stall(500);
      void widowOn(master).update({ x: 1300 });
    });
    await master.api.moveHunters(message);
    await rest();
    expect(table.writes.filter(isMove)).toHaveLength(2);
    expect([gapOn(ada), viewOn(ada, message).omens, linesOn(master, message)[0][1]]).toEqual([9, [], "displaced"]);
  });

  test.for(["die before", "die after"])("is finished after a reload (%s the move)", async (fault, context) => {
    const { master, ada, join, rest } = context;
    const message = await noisyTurn(master, 6);
    trap(master, ofType("Token"), () => fault);
    void master.api.moveHunters(message);
    await rest();
    const reloaded = await join("master");
    expect([gapOn(ada), viewOn(ada, message).omens.length]).toEqual([4, 1]);
    expect(linesOn(reloaded, message)[0][1]).toBe("made");
  });
});
