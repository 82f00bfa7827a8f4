import { describe, expect, test, vi } from "vitest";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

// A skill's symbol is drawn from the page's address.
vi.stubGlobal("document", { baseURI: "http://localhost/" });

const OXYGEN = { name: "Ossigeno", type: "gear", system: { equipped: true, supply: { die: 6, each: "turn" } } };

const carryOxygen = (tab, name) => tab.actor(name).createEmbeddedDocuments("Item", [OXYGEN]);
const oxygenOf = (tab, name) => itemOf(tab, name, "Ossigeno").system.supply.die;
const healthOf = (tab, name) => tab.actor(name).system.health.value;
const setFire = (tab, name, formula = "3") => tab.actor(name).update({ "system.hazard.formula": formula });
const logOf = (tab) => tab.game.messages.filter(({ visible }) => visible).map(({ type }) => type);
const victimsOn = ({ system }) =>
  system.lines.map(({ source, rows }) => [source, ...rows.map((row) => row.party.name)]);

/** All that a tab draws of a card, or exports. */
const shownOn = (tab, message) =>
  JSON.stringify([tab.own(message).system.context, tab.game.messages.map((each) => each.export())]);

async function passWithOnes({ master, rest }) {
  master.dice = Array(4).fill([1, 6]);
  const { message } = await master.api.passTime();
  await rest();
  return message;
}

/** A scene that is not active, with Ada in a laboratory that gives Medicina +4. */
async function makeAnnex({ master, rest }) {
  const modifiers = [{ target: "medicine", value: 4 }];
  const lab = await master.Actor.create({ name: "Laboratorio", type: "area", system: { modifiers, access: "free" } });
  const scene = await master.Scene.create({ name: "Stazione" });
  const tokens = [await lab.getTokenDocument({ x: 500 }), await master.actor("Ada").getTokenDocument({ x: 600 })];
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
  await rest();
  return scene;
}

describe.each(VERSIONS)("a scene that a player views, on v%i", (version) => {
  useCast({ version });

  test("gives one total, from the token and from the sheet", async (at) => {
    const { ada, master } = at;
    const annex = ada.own(await makeAnnex(at));
    await annex.view();
    const totals = [];
    for (const who of [annex.tokens.getName("Ada"), ada.actor("Ada")]) {
      ada.dice = [[9, 20]];
      totals.push((await ada.api.check(who, { skill: "medicine" })).total);
    }
    expect(totals).toEqual([18, 18]);
    expect(master.api.placeOf(master.actor("Ada")).name).toBe("Infermeria");
  });

  test("is where a turn finds that player's character, once, and only while they are connected", async (at) => {
    const { ada, master, rest } = at;
    const annex = await makeAnnex(at);
    for (const name of ["Infermeria", "Laboratorio"]) await setFire(master, name);
    await carryOxygen(master, "Ada");
    await ada.own(annex).view();
    await rest();
    expect(victimsOn(await passWithOnes(at)).sort()).toEqual([
      ["Infermeria", "Bruno", "Tecnico", "Drone"],
      ["Laboratorio", "Ada"],
    ]);
    expect(oxygenOf(master, "Ada")).toBe(4);
    expect(master.api.occupants(master.actor("Infermeria")).map(({ name }) => name)).not.toContain("Ada");

    ada.close();
    await annex.view();
    await rest();
    expect(victimsOn((await master.api.passTime()).message)).toEqual([
      ["Infermeria", "Ada", "Bruno", "Tecnico", "Drone"],
    ]);
  });

  test("is where the referee finds a searcher", async (at) => {
    const { ada, master, rest } = at;
    await master.game.settings.set("sid-scorte", "ruleset", { searchInside: true });
    await ada.own(await makeAnnex(at)).view();
    await rest();
    expect(await codeOf(ada.api.search(ada.actor("Laboratorio")))).toBe("done");
  });
});

