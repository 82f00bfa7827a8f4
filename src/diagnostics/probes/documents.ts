import { participantOf } from "../../chat";
import { addingEffect, deletion, listen, TAB_ID, updatePaths, valueAt } from "../../foundry";
import { withoutNotice } from "../patches";
import { expectAll, expectSoon, type Probes } from "../probe";
import { areaIn, creatureIn, itemOf, quantityOf } from "../scratch";

/** The options with which the `updateActor` hook hears of an update, if it does. */
async function heardOptions(actor: Actor.Implementation, changes: Record<string, unknown>, options = {}) {
  let heard = {};
  const updateActor = ({ uuid }: Actor.Implementation, _changes: object, received: object) => {
    if (uuid === actor.uuid) heard = received;
  };
  const stop = listen({ updateActor });
  await updatePaths(actor, changes, options).finally(stop);
  return heard;
}

export const documents: Probes = {
  async creation(scratch) {
    const area = await scratch.area({ die: 10 });
    await area.update({ system: { die: 8 } });
    await expectSoon("history", () => areaIn(area).history.length, 1);
    const imported = await scratch.make("Actor", { ...area.toObject(), ownership: { default: 0 } });
    const npc = await scratch.make("Actor", { type: "npc" });
    expectAll({
      fullDie: [areaIn(area).fullDie, 10],
      linked: [area.prototypeToken.actorLink, true],
      showsName: [participantOf(await scratch.place(npc, false)).masked, false],
      copiedHistory: [areaIn(imported).ledger.receipts, []],
      importedRight: [imported.ownership.default, CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED],
    });
  },

  async fields(scratch) {
    const actor = await scratch.character();
    await updatePaths(actor, { "system.health.value": "7", "system.skills.scratch.grade": 4 });
    const { health, skills } = creatureIn(actor);
    const grades = [skills.scratch?.grade, skills[scratch.skill]?.grade];
    expectAll({ cast: [health.value, 7], merged: [grades, [4, 2]] });
  },

  async refusedUpdate(scratch) {
    const actor = await scratch.character();
    await withoutNotice("warn", () => actor.update({ system: { unarmed: "abc" } }));
    const kept = creatureIn(actor).unarmed;
    await actor.update({ system: { unarmed: "D6+1" } });
    expectAll({ kept: [kept, "1d4"], tidied: [creatureIn(actor).unarmed, "1d6 + 1"] });
  },

  async updateOptions(scratch) {
    const base = await scratch.character();
    for (const actor of [base, creatureIn(await scratch.place(base, false)).parent]) {
      const heard = await heardOptions(actor, { "system.lootable": actor === base }, { sidProbe: 1 });
      expectAll({ given: [valueAt(heard, "sidProbe"), 1], preUpdate: [valueAt(heard, "sidTab") === TAB_ID, true] });
    }
  },

  async wholeUpdate(scratch) {
    const base = await scratch.character();
    const token = await scratch.place(base, false);
    await creatureIn(token).parent.update({ system: { characteristics: { agility: 3 } } }, { diff: false });
    await base.update({ system: { characteristics: { agility: 5 } } });
    const { agility, strength } = creatureIn(token).characteristics;
    expectAll({ written: [agility, 3], untouched: [strength, 3] });
  },

  async keyDeletion(scratch) {
    const path = "system.skills";
    for (const linked of [true, false]) {
      const token = await scratch.place(await scratch.character(), linked);
      await updatePaths(creatureIn(token).parent, { [path]: { a: { grade: 1 }, b: { grade: 1 } } });
      const changes = { ...deletion(path, "a"), [`${path}.c`]: { grade: 1 } };
      await updatePaths(creatureIn(token).parent, changes, { diff: false });
      const kept = ["a", "b", "c"].filter((id) => id in creatureIn(token)._source.skills);
      expectAll({ [linked ? "actor" : "token"]: [kept, ["b", "c"]] });
    }
  },

  async keepId(scratch) {
    const actor = await scratch.character();
    const id = foundry.utils.randomID();
    const stack = (quantity: number) => ({ _id: id, name: "gear", type: "gear", system: { quantity } }) as const;
    const create = (quantity: number) => actor.createEmbeddedDocuments("Item", [stack(quantity)], { keepId: true });
    await create(5);
    await withoutNotice("error", () => create(0).catch(() => undefined));
    expectAll({ ids: [actor.items.map((item) => item.id), [id]], quantity: [quantityOf(actor, "gear"), 5] });
  },

  async effects(scratch) {
    const actor = await scratch.make("Actor", { type: "npc", items: [{ name: "gear", type: "gear" }] });
    const grade = `system.skills.${scratch.skill}.grade`;
    const own = addingEffect({ "system.characteristics.agility": 2, [grade]: 3 });
    await scratch.make("ActiveEffect", own, { parent: actor });
    const carried = { ...addingEffect({ "system.protection.magic": 4 }), transfer: true };
    await scratch.make("ActiveEffect", carried, { parent: itemOf(actor, "gear") });
    const unequipped = creatureIn(actor).protection.magic;
    await itemOf(actor, "gear").update({ system: { equipped: true } });
    expectAll({
      agility: [creatureIn(actor).characteristics.agility, 2],
      source: [creatureIn(actor).characteristicParts("agility")[1]?.label, scratch.name],
      grade: [valueAt(actor, grade), 3],
      unequipped: [unequipped, 0],
      equipped: [creatureIn(actor).protection.magic, 4],
    });
  },

  async sanitizing(scratch) {
    const area = await scratch.area({ description: '<p onclick="void 0">text</p>' });
    expectAll({ description: [areaIn(area).description, "<p>text</p>"] });
  },
};
