import { describe, expect, test, vi } from "vitest";
import { clearLog, seat } from "../simulation/support/seat.js";
import { codeOf, useCast } from "./support/cast.js";

const kindsOf = (...tabs) => tabs.map((tab) => tab.api.pending().map(({ kind }) => kind));
const lastAsk = (tab) => tab.game.messages.filter(({ type }) => type === "ask").at(-1);
const countOf = (tab, type) => tab.game.messages.filter((message) => message.type === type).length;

function dismiss(tab, message, kind) {
  const card = tab.own(message).system;
  return tab.flows.dismiss([{ card, tasks: card.tasks.filter((task) => task.kind === kind) }]);
}

describe("what waits for a user", () => {
  useCast({ version: 14 });

  async function request({ master, rest }, names, options = { skill: "will" }) {
    const { message } = await master.api.request(
      names.map((name) => master.token(name)),
      options,
    );
    await rest();
    return message;
  }

  test("a request waits for each row's owner, and for the Master only on an NPC's", async (at) => {
    const { master, ada, bruno, rest, join } = at;
    expect(kindsOf(master, ada, bruno)).toEqual([[], [], []]);
    const message = await request(at, ["Ada", "Bruno"]);
    expect(kindsOf(master, ada, bruno)).toEqual([[], ["roll"], ["roll"]]);
    expect(ada.api.pending()[0].message).toBe(ada.own(message));

    await ada.flows.answerRequest(ada.own(message), ada.token("Ada").uuid);
    await request(at, ["Drone", "Tecnico"]);
    await rest();
    expect(kindsOf(master, ada, bruno, await join("player2"))).toEqual([["roll"], [], ["roll"], ["roll"]]);
    await clearLog(master);
    await rest();
    expect(kindsOf(master, bruno)).toEqual([[], []]);
  });

  test("follows an owner, a role and a closed area", async (at) => {
    const { master, ada, bruno, rest } = at;
    const area = master.actor("Infermeria");
    await request(at, ["Ada"], { area });
    const after = async (write) => (await write, await rest(), kindsOf(master, ada, bruno));
    const own = (tab, level) => master.actor("Ada").update({ ownership: { [tab.userId]: level } });
    expect(kindsOf(master, ada, bruno)).toEqual([[], ["roll"], []]);
    expect(await after(own(ada, 0))).toEqual([["roll"], [], []]);
    expect(await after(own(bruno, 3))).toEqual([[], [], ["roll"]]);
    expect(await after(area.update({ system: { die: 0 } }))).toEqual([[], [], []]);
    expect(await after(master.api.restock(area))).toEqual([[], [], ["roll"]]);
    expect(await after(master.game.users.get(bruno.userId).update({ role: 3 }))).toEqual([["roll"], [], ["roll"]]);
  });

  test("a row ends with its unlinked token or its character, and outlives a linked token", async (at) => {
    const { master, ada, bruno, rest } = at;
    const message = await request(at, ["Ada", "Bruno", "Drone"]);
    const row = master.token("Ada").uuid;
    const after = async (write) => (await write, await rest(), kindsOf(master, ada, bruno));
    expect(kindsOf(master, ada, bruno)).toEqual([["roll"], ["roll"], ["roll"]]);
    expect(await after(master.token("Drone").delete())).toEqual([[], ["roll"], ["roll"]]);
    expect(await after(master.actor("Bruno").delete())).toEqual([[], ["roll"], []]);
    expect(await after(master.token("Ada").delete())).toEqual([[], ["roll"], []]);
    expect(await after(ada.flows.answerRequest(ada.own(message), row))).toEqual([[], [], []]);
    expect(countOf(master, "check")).toBe(1);
  });

  test("a request that no Master made, and a forged ask, wait for nobody", async ({ master, ada, bruno, rest }) => {
    const system = { skill: "will", rows: [ada.flows.partyOf(ada.token("Bruno"))] };
    await ada.ChatMessage.create({ type: "request", system });
    await ada.ChatMessage.create({ type: "ask", system: { stamp: { outcome: "found" } } });
    await rest();
    expect(countOf(master, "request") + countOf(master, "ask")).toBe(2);
    expect(kindsOf(master, bruno)).toEqual([[], []]);
  });

  test("the Master's dismissal lasts and leaves the card working, and a player's counts for nothing", async (at) => {
    const { master, ada, rest, join } = at;
    const message = await request(at, ["Ada"]);
    await dismiss(ada, message, "roll");
    await rest();
    expect(kindsOf(ada)).toEqual([["roll"]]);
    await dismiss(master, message, "roll");
    await rest();
    expect(kindsOf(ada, await join("player1"))).toEqual([[], []]);
    expect(await codeOf(ada.flows.answerRequest(ada.own(message), ada.token("Ada").uuid))).toBe("done");
  });

  test("a find waits if the search named it, until it is given, undone or half a day old", async (at) => {
    const { master, ada, table, rest } = at;
    async function search(wanted) {
      ada.dice.push([5, 8]);
      const { message } = await ada.api.search(ada.actor("Infermeria"), { wanted });
      await rest();
      return master.own(message);
    }
    await search("");
    const [given, undone, left] = [await search("garze"), await search("corda"), await search("torcia")];
    expect(kindsOf(master, ada)).toEqual([["give", "give", "give"], []]);
    await master.api.giveFind(given);
    await master.api.undo(undone);
    await master.flows.takeFindBack(given);
    await rest();
    expect(master.api.pending()).toEqual([{ message: left, kind: "give" }]);
    for (const [hours, kinds] of [
      [11, ["give"]],
      [13, []],
    ]) {
      const world = structuredClone(table.store.snapshot());
      for (const { _stats } of world.messages) _stats.modifiedTime -= hours * 3_600_000;
      expect(kindsOf((await seat(["master"], { world }))[1])).toEqual([kinds]);
    }
  });

  test("a counter-blow is offered until its owner dismisses it, or until the next round", async (at) => {
    const { master, bruno, rest, join } = at;
    const combat = await master.Combat.create({ scene: master.game.scenes.active.id, active: true, round: 1 });
    async function miss() {
      [master.dice, bruno.dice] = [
        [
          [1, 20],
          [1, 20],
        ],
        [
          [20, 20],
          [20, 20],
        ],
      ];
      const attackers = ["Tecnico", "Drone"].map((name) => master.token(name));
      const { message } = await master.api.volley(attackers, [master.token("Bruno")], { skill: "melee" });
      await rest();
      expect(kindsOf(master, bruno)).toEqual([[], ["defend"]]);
      await bruno.api.defend(bruno.own(message));
      await rest();
      expect(kindsOf(master, bruno)).toEqual([[], ["counter"]]);
      return message;
    }
    await dismiss(bruno, await miss(), "counter");
    await rest();
    expect(kindsOf(bruno, await join("player2"))).toEqual([[], []]);
    await miss();
    await combat.update({ round: 2 });
    await rest();
    expect(kindsOf(bruno)).toEqual([[]]);
  });

  test("reads the log once", async (at) => {
    const { ada } = at;
    ada.api.pending();
    await request(at, ["Bruno"]);
    const scans = [Symbol.iterator, "values"].map((name) => vi.spyOn(ada.game.messages, name));
    await request(at, ["Ada"]);
    expect(kindsOf(ada)).toEqual([["roll"]]);
    for (const scan of scans) expect(scan).not.toHaveBeenCalled();
  });
});

