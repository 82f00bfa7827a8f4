// The writer is slow, stale, demoted or replaced at the worst moment.
import { expect, test } from "vitest";
import {
  codeOf,
  give,
  healthOf,
  offer,
  ofType,
  search,
  seat,
  stacksOf,
  trap,
  wait,
} from "../simulation/support/seat.js";
import { reload } from "./support/faults.js";

const stampsIn = (tab) => tab.game.messages.contents.flatMap(({ system }) => system.stamp?.outcome ?? []);

/** A healing, which its player can decline with no writer. */
const offerHealing = async (table, master) =>
  (await table.finish(master.api.hazard(master.actor("Hero2"), { formula: "3", heals: true }))).message;

test("a slow answer is waited for, and fails no request", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const cards = [
    await offer(table, master, master.actor("Hero2"), 3),
    await offer(table, master, master.actor("Hero2"), 0),
  ];
  trap(master, ofType("Actor"), () => master.stall(8000));
  const outcomes = await table.finish(
    Promise.all(cards.map((card) => codeOf(player.api.applyDamage(player.own(card))))),
  );
  expect([outcomes, healthOf(player, "Hero2")]).toEqual([["done", "done"], 9]);
});

test("a reply that crosses the deletion of its card is removed", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const card = await offerHealing(table, master);
  void card.delete();
  expect(await table.finish(codeOf(player.api.declineDamage(player.own(card))))).toBe("cardGone");
  expect(master.game.messages.size).toBe(0);
});

test("a Master who missed a card leaves its replies alone", async () => {
  const [table, other, master, player] = await seat(["master2", "master", "player2"]);
  master.drop(1000);
  const card = await offerHealing(table, other);
  await wait(table, 1000);
  await table.finish(player.api.declineDamage(player.own(card)));
  expect(player.game.messages.size).toBe(2);
});

test("a Master who missed a stack's deletion gives none of it", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  master.drop(1000);
  await table.finish(player.actor("Hero2").items.getName("Gems").delete());
  void codeOf(give(master, "Hero2", "Gems", "Hero3", 1));
  await table.rest();
  await reload(table, master);
  expect([stampsIn(player), table.rejected, stacksOf(player, "Hero3", "Gems")]).toEqual([["refused"], [], []]);
});

test("a searcher who missed a change of the die rolls once, and is then told to reload", async () => {
  const [table, master, player] = await seat(["master", "player1"]);
  player.drop(1000);
  await table.finish(master.actor("Sickbay").update({ "system.die": 4 }));
  expect(await table.finish(codeOf(player.api.search(player.token("Sickbay"))))).toBe("outOfStep");
  expect([stampsIn(master), master.actor("Sickbay").system.die]).toEqual([["refused"], 4]);
});

test("a find that is being taken back is not said to be used", async () => {
  const [table, other, master, player] = await seat(["master2", "master", "player1"]);
  const card = master.own((await search(table, player, "Sickbay", 5)).message);
  await table.finish(master.api.giveFind(card, { name: "Gauze" }));
  trap(
    master,
    ({ type, action }) => type === "ChatMessage" && action === "update",
    () => master.stall(2000),
  );
  const first = master.flows.takeFindBack(card);
  await wait(table, 1000);
  expect(await table.finish(codeOf(other.flows.takeFindBack(other.own(card))))).toBe("alreadyUndone");
  await table.finish(first);
});

test("a wound stays on its card when its owner is changed before the next writer records the right", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const card = await offer(table, master, master.actor("Hero2"), 3);
  const disown = () => void master.actor("Hero2").update({ [`ownership.${player.userId}`]: 0 });
  master.Hooks.once("preUpdateActor", () => void table.clock.after(0, disown));
  trap(master, ofType("ChatMessage"), () => "die before");
  void codeOf(player.api.applyDamage(player.own(card)));
  await wait(table, 1000);
  const [next] = await table.join("master");
  await table.rest();
  expect([healthOf(next, "Hero2"), next.own(card).system.fight.rows[0].settlement?.move.act]).toEqual([9, "accept"]);
});

test("Accept all says that the victim is gone", async () => {
  const [table, master] = await seat(["master"]);
  const card = await offer(table, master, master.actor("Hero2"), 3);
  await table.finish(master.actor("Hero2").delete());
  expect(await table.finish(codeOf(master.flows.acceptAll(card)))).toBe("partyGone");
});

test("Accept all on a wound that is accepting itself says that it is settled", async () => {
  const [table, master, writer] = await seat(["master2", "master"]);
  await table.finish(writer.game.settings.set("sid-scorte", "npcAutoDamage", true));
  writer.stall(1000);
  const { message } = await table.until(master.api.hazard(master.token("DroneA"), { formula: "3" }));
  expect(await table.finish(codeOf(master.flows.acceptAll(message)))).toBe("alreadySettled");
  expect(stampsIn(master)).toEqual(["applied"]);
});

test("a demoted writer sends no further write", async () => {
  const [table, assistant, player] = await seat(["master2", "player2"]);
  trap(assistant, ofType("Item"), () => void assistant.game.user.update({ role: 1 }));
  const giving = codeOf(give(player, "Hero2", "Gems", "Hero3", 2));
  await table.rest();
  expect([assistant.game.user.isGM, stacksOf(player, "Hero3", "Gems")]).toEqual([false, []]);
  await table.join("master");
  expect(await table.finish(giving)).toBe("done");
  const demotion = table.writes.find(({ data }) => data[0].role).index;
  expect(table.rejected.filter(({ seen }) => seen > demotion)).toEqual([]);
  expect(["Hero2", "Hero3"].map((name) => stacksOf(player, name, "Gems"))).toEqual([[3], [2]]);
});

test("a find is not given for a search whose undo is still waiting for its answer", async () => {
  const [table, master, player] = await seat(["master", "player3"]);
  const card = master.own((await search(table, player, "Sickbay", 1)).message);
  trap(master, ofType("Actor"), () => master.stall(8000));
  const calls = [master.api.undo(card), master.api.giveFind(card, { name: "Gems" })];
  expect(await table.finish(Promise.all(calls.map(codeOf)))).toEqual(["done", "nothingFound"]);
  expect([player.actor("Sickbay").system.die, stacksOf(player, "Hero3", "Gems")]).toEqual([8, []]);
});
