// A gift is several writes. Whichever of them fails, the items end up in one place.
import { describe, expect, test } from "vitest";
import { clearLog, ofType, seat, stacksOf, trap } from "../simulation/support/seat.js";
import { expectLogged, reload } from "./support/faults.js";

const isItemWrite = ({ type }) => type === "Item";
const outcomeOf = (call) =>
  call.then(
    () => "given",
    (error) => error.code ?? error,
  );

/** Hero2 starts with 5 Gems, Hero1 with 5, and Hero3 with none. */
const giveGems = (tab, from, to, quantity) =>
  outcomeOf(tab.api.give(tab.actor(from).items.getName("Gems"), tab.actor(to), { quantity }));
const gems = (tab, ...names) => names.map((name) => stacksOf(tab, name, "Gems"));

describe.each([13, 14])("a gift that fails midway, v%i", (version) => {
  const start = () => seat(["master", "player2"], { version });
  const isOn = (name) => (item) => item.parent.name !== name;

  test.each([
    ["the creation", "preCreateItem", "Hero3", "Hero3", []],
    ["the credit of an old stack", "preUpdateItem", "Hero1", "Hero1", [5]],
    ["the debit", "preUpdateItem", "Hero2", "Hero3", []],
  ])("stays with the giver when a module vetoes %s", async (_step, hook, vetoed, to, held) => {
    const [table, master, player] = await start();
    master.Hooks.on(hook, isOn(vetoed));
    expect(await table.finish(giveGems(player, "Hero2", to))).toBe("failed");
    expect(gems(player, "Hero2", to)).toEqual([[5], held]);
  });

  test("is not lost while a module vetoes both its arrival and its return", async () => {
    const [table, master, player] = await start();
    let vetoes = 2;
    master.Hooks.on("preUpdateItem", (item, { system }) => !(system.quantity > item.system.quantity && vetoes-- > 0));
    expect(await table.finish(giveGems(player, "Hero2", "Hero1"))).toBe("given");
    expect(gems(player, "Hero2", "Hero1")).toEqual([[], [10]]);
    expectLogged(table, /prevented the refund/);
  });

  test("that was refused is not made after all, when the writer misses its own stamp", async () => {
    const [table, master, player] = await start();
    master.Hooks.once("preUpdateItem", () => false);
    trap(master, ofType("ChatMessage"), () => "lose answer");
    expect(await table.finish(giveGems(player, "Hero2", "Hero3"))).toBe("failed");
    await reload(table, master);
    expect(gems(player, "Hero2", "Hero3")).toEqual([[5], []]);
  });

  test("removes its stack once, though the stamp's write fails first", async () => {
    const [table, other, master, player] = await seat(["master2", "master", "player2"], { version });
    const isStamp = ({ type, data }) => type === "ChatMessage" && data[0].system?.stamp;
    trap(master, isStamp, () => void (master.stall(100), clearLog(other)));
    await table.finish(giveGems(player, "Hero2", "Hero3"));
    await table.rest();
    expect(table.rejected.map(({ type }) => type)).toEqual(["ChatMessage"]);
    expect(gems(player, "Hero2", "Hero3")).toEqual([[], [5]]);
    table.problems.length = 0;
  });

  test("leaves an empty stack when a module vetoes its removal", async () => {
    const [table, master, player] = await start();
    master.Hooks.on("preDeleteItem", () => false);
    expect(await table.finish(giveGems(player, "Hero2", "Hero3"))).toBe("given");
    expect(gems(player, "Hero2", "Hero3")).toEqual([[0], [5]]);
  });

  test.each([1, 2])("comes back when the recipient is deleted before write %i", async (nth) => {
    const [table, other, master, player] = await seat(["master2", "master", "player2"], { version });
    const remove = () => {
      master.stall(100);
      void other.actor("Hero3").delete();
    };
    trap(master, isItemWrite, remove, nth);
    expect(await table.finish(giveGems(player, "Hero2", "Hero3"))).toBe("actorGone");
    expect(gems(player, "Hero2")).toEqual([[5]]);
    table.problems = table.problems.filter((problem) => !problem.includes("does not exist!"));
  });

  test("cannot be deleted by its giver while it is on its way", async () => {
    const [table, master, player] = await start();
    trap(master, isItemWrite, () => "die after");
    void giveGems(player, "Hero2", "Hero3");
    await table.rest();
    await table.finish(player.actor("Hero2").items.getName("Gems").delete());
    await table.join("master");
    expect(gems(player, "Hero2", "Hero3")).toEqual([[], [5]]);
  });
});

const GIFTS = [
  {
    kind: "a whole stack",
    to: "Hero3",
    quantity: 5,
    steps: ["debit", "creation", "stamp", "removal"],
    before: [[5], []],
    after: [[], [5]],
  },
  {
    kind: "a part that merges",
    to: "Hero1",
    quantity: 2,
    steps: ["debit", "credit", "stamp", "closing"],
    before: [[5], [5]],
    after: [[3], [7]],
  },
];

describe.each(GIFTS)("the writer drops out of the gift of $kind", ({ to, quantity, steps, before, after }) => {
  const cases = steps.flatMap((step, index) =>
    ["die before", "die after", "stall at"].flatMap((fault) =>
      ["kept", "cleared"].map((log) => ({ fault, step, log, nth: index + 1 })),
    ),
  );

  test.each(cases)("$fault the $step, log $log", async ({ fault, nth, log }) => {
    const [table, other, master, player] = await seat(["master2", "master", "player2"], { version: 13 + (nth % 2) });
    let isSprung = false;
    const strike = () => {
      isSprung = true;
      if (log === "cleared") void clearLog(other);
      return fault === "stall at" ? master.stall(20_000) : fault;
    };
    trap(master, () => true, strike, nth);
    const outcome = await table.finish(giveGems(player, "Hero2", to, quantity));

    const neverLeft = log === "cleared" && fault === "die before" && nth === 1;
    expect(isSprung).toBe(true);
    expect(log === "kept" ? ["given"] : ["given", "cardGone"]).toContain(outcome);
    for (const tab of table.openTabs) expect(gems(tab, "Hero2", to)).toEqual(neverLeft ? before : after);
    table.problems = table.problems.filter((problem) => !/does not exist!|already exists/.test(problem));
  });
});

test("a gift that arrived is not delivered again after its recipient has passed it on", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  trap(master, isItemWrite, () => "die after", 2);
  void master.api.give(master.actor("Hero3").items.getName("Rounds"), master.actor("Hero2"));
  await table.rest();
  table.store.collections.ChatMessage.clear();
  const [party, recipient] = ["Hero2", "Hero4"].map((name) => player.flows.partyOf(player.actor(name)));
  const item = { uuid: player.actor("Hero2").items.getName("Rounds").uuid };
  await table.finish(player.ChatMessage.create({ type: "handover", system: { party, recipient, item, quantity: 9 } }));
  trap(
    table.open("master"),
    ({ type }) => type === "ChatMessage",
    () => "die after",
  );
  await table.rest();
  const [next] = await table.join("master");
  expect(["Hero3", "Hero2", "Hero4"].map((name) => stacksOf(next, name, "Rounds"))).toEqual([[], [], [9]]);
});

test("a use that crosses a gift adds up with it", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const kit = player.actor("Hero2").items.getName("Medkit");
  trap(master, isItemWrite, () => void player.api.use(kit));
  await table.finish(player.api.give(kit, player.actor("Hero4"), { quantity: 2 }));
  expect(["Hero2", "Hero4"].map((name) => stacksOf(master, name, "Medkit"))).toEqual([[1], [2]]);
});
