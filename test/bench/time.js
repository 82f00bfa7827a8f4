/* global timeUntil */
// How long a full turn takes, from the call to its settled card.
import { forceDice } from "../e2e/support/table.js";
import { benchTable, join, LAG, ratio, settle, sideBySide } from "./measure.js";

// The three functions below run in the page.
async function makeCrew() {
  const supply = { die: 20, each: "turn" };
  const items = ["Ossigeno", "Batteria"].map((name) => ({ name, type: "gear", system: { equipped: true, supply } }));
  await Actor.deleteDocuments(["Ada", "Bruno"].map((name) => the.actor(name).id));
  await Actor.createDocuments([
    ...Array.from({ length: 8 }, (_, index) => {
      const ownership = { [game.users.getName(`player${index + 1}`).id]: 3 };
      return { name: `Eroe ${index + 1}`, type: "character", ownership, items };
    }),
    ...["Reattore", "Scafo", "Soccorsi"].map((name) => ({ name, type: "clock", system: { length: 99 } })),
  ]);
}

async function refill() {
  const full = ({ id }) => ({ _id: id, "system.supply.die": 20 });
  const crew = game.actors.filter(({ type }) => type === "character");
  await Promise.all(crew.map((actor) => actor.updateEmbeddedDocuments("Item", actor.items.map(full))));
}

function timeTurn(isBare) {
  const last = () => document.querySelector("#chat-log").lastElementChild;
  const before = last();
  return timeUntil(
    () => (isBare ? new foundry.dice.Roll("1d20").toMessage() : api.passTime()),
    () => last() !== before && (isBare || last().querySelector("[data-tone]")),
  );
}

/** The worst case: every die throws a 1, so every character is written. */
export async function passingTime(options) {
  const { table, master } = await benchTable(options);
  await master.evaluate(makeCrew);
  await join(table, "player1");
  table.setLatency(LAG);
  const bare = () => settle(table).then(() => master.evaluate(timeTurn, true));
  async function turn() {
    await master.evaluate(refill);
    await forceDice(master, Array(16).fill([1, 20]));
    await settle(table);
    return master.evaluate(timeTurn, false);
  }
  const [passed, rolled] = await sideBySide(15, turn, bare);
  await table.close();
  return [ratio("a turn with 8 characters, 3 clocks and 16 dice / a bare 1d20, 50 ms of lag", passed, rolled, 5)];
}

/** Runs in the Master's page: this many unlinked tokens, in a hazard, each with a timed status and a supply die. */
async function placeCrowd(length) {
  const items = [{ name: "Ossigeno", type: "gear", system: { equipped: true, supply: { die: 20, each: "turn" } } }];
  const npc = await Actor.create({ name: "Comparsa", type: "npc", items });
  await api.setStatus(npc, "sickened", { turns: 9 });
  const token = (await npc.getTokenDocument()).toObject();
  const placed = (_, index) => ({ ...token, x: (index % 25) * 50, y: Math.floor(index / 25) * 50 });
  await game.scenes.active.createEmbeddedDocuments("Token", Array.from({ length }, placed));
  await Actor.create({ name: "Reattore", type: "clock", system: { length: 99 } });
  await Actor.deleteDocuments(game.actors.filter(({ type }) => type === "area").map(({ id }) => id));
  const area = await Actor.create({ name: "Stiva", type: "area", system: { reach: 100, hazard: { formula: "1" } } });
  await game.scenes.active.createEmbeddedDocuments("Token", [(await area.getTokenDocument()).toObject()]);
}

/** Runs in the Master's page: from the call until the card offers its undo, or no longer does. */
function timeCrowdTurn(isUndo) {
  const canUndo = () => !!document.querySelector("#chat-log [data-do=rewind]");
  const undo = () => api.undo(game.messages.find(({ type }) => type === "turn"));
  return isUndo ? timeUntil(undo, () => !canUndo()) : timeUntil(api.passTime, canUndo);
}

/** The worst case: every die throws a 1, and every wound still waits in the tray during the undo. */
export async function crowdedTurn(options) {
  const tables = [];
  for (const count of [500, 50]) {
    const seats = await benchTable(options);
    await seats.master.evaluate(placeCrowd, count);
    tables.push({ ...seats, count });
  }
  function trialsAt({ table, master, count }) {
    async function turn() {
      await master.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
      await forceDice(master, Array(count).fill([1, 20]));
      await settle(table);
      return master.evaluate(timeCrowdTurn, false);
    }
    const undo = () => settle(table).then(() => master.evaluate(timeCrowdTurn, true));
    return [turn, undo];
  }
  const [turnMany, undoMany, turnFew, undoFew] = await sideBySide(9, ...tables.flatMap(trialsAt));
  for (const { table } of tables) await table.close();
  return [
    ratio("a turn of 500 tokens / of 50, no lag", turnMany, turnFew, 12),
    ratio("its undo, the same", undoMany, undoFew, 12),
  ];
}
