// Rights are judged once: the past does not change with an owner, a role or a deletion.
import { describe, expect, test } from "vitest";
import { userIdOf } from "../host/store/loading.js";
import { clearLog, codeOf, healthOf, search, seat, stacksOf, wound } from "../simulation/support/seat.js";

const userOn = (tab, name) => tab.game.users.get(userIdOf(name));
const setOwner = (tab, actor, user, level) => tab.actor(actor).update({ [`ownership.${userIdOf(user)}`]: level });
const typesIn = (tab) => tab.game.messages.map(({ type }) => type);

/** Hero1 punches Hero2 and wins, unless the faces say otherwise. */
async function exchange(table, attacker, defender, [attack, defence] = [20, 1]) {
  attacker.dice.push([attack, 20], [3, 8]);
  const { message } = await table.finish(
    attacker.api.oppose(attacker.actor("Hero1"), attacker.actor("Hero2"), { skill: "brawl", item: null }),
  );
  defender.dice.push([defence, 20]);
  await table.finish(defender.api.defend(defender.own(message)));
  return message;
}

/** The tab that was there, and one that loads afterwards. */
const witnesses = async (table, master) => [master, ...(await table.join("master"))];

describe.each([13, 14])("v%i", (version) => {
  const start = (...names) => seat(names, { version });

  describe.each([
    ["deleted", (user) => user.delete()],
    ["demoted", (user) => user.update({ role: 1 })],
  ])("once an assistant is %s", (_fate, dismiss) => {
    async function leave(table, assistant, master) {
      assistant.close();
      await table.rest();
      await table.finish(dismiss(userOn(master, "master2")));
      return witnesses(table, master);
    }

    test("the find that they gave stays given, and can be taken back", async () => {
      const [table, master, assistant, player] = await start("master", "master2", "player3");
      const { message } = await search(table, player, "Sickbay", 5);
      await table.finish(assistant.api.giveFind(assistant.own(message), { name: "Gems" }));
      for (const tab of await leave(table, assistant, master)) {
        expect(await table.finish(codeOf(tab.api.giveFind(tab.own(message), { name: "Gems" })))).toBe("alreadySettled");
      }
      await table.finish(master.flows.takeFindBack(master.own(message)));
      expect(stacksOf(player, "Hero3", "Gems")).toEqual([]);
    });

    test("their ruling stays", async () => {
      const [table, master, assistant, attacker, defender] = await start("master", "master2", "player1", "player2");
      const card = await exchange(table, attacker, defender, [1, 20]);
      await table.finish(assistant.flows.rule(assistant.own(card), { winner: "attacker" }));
      await leave(table, assistant, master);
      expect(await table.finish(defender.api.applyDamage(defender.own(card)))).toEqual({ before: 12, after: 9 });
    });

    test("the wound of their hazard can be undone", async () => {
      const [table, master, assistant] = await start("master", "master2");
      const card = await wound(table, assistant, assistant.actor("Hero2"), 3);
      const [, reloaded] = await leave(table, assistant, master);
      await table.finish(reloaded.api.undo(reloaded.own(card)));
      expect(healthOf(master, "Hero2")).toBe(12);
    });
  });

  describe.each([
    ["the attacker has a new owner", (tab) => setOwner(tab, "Hero1", "player1", 0)],
    ["the defender has a new owner", (tab) => setOwner(tab, "Hero2", "player2", 0)],
    ["the attacker's user is deleted", (tab) => userOn(tab, "player1").delete()],
    ["the defender's user is deleted", (tab) => userOn(tab, "player2").delete()],
  ])("once %s", (_change, change) => {
    test("the fight stays as it was, and its wound can be undone", async () => {
      const [table, master, attacker, defender] = await start("master", "player1", "player2");
      const card = await exchange(table, attacker, defender);
      await table.finish(defender.api.applyDamage(defender.own(card)));
      for (const tab of [attacker, defender]) tab.close();
      await table.rest();
      await table.finish(change(master));
      for (const tab of await witnesses(table, master)) {
        expect(await table.finish(tab.api.rollDamage(tab.own(card)))).toMatchObject({ damage: 3 });
      }
      await table.finish(master.api.undo(master.own(card)));
      expect(healthOf(master, "Hero2")).toBe(12);
      expect(await table.finish(master.api.applyDamage(master.own(card)))).toEqual({ before: 12, after: 9 });
    });
  });

  test.each([
    ["made an owner", (tab) => setOwner(tab, "Hero2", "player3", 3)],
    ["made an assistant", (tab) => userOn(tab, "player3").update({ role: 3 })],
  ])("a reply that did not count does not start to when its sender is %s", async (_change, change) => {
    const [table, master, stranger] = await start("master", "player3");
    const { message } = await table.finish(master.api.hazard(master.actor("Hero2"), { formula: "3" }));
    const [{ party }] = message.system.rows;
    const system = { card: message.id, row: party.uuid, party, embedded: true, move: { act: "decline", undoCount: 0 } };
    await table.finish(stranger.ChatMessage.create({ type: "reply", system }));
    await table.finish(change(master));
    const [, reloaded] = await witnesses(table, master);
    expect(await table.finish(reloaded.api.applyDamage(reloaded.own(message)))).toEqual({ before: 12, after: 9 });
  });

  test("a wound is undone after the character's linked token is deleted", async () => {
    const [table, master] = await start("master");
    const data = { name: "Pawn", actorId: master.actor("Hero2").id, actorLink: true };
    const [token] = await table.finish(master.token("Sickbay").parent.createEmbeddedDocuments("Token", [data]));
    const card = await wound(table, master, token, 3);
    await table.finish(token.delete());
    await table.finish(master.api.undo(card));
    expect(healthOf(master, "Hero2")).toBe(12);
  });

  describe("a deleted card takes with it", () => {
    test("a search's ask and replies, so that the permission is not offered again", async () => {
      const [table, master, player] = await start("master", "player2");
      player.dice.push([5, 6]);
      const searching = player.api.search(player.token("Bridge"));
      await table.rest();
      await table.finish(master.flows.answerAsk(master.game.messages.contents[0], "search"));
      const card = master.own((await searching).message);
      await table.finish(master.api.giveFind(card, { name: "Gems" }));
      await table.finish(card.delete());
      expect([typesIn(player), stacksOf(player, "Hero2", "Gems")]).toEqual([[], [6]]);
    });

    test("a search's stale throws", async () => {
      const [table, master, ...players] = await start("master", "player1", "player2");
      for (const player of players) player.dice.push([1, 8], [3, 6]);
      const results = await table.finish(Promise.all(players.map((tab) => tab.api.search(tab.token("Sickbay")))));
      expect(typesIn(master)).toHaveLength(3);
      for (const { message } of results) await table.finish(master.own(message).delete());
      expect([typesIn(master), master.actor("Sickbay").system.die]).toEqual([[], 6]);
    });

    test("a fight's replies, and leaves its wound", async () => {
      const [table, master, attacker, defender] = await start("master", "player1", "player2");
      const card = await exchange(table, attacker, defender);
      await table.finish(defender.api.applyDamage(defender.own(card)));
      await table.finish(attacker.own(card).delete());
      expect(master.game.messages.has(card.id), "a player's deletion is refused").toBe(true);
      await table.finish(master.own(card).delete());
      expect([typesIn(master), healthOf(master, "Hero2")]).toEqual([[], 9]);
    });
  });

  describe("undone from the area's history after the chat is cleared,", () => {
    async function found() {
      const [table, master, player] = await start("master", "player3");
      const { message } = await search(table, player, "Sickbay", 1);
      await table.finish(master.api.giveFind(master.own(message), { name: "Gems", quantity: 2 }));
      await table.finish(clearLog(master));
      const undo = () =>
        table.finish(codeOf((async () => master.flows.undoEntry(master.token("Sickbay"), message.id))()));
      const state = () => [master.actor("Sickbay").system.die, stacksOf(master, "Hero3", "Gems")];
      return { table, player, undo, state };
    }

    test("a search takes its find back", async () => {
      const { undo, state } = await found();
      expect([await undo(), ...state()]).toEqual(["done", 8, []]);
    });

    test("a search whose find was passed on is refused whole", async () => {
      const { table, player, undo, state } = await found();
      const gems = player.actor("Hero3").items.getName("Gems");
      await table.finish(player.api.give(gems, player.actor("Hero4"), { quantity: 1 }));
      expect([await undo(), ...state()]).toEqual(["findUsed", 6, [1]]);
    });
  });
});
