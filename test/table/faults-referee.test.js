// The referee is slow, stale, demoted or replaced at the worst moment.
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

const stampsIn = (tab) => tab.game.messages.contents.flatMap(({ system }) => system.stamp?.outcome ?? []);

/** A healing, which its player can decline with no referee. */
const offerHealing = async (table, master) =>
  (await table.finish(master.api.hazard(master.actor("Hero2"), { formula: "3", heals: true }))).message;

test("a write that lands after its referee gave up on it does not fail the next request", async () => {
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
  master.miss(1000);
  const card = await offerHealing(table, other);
  await wait(table, 1000);
  await table.finish(player.api.declineDamage(player.own(card)));
  expect(player.game.messages.size).toBe(2);
});

test("a replaced referee's late refusal does not deny a wound that the next one dealt", async () => {
  const [table, , master, player] = await seat(["master2", "master", "player2"]);
  const card = await offer(table, master, master.actor("Hero2"), 3);
  master.Hooks.once("preUpdateActor", () => false);
  trap(master, ofType("ChatMessage"), () => master.stall(4500));
  await table.finish(player.api.applyDamage(player.own(card)));
  expect([healthOf(player, "Hero2"), stampsIn(player)]).toEqual([9, ["applied"]]);
  expect(await table.finish(codeOf(player.api.undo(player.own(card))))).toBe("done");
});

test("the next referee's stamp tells what a hook let through", async () => {
  const [table, , master, player] = await seat(["master2", "master", "player2"]);
  const card = await offer(table, master, master.actor("Hero2"), 20);
  master.Hooks.once("preUpdateActor", (_actor, { system }) => void (system.health.value = 1));
  trap(master, ofType("Actor"), () => "die after");
  expect(await table.finish(player.api.applyDamage(player.own(card)))).toEqual({ before: 12, after: 1 });
});

test("a referee that missed a stack's deletion tries it once, and refuses the gift", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  master.miss(1000);
  await table.finish(player.actor("Hero2").items.getName("Gems").delete());
  await wait(table, 1000);
  expect(await table.finish(codeOf(give(master, "Hero2", "Gems", "Hero3", 1)))).toBe("failed");
  expect([table.rejected.length, stacksOf(player, "Hero3", "Gems")]).toEqual([1, []]);
});

test("a searcher who missed a change of the die rolls twice, and is then told to reload", async () => {
  const [table, master, player] = await seat(["master", "player1"]);
  player.miss(1000);
  await table.finish(master.actor("Sickbay").update({ "system.die": 4 }));
  await wait(table, 1000);
  const { outcome } = await table.finish(player.api.search(player.token("Sickbay")));
  expect([outcome, stampsIn(master)]).toEqual(["refused", ["refused", "refused"]]);
  expect(JSON.stringify(player.toasts)).toContain("ricaricate la pagina");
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

test("a wound stays on its card when its owner is changed before the next referee records the right", async () => {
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

test("a wound that two slow referees both wrote is not taken back", async () => {
  const [table, slow, master, player] = await seat(["master2", "master", "player2"]);
  const card = await offer(table, master, master.actor("Hero2"), 20);
  trap(master, ofType("Actor"), () => (master.stall(5000), "die after"));
  trap(slow, ofType("Actor"), () => slow.stall(9000));
  void codeOf(player.api.applyDamage(player.own(card)));
  await wait(table, 1000);
  await table.finish(player.actor("Hero2").update({ "system.health.value": 11 }));
  await table.rest();
  expect([healthOf(player, "Hero2"), stampsIn(player)]).toEqual([0, ["applied"]]);
});

test("Accetta tutti says that the victim is gone", async () => {
  const [table, master] = await seat(["master"]);
  const card = await offer(table, master, master.actor("Hero2"), 3);
  await table.finish(master.actor("Hero2").delete());
  expect(await table.finish(codeOf(master.flows.acceptAll(card)))).toBe("partyGone");
});

test("Accetta tutti on a wound that is accepting itself says that it is settled", async () => {
  const [table, master, referee] = await seat(["master", "master2"]);
  await table.finish(master.game.settings.set("sid-scorte", "npcAutoDamage", true));
  referee.stall(1000);
  const { message } = await table.until(master.api.hazard(master.token("DroneA"), { formula: "3" }));
  expect(await table.finish(codeOf(master.flows.acceptAll(message)))).toBe("alreadySettled");
  expect(stampsIn(master)).toEqual(["applied"]);
});

test("a demoted referee sends no further write", async () => {
  const [table, master, assistant, player] = await seat(["master", "master2", "player2"]);
  trap(assistant, ofType("Item"), () => void master.game.users.get(assistant.userId).update({ role: 1 }));
  expect(await table.finish(codeOf(give(player, "Hero2", "Gems", "Hero3", 2)))).toBe("done");
  const demotion = table.writes.find(({ data }) => data[0].role).index;
  expect(table.rejected.filter(({ seen }) => seen > demotion)).toEqual([]);
  expect(["Hero2", "Hero3"].map((name) => stacksOf(player, name, "Gems"))).toEqual([[3], [2]]);
});

test("a whole stack whose arrival the referee missed is stamped as given", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  trap(master, ofType("Item"), () => "lose answer", 2);
  expect(await table.finish(codeOf(give(player, "Hero2", "Gems", "Hero3")))).toBe("done");
  expect(["Hero2", "Hero3"].map((name) => stacksOf(player, name, "Gems"))).toEqual([[], [5]]);
});

test("a find is not given for a search whose undo is still waiting for its answer", async () => {
  const [table, master, player] = await seat(["master", "player3"]);
  const card = master.own((await search(table, player, "Sickbay", 1)).message);
  trap(master, ofType("Actor"), () => master.stall(8000));
  const calls = [master.api.undo(card), master.api.giveFind(card, { name: "Gems" })];
  expect(await table.finish(Promise.all(calls.map(codeOf)))).toEqual(["done", "nothingFound"]);
  expect([player.actor("Sickbay").system.die, stacksOf(player, "Hero3", "Gems")]).toEqual([8, []]);
});
