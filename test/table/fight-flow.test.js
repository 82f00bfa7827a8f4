// What a fight does by itself, what it asks of people, and the line that it folds to.
import { describe, expect, test, vi } from "vitest";
import { healthOf } from "../simulation/support/seat.js";
import { itemOf, useCast } from "./support/cast.js";

useCast({ version: 13 });

// A skill's symbol is drawn from the page's address.
vi.stubGlobal("document", { baseURI: "http://localhost/" });

const d = (faces, ...shown) => shown.map((face) => [face, faces]);
const choose = (tab, name, value = true) => tab.game.settings.set("sid-scorte", name, value);
const repliesOf = (tab, act) => tab.game.messages.filter(({ system }) => system.move?.act === act);
const tasksOf = (tab, message) => tab.own(message).system.tasks.map(({ kind, party }) => `${kind} ${party.name}`);

function lineOf(tab, message) {
  const { fold } = tab.own(message).system.context.rows[0];
  return (
    fold && [fold.from[0].name, fold.to.name, fold.score, fold.result, fold.counter.result].filter(Boolean).join("|")
  );
}

async function attack({ rest }, tab, from, to, dice, options) {
  tab.dice.unshift(...dice);
  const { message } = await tab.api.oppose(tab.token(from), tab.token(to), { skill: "melee", ...options });
  await rest();
  return message;
}

async function defend({ rest }, tab, message, face, options) {
  tab.dice.unshift([face, 20]);
  await tab.api.defend(tab.own(message), options);
  await rest();
}

describe("a player's best defence", () => {
  test("is rolled once with two tabs and two Masters, in the open, and against attacks only", async (at) => {
    const { master, ada, bruno, join, rest } = at;
    await choose(bruno, "autoDefence");
    const [other, referee] = [await join("player2"), await join("master")];
    await referee.game.settings.set("core", "rollMode", "gmroll");
    expect(other.game.settings.get("sid-scorte", "autoDefence")).toBe(true);
    const message = await attack(at, ada, "Ada", "Bruno", d(20, 20), { modifier: 10 });
    const contest = await attack(at, ada, "Ada", "Bruno", [], { skill: "persuade" });
    const defences = repliesOf(master, "defend").map(({ system, whisper }) => [system.move.skill, whisper]);
    expect(defences).toEqual([["endurance", []]]);
    expect([tasksOf(bruno, message), tasksOf(bruno, contest)]).toEqual([["accept Bruno"], ["defend Bruno"]]);

    await choose(other, "autoDefence", false);
    await rest();
    expect(tasksOf(bruno, await attack(at, ada, "Ada", "Bruno", []))).toEqual(["defend Bruno"]);
  });

  test("needs no Master, and is the choice of the character's own player", async (at) => {
    const { master, ada, bruno, join, rest } = at;
    await master.actor("Ada").update({ ownership: { default: 3 } });
    await choose(bruno, "autoDefence");
    await join("player2");
    master.close();
    await rest();
    await attack(at, ada, "Ada", "Bruno", []);
    await attack(at, bruno, "Bruno", "Ada", []);
    expect(repliesOf(ada, "defend").map(({ system }) => system.party.name)).toEqual(["Bruno"]);
  });

  test("becomes the player's to make if it does not come", async (at) => {
    const { master, ada, bruno, rest } = at;
    await choose(bruno, "autoDefence");
    master.Hooks.on("sid-scorte.preDefend", () => false);
    await rest();
    const { message } = await ada.api.oppose(ada.token("Ada"), ada.token("Bruno"), { skill: "melee" });
    expect(tasksOf(ada, message)).toEqual([]);
    await rest();
    expect(tasksOf(ada, message)).toEqual(["defend Bruno"]);
  });
});

describe("damage to NPCs at once", () => {
  test("covers hits, counter-blows and hazards, once, and never a character or a healing", async (at) => {
    const { master, ada, bruno, join, rest } = at;
    for (const name of ["npcAutoDefence", "npcAutoDamage"]) await choose(master, name);
    await join("master2");
    await attack(at, ada, "Ada", "Drone", [...d(20, 20), ...d(8, 8)], { modifier: 10 });
    expect(healthOf(ada, "Drone")).toBe(15);
    const miss = await attack(at, master, "Drone", "Bruno", d(20, 1));
    await defend(at, bruno, miss, 20);
    bruno.dice = d(10, 9);
    await bruno.api.rollDamage(bruno.own(miss), { item: itemOf(bruno, "Bruno", "Spranga") });
    await master.api.hazard([master.token("Drone"), master.token("Bruno")], { formula: "2" });
    await ada.api.use(itemOf(ada, "Ada", "Bende"), { target: ada.token("Drone") });
    await rest();
    expect([healthOf(ada, "Drone"), healthOf(ada, "Bruno"), repliesOf(ada, "accept").length]).toEqual([7, 20, 3]);
  });

  test("reaches neither an older card nor an undone one, even after a reload", async ({ master, join, rest }) => {
    const burn = async (formula) => (await master.api.hazard(master.token("Drone"), { formula })).message;
    const older = await burn("1");
    await choose(master, "npcAutoDamage");
    const undone = await burn("4");
    await rest();
    expect(healthOf(master, "Drone")).toBe(16);
    await master.api.undo(undone);
    master.close();
    const back = await join("master");
    expect(healthOf(back, "Drone")).toBe(20);
    expect([older, undone].flatMap((card) => tasksOf(back, card))).toEqual(["accept Drone", "accept Drone"]);
  });
});

