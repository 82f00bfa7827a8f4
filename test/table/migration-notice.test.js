// Everybody is told that an old world is being upgraded, and when that is done.
import { describe, expect, test } from "vitest";
import { reopen } from "../fixtures/reopen.js";
import { savedEvening } from "../fixtures/saved.js";
import { seat, trap, wait } from "../simulation/support/seat.js";

const UPGRADING = expect.stringContaining("si sta aggiornando");
const DONE = expect.stringContaining("è aggiornato");

const textsOf = (toasts) => [...toasts].map(({ text }) => text);
const isActorWrite = ({ type }) => type === "Actor";

describe.each([13, 14])("on v%i", (version) => {
  test("the notice stands on every screen while the Master's tab works, and then says that it is done", async () => {
    const [table, early] = await reopen(savedEvening(1), ["player8"], { version });
    expect(early.toasts).toEqual([]);

    const master = table.open("master");
    trap(master, isActorWrite, () => master.stall(3000));
    await wait(table, 500);
    const late = table.open("player2");
    await wait(table, 500);
    for (const tab of [master, early, late]) expect(textsOf(tab.standingToasts)).toEqual([UPGRADING]);

    await table.rest();
    for (const tab of [master, early, late]) {
      expect(textsOf(tab.toasts)).toEqual([UPGRADING, DONE]);
      expect(textsOf(tab.standingToasts)).toEqual([]);
    }
  });

  test("the notice goes when the Master leaves midway, and returns with them", async () => {
    const [table, player] = await reopen(savedEvening(1), ["player8"], { version });
    trap(table.open("master"), isActorWrite, () => "die before");
    await table.rest();
    expect(textsOf(player.standingToasts)).toEqual([]);

    await table.join("master");
    expect(textsOf(player.toasts)).toEqual([UPGRADING, UPGRADING, DONE]);
  });

  test("a new world, and one that was upgraded before, say nothing", async () => {
    const [, ...inNewWorld] = await seat(["player1", "master"], { version, world: {} });
    const [table] = await reopen(savedEvening(2), ["master"], { version });
    const afterUpgrade = await table.join("player1", "master");
    expect([...inNewWorld, ...afterUpgrade].flatMap((tab) => tab.toasts)).toEqual([]);
  });

  test("a world of format 2 does not take the steps that lead to format 2", async () => {
    // The step for messages would record this card's rights before the format is stored.
    const world = savedEvening(2);
    const card = world.messages.find(({ type }) => type === "opposed");
    card.system.rights = null;
    const [table] = await reopen(world, [], { version });
    const sent = [];
    table.open("master").onSend = (request) => void sent.push(request);
    await table.rest();
    const beforeFormat = sent.slice(0, sent.findIndex(({ key }) => key === "sid-scorte.format") + 1);
    expect(beforeFormat.at(-1)).toMatchObject({ kind: "setting" });
    expect(beforeFormat.flatMap(({ data }) => data ?? []).filter((each) => each.system?.rights)).toEqual([]);
  });
});
