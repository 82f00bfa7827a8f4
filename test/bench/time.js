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
