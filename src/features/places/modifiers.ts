// What a place adds to a roll, and under which name.

import { type AreaModel, asArea, asCreature, requireArea } from "../../data";
import { type Actorish, Refusal, t } from "../../foundry";
import { bonusFrom, clip, LONGEST_LABEL, type Modifier, type Part, type Skill, withoutMaluses } from "../../rules";
import { movesOf, ROOMS } from "./layout";
import { dieNear, standingToken } from "./places";

export interface PlaceOption {
  /** An area, or `null` for none. Left out, it is where the token stands. */
  place?: Actorish | null;
}

export interface Place {
  area?: AreaModel;
  /** The area's true name, which may be a secret. */
  name: string;
  /** Whether this user may read the name. */
  isKnown: boolean;
  /** Whether the roller picked another place than the one where they stand. */
  chosen: boolean;
  /** The modifiers that count for the roller: none of the maluses, with a shelter from the area's cause. */
  modifiers: Modifier[];
}

/** An area goes by the name of its die, since the actor's may be a secret. */
export function nameOnMap(area: AreaModel): string {
  const dice = area.tokens.filter(({ hidden }) => !hidden);
  const die = dice.find(({ parent }) => parent?.isView) ?? dice[0];
  return die?.name ?? area.parent.name;
}

/** Whether every user may read an area's name. */
export const isKnownToAll = (area: AreaModel): boolean =>
  game.users.contents.every((user) => area.isWithinReachOf(user));

function areaFor(place: PlaceOption["place"], here: AreaModel | undefined): AreaModel | undefined {
  if (place === undefined) return here;
  if (place === null) return undefined;
  return requireArea(place);
}

/** Where someone rolls: where they stand, unless they choose otherwise. */
export function placeFor(who: Actorish, { place }: PlaceOption = {}): Place {
  const die = dieNear(who);
  const here = asArea(die);
  const area = areaFor(place, here);
  const chosen = area !== here;
  if (!area) return { name: t("SID.Place.none"), isKnown: true, chosen, modifiers: [] };
  // Someone who only observes a hidden token's sheet is not told where it is.
  const isKnown = area.isWithinReachOf(game.user) && (who.isOwner || !standingToken(who)?.hidden);
  if (chosen && !isKnown) throw new Refusal("outOfReach");
  const isSheltered = !!asCreature(who)?.shelterFrom(area.hazard.cause);
  const modifiers = isSheltered ? withoutMaluses(area.activeModifiers) : area.activeModifiers;
  return { area, name: die && !chosen ? die.name : nameOnMap(area), isKnown, chosen, modifiers };
}

/** The name that this user may read. */
export const shownName = ({ isKnown, name }: Place): string => (isKnown ? name : t("SID.Place.label"));

/** What a place adds to a skill, for this user's own screen. */
export function placeParts(place: Place | undefined, skill: Skill): Part[] {
  if (!place?.area) return [];
  const value = bonusFrom(place.modifiers, skill);
  return value ? [{ label: shownName(place), value }] : [];
}

/** What a place adds to a skill, as a card stores it. Everyone reads the label, so it hides a secret place's name. */
export function placeRollParts(who: Actorish, skill: Skill, options: PlaceOption): Part[] {
  const { area, name, chosen, modifiers } = placeFor(who, options);
  const value = bonusFrom(modifiers, skill);
  if (!value && !chosen) return [];
  const part = { label: clip(name, LONGEST_LABEL), value, ...(chosen && { chosen }) };
  const isSecret = area && (standingToken(who)?.hidden || !isKnownToAll(area));
  return [isSecret ? { ...part, label: t("SID.Place.label"), secret: part.label } : part];
}

/** What a view `watches` to follow someone's place. */
export const placeWatches = (who: Actorish, { area }: Place = placeFor(who)) => [
  ROOMS,
  movesOf(asCreature(who)?.parent),
  area?.parent.uuid,
];
