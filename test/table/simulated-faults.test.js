// Faults that the simulation found, each played in the one order that matters.
import { expect, test } from "vitest";
import {
  clearLog,
  codeOf,
  give,
  healthOf,
  ofType,
  search,
  seat,
  stacksOf,
  trap,
  wait,
} from "../simulation/support/seat.js";

test("a stack that is refilled before its removal leaves is kept", async () => {
  const [table, master, player] = await seat(["master", "player1"]);
  const stack = player.actor("Hero1").items.getName("Gems");
  // The refill reaches the writer in the same instant as the answer after which it removes the emptied stack.
  master.onSend = ({ type, parentUuid }) => {
    if (type !== "Item" || parentUuid !== master.actor("Hero2").uuid) return;
    master.onSend = undefined;
    table.clock.after(0, () => stack.update({ "system.quantity": 2 }));
  };
  await table.finish(give(player, "Hero1", "Gems", "Hero2", 5));
  expect(stacksOf(master, "Hero1", "Gems")).toEqual([2]);
  expect(stacksOf(master, "Hero2", "Gems")).toEqual([10]);
});

// A veto of the undo's first write refuses all of it. After a later one the writer finishes the undo.
test.each([
  { name: "Reactor", code: "writeError", remaining: 4, health: 9 },
  { name: "Hero1", code: "done", remaining: 5, health: 12 },
])("a turn's undo is all or nothing when a module vetoes its write to $name", async ({ name, code, ...after }) => {
  const [table, master] = await seat(["master"]);
  const hero = master.actor("Hero1");
  const token = await hero.getTokenDocument({ actorLink: true });
  await table.finish(master.game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]));
  await table.finish(master.Actor.create({ name: "Reactor", type: "clock", system: { length: 5 } }));
  for (const area of ["Sickbay", "Bridge", "Crate"])
    await table.finish(master.actor(area).update({ "system.hazard": { formula: "3" } }));
  const { message } = await table.finish(master.api.passTime());
  await table.finish(master.api.applyDamage(message, { defender: master.token("Hero1").uuid }));
  expect([master.actor("Reactor").system.remaining, healthOf(master, "Hero1")]).toEqual([4, 9]);

  let vetoes = 1;
  master.Hooks.on("preUpdateActor", (actor) => actor.name !== name || vetoes-- <= 0);
  expect(await table.finish(codeOf(master.api.undo(message)))).toBe(code);
  expect([master.actor("Reactor").system.remaining, healthOf(master, "Hero1")]).toEqual([
    after.remaining,
    after.health,
  ]);
  expect(table.problems.splice(0)).toEqual([expect.stringContaining("A module prevented a turn's undo")]);
});

// The log sorts two messages of one millisecond by their ids, which each seed draws anew.
const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];

test.each(SEEDS)("after a reload, a half-done undo goes before a turn of its millisecond (seed %i)", async (seed) => {
  const [table, assistant, master] = await seat(["master2", "master"], { seed });
  await table.finish(master.Actor.create({ name: "Reactor", type: "clock", system: { length: 5 } }));
  const { message } = await table.finish(master.api.passTime());
  trap(master, ofType("Actor"), () => "die after");
  void codeOf(master.api.undo(message));
  table.clock.after(0, () => codeOf(assistant.api.passTime()));
  await wait(table, 15);
  assistant.close();
  await table.rest();

  const [reloaded] = await table.join("master");
  expect(reloaded.game.settings.get("sid-scorte", "turn").number).toBe(0);
  expect(reloaded.actor("Reactor").system.remaining).toBe(5);
});

test.each(SEEDS)("with no Master, a reload leaves no two authors waiting for each other (seed %i)", async (seed) => {
  const [table, master, first, second] = await seat(["master", "player1", "player2"], { seed });
  const items = [{ name: "Wire", type: "gear", system: { quantity: 9 } }];
  await table.finish(master.Actor.create({ name: "Stash", type: "stash", ownership: { default: 3 }, items }));
  master.close();
  await table.rest();
  // The first player's tab is replaced while its user stays connected, before it has settled anything.
  void codeOf(give(first, "Stash", "Wire", "Hero1", 1));
  void codeOf(give(second, "Stash", "Wire", "Hero2", 2));
  await wait(table, 15);
  const reloaded = table.open("player1");
  first.close();
  await table.rest();
  expect(stacksOf(reloaded, "Stash", "Wire")).toEqual([6]);
});

test("a volley whose card a module vetoes spends no ammunition", async () => {
  const [table, master] = await seat(["master"]);
  master.Hooks.on("preCreateChatMessage", ({ type }) => type !== "volley");
  const volley = master.api.volley([master.actor("Hero1"), master.token("DroneB")], master.actor("Hero3"));
  expect(await table.finish(codeOf(volley))).toBe("cancelled");
  expect(stacksOf(master, "Hero1", "Rounds")).toEqual([9]);
  expect(master.game.messages.size).toBe(0);
});

