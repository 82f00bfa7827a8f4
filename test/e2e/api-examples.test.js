import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cardOf, expectText, play, useTable } from "./support/play.js";

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

/** By the start of each example's first comment: who runs it, the dice, and what it must return. */
const CASES = {
  "Medicina against 15": ["ada", [[11, 20]], "14: partial"],
  "Strip the Infermeria": [
    "ada",
    [
      [5, 8],
      [1, 8],
      [1, 6],
      [3, 4],
      [1, 4],
    ],
    5,
  ],
  "The sickbay helps": ["master", [], "Ada: Infermeria"],
  "The Master plays": [
    "master",
    [
      [15, 20],
      [2, 20],
      [7, 8],
    ],
    { before: 20, after: 16 },
  ],
  "Hand over more": ["ada", [], "notEnough"],
  "Three components": ["ada", [[1, 20]], "Rilevatore di movimento"],
  "Two turns to": ["master", [], 1],
  "Set the Drone": ["master", [[4, 6]], 1],
  "How long does": ["ada", [], [18, expect.closeTo(1 / 192, 12)]],
  "A Tiro Scorte that": ["ada", [[1, 8]], ["stepped", 6]],
  "The next check": ["ada", [[12, 20]], 7],
  "A burning hold": ["master", [], 10],
};

test("every example of docs/api.md has a case, and the page names only real refusals", () => {
  expect(examples).toHaveLength(Object.keys(CASES).length);
  const { Refusal } = JSON.parse(readFileSync(new URL("../../lang/en.json", import.meta.url), "utf8")).SID;
  const [table = ""] = /^\| about +\| codes.*(?:\n\|.*)+/m.exec(page) ?? [];
  const named = [...table.matchAll(/`(\w+)`/g)].map(([, code]) => code);
  expect(named, "the codes in the table of refusals").toContain("notOwner");
  expect(Object.keys(Refusal)).toEqual(expect.arrayContaining(named));
});

describe("the examples of docs/api.md, as macros", () => {
  const at = useTable({ version: 14 }, { master: "master", ada: "player1" });

  test.each(Object.entries(CASES))("%s", async (title, [user, dice, expected]) => {
    const command = examples.find((code) => code.startsWith(`// ${title}`));
    const run = async (code) => (await Macro.create({ name: "Esempio", type: "script", command: code })).execute();
    expect(await play(at, at[user], dice, run, command)).toEqual(expected);
  });

  test("a module's roll shows its result in words, and a blind one shows nothing", async () => {
    const post = async ([name, formula, options, messageMode]) => {
      const Roll = CONFIG.Dice.rolls.find((candidate) => candidate.name === name);
      return (await new Roll(formula, {}, options).toMessage({}, { messageMode })).id;
    };
    async function expectShown(text, dice, ...roll) {
      await expectText(cardOf(at.ada, await play(at, at.ada, [dice], post, roll))).toMatch(text);
    }
    await expectShown("Trovato, ma le scorte calano · d8 → d6", [1, 8], "SupplyRoll", "1d8");
    await expectShown("Lotta · La difesa vince con 14 o più", [9, 20], "OpposedRoll", "1d20 + 5", { label: "Lotta" });
    await expectShown("Difficoltà 15 · Successo parziale", [13, 20], "CheckRoll", "1d20", { difficulty: 15 });
    await expectShown(/^(?!.*Trovato).*\?\?\?/, [1, 8], "SupplyRoll", "1d8", {}, "blind");
  });

  test("the page documents every function", async () => {
    const names = await at.master.evaluate(() => Object.keys(api));
    expect(names.filter((name) => !new RegExp(`\`${name}[(.]`).test(page))).toEqual([]);
  });
});
