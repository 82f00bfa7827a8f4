import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { forceDice, notifications, openTable, reload, VERSIONS } from "./support/table.js";

const art = (name) => `systems/sid-scorte/assets/dice/${name}.svg`;

/** Runs in the page: short ways to make documents. */
function installMakers() {
  const actor = (type, system = {}, rest = {}) => Actor.create({ name: type, type, system, ...rest });
  const embed = async (parent, kind, data) => (await parent.createEmbeddedDocuments(kind, [data]))[0];
  globalThis.the = {
    actor,
    item: (owner, type, system = {}) => embed(owner, "Item", { name: type, type, system }),
    token: async (owner, data = {}) =>
      embed(game.scenes.active, "Token", (await owner.getTokenDocument(data)).toObject()),
    effect(parent, amounts) {
      const kind = game.release.generation < 14 ? { mode: 2 } : { type: "add" };
      const changes = Object.entries(amounts).map(([key, value]) => ({
        key: `system.${key}`,
        value: `${value}`,
        ...kind,
      }));
      const data = game.release.generation < 14 ? { changes } : { system: { changes } };
      return embed(parent, "ActiveEffect", { name: "Effetto", transfer: true, ...data });
    },
    async bonus(owner, skill) {
      const { message, total } = await game.system.api.check(owner, { skill });
      return total - message.rolls[0].dice[0].total;
    },
  };
}

