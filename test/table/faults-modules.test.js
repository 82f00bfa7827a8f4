// A module throws in the writer's tab. An error is never a verdict: a request is finished, or given back.
import { beforeEach, describe, expect, test } from "vitest";
import { give, healthOf } from "../simulation/support/seat.js";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";
import { expectLogged } from "./support/faults.js";
import { counts, gear, giveTo } from "./support/gear.js";

const BUG = /a module's bug/;

/** Wraps a method of a document class, as a module does, so that its next few calls throw. */
function breakMethod({ prototype }, method, times, text = "a module's bug") {
  const wrapped = prototype[method];
  let left = times;
  prototype[method] = function (...given) {
    if (left-- > 0) throw new TypeError(text);
    return wrapped.apply(this, given);
  };
  return () => (prototype[method] = wrapped);
}

describe.each(VERSIONS)("on v%i", (version) => {
  useCast({ version });

  beforeEach(async (context) => {
    const { master, rest, onTestFinished } = context;
    const result = await master.Item.create(gear("Rilevatore"));
    const system = { ingredients: [{ name: "Componenti", quantity: 3 }], difficulty: 15, result: result.uuid };
    await giveTo(
      master.actor("Ada"),
      gear("Componenti", { quantity: 3 }),
      gear("Ossigeno", { equipped: true, supply: { die: 8, each: "turn" } }),
      { name: "Ricetta", type: "recipe", system },
    );
    const items = [gear("Cavi", { quantity: 10 })];
    await master.Actor.create({ name: "Deposito", type: "stash", ownership: { default: 3 }, items });
    await master.Actor.create({ name: "Reattore", type: "clock", system: { length: 9 } });
    await rest();
    context.breaks = (kind, ...how) => {
      const mend = breakMethod(master.CONFIG[kind].documentClass, ...how);
      onTestFinished(mend);
      return mend;
    };
  });

  function build(tab) {
    tab.dice.push([20, 20]);
    return codeOf(tab.api.craft(tab.actor("Ada"), tab.actor("Ada").items.getName("Ricetta")));
  }
  const take = (tab) => codeOf(give(tab, "Deposito", "Cavi", "Ada", 3));
  const cables = (tab) => [counts(tab, "Deposito", "Cavi"), counts(tab, "Ada", "Cavi")];
  const workshop = (tab) => [counts(tab, "Ada", "Componenti"), counts(tab, "Ada", "Rilevatore")];
  const oxygen = (tab) => tab.actor("Ada").items.getName("Ossigeno").system.supply.die;

  describe("while every new item throws", () => {
    test("a take is given back, with the true cause, and works afterwards", async ({ table, ada, breaks }) => {
      const mend = breaks("Item", "_preCreate", Infinity);
      expect([await take(ada), ...cables(ada)]).toEqual(["writeError", [10], []]);
      expectLogged(table, BUG);
      mend();
      expect([await take(ada), ...cables(ada)]).toEqual(["done", [7], [3]]);
    });

    test("a build gives its parts back", async ({ table, ada, breaks }) => {
      breaks("Item", "_preCreate", Infinity);
      expect([await build(ada), ...workshop(ada)]).toEqual(["writeError", [3], []]);
      expectLogged(table, BUG);
    });
  });

  describe.each(["_preCreate", "_preUpdate"])("when an item's %s throws once", (method) => {
    test("a take is finished", async ({ ada, breaks }) => {
      breaks("Item", method, 1);
      expect([await take(ada), ...cables(ada)]).toEqual(["done", [7], [3]]);
    });

    test("a build is finished", async ({ ada, breaks }) => {
      breaks("Item", method, 1);
      expect([await build(ada), ...workshop(ada)]).toEqual(["done", [0], [1]]);
    });
  });

  test.for([
    ["_preCreate", 1, 6],
    ["_preCreate", Infinity, 6],
    ["_preUpdate", 1, 6],
    ["_preUpdate", Infinity, 8],
  ])("a turn passes, and its card tells what moved, if an item's %s throws %d times", async (row, at) => {
    const [method, times, die] = row;
    const { table, master, ada, rest, breaks } = at;
    breaks("Item", method, times);
    master.dice.push([1, 8]);
    const { message } = await master.api.passTime();
    await rest();
    const told = ada.own(message).system.changes.map(({ name }) => name);
    expect([ada.actor("Reattore").system.remaining, oxygen(ada)]).toEqual([8, die]);
    expect(told).toEqual(die === 8 ? ["Reattore"] : ["Reattore", "Ossigeno"]);
    await master.api.undo(message);
    expect([master.actor("Reattore").system.remaining, oxygen(master)]).toEqual([9, 8]);
    if (die === 8) expectLogged(table, BUG);
  });

  test.for([
    [1, "done", 14],
    [2, "writeError", 17],
  ])("an error that names an actor's id, %i times, fails no later wound", async ([times, first, health], at) => {
    const { table, master, breaks } = at;
    const victim = master.actor("Bruno");
    async function wound() {
      const { message } = await master.api.hazard(victim, { formula: "3" });
      return codeOf(master.api.applyDamage(message));
    }
    breaks("Actor", "_preUpdate", times, `a module's bug: Actor "${victim.id}" does not exist!`);
    expect([await wound(), await wound(), healthOf(master, "Bruno")]).toEqual([first, "done", health]);
    if (first !== "done") expectLogged(table, BUG);
  });
});
