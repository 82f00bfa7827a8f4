// A hunter's last move. It is a flag of the token, written in the same update as the token's place.

import { footprintOf, SYSTEM_ID, valueAt } from "../../foundry";
import type { Hunter, Point } from "../../rules";
import { speedOf } from "./hunters";

type Token = TokenDocument.Implementation;

export const RECEIPT = `flags.${SYSTEM_ID}.hunted`;

export type MoveReceipt = {
  /** The id of the card that proposed the move. */
  card: string;
  /** The id of the request that made it. */
  request: string;
  /** The token's top left corner after the move, and the centre of the square where the path ended. */
  to: Point;
  head: Point;
};

const ORIGIN = { x: 0, y: 0 };

const NO_MOVE: MoveReceipt = { card: "", request: "", to: ORIGIN, head: ORIGIN };

export function lastMoveOf(token: Token): MoveReceipt {
  const stored = valueAt(token._source, RECEIPT);
  return { ...NO_MOVE, ...(typeof stored === "object" && stored) };
}

/** A token's top left corner as it is stored. Its own `x` and `y` lag while it moves. */
export const cornerOf = ({ _source: { x, y } }: Token): Point => ({ x, y });

export const isSamePoint = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;

export const standsAt = (token: Token, corner: Point): boolean => isSamePoint(cornerOf(token), corner);

/** A token as the rules see a hunter. */
export function hunterOf(token: Token): Hunter {
  const body = footprintOf(token);
  const { card, to, head } = lastMoveOf(token);
  const isLarge = token._source.width > 1 || token._source.height > 1;
  const hasHead = isLarge && !!card && standsAt(token, to);
  return { ...body, speed: speedOf(token), ...(hasHead && { head }) };
}
