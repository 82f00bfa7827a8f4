import { areaAt, type AreaModel, asArea } from "../../data";
import { type Actorish, t } from "../../foundry";
import { nameOnMap, placeFor, type PlaceOption, shownName } from "./modifiers";

const isInPlay = (scene: Scene.Implementation | null) => !!scene && (scene.active || scene.isView);

/** A player is not told of the rooms of scenes that are still to come. */
const isOffered = (area: AreaModel) =>
  area.activeModifiers.length > 0 &&
  area.isWithinReachOf(game.user) &&
  (game.user.isGM || area.tokens.some(({ hidden, parent }) => !hidden && isInPlay(parent)));

const NONE = "none";

/** The menu of places. It lists only those that change a roll, so it is empty in a world that has none. */
export function placeChoices(who: Actorish) {
  const here = placeFor(who);
  const inPlay = game.scenes.filter(isInPlay).flatMap(({ tokens }) => tokens.contents);
  const others = [...new Set([...game.actors, ...inPlay].flatMap((one) => asArea(one) ?? []))]
    .filter((area) => area !== here.area && isOffered(area))
    .map((area) => ({ value: area.parent.uuid, label: nameOnMap(area) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true }));
  const none = here.area?.activeModifiers.length ? [{ value: NONE, label: t("SID.Place.none") }] : [];
  const choices = [...none, ...others];
  const label = here.area ? t("SID.Place.here", { name: shownName(here) }) : here.name;
  return choices.length ? [{ value: "", label }, ...choices] : [];
}

/** What a value of that menu stands for. One that has since left the menu means where the roller stands. */
export function pickedPlace(value: string | undefined): PlaceOption["place"] {
  const area = value && value !== NONE ? areaAt(value) : undefined;
  return value === NONE ? null : area && isOffered(area) ? area.parent : undefined;
}
