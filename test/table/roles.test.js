import { describe, expect, test } from "vitest";
import { codeOf, useCast, VERSIONS } from "./support/cast.js";

const OBSERVER = 2;
const OWNER = 3;

const PILOT = {
  name: "Pilota",
  type: "character",
  img: "portraits/pilot.webp",
  prototypeToken: { texture: { src: "tokens/pilot.webp" } },
  ownership: { default: OBSERVER },
  system: {
    characteristics: { agility: 4 },
    skills: { ranged: { grade: 3 } },
    health: { value: 5, max: 17 },
    experience: 9,
    notes: "<p>È un androide.</p>",
  },
  items: [
    { name: "Lanciachiodi", type: "weapon", system: { skill: "ranged", ammunition: "Chiodini", equipped: true } },
    { name: "Chiodini", type: "gear", system: { quantity: 6 } },
    { name: "Lampada", type: "gear", system: { supply: { die: 8, each: "turn" } } },
    { name: "Fionda", type: "recipe" },
  ],
};

const inventoryOf = (actor) => actor.items.map(({ name, system }) => `${name} ${system.quantity ?? ""}`.trim());

/** Makes the role and a blank character of Ada's player. Gives both as that player's tab has them. */
async function makePair({ master, ada, rest }, changes = {}) {
  const blank = { name: "Zoe", type: "character", ownership: { [ada.game.user.id]: OWNER } };
  await master.Actor.createDocuments([{ ...PILOT, ...changes }, blank]);
  await rest();
  return { role: ada.actor("Pilota"), zoe: ada.actor("Zoe") };
}

describe.each(VERSIONS)("a role, on v%i", (version) => {
  useCast({ version });

  test("gives its numbers, full health, pictures and kit, once, and none of its notes or experience", async (at) => {
    const { role, zoe } = await makePair(at);
    await Promise.all([at.ada.api.applyRole(zoe, role), at.ada.api.applyRole(zoe, role)]);
    expect(zoe.toObject()).toMatchObject({
      name: "Zoe",
      img: "portraits/pilot.webp",
      prototypeToken: { name: "Zoe", texture: { src: "tokens/pilot.webp" } },
      system: { characteristics: { agility: 4 }, health: { value: 17, max: 17 }, experience: 0, notes: "" },
    });
    expect(inventoryOf(zoe)).toEqual(["Lanciachiodi 1", "Chiodini 6", "Lampada 1", "Fionda"]);
    expect(zoe.items.getName("Lanciachiodi").system.equipped).toBe(true);
  });

  test("replaces a played character's numbers and its token's picture, and keeps all that it has", async (at) => {
    const { role } = await makePair(at);
    const hero = at.ada.actor("Ada");
    await hero.update({ system: { notes: "<p>Mie.</p>", experience: 2 } });
    await hero.createEmbeddedDocuments("Item", [{ name: "Chiodini", type: "gear", system: { quantity: 2 } }]);
    const before = hero.items.map(({ id }) => id);
    await at.ada.api.applyRole(hero, role);
    await at.rest();
    expect(hero.items.map(({ id }) => id)).toEqual(expect.arrayContaining(before));
    expect(inventoryOf(hero).filter((line) => line.startsWith("Chiodini"))).toEqual(["Chiodini 6"]);
    expect(hero.system).toMatchObject({ notes: "<p>Mie.</p>", points: { characteristics: 4, grades: 3, left: 2 } });
    expect(at.master.token("Ada")._source.texture.src).toBe("tokens/pilot.webp");
  });
});

describe("roles and points", () => {
  useCast({ version: 14 });

  test("a second role puts the first kit away, but for a shelter, so that no armours add up", async (at) => {
    const armour = (name, physical) => ({ name, type: "armor", system: { equipped: true, protection: { physical } } });
    const { role, zoe } = await makePair(at, { items: [...PILOT.items, armour("Tuta", 1)] });
    const mask = { name: "Maschera", type: "gear", system: { equipped: true, shelters: ["Senz'aria"] } };
    await zoe.createEmbeddedDocuments("Item", [armour("Giubbotto", 2), mask]);
    const equipped = () => zoe.items.filter(({ system }) => system.equipped).map(({ name }) => name);
    for (let times = 0; times < 2; times++) {
      await at.ada.api.applyRole(zoe, role);
      expect(equipped()).toEqual(["Maschera", "Lanciachiodi", "Tuta"]);
    }
    expect([zoe.items.size, zoe.system.protection.physical]).toEqual([7, 1]);

    await at.master.api.applyRole(at.master.actor("Zoe"), await at.master.Actor.create({ ...PILOT, items: [] }));
    await at.rest();
    expect(equipped()).toEqual(["Maschera", "Lanciachiodi", "Tuta"]);
  });

  test("a role's receipts stay behind", async (at) => {
    const { role, zoe } = await makePair(at);
    await at.master.api.give(at.master.actor("Pilota").items.getName("Chiodini"), at.master.actor("Ada"), {
      quantity: 1,
    });
    await at.rest();
    expect(role.items.getName("Chiodini").system.ledger.receipts).not.toEqual([]);
    await at.ada.api.applyRole(zoe, role);
    expect([zoe, ...zoe.items].flatMap(({ system }) => system.ledger?.receipts ?? [])).toEqual([]);
  });

  test("a role is refused for another's character, for an NPC, and from a sheet that the user cannot read", async (at) => {
    const { role, zoe } = await makePair(at, { ownership: { default: 1 } });
    const { ada, master } = at;
    expect([
      await codeOf(ada.api.applyRole(zoe, role)),
      await codeOf(ada.api.applyRole(ada.actor("Bruno"), ada.actor("Ada"))),
      await codeOf(ada.api.applyRole(zoe, ada.actor("Infermeria"))),
      await codeOf(ada.api.applyRole(zoe, "Pilota")),
      await codeOf(master.api.applyRole(master.token("Drone"), master.actor("Pilota"))),
    ]).toEqual(["roleUnseen", "notOwner", "notRole", "notCreature", "takesNoRole"]);
    expect(inventoryOf(zoe)).toEqual([]);
  });

  test("the points count stored values, hidden skills too, and follow the house rules", async (at) => {
    const { zoe } = await makePair(at);
    await zoe.update({
      system: {
        characteristics: { strength: 12 },
        skills: { melee: { grade: 10 }, gone: { grade: 5 } },
        experience: 6,
      },
    });
    const changes = [{ key: "system.characteristics.strength", mode: 2, value: "5" }];
    await zoe.createEmbeddedDocuments("ActiveEffect", [{ name: "Siero", changes }]);
    expect(zoe.system.characteristics.strength).toBe(17);
    expect(zoe.system.points.left).toBe(1);
    await at.master.flows.editRules((rules) => (rules.points.characteristics = "9"));
    await at.rest();
    expect(zoe.system.points.left).toBe(-5);
  });

  test("a blank character is made once for each player who has none, and never for a banned one", async (at) => {
    const { game, flows } = at.master;
    await game.users.getName("player8").update({ role: 0 });
    const everyone = game.users.contents;
    await Promise.all([flows.giveBlankCharacters(everyone), flows.giveBlankCharacters(everyone)]);
    const made = game.actors.filter(({ name }) => name.startsWith("Personaggio di"));
    const seated = everyone.filter(({ character }) => made.includes(character));
    expect(seated.map(({ name }) => name)).toEqual(["player3", "player4", "player5", "player6", "player7"]);
    expect(made).toHaveLength(5);
    expect(seated.filter((user) => !user.character.testUserPermission(user, "OWNER"))).toEqual([]);
  });
});