test.for([
  ["public", "24 a 4", [true, true, true]],
  ["gm", "? a 4", [false, true, true]],
  ["blind", "? a 4", [false, false, true]],
  ["self", "? a 4", [false, true, false]],
])(
  "a duel by post takes two visits, and the damage of a %s attack is as secret",
  async ([visibility, score, sees], at) => {
    const { master, ada, bruno, join, rest } = at;
    master.close();
    const message = await attack(at, ada, "Ada", "Bruno", d(20, 20), { visibility });
    ada.close();
    await join("player2");
    bruno.dice = d(8, 7);
    await defend(at, bruno, message, 1);
    expect(await bruno.api.applyDamage(bruno.own(message))).toEqual({ before: 20, after: 15 });
    await rest();
    expect(lineOf(bruno, message)).toBe(`Ada|Bruno|${score}|−5`);
    const tabs = [bruno, await join("player1"), await join("master")];
    expect(tabs.flatMap((tab) => repliesOf(tab, "damage").map(({ system }) => system.showsFigures))).toEqual(sees);
  },
);

test("with the attacker gone and two Masters there, the writer rolls the damage, once", async (at) => {
  const { ada, bruno, join } = at;
  const message = await attack(at, ada, "Ada", "Bruno", d(20, 20));
  ada.close();
  await join("master2");
  await defend(at, bruno, message, 1);
  expect(repliesOf(bruno, "damage").map(({ author }) => author.name)).toEqual(["master"]);
});

test("a damage that nobody rolled is asked of whoever is there", async (at) => {
  const { ada, bruno, rest } = at;
  const message = await attack(at, ada, "Ada", "Bruno", d(20, 20));
  ada.Hooks.on("preCreateChatMessage", () => false);
  await defend(at, bruno, message, 1);
  expect(tasksOf(bruno, message)).toEqual(["roll Ada"]);
  ada.close();
  await rest();
  expect(tasksOf(bruno, message)).toEqual(["roll Bruno"]);
});

describe("the offer of a counter-blow", () => {
  async function parry(at) {
    const message = await attack(at, at.master, "Drone", "Bruno", d(20, 1));
    await defend(at, at.bruno, message, 20);
    expect(tasksOf(at.bruno, message)).toEqual(["counter Bruno"]);
    return message;
  }

  test("is a task until the next round, and stays on the card", async (at) => {
    const { master, bruno, rest } = at;
    const { id: tokenId, actorId, parent } = master.token("Bruno");
    const combat = await master.CONFIG.Combat.documentClass.create({ scene: parent.id, active: true, round: 1 });
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]);
    const message = await parry(at);
    await attack(at, master, "Drone", "Ada", []);
    expect(tasksOf(bruno, message)).toEqual(["counter Bruno"]);
    await combat.update({ round: 2 });
    await rest();
    expect(tasksOf(bruno, message)).toEqual([]);
    expect(bruno.own(message).system.context.rows[0].wound.weapons[0]).toMatchObject({
      name: "Spranga",
      damage: "1d10",
    });
    await bruno.api.rollDamage(bruno.own(message));
    expect(tasksOf(bruno, message)).toEqual(["accept Drone"]);
  });

  test("out of combat lapses when the attacker strikes again, or falls", async (at) => {
    const [first, second] = [await parry(at), await parry(at)];
    expect(tasksOf(at.bruno, first)).toEqual([]);
    await at.master.actor("Drone").update({ "system.health.value": 0 });
    expect(tasksOf(at.master, second)).toEqual([]);
  });
});

describe("a settled row", () => {
  test("folds to a line in the table's words, and unfolds on an undo", async (at) => {
    const { master, ada, bruno, rest } = at;
    const hit = await attack(at, master, "Drone", "Bruno", [...d(20, 18), ...d(6, 6)]);
    await defend(at, bruno, hit, 10);
    expect(lineOf(ada, hit)).toBe(false);
    await master.api.applyDamage(hit);
    await rest();
    expect(lineOf(ada, hit)).toBe("Drone|Bruno|18 a 13|−4");
    await choose(master, "hideNpcFigures");
    await rest();
    expect([lineOf(ada, hit), lineOf(bruno, hit)]).toEqual(["Drone|Bruno|? a 13|Colpito", "Drone|Bruno|? a 13|−4"]);
    await master.api.undo(hit);
    expect(lineOf(master, hit)).toBe(false);

    for (const [skill, line] of [
      ["athletics", "Drone|Bruno|2 a 11|Schivato"],
      ["endurance", "Drone|Bruno|2 a 13|Resiste"],
    ]) {
      const miss = await attack(at, master, "Drone", "Bruno", d(20, 2));
      await defend(at, bruno, miss, 10, { skill });
      expect(lineOf(master, miss)).toBe(line);
    }
  });

  test("of a blind attack looks the same to its attacker, and waits for nothing, whoever won", async (at) => {
    for (const face of [1, 20]) {
      const message = await attack(at, at.ada, "Ada", "Bruno", d(20, 10), { visibility: "blind" });
      await defend(at, at.bruno, message, face, { visibility: "gm" });
      expect([lineOf(at.ada, message), tasksOf(at.ada, message)]).toEqual([
        "Ada|Bruno|L'esito lo conosce il Master",
        [],
      ]);
    }
  });
});
