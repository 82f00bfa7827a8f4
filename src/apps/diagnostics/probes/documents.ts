import { partyOf } from "../../../data/party";
import { cleaned, createItemWithId, update, valueAt } from "../../../foundry/documents";
import { listen } from "../../../foundry/hooks";
import { TAB_ID } from "../../../foundry/system";
import { addingEffect } from "../../../foundry/untyped";
import { deletion } from "../../../foundry/versions";
import { withoutNotice } from "../patches";
import { expectAll, type Probes } from "../probe";
import { areaOf, creatureOf, itemOf, quantityOf } from "../scratch";

/** The options with which the `updateActor` hook hears of an update, if it does. */
async function heardOptions(actor: Actor.Implementation, changes: Record<string, unknown>, options = {}) {
  let heard = {};
  const stop = listen({
    updateActor(updated: Actor.Implementation, _changes: object, received: object) {
      if (updated.uuid === actor.uuid) heard = received;
    },
  });
  await update(actor, changes, options).finally(stop);
  return heard;
}

export const documents: Probes = {
  async creation(scratch) {
    const area = await scratch.area({ die: 10 });
    await update(area, { "system.die": 8 });
    const imported = await scratch.make("Actor", { ...area.toObject(), ownership: { default: 0 } });
    const npc = await scratch.make("Actor", { type: "npc" });
    expectAll({
      fullDie: [areaOf(area).fullDie, 10],
      linked: [area.prototypeToken.actorLink, true],
      showsName: [partyOf(await scratch.place(npc, false)).masked, false],
      history: [areaOf(area).account.ledger.entries.length, 1],
      copiedHistory: [areaOf(imported).books, {}],
      importedRight: [imported.ownership.default, CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED],
    });
  },

  async fields(scratch) {
    const actor = await scratch.character();
    const foreseen = cleaned(actor, "health.value", "7");
    await update(actor, { "system.health.value": "7", "system.skills.scratch.grade": 4 });
    const { health, skills } = creatureOf(actor);
    expectAll({
      cast: [
        [foreseen, health.value],
        [7, 7],
      ],
      merged: [
        [skills.scratch?.grade, skills[scratch.skill]?.grade],
        [4, 2],
      ],
    });
  },

  async refusedUpdate(scratch) {
    const actor = await scratch.character();
    await withoutNotice("warn", () => update(actor, { "system.unarmed": "abc" }));
    const kept = creatureOf(actor).unarmed;
    await update(actor, { "system.unarmed": "D6+1" });
    expectAll({ kept: [kept, "1d4"], tidied: [creatureOf(actor).unarmed, "1d6 + 1"] });
  },

  async updateOptions(scratch) {
    const base = await scratch.character();
    for (const actor of [base, creatureOf(await scratch.place(base, false)).parent]) {
      const heard = await heardOptions(actor, { "system.lootable": actor === base }, { sidProbe: 1 });
      expectAll({ given: [valueAt(heard, "sidProbe"), 1], preUpdate: [valueAt(heard, "sidTab") === TAB_ID, true] });
    }
  },

  async wholeUpdate(scratch) {
    const base = await scratch.character();
    const token = await scratch.place(base, false);
    await update(creatureOf(token).parent, { "system.characteristics.agility": 3 }, { diff: false });
    await update(base, { "system.characteristics.agility": 5 });
    const { agility, strength } = creatureOf(token).characteristics;
    expectAll({ written: [agility, 3], untouched: [strength, 3] });
  },

  async keyDeletion(scratch) {
    const path = "system.books.scratch.copies";
    for (const linked of [true, false]) {
      const token = await scratch.place(await scratch.character(), linked);
      await update(creatureOf(token).parent, { [path]: { "1-a": {}, "2-b": {} } });
      await update(creatureOf(token).parent, { ...deletion(path, "1-a"), [`${path}.3-c`]: {} }, { diff: false });
      const copies = creatureOf(token).books.scratch?.copies ?? {};
      expectAll({ [linked ? "actor" : "token"]: [Object.keys(copies).sort(), ["2-b", "3-c"]] });
    }
  },

  async keepId(scratch) {
    const [actor, id] = [await scratch.character(), foundry.utils.randomID()];
    const create = (quantity: number) =>
      createItemWithId(actor, id, { name: "gear", type: "gear", system: { quantity } });
    await create(5);
    await withoutNotice("error", () => create(0).catch(() => undefined));
    expectAll({ ids: [actor.items.map((item) => item.id), [id]], quantity: [quantityOf(actor, "gear"), 5] });
  },

  async effects(scratch) {
    const actor = await scratch.make("Actor", { type: "npc", items: [{ name: "gear", type: "gear" }] });
    const grade = `system.skills.${scratch.skill}.grade`;
    const own = addingEffect(scratch.name, { "system.characteristics.agility": 2, [grade]: 3 });
    await scratch.make("ActiveEffect", own, { parent: actor });
    const carried = { ...addingEffect(scratch.name, { "system.protection.magic": 4 }), transfer: true };
    await scratch.make("ActiveEffect", carried, { parent: itemOf(actor, "gear") });
    const unequipped = creatureOf(actor).protection.magic;
    await update(itemOf(actor, "gear"), { "system.equipped": true });
    expectAll({
      agility: [creatureOf(actor).characteristics.agility, 2],
      source: [creatureOf(actor).characteristicParts("agility")[1]?.label, scratch.name],
      grade: [valueAt(actor, grade), 3],
      unequipped: [unequipped, 0],
      equipped: [creatureOf(actor).protection.magic, 4],
    });
  },

  async sanitizing(scratch) {
    const area = await scratch.area({ description: '<p onclick="void 0">text</p>' });
    expectAll({ description: [areaOf(area).description, "<p>text</p>"] });
  },
};
