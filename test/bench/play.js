/* global timeUntil */
// How long play takes, from a call to what the player sees.
import { forceDice, openTable } from "../e2e/support/table.js";
import { benchTable, join, ratio, settle, sideBySide } from "./measure.js";

const LAG = 50;

// The three functions below run in the page.
function timeRoll(kind) {
  const last = () => document.querySelector("#chat-log").lastElementChild;
  const before = last();
  const bare = () => new foundry.dice.Roll("1d20").toMessage();
  const check = () => api.check(the.actor("Ada"), { skill: "medicine", difficulty: 15 });
  return timeUntil(
    kind === "bare" ? bare : check,
    () => last() !== before && (kind === "bare" || last().querySelector("[data-tone]")),
  );
}

/** `at` is a moment on the clock that all pages share. The time counts from it, however late the page starts. */
async function timeSearch({ area, at }) {
  const now = () => performance.timeOrigin + performance.now();
  at ??= now();
  await new Promise((resolve) => setTimeout(resolve, at - now()));
  let card;
  const hook = Hooks.on("createChatMessage", (message) => void (message.isAuthor && (card = message.id)));
  const late = Math.max(0, now() - at);
  const shows = () =>
    document.querySelector(`[data-token-name="${area}"] .token-image`).src.endsWith("d6.svg") &&
    document.querySelector(`#chat-log [data-message-id="${card}"] [data-tone]`);
  const taken = await timeUntil(() => api.search(the.actor(area), { searcher: null }), shows);
  Hooks.off("createChatMessage", hook);
  return late + taken;
}

function timeDefence(id) {
  const verdict = () => document.querySelector(`#chat-log [data-message-id="${id}"] [data-tone]`);
  return timeUntil(() => api.defend(the.message(id), { skill: "athletics" }), verdict);
}

/** Each page throws a 1 on its own d8 area, all at once. Gives the slowest one's time. */
async function searches({ table, master }, pages, areas) {
  await master.evaluate(
    (names) =>
      Actor.updateDocuments(names.map((name) => ({ _id: the.actor(name).id, "system.die": 8 }))).then(() => {}),
    areas,
  );
  for (const page of pages) await forceDice(page, [[1, 8]]);
  await settle(table);
  const at = await master.evaluate(() => performance.timeOrigin + performance.now() + 100);
  return Math.max(
    ...(await Promise.all(pages.map((page, index) => page.evaluate(timeSearch, { area: areas[index], at })))),
  );
}

export async function againstBareRoll(options) {
  const seats = await benchTable(options);
  const ada = await join(seats.table, "player1");
  seats.table.setLatency(LAG);
  const roll = (kind) => () => settle(seats.table).then(() => ada.evaluate(timeRoll, kind));
  const [bare, check, search] = await sideBySide(21, roll("bare"), roll("check"), () =>
    searches(seats, [ada], ["Infermeria"]),
  );
  await seats.table.close();
  return [
    ratio("a check / a bare 1d20, 50 ms of lag", check, bare, 1.2),
    ratio("a search / a bare 1d20, 50 ms of lag", search, bare, 3.3),
  ];
}

export async function eightAtOnce(options) {
  const seats = await benchTable(options);
  const areas = Array.from({ length: 8 }, (_, index) => `Stiva ${index + 1}`);
  await seats.master.evaluate(async (names) => {
    const actors = await Actor.createDocuments(
      names.map((name) => ({ name, type: "area", system: { die: 8, access: "free" } })),
    );
    const tokens = await Promise.all(
      actors.map((actor, index) => actor.getTokenDocument({ x: 400 + index * 100, y: 400 })),
    );
    await game.scenes.active.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    );
  }, areas);
  const pages = [];
  for (const index of areas.keys()) pages.push(await join(seats.table, `player${index + 1}`));
  seats.table.setLatency(LAG);
  const oneAndEight = (trial) =>
    sideBySide(
      11,
      () => trial(pages.slice(0, 1)),
      () => trial(pages),
    );
  const search = (some) => searches(seats, some, areas);
  const [one, eight] = await oneAndEight(search);
  const [bare, eightBare] = await oneAndEight(async (some) => {
    await settle(seats.table);
    const began = performance.now();
    await Promise.all(
      some.map((page) => page.evaluate(() => new foundry.dice.Roll("1d20").toMessage().then(practiceTable.chatDrawn))),
    );
    return performance.now() - began;
  });
  // At a real table each screen is painted by its own computer. These pages still build every card.
  for (const page of [seats.master, ...pages.slice(1)])
    await page.evaluate(() => (document.body.style.display = "none"));
  const [oneAlone, eightAlone] = await oneAndEight(search);
  await seats.table.close();
  return [
    ratio("8 searches at once / one, 50 ms of lag", eight, one, 1.5),
    ratio("the same, with one of the nine screens painted", eightAlone, oneAlone),
    ratio("8 bare 1d20 at once / one", eightBare, bare),
  ];
}

/** A table whose log already holds this many real checks, searches, attacks and defences. */
async function tableWithLog(options, count) {
  const first = await benchTable(options);
  await first.master.evaluate(async () => {
    await api.check(the.actor("Ada"), { skill: "medicine" });
    await api.search(the.actor("Ponte di comando"));
    await api.defend((await api.oppose(the.token("Ada"), the.token("Bruno"), { skill: "deceive" })).message);
  });
  const world = first.table.snapshot();
  await first.table.close();
  const played = world.messages;
  const copyOf = (id, copy) => id && `${String(copy).padStart(8, "0")}${id.slice(8)}`;
  world.messages = Array.from({ length: count }, (_, index) => {
    const [message, copy] = [played[index % played.length], Math.floor(index / played.length)];
    return {
      ...message,
      _id: copyOf(message._id, copy),
      system: { ...message.system, card: copyOf(message.system.card, copy) },
    };
  });
  const table = await openTable({ ...options, world });
  return { table, master: await join(table, "master"), ada: await join(table, "player1") };
}

export async function longLog(options) {
  const tables = [await tableWithLog(options, 5000), await tableWithLog(options, 50)];
  const search = (seats) => () => searches(seats, [seats.ada], ["Infermeria"]);
  const defence =
    ({ table, master, ada }) =>
    async () => {
      await forceDice(master, [[1, 20]]);
      await forceDice(ada, [[20, 20]]);
      const id = await master.evaluate(
        async () => (await api.oppose(the.token("Drone"), the.token("Ada"), { skill: "ranged" })).message.id,
      );
      await settle(table);
      return ada.evaluate(timeDefence, id);
    };
  const [searchLong, searchShort, defenceLong, defenceShort] = await sideBySide(
    31,
    ...tables.map(search),
    ...tables.map(defence),
  );
  for (const { table } of tables) await table.close();
  return [
    ratio("a search with 5,000 messages / with 50, no lag", searchLong, searchShort, 1.2),
    ratio("a defence with 5,000 messages / with 50, no lag", defenceLong, defenceShort, 1.2),
  ];
}