test("a tab that lacks the answer to the last turn's write plans no turn from its old copy", async () => {
  const [table, secondTab, master] = await seat(["master", "master"]);
  await table.finish(master.api.setStatus(master.token("DroneA"), "sickened", { turns: 3 }));
  trap(master, ofType("ActiveEffect"), () => "lose answer");
  await table.until(master.api.passTime());
  expect(await table.finish(codeOf(master.api.passTime()))).toBe("outOfStep");
  await table.finish(secondTab.api.passTime());
  expect(secondTab.actor("DroneA").effects.contents[0].flags["sid-scorte"].turns).toBe(1);
});

test("a turn that is rolled while a deleted one is still being applied is refused", async () => {
  const [table, secondTab, master] = await seat(["master", "master"]);
  await table.finish(master.api.setStatus(master.token("DroneA"), "sickened", { turns: 3 }));
  const turnsLeft = () => master.actor("DroneA").effects.contents[0].flags["sid-scorte"].turns;
  trap(master, ofType("ActiveEffect"), () => master.stall(1500));
  const first = codeOf(secondTab.api.passTime());
  await wait(table, 500);
  await table.until(clearLog(secondTab));
  expect(await table.until(first)).toBe("cardGone");
  expect(await table.finish(codeOf(secondTab.api.passTime()))).toBe("alreadyPassed");
  expect(turnsLeft()).toBe(2);
  await table.finish(secondTab.api.passTime());
  expect(turnsLeft()).toBe(1);
});

test("an edit that a gift crossed stands, though a module vetoes the first try to put it back", async () => {
  const [table, master, player] = await seat(["master", "player1"]);
  const stack = master.actor("Hero1").items.getName("Gems");
  trap(master, ofType("Item"), () => {
    master.onSend = undefined;
    player.actor("Hero1").items.getName("Gems").update({ "system.quantity": 8 });
    master.stall(200);
    let vetoes = 1;
    master.Hooks.on("preUpdateItem", (item) => item.id !== stack.id || vetoes-- <= 0);
  });
  await table.finish(give(player, "Hero1", "Gems", "Hero2", 1));
  expect(stacksOf(master, "Hero1", "Gems")).toEqual([7]);
  expect(stacksOf(master, "Hero2", "Gems")).toEqual([6]);
});

test("a find is not given again after its reply is deleted and its stack has dropped the receipt", async () => {
  const [table, master, player] = await seat(["master", "player1"]);
  const { message } = await search(table, master, "Sickbay", 5, { searcher: master.actor("Hero1") });
  await table.finish(master.api.giveFind(message, { name: "Gems", quantity: 1 }));
  const reply = master.game.messages.find(({ system }) => system.move?.act === "grant");
  await table.finish(reply.delete());
  for (let gifts = 0; gifts < 2; gifts++) await table.finish(give(player, "Hero1", "Gems", "Hero2", 1));
  expect(await table.finish(codeOf(master.api.giveFind(message, { name: "Gems" })))).toBe("alreadySettled");
  expect(stacksOf(master, "Hero1", "Gems")).toEqual([4]);
});

test("a hunter's move that was made is not refused after a turn of its millisecond", async () => {
  const [table, assistant, master] = await seat(["master2", "master"]);
  const hero = master.actor("Hero1");
  const widow = await table.finish(master.Actor.create({ name: "Widow", type: "npc", system: { hunt: { speed: 3 } } }));
  const tokens = [
    await hero.getTokenDocument({ actorLink: true, x: 100, y: 100 }),
    await widow.getTokenDocument({ x: 1100, y: 100 }),
  ];
  await table.finish(
    master.game.scenes.active.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    ),
  );
  await search(table, master, "Sickbay", 5, { searcher: hero });
  const { message } = await table.finish(master.api.passTime());
  trap(master, ofType("Token"), () => {
    assistant.close();
    return "die after";
  });
  // After the reload, the writer takes its own user's request of that millisecond first.
  void codeOf(assistant.api.moveHunters(assistant.own(message)));
  table.clock.after(0, () => codeOf(master.api.passTime()));
  await table.rest();
  const [next] = await table.join("master");
  await table.rest();
  const request = next.game.messages.find(({ system }) => system.move?.act === "hunt");
  expect([request.system.stamp.outcome, next.token("Widow")._source.x]).toEqual(["moved", 800]);
});

test.each(SEEDS)("a tab that opens as an undo begins finishes it before the next turn (seed %i)", async (seed) => {
  const [table, master] = await seat(["master"], { seed });
  await table.finish(master.Actor.create({ name: "Reactor", type: "clock", system: { length: 5 } }));
  const { message } = await table.finish(master.api.passTime());
  // The new tab reads the log before the undo's first write lands, and that write is the old tab's last.
  let next;
  trap(master, ofType("Actor"), () => {
    next = table.open("master");
    return "die after";
  });
  void codeOf(master.api.undo(message));
  void codeOf(master.api.passTime());
  await table.rest();
  expect(next.game.settings.get("sid-scorte", "turn").number).toBe(0);
  expect(next.actor("Reactor").system.remaining).toBe(5);
});
