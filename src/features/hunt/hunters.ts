// Who hunts, and on what floor.

import { asCreature, asNpc } from "../../data";
import { barriersOf, footprintOf, levelOf } from "../../foundry";
import { Hunt, type Quarry, type Segment, WallIndex } from "../../rules";
import { isPlayersCharacter, scenesInPlay } from "../places/in-play";

type Token = TokenDocument.Implementation;

export interface CharacterToken extends Quarry {
  token: Token;
}

/** How much noise a character has made. */
export type NoiseOf = (actor: Actor.Implementation) => number;

/** A locked door's `ds`. */
const LOCKED = 2;

/** The speed of an actor or a token. It is 0 for whoever does not hunt. */
export const speedOf = (who: unknown): number => asNpc(who)?.hunt.speed ?? 0;

export const isHunter = (who: unknown): boolean => speedOf(who) > 0;

/** Whether a hunter's token is on a scene in play. Until then nobody is shown any noise. */
export const isHuntOn = (): boolean => scenesInPlay().some(({ tokens }) => tokens.some(isHunter));

const isStanding = (token: Token): boolean => !!asCreature(token)?.health.value;

function isFighting(token: Token): boolean {
  const combats = game.combats.filter(({ started }) => started);
  return combats.some(({ combatants }) => combatants.some((combatant) => combatant.token === token));
}

/** Why a token follows no noise, if it follows none. */
export function whyStill(token: Token): "calm" | "down" | "fighting" | undefined {
  if (!isHunter(token)) return "calm";
  if (!isStanding(token)) return "down";
  return isFighting(token) ? "fighting" : undefined;
}

/** What stops a hunter on a level: the walls, and of the doors only the locked ones. */
export function obstaclesOn(scene: Scene.Implementation, level: string): Segment[] {
  const barriers = barriersOf(scene, level).filter(({ door, ds }) => !door || ds === LOCKED);
  return barriers.map(({ c }) => c);
}

export const sharesFloor = (one: Token, other: Token): boolean =>
  one.parent === other.parent && levelOf(one) === levelOf(other);

/** The hunt on one level of a scene, for the players' characters among some tokens. One that is down is silent. */
function huntOn(scene: Scene.Implementation, level: string, tokens: Token[], noiseOf: NoiseOf) {
  const here = tokens.filter((token) => token.parent === scene && levelOf(token) === level);
  const characters = here.filter(isPlayersCharacter).map((token): CharacterToken => {
    const noise = token.actor && isStanding(token) ? noiseOf(token.actor) : 0;
    return { ...footprintOf(token), noise, token };
  });
  const { width, height } = scene.dimensions;
  const walls = new WallIndex(obstaclesOn(scene, level), scene.grid.size);
  return new Hunt({ walls, width, height }, characters);
}

/**
 * Makes a function that gives the hunt on a floor. It files each floor's walls once, however many hunters stand there.
 */
export function huntsAmong(tokens: Token[], noiseOf: NoiseOf) {
  const hunts = new Map<string, Hunt<CharacterToken>>();
  return (scene: Scene.Implementation, level: string): Hunt<CharacterToken> => {
    const key = `${scene.uuid} ${level}`;
    const hunt = hunts.get(key) ?? huntOn(scene, level, tokens, noiseOf);
    hunts.set(key, hunt);
    return hunt;
  };
}
