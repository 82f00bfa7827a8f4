// Who writes, what a tab that was away does, and what the table is told meanwhile.
import { describe, expect, test } from "vitest";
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
import { reload, toastsOf } from "./support/faults.js";
import { gear, giveTo } from "./support/gear.js";

const AWAITS_MASTER = expect.stringContaining("Si aspetta master");
const AWAITS_RELOAD = expect.stringContaining("Si aspetta che master ricarichi");

const writesSince = (table, index, tab) => table.writes.slice(index).filter((write) => write.tab === tab);
const typesOf = (writes) => writes.map(({ type }) => type);
const isClaim = ({ type, data }) => type === "User" && !!data[0].flags?.["sid-scorte"]?.tab;

/** The tabs that have written to an actor as the writer, in order. */
const writersAt = (table) =>
  table.writes.filter(({ type, options }) => type === "Actor" && options.sidReferee).map(({ tab }) => tab);

function stock(table, master, quantity) {
  const items = [gear("Wire", { quantity })];
  return table.finish(master.Actor.create({ name: "Stash", type: "stash", ownership: { default: 3 }, items }));
}

/** Offers Hero2 a wound, and gives the function with which a tab accepts it. */
async function offerWound(table, master, amount) {
  const card = await offer(table, master, master.actor("Hero2"), amount);
  return (tab) => tab.api.applyDamage(tab.own(card));
}

describe.each([13, 14])("the Master's connection drops and returns, v%i:", (version) => {
  test("what was taken from the stash meanwhile stays taken", async () => {
    const [table, master, first, second] = await seat(["master", "player1", "player2"], { version });
    await stock(table, master, 10);
    master.drop(3000);
    await wait(table, 500);
    await table.finish(give(first, "Stash", "Wire", "Hero1", 6));

    const written = table.writes.length;
    const taking = codeOf(give(second, "Stash", "Wire", "Hero2", 1));
    await table.rest();
    expect(writesSince(table, written, master)).toEqual([]);
    expect(toastsOf(second)).toEqual([AWAITS_RELOAD]);

    await reload(table, master);
    expect(await table.finish(taking)).toBe("done");
    for (const tab of table.openTabs)
      expect(["Stash", "Hero1", "Hero2"].map((name) => stacksOf(tab, name, "Wire"))).toEqual([[3], [6], [1]]);
  });

  test("health typed as 4 meanwhile, and a wound of 1, leave 3", async () => {
    const [table, master, player] = await seat(["master", "player2"], { version });
    const accept = await offerWound(table, master, 1);
    master.drop(3000);
    await table.finish(player.actor("Hero2").update({ "system.health.value": 4 }));
    const accepting = accept(player);
    await table.rest();
    expect(healthOf(player, "Hero2")).toBe(4);
    await reload(table, master);
    expect(await table.finish(accepting)).toEqual({ before: 4, after: 3 });
  });

  test("the Master's other tab takes the flag, and the stale one never takes it back", async () => {
    const [table, other, stale, player] = await seat(["master", "master", "player2"], { version });
    const accept = await offerWound(table, other, 3);
    const acceptNext = await offerWound(table, other, 1);
    const written = table.writes.length;
    stale.drop(1000);
    await table.rest();
    await table.finish(accept(player));
    other.freeze(120_000);
    await table.finish(acceptNext(player));
    expect([healthOf(player, "Hero2"), writersAt(table)]).toEqual([8, [other, other]]);
    expect(writesSince(table, written, stale).filter(isClaim)).toEqual([]);
  });
});

describe("while the Master's tab is frozen for 30 seconds, a second try is no second", () => {
  async function workshop() {
    const [table, master, player] = await seat(["master", "player2"]);
    const result = await table.finish(master.Item.create(gear("Ring")));
    const system = { ingredients: [{ name: "Gems", quantity: 2 }], difficulty: 5, result: result.uuid };
    await table.finish(giveTo(master.actor("Hero2"), { name: "Recipe", type: "recipe", system }));
    return [table, master, player];
  }
  const itemOf = (tab, name) => tab.actor("Hero2").items.getName(name);

  test.each([
    {
      what: "build",
      die: [20, 20],
      call: (tab) => tab.api.craft(tab.actor("Hero2"), itemOf(tab, "Recipe")),
      read: (tab) => [stacksOf(tab, "Hero2", "Gems"), stacksOf(tab, "Hero2", "Ring")],
      expected: [[3], [1]],
    },
    {
      what: "gift",
      call: (tab) => give(tab, "Hero2", "Gems", "Hero3", 2),
      read: (tab) => [stacksOf(tab, "Hero2", "Gems"), stacksOf(tab, "Hero3", "Gems")],
      expected: [[3], [2]],
    },
    {
      what: "use",
      call: (tab) => tab.api.use(itemOf(tab, "Medkit")),
      read: (tab) => stacksOf(tab, "Hero2", "Medkit"),
      expected: [3],
    },
    {
      what: "search",
      die: [1, 8],
      call: (tab) => tab.api.search(tab.token("Sickbay")),
      read: (tab) => [tab.actor("Sickbay").system.die, tab.actor("Sickbay").system.history.length],
      expected: [6, 1],
    },
  ])("$what", async ({ die, call, read, expected }) => {
    const [table, master, player] = await workshop();
    master.freeze(30_000);
    if (die) player.dice.push(die);
    const first = codeOf(call(player));
    await wait(table, 20_000);
    expect(toastsOf(player)).toEqual([AWAITS_MASTER]);
    expect(await table.until(codeOf(call(player)))).toBe("stillWaiting");
    expect(await table.finish(first)).toBe("done");
    expect([read(player), player.game.messages.size]).toEqual([expected, 1]);
  });
});

