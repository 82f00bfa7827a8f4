// Which scenes are in play, and which creatures a turn reaches.

import { asCreature, isBaseActorInUse, playedCharacters } from "../../data";
import { type Actorish, sceneViewedBy } from "../../foundry";

type Token = TokenDocument.Implementation;

const connectedPlayers = () => game.users.filter((user) => user.active && !user.isGM);

/** The active scene, and then those that connected players view. */
export function scenesInPlay(): Scene.Implementation[] {
  const scenes = [game.scenes.active, ...connectedPlayers().map(sceneViewedBy)];
  return [...new Set(scenes.flatMap((scene) => scene ?? []))];
}

/** A character that no player owns counts as an NPC. */
export function isPlayersCharacter(who: Actorish): boolean {
  const actor = asCreature(who)?.parent;
  return actor?.type === "character" && actor.hasPlayerOwner;
}

/** The scenes that an actor's connected owners view. The player to whom it is assigned comes first. */
function scenesOfPlayers(actor: Actor.Implementation) {
  const owners = connectedPlayers().filter((user) => actor.testUserPermission(user, "OWNER"));
  const assigned = owners.filter((user) => user.character === actor);
  return [...assigned, ...owners].map(sceneViewedBy);
}

/** Keeps an actor's tokens of one scene only: the scene that its player views, or else the first scene in play. */
function onItsOwnScene(actor: Actor.Implementation, tokens: Token[]): Token[] {
  if (tokens.length === 1) return tokens;
  const playersScene = scenesOfPlayers(actor).find((scene) => tokens.some(({ parent }) => parent === scene));
  const scene = playersScene ?? tokens[0]?.parent;
  return tokens.filter(({ parent }) => parent === scene);
}

/** The creatures' tokens on the scenes in play. A creature that is on several of them counts on one. */
export function tokensInPlay(): Token[] {
  const tokensByActor = new Map<Actor.Implementation, Token[]>();
  for (const token of scenesInPlay().flatMap(({ tokens }) => tokens.contents)) {
    const actor = asCreature(token)?.parent;
    if (actor) tokensByActor.set(actor, [...(tokensByActor.get(actor) ?? []), token]);
  }
  return [...tokensByActor].flatMap(([actor, tokens]) => onItsOwnScene(actor, tokens));
}

/** Drops every token or actor that stands for a creature that is already in the list. */
export function onceEach<One extends Actorish>(people: One[]): One[] {
  const seen = new Set<unknown>();
  return people.filter((one) => {
    const actor = asCreature(one)?.parent;
    const isNew = !seen.has(actor);
    seen.add(actor);
    return isNew;
  });
}

/** The players' characters that are creatures of their own, and not the base actors of unlinked tokens. */
export const playersCharacters = (): Actor.Implementation[] =>
  playedCharacters().filter((actor) => !isBaseActorInUse(actor));

/** The creatures with a token in play. If no player's character has one, a turn reaches all those characters too. */
export function reachedByTurn(): Actorish[] {
  const placed = onceEach(tokensInPlay());
  return placed.some(isPlayersCharacter) ? placed : [...playersCharacters(), ...placed];
}
