import { asArea, asCreature, requireArea } from "../../data";
import { type Actorish, centreOf, levelOf, tokensOf } from "../../foundry";
import { roomsOf } from "./layout";

/** The token that says where someone stands: an unlinked actor's own, or a linked one's only token on the active scene. */
export function standingToken(who: Actorish): TokenDocument.Implementation | undefined {
  if (who instanceof TokenDocument) return who;
  const [only, ...others] = tokensOf(who).filter((token) => who.isToken || token.parent?.active);
  return others.length ? undefined : only;
}

/** The die whose room someone is in. */
export function dieNear(who: Actorish): TokenDocument.Implementation | undefined {
  const token = standingToken(who);
  return token?.parent ? roomsOf(token.parent, levelOf(token)).at(centreOf(token))?.token : undefined;
}

/** The area that a token, or an actor's token, is in. */
export const placeOf = (who: Actorish): Actor.Implementation | null => asArea(dieNear(who))?.parent ?? null;

/** The tokens of the characters and NPCs that are in an area, hidden or not, on every scene that has its die. */
export function occupants(target: Actorish): TokenDocument.Implementation[] {
  const area = requireArea(target);
  const tokens = [...new Set(area.tokens.map(({ parent }) => parent))].flatMap((scene) => scene?.tokens.contents ?? []);
  return tokens.filter((token) => asCreature(token) && placeOf(token) === area.parent);
}
