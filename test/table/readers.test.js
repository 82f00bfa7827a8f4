import { describe, expect, test } from "vitest";
import { useCast } from "./support/cast.js";

describe("a defence, which is kept out of the log,", () => {
  useCast();

  test.for([
    ["public", ["master", "ada", "bruno"]],
    ["gm", ["master", "bruno"]],
    ["blind", ["master"]],
    ["self", ["bruno"]],
  ])("is read in %s mode by %j", async ([visibility, readers], at) => {
    const { ada, bruno, rest } = at;
    const { message } = await ada.api.oppose(ada.token("Ada"), ada.token("Bruno"), { skill: "melee" });
    await rest();
    await bruno.api.defend(bruno.own(message), { visibility });
    await rest();
    const defence = bruno.game.messages.find(({ system }) => system.move?.act === "defend");
    expect(defence.visible).toBe(false);
    expect(["master", "ada", "bruno"].filter((name) => at[name].own(defence).system.isShown)).toEqual(readers);
  });
});
