// An item's supply die, on its own sheet and in an inventory.

import { asItem, type ItemModel, requireMaster } from "../../data";
import { dieView } from "../../features/search/request";
import { type Subject, t, updatePaths } from "../../foundry";
import { LADDER } from "../../rules";
import { labelled } from "../shared";
import { dieOptions } from "./clock";

export function carriedDie({ supply: { die, fullDie, each } }: ItemModel) {
  if (die === null) return undefined;
  const { img, label } = dieView(die);
  return { art: img, label: die ? `${label} · ${t(`SID.Carried.Each.${each}`)}` : label, isLow: die < fullDie };
}

/** The context of the `carried` partial. */
export const supplyContext = (item: ItemModel) => ({
  ...carriedDie(item),
  dice: dieOptions(),
  fullDice: dieOptions(LADDER),
  times: labelled(["use", "turn"], "SID.Carried.Each"),
});

export async function refill(document: Subject | undefined): Promise<void> {
  requireMaster();
  if (document) await updatePaths(document, { "system.supply.die": asItem(document)?.supply.fullDie });
}
