// The moves that a turn proposes for its hunters.

import { cardName, participantOf, publicName } from "../../chat";
import { centreOf, findDocument, footprintOf, levelOf } from "../../foundry";
import { type Footprint, isPathOpen, type Point, type Pursuit } from "../../rules";
import { tokensInPlay } from "../places/in-play";
import { roomsOf } from "../places/layout";
import { type CharacterToken, huntsAmong, isHunter, type NoiseOf, obstaclesOn, sharesFloor, whyStill } from "./hunters";
import { cornerOf, hunterOf, lastMoveOf, type MoveReceipt, standsAt } from "./receipt";

type Token = TokenDocument.Implementation;

/** One hunter's proposed move. It holds no name of the hunter's, which the Master's screen reads from the token. */
export type Chase = {
  /** The token's UUID. */
  token: string;
  level: string;
  /** The token's top left corner, before and after. */
  from: Point;
  to: Point;
  path: Point[];
  /** The names of the areas that it leaves and enters. A name is blank where there is no area. */
  leaves: string;
  enters: string;
  prey: string;
  /** The steps that are left to the prey after the move. */
  distance: number;
  /** The token's receipt until this move, which an undo puts back. */
  lastMove: MoveReceipt;
};

/** A hunter that has no move this turn. */
export type Pause = { token: string; reason: "fighting" | "quiet" | "noWay" };

export type HuntPlan = { chases: Chase[]; pauses: Pause[] };

export function tokenAt(uuid: string): Token | undefined {
  const token = findDocument(uuid);
  return token instanceof TokenDocument ? token : undefined;
}

function chaseOf(token: Token, scene: Scene.Implementation, pursuit: Pursuit<CharacterToken>): Chase {
  const { prey, path, end, distance } = pursuit;
  const level = levelOf(token);
  const from = cornerOf(token);
  const centre = centreOf(token);
  const areaAt = (point: Point) => cardName(roomsOf(scene, level).at(point)?.token.name ?? "");
  return {
    token: token.uuid,
    level,
    from,
    to: { x: Math.round(from.x + end.x - centre.x), y: Math.round(from.y + end.y - centre.y) },
    path,
    leaves: areaAt(hunterOf(token).head ?? footprintOf(token)),
    enters: areaAt(path.at(-1) ?? footprintOf(token)),
    prey: publicName(participantOf(prey.token)),
    distance,
    lastMove: lastMoveOf(token),
  };
}

/** Works out the moves of the hunters among some creatures' tokens. One that is down is left out. */
export function planHunt(noiseOf: NoiseOf, tokens = tokensInPlay()): HuntPlan {
  const plan: HuntPlan = { chases: [], pauses: [] };
  const huntAt = huntsAmong(tokens, noiseOf);
  /** Where the hunters that have been planned will stand. */
  const ends = new Map<Token, Footprint>();

  function planMove(token: Token, scene: Scene.Implementation): void {
    const hunt = huntAt(scene, levelOf(token));
    const neighbours = tokens.filter((other) => other !== token && sharesFloor(other, token));
    const others = neighbours.map((other) => ends.get(other) ?? footprintOf(other));
    const pursuit = hunt.pursue(hunterOf(token), others);
    if (pursuit) {
      ends.set(token, { ...footprintOf(token), ...pursuit.end });
      plan.chases.push(chaseOf(token, scene, pursuit));
      return;
    }
    const hasHeard = hunt.characters.some(({ noise }) => noise > 0);
    plan.pauses.push({ token: token.uuid, reason: hasHeard ? "noWay" : "quiet" });
  }

  for (const token of tokens.filter(isHunter)) {
    const reason = whyStill(token);
    if (reason === "fighting") plan.pauses.push({ token: token.uuid, reason });
    if (!reason && token.parent) planMove(token, token.parent);
  }
  return plan;
}

/** Why a proposed move can no longer be made, if it cannot. */
export function whyNoMove({ from, level, path }: Chase, token: Token) {
  if (!token.parent || !standsAt(token, from) || levelOf(token) !== level) return "displaced";
  const reason = whyStill(token);
  if (reason) return reason;
  return isPathOpen(path, obstaclesOn(token.parent, level)) ? undefined : "barred";
}
