import { describe, expect, test } from "vitest";
import {
  attack,
  button,
  cardOf,
  defend,
  expectText,
  healthOf,
  logOf,
  play,
  setMode,
  setSwitch,
  unfold,
  useTable,
} from "./support/play.js";
import { VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("secrets on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1", bruno: "player2" });

  test.each([
    ["blind", { master: true, ada: false, bruno: false }],
    ["gm", { master: true, ada: true, bruno: false }],
    ["self", { master: false, ada: true, bruno: false }],
  ])("a %s roll shows only to those entitled", async (mode, sees) => {
    await setMode(at.ada, mode);
    const check = async () => (await api.check(the.actor("Ada"), { skill: "medicine", difficulty: 15 })).message.id;
    const id = await play(at, at.ada, [[12, 20]], check);
    await setMode(at.ada, "public");
    for (const [viewer, entitled] of Object.entries(sees)) {
      const card = cardOf(at[viewer], id);
      if (entitled) await expectText(card).toContain("17 Successo");
      else expect(await card.innerHTML()).not.toMatch(/Successo|Medicina|data-tone|>17</);
    }
  });

  test("an NPC that defends in secret shows who won, and none of its figures", async () => {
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
    await expectText(cardOf(at.master, id)).toContain("Danno 4 (7 − 3 di protezione)");
    await button(cardOf(at.master, id), "Accetta").click();
    await expectText(await unfold(at.ada, id)).toMatch(
      /Ada → Tecnico, 19 a \?: Colpito .*Tecnico \? Colpito Danno \? \(7 − \? di protezione\) Applicato$/,
    );
    expect(await logOf(at.ada)).not.toMatch(/segret[ao] |Robustezza|>11<|>4<|→ 16/);
  });

  test("players read the token's name, and a neutral one when it or its name is hidden", async () => {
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
      await expectText(cardOf(at.bruno, ambush)).toMatch(/^Qualcosa.*Colpito/);
      await play(at, at.master, [], (of) => api.declineDamage(the.message(of)), ambush);
      await expectText(cardOf(at.bruno, ambush)).toContain("Qualcosa → Bruno");
      await expectText(cardOf(at.master, ambush)).toContain("Drone → Bruno");
    }
    expect(await logOf(at.bruno)).not.toMatch(/Androide|Drone/);
  });

  test("with NPCs' figures hidden a player still defends and accepts, and reads none of them", async () => {
    await setSwitch(at.master, "hideNpcFigures");
    await setSwitch(at.master, "showOdds");
    await play(
      at,
      at.master,
      [[13, 20]],
      async () => void (await api.check(the.token("Tecnico"), { skill: "endurance", difficulty: 10 })),
    );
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
    await expectText(cardOf(at.bruno, id)).toContain("Armi bianche ? Bruno Atletica-schivata +1 Resistenza +3");
    await defend(at, at.bruno, id, 2);
    await expectText(cardOf(at.bruno, id)).toContain("Danno 3 (? − 2 di protezione)");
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
    expect(await logOf(at.ada)).not.toMatch(/Bruno|Colpito|sid-card/);
  });

  test("in a blind contest the victim is told neither the skill nor the outcome", async () => {
    const blind = { skill: "deceive", blind: true };
    expect(
      await at.ada.evaluate((options) => the.code(api.oppose(the.token("Ada"), the.token("Bruno"), options)), blind),
    ).toBe("masterOnly");
    const id = await attack(at, at.master, [[17, 20]], "Tecnico", ["Bruno"], blind);
    await defend(at, at.bruno, id, 2, { skill: "search" });
    await expectText(await unfold(at.master, id)).toMatch(/Ingannare 17.*Vince Tecnico/);
    await expectText(cardOf(at.bruno, id)).toContain("L'esito lo conosce il Master");
    expect(await logOf(at.bruno)).not.toMatch(/Ingannare|deceive|Vince|>17</);
  });

  test("the victim's card is the same whichever skill the blind contest uses", async () => {
    const cards = [];
    for (const skill of ["deceive", "persuade", "stealth"]) {
      const id = await attack(at, at.master, [[17, 20]], "Tecnico", ["Bruno"], { skill, blind: true });
      const card = cardOf(at.bruno, id).locator(".sid-card");
      cards.push((await card.innerHTML()).replace(/\b[A-Za-z0-9]{16}\b/g, ""));
    }
    expect(new Set(cards).size).toBe(1);
  });

  test("a blind attacker learns the outcome neither from the verdict nor from the damage", async () => {
    const id = await attack(
      at,
      at.ada,
      [
        [20, 20],
        [8, 8],
      ],
      "Ada",
      ["Drone"],
      { skill: "melee", visibility: "blind" },
    );
    await defend(at, at.master, id, 1);
    await button(cardOf(at.master, id), "Accetta").waitFor();
    await expectText(cardOf(at.ada, id)).toMatch(/L'esito lo conosce il Master$/);
  });

  test("what the Master does among NPCs, or to a hidden one, stays out of the players' log", async () => {
    await play(at, at.master, [], async () => {
      await api.give(the.item("Tecnico", "Lama segreta"), the.token("Drone"));
      await the.token("Drone").update({ hidden: true });
      await api.hazard([the.token("Drone"), the.token("Ada")], { formula: "1d6", label: "Gas" });
    });
    await expect.poll(() => logOf(at.bruno)).toContain("Gas");
    expect(await logOf(at.bruno)).not.toMatch(/Lama|Qualcosa|Drone/);
  });

  test("a player's roll for themselves alone still reaches the Master when it is a search", async () => {
    await setMode(at.ada, "self");
    const id = await play(at, at.ada, [[1, 8]], async () => (await api.search(the.actor("Infermeria"))).message.id);
    await setMode(at.ada, "public");
    await expectText(cardOf(at.master, id)).toContain("d8 → d6");
    expect(await logOf(at.bruno)).not.toContain("Infermeria");
  });
});
