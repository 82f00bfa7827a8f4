import { describe, expect, test } from "vitest";
import { healthOf } from "../simulation/support/seat.js";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";

describe.each(VERSIONS)("fights on v%i", (version) => {
  useCast({ version });

  /** Ada's knife against Bruno, with a 6 ready for its damage. Gives a way to call the API on its card. */
  async function stab({ ada, rest }, face) {
    ada.dice = [
      [face, 20],
      [6, 8],
    ];
    const { message } = await ada.api.oppose(ada.token("Ada"), [ada.token("Bruno")], { skill: "melee" });
    await rest();
    return (tab, command, options) => tab.api[command](tab.own(message), options);
  }

  test("the API walks a fight from attack to undo", async (at) => {
    const { master, ada, bruno, rest } = at;
    const call = await stab(at, 15);
    expect(await codeOf(call(ada, "defend", { skill: "endurance" }))).toBe("notOwner");
    expect(await codeOf(call(bruno, "defend", { skill: "will" }))).toBe("defenceNotAllowed");
    bruno.dice = [[3, 20]];
    expect(await call(bruno, "defend", { skill: "endurance", modifier: 2 })).toEqual({
      winner: "attacker",
      tie: false,
      attack: 19,
      defence: 8,
    });
    await rest();
    expect(await codeOf(call(bruno, "defend", { skill: "athletics" }))).toBe("alreadyAnswered");
    expect(await call(ada, "rollDamage")).toEqual({ damage: 6, protection: 2, proposed: 4 });
    expect(await codeOf(call(ada, "applyDamage"))).toBe("notOwner");
    expect(await codeOf(call(bruno, "applyDamage", { amount: 5 }))).toBe("needsAgreement");
    expect(await call(master, "applyDamage", { amount: 5 })).toEqual({ before: 20, after: 15 });
    await rest();
    await bruno.actor("Bruno").update({ "system.health.value": 10 });
    await call(bruno, "undo");
    expect(healthOf(bruno, "Bruno")).toBe(15);
    expect(await codeOf(call(bruno, "undo"))).toBe("alreadyUndone");
    expect(master.game.messages.filter(({ visible }) => visible).length).toBe(1);
  });

  test("a macro that rolls and applies right after the defence joins the attacker's own roll", async (at) => {
    const { master, bruno, rest } = at;
    const call = await stab(at, 20);
    bruno.dice = [[1, 20]];
    await call(bruno, "defend", { skill: "endurance" });
    expect([await call(bruno, "rollDamage"), await call(bruno, "applyDamage")]).toEqual([
      { damage: 6, protection: 2, proposed: 4 },
      { before: 20, after: 16 },
    ]);
    await rest();
    expect(master.game.messages.filter(({ rolls }) => rolls.length).length).toBe(3);
  });
});
