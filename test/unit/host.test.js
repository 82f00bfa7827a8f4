// The practice table's core, with no browser: several clients and one store in this process.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { clientFactory } from "../host/bundle.js";
import { registerModels } from "../host/fixture/models.js";
import manifest from "../host/fixture/system.json";
import { userIdOf } from "../host/store/loading.js";
import { WorldStore } from "../host/store/store.js";
import { readWorld } from "../host/world-file.js";

const createClient = await clientFactory();
const id = (name) => name.padEnd(16, "0");
const settled = () => new Promise(setImmediate);
const pet = { type: "pet", system: { tricks: { sit: 1 } }, items: [{ _id: id("ball"), name: "Ball", type: "toy" }] };
const world = {
  actors: [
    { ...pet, _id: id("cat"), name: "Cat", ownership: { default: 0, [userIdOf("player1")]: 3 } },
    { ...pet, _id: id("dog"), name: "Dog" },
  ],
  scenes: [{ _id: id("yard"), name: "Yard", tokens: [{ _id: id("stray"), name: "Stray", actorId: id("dog") }] }],
};

async function seat(version, names = ["master", "player1"]) {
  const store = new WorldStore({ version, manifest, world, now: () => 1000, random: Math.random });
  const problems = [];
  const join = async (name) => {
    const send = (text) => queueMicrotask(() => connection.receive(text));
    const report = (problem) => problems.push(problem);
    const client = createClient({ version, send, report, now: () => 5, random: Math.random });
    const connection = store.connect(userIdOf(name), (text) => queueMicrotask(() => client.receive(text)));
    await client.boot({ loadSystem: () => registerModels(client.globals) });
    const { game } = client.globals;
    const stray = game.scenes.getName("Yard").tokens.getName("Stray");
    return {
      ...client.globals,
      cat: game.actors.getName("Cat"),
      dog: game.actors.getName("Dog"),
      stray,
      leave: connection.close,
    };
  };
  const clients = [];
  for (const name of names) clients.push(await join(name));
  onTestFinished(() => expect(problems).toEqual([]));
  return { store, problems, join, master: clients[0], player: clients[1] };
}

