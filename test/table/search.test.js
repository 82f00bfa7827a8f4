import { describe, expect, test } from "vitest";
import { clearLog, healthOf } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

describe.each(VERSIONS)("searches on v%i", (version) => {
  useCast({ version });

  const dieOf = (tab) => tab.actor("Infermeria").system.die;
  function search(tab, ...dice) {
    tab.dice = dice;
    return tab.api.search(tab.actor("Infermeria"));
  }

  test("a Master's second tab applies nothing twice, and its closing stops nothing", async (at) => {
    const { ada, join, rest } = at;
    await join("master2");
    const tab = await join("master");
    await search(ada, [1, 8]);
    await rest();
    expect(dieOf(tab)).toBe(6);

    [tab.dice, ada.dice] = [[[2, 20]], [[20, 20]]];
    const { message } = await tab.api.oppose(tab.token("Drone"), tab.token("Ada"));
    await rest();
    await ada.api.defend(ada.own(message), { skill: "athletics" });
    await rest();
    expect(tab.game.messages.filter(({ rolls }) => rolls.length).length).toBe(3);
    tab.close();
    expect((await search(ada, [1, 6])).after).toBe(4);
  });

  test("restocking is the Master's, and leaves a damaged area closed", async ({ master, ada, rest }) => {
    await master.actor("Infermeria").update({ system: { die: 0, damaged: true } });
    await rest();
    expect(await codeOf(ada.api.restock(ada.actor("Infermeria")))).toBe("masterOnly");
    expect(await master.api.restock(master.actor("Infermeria"))).toEqual({ damaged: true, die: 8 });
    await rest();
    expect(await codeOf(search(ada))).toBe("damaged");
  });

  test("clearing the chat log changes no area", async ({ master, ada, join, rest }) => {
    await search(ada, [1, 8]);
    await rest();
    await clearLog(master);
    await rest();
    expect(dieOf(await join("player2"))).toBe(6);
  });

  test("with no Master a search or a gift is refused at once, and nothing fires when one comes", async (at) => {
    const { ada, join, rest } = at;
    at.master.close();
    await rest();
    await expect(search(ada)).rejects.toMatchObject({ code: "noMaster", message: "Serve un Master collegato." });
    expect(await codeOf(ada.api.give(itemOf(ada, "Ada", "Kit"), ada.actor("Bruno")))).toBe("noMaster");
    const master = await join("master");
    expect([master.game.messages.size, dieOf(master), healthOf(master, "Bruno")]).toEqual([0, 8, 20]);
  });
});
