import type { Actorish } from "../../foundry";
import { selectedTokens } from "../../ui";
import { occupants } from "../places/places";

/** A click on a die drops the selection. Of a player's several characters, the only one in that room is then meant. */
export function ownOccupant(area: Actorish): Actor.Implementation | undefined {
  if (game.user.isGM || selectedTokens().length) return undefined;
  const [only, ...others] = new Set(occupants(area).flatMap(({ actor }) => (actor?.isOwner ? actor : [])));
  return others.length ? undefined : only;
}
