// Scenes, the canvas and the documents that the Master's tools create. v14's levels are not in the types.

import type { Data } from "./documents";
import { isV14 } from "./versions";

export interface Point {
  x: number;
  y: number;
}

/** The id of the level that v14 gives to the tokens of a v13 scene. */
export const FIRST_LEVEL = "defaultLevel0000";

/** The square under a point, and on v14 the level in view. */
export function placeAt(point: Point): Point & Data {
  const { x, y } = canvas.grid?.getTopLeftPoint({ x: point.x, y: point.y }) ?? point;
  if (!isV14()) return { x, y };
  const level = (canvas as unknown as { level?: { id: string } }).level?.id;
  return level ? { x, y, level } : { x, y };
}

export function viewCentre(): Point {
  const { x = 0, y = 0 } = canvas.stage?.pivot ?? {};
  return { x, y };
}

export const tokensInView = (): TokenDocument.Implementation[] => canvas.scene?.tokens.contents ?? [];

/** Whether the token is on this user's screen, and is not a secret to them. */
export const isSeen = (token: TokenDocument.Implementation): boolean => !!token.object?.visible && !token.isSecret;

/** Lets a text rise from a token, on this screen only. */
export function floatText({ object }: TokenDocument.Implementation, text: string, fill: string): void {
  const motion = matchMedia("(prefers-reduced-motion: reduce)").matches ? { distance: 0 } : { jitter: 0.25 };
  const look = { anchor: CONST.TEXT_ANCHOR_POINTS.TOP, fontSize: 48, fill, stroke: 0x000000, strokeThickness: 4 };
  if (object) void canvas.interface?.createScrollingText(object.center, text, { ...look, ...motion });
}

/** The methods that highlight a token. The types mark them protected, but dnd5e and Draw Steel call them too. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}

/** Turns on or off the highlight that a token has under the pointer. */
export function setHover({ object }: TokenDocument.Implementation, isOn: boolean): void {
  const token = object as unknown as Hoverable | null;
  if (isOn) token?._onHoverIn(new PointerEvent("pointerover"), { hoverOutOthers: false });
  else token?._onHoverOut(new PointerEvent("pointerout"));
}

export async function adventureIn(pack: string): Promise<Adventure.Implementation | undefined> {
  const [first] = (await game.packs.get(pack)?.getDocuments()) ?? [];
  return first?.documentName === "Adventure" ? first : undefined;
}

/** What a drag carries, whether it is core's or ours. */
export interface Dropped extends Point {
  type?: string;
  uuid?: string;
  actor?: string;
  skill?: string;
  die?: number | null;
}
