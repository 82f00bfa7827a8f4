import { runShortcut } from "./applications/shortcuts";
import { refuseBaseActor, type Targets, undo } from "./chat";
import { check, type CheckOptions } from "./features/check/check";
import { odds } from "./features/check/odds";
import { repair, type RepairOptions } from "./features/check/repair";
import { craft, type CraftOptions } from "./features/craft/craft";
import { endEvening, type EveningOptions } from "./features/evening/end-evening";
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
import { applyRole } from "./features/roles/apply-role";
import { search, type SearchOptions } from "./features/search/search";
import { restock } from "./features/search/upkeep";
import { setStatus, type StatusOptions } from "./features/statuses/statuses";
import { moveHunters } from "./features/time/hunt-referee";
import { passTime } from "./features/time/pass-time";
import { pending } from "./features/tray/pending";
import type { Actorish } from "./foundry";
import { carriedBy, soleActor } from "./ui";

/** The actor or token that an argument means. The API opens no dialog, so a base actor in doubt means itself. */
function meant<Named extends Actorish | null | undefined>(named: Named): Named | Actorish {
  const actor = named ? soleActor(named) : undefined;
  return actor ?? named;
}

/** Like `meant`, for someone whom the call would change. It refuses a base actor whose token is in doubt. */
function affected<Named extends Actorish | null | undefined>(named: Named): Named | Actorish {
  const actor = meant(named);
  if (actor instanceof Actor) refuseBaseActor(actor);
  return actor;
}

const allMeant = (targets: Targets) => [targets ?? []].flat().map(meant);

const allAffected = (targets: Targets) => [targets ?? []].flat().map(affected);

/** A base actor's item means the copy that its token carries. */
const carriedCopy = (item: Item.Implementation) => (item.actor ? carriedBy(affected(item.actor), item) : item);

/** `game.system.api`. Every name here is a promise to macros and modules: see docs/api.md. */
export const api = Object.freeze({
  async check(named: Actorish, { item, ...options }: CheckOptions) {
    const actor = meant(named);
    if (!item) return check(actor, options);
    return check(actor, { ...options, item: carriedBy(actor, item) });
  },
  async oppose(named: Actorish, defenders: Targets, options: OpposeOptions = {}) {
    const actor = meant(named);
    return oppose(actor, allAffected(defenders), { ...options, item: options.item && carriedBy(actor, options.item) });
  },
  volley: async (attackers: Targets, defenders: Targets, options?: VolleyOptions) =>
    volley(allMeant(attackers), allAffected(defenders), options),
  async defend(message: ChatMessage.Implementation, options: DefendOptions & LineOption = {}) {
    if (isVolley(message)) return defendLines(message, options);
    const { defender } = options;
    const isVolunteer = typeof defender === "object" && !findRow(requireFight(message), defender);
    return defend(message, isVolunteer ? { ...options, defender: affected(defender) } : options);
  },
  search: async (area: Actorish, options: SearchOptions = {}) =>
    search(meant(area), { ...options, searcher: meant(options.searcher) }),
  hazard: async (victims: Targets, options: HazardOptions) => hazard(allAffected(victims), options),
  use: async (item: Item.Implementation, options: UseOptions = {}) =>
    use(carriedCopy(item), { ...options, target: affected(options.target) }),
  give: async (item: Item.Implementation, to: Actorish, options?: GiveOptions) =>
    give(carriedCopy(item), affected(to), options),
  craft: async (actor: Actorish, recipe: Item.Implementation, options?: CraftOptions) =>
    craft(affected(actor), recipe, options),
  setStatus: async (actor: Actorish, id: string, options?: StatusOptions) => setStatus(affected(actor), id, options),
  openGear: async (actor: Actorish, open = true) => openGear(open ? affected(actor) : meant(actor), open),
  request: async (actors: Targets, options: RequestOptions) =>
    request(allMeant(actors), "area" in options ? { area: meant(options.area) } : options),
  repair: async (area: Actorish, options: RepairOptions = {}) =>
    repair(meant(area), { ...options, repairer: meant(options.repairer) }),
  applyRole: async (actor: Actorish, role: Actorish) => applyRole(affected(actor), role),
  withdraw: withdrawLines,
  rollDamage: onLine(rollDamage),
  applyDamage: onLine(applyDamage),
  declineDamage: onLine(declineDamage),
  offerDamage: onLine(offerDamage),
  undo,
  passTime: async () => passTime(),
  moveHunters,
  endEvening: async (options?: EveningOptions) => endEvening(options),
  giveFind,
  restock: async (area: Actorish) => restock(meant(area)),
  placeOf: (named: Actorish) => placeOf(meant(named)),
  occupants: (area: Actorish) => occupants(meant(area)),
  async importAreas(text: string, options?: { scene?: boolean }) {
    const { importAreas } = await import("./import/import-areas");
    return importAreas(text, options);
  },
  runShortcut,
  pending,
  odds,
});