describe.each([13, 14])("the practice table's core, v%i", (version) => {
  test("a number is clamped silently, and an update with no difference resolves undefined", async () => {
    const { master, player } = await seat(version);
    const seen = [];
    player.Hooks.on("updateActor", (_actor, changes, options) => seen.push([changes.system, options.mine]));
    await master.cat.update({ "system.energy": { value: "99", max: 10 } }, { mine: 1 });
    expect(await master.cat.update({ "system.energy.value": 11 })).toBeUndefined();
    await settled();
    expect(seen).toEqual([[{ energy: { value: 10 } }, 1]]);
  });

  test("an invalid update resolves undefined, stores nothing and is a problem", async () => {
    const { master, problems } = await seat(version);
    expect(await master.cat.update({ "system.energy.value": "abc" })).toBeUndefined();
    expect(master.cat.system.energy.value).toBe(5);
    expect(problems.splice(0)).toEqual([expect.stringContaining("must be a finite number")]);
  });

  test("two clients that read and then write lose an update", async () => {
    const { master, player } = await seat(version);
    await Promise.all(
      [master, player].map(({ cat }) => cat.update({ "system.energy.value": cat.system.energy.value - 1 })),
    );
    expect(master.cat.system.energy.value).toBe(4);
  });

  test("a player writes only what is theirs", async () => {
    const { master, player } = await seat(version);
    const message = await master.ChatMessage.create({ content: "Mine" });
    await settled();
    const forbidden = [
      () => player.dog.update({ name: "Rex" }),
      () => player.dog.items.getName("Ball").delete(),
      () => player.stray.actor.update({ name: "Rex" }),
      () => player.cat.update({ "ownership.default": 3 }),
      () => player.Actor.create({ name: "Rex", type: "pet" }),
      () => player.game.messages.get(message.id).update({ content: "No" }),
      () => player.ChatMessage.create({ content: "No", author: master.game.userId }),
      () => player.game.user.update({ role: 4 }),
      () => player.game.settings.set("fixture", "weather", "rain"),
    ];
    for (const write of forbidden) await expect(write()).rejects.toThrow("lacks permission");
    expect(await player.cat.items.getName("Ball").update({ name: "Yarn" })).toHaveProperty("name", "Yarn");
  });

  test("a key is deleted in this version's way", async () => {
    const { master, player, problems } = await seat(version);
    await master.cat.update(version === 13 ? { "system.tricks.-=sit": null } : { "system.tricks.sit": master._del });
    await settled();
    expect(player.cat.system.tricks).toEqual({});
    await master.dog.update({ "system.==tricks": { beg: 2 } });
    expect(master.dog.system.tricks).toEqual({ beg: 2 });
    expect(problems.splice(0)).toHaveLength(version === 13 ? 0 : 1);
  });

  test("the other version's API throws", async () => {
    const { master, problems } = await seat(version);
    const { ChatMessage, game } = master;
    expect(() =>
      version === 13 ? ChatMessage.applyMode({}, "gm") : ChatMessage.applyRollMode({}, "gmroll"),
    ).toThrow();
    expect(() => game.settings.get("core", version === 13 ? "messageMode" : "rollMode")).toThrow();
    expect(problems.splice(0)).toHaveLength(2);
  });

  test("an unlinked token inherits, live, what it has not written", async () => {
    const { master, join } = await seat(version);
    const { actor } = master.stray;
    await actor.update({ "system.energy.max": 8, "system.energy.value": 5 });
    await actor.items.getName("Ball").update({ name: "Stick" });
    await actor.toggleStatusEffect("dead");
    await master.dog.update({ "system.energy": { value: 2, max: 3 } });
    for (const stray of [actor, (await join("player2")).stray.actor]) {
      expect(stray.uuid).toBe(`Scene.${id("yard")}.Token.${id("stray")}.Actor.${id("dog")}`);
      expect(stray.system.energy).toEqual({ value: 2, max: 8 });
      expect([stray.items.map((item) => item.name), [...stray.statuses]]).toEqual([["Stick"], ["dead"]]);
    }
    await actor.items.getName("Stick").delete();
    expect([actor.items.size, master.dog.items.size, master.dog.statuses.size]).toEqual([0, 1, 0]);
  });

  test("an item's effect reaches its actor, and a typed object's values are fields only on v14", async () => {
    const { master } = await seat(version);
    const changes = [
      { key: "system.energy.value", value: "2" },
      { key: "system.tricks.beg", value: "2" },
    ];
    const effect = { name: "Zest", ...(version === 13 ? { changes } : { system: { changes } }) };
    await master.cat.items.getName("Ball").createEmbeddedDocuments("ActiveEffect", [effect]);
    expect(master.cat.overrides.system).toEqual({ energy: { value: 7 }, tricks: { beg: version === 13 ? "2" : 2 } });
    expect(master.cat._source.system.energy.value).toBe(5);
  });

  test("a second message with the same id replaces the first", async () => {
    const { master } = await seat(version);
    const _id = "sameMessage00000";
    for (const content of ["first", "second"]) await master.ChatMessage.create({ _id, content }, { keepId: true });
    expect(master.game.messages.map(({ content }) => content)).toEqual(["second"]);
  });

  test("creating an embedded document with an id that exists rejects", async () => {
    const { master } = await seat(version);
    await expect(master.cat.createEmbeddedDocuments("Item", pet.items, { keepId: true })).rejects.toThrow(
      "already exists",
    );
  });

  test("the server stamps its own time, and cleans only declared HTML", async () => {
    const { master } = await seat(version);
    const message = await master.ChatMessage.create({ content: "Hello" });
    expect([message.timestamp, message._stats.createdTime]).toEqual([5, 1000]);
    const markup = '<img src="a.png" onerror="go()">';
    await master.cat.update({ name: markup, "system.notes": markup });
    expect([master.cat.name, master.cat.system.notes]).toEqual([markup, '<img src="a.png">']);
  });

  test("a roll is rebuilt from its class's name, and a low random number is a high face", async () => {
    const { master, player, problems } = await seat(version);
    class LuckyRoll extends master.Roll {}
    master.CONFIG.Dice.rolls.push(LuckyRoll);
    const draws = [0.01, 0.99];
    master.CONFIG.Dice.randomUniform = () => draws.shift();
    const message = await new LuckyRoll("(2d20kh - @cost) * 2 + -1", { cost: 3 }).toMessage();
    await settled();
    expect(message.rolls[0]).toBeInstanceOf(LuckyRoll);
    expect([message.rolls[0].formula, message.rolls[0].total]).toEqual(["(2d20kh - 3) * 2 + - 1", 33]);
    expect(player.game.messages.get(message.id).rolls).toEqual([]);
    expect(problems.splice(0)).toEqual([expect.stringContaining("Unable to recreate LuckyRoll")]);
    expect(["1d6+", "abc", "1/0", "d6 + 2"].map(master.Roll.validate)).toEqual([false, false, false, true]);
  });

  test("a user stays active until their last tab leaves", async () => {
    const { master, player, join } = await seat(version);
    const second = await join("master");
    master.leave();
    await settled();
    expect(player.game.users.activeGM.name).toBe("master");
    second.leave();
    await settled();
    expect(player.game.users.activeGM).toBeNull();
  });
});

test("a file that is not a saved world is refused, and a missing one is empty", async () => {
  const folder = await mkdtemp(join(tmpdir(), "world-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "world.json");
  expect(await readWorld(path)).toEqual({});
  for (const text of ['{"actors": [', "[]", '{"name": "a package"}', '{"actors": [{}]}']) {
    await writeFile(path, text);
    await expect(readWorld(path)).rejects.toThrow("not a saved world");
  }
  await writeFile(path, `\uFEFF${JSON.stringify(world)}`);
  expect(await readWorld(path)).toEqual(world);
});
