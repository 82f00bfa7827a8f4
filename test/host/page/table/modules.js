// As much of two modules as a system must live with. Evidence: the source of each.
import { Hooks } from "../../core/hooks.js";
import { game, host, strict } from "../../core/state.js";
import { h } from "../dom.js";

const PILE_STRINGS = ["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"];
const PILE_LISTS = ["ITEM_FILTERS", "ITEM_SIMILARITIES", "CURRENCIES"];
const PILE_PATIENCE_MS = 500;

function checkIntegration(settings) {
  const isText = (value) => typeof value === "string";
  const wrongKey =
    PILE_STRINGS.find((key) => !isText(settings[key])) ?? PILE_LISTS.find((key) => !Array.isArray(settings[key]));
  if (wrongKey) throw new Error(`Item Piles: ${wrongKey} has the wrong type.`);
  if (!settings.ITEM_FILTERS.every(({ path, filters }) => isText(path) && isText(filters)))
    throw new Error("Item Piles: a filter's path and values are strings.");
  if (settings.ITEM_TRANSFORMER && typeof settings.ITEM_TRANSFORMER({}) !== "object")
    throw new Error("Item Piles: the transformer must return an object.");
}

/** Moves all that the filters let through. An item joins the one with its id, or else one that is similar. */
async function transferAll(settings, source, target) {
  const { getProperty, setProperty } = foundry.utils;
  const quantityPath = settings.ITEM_QUANTITY_ATTRIBUTE;
  const isFiltered = (item) =>
    settings.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(getProperty(item, path)));
  const moving = source.items.filter((item) => !isFiltered(item));
  const itemsToDelete = moving.map(({ id }) => id);
  const itemsToCreate = [];
  const itemsToUpdate = [];
  for (const item of moving) {
    const data = settings.ITEM_TRANSFORMER?.(item.toObject()) ?? item.toObject();
    const isSimilar = (other) =>
      settings.ITEM_SIMILARITIES.every((path) => getProperty(other.toObject(), path) === getProperty(data, path));
    const stack = (target.items.get(data._id) ?? target.items.find(isSimilar))?.toObject();
    if (stack) {
      setProperty(stack, quantityPath, getProperty(stack, quantityPath) + getProperty(data, quantityPath));
      itemsToUpdate.push(stack);
    } else itemsToCreate.push(data);
  }
  const given = { itemsToCreate, itemsToUpdate };
  if (!Hooks.call("item-piles-preTransferAllItems", source, { itemsToDelete }, target, given)) return;
  await source.deleteEmbeddedDocuments("Item", itemsToDelete);
  await target.updateEmbeddedDocuments("Item", itemsToUpdate);
  await target.createEmbeddedDocuments("Item", itemsToCreate, { keepId: true });
}

/**
 * Item Piles warns of a system that has not registered soon after the module is ready. It listens after the system
 * does, and takes every item that is dropped on the map. Gives the UUIDs of those items.
 */
function installItemPiles() {
  const drops = [];
  let integration;
  const API = {
    isValidItemPile: (target) => (target.actor ?? target).flags["item-piles"]?.data?.enabled,
    addSystemIntegration(settings) {
      checkIntegration(settings);
      integration = settings;
    },
    transferAllItems: (source, target) => transferAll(integration, source, target),
  };
  game.itempiles = strict("game.itempiles", { API: strict("game.itempiles.API", API) });
  Hooks.on("dropCanvasData", (_canvas, { type, uuid }) => void (type === "Item" && drops.push(uuid)));
  Hooks.once("ready", () => {
    Hooks.callAll("item-piles-ready");
    setTimeout(() => {
      if (!integration) console.error("Item Piles: System Not Recognized");
    }, PILE_PATIENCE_MS);
  });
  return drops;
}

/** Carousel Combat Tracker goes first in `#ui-top` during a combat, and hides all else that is there. */
function installCarousel() {
  const dock = h("div", { id: "combat-dock", style: "height: 120px" });
  document.head.append(h("style", {}, "#ui-top:has(#combat-dock) > :not(#combat-dock) { display: none }"));
  const show = () => (game.combat ? document.querySelector("#ui-top").prepend(dock) : dock.remove());
  host.watchers.push(({ type }) => type === "Combat" && show());
  show();
}

export function installModules() {
  if (game.modules.has("item-piles")) globalThis.practiceTable.modules = { pileDrops: installItemPiles() };
  if (game.modules.has("combat-tracker-dock")) installCarousel();
}
