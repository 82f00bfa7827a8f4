import { describe, expect, test } from "vitest";
import { codeOf, useCast } from "./support/cast.js";

async function bluff({ ada, rest }, lying, face = 10) {
  ada.dice.push([face, 20]);
  const { message } = await ada.api.oppose(ada.token("Ada"), ada.token("Bruno"), { lying });
  await rest();
  return message;
}

describe("a bluff", () => {
  useCast();

  test.for([
    [true, 15, true],
    [true, 10, true],
    [true, 5, false],
    [false, 15, false],
    [false, 5, false],
  ])("lying %s, with 10 against %i, rings false: %s", async ([lying, face, ringsFalse], at) => {
    const message = await bluff(at, lying);
    const heard = [];
    at.bruno.Hooks.on("sid-scorte.opposed", (result) => heard.push(Object.keys(result)));
    at.bruno.dice.push([face, 20]);
    expect(await at.bruno.api.defend(at.bruno.own(message))).toEqual({ ringsFalse });
    expect(heard).toEqual([["ringsFalse", "message", "defender"]]);
    const plain = at.bruno.game.messages.map((each) => `${each.content} ${each.export().split("\n")[1]}`);
    expect(plain.join()).not.toMatch(/\d|Ingannare|Bluff/);
  });

  test("is answered with Cercare alone, and the Master learns all of it", async (at) => {
    const { master, bruno } = at;
    const message = await bluff(at, true);
    expect(await codeOf(bruno.api.defend(bruno.own(message), { skill: "endurance" }))).toBe("defenceNotAllowed");
    master.dice.push([12, 20]);
    const result = await master.api.defend(master.own(message));
    expect(result).toEqual({ winner: "defender", tie: false, attack: 10, defence: 12, ringsFalse: true });
  });
});

describe("narration", () => {
  useCast();

  const check = (ada, narration) => ada.api.check(ada.actor("Ada"), { skill: "medicine", narration });

  test("is one line of text, in a chat bridge too", async ({ ada }) => {
    const { message } = await check(ada, "  Taglio <b>piano</b>\n[[/r 1d6]] ");
    expect(message.content).toContain("Taglio &lt;b&gt;piano&lt;/b&gt; &#91;&#91;/r 1d6]]");
  });

  test("past its limit is refused before any roll", async ({ ada }) => {
    expect(await codeOf(check(ada, "a".repeat(281)))).toBe("textTooLong");
    expect(ada.game.messages.size).toBe(0);
  });

  test("counts only from someone who is on the card", async ({ ada, bruno, rest }) => {
    const { message } = await check(ada, "Mia");
    await rest();
    const { party } = message.system;
    const system = { card: message.id, embedded: true, party, move: { act: "narrate" }, narration: "Falsa" };
    await bruno.ChatMessage.create({ type: "reply", system });
    await rest();
    expect(message.export()).toMatch(/Mia$/);
  });
});
