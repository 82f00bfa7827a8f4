import { describe, expect, test } from "vitest";
import { lookUpAgain, seat } from "./support/cast.js";
import {
  attack,
  button,
  cardOf,
  defend,
  drawnCards,
  expectText,
  expectWarning,
  healthOf,
  play,
  rowOf,
  setSwitch,
  trayOf,
  unfold,
  useTable,
} from "./support/play.js";
import { forceDice, reload, VERSIONS } from "./support/table.js";

describe.each(VERSIONS)("fights on v%i", (version) => {
  const at = useTable({ version }, { master: "master", ada: "player1", bruno: "player2" });

  /** Ada's knife hits Bruno for 6 − 2. */
  async function hitBruno() {
    const id = await attack(
      at,
      at.ada,
      [
        [15, 20],
        [6, 8],
      ],
      "Ada",
      ["Bruno"],
    );
    await defend(at, at.bruno, id, 3);
    await expectText(cardOf(at.bruno, id)).toContain("Colpito Danno 4 (6 − 2 di protezione)");
    return id;
  }
  const call = (page, name, id, options) =>
    page.evaluate(([fn, of, given]) => api[fn](the.message(of), given).catch(({ code }) => code), [name, id, options]);
  const choices = (page, id) =>
    expect.poll(async () =>
      (await cardOf(page, id).locator(".sid-card-row .sid-choice").allInnerTexts()).map((text) =>
        text.replace(/\s+/g, " "),
      ),
    );
  const rulings = async (id) => {
    await cardOf(at.master, id).getByText("Decisioni del Master").click();
    return cardOf(at.master, id);
  };

  test("the Master waives, reopens and changes the proposal, and a bad figure is refused", async () => {
    const card = cardOf(at.master, await hitBruno());
    await button(card, "Ignora").click();
    await button(card, "Annulla").click();
    await card.locator("[name=amount]").fill("2,5");
    await button(card, "Accetta").click();
    await expectWarning(at.master).toContain("«2,5» non è un numero intero");
    await card.locator("[name=amount]").fill("25");
    await card.locator("[name=amount]").press("Enter");
    await card.getByRole("img", { name: "Fuori combattimento" }).waitFor();
    await card.locator(".sid-fold summary").press("Enter");
    await expectText(card).toContain("Salute 20 → 0 Fuori combattimento");
    const mark = at.ada.locator('[data-token-name="Bruno"] [data-status=dead]');
    await expect.poll(() => mark.count()).toBe(1);
    await button(card, "Annulla").click();
    await expect.poll(() => mark.count()).toBe(0);
    expect(await healthOf(at.ada, "Bruno")).toBe(20);
    expect(await drawnCards(at.master).count()).toBe(1);
  });

  test("two players agree on another figure from their trays, and have no control to change it alone", async () => {
    const id = await hitBruno();
    const ada = trayOf(at.ada);
    const bruno = trayOf(at.bruno);
    async function offer(tray, figure) {
      const form = tray.locator("details:not([open])", { hasText: "Proponi un'altra cifra" });
      if (await form.count()) await form.locator("summary").click();
      await tray.locator("[name=offer]").fill(figure);
      await tray.locator("[name=offer]").press("Enter");
    }
    await button(bruno, "Accetta").waitFor();
    expect(await at.bruno.locator("[name=amount], [data-do=decline]").count()).toBe(0);
    await offer(bruno, "1");
    await expectText(ada).toMatch(/Proposta.*Bruno propone 1/i);
    await button(ada, "Rifiuta").click();
    await expectText(bruno).toContain("Ada rifiuta la proposta");
    await offer(bruno, "2");
    await button(ada, "D'accordo").waitFor();
    await offer(ada, "3");
    await button(bruno, "D'accordo").click();
    await expect.poll(() => healthOf(at.master, "Bruno")).toBe(17);
    await expectText(cardOf(at.master, id)).toContain("Concordato tra Ada e Bruno (era 4)");
  });

  test("several targets share one roll, the Master defends all NPCs at once, and only the struck token bleeds", async () => {
    const id = await attack(
      at,
      at.ada,
      [
        [15, 20],
        [7, 8],
      ],
      "Ada",
      ["Bruno", "Tecnico", "Drone"],
    );
    await forceDice(at.master, [
      [2, 20],
      [20, 20],
    ]);
    await button(cardOf(at.master, id), "Difendi tutti i PNG").click();
    await button(rowOf(at.master, id, "Tecnico"), "Accetta").click();
    await expect.poll(() => healthOf(at.ada, "Tecnico")).toBe(16);
    expect(
      await at.ada.evaluate(() =>
        [the.actor("Drone"), the.token("Drone").baseActor].map(({ system }) => system.health.value),
      ),
    ).toEqual([20, 20]);
    await expectText(rowOf(at.ada, id, "Bruno")).toContain("In attesa della difesa");
    expect(await call(at.master, "applyDamage", id)).toBe("whichDefender");
  });

  // The rest cannot differ between the profiles.
  if (version !== 13) return;

  test("the card offers just the defences allowed, and their odds to the Master alone until a setting says so", async () => {
    const blade = await attack(at, at.ada, [[10, 20]], "Ada", ["Bruno"]);
    await choices(at.bruno, blade).toEqual(["Atletica-schivata +1", "Resistenza +3"]);
    await choices(at.master, blade).toEqual(["Atletica-schivata 40% +1", "Resistenza 50% +3"]);
    await choices(at.ada, blade).toEqual([]);
    await setSwitch(at.master, "showOdds");
    await choices(at.bruno, blade).toContain("Resistenza 50% +3");

    const spell = await attack(at, at.ada, [[10, 20]], "Ada", ["Bruno"], { skill: "ars" });
    await choices(at.master, spell).toEqual(["Atletica-schivata 45% +1", "Volontà-dif magica 40% +0"]);
    await at.ada.evaluate(() => the.item("Ada", "Dardo").update({ "system.dodgeable": false }));
    await choices(at.master, await attack(at, at.ada, [[10, 20]], "Ada", ["Bruno"], { skill: "ars" })).toHaveLength(1);
  });

  test("an unequipped vest counts neither on the card nor against the damage", async () => {
    const id = await attack(
      at,
      at.ada,
      [
        [15, 20],
        [6, 8],
      ],
      "Ada",
      ["Bruno"],
    );
    await at.bruno.evaluate(() => the.item("Bruno", "Giubbotto").update({ "system.equipped": false }));
    await choices(at.bruno, id).toContain("Resistenza +2");
    await defend(at, at.bruno, id, 3);
    await expectText(cardOf(at.bruno, id)).toMatch(/Colpito Danno 6 Accetta/);
  });

  test("under a second of lag, four presses of accept wound once", async () => {
    const id = await hitBruno();
    at.table.setLatency(500);
    const accept = button(cardOf(at.bruno, id), "Accetta");
    await Promise.all([accept.click(), button(cardOf(at.master, id), "Accetta").click()]);
    expect(await accept.getAttribute("aria-busy")).toBe("true");
    await at.bruno.evaluate(() => [1, 2].forEach(() => document.querySelector("#chat-log [data-do=accept]")?.click()));
    await expectText(cardOf(at.bruno, id)).toContain("Ada → Bruno, 19 a 6: −4");
    at.table.setLatency(0);
    await lookUpAgain(await reload(at.bruno));
    await expectText(await unfold(at.bruno, id)).toContain("Salute 20 → 16");
    expect([await accept.count(), await healthOf(at.bruno, "Bruno")]).toEqual([0, 16]);
  });

  test("with the setting on, an NPC answers by itself with its best defence", async () => {
    await setSwitch(at.master, "npcAutoDefence");
    await forceDice(at.master, [[20, 20]]);
    const id = await attack(at, at.ada, [[5, 20]], "Ada", ["Drone", "Bruno"]);
    await expectText(cardOf(at.ada, id)).toMatch(/Ada → Drone, 9 a 25: Resiste Bruno In attesa della difesa/);
  });

  test("an open card is answered by whoever has a token selected", async () => {
    const id = await attack(at, at.ada, [[5, 20]], "Ada", null);
    await button(cardOf(at.master, id), "Resistenza").click();
    await expectWarning(at.master).toBe("Seleziona il token che si difende.");
    await at.master.locator('[data-token-name="Drone"]').click();
    await expectText(cardOf(at.master, id)).toContain("Rispondi con Drone");
    await forceDice(at.master, [[10, 20]]);
    await button(cardOf(at.master, id), "Resistenza").click();
    await expectText(cardOf(at.ada, id)).toContain("Drone, 9 a 15: Resiste");
    await button(cardOf(at.ada, id), "Non accettare altre risposte").click();
    await expectText(cardOf(at.bruno, id)).toMatch(/Resiste$/);
  });

  test("the counter-blow follows a clear win in close combat, not a tie or a shot, unless the Master grants it", async () => {
    const tie = await attack(at, at.ada, [[9, 20]], "Ada", ["Bruno"]);
    expect(await defend(at, at.bruno, tie, 10)).toMatchObject({ winner: "defender", tie: true });
    expect(await call(at.bruno, "rollDamage", tie)).toBe("noDamage");

    const shot = await attack(at, at.ada, [[2, 20]], "Ada", ["Bruno"], { skill: "ranged" });
    await defend(at, at.bruno, shot, 18);
    await unfold(at.bruno, shot);
    await choices(at.bruno, shot).toEqual([]);
    await unfold(at.master, shot);
    await (await rulings(shot)).getByLabel("Concedi il colpo di risposta").check();
    await choices(at.bruno, shot).toHaveLength(2);

    const stab = await attack(at, at.ada, [[2, 20]], "Ada", ["Bruno"]);
    await defend(at, at.bruno, stab, 18);
    await unfold(at.bruno, stab);
    await choices(at.bruno, stab).toEqual(["Spranga 1d10", "Mani nude 1d4"]);
    await forceDice(at.bruno, [[9, 10]]);
    await button(cardOf(at.bruno, stab), "Colpo di risposta: Spranga").click();
    await button(cardOf(at.ada, stab), "Accetta").click();
    await expect.poll(() => healthOf(at.bruno, "Ada")).toBe(11);
  });

  test("the Master forbids the dodge, adjusts a total and overrules, until the damage is applied", async () => {
    const id = await attack(
      at,
      at.ada,
      [
        [10, 20],
        [6, 8],
      ],
      "Ada",
      ["Bruno"],
    );
    await defend(at, at.bruno, id, 20, { skill: "athletics" });
    await unfold(at.master, id);
    const card = await rulings(id);
    await card.getByLabel("Vieta la schivata").check();
    await choices(at.bruno, id).toEqual(["Resistenza +3"]);
    await defend(at, at.bruno, id, 12);
    await expectText(card).toContain("14 a 15: Resiste");
    await rulings(id);
    await card.getByLabel("Difesa", { exact: true }).fill("13");
    await card.getByLabel("Difesa", { exact: true }).press("Tab");
    await expectText(cardOf(at.bruno, id)).toMatch(/Master −2 Colpito Danno 4/);
    await rulings(id);
    await card.locator("[data-do=winner]").selectOption("defender");
    await expectText(await unfold(at.bruno, id)).toContain("Resiste Deciso dal Master");
    await rulings(id);
    await card.locator("[data-do=winner]").selectOption("");
    await button(cardOf(at.bruno, id), "Accetta").click();
    await expectText(card).toContain("Salute 20 → 16");
    expect(await card.getByText("Decisioni del Master").count()).toBe(0);
  });

  test("an unanswered attack can be withdrawn", async () => {
    const id = await attack(at, at.ada, [[10, 20]], "Ada", ["Bruno"]);
    expect(await call(at.bruno, "withdraw", id)).toBe("notOwner");
    await button(cardOf(at.ada, id), "Ritira l'attacco").click();
    await expectText(await unfold(at.bruno, id)).toContain("Ritirato");
    await expectText(cardOf(at.bruno, id)).toContain("L'attacco è stato ritirato");
    expect(await call(at.bruno, "defend", id)).toBe("withdrawn");
  });

  test("a spell that does not wound offers no damage and no counter-blow", async () => {
    await at.ada.evaluate(() => the.item("Ada", "Dardo").update({ "system.damage": "" }));
    const id = await attack(at, at.ada, [[19, 20]], "Ada", ["Bruno"], { skill: "ars" });
    await defend(at, at.bruno, id, 2, { skill: "will" });
    expect(await call(at.ada, "rollDamage", id)).toBe("noDamage");
    await expectText(cardOf(at.bruno, id)).toMatch(/Colpito$/);
  });

  test("magic damage meets magic protection only", async () => {
    const id = await attack(
      at,
      at.ada,
      [
        [19, 20],
        [5, 6],
      ],
      "Ada",
      ["Bruno"],
      { skill: "ars" },
    );
    await defend(at, at.bruno, id, 2, { skill: "will" });
    await expectText(cardOf(at.bruno, id)).toContain("Danno magico 5 Accetta");
  });

  test("damage with no attacker is one throw, with or without protection", async () => {
    const burn = (protection, formula = "1d6") =>
      play(
        at,
        at.master,
        [[5, 6]],
        (options) =>
          api.hazard([the.token("Bruno"), the.token("Drone")], options).then(
            ({ message }) => message.id,
            ({ code }) => code,
          ),
        { formula, protection, label: "Incendio" },
      );
    await expectText(cardOf(at.master, await burn("physical"))).toMatch(/Bruno Danno 3.*Drone Danno 2/);
    await button(cardOf(at.bruno, await burn("none")), "Accetta").click();
    await expect.poll(() => healthOf(at.master, "Bruno")).toBe(15);
    expect([await burn("none", "999999d999999"), await burn("none", "abc")]).toEqual([
      "formulaTooBig",
      "formulaBroken",
    ]);
  });

  test("when the attacker's tab is gone, another of the same user rolls the damage", async () => {
    const tab = await seat(at.table, "player1");
    const id = await attack(at, tab, [[15, 20]], "Ada", ["Bruno"]);
    await tab.close();
    await forceDice(at.ada, [[8, 8]]);
    await defend(at, at.bruno, id, 3);
    await expectText(cardOf(at.bruno, id)).toContain("Danno 6");
  });

  test("a card outlives its weapon, its defender and its attacker", async () => {
    const id = await attack(at, at.ada, [[15, 20]], "Ada", ["Drone"]);
    await play(at, at.master, [], async () => {
      await the.item("Ada", "Coltello").delete();
      await the.token("Drone").delete();
      await the.actor("Ada").delete();
    });
    await lookUpAgain(await reload(at.master));
    const card = await unfold(at.master, id);
    await expectText(card).toMatch(/Ada.*Interrotto Drone non c'è più.*Coltello 19.*Drone/);
    expect(await card.locator("[data-do]").count()).toBe(0);
    expect(await at.master.evaluate(() => game.messages.size)).toBe(1);
  });

  test("a pop-out and a notification show the same card, act once and follow the log", async () => {
    const first = await attack(at, at.ada, [[2, 20]], "Ada", ["Bruno"], { skill: "ranged" });
    await at.bruno.evaluate(
      (id) =>
        void new foundry.applications.sidebar.apps.ChatPopout({ message: the.message(id) }).render({ force: true }),
      first,
    );
    const popout = at.bruno.locator(".chat-popout .sid-card");
    await expect.poll(() => popout.innerHTML()).toBe(await cardOf(at.bruno, first).locator(".sid-card").innerHTML());
    await forceDice(at.bruno, [[18, 20]]);
    await button(popout, "Resistenza").dblclick();
    for (const copy of [popout, cardOf(at.bruno, first)]) await expectText(copy).toContain(": Resiste");
    await at.bruno.locator(".chat-popout [data-action=close]").click();

    await at.bruno.locator("[data-sidebar-tab=actors]").click();
    const second = await attack(at, at.ada, [[2, 20]], "Ada", ["Bruno"], { skill: "ranged" });
    await forceDice(at.bruno, [[18, 20]]);
    await button(at.bruno.locator(`#chat-notifications [data-message-id="${second}"]`), "Resistenza").click();
    await at.bruno.locator("[data-sidebar-tab=chat]").click();
    await expectText(cardOf(at.bruno, second)).toContain(": Resiste");
    expect(await at.bruno.evaluate(() => game.messages.size)).toBe(4);
  });

  test("a contest whose usual answer is hidden preselects the same skill", async () => {
    const skills = ["brawl", "will", "persuade"].map((id) => ({
      id,
      name: id,
      characteristic: "charisma",
      use: "none",
      hidden: id === "will",
    }));
    await play(at, at.master, [], (list) => void game.settings.set("sid-scorte", "ruleset", { skills: list }), skills);
    const id = await attack(at, at.ada, [[10, 20]], "Ada", ["Bruno"], { skill: "persuade" });
    expect(await cardOf(at.bruno, id).locator("[name=skill]").inputValue()).toBe("persuade");
  });

  test("the Master accepts every row at once, each with its own figure", async () => {
    const burn = async () =>
      (await api.hazard(["Ada", "Bruno", "Drone"].map(the.token), { formula: "1d6" })).message.id;
    const id = await play(at, at.master, [[5, 6]], burn);
    await rowOf(at.master, id, "Bruno").locator("[name=amount]").fill("1");
    await button(cardOf(at.master, id), "Accetta tutti").click();
    await expect
      .poll(() => Promise.all(["Ada", "Bruno", "Drone"].map((name) => healthOf(at.ada, name))))
      .toEqual([15, 19, 15]);
  });

  test("a counter-blow's formula names its characteristic as the sheet does", async () => {
    await at.bruno.evaluate(() =>
      the.item("Bruno", "Spranga").update({ "system.damage": "1d6 + @characteristics.strength" }),
    );
    const id = await attack(at, at.ada, [[2, 20]], "Ada", ["Bruno"]);
    await defend(at, at.bruno, id, 18);
    await unfold(at.bruno, id);
    await choices(at.bruno, id).toContain("Spranga 1d6 + Forza");
  });
});
