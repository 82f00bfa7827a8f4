import type { Actorish } from "./documents";

interface ItemPiles {
  API: { isValidItemPile(target: Actorish): unknown };
}

/** Whether Item Piles is on, and has made this actor or token a pile, a chest, a merchant or a vault. */
export function isItemPile(target: Actorish | null | undefined): boolean {
  if (!target || !game.modules.get("item-piles")?.active) return false;
  // The module adds itself to `game`, and the types do not know it.
  const { itempiles } = game as unknown as { itempiles: ItemPiles };
  return !!itempiles.API.isValidItemPile(target);
}
