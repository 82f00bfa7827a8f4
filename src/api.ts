import { runShortcut } from "./apps/master/shortcuts";
import type { Actorish } from "./data/party";
import { check, type CheckOptions } from "./flows/check";
import { rollDamage } from "./flows/damage";
import { defend } from "./flows/defend";
import { giveFind } from "./flows/find";
import { give, openGear } from "./flows/give";
import { hazard } from "./flows/hazard";
import { odds } from "./flows/odds";
import { oppose, withdraw } from "./flows/oppose";
import { request } from "./flows/request";
import { search } from "./flows/search";
import { undo } from "./flows/undo";
import { repair, restock } from "./flows/upkeep";
import { use } from "./flows/use";
import { applyDamage, declineDamage } from "./flows/wound";

/** `game.system.api`. Every name here is a promise to macros and modules: see docs/api.md. */
export const api = Object.freeze({
  check: (actor: Actorish, options: CheckOptions) => check(actor, options),
  search,
  oppose,
  defend,
  withdraw,
  rollDamage,
  applyDamage,
  declineDamage,
  hazard,
  undo,
  use,
  give,
  giveFind,
  openGear,
  request,
  repair,
  restock,
  importAreas: async (text: string) => (await import("./flows/import-areas")).importAreas(text),
  runShortcut,
  odds,
});
