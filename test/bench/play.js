/* global timeUntil */
// How long play takes, from a call to what the player sees.
import { forceDice, openTable } from "../e2e/support/table.js";
import { benchTable, join, LAG, ratio, settle, sideBySide } from "./measure.js";

// The five functions below run in the page.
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

/**
 * A search or, with no area, a bare roll. `at` is a moment on the clock that all pages share. The time counts from it,
 * however late the page starts.
 */
async function timeFrom({ area, at }) {
  const now = () => performance.timeOrigin + performance.now();
  await new Promise((resolve) => setTimeout(resolve, at - now()));
  let card;
  const hook = Hooks.on("createChatMessage", (message) => void (message.isAuthor && (card = message.id)));
  const late = Math.max(0, now() - at);
  const drawn = () => document.querySelector(`#chat-log [data-message-id="${card}"]`);
  const searched = () =>
    document.querySelector(`[data-token-name="${area}"] .token-image`).src.endsWith("d6.svg") &&
    drawn()?.querySelector("[data-tone]");
  const taken = area
    ? await timeUntil(() => api.search(the.actor(area), { searcher: null }), searched)
    : await timeUntil(() => new foundry.dice.Roll("1d20").toMessage(), drawn);
  Hooks.off("createChatMessage", hook);
  return late + taken;
}

/** The longest gift: a whole stack, to someone who has none like it. It ends when the giver's stack is gone too. */
async function timeGift() {
  const last = () => document.querySelector("#chat-log").lastElementChild;
  const [before, began] = [last(), performance.now()];
  await timeUntil(
    () => api.give(the.item("Ada", "Corda"), the.actor("Bruno")),
    () => last() !== before && last().querySelector(".sid-card") && !last().querySelector(".fa-hourglass-half"),
  );
  if (the.item("Ada", "Corda") || !the.item("Bruno", "Corda")) throw new Error("The gift has not arrived.");
  return performance.now() - began;
}

function timeDefence(id) {
  const verdict = () => document.querySelector(`#chat-log [data-message-id="${id}"] [data-tone]`);
  return timeUntil(() => api.defend(the.message(id), { skill: "athletics" }), verdict);
}

/** From the Master's request until its button is in the Master's tray, and then from the click until it is gone. */
async function timeTray() {
  const roll = () => document.querySelector("#sid-tray [data-do=roll]");
  const shown = await timeUntil(() => api.request([the.token("Drone")], { skill: "will" }), roll);
  if (api.pending().length !== 1) throw new Error("The request does not wait.");
  return (
    shown +
    (await timeUntil(
      () => roll().click(),
      () => !roll(),
    ))
  );
}

/** Every page searches its own area, or rolls a bare die, at one moment. Gives the slowest one's time. */
async function atOnce({ table, master }, pages, areas = []) {
  await settle(table);
  const at = await master.evaluate(() => performance.timeOrigin + performance.now() + 100);
  return Math.max(
    ...(await Promise.all(pages.map((page, index) => page.evaluate(timeFrom, { area: areas[index], at })))),
  );
}

/** Each page throws a 1 on its own d8 area. */
async function searches(seats, pages, areas) {
  await seats.master.evaluate(
    (names) =>
      Actor.updateDocuments(names.map((name) => ({ _id: the.actor(name).id, "system.die": 8 }))).then(() => {}),
    areas,
  );
  for (const page of pages) await forceDice(page, [[1, 8]]);
  return atOnce(seats, pages, areas);
}

export async function againstBareRoll(options) {
  const seats = await benchTable(options);
  const ada = await join(seats.table, "player1");
  seats.table.setLatency(LAG);
  const roll = (kind) => () => settle(seats.table).then(() => ada.evaluate(timeRoll, kind));
  const search = () => searches(seats, [ada], ["Infermeria"]);
  const gift = async () => {
    await seats.master.evaluate(async () => {
      await the.item("Bruno", "Corda")?.delete();
      await the.actor("Ada").createEmbeddedDocuments("Item", [{ name: "Corda", type: "gear" }]);
    });
    await settle(seats.table);
    return ada.evaluate(timeGift);
  };
  const [bare, checked, searched, given] = await sideBySide(21, roll("bare"), roll("check"), search, gift);
  await seats.table.close();
  return [
    ratio("a check / a bare 1d20, 50 ms of lag", checked, bare, 1.2),
    ratio("a search / a bare 1d20, 50 ms of lag", searched, bare, 3.3),
    ratio("a gift / a bare 1d20, 50 ms of lag", given, bare, 4.3),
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
  const [searched, rolled] = await sideBySide(
    11,
    () => searches(seats, pages, areas),
    () => atOnce(seats, pages),
  );
  await seats.table.close();
  return [ratio("8 searches at once / 8 bare 1d20 at once, 50 ms of lag", searched, rolled, 3.5)];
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
      const id = await master.evaluate(async () => (await api.oppose(the.token("Drone"), the.token("Ada"))).message.id);
      await settle(table);
      return ada.evaluate(timeDefence, id);
    };
  const tray =
    ({ table, master }) =>
    () =>
      settle(table).then(() => master.evaluate(timeTray));
  // Each pair has its own rounds: a die that drops is still being painted during the next trial.
  const [searchLong, searchShort] = await sideBySide(31, ...tables.map(search));
  const [defenceLong, defenceShort] = await sideBySide(31, ...tables.map(defence));
  const [trayLong, trayShort] = await sideBySide(31, ...tables.map(tray));
  for (const { table } of tables) await table.close();
  return [
    ratio("a search with 5,000 messages / with 50, no lag", searchLong, searchShort, 1.2),
    ratio("a defence with 5,000 messages / with 50, no lag", defenceLong, defenceShort, 1.2),
    ratio("a roll through the tray with 5,000 messages / with 50, no lag", trayLong, trayShort, 1.2),
  ];
}
