// What a place adds to a roll, and under which name.

import { type AreaModel, asArea, asCreature, requireArea } from "../../data";
import { type Actorish, Refusal, t } from "../../foundry";
import { bonusFrom, clip, LONGEST_LABEL, type Part, type Skill } from "../../rules";
import { movesOf, ROOMS } from "./layout";
import { dieNear, standingToken } from "./places";

export interface PlaceOption {
  /** An area, or `null` for none. Left out, it is where the token stands. */
  place?: Actorish | null;
}

export interface Place {
  area?: AreaModel;
  /** The true one, which may be a secret. */
  name: string;
  /** It is not where the roller stands. */
  chosen?: boolean;
}

/** An area goes by the name of its die, since the actor's may be a secret. */
export const nameOnMap = (area: AreaModel): string =>
  area.tokens.find(({ hidden }) => !hidden)?.name ?? area.parent.name;

/** Where someone rolls: where they stand, unless they choose otherwise. */
export function placeFor(who: Actorish, { place }: PlaceOption = {}): Place {
  const die = dieNear(who);
  const here = asArea(die);
  const area = place === undefined ? here : place === null ? undefined : requireArea(place);
  if (area === here) return { area, name: die?.name ?? t("SID.Place.none") };
  if (area && !area.isWithinReachOf(game.user)) throw new Refusal("outOfReach");
  return { area, name: area ? nameOnMap(area) : t("SID.Place.none"), chosen: true };
}

/** The name that this user may read. */
export const shownName = ({ area, name }: Place): string =>
  area?.isWithinReachOf(game.user) === false ? t("SID.Place.label") : name;

/** What a place adds to a skill, for this user's own screen. */
export function placeParts(place: Place, skill: Skill): Part[] {
  const value = bonusFrom(place.area?.activeModifiers ?? [], skill);
  return value ? [{ label: shownName(place), value }] : [];
}

/** The same as a card stores it, for everyone. It names neither a secret place nor where a hidden token is. */
export function placeRollParts(who: Actorish, skill: Skill, options: PlaceOption): Part[] {
  const { area, name, chosen } = placeFor(who, options);
  const value = bonusFrom(area?.activeModifiers ?? [], skill);
  if (!value && !chosen) return [];
  const part = { label: clip(name, LONGEST_LABEL), value, ...(chosen && { chosen }) };
  const isSecret = area && (standingToken(who)?.hidden || game.users.some((user) => !area.isWithinReachOf(user)));
  return [isSecret ? { ...part, label: t("SID.Place.label"), secret: part.label } : part];
}

/** What a view `watches` to follow someone's place. */
export const placeWatches = (who: Actorish, { area }: Place = placeFor(who)) => [
  ROOMS,
  movesOf(asCreature(who)?.parent),
  area?.parent.uuid,
];
