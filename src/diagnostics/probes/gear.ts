import { undo } from "../../chat";
import { asItem } from "../../data";
import { oppose } from "../../features/fight/oppose";
import { use } from "../../features/fight/use";
import { applyDamage } from "../../features/fight/wound";
import { giveFind } from "../../features/gear/finds";
import { give } from "../../features/gear/give";
import { search } from "../../features/search/search";
import { scaleOf } from "../../foundry";
import { withDice } from "../patches";
import { expectAll, type Probes } from "../probe";
import { healthOf, itemOf, quantityOf } from "../scratch";

export const gear: Probes = {
  async healing(scratch) {
    const actor = await scratch.character(["gear", { quantity: 2, consumable: true, healing: "9" }]);
    await actor.update({ system: { health: { value: 15 } } });
    const { message } = await use(itemOf(actor, "gear"));
    await applyDamage(message);
    expectAll({ health: [healthOf(actor), 20], left: [quantityOf(actor, "gear"), 1] });
  },

  async ammunition(scratch) {
    const weapon = { skill: scratch.skill, ammunition: "gear" };
    const actor = await scratch.character(["weapon", weapon], ["gear", { quantity: 2 }]);
    await withDice([[1, scratch.die]], () => oppose(actor, null, { item: itemOf(actor, "weapon") }));
    expectAll({ left: [quantityOf(actor, "gear"), 1] });
  },

  async tracker(scratch) {
    const grid = { size: 100, distance: 2, units: "m" };
    const parent = await scratch.makeScene({ width: 1000, height: 1000, padding: 0, grid });
    const place = async (actor: Actor.Implementation, data: object) =>
      scratch.make("Token", (await actor.getTokenDocument(data)).toObject(), { parent });
    const carrier = await scratch.character(["gear", { tracker: { range: 12 }, supply: { die: 6 } }]);
    const token = await place(carrier, { actorLink: true, x: 100, y: 100 });
    await place(await scratch.make("Actor", { type: "npc" }), { hidden: true, x: 400, y: 500 });
    const { blips } = await withDice([[1, 6]], () => use(itemOf(carrier, "gear"), {}, token));
    expectAll({
      blips: [blips, [{ distance: 5, hour: 5 }]],
      battery: [asItem(itemOf(carrier, "gear"))?.supply.die, 4],
      scale: [scaleOf(parent), { distance: 2, units: "m" }],
    });
  },

  async gift(scratch) {
    const giver = await scratch.character(["gear", { quantity: 3 }]);
    const taker = await scratch.place(await scratch.character(), false);
    const stocks = () => [quantityOf(giver, "gear"), quantityOf(taker, "gear")];
    await give(itemOf(giver, "gear"), taker, { quantity: 2 });
    expectAll({ part: [stocks(), [1, 2]] });
    await give(itemOf(giver, "gear"), taker);
    expectAll({ all: [stocks(), [0, 3]], emptied: [giver.items.size, 0] });
  },

  async find(scratch) {
    const item = await scratch.make("Item", { type: "gear", system: { quantity: 2 } });
    const results = [{ type: "document", name: "find", documentUuid: item.uuid, range: [1, 1], weight: 1 }];
    const table = await scratch.make("RollTable", { formula: "1d1", results });
    const area = await scratch.area({ table: table.uuid });
    const searcher = await scratch.character();
    const { message } = await withDice([[2, 6]], () => search(area, { searcher }));
    await giveFind(message);
    expectAll({ found: [quantityOf(searcher, item.name), 2] });
    await undo(message);
    expectAll({ undone: [searcher.items.size, 0] });
  },
};
