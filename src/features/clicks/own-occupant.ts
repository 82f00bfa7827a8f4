import type { Actorish } from "../../foundry";
import { selectedTokens } from "../../ui";
import { occupants } from "../places/places";

/** The player's only character in an area's room. It acts when no token is selected, as after a click on a die. */
export function ownOccupant(area: Actorish): Actor.Implementation | undefined {
  if (game.user.isGM || selectedTokens().length) return undefined;
  const owned = occupants(area).flatMap(({ actor }) => (actor?.isOwner ? actor : []));
  const [only, ...others] = new Set(owned);
  return others.length ? undefined : only;
}