describe("a search with no Master connected", () => {
  useCast({ version: 13 });

  const click = (tab, searcher = tab.actor("Ada")) =>
    codeOf(tab.flows.searchOrAsk(tab.actor("Infermeria"), { searcher, wanted: "garze" }));

  async function leave({ master, ada, rest }) {
    master.close();
    await rest();
    expect(await Promise.all([click(ada), click(ada)])).toEqual(["done", "alreadyAsked"]);
    await rest();
  }

  test("is left once, can be withdrawn, and rolls by itself when it is allowed", async (at) => {
    const { ada, bruno, rest, join } = at;
    await leave(at);
    expect(ada.toasts.at(-1).text).toContain("Nessun Master è collegato");
    const again = await join("player1");
    expect(await click(again, again.token("Ada"))).toBe("alreadyAsked");
    await again.flows.answerAsk(lastAsk(again), "deny");
    await rest();
    expect(await click(ada)).toBe("done");

    const master = await join("master");
    expect(kindsOf(master, ada, bruno)).toEqual([["allow"], [], []]);
    ada.dice.push([1, 8]);
    await master.flows.answerAsk(master.api.pending()[0].message, "search");
    await rest();
    expect([master.actor("Infermeria").system.die, countOf(master, "search")]).toEqual([6, 1]);
    expect(kindsOf(master, ada, again)).toEqual([["give"], [], []]);
  });

  test("is played by post", async (at) => {
    const { rest, join } = at;
    await leave(at);
    at.ada.close();
    async function visit(user, kind, action) {
      const tab = await join(user);
      expect(kindsOf(tab)).toEqual([kind ? [kind] : []]);
      await action?.(tab, tab.api.pending()[0]?.message);
      await rest();
      tab.close();
      await rest();
      return tab;
    }
    const roll = (faces) => (tab, message) => (tab.dice.push([1, faces]), tab.flows.resumeSearch(message));
    await visit("master", "allow", (tab, ask) => tab.flows.answerAsk(ask, "search"));
    await visit("player1", "roll", roll(8));
    await visit("player1");
    const master = await visit("master", "give");
    expect(master.actor("Infermeria").system.die).toBe(6);
  });

  test("the Master can roll for a player who has left, and a stale roll waits for its sender", async (at) => {
    const { rest, join } = at;
    await leave(at);
    at.ada.close();
    const master = await join("master");
    await master.flows.answerAsk(lastAsk(master), "search");
    await master.flows.resumeSearch(lastAsk(master));
    await rest();
    const ada = await join("player1");
    expect(kindsOf(ada)).toEqual([[]]);

    await master.actor("Infermeria").update({ system: { die: 8 } });
    const system = { party: ada.flows.partyOf(ada.actor("Ada")), area: ada.flows.partyOf(ada.actor("Infermeria")) };
    await ada.ChatMessage.create({ type: "search", system, rolls: [await ada.flows.SupplyRoll.of(6).evaluate()] });
    await rest();
    expect(kindsOf(ada)).toEqual([["roll"]]);
    await ada.flows.resumeSearch(ada.api.pending()[0].message);
    await rest();
    expect(kindsOf(ada)).toEqual([[]]);
  });
});
