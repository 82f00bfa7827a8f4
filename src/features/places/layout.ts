// Each scene's rooms, worked out when they are first asked for and kept until a wall, a die or the grid changes.

import { redrawWatchers } from "../../ui";
import { asArea } from "../../data";
import { barriersOf, footprintOf, levelOf, onWrite } from "../../foundry";
import { type PlacedDie, Rooms, type Segment, WallIndex } from "../../rules";

/** Watched by whatever depends on the rooms, or on which scene is active or in view. */
export const ROOMS = "rooms";

/** Watched by whatever depends on where this actor's token stands. */
export const movesOf = (actor: Actor.Implementation | null | undefined): string => `moves ${actor?.uuid ?? ""}`;

export interface DieToken extends PlacedDie {
  token: TokenDocument.Implementation;
}

interface Layout {
  /** The dice that the layout was made from, each with its `signatureOf`. */
  dice: Map<TokenDocument.Implementation, string | undefined>;
  levels: Map<string, Rooms<DieToken>>;
}

let layouts = new WeakMap<Scene.Implementation, Layout>();

function dieOf(token: TokenDocument.Implementation): DieToken | undefined {
  const area = token._source.hidden ? undefined : asArea(token);
  return area && { ...footprintOf(token), reach: area._source.reach, token };
}

/** Everything that the rooms read from a die's token, as a string that can be compared. */
function signatureOf(token: TokenDocument.Implementation): string | undefined {
  const die = dieOf(token);
  return die && [die.x, die.y, die.width, die.height, die.reach, levelOf(token), token.actor?.uuid].join();
}

function buildRooms(scene: Scene.Implementation, level: string, tokens: TokenDocument.Implementation[]) {
  // The dice are sorted by id, so that every client breaks a tie in the same way.
  const onLevel = tokens.filter((token) => levelOf(token) === level).sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
  const { width, height } = scene.dimensions;
  // Nobody walks off the canvas to get around a wall.
  const edges: Segment[] = [
    [0, 0, width, 0],
    [0, 0, 0, height],
    [width, 0, width, height],
    [0, height, width, height],
  ];
  const walls = onLevel.length ? [...barriersOf(scene, level).map(({ c }) => c), ...edges] : [];
  const dice = onLevel.flatMap((token) => dieOf(token) ?? []);
  return new Rooms(new WallIndex(walls, scene.grid.size), dice);
}

function newLayout(scene: Scene.Implementation): Layout {
  const dice = scene.tokens.filter((token) => !!dieOf(token));
  return { dice: new Map(dice.map((token) => [token, signatureOf(token)])), levels: new Map() };
}

export function roomsOf(scene: Scene.Implementation, level: string): Rooms<DieToken> {
  const layout = layouts.get(scene) ?? newLayout(scene);
  const rooms = layout.levels.get(level) ?? buildRooms(scene, level, [...layout.dice.keys()]);
  layout.levels.set(level, rooms);
  layouts.set(scene, layout);
  return rooms;
}

function forgetLayout(scene: unknown): void {
  if (scene instanceof Scene) layouts.delete(scene);
  redrawWatchers(ROOMS);
}

/** Forgets a scene's layout if one of its dice has changed. A creature's token is no die, so its move costs nothing. */
function forgetIfDieChanged(token: TokenDocument.Implementation, { isDeleted = false } = {}): void {
  const layout = token.parent && layouts.get(token.parent);
  if (!layout) return;
  const signature = isDeleted ? undefined : signatureOf(token);
  if (layout.dice.get(token) !== signature) forgetLayout(token.parent);
}

interface Write {
  action: string;
  changes: object;
}

/** Whether a write changes a field that matches the pattern. Creating or deleting a document changes every field. */
const alters = ({ action, changes }: Write, fields: RegExp): boolean =>
  action !== "update" || Object.keys(changes).some((key) => fields.test(key));

function onTokenWrite(token: TokenDocument.Implementation, write: Write): void {
  forgetIfDieChanged(token, { isDeleted: write.action === "delete" });
  if (alters(write, /^(x|y|width|height|level|hidden)$/)) redrawWatchers(movesOf(token.actor));
  if (write.action === "update" && alters(write, /^(name|actorId|actorLink)$/)) redrawWatchers(ROOMS);
}

function onSceneWrite(scene: Scene.Implementation, write: Write): void {
  if (alters(write, /grid|width|height|padding|walls|tokens|levels/)) forgetLayout(scene);
  else if ("active" in write.changes) redrawWatchers(ROOMS);
}

/** Opening or closing a door (`ds`) changes no room. */
function onWallWrite(scene: unknown, write: Write): void {
  if (alters(write, /^(c|move|door|(==)?levels)$/)) forgetLayout(scene);
}

function onActorWrite(actor: unknown, write: Write): void {
  const area = asArea(actor);
  // An actor whose type is updated may have been an area until now.
  const mayAddOrRemoveArea = alters(write, /^type$/) && (!!area || write.action === "update");
  if (mayAddOrRemoveArea) {
    layouts = new WeakMap();
    redrawWatchers(ROOMS);
  } else if (area) {
    for (const token of area.parent.getDependentTokens()) forgetIfDieChanged(token);
  }
}

export function followLayouts(): void {
  Hooks.on("canvasReady", () => redrawWatchers(ROOMS));
  onWrite(["Scene", "Wall", "Token", "Actor"], (write) => {
    const { document } = write;
    if (document instanceof TokenDocument) onTokenWrite(document, write);
    else if (document instanceof Scene) onSceneWrite(document, write);
    else if (document instanceof Actor) onActorWrite(document, write);
    else onWallWrite(document.parent, write);
  });
}
