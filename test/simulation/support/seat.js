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

/** Gives `fault(request)` the tab's `nth` write from now that `isWanted`. It may return "die before" or "die after". */
export function trap(tab, isWanted, fault, nth = 1) {
  tab.onSend = (request) => (request.kind === "write" && isWanted(request) && !--nth ? fault(request) : undefined);
}

export const clearLog = (tab) => tab.ChatMessage.deleteDocuments([], { deleteAll: true });

export const healthOf = (tab, name) => tab.actor(name).system.health.value;

/** The quantity of each of an actor's stacks of that name. */
export const stacksOf = (tab, name, item) =>
  tab
    .actor(name)
    .items.filter((stack) => stack.name === item)
    .map((stack) => stack.system.quantity);
