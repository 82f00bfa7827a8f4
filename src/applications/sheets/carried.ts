// An item's supply die, on its own sheet and in an inventory.

import { asItem, type ItemModel, requireMaster } from "../../data";
import { dieView } from "../../features/search/request";
import { type Subject, t, updatePaths } from "../../foundry";

export function carriedDie({ supply: { die, fullDie, each } }: ItemModel) {
  if (die === null) return undefined;
  const { img, label } = dieView(die);
  return {
    art: img,
    label: die ? `${label} · ${t(`SID.Carried.Each.${each}`)}` : t("SID.Carried.empty"),
    isLow: die < fullDie,
  };
}

export async function refill(document: Subject | undefined): Promise<void> {
  requireMaster();
  if (document) await updatePaths(document, { "system.supply.die": asItem(document)?.supply.fullDie });
}