describe("an assistant", () => {
  test("never takes over from a connected Master, and the table is told whom it waits for", async () => {
    const [table, master, assistant, player] = await seat(["master", "master2", "player2"]);
    const accept = await offerWound(table, master, 3);
    const written = table.writes.length;
    master.freeze(600_000);
    const accepting = accept(player);
    await wait(table, 590_000);
    expect([toastsOf(assistant), toastsOf(player)]).toEqual([[AWAITS_MASTER], [AWAITS_MASTER]]);
    expect(await table.finish(accepting)).toEqual({ before: 12, after: 9 });
    expect([writersAt(table), writesSince(table, written, assistant)]).toEqual([[master], []]);
  });

  test("writes as soon as the Master has left, and no longer once the Master is back", async () => {
    const [table, master, assistant, player] = await seat(["master", "master2", "player2"]);
    const accept = await offerWound(table, master, 3);
    const acceptNext = await offerWound(table, master, 1);
    master.close();
    const began = table.clock.now;
    await table.until(accept(player));
    expect(table.clock.now - began).toBeLessThan(1000);
    const [back] = await table.join("master");
    await table.finish(acceptNext(player));
    expect([healthOf(player, "Hero2"), writersAt(table)]).toEqual([8, [assistant, back]]);
  });
});

describe("of a Master's two tabs", () => {
  const twoTabs = () => seat(["master", "master", "player2"]);

  test("the one that loaded last writes, and the other writes nothing", async () => {
    const [table, older, newer, player] = await twoTabs();
    const accept = await offerWound(table, newer, 3);
    const written = table.writes.length;
    await table.finish(accept(player));
    expect([writersAt(table), writesSince(table, written, older)]).toEqual([[newer], []]);
  });

  test("the other takes the flag when work stands still, after a wait that doubles", async () => {
    const [table, older, newer, player] = await twoTabs();
    const accept = await offerWound(table, newer, 3);
    const claims = [];
    // The flag twice goes back to a tab that does nothing, so that the work goes on standing still.
    const giveFlagAway = () => older.game.user.update({ "flags.sid-scorte.tab": "idle" }, { diff: false });
    older.onSend = (request) => {
      if (!isClaim(request) || request.data[0].flags["sid-scorte"].tab === "idle") return;
      claims.push(table.clock.now);
      if (claims.length < 3) table.clock.after(1, giveFlagAway);
    };
    newer.close();
    const began = table.clock.now;
    expect(await table.finish(accept(player))).toEqual({ before: 12, after: 9 });
    const waits = claims.map((time, nth) => Math.round((time - (claims[nth - 1] ?? began)) / 1000));
    expect(waits).toEqual([3, 6, 12]);
  });

  test("the one that takes the flag judges nothing until the server has answered", async () => {
    const [table, older, newer, player] = await twoTabs();
    const accept = await offerWound(table, newer, 3);
    newer.close();
    const sent = [];
    older.onSend = (request) => {
      sent.push(request.type);
      if (isClaim(request)) older.stall(4000);
    };
    const accepting = accept(player);
    await wait(table, 6500);
    expect(sent).toEqual(["User"]);
    expect(await table.finish(accepting)).toEqual({ before: 12, after: 9 });
  });

  test("one that wakes after the other has taken over writes nothing of what it slept through", async () => {
    const [table, older, newer, player] = await twoTabs();
    const accept = await offerWound(table, newer, 3);
    const written = table.writes.length;
    newer.freeze(30_000);
    await table.until(accept(player));
    await table.finish(player.actor("Hero2").update({ "system.health.value": 5 }));
    expect(writesSince(table, written, newer).filter(({ type }) => type !== "User")).toEqual([]);
    expect(table.openTabs.map((tab) => healthOf(tab, "Hero2"))).toEqual([5, 5, 5]);
    expect(writersAt(table)).toEqual([older]);
  });
});