describe("a turn", () => {
  useCast();

  test("lets a character with no token sit out, unless no player's character has one", async (at) => {
    const { master } = at;
    await carryOxygen(master, "Bruno");
    await master.token("Bruno").delete();
    await passWithOnes(at);
    expect(oxygenOf(master, "Bruno")).toBe(6);
    await master.token("Ada").delete();
    await passWithOnes(at);
    expect(oxygenOf(master, "Bruno")).toBe(4);
  });

  test("takes a character that nobody owns for an NPC, as the tick lists do", async (at) => {
    const { master, ada } = at;
    const spy = await master.Actor.create({ name: "Spia", type: "character", items: [OXYGEN] });
    await passWithOnes(at);
    expect([oxygenOf(master, "Spia"), master.flows.everyoneInPlay().includes(spy)]).toEqual([6, false]);

    const token = await spy.getTokenDocument({ x: 900, y: 700 });
    await master.game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    await master.api.setStatus(spy, "sickened", { turns: 1 });
    await setFire(master, "Infermeria");
    const message = await passWithOnes(at);
    expect([oxygenOf(master, "Spia"), message.rolls]).toEqual([4, []]);
    expect(shownOn(master, message)).toMatch(/Spia · Ossigeno/);
    expect(shownOn(ada, message)).toContain("Bruno");
    expect(shownOn(ada, message)).not.toMatch(/Spia|Ossigeno|Nausea|Drone|Tecnico/);

    const { everyoneInPlay, charactersTicked, ticksView } = master.flows;
    const groups = ticksView(everyoneInPlay(), charactersTicked());
    expect(groups.map(({ rows }) => rows.map(({ name, isTicked }) => `${name} ${isTicked}`))).toEqual([
      ["Ada true", "Bruno true"],
      ["Tecnico false", "Drone false", "Spia false"],
    ]);
  });

  test("does not name a secret room, nor sound the dice of a hazard on NPCs alone", async (at) => {
    const { master, ada } = at;
    const play = vi.fn();
    ada.game.audio.locked = false;
    ada.foundry.audio = { AudioHelper: { play } };
    await setFire(master, "Infermeria");
    await master.actor("Infermeria").update({ "ownership.default": 0 });
    expect(shownOn(ada, await passWithOnes(at))).not.toContain("Infermeria");
    expect(play).toHaveBeenCalledOnce();
    for (const name of ["Ada", "Bruno"]) await master.token(name).update({ x: 0 });
    const message = await passWithOnes(at);
    expect(victimsOn(message)).toEqual([["Infermeria", "Tecnico", "Drone"]]);
    expect(ada.own(message).system.context.hazards).toBe(false);
    expect(play).toHaveBeenCalledOnce();
  });

  test("wounds NPCs by itself only if it has passed, and once for two Masters", async ({ master, join, rest }) => {
    const other = await join("master2");
    await master.game.settings.set("sid-scorte", "npcAutoDamage", true);
    await setFire(master, "Infermeria");
    await rest();
    await Promise.all([master, other].map((tab) => codeOf(tab.api.passTime())));
    await rest();
    expect([healthOf(master, "Drone"), healthOf(master, "Ada")]).toEqual([17, 20]);
  });

  test("is undone with the wounds from its own links, and no others", async ({ master, ada, rest }) => {
    const { message } = await master.api.passTime();
    const linked = await master.flows.hazard(master.token("Ada"), { formula: "3", label: "Freddo" }, message.id);
    const unrelated = await master.api.hazard(master.token("Ada"), { formula: "5" });
    await rest();
    for (const each of [linked, unrelated]) await ada.api.applyDamage(ada.own(each.message));
    await master.api.undo(message);
    await rest();
    expect([healthOf(ada, "Ada"), logOf(ada), ada.api.pending()]).toEqual([15, ["turn", "opposed"], []]);
  });
});

describe("a hazard on hidden tokens", () => {
  useCast();

  test("is a card only for the Master and for a victim's own player", async ({ master, ada, bruno, rest }) => {
    const strike = async (...names) => {
      await master.api.hazard(
        names.map((name) => master.token(name)),
        { formula: "6", label: "Trappola" },
      );
      await rest();
      return [master, ada, bruno].map((tab) => logOf(tab).length);
    };
    for (const name of ["Drone", "Ada"]) await master.token(name).update({ hidden: true });
    expect(await strike("Drone")).toEqual([1, 0, 0]);
    expect(await strike("Drone", "Ada")).toEqual([2, 1, 0]);
    expect(bruno.game.messages.map((each) => each.content + each.export()).join()).not.toContain("Trappola");
    expect(await strike("Drone", "Bruno")).toEqual([3, 2, 1]);
  });
});

describe("a 3 × 3 creature", () => {
  useCast();

  test("strikes whom it touches, and shoots at whoever is a square away", async ({ master }) => {
    await itemOf(master, "Ada", "Dardo").delete();
    const weaponFrom = async (x) => {
      await master.token("Ada").update({ x, y: 300, width: 3, height: 3 });
      return (await master.api.volley(master.token("Ada"), master.token("Drone"))).message.system.lines[0].source;
    };
    expect([await weaponFrom(700), await weaponFrom(600)]).toEqual(["Coltello", "Pistola"]);
  });

  test("is in the place of a die of reach 1 that it touches", async ({ master }) => {
    for (const name of ["Infermeria", "Ponte di comando"]) await master.actor(name).update({ "system.reach": 1 });
    const placeFrom = async (x) => {
      await master.token("Ada").update({ x, y: 300, width: 3, height: 3 });
      return master.api.placeOf(master.token("Ada"))?.name;
    };
    expect([await placeFrom(900), await placeFrom(800)]).toEqual(["Infermeria", undefined]);
  });
});

describe("the menu of places", () => {
  useCast();

  test("is a player's only with no token, and names no room that they were not shown", async (at) => {
    const { master, ada, rest } = at;
    const menu = (tab) => tab.flows.placeChoices(tab.actor("Ada")).map(({ label }) => label);
    for (const name of ["Infermeria", "Ponte di comando"])
      await master.actor(name).update({ "system.modifiers": [{ target: "*", value: 1 }] });
    await makeAnnex(at);
    expect(menu(ada)).toEqual([]);
    expect(menu(master)).toEqual(["Infermeria (dove si trova)", "Nessun luogo", "Laboratorio", "Ponte di comando"]);
    await master.token("Ada").delete();
    await rest();
    expect(menu(ada)).toEqual(["Nessun luogo", "Infermeria"]);
    await master.actor("Infermeria").update({ "ownership.default": 0 });
    await rest();
    expect(menu(ada)).toEqual([]);
  });
});
