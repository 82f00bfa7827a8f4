import { runShortcut } from "./applications/shortcuts";
import { refuseBaseActor, type Targets, undo } from "./chat";
import { check, type CheckOptions } from "./features/check/check";
import { odds } from "./features/check/odds";
import { repair, type RepairOptions } from "./features/check/repair";
import { craft, type CraftOptions } from "./features/craft/craft";
import { offerDamage } from "./features/fight/agreement";
import { rollDamage } from "./features/fight/damage";
import { defend, type DefendOptions } from "./features/fight/defend";
import { hazard, type HazardOptions } from "./features/fight/hazard";
import { defendLines, isVolley, type LineOption, onLine, withdrawLines } from "./features/fight/lines";
import { oppose, type OpposeOptions } from "./features/fight/oppose";
import { findRow, requireFight } from "./features/fight/steps";
import { use, type UseOptions } from "./features/fight/use";
import { volley, type VolleyOptions } from "./features/fight/volley";
import { applyDamage, declineDamage } from "./features/fight/wound";
import { giveFind } from "./features/gear/finds";
import { give, type GiveOptions, openGear } from "./features/gear/give";
import { occupants, placeOf } from "./features/places/places";
import { request, type RequestOptions } from "./features/request/request";
import { search, type SearchOptions } from "./features/search/search";
import { restock } from "./features/search/upkeep";
import { setStatus, type StatusOptions } from "./features/statuses/statuses";
import { passTime } from "./features/time/pass-time";
import { pending } from "./features/tray/pending";
import type { Actorish } from "./foundry";
import { carriedBy, soleActor } from "./ui";

/** The API opens no dialog, so a base actor whose token is in doubt rolls as itself. */
function acting<Named extends Actorish | null | undefined>(named: Named): Named | Actorish {
  const actor = named ? soleActor(named) : undefined;
  return actor ?? named;
}

/** For whoever a call would change. */
function one<Named extends Actorish | null | undefined>(named: Named): Named | Actorish {
  const actor = acting(named);
  if (actor instanceof Actor) refuseBaseActor(actor);
  return actor;
}

const all = (targets: Targets) => [targets ?? []].flat().map(one);

const own = (item: Item.Implementation) => (item.actor ? carriedBy(one(item.actor), item) : item);

/** `game.system.api`. Every name here is a promise to macros and modules: see docs/api.md. */
export const api = Object.freeze({
  async check(named: Actorish, { item, ...options }: CheckOptions) {
    const actor = acting(named);
    return check(actor, { ...options, ...(item && { item: carriedBy(actor, item) }) });
  },
  async oppose(named: Actorish, defenders: Targets, options: OpposeOptions = {}) {
    const actor = acting(named);
    return oppose(actor, all(defenders), { ...options, item: options.item && carriedBy(actor, options.item) });
  },
  volley: async (attackers: Targets, defenders: Targets, options?: VolleyOptions) =>
    volley([attackers ?? []].flat().map(acting), all(defenders), options),
  async defend(message: ChatMessage.Implementation, options: DefendOptions & LineOption = {}) {
    if (isVolley(message)) return defendLines(message, options);
    const { defender } = options;
    const isVolunteer = typeof defender === "object" && !findRow(requireFight(message), defender);
    return defend(message, isVolunteer ? { ...options, defender: one(defender) } : options);
  },
  search: async (area: Actorish, options: SearchOptions = {}) =>
    search(acting(area), { ...options, searcher: acting(options.searcher) }),
  hazard: async (victims: Targets, options: HazardOptions) => hazard(all(victims), options),
  use: async (item: Item.Implementation, options: UseOptions = {}) =>
    use(own(item), { ...options, target: one(options.target) }),
  give: async (item: Item.Implementation, to: Actorish, options?: GiveOptions) => give(own(item), one(to), options),
  craft: async (actor: Actorish, recipe: Item.Implementation, options?: CraftOptions) =>
    craft(one(actor), recipe, options),
  setStatus: async (actor: Actorish, id: string, options?: StatusOptions) => setStatus(one(actor), id, options),
  openGear: async (actor: Actorish, open = true) => openGear(open ? one(actor) : acting(actor), open),
  request: async (actors: Targets, options: RequestOptions) =>
    request([actors ?? []].flat().map(acting), "area" in options ? { area: acting(options.area) } : options),
  repair: async (area: Actorish, options: RepairOptions = {}) =>
    repair(acting(area), { ...options, repairer: acting(options.repairer) }),
  withdraw: withdrawLines,
  rollDamage: onLine(rollDamage),
  applyDamage: onLine(applyDamage),
  declineDamage: onLine(declineDamage),
  offerDamage: onLine(offerDamage),
  undo,
  passTime: async () => passTime(),
  giveFind,
  restock: async (area: Actorish) => restock(acting(area)),
  placeOf: (named: Actorish) => placeOf(acting(named)),
  occupants: (area: Actorish) => occupants(acting(area)),
  importAreas: async (text: string) => (await import("./import/import-areas")).importAreas(text),
  runShortcut,
  pending,
  odds,
});
