// Scenes, the canvas and the documents that the Master's tools create. v14's levels are not in the types.

import type { Data } from "./documents";
import { isV14 } from "./versions";

export interface Point {
  x: number;
  y: number;
}

/** On v14, where the tokens of a v13 scene stand. */
export const FIRST_LEVEL = "defaultLevel0000";

/** The square under a point, and on v14 the level in view. */
export function placeAt(point: Point): Point & Data {
  const { x, y } = canvas.grid?.getTopLeftPoint({ x: point.x, y: point.y }) ?? point;
  const level = isV14() && (canvas as unknown as { level?: { id: string } }).level?.id;
  return { x, y, ...(level && { level }) };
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

/** The types keep these for subclasses, but they are how dnd5e and Draw Steel light a token up. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}

/** Shows a token as it is under the pointer, or no longer. */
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
  die?: number;
}
