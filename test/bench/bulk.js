/* global timeUntil */
// How the buttons that do many things at once grow with their number.
import { forceDice } from "../e2e/support/table.js";
import { benchTable, join, LAG, ratio, settle, sideBySide } from "./measure.js";

/** Runs in the Master's page: a new NPC carries this many items, Ada none, and its loot card is alone in the log. */
async function layOutLoot(count) {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await the.actor("Ada").deleteEmbeddedDocuments(
    "Item",
    the.actor("Ada").items.map(({ id }) => id),
  );
  await the.token("Relitto")?.delete();
  const items = Array.from({ length: count }, (_, index) => ({ name: `Ricambio ${index}`, type: "gear" }));
  const npc = await Actor.create({ name: "Relitto", type: "npc", items });
  const token = await npc.getTokenDocument({ x: 400, y: 400 });
  await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  await api.openGear(the.token("Relitto"));
}

/** Runs in a player's page: from the click until the loot card is empty, and the gift's card settled. */
async function timeTaking(count) {
  const log = document.querySelector("#chat-log");
  const taken = await timeUntil(
    () => log.querySelector(count > 1 ? "[data-do=takeAll]" : "[data-do=take]").click(),
    () => log.querySelectorAll(".sid-card").length > 1 && !log.querySelector("[data-do=take], .fa-hourglass-half"),
  );
  if (the.actor("Ada").items.size !== count) throw new Error("Some items have not arrived.");
  return taken;
}

export async function takeAll(options) {
  const { table, master } = await benchTable(options);
  const ada = await join(table, "player1");
  table.setLatency(LAG);
  const take = (count) => async () => {
    await master.evaluate(layOutLoot, count);
    await settle(table);
    return ada.evaluate(timeTaking, count);
  };
  const [ten, one] = await sideBySide(11, take(10), take(1));
  await table.close();
  return [ratio("Prendi tutto on an NPC's 10 items / Prendi on one, 50 ms of lag", ten, one, 1.5)];
}

/** Runs in the Master's page. */
async function placeCrowd(length) {
  const npc = await Actor.create({ name: "Comparsa", type: "npc" });
  const token = (await npc.getTokenDocument()).toObject();
  const tokens = Array.from({ length }, (_, index) => ({
    ...token,
    x: (index % 16) * 100,
    y: Math.floor(index / 16) * 100,
  }));
  await game.scenes.active.createEmbeddedDocuments("Token", tokens);
}

/** Runs in the Master's page: a hazard on the whole crowd, alone in the log. */
async function strikeCrowd() {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await api.hazard(
    game.scenes.active.tokens.filter(({ name }) => name === "Comparsa"),
    { formula: "1" },
  );
}

/** Runs in the Master's page: from the click until every row offers its undo. */
function timeAccepting(count) {
  const log = document.querySelector("#chat-log");
  return timeUntil(
    () => log.querySelector("[data-do=acceptAll]").click(),
    () => log.querySelectorAll("[data-do=undo]").length === count,
  );
}

export async function acceptAll(options) {
  const tables = [];
  for (const count of [100, 10]) {
    const seats = await benchTable(options);
    await seats.master.evaluate(placeCrowd, count);
    tables.push({ ...seats, count });
  }
  const accept =
    ({ table, master, count }) =>
    async () => {
      await master.evaluate(strikeCrowd);
      for (const other of tables) await settle(other.table);
      const taken = await master.evaluate(timeAccepting, count);
      await table.sync();
      return taken;
    };
  const [many, few] = await sideBySide(9, ...tables.map(accept));
  for (const { table } of tables) await table.close();
  return [ratio("Accetta tutti on 100 rows / on 10, no lag", many, few, 12)];
}

/** Runs in the Master's page: this many of the crowd attack Ada, on one card that is alone in the log. */
async function attackAda(count) {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await the.actor("Ada").update({ "system.health": { value: 999, max: 999 } });
  const attackers = game.scenes.active.tokens.filter(({ name }) => name === "Comparsa").slice(0, count);
  const options = { skill: "brawl" };
  if (count === 1) return (await api.oppose(attackers[0], the.token("Ada"), options)).message.id;
  return (await api.volley(attackers, [the.token("Ada")], options)).message.id;
}

/** Runs in Ada's page: from the click until every wound offers its undo. */
function timeOwnWounds(count) {
  const log = document.querySelector("#chat-log");
  return timeUntil(
    () => log.querySelector(count > 1 ? "[data-do=acceptAll]" : "[data-do=accept]").click(),
    () => log.querySelectorAll("[data-do=undo]").length === count,
  );
}

export async function sixWounds(options) {
  const { table, master } = await benchTable(options);
  await master.evaluate(placeCrowd, 6);
  const ada = await join(table, "player1");
  table.setLatency(LAG);
  const accept = (count) => async () => {
    // The attacks and their damage roll their best, and the defences their worst.
    await forceDice(master, Array(2 * count).fill([20, 20]));
    await forceDice(ada, Array(count).fill([1, 20]));
    const id = await master.evaluate(attackAda, count);
    await table.sync();
    await ada.evaluate(async (of) => void (await api.defend(the.message(of))), id);
    await settle(table);
    return ada.evaluate(timeOwnWounds, count);
  };
  const [six, one] = await sideBySide(11, accept(6), accept(1));
  await table.close();
  return [ratio("Accetta tutti on six wounds of one hero / Accetta on one, 50 ms of lag", six, one, 1.3)];
}
