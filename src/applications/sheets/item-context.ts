import { isAttackItem, type ItemModel, itemsOf } from "../../data";
import { LADDER } from "../../rules";
import { labelled, modifierRows, shownFormula, skillChoices } from "../shared";
import { carriedDie } from "./carried";
import { dieOptions } from "./clock";
import { effectsContext } from "./effects-context";
import { itemStatusContext } from "./statuses";

/** The context of the `carried` partial. */
const supplyContext = (item: ItemModel) => ({
  ...carriedDie(item),
  dice: dieOptions(),
  fullDice: dieOptions(LADDER),
  times: labelled(["use", "turn"], "SID.Carried.Each"),
});

/** What an item's sheet shows. */
export function itemContext(item: ItemModel) {
  const document = item.parent;
  const carried = document.actor ? itemsOf(document.actor).map(({ parent }) => parent) : [];
  return {
    ...effectsContext(document),
    attackSkills: isAttackItem(item) && skillChoices(item.skill),
    damage: isAttackItem(item) && shownFormula(item.damage),
    supply: supplyContext(item),
    healing: shownFormula(item.healing),
    ammunition: [...new Set(carried.filter(({ type }) => type === "gear").map(({ name }) => name))],
    status: itemStatusContext(item),
    healingSkills: skillChoices(item.check.skill),
    modifiers: modifierRows(item.modifiers),
  };
}
