import { describe, expect, test } from "vitest";
import { healthOf, ofType, trap } from "../simulation/support/seat.js";
import { codeOf, itemOf, useCast, VERSIONS } from "./support/cast.js";

/** An actor's own effects, each as its turns left by name. */
const turnsOn = (tab, name) =>
  Object.fromEntries(tab.actor(name).effects.map((effect) => [effect.name, effect.flags["sid-scorte"]?.turns ?? null]));

/** What a check adds, by name. */
async function partsOf(tab, name, skill) {
  const { message } = await tab.api.check(tab.token(name), { skill });
  return message.rolls[0].options.parts.flatMap(({ label, value }) => (value ? `${label} ${value}` : []));
}

describe.each(VERSIONS)("on v%i", (version) => {
  useCast({ version });

  function effect(name, amounts) {
    const kind = version < 14 ? { mode: 2 } : { type: "add" };
    const changes = Object.entries(amounts).map(([key, value]) => ({
      key: `system.${key}`,
      value: `${value}`,
      ...kind,
    }));
    return { name, ...(version < 14 ? { changes } : { system: { changes } }) };
  }

  const carry = async (tab, name, data) => (await tab.actor(name).createEmbeddedDocuments("Item", [data]))[0];

  describe("a status", () => {
    test("counts once under its name, however it was applied, and on that token alone", async ({ master }) => {
      await master.actor("Drone").toggleStatusEffect("sickened");
      await master.api.setStatus(master.token("Drone"), "sickened");
      await master
        .actor("Drone")
        .createEmbeddedDocuments("ActiveEffect", [{ name: "Veleno", statuses: ["sickened", "injured"] }]);
      expect(await partsOf(master, "Drone", "stealth")).toEqual(["Nausea -2", "Ferita grave -2"]);
      expect(await partsOf(master, "Drone", "search")).toEqual(["Nausea -2"]);
      expect(await partsOf(master, "Tecnico", "stealth")).toEqual([]);
      await master.api.setStatus(master.token("Drone"), "sickened", { active: false });
      expect(turnsOn(master, "Drone")).toEqual({});
    });

    test("keeps its name on a card with all the others", async ({ master }) => {
      const { statuses } = master.flows.ruleset();
      for (const { id } of statuses) await master.api.setStatus(master.actor("Bruno"), id);
      expect(await partsOf(master, "Bruno", "athletics")).toEqual([
        "Agilità 1",
        "Nausea -2",
        "Al buio -2",
        "Ferita grave -2",
        "Sonno -10",
        "Al riparo 2",
        "Slancio 2",
      ]);
    });

    test("keeps its turns unless told, and refuses bad input", async ({ ada }) => {
      const set = (...args) => codeOf(ada.api.setStatus(ada.actor("Ada"), ...args));
      await Promise.all([set("shaken", { turns: 3 }), set("shaken")]);
      const bad = [0, -1, 1.5, "tre"].map((turns) => set("shaken", { turns }));
      expect(await Promise.all([...bad, set("cursed")])).toEqual([
        "outOfRange",
        "outOfRange",
        "notWhole",
        "notNumber",
        "unknownStatus",
      ]);
      expect(await codeOf(ada.api.setStatus(ada.actor("Bruno"), "shaken"))).toBe("notOwner");
      expect(turnsOn(ada, "Ada")).toEqual({ Panico: 3 });
      await set("shaken", { turns: null });
      expect(turnsOn(ada, "Ada")).toEqual({ Panico: null });
    });

    test("follows the house rules, beside Foundry's own", async ({ master, ada, rest }) => {
      await ada.api.setStatus(ada.actor("Ada"), "sickened");
      await master.flows.editRules((rules) => {
        rules.statuses = [{ ...rules.statuses[0], name: "Febbre", modifiers: [{ target: "search", value: -4 }] }];
      });
      await master.flows.editRules(master.flows.addStatus("Dead"));
      await rest();
      expect(ada.CONFIG.statusEffects.map(({ id }) => id)).toEqual(["sickened", "dead-2", "dead"]);
      expect([turnsOn(ada, "Ada"), await partsOf(ada, "Ada", "search")]).toEqual([{ Febbre: null }, ["Febbre -4"]]);
      await master.flows.editRules((rules) => (rules.statuses = []));
      await rest();
      await ada.api.setStatus(ada.actor("Ada"), "dead");
      expect([ada.actor("Ada").statuses.has("dead"), await partsOf(ada, "Ada", "search")]).toEqual([true, []]);
    });
  });

  test("effects count each under its name, and a malus reaches a grade of 0", async ({ ada }) => {
    await ada
      .actor("Ada")
      .createEmbeddedDocuments("ActiveEffect", [
        effect("Zoppo", { "skills.stealth.grade": -3 }),
        effect("Ombra", { "bonus.skills.stealth": 1 }),
        effect("Febbre", { "bonus.all": -1 }),
        effect("Fortuna", { "bonus.all": 1 }),
      ]);
    expect(await partsOf(ada, "Ada", "stealth")).toEqual(["Zoppo -3", "Ombra 1", "Febbre -1", "Fortuna 1"]);
  });

  describe("through a card", () => {
    /** Ada attacks with an item that she is given these fields on, and wins unless her die is low. */
    async function attack({ ada, master, rest }, item, system, { target = "Bruno", face = 20 } = {}) {
      await itemOf(ada, "Ada", item).update({ system });
      ada.dice = [[face, 20]];
      const { message } = await ada.api.oppose(ada.token("Ada"), ada.token(target), { item: itemOf(ada, "Ada", item) });
      await rest();
      master.dice = [[10, 20]];
      await master.api.defend(master.own(message));
      await rest();
      return (tab, command, options) => tab.api[command](tab.own(message), options).finally(rest);
    }
    const SLEEP = { damage: "", status: "asleep", statusTurns: 3 };

    test("a spell with no damage inflicts it when the target's owner accepts, once", async (at) => {
      const { master, ada, bruno } = at;
      const call = await attack(at, "Dardo", SLEEP);
      expect([turnsOn(ada, "Bruno"), bruno.api.pending().map(({ kind }) => kind)]).toEqual([{}, ["accept"]]);
      expect(await codeOf(call(ada, "applyDamage"))).toBe("notOwner");
      const codes = await Promise.all([bruno, master].map((tab) => codeOf(call(tab, "applyDamage"))));
      expect([codes.sort(), turnsOn(ada, "Bruno"), healthOf(ada, "Bruno")]).toEqual([
        ["alreadySettled", "done"],
        { Sonno: 3 },
        20,
      ]);
      await call(bruno, "undo");
      expect(turnsOn(ada, "Bruno")).toEqual({});
    });

    test("a spell that loses inflicts nothing", async (at) => {
      const call = await attack(at, "Dardo", SLEEP, { face: 1 });
      expect(await codeOf(call(at.bruno, "applyDamage"))).toBe("noDamage");
    });

    test("undo leaves a status that was there with its turns, whichever hit is undone first", async (at) => {
      const { bruno } = at;
      await bruno.api.setStatus(bruno.actor("Bruno"), "asleep", { turns: 1 });
      const calls = [await attack(at, "Dardo", { ...SLEEP, statusTurns: 5 }), await attack(at, "Dardo", SLEEP)];
      const seen = [];
      for (const command of ["applyDamage", "undo"]) {
        for (const call of calls) seen.push(await call(bruno, command).then(() => turnsOn(bruno, "Bruno").Sonno));
      }
      expect(seen).toEqual([5, 5, 3, 1]);
    });

    test("undo leaves a status that has been put on again by hand", async (at) => {
      const { bruno } = at;
      const call = await attack(at, "Dardo", SLEEP);
      await call(bruno, "applyDamage");
      for (const active of [false, true]) await bruno.actor("Bruno").toggleStatusEffect("asleep", { active });
      await call(bruno, "undo");
      expect(turnsOn(bruno, "Bruno")).toEqual({ Sonno: null });
    });

    test.for([
      ["4", 16],
      ["", 20],
    ])("a counter-blow with a damage of '%s' inflicts it", async ([damage, health], at) => {
      const { ada, bruno } = at;
      const item = itemOf(bruno, "Bruno", "Spranga");
      await item.update({ system: { damage, status: "injured" } });
      const call = await attack(at, "Coltello", { status: "asleep" }, { face: 1 });
      await call(bruno, "rollDamage", { item });
      await call(ada, "applyDamage");
      expect([turnsOn(ada, "Ada"), healthOf(ada, "Ada"), turnsOn(ada, "Bruno")]).toEqual([
        { "Ferita grave": null },
        health,
        {},
      ]);
    });

    test("an NPC takes it at once under that setting", async (at) => {
      const { master } = at;
      await master.game.settings.set("sid-scorte", "npcAutoDamage", true);
      await attack(at, "Dardo", SLEEP, { target: "Drone" });
      expect([turnsOn(master, "Drone"), turnsOn(master, "Tecnico")]).toEqual([{ Sonno: 3 }, {}]);
    });

    test.for(["die before", "die after"])("the next referee finishes the work, and once (%s)", async (fault, at) => {
      const { bruno } = at;
      const call = await attack(at, "Coltello", { damage: "6", status: "injured", statusTurns: 2 });
      trap(await at.join("master"), ofType("ActiveEffect"), () => fault);
      await call(bruno, "applyDamage");
      expect([turnsOn(bruno, "Bruno"), healthOf(bruno, "Bruno")]).toEqual([{ "Ferita grave": 2 }, 16]);
    });

    test("a slow writer gives it once, and an undo takes it back", async (at) => {
      const { table, master, bruno, rest } = at;
      const call = await attack(at, "Dardo", SLEEP);
      const card = bruno.game.messages.find(({ type }) => type === "opposed");
      trap(master, ofType("ActiveEffect"), () => master.stall(15_000));
      await bruno.api.applyDamage(card);
      await call(bruno, "undo");
      await rest();
      const creations = table.writes.filter(({ type, action }) => type === "ActiveEffect" && action === "create");
      expect([creations.length, turnsOn(bruno, "Bruno")]).toEqual([1, {}]);
    });

    test("the last dose cures, gives its effects after its item is gone, and is undone whole", async (at) => {
      const { ada, bruno, rest } = at;
      await bruno.api.setStatus(bruno.actor("Bruno"), "sickened", { turns: 4 });
      const system = { consumable: true, cures: "sickened", status: "inspired", statusTurns: 2 };
      const effects = [effect("Vigore", { "bonus.skills.search": 3 })];
      const tonic = await carry(ada, "Ada", { name: "Tonico", type: "gear", system, effects });
      const { message } = await ada.api.use(tonic, { target: ada.token("Bruno") });
      await tonic.delete();
      await rest();
      await bruno.api.applyDamage(bruno.own(message));
      expect([turnsOn(bruno, "Bruno"), await partsOf(bruno, "Bruno", "search")]).toEqual([
        { Slancio: 2, Vigore: 2 },
        ["Vigore 3", "Slancio 2"],
      ]);
      await bruno.api.undo(bruno.own(message));
      expect(turnsOn(bruno, "Bruno")).toEqual({ Nausea: 4 });
    });

    test("undoing a cure gives back no status whose own card has been undone", async ({ ada }) => {
      async function take(name, system) {
        const item = await carry(ada, "Ada", { name, type: "gear", system: { consumable: true, ...system } });
        const { message } = await ada.api.use(item);
        await ada.api.applyDamage(message);
        return message;
      }
      const poison = await take("Fungo", { status: "sickened" });
      const cure = await take("Antidoto", { cures: "sickened" });
      await ada.api.undo(poison);
      await ada.api.undo(cure);
      expect(turnsOn(ada, "Ada")).toEqual({});
    });

    test("a second dose, and the equipped rest, do not add up", async ({ ada }) => {
      const system = { consumable: true, quantity: 3, equipped: true };
      const tonic = await carry(ada, "Ada", {
        name: "Tonico",
        type: "gear",
        system,
        effects: [effect("Vigore", { "bonus.all": 3 })],
      });
      for (let dose = 0; dose < 2; dose++) await ada.api.applyDamage((await ada.api.use(tonic)).message);
      expect(await partsOf(ada, "Ada", "search")).toEqual(["Vigore 3"]);
    });

    test("a remedy whose check fails cures nothing", async ({ ada }) => {
      const system = { cures: "sickened", check: { skill: "medicine", difficulty: 20 } };
      const remedy = await carry(ada, "Ada", { name: "Antidoto", type: "gear", system });
      await ada.api.setStatus(ada.actor("Ada"), "sickened");
      const codes = [];
      for (const face of [1, 20]) {
        ada.dice = [[face, 20]];
        codes.push(await codeOf(ada.api.applyDamage((await ada.api.use(remedy)).message)));
      }
      expect([codes, turnsOn(ada, "Ada")]).toEqual([["noDamage", "done"], {}]);
    });
  });
});
