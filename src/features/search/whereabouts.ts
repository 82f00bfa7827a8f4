import type { Card } from "../../chat";
import { type AreaModel, ruleset } from "../../data";
import { type Actorish, t } from "../../foundry";
import { placeFor, placeWatches } from "../places/modifiers";
import { actorishOf, placeOf, standingToken } from "../places/places";

/** A card's searcher, as a token of the sender's scene if possible. The writer may be viewing another scene. */
export function searcherOn({ party, sender }: Card): Actorish | undefined {
  const searcher = actorishOf(party);
  return searcher && (standingToken(searcher, sender) ?? searcher);
}

/** Whether the house rule stops this player's search. A search that the Master makes or calls for is free. */
export const isTooFar = (searcher: Actorish | null | undefined, area: AreaModel): boolean =>
  ruleset().searchInside && (!searcher || placeOf(searcher) !== area.parent);

/** What an ask tells the Master, if the searcher is on a map and outside the area. */
export function whereabouts(ask: Card, area: AreaModel | undefined) {
  if (!game.user.isGM || !area) return undefined;
  const searcher = searcherOn(ask);
  if (!searcher) return undefined;
  const place = placeFor(searcher);
  const isElsewhere = !!standingToken(searcher) && place.area !== area;
  const text = place.area ? t("SID.Place.elsewhere", { name: place.name }) : t("SID.Place.outside");
  return { watches: placeWatches(searcher, place), text: isElsewhere ? text : undefined };
}
