import { describe, expect, test } from "vitest";
import { useCast } from "./support/cast.js";

describe("house rules", () => {
  useCast({ version: 14 });

  const setRules = ({ master, rest }, rules) => master.game.settings.set("sid-scorte", "ruleset", rules).then(rest);

  /** What a check adds to its die. */
  async function bonus({ ada, rest }, name) {
    await rest();
    const { id } = ada.flows.ruleset().skills.find((skill) => skill.name === name);
    ada.dice = [[1, 20]];
    return (await ada.api.check(ada.actor("Ada"), { skill: id })).total - 1;
  }

  function editorOf({ master: { flows } }) {
    const named = (skills, name) => skills.find((skill) => skill.name === name);
    return {
      add: (name) => flows.editRules(flows.addSkill(name)),
      rename: (name, to) => flows.editRules(({ skills }) => (named(skills, name).name = to)),
      remove: (name) => flows.editRules(({ skills }) => skills.splice(skills.indexOf(named(skills, name)), 1)),
      load: (rules) => flows.editRules(flows.importRules(rules)),
    };
  }

  /** Ada gets a grade of 4 in a new skill, and a weapon of that skill and a tool with +2 to it. */
  async function teach(at, name) {
    await editorOf(at).add(name);
    const { id } = at.master.flows.ruleset().skills.at(-1);
    const hero = at.master.actor("Ada");
    await hero.update({ [`system.skills.${id}.grade`]: 4 });
    await hero.createEmbeddedDocuments("Item", [
      { name: "Cloche", type: "gear", system: { equipped: true, modifiers: [{ target: id, value: 2 }] } },
      { name: "Cannone", type: "weapon", system: { skill: id } },
    ]);
  }

  test("a skill that is renamed, removed and added under either name has its grades", async (at) => {
    const editor = editorOf(at);
    await editor.rename("Medicina", "Cura");
    await editor.remove("Cura");
    await editorOf({ master: await at.join("master2") }).add("cura");
    expect(await bonus(at, "Cura")).toBe(3 + 2);
    await editor.remove("Cura");
    await editor.add("Medicina");
    expect(await bonus(at, "Medicina")).toBe(3 + 2);
  });

  test("a new skill takes no other's grades", async (at) => {
    const editor = editorOf(at);
    await teach(at, "C++");
    await editor.remove("C++");
    await editor.add("C#");
    await editor.add("C++");
    expect([await bonus(at, "C#"), await bonus(at, "C++")]).toEqual([3, 3 + 4 + 2]);
  });

  test.for(["is still there", "was removed"])("an imported skill is the one of its name that %s", async (state, at) => {
    const [editor, file] = [editorOf(at), structuredClone(at.master.flows.ruleset())];
    file.skills.push({ id: "pilotare", name: "Pilotare", characteristic: "strength", use: "none", hidden: false });
    await teach(at, "Pilotre");
    await editor.rename("Pilotre", "Pilotare");
    if (state === "was removed") await editor.remove("Pilotare");
    await editor.load(file);
    expect(await bonus(at, "Pilotare")).toBe(2 + 4 + 2);
    expect(at.ada.actor("Ada").items.getName("Cannone").system.skill).toBe(at.ada.flows.ruleset().skills.at(-1).id);
  });

  test("a grade stays with its name when a file renamed that skill and added it again", async (at) => {
    const editor = editorOf(at);
    await at.master.actor("Ada").update({ "system.skills.survival.grade": 4 });
    const before = await bonus(at, "Sopravvivenza");
    const file = structuredClone(at.master.flows.ruleset());
    const renamed = file.skills.find(({ id }) => id === "survival");
    file.skills.push({ ...renamed, id: "sopravvivenza" });
    renamed.name = "Botanica";
    for (let times = 0; times < 2; times++) {
      await editor.load(file);
      expect([await bonus(at, "Sopravvivenza"), await bonus(at, "Botanica")]).toEqual([before, before - 4]);
    }
  });

  test("a removed skill is called by its last name, and not by its id", async (at) => {
    const editor = editorOf(at);
    await editor.rename("Medicina", "Cura");
    await editor.remove("Cura");
    await at.rest();
    await expect(at.ada.api.check(at.ada.actor("Ada"), { skill: "medicine" })).rejects.toThrow("«Cura»");
  });

  test("a negative characteristic is subtracted, in initiative and in damage", async ({ master }) => {
    const token = master.token("Ada");
    await token.actor.update({ "system.characteristics.agility": -1 });
    await token.toggleCombatant();
    expect(token.combatant.getInitiativeRoll().formula).toBe("1d20 - 1");

    const bandage = token.actor.items.getName("Bende");
    await bandage.update({ "system.healing": "1d6 + @characteristics.agility - @characteristics.agility" });
    const { message } = await master.api.use(bandage);
    expect(message.rolls.at(-1).formula).toBe("1d6 - 1 + 1");
  });

  test("a setting with one characteristic keeps the other defaults", async (at) => {
    await setRules(at, { characteristics: { strength: "Vigore" } });
    expect(at.ada.flows.ruleset().characteristics).toMatchObject({ strength: "Vigore", intellect: "Intelligenza" });
    expect(await bonus(at, "Medicina")).toBe(3 + 2);
  });

  test("a malformed setting stops no check", async (at) => {
    const spoilt = { characteristics: null, skills: [null, { id: "medicine" }], checkDie: "d", qualities: {} };
    for (const rules of [spoilt, { skills: 7 }, []]) {
      await setRules(at, rules);
      expect(await bonus(at, "Medicina")).toBe(3 + 2);
    }
  });
});
