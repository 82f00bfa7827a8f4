// As much of two modules as a system must live with. Evidence: the source of each.
import { Hooks } from "../../core/hooks.js";
import { game, host, strict } from "../../core/state.js";
import { h } from "../dom.js";

/** Item Piles listens after the system does, and takes every item that is dropped on the map. Gives their UUIDs. */
function installItemPiles() {
  const drops = [];
  const isValidItemPile = (target) => (target.actor ?? target).flags["item-piles"]?.data?.enabled;
  game.itempiles = strict("game.itempiles", { API: strict("game.itempiles.API", { isValidItemPile }) });
  Hooks.on("dropCanvasData", (_canvas, { type, uuid }) => void (type === "Item" && drops.push(uuid)));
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
