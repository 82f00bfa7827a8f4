// Races that are too narrow to leave to chance, each played in the one order that matters.
import { expect, test } from "vitest";
import { codeOf, give, healthOf, ofType, search, seat, stacksOf, trap } from "../simulation/support/seat.js";
import { artOf } from "../simulation/support/world.js";

const isDown = (tab, name) => tab.actor(name).statuses.has("dead");

/** Gives the tab's next message an id that sorts `"first"` or `"last"` among those of its instant. */
function sortNext(tab, place) {
  tab.Hooks.once("preCreateChatMessage", (message, _data, options) => {
    message.updateSource({ _id: (place === "first" ? "0" : "z").repeat(16) });
    options.keepId = true;
  });
}

test("a search that is slow to land steps the die once, and the next is rolled on its result", async () => {
  const [table, other, master, player] = await seat(["master2", "master", "player1"]);
  trap(master, ofType("Actor"), () => master.stall(60_000));
  player.dice.push([1, 8], [1, 6]);
  await table.until(player.api.search(player.token("Sickbay")));
  await table.finish(player.api.search(player.token("Sickbay")));
  expect(table.writes.filter(({ type }) => type === "Actor").map(({ tab }) => tab)).toContain(master);
  for (const tab of [other, master, player]) {
    const { system, _source } = tab.actor("Sickbay");
    expect([system.die, _source.system.die, tab.token("Sickbay").texture.src]).toEqual([4, 4, artOf("d4")]);
  }
});

test("undoing a plain find does not bring back a step that was undone", async () => {
  const [table, master] = await seat(["master"]);
  const [step, find] = [await search(table, master, "Sickbay", 1), await search(table, master, "Sickbay", 5)];
  await table.finish(master.api.undo(step.message));
  expect(await table.finish(codeOf(master.api.undo(find.message)))).toBe("done");
  expect(master.actor("Sickbay").system.die).toBe(8);
});

test("plain finds can be undone in any order", async () => {
  const [table, master] = await seat(["master"]);
  const finds = [await search(table, master, "Sickbay", 5), await search(table, master, "Sickbay", 5)];
  for (const { message } of finds) expect(await table.finish(codeOf(master.api.undo(message)))).toBe("done");
});

test("a slow edit by hand does not put an older one in the history again", async () => {
  const [table, slow, master] = await seat(["master2", "master"]);
  const edit = (tab, die) => tab.actor("Sickbay").update({ "system.die": die });
  await table.finish(edit(master, 10));
  slow.stall(60_000);
  const late = edit(slow, 20);
  await table.until(edit(master, 12));
  master.dice.push([5, 12], [5, 6]);
  await table.until(master.api.search(master.token("Sickbay")));
  await table.until(edit(master, 6));
  await table.until(master.api.search(master.token("Sickbay")));
  await table.finish(late);
  const edits = master.actor("Sickbay").system.history.filter(({ kind }) => kind === "edit");
  expect(edits.map(({ after }) => after.die)).toEqual([10, 12, 6, 20]);
});

test("an area's portrait follows two edits that cross", async () => {
  const [table, other, master] = await seat(["master2", "master"]);
  await table.finish(master.actor("Sickbay").update({ "system.damaged": true }));
  void master.actor("Sickbay").update({ "system.die": 4 });
  await table.finish(other.actor("Sickbay").update({ "system.damaged": false }));
  expect(master.actor("Sickbay").img).toBe(artOf("d4"));
});

test("a wound that was applied can be undone, though it was declined in the same instant", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const { message } = await table.finish(master.api.hazard(master.actor("Hero2"), { formula: "5" }));
  sortNext(player, "last");
  sortNext(master, "first");
  void codeOf(player.api.applyDamage(player.own(message)));
  await new Promise(setImmediate);
  // The server has both in one instant, and the referee hears of the second just after it has judged the first.
  table.onWrite = () => master.stall(table.latency() + 1, { deaf: true });
  await table.finish(codeOf(master.api.declineDamage(message)));
  expect(healthOf(player, "Hero2")).toBe(7);
  await table.finish(player.api.undo(player.own(message)));
  expect(healthOf(player, "Hero2")).toBe(12);
});

test("of two grants in one instant, the one that a lost referee wrote is the one stamped", async () => {
  const [table, other, master, player] = await seat(["master2", "master", "player3"]);
  const { message } = await search(table, player, "Sickbay", 5);
  trap(master, ofType("Item"), () => "die after");
  sortNext(master, "last");
  sortNext(other, "first");
  for (const tab of [master, other]) void codeOf(tab.api.giveFind(tab.own(message), { name: "Gems" }));
  await table.rest();
  expect(stacksOf(player, "Hero3", "Gems")).toEqual([1]);
  await table.finish(other.flows.takeFindBack(other.own(message)));
  expect(stacksOf(player, "Hero3", "Gems")).toEqual([]);
});

test("a find is not given for a search that was undone, though the undo's reply is deleted", async () => {
  const [table, master, player] = await seat(["master", "player3"]);
  const { message } = await search(table, player, "Sickbay", 5);
  await table.finish(master.api.undo(master.own(message)));
  await table.finish(master.game.messages.find(({ type }) => type === "reply").delete());
  expect(await table.finish(codeOf(master.api.giveFind(master.own(message), { name: "Gems" })))).toBe("nothingFound");
  expect(stacksOf(player, "Hero3", "Gems")).toEqual([]);
});

test("undo takes back a find that a hook kept out of the area's history", async () => {
  const [table, master, player] = await seat(["master", "player3"]);
  const { message } = await search(table, player, "Sickbay", 5);
  master.Hooks.once("preUpdateActor", () => false);
  await table.finish(master.api.giveFind(master.own(message), { name: "Gems" }));
  expect([stacksOf(player, "Hero3", "Gems"), master.actor("Sickbay").system.history[0].given]).toEqual([
    [1],
    undefined,
  ]);
  await table.finish(master.api.undo(master.own(message)));
  expect(stacksOf(player, "Hero3", "Gems")).toEqual([]);
});

test("the down mark is set when the tab that brought health to 0 closes first", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  trap(player, ofType("Actor"), () => "die after");
  void player.actor("Hero2").update({ "system.health.value": 0 });
  await table.rest();
  expect(isDown(master, "Hero2")).toBe(true);
});

test("a down mark that arrives after the healing is removed", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  trap(player, ofType("ActiveEffect"), () => (player.stall(1000), "die after"));
  await table.until(player.actor("Hero2").update({ "system.health.value": 0 }));
  await table.finish(master.actor("Hero2").update({ "system.health.value": 5 }));
  expect(table.writes.some(({ type }) => type === "ActiveEffect")).toBe(true);
  expect(isDown(master, "Hero2")).toBe(false);
});

test("a down mark that the Master puts on the living stays", async () => {
  const [table, master] = await seat(["master"]);
  await table.finish(master.actor("DroneA").toggleStatusEffect("dead", { overlay: true }));
  const [reloaded] = await table.join("master");
  expect(isDown(reloaded, "DroneA")).toBe(true);
});

test("a gift that cannot be closed holds up no other", async () => {
  const [table, master] = await seat(["master"]);
  const veto = master.Hooks.on("preUpdateItem", (item) => !(item.name === "Gems" && item.system.quantity === 3));
  const stuck = give(master, "Hero2", "Gems", "Hero4", 2);
  await table.until(give(master, "Hero3", "Rounds", "Hero4"));
  master.Hooks.off("preUpdateItem", veto);
  await table.finish(stuck);
  expect(["Gems", "Rounds"].map((item) => stacksOf(master, "Hero4", item))).toEqual([[2], [9]]);
});
