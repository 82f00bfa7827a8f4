import { undo } from "../../chat";
import { asItem, itemsOf, ruleset } from "../../data";
import { craft } from "../../features/craft/craft";
import { catalogue, itemNamed } from "../../features/gear/catalogue";
import { give } from "../../features/gear/give";
import { SYSTEM_ID } from "../../foundry";
import { readyPlaceFor, readyPlaces } from "../../import/ready-places";
import { qualityAt } from "../../rules";
import { withDice } from "../patches";
import { expectAll, present, type Probes } from "../probe";
import { itemOf, quantityOf } from "../scratch";

export const building: Probes = {
  async craft(scratch) {
    const result = await scratch.make("Item", { type: "gear" });
    const recipe = { skill: scratch.skill, result: result.uuid, ingredients: [{ name: scratch.name, quantity: 2 }] };
    const maker = await scratch.character(["gear", { quantity: 3 }, scratch.name], ["recipe", recipe]);
    const quantities = () =>
      itemsOf(maker)
        .map(({ quantity }) => quantity)
        .sort();
    const { message, item } = await withDice([[1, scratch.die]], () => craft(maker, itemOf(maker, "recipe")));
    expectAll({
      built: [quantities(), [1, 1]],
      quality: [asItem(item)?.quality, qualityAt(1 + 3 + 2, ruleset().qualities)],
    });
    await undo(message);
    expectAll({ undone: [quantities(), [3]] });
  },

  async stash(scratch) {
    const stash = await scratch.make("Actor", { type: "stash", ownership: { default: 0 } });
    const giver = await scratch.character(["gear", { quantity: 3 }]);
    for (const quantity of [1, 2]) await give(itemOf(giver, "gear"), stash, { quantity });
    expectAll({ stacked: [itemsOf(stash).map(({ quantity }) => quantity), [3]] });
    await give(present(stash.items.getName("gear"), "gear"), giver);
    expectAll({
      taken: [
        [quantityOf(giver, "gear"), stash.items.size],
        [3, 0],
      ],
    });
  },

  async compendia() {
    const listed = catalogue().find(({ uuid }) => uuid.startsWith(`Compendium.${SYSTEM_ID}.`));
    const item = await itemNamed(present(listed?.name, "index"));
    expectAll({
      loaded: [item?.parent.name, listed?.name],
      place: [!!readyPlaceFor("Infermeria", await readyPlaces()), true],
    });
  },
};
