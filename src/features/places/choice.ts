import { areaAt, type AreaModel, asArea } from "../../data";
import { type Actorish, isSeen, showsName, t } from "../../foundry";
import { isPlayersCharacter, scenesInPlay, tokensInPlay } from "./in-play";
import { nameOnMap, placeFor, type PlaceOption, shownName } from "./modifiers";
import { dieNear, isOnMap } from "./places";

const NONE = "none";

function mastersAreas(): AreaModel[] {
  const scenes = [...scenesInPlay(), game.scenes.viewed];
  const tokens = scenes.flatMap((scene) => scene?.tokens.contents ?? []);
  return [...game.actors, ...tokens].flatMap((one) => asArea(one) ?? []);
}

/** The areas that a player has been shown: those whose die shows its name on screen, and those where the party is. */
function shownAreas(): AreaModel[] {
  const onScreen = game.scenes.viewed?.tokens.filter((token) => isSeen(token) && showsName(token)) ?? [];
  const party = tokensInPlay().filter((token) => isPlayersCharacter(token) && !token.hidden);
  const dice = [...onScreen.filter(({ hidden }) => !hidden), ...party.map(dieNear)];
  return dice.flatMap((die) => asArea(die) ?? []).filter((area) => area.isWithinReachOf(game.user));
}

/** The areas that the menu lists: only those that change a roll, so a world with none has no menu. */
function offeredAreas(): AreaModel[] {
  const areas = new Set(game.user.isGM ? mastersAreas() : shownAreas());
  return [...areas].filter(({ activeModifiers }) => activeModifiers.length);
}

/** The menu of places. A player has it only for a character that has no token on the map. */
export function placeChoices(who: Actorish) {
  if (!game.user.isGM && isOnMap(who)) return [];
  const here = placeFor(who);
  const others = offeredAreas()
    .filter((area) => area !== here.area)
    .map((area) => ({ value: area.parent.uuid, label: nameOnMap(area) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true }));
  const none = here.area?.activeModifiers.length ? [{ value: NONE, label: t("SID.Place.none") }] : [];
  const choices = [...none, ...others];
  const label = here.area ? t("SID.Place.here", { name: shownName(here) }) : here.name;
  return choices.length ? [{ value: "", label }, ...choices] : [];
}

/** The place that a menu value stands for. An area that has since left the menu means where the roller stands. */
export function pickedPlace(value: string | undefined): PlaceOption["place"] {
  if (value === NONE) return null;
  const area = areaAt(value);
  return area && offeredAreas().includes(area) ? area.parent : undefined;
}