describe.each(VERSIONS)("on v%i", (version) => {
  let table, master, player;
  beforeAll(async () => {
    table = await openTable({ version, world: { settings: [{ key: "sid-scorte.adventureOffered", value: true }] } });
    master = await table.join("master");
    player = await table.join("player1");
    await master.evaluate(installMakers);
    await master.evaluate(async () => void (await Scene.create({ name: "Nave", active: true })));
  });
  afterAll(() => table.close());

  const stored = (id) => table.snapshot().actors.find(({ _id }) => _id === id);
  const lastNotice = async () => (await notifications(master)).at(-1).text;
  const setRules = (rules) =>
    master.evaluate(async (value) => void (await game.settings.set("sid-scorte", "ruleset", value)), rules);
  const artOf = (id) =>
    expect.poll(() => player.evaluate((token) => game.scenes.active.tokens.get(token).texture.src, id));

  describe("a creature", () => {
    test("starts at 0 with 20 health, linked if a character and unlinked if a PNG", async () => {
      const made = await master.evaluate(async () =>
        [await the.actor("character"), await the.actor("npc")].map(({ system, prototypeToken }) => [
          Object.values(system.characteristics),
          system.skills.medicine.grade,
          { ...system.health },
          system.unarmed,
          prototypeToken.bar1.attribute,
          prototypeToken.actorLink,
        ]),
      );
      const usual = [[0, 0, 0, 0, 0, 0], 0, { value: 20, max: 20 }, "1d4", "health"];
      expect(made).toEqual([
        [...usual, true],
        [...usual, false],
      ]);
    });

    test("takes the world's starting health, unless it states its own", async () => {
      await setRules({ startingHealth: 12 });
      const healths = await master.evaluate(async () => {
        const made = await Promise.all(
          [{}, { max: 30 }, { value: 5 }, { value: 40 }].map((health) => the.actor("npc", { health })),
        );
        return made.map(({ system: { health } }) => `${health.value}/${health.max}`);
      });
      await setRules({});
      expect(healths).toEqual(["12/12", "30/30", "5/12", "40/40"]);
    });

    test("keeps a macro's numbers within their ranges", async () => {
      const id = await master.evaluate(async () => {
        const actor = await the.actor("character");
        const characteristics = { strength: 500, agility: -500 };
        await actor.update({
          system: { characteristics, skills: { melee: { grade: 101 }, ars: { grade: -1 } }, health: { max: 8 } },
        });
        await (await the.item(actor, "gear")).update({ "system.quantity": -3 });
        return actor.id;
      });
      expect(stored(id).system).toMatchObject({
        characteristics: { strength: 100, agility: -20 },
        skills: { melee: { grade: 100 }, ars: { grade: 0 } },
        health: { value: 8, max: 8 },
      });
      expect(stored(id).items[0].system.quantity).toBe(0);
    });

    test("derives bonuses and protection from what is equipped, and stores neither", async () => {
      const { id, before, seen } = await master.evaluate(async () => {
        const actor = await the.actor("character", {
          characteristics: { intellect: 3 },
          skills: { medicine: { grade: 2 } },
        });
        const before = actor.toObject().system;
        const kit = await the.item(actor, "armor", {
          quantity: 3,
          modifiers: [{ target: "medicine", value: 5 }],
          protection: { physical: 2 },
        });
        const seen = [];
        for (const system of [{}, { equipped: true }, { quantity: 0 }, { quantity: 1 }]) {
          await kit.update({ system });
          seen.push([await the.bonus(actor, "medicine"), actor.system.protection.physical]);
        }
        return { id: actor.id, before, seen };
      });
      expect(seen).toEqual([
        [5, 0],
        [10, 2],
        [5, 0],
        [10, 2],
      ]);
      expect(stored(id).system).toEqual(before);
      expect(Object.keys(before.skills)).toEqual(["medicine"]);
    });

    test("takes effects on a characteristic, a grade, a grade never set and protection", async () => {
      const { id, on, off } = await master.evaluate(async () => {
        const actor = await the.actor("character", {
          characteristics: { intellect: 3 },
          skills: { medicine: { grade: 2 } },
        });
        const effect = await the.effect(actor, {
          "characteristics.intellect": 1,
          "skills.medicine.grade": 2,
          "skills.craft.grade": 4,
          "protection.magic": 3,
        });
        const read = async () => [
          await the.bonus(actor, "medicine"),
          await the.bonus(actor, "craft"),
          actor.system.protection.magic,
        ];
        const on = await read();
        await actor.update({ "system.characteristics.agility": 1 });
        await effect.update({ disabled: true });
        return { id: actor.id, on, off: await read() };
      });
      expect([on, off]).toEqual([
        [8, 8, 3],
        [5, 3, 0],
      ]);
      expect([stored(id).system.characteristics.intellect, stored(id).system.skills]).toEqual([
        3,
        { medicine: { grade: 2 } },
      ]);
    });

    test("is never pushed out of range by an effect", async () => {
      const values = await master.evaluate(async () => {
        const actor = await the.actor("npc");
        await the.effect(actor, {
          "characteristics.strength": -50,
          "skills.melee.grade": -2,
          "protection.physical": -3,
        });
        const { characteristics, skills, protection } = actor.system;
        return [characteristics.strength, skills.melee.grade, protection.physical];
      });
      expect(values).toEqual([-20, 0, 0]);
    });

    test("has an item's effects only while the item is equipped and in stock", async () => {
      const seen = await master.evaluate(async () => {
        const actor = await the.actor("character");
        const ring = await the.item(actor, "gear");
        await the.effect(ring, { "characteristics.charisma": 2 });
        const seen = [];
        for (const system of [{}, { equipped: true }, { quantity: 0 }]) {
          await ring.update({ system });
          seen.push(actor.system.characteristics.charisma);
        }
        return seen;
      });
      expect(seen).toEqual([0, 2, 0]);
    });

    test("is marked as down at 0 health set by hand, once, and cleared above it", async () => {
      const uuid = await master.evaluate(async () => (await the.token(await the.actor("npc"))).actor.uuid);
      const setHealth = (value) =>
        master.evaluate(
          async ([at, health]) => void (await fromUuidSync(at).update({ "system.health.value": health })),
          [uuid, value],
        );
      const marks = () =>
        expect.poll(() => player.evaluate((at) => fromUuidSync(at).effects.map(({ statuses }) => [...statuses]), uuid));
      await setHealth(0);
      await marks().toEqual([["dead"]]);
      await setHealth(1);
      await marks().toEqual([]);
    });
  });

  test.each([
    ["actor", "unarmed", "", "la formula è vuota", "1d4"],
    ["actor", "unarmed", "abc", "«abc» non è una formula valida", "1d4"],
    ["weapon", "damage", "1d6 +", "«1d6 +» non è una formula valida", "1d6"],
    ["weapon", "damage", "999999d999999", "supera il limite", "1d6"],
    ["weapon", "healing", "tanto", "«tanto» non è una formula valida", ""],
  ])("an %s's %s of %j is refused with its cause, and the stored one stays", async (...row) => {
    const kept = await master.evaluate(async ([kind, field, typed]) => {
      const actor = await the.actor("character");
      const subject = kind === "actor" ? actor : await the.item(actor, kind);
      await subject.update({ [`system.${field}`]: typed });
      return subject.system[field];
    }, row);
    expect(await lastNotice()).toContain(row[3]);
    expect(kept).toBe(row[4]);
  });

  test("a damage is stored tidy, or blank for a weapon that does not wound", async () => {
    const seen = await master.evaluate(async () => {
      const weapon = await the.item(await the.actor("character"), "weapon");
      const type = async (damage) => (await weapon.update({ system: { damage } })).system.damage;
      return [await type("D8+1"), await type("")];
    });
    expect(seen).toEqual(["1d8 + 1", ""]);
  });

  describe("an area", () => {
    test("starts as a d6, and restocks to its first die unless told another", async () => {
      const dice = await master.evaluate(async () => {
        const areas = await Promise.all(
          [{}, { die: 10 }, { die: 4, fullDie: 12 }, { die: 0 }].map((system) => the.actor("area", system)),
        );
        const first = areas.map(({ system }) => system.die);
        await areas[1].update({ "system.die": 4 });
        for (const area of areas) await game.system.api.restock(area);
        return [first, areas.map(({ system }) => system.die)];
      });
      expect(dice).toEqual([
        [6, 10, 4, 0],
        [6, 10, 12, 6],
      ]);
    });

    test("refuses a die that is not on the ladder", async () => {
      const die = await master.evaluate(async () => {
        const area = await the.actor("area", { die: 8 });
        await area.update({ "system.die": 7 });
        return area.system.die;
      });
      await table.sync();
      expect([die, table.takeProblems()]).toEqual([8, [expect.stringContaining("Invalid write")]]);
    });

    test("is LIMITED when new or imported, and stays out of the players' sidebar", async () => {
      const ids = await master.evaluate(async () => {
        const made = await the.actor("area");
        const imported = await Actor.create({ ...made.toObject(), ownership: { default: 0 } });
        const secret = await the.actor("area", {}, { ownership: { default: 0 } });
        const known = await the.actor("npc", {}, { ownership: { default: 1 } });
        return [made, imported, secret, known].map(({ id }) => id);
      });
      await table.sync();
      expect(await player.evaluate((all) => all.map((id) => game.actors.get(id).permission), ids)).toEqual([
        1, 1, 0, 1,
      ]);
      await player.click("[data-sidebar-tab=actors]");
      const listed = () => Promise.all(ids.map((id) => player.locator(`[data-entry-id="${id}"]`).count()));
      await expect.poll(listed).toEqual([0, 0, 0, 1]);
    });

    test("shows its die on every linked token, but keeps a picture that the Master chose", async () => {
      const { id, tokens } = await master.evaluate(async () => {
        const area = await the.actor("area", { die: 8 });
        const tokens = [
          await the.token(area),
          await the.token(area),
          await the.token(area, { texture: { src: "systems/sid-scorte/assets/icons/gear.svg" } }),
        ];
        return { id: area.id, tokens: tokens.map((token) => token.id) };
      });
      for (const [system, name] of [
        [{}, "d8"],
        [{ die: 4 }, "d4"],
        [{ die: 0 }, "exhausted"],
        [{ damaged: true }, "damaged"],
      ]) {
        await master.evaluate(
          async ([area, changes]) => void (await game.actors.get(area).update({ system: changes })),
          [id, system],
        );
        await table.sync();
        for (const token of tokens.slice(0, 2)) await artOf(token).toBe(art(name));
        expect([stored(id).img, stored(id).prototypeToken.texture.src]).toEqual([art(name), art(name)]);
      }
      await artOf(tokens[2]).toContain("icons/gear.svg");
    });

    test("has its own stock in an unlinked copy, which inherits no later change", async () => {
      await forceDice(master, [[1, 8]]);
      const { copy, seen } = await master.evaluate(async () => {
        const area = await the.actor("area", { die: 8 });
        const [copy, idle] = [await the.token(area, { actorLink: false }), await the.token(area, { actorLink: false })];
        await game.system.api.search(copy);
        const dice = () => [area, copy.actor, idle.actor].map(({ system }) => system.die);
        const searched = dice();
        await area.update({
          system: { die: 20, fullDie: 20, damaged: true, conditions: [{ name: "Incendio", shift: -1 }] },
        });
        const { fullDie, damaged, conditions } = idle.actor.system;
        return { copy: copy.id, seen: [searched, dice(), [fullDie, damaged, conditions]] };
      });
      expect(seen).toEqual([
        [8, 6, 8],
        [20, 6, 8],
        [8, false, []],
      ]);
      await table.sync();
      await artOf(copy).toBe(art("d6"));
    });

    test("leaves a token that is unlinked later the stock of that moment", async () => {
      await forceDice(master, [[1, 10]]);
      const id = await master.evaluate(async () => {
        const token = await the.token(await the.actor("area", { die: 10 }));
        await game.system.api.search(token);
        await token.update({ actorLink: false });
        return token.id;
      });
      await table.sync();
      const dice = await master.evaluate(async (tokenId) => {
        const token = game.scenes.active.tokens.get(tokenId);
        await token.baseActor.update({ "system.die": 4 });
        return [token.baseActor.system.die, token.actor.system.die];
      }, id);
      expect(dice).toEqual([4, 8]);
      await artOf(id).toBe(art("d8"));
    });
  });

  test("a duplicate keeps its original's state and none of its history", async () => {
    await forceDice(master, [[1, 8]]);
    const copies = await master.evaluate(async () => {
      const [area, victim] = [await the.actor("area", { die: 8 }), await the.actor("npc")];
      const { api } = game.system;
      await api.search(area);
      await api.applyDamage((await api.hazard(victim, { formula: "4" })).message);
      const stack = await the.item(victim, "gear", { quantity: 5 });
      await api.give(stack, await the.actor("npc"), { quantity: 2 });
      const originals = [area, victim, stack];
      const clones = await Promise.all(originals.map((original) => original.clone({}, { save: true })));
      const hasHistory = ({ system }) => system.account.ledger.entries.length > 0;
      return {
        state: clones.map(({ system }) => system.account.state),
        history: [...originals, ...clones].map(hasHistory),
      };
    });
    expect(copies).toEqual({
      state: [{ die: 6, damaged: false }, { health: 16 }, { quantity: 3 }],
      history: [true, true, true, false, false, false],
    });
  });

  test("initiative follows the world's rules, and an area never joins the fight", async () => {
    const joined = await master.evaluate(async () => {
      const fighter = await the.actor("character", { characteristics: { agility: 2, insight: 5 } });
      for (const actor of [fighter, await the.actor("area")]) await (await the.token(actor)).toggleCombatant();
      return game.combat.combatants.map(({ actor }) => actor.type);
    });
    expect([joined, await lastNotice()]).toEqual([["character"], "Le aree non partecipano ai combattimenti."]);
    const roll = () =>
      master.evaluate(async () => {
        const [combatant] = game.combat.combatants;
        await game.combat.rollInitiative([combatant.id]);
        return combatant.initiative;
      });
    await forceDice(master, [
      [11, 20],
      [7, 12],
    ]);
    expect(await roll()).toBe(11 + 2);
    await setRules({ checkDie: 12, initiative: "insight" });
    expect(await roll()).toBe(7 + 5);
    await setRules({});
  });

  test("the three Roll classes survive minification and a reload", async () => {
    await forceDice(master, [
      [13, 20],
      [4, 6],
      [9, 20],
    ]);
    const ids = await master.evaluate(async () => {
      const { check, search, oppose } = game.system.api;
      const actor = await the.actor("character");
      const results = [
        await check(actor, { skill: "craft", difficulty: 15 }),
        await search(await the.actor("area")),
        await oppose(actor, null),
      ];
      return results.map(({ message }) => message.id);
    });
    await reload(player);
    const rolls = await player.evaluate(
      (all) =>
        all
          .map((id) => game.messages.get(id).rolls[0])
          .map((roll) => [roll.constructor.name, roll.outcome ?? roll.face ?? roll.options.label, roll.total]),
      ids,
    );
    expect(rolls).toEqual([
      ["CheckRoll", "partial", 13],
      ["SupplyRoll", 4, 4],
      ["OpposedRoll", "Lotta", 9],
    ]);
  });
});
