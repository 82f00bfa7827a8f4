// What the Master makes is theirs until they start or share it.
import { describe, expect, test } from "vitest";
import { useCast, VERSIONS } from "./support/cast.js";

const OWNER = 3;

const duplicate = (actor, name) => actor.clone({ name }, { save: true, addSource: true });

describe.each(VERSIONS)("on v%i", (version) => {
  useCast({ version });

  test("a clock made in the sidebar is stopped, and one made with data runs", async ({ master }) => {
    const blank = await master.Actor.create({ name: "Il medico si trasforma", type: "clock" });
    const given = await master.Actor.create({ name: "Reattore", type: "clock", system: { length: 3 } });
    await master.api.passTime();
    expect(blank.system).toMatchObject({ running: false, remaining: 6 });
    expect(given.system).toMatchObject({ running: true, remaining: 2 });
  });

  test("a copy of a running clock is stopped", async ({ master }) => {
    const running = await master.Actor.create({ name: "Reattore", type: "clock", system: { length: 3 } });
    const _stats = { compendiumSource: "Compendium.world.clocks.Actor.0123456789abcdef" };
    const imported = await master.Actor.create({ ...running.toObject(), _stats });
    const duplicated = await duplicate(running, "Il medico si trasforma");
    expect([running, imported, duplicated].map(({ system }) => system.running)).toEqual([true, false, false]);
  });

  test.for([
    ["is made with more turns left", { length: 3, remaining: 5 }, {}, { remaining: 5, length: 5 }],
    ["is given more turns left", { length: 3 }, { remaining: 5 }, { remaining: 5, length: 5 }],
    ["is shortened", { length: 6, remaining: 5 }, { length: 3 }, { remaining: 3, length: 3 }],
    ["is lengthened", { length: 3, remaining: 2 }, { length: 9 }, { remaining: 2, length: 9 }],
  ])("a clock that %s stays within its length", async ([, system, changes, expected], { master }) => {
    const clock = await master.Actor.create({ name: "Reattore", type: "clock", system });
    await clock.update({ system: changes });
    expect(clock.system).toMatchObject(expected);
  });

  test("a stash is the Master's, unless it is made with an ownership", async ({ master, ada, rest }) => {
    await master.Actor.create({ name: "Cassaforte", type: "stash" });
    await master.Actor.create({ name: "Deposito", type: "stash", ownership: { default: OWNER } });
    await rest();
    const stashes = ada.game.actors.filter(({ type, visible }) => type === "stash" && visible);
    expect(stashes.map(({ name, isOwner }) => [name, isOwner])).toEqual([["Deposito", true]]);
  });

  test("the Master's duplicate of a stash or of a character is the Master's", async ({ master, ada, rest }) => {
    const stash = await master.Actor.create({ name: "Deposito", type: "stash", ownership: { default: OWNER } });
    await duplicate(stash, "Cassaforte");
    await duplicate(master.actor("Ada"), "Il sosia");
    const area = await duplicate(master.actor("Infermeria"), "Ambulatorio");
    await rest();
    expect(ada.game.actors.filter(({ visible }) => visible).map(({ name }) => name)).toEqual(["Ada", "Deposito"]);
    expect(ada.game.actors.get(area.id).limited).toBe(true);
  });
});
