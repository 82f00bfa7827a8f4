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
  /** The dice that it was made from, each as `describe` gave it. */
  dice: Map<TokenDocument.Implementation, string | undefined>;
  levels: Map<string, Rooms<DieToken>>;
}

let layouts = new WeakMap<Scene.Implementation, Layout>();

function dieOf(token: TokenDocument.Implementation): DieToken | undefined {
  const area = token._source.hidden ? undefined : asArea(token);
  return area && { ...footprintOf(token), reach: area._source.reach, token };
}

/** All that the rooms take from a token. */
function describe(token: TokenDocument.Implementation): string | undefined {
  const die = dieOf(token);
  return die && [die.x, die.y, die.width, die.height, die.reach, levelOf(token), token.actor?.uuid].join();
}

function workOut(scene: Scene.Implementation, level: string, tokens: TokenDocument.Implementation[]) {
  // By id, so that every client breaks a tie in the same way.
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

export function roomsOf(scene: Scene.Implementation, level: string): Rooms<DieToken> {
  const layout: Layout = layouts.get(scene) ?? {
    dice: new Map(scene.tokens.filter((token) => !!dieOf(token)).map((token) => [token, describe(token)])),
    levels: new Map(),
  };
  const rooms = layout.levels.get(level) ?? workOut(scene, level, [...layout.dice.keys()]);
  layout.levels.set(level, rooms);
  layouts.set(scene, layout);
  return rooms;
}

function forget(scene: unknown): void {
  if (scene instanceof Scene) layouts.delete(scene);
  redrawWatchers(ROOMS);
}

/** A creature's token is no die before or after its move, so it changes nothing. */
function recheck(token: TokenDocument.Implementation, isGone = false): void {
  const layout = token.parent && layouts.get(token.parent);
  if (layout && layout.dice.get(token) !== (isGone ? undefined : describe(token))) forget(token.parent);
}

export function followLayouts(): void {
  Hooks.on("canvasReady", () => redrawWatchers(ROOMS));
  onWrite(["Scene", "Wall", "Token", "Actor"], ({ action, document, changes }) => {
    const alters = (keys: RegExp) => action !== "update" || Object.keys(changes).some((key) => keys.test(key));
    if (document instanceof TokenDocument) {
      recheck(document, action === "delete");
      if (alters(/^(x|y|width|height|level|hidden)$/)) redrawWatchers(movesOf(document.actor));
      if (action === "update" && alters(/^(name|actorId|actorLink)$/)) redrawWatchers(ROOMS);
    } else if (document instanceof Scene) {
      if (alters(/grid|width|height|padding|walls|tokens|levels/)) forget(document);
      else if ("active" in changes) redrawWatchers(ROOMS);
    } else if (!(document instanceof Actor)) {
      // A door that opens is still a door.
      if (alters(/^(c|move|door|(==)?levels)$/)) forget(document.parent);
    } else if (alters(/^type$/) && (asArea(document) ?? action === "update")) {
      layouts = new WeakMap();
      redrawWatchers(ROOMS);
    } else if (asArea(document)) for (const token of document.getDependentTokens()) recheck(token);
  });
}
