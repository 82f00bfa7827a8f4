import { type Place, shownName } from "../../features/places/modifiers";
import { t } from "../../foundry";
import { type Modifier, signed, whyClosed } from "../../rules";
import { targetName } from "../../ui";

/** What an area adds just now, each as "Medicina +4". */
export const modifierChips = (modifiers: Modifier[]) =>
  modifiers.map(({ target, value }) => ({ name: targetName(target), value: signed(value) }));

/** Where a creature is, for its sheet. A secret place shows only if it changes the totals. */
export function placeContext(place: Place) {
  const { area, isKnown } = place;
  if (!area) return undefined;
  const chips = modifierChips(place.modifiers);
  if (!isKnown && !chips.length) return undefined;
  const closed = whyClosed(area);
  const state = closed && closed !== "noSupplies" && t(`SID.Area.${closed}`);
  return { name: shownName(place), isKnown, chips, state, canSearch: !closed };
}
