// For scripted tests: the real system in browserless tabs.
import { expect, onTestFinished } from "vitest";
import { loadSystem } from "./bundle.js";
import { Table } from "./table.js";
import { world } from "./world.js";

let system;

/**
 * Gives `[table, ...tabs]`, a tab for each user name. The last Master to join is the referee.
 * `options` are those of `Table`. The test fails if it leaves anything in `table.problems`.
 */
export async function seat(names, options) {
  const table = new Table({ system: await (system ??= loadSystem()), world, ...options });
  onTestFinished(() => {
    table.clear();
    expect(table.problems).toEqual([]);
  });
  return [table, ...(await table.join(...names))];
}

/** Gives `fault(request)` the tab's `nth` write from now that `isWanted`. It may return what `onSend` may. */
export function trap(tab, isWanted, fault, nth = 1) {
  tab.onSend = (request) => (request.kind === "write" && isWanted(request) && !--nth ? fault(request) : undefined);
}

export const wait = (table, delay) => table.until(new Promise((resolve) => table.clock.after(delay, resolve)));

export const clearLog = (tab) => tab.ChatMessage.deleteDocuments([], { deleteAll: true });

export const healthOf = (tab, name) => tab.actor(name).system.health.value;

/** The quantity of each of an actor's stacks of that name. */
export const stacksOf = (tab, name, item) =>
  tab
    .actor(name)
    .items.filter((stack) => stack.name === item)
    .map((stack) => stack.system.quantity);

export const ofType = (type) => (request) => request.type === type;

/** "done", or the code of the call's refusal. */
export const codeOf = (call) =>
  call.then(
    () => "done",
    (error) => error.code ?? error,
  );

/** A search by the tab's user on which the area's die shows `face`. */
export function search(table, tab, name, face, options) {
  tab.dice.push([face, tab.actor(name).system.thrownDie]);
  return table.finish(tab.api.search(tab.token(name), options));
}

/** A hazard's card that offers `amount` of damage to an actor or a token. */
export async function offer(table, master, victim, amount) {
  return (await table.finish(master.api.hazard(victim, { formula: String(amount) }))).message;
}

/** Offers damage and accepts it. It gives the card. */
export async function wound(table, master, victim, amount) {
  const card = await offer(table, master, victim, amount);
  await table.finish(master.api.applyDamage(card));
  return card;
}

export const give = (tab, from, item, to, quantity) =>
  tab.api.give(tab.actor(from).items.getName(item), tab.actor(to), { quantity });

/** What Foundry's Import Data does with an exported file. */
export const importInto = (document, data) => document.update(data, { diff: false, recursive: false });
