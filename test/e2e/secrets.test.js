import { describe, expect, test } from "vitest";
import {
  attack,
  button,
  cardOf,
  defend,
  expectText,
  healthOf,
  play,
  setMode,
  setSwitch,
  useTable,
} from "./support/play.js";
import { VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("secrets on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1", bruno: "player2" });

  const logOf = (page) => page.locator("#chat-log").innerHTML();

  test("scenario 10: a PNG that defends in secret shows who won, and none of its figures", async () => {
    const id = await attack(
      at,
      at.ada,
      [
        [15, 20],
        [7, 8],
      ],
      "Ada",
      ["Tecnico"],
    );
    await defend(at, at.master, id, 6, { visibility: "gm" });
    await expectText(cardOf(at.master, id)).toContain("7 Danno fisico − 3 Protezione = 4 Proposta");
    await button(cardOf(at.master, id), "Accetta").click();
    await expectText(cardOf(at.ada, id)).toMatch(
      /Tecnico \? Vince Ada 7 Danno fisico − \? Protezione = \? Proposta Applicato$/,
    );
    expect(await logOf(at.ada)).not.toMatch(/segret[ao] |Robustezza|>11<|>4<|>16/);
  });

  test("scenario 11: players read the token's name, and a neutral one when it or its name is hidden", async () => {
    await attack(at, at.master, [[2, 20]], "Tecnico", ["Ada"]);
    const id = await attack(
      at,
      at.ada,
      [
        [15, 20],
        [7, 8],
      ],
      "Ada",
      ["Tecnico"],
    );
    await defend(at, at.master, id, 2);
    await play(at, at.master, [], (of) => api.applyDamage(the.message(of)), id);
    expect(await logOf(at.bruno)).toContain("Tecnico");

    for (const hiding of [{ hidden: true }, { hidden: false, displayName: 0 }]) {
      await at.master.evaluate((changes) => void the.token("Drone").update(changes), hiding);
      await at.table.sync();
      const ambush = await attack(
        at,
        at.master,
        [
          [20, 20],
          [3, 6],
        ],
        "Drone",
        ["Bruno"],
      );
      await defend(at, at.bruno, ambush, 2);
      await expectText(cardOf(at.bruno, ambush)).toMatch(/^Qualcuno.*Vince Qualcuno/);
      await expectText(cardOf(at.master, ambush)).toContain("Vince Drone");
    }
    expect(await logOf(at.bruno)).not.toMatch(/Androide|Drone/);
  });

  test("with PNGs' figures hidden a player still defends and accepts, and reads none of them", async () => {
    await setSwitch(at.master, "hideNpcFigures");
    await setSwitch(at.master, "showOdds");
    const id = await attack(
      at,
      at.master,
      [
        [17, 20],
        [5, 6],
      ],
      "Tecnico",
      ["Bruno"],
    );
    await play(
      at,
      at.master,
      [[13, 20]],
      () => void api.check(the.token("Tecnico"), { skill: "endurance", difficulty: 10 }),
    );
    await expectText(cardOf(at.bruno, id)).toContain("Armi bianche ? Bruno Atletica-schivata +1 Resistenza +3");
    await defend(at, at.bruno, id, 2);
    await expectText(cardOf(at.bruno, id)).toContain("? Danno fisico − 2 Protezione = 3 Proposta");
    await button(cardOf(at.bruno, id), "Accetta").click();
    await expect.poll(() => healthOf(at.bruno, "Bruno")).toBe(17);
    for (const page of [at.ada, at.bruno]) expect(await logOf(page)).not.toMatch(/segret[ao]|>17<|>18<|1d6/);
  });

  test("a private attack can still be answered, and stays closed to bystanders", async () => {
    await setMode(at.master, "gm");
    const id = await attack(
      at,
      at.master,
      [
        [17, 20],
        [5, 6],
      ],
      "Tecnico",
      ["Bruno"],
    );
    await setMode(at.master, "public");
    await defend(at, at.bruno, id, 2);
    await button(cardOf(at.bruno, id), "Accetta").waitFor();
    expect(await logOf(at.bruno)).not.toMatch(/Lama|>17</);
    expect(await logOf(at.ada)).not.toMatch(/Bruno|Vince|sid-card/);
  });

  test("in a blind contest the victim is told neither the skill nor the outcome", async () => {
    const blind = { skill: "deceive", blind: true };
    expect(
      await at.ada.evaluate((options) => the.code(api.oppose(the.token("Ada"), the.token("Bruno"), options)), blind),
    ).toBe("masterOnly");
    const id = await attack(at, at.master, [[17, 20]], "Tecnico", ["Bruno"], blind);
    await defend(at, at.bruno, id, 2, { skill: "search" });
    await expectText(cardOf(at.master, id)).toMatch(/Ingannare 17.*Vince Tecnico/);
    await expectText(cardOf(at.bruno, id)).toContain("L'esito lo conosce il Master");
    expect(await logOf(at.bruno)).not.toMatch(/Ingannare|deceive|Vince|>17</);
  });
});
