// Each request is made as a console would make it: by creating the message directly, as that player.
import { describe, expect, test } from "vitest";
import { healthOf, seat, stacksOf } from "../simulation/support/seat.js";
import { AREAS, CREATURES } from "../simulation/support/world.js";

async function throwOf(tab, face, faces) {
  tab.dice.push([face, faces]);
  return tab.flows.SupplyRoll.of(faces).evaluate();
}

/** A search that throws 1 on the area's die, unless `more` says otherwise. */
async function searchData(tab, name, { rolls, author, ...more } = {}) {
  const [party, area] = [tab.game.user.character, tab.token(name)].map((each) => tab.flows.partyOf(each));
  rolls ??= [await throwOf(tab, 1, tab.actor(name).system.die)];
  return { type: "search", author, rolls, system: { party, area, ...more } };
}

const ACTORS = [...Object.keys(AREAS), ...CREATURES];

function figuresOf({ system: { die, damaged, health }, items }) {
  return [die, damaged, health?.value, items.map((item) => [item.name, item.system.quantity])];
}

const reply = (system) => ({ type: "reply", system: { embedded: true, ...system } });

describe.each([13, 14])("forged requests, v%i", (version) => {
  async function start() {
    const [table, master, player, stranger] = await seat(["master", "player2", "player3"], { version });
    /** Posts a message and gives the reason of its refusal, once it has checked that no figure changed. */
    async function refusalOf(tab, data) {
      const world = () => ACTORS.map((name) => figuresOf(master.actor(name)));
      const before = world();
      const message = await table.finish(tab.ChatMessage.create(await data));
      expect(world()).toEqual(before);
      const { outcome, reason } = master.own(message).system.stamp;
      expect(outcome).toBe("refused");
      return reason;
    }
    return { table, master, player, stranger, refusalOf };
  }

  test("the same message, honestly made, steps the die", async () => {
    const { table, master, player } = await start();
    await table.finish(player.ChatMessage.create(await searchData(player, "Sickbay")));
    expect(master.actor("Sickbay").system.die).toBe(6);
  });

  test("a search as another's character, even with the sender among its owners", async () => {
    const { player, refusalOf } = await start();
    const party = { ...player.flows.partyOf(player.actor("Hero3")), owners: [player.userId] };
    expect(await refusalOf(player, searchData(player, "Sickbay", { party }))).toBe("notOwner");
  });

  test.each([9, 0, -1, 1.5])("a face of %d on a d8", async (face) => {
    const { player, refusalOf } = await start();
    const roll = JSON.parse(JSON.stringify(await throwOf(player, 1, 8)));
    roll.terms[0].results[0].result = roll.total = face;
    expect(await refusalOf(player, searchData(player, "Sickbay", { rolls: [roll] }))).toBe("forged");
  });

  test("the wrong die, no die, and a die with something added", async () => {
    const { player, refusalOf } = await start();
    const search = (...rolls) => refusalOf(player, searchData(player, "Sickbay", { rolls }));
    expect(await search(await throwOf(player, 1, 20))).toBe("dieChanged");
    expect(await search()).toBe("forged");
    expect(await search(await new player.flows.SupplyRoll("1d8 + 1").evaluate())).toBe("forged");
  });

  test("an area whose token is hidden, or which the sender may not see", async () => {
    const { table, master, player, refusalOf } = await start();
    expect(await refusalOf(player, searchData(player, "Vault"))).toBe("outOfReach");
    await table.finish(master.actor("Sickbay").update({ "ownership.default": 0 }));
    expect(await refusalOf(player, searchData(player, "Sickbay"))).toBe("outOfReach");
  });

  test("a search without permission, or on one that the sender gave themselves", async () => {
    const { table, player, refusalOf } = await start();
    const post = (data) => table.finish(player.ChatMessage.create(data));
    expect(await refusalOf(player, searchData(player, "Bridge"))).toBe("notAllowed");

    const { party, area } = (await searchData(player, "Bridge")).system;
    const ask = await post({ type: "ask", system: { party, area } });
    await post(reply({ card: ask.id, move: { act: "allow", loot: false } }));
    expect(await refusalOf(player, searchData(player, "Bridge", { card: ask.id }))).toBe("notAllowed");
    const request = await post({ type: "request", system: { rows: [party], area } });
    expect(await refusalOf(player, searchData(player, "Bridge", { card: request.id }))).toBe("notAllowed");
  });

  test("a permission used again, by someone else, or for another area", async () => {
    const { table, master, player, stranger, refusalOf } = await start();
    await table.finish(master.actor("Sickbay").update({ "system.access": "ask" }));
    player.dice.push([5, 6]);
    const search = player.api.search(player.token("Bridge"));
    await table.rest();
    const [ask] = master.game.messages.contents;
    await table.finish(master.flows.answerAsk(ask, "search"));
    const { outcome, message } = await search;
    expect(outcome).toBe("found");

    const again = (tab, name) => refusalOf(tab, searchData(tab, name, { card: ask.id }));
    expect(await again(player, "Bridge")).toBe("alreadySettled");
    expect(await again(stranger, "Bridge")).toBe("notAllowed");
    expect(await again(player, "Sickbay")).toBe("notAllowed");
    await table.finish(master.own(message).delete());
    expect(await again(player, "Bridge")).toBe("notAllowed");
  });

  test("damage accepted or undone by a stranger", async () => {
    const { table, master, player, stranger, refusalOf } = await start();
    const { message } = await table.finish(master.api.hazard(master.actor("Hero2"), { formula: "5" }));
    const [{ party }] = message.system.rows;
    const step = (move, about = party) => reply({ card: message.id, row: party.uuid, party: about, move });
    const accept = { act: "accept", undoCount: 0, victim: "defender", amount: 5 };
    expect(await refusalOf(stranger, step(accept))).toBe("notOwner");
    const own = stranger.flows.partyOf(stranger.actor("Hero3"));
    expect(await refusalOf(stranger, step(accept, own))).toBe("notOwner");

    await table.finish(player.api.applyDamage(player.own(message)));
    expect(await refusalOf(stranger, step({ act: "undo", undoCount: 0 }))).toBe("notOwner");
    expect(healthOf(master, "Hero2")).toBe(7);
  });

  test("an undo of a search, and a find, by a player", async () => {
    const { table, player, refusalOf } = await start();
    const { message } = await table.finish(player.api.search(player.token("Sickbay")));
    const { id: card, system } = message;
    expect(await refusalOf(player, reply({ card, party: system.area, move: { act: "revert" } }))).toBe("masterOnly");
    const move = { act: "grant", undoCount: 0, find: { name: "Gems", quantity: 99, uuid: "" } };
    expect(await refusalOf(player, reply({ card, move }))).toBe("masterOnly");
  });

  test("a false author, whether or not the server stops it", async () => {
    const { table, master, player, refusalOf } = await start();
    const data = await searchData(player, "Vault", { author: master.userId });
    await expect(table.finish(player.ChatMessage.create(data))).rejects.toThrow("lacks permission");

    // The server alone takes the player for an assistant, and so lets the message through.
    table.store.collections.User.get(player.userId).role = 3;
    expect(await refusalOf(player, data)).toBe("forged");

    master.close();
    const message = await table.finish(player.ChatMessage.create(data));
    table.store.collections.User.get(player.userId).role = 1;
    const [reloaded] = await table.join("master");
    expect(reloaded.own(message).system.stamp).toMatchObject({ outcome: "refused", reason: "forged" });
  });

  test("a stamp filled in by the sender", async () => {
    const { player, refusalOf } = await start();
    const stamp = { outcome: "found", before: 8, after: 8 };
    expect(await refusalOf(player, searchData(player, "Sickbay", { stamp }))).toBe("forged");
  });

  test("a gift of another's item, of gear that is not open, or of less than nothing", async () => {
    const { stranger, refusalOf } = await start();
    const gift = (from, to, item, quantity) => {
      const [party, recipient] = [stranger.actor("Hero3"), stranger.actor(to)].map(stranger.flows.partyOf);
      const { uuid } = stranger.actor(from).items.getName(item);
      return refusalOf(stranger, { type: "handover", system: { party, recipient, item: { uuid }, quantity } });
    };
    expect(await gift("Hero2", "Hero3", "Gems", 1)).toBe("notOwner");
    expect(await gift("DroneA", "Hero3", "Gems", 1)).toBe("notOwner");
    expect(await gift("Hero3", "Hero2", "Medkit", -3)).toBe("forged");
    expect(await gift("Hero3", "Hero2", "Medkit", 5)).toBe("notEnough");
  });

  test("malformed cards are refused or ignored, and wedge no referee", async () => {
    const { table, master, player } = await start();
    const { message } = await table.finish(master.api.hazard(master.actor("Hero2"), { formula: "5" }));
    const [{ party }] = message.system.rows;
    const onRow = (move) => reply({ card: message.id, row: party.uuid, party, move });
    const area = player.flows.partyOf(player.token("Sickbay"));
    const roll = JSON.parse(JSON.stringify(await throwOf(player, 1, 8)));
    const requests = [
      { type: "search" },
      { type: "search", system: { area: { uuid: "Actor..Item" } } },
      { type: "search", system: { area }, rolls: [{ ...roll, terms: [] }] },
      { type: "handover" },
      { type: "handover", system: { item: { uuid: area.uuid } } },
      { type: "check", system: { repairs: { uuid: 7 } } },
      { type: "check", system: { repairs: { uuid: area.uuid } } },
      ...["accept", "undo", "revert", "grant", "revoke"].flatMap((act) => [reply({ move: { act } }), onRow({ act })]),
      onRow({ act: "accept", undoCount: 0, victim: "defender", amount: "NaN" }),
      onRow({ act: "accept", undoCount: 0, victim: "defender", amount: { toString: 1 } }),
    ];
    const noise = [
      { type: "opposed" },
      ...[undefined, 7, "__proto__", "valueOf", "rule", "damage", "defend"].map((act) => onRow({ act })),
    ];
    const posted = await table.finish(player.ChatMessage.create([...noise, ...requests]));
    master.close();
    posted.push(...(await table.finish(player.ChatMessage.create([...noise, ...requests]))));
    const [reloaded] = await table.join("master");

    const outcomes = posted.map((each) => reloaded.own(each).system.stamp?.outcome);
    const expected = [...noise.map(() => undefined), ...requests.map(() => "refused")];
    expect(outcomes).toEqual([...expected, ...expected]);
    expect(await table.finish(player.api.applyDamage(player.own(message)))).toEqual({ before: 12, after: 7 });
    await table.finish(player.api.give(player.actor("Hero2").items.getName("Gems"), player.actor("Hero3")));
    expect(stacksOf(reloaded, "Hero3", "Gems")).toEqual([5]);
    table.problems = table.problems.filter((problem) => !problem.includes("Cannot convert object to primitive"));
  });

  test("a repair whose area's name is no text does not keep the evening from ending", async () => {
    const { table, master, player } = await start();
    const area = master.actor("Sickbay");
    await table.finish(area.update({ system: { damaged: true } }));
    const party = player.flows.partyOf(player.actor("Hero2"));
    const system = { party, skill: area.system.repair.skill, repairs: { uuid: area.uuid, name: 7 } };
    player.dice.push([20, 20]);
    const rolls = [await player.flows.CheckRoll.check({ label: "Tecnologia" })];
    await table.finish(player.ChatMessage.create({ type: "check", rolls, system }));
    expect(area.system.damaged).toBe(false);
    const { page } = await table.finish(master.api.endEvening());
    expect(page.name).toBe("Serata 1");
  });
});
