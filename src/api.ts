import { runShortcut } from "./apps/master/shortcuts";
import type { Actorish } from "./data/party";
import { ruleset } from "./data/ruleset";
import { check, type CheckOptions } from "./flows/check";
import { hazard, rollDamage } from "./flows/damage";
import { defend } from "./flows/defend";
import { giveFind } from "./flows/find";
import { give, openGear } from "./flows/give";
import { oppose, withdraw } from "./flows/oppose";
import { request } from "./flows/request";
import { search } from "./flows/search";
import { undo } from "./flows/undo";
import { repair, restock } from "./flows/upkeep";
import { use } from "./flows/use";
import { applyDamage, declineDamage } from "./flows/wound";
import { checkOdds, opposedOdds, supplyOdds } from "./rules/odds";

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
  odds: Object.freeze({
    check: ({ bonus, difficulty }: { bonus: number; difficulty: number }) => checkOdds(bonus, difficulty, ruleset()),
    opposed: ({ attack, defence }: { attack: number; defence: number }) =>
      opposedOdds(attack, defence, ruleset().checkDie),
    supply: ({ die, shift }: { die: number; shift?: number }) => supplyOdds(die, shift),
  }),
});
