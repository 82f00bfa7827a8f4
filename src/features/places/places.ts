import { creatureOf } from "../../chat";
import { asArea, asCreature, requireArea } from "../../data";
import { type Actorish, findDocument, footprintOf, levelOf, sceneViewedBy, tokensOf } from "../../foundry";
import { edgeDistance, type Participant } from "../../rules";
import { scenesInPlay, tokensInPlay } from "./in-play";
import { roomsOf } from "./layout";

type Token = TokenDocument.Implementation;

/** The token or the actor that a card remembers or, if a linked token has been deleted, its character. */
export function actorishOf(participant: Participant): Actorish | undefined {
  const found = findDocument(participant.uuid);
  return found instanceof TokenDocument ? found : creatureOf(participant)?.parent;
}

/** The tokens that may say where someone stands, in groups: those on the user's scene, then on the active scene. */
function candidateTokens(who: Actorish, user: User.Implementation): Token[][] {
  const own = who instanceof TokenDocument ? who : who.token;
  if (own) return [[own]];
  const tokens = who instanceof Actor ? tokensOf(who) : [];
  return [sceneViewedBy(user), game.scenes.active].map((scene) => tokens.filter(({ parent }) => parent === scene));
}

/** Where someone stands: at the token that acts, else at the only one on the user's scene, else on the active scene. */
export function standingToken(who: Actorish, user: User.Implementation = game.user): Token | undefined {
  return candidateTokens(who, user).find((tokens) => tokens.length === 1)?.[0];
}

/** Whether someone has any token on the scene in view or on the active one. */
export const isOnMap = (who: Actorish): boolean => candidateTokens(who, game.user).flat().length > 0;

/** The die whose room someone is in. */
export function dieNear(who: Actorish): Token | undefined {
  const token = standingToken(who);
  return token?.parent ? roomsOf(token.parent, levelOf(token)).at(footprintOf(token))?.token : undefined;
}

/** The area that a token, or an actor's token, is in. */
export const placeOf = (who: Actorish): Actor.Implementation | null => asArea(dieNear(who))?.parent ?? null;

/**
 * The tokens of the characters and NPCs that are in an area, hidden or not. Only the scenes in play count, unless the
 * area is on none of them.
 */
export function occupants(target: Actorish): Token[] {
  const area = requireArea(target);
  const scenes = [...new Set(area.tokens.flatMap(({ parent }) => parent ?? []))];
  const isInPlay = scenesInPlay().some((scene) => scenes.includes(scene));
  const tokens = isInPlay ? tokensInPlay() : scenes.flatMap((scene) => scene.tokens.contents);
  return tokens.filter((token) => asCreature(token) && placeOf(token) === area.parent);
}

/** The distance in squares, from edge to edge. It is infinite unless both stand on one scene. */
export function distanceBetween(one: Actorish, other: Actorish): number {
  const from = standingToken(one);
  const to = standingToken(other);
  if (!from?.parent || from.parent !== to?.parent) return Infinity;
  return edgeDistance(footprintOf(from), footprintOf(to), from.parent.grid.size);
}