test("a lone tab that wakes confirms with one round trip before it writes, and a busy one does not", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const accept = await offerWound(table, master, 3);
  const acceptNext = await offerWound(table, master, 1);
  const written = table.writes.length;
  master.freeze(30_000);
  await table.until(accept(player));
  await table.finish(acceptNext(player));
  const types = typesOf(writesSince(table, written, master)).filter((type) => type !== "ChatMessage");
  expect(types).toEqual(["User", "Actor", "Actor"]);
});

test("a slow answer is waited for, and leaves the tab the writer", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const accept = await offerWound(table, master, 3);
  const acceptNext = await offerWound(table, master, 1);
  trap(master, ofType("Actor"), () => master.stall(40_000));
  await table.finish(accept(player));
  await table.finish(acceptNext(player));
  expect([healthOf(player, "Hero2"), writersAt(table)]).toEqual([8, [master, master]]);
});

test("an answer that never comes counts as a lost connection, and the receipt is then only stamped", async () => {
  const [table, master, player] = await seat(["master", "player2"]);
  const accept = await offerWound(table, master, 3);
  trap(master, ofType("Actor"), () => "lose answer");
  const accepting = accept(player);
  await table.rest();
  expect(toastsOf(player)).toContainEqual(AWAITS_RELOAD);
  await reload(table, master);
  expect([await table.finish(accepting), writersAt(table)]).toEqual([{ before: 12, after: 9 }, [master]]);
});

describe("an edit", () => {
  test("that crosses the write of two wounds is kept, and both are taken from it", async () => {
    const [table, master, player] = await seat(["master", "player2"]);
    const cards = [];
    for (const amount of [3, 1]) cards.push(player.own(await offer(table, master, master.actor("Hero2"), amount)));
    trap(master, ofType("Actor"), () => {
      master.stall(100);
      void player.actor("Hero2").update({ "system.health.value": 8 });
    });
    await table.finish(player.flows.acceptAll(cards));
    const stamps = player.game.messages.contents.flatMap(({ system }) => system.stamp ?? []);
    expect(stamps).toMatchObject([
      { before: 8, after: 5 },
      { before: 5, after: 4 },
    ]);
    expect(healthOf(master, "Hero2")).toBe(4);
  });

  test("that reaches the server after the write stands, and nothing is corrected", async () => {
    const [table, master, player] = await seat(["master", "player2"]);
    const accept = await offerWound(table, master, 3);
    trap(master, ofType("Actor"), () => {
      player.stall(15);
      void player.actor("Hero2").update({ "system.health.value": 8 });
    });
    expect(await table.finish(accept(player))).toEqual({ before: 12, after: 9 });
    expect([healthOf(master, "Hero2"), writersAt(table)]).toEqual([8, [master]]);
  });
});

test("with no Master, the author of a request writes it, and not another owner", async () => {
  const [table, master, other, author] = await seat(["master", "player1", "player8"]);
  const card = await offer(table, master, master.actor("Hero1"), 3);
  master.close();
  await table.rest();
  await table.finish(author.api.applyDamage(author.own(card)));
  expect([healthOf(other, "Hero1"), writersAt(table)]).toEqual([9, [author]]);
});

describe("when one of the Master's two tabs closes, and Foundry says that the Master", () => {
  /** Seats two tabs of the Master and a player, and closes the tab that writes. */
  async function closeOne({ isToldLeft }) {
    const [table] = await seat([]);
    const connect = table.store.connect.bind(table.store);
    let hasLeft = false;
    function retell(text) {
      const message = JSON.parse(text);
      return hasLeft && message.kind === "presence" ? JSON.stringify({ ...message, active: false }) : text;
    }
    table.store.connect = (userId, send) => connect(userId, (text) => send(retell(text)));
    const [remaining, closing, player] = await table.join("master", "master", "player2");
    const accept = await offerWound(table, remaining, 3);
    hasLeft = isToldLeft;
    closing.close();
    await table.rest();
    hasLeft = false;
    return { table, remaining, player, accept };
  }

  test("is still there, the other tab writes", async () => {
    const { table, remaining, player, accept } = await closeOne({ isToldLeft: false });
    await table.finish(accept(player));
    expect([healthOf(remaining, "Hero2"), writersAt(table)]).toEqual([9, [remaining]]);
  });

  test("has left, the player writes what is theirs, and the other tab nothing until its reload", async () => {
    const { table, remaining, player, accept } = await closeOne({ isToldLeft: true });
    await table.finish(accept(player));
    expect([healthOf(remaining, "Hero2"), writersAt(table)]).toEqual([9, [player]]);
    expect(await table.finish(codeOf(player.api.search(player.token("Sickbay"))))).toBe("noMaster");
    await reload(table, remaining);
    expect(await search(table, player, "Sickbay", 1)).toMatchObject({ before: 8, after: 6 });
  });
});
