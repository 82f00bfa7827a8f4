import { type Actorish, valueAt } from "./documents";
import { listen } from "./hooks";
import { Refusal, report } from "./refusal";
import { SYSTEM_ID } from "./system";

interface ItemPiles {
  API: {
    isValidItemPile(target: Actorish): unknown;
    addSystemIntegration(settings: object): void;
  };
}

// The module adds itself to `game`, and the types do not know it.
const moduleApi = () => (game as unknown as { itempiles: ItemPiles }).itempiles.API;

/** Whether Item Piles is on, and has made this actor or token a pile, a chest, a merchant or a vault. */
export function isItemPile(target: Actorish | null | undefined): boolean {
  if (!target || !game.modules.get("item-piles")?.active) return false;
  return !!moduleApi().isValidItemPile(target);
}

/** A flag whose value no two items share. */
const SERIAL_PATH = `flags.${SYSTEM_ID}.serial`;

const hasDie = (item: object): boolean => typeof valueAt(item, "system.supply.die") === "number";

/**
 * An item's data as it enters a pile or an inventory. An item with a supply die gets a new serial, so that it looks
 * like no other. Its id must stay, since the module finds the giver's stack by it.
 */
function onArrival(item: object): object {
  const { randomID, setProperty } = foundry.utils;
  if (valueAt(item, "system.equipped")) setProperty(item, "system.equipped", false);
  if (hasDie(item)) setProperty(item, SERIAL_PATH, randomID());
  return item;
}

/**
 * Stops a transfer that would stack a supply die, before the giver loses it. The module also stacks items that share
 * an id, as those of one base actor's tokens do.
 */
function refuseStackedDie(_giver: unknown, _taken: unknown, _recipient: unknown, given: { itemsToUpdate: object[] }) {
  const stacksDie = given.itemsToUpdate.some((item) => hasDie(item) && Number(valueAt(item, "system.quantity")) > 1);
  if (stacksDie) report(new Refusal("oneOnly"));
  return !stacksDie;
}

const INTEGRATION = {
  // The module applies a change of these settings only when this version rises.
  VERSION: "1.0.0",
  ACTOR_CLASS_TYPE: "stash",
  ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
  // The game has no prices and no money. A group that adds them in the module keeps its prices in this flag.
  ITEM_PRICE_ATTRIBUTE: `flags.${SYSTEM_ID}.price`,
  CURRENCIES: [],
  // What someone knows is not loot.
  ITEM_FILTERS: [{ path: "type", filters: "recipe,spell" }],
  ITEM_SIMILARITIES: [
    "name",
    "type",
    "system.quality.name",
    "system.quality.bonus",
    "system.damage",
    "system.healing",
    "system.supply.die",
    SERIAL_PATH,
  ],
  ITEM_TRANSFORMER: onArrival,
};

export function registerWithItemPiles(): void {
  listen({
    "item-piles-ready": () => moduleApi().addSystemIntegration(INTEGRATION),
    "item-piles-preTransferItems": refuseStackedDie,
    "item-piles-preTransferAllItems": refuseStackedDie,
    "item-piles-preTransferEverything": refuseStackedDie,
    "item-piles-preTradeItems": refuseStackedDie,
  });
}
