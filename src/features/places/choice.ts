import { allActors, type AreaModel, asArea } from "../../data";
import { type Actorish, t } from "../../foundry";
import { nameOnMap, placeFor, type PlaceOption, shownName } from "./modifiers";

/** A player is not told of the rooms of scenes that are still to come. */
const isOffered = (area: AreaModel) =>
  area.activeModifiers.length > 0 &&
  area.isWithinReachOf(game.user) &&
  (game.user.isGM || area.tokens.some(({ hidden, parent }) => !hidden && (parent?.active || parent?.isView)));

/**
 * A dialog's menu of places, and the option that its value stands for. It lists only places that change a roll, so it is
 * empty in a world that has none. A value that is no longer listed means where the roller stands.
 */
export function placeMenu(who: Actorish, picked?: string) {
  const here = placeFor(who);
  const others = allActors()
    .flatMap((actor) => asArea(actor) ?? [])
    .filter((area) => area !== here.area && isOffered(area))
    .map((area) => ({ value: area.parent.uuid, label: nameOnMap(area), place: area.parent }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true }));
  const none = here.area?.activeModifiers.length ? [{ value: "none", label: t("SID.Place.none"), place: null }] : [];
  const choices = [...none, ...others];
  const option: PlaceOption = { place: choices.find(({ value }) => value === picked)?.place };
  const label = here.area ? t("SID.Place.here", { name: shownName(here) }) : here.name;
  return { option, choices: choices.length ? [{ value: "", label }, ...choices] : [] };
}
