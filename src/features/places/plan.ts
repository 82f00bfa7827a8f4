import { asArea, asCreature, dieArt, dieName } from "../../data";
import { barriersOf, centreOf, inSlices, levelOf, t } from "../../foundry";
import { type Rooms, type Strip, whyClosed } from "../../rules";
import { type DieToken, roomsOf } from "./layout";
import { dieNear } from "./places";

/** SVG paths, measured in squares. They last as long as the rooms do, so a token's move redraws no wall. */
const drawings = new WeakMap<Rooms<DieToken>, ReturnType<typeof draw>>();

/** Yields after each small step. */
function* stripsOf(rooms: Rooms<DieToken>): Generator<void, Strip<DieToken>[]> {
  while (rooms.advance()) yield;
  const strips: Strip<DieToken>[] = [];
  for (const strip of rooms.strips()) {
    strips.push(strip);
    yield;
  }
  return strips;
}

async function draw(scene: Scene.Implementation, level: string, rooms: Rooms<DieToken>) {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  let left = sceneX / size;
  let top = sceneY / size;
  let right = left + sceneWidth / size;
  let bottom = top + sceneHeight / size;
  const floors = new Map<DieToken, string>();
  for (const { die, column, row, length } of await inSlices(stripsOf(rooms))) {
    floors.set(die, `${floors.get(die) ?? ""}M${column} ${row}h1v${length}h-1z`);
    // A room can extend into the padding.
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column + 1);
    bottom = Math.max(bottom, row + length);
  }
  const barriers = barriersOf(scene, level);
  const pathOf = (walls: typeof barriers) =>
    walls.map(({ c }) => `M${c.map((pixels) => pixels / size).join()}`).join("");
  const walls = pathOf(barriers.filter(({ door }) => !door));
  const doors = pathOf(barriers.filter(({ door }) => !!door));
  const width = right - left;
  const height = bottom - top;
  // Dice and dots keep their size on the screen, whatever the map's.
  const unit = Math.max(width, height) / 30;
  return { floors, unit, box: [left, top, width, height].join(" "), walls, doors };
}

/** A level's rooms and their drawing. It starts again if a wall or a die changes while it works. */
async function drawnRooms(scene: Scene.Implementation, level: string) {
  for (;;) {
    const rooms = roomsOf(scene, level);
    const pending = drawings.get(rooms) ?? draw(scene, level, rooms);
    drawings.set(rooms, pending);
    const drawing = await pending;
    if (rooms === roomsOf(scene, level)) return { rooms, drawing };
  }
}

/** A dot for each creature, at its place in squares. */
function dotsOf(creatures: TokenDocument.Implementation[], gridSize: number) {
  return creatures.map((token) => {
    const centre = centreOf(token);
    return { name: token.name, x: centre.x / gridSize, y: centre.y / gridSize, isNpc: token.actor?.type === "npc" };
  });
}

/** The creatures' names, grouped by the area where they stand. */
function namesByArea(creatures: TokenDocument.Implementation[]) {
  const groups = new Map<unknown, { name: string; people: string[] }>();
  for (const token of creatures) {
    const die = dieNear(token);
    const group = groups.get(die?.actor) ?? { name: die?.name ?? t("SID.Place.none"), people: [] };
    groups.set(die?.actor, group);
    group.people.push(token.name);
  }
  return [...groups.values()].map(({ name, people }) => ({ name, people: people.join(", ") }));
}

/**
 * The context of the `plan` template: one level's rooms, and who is in them. It is for the Master's eyes. A level with
 * no room has a plan only if there are `routes` to draw on it.
 */
export async function planOf(scene: Scene.Implementation, level: string, routes: object[] = []) {
  const { rooms, drawing } = await drawnRooms(scene, level);
  if (!rooms.dice.length && !routes.length) return undefined;
  const { size } = scene.grid;
  const creatures = scene.tokens.filter((token) => !!asCreature(token) && levelOf(token) === level);
  const side = 2 * drawing.unit;
  const floors = rooms.dice.flatMap((die) => {
    const area = asArea(die.token);
    if (!area) return [];
    return {
      name: `${die.token.name} · ${dieName(area.die)}`,
      path: drawing.floors.get(die),
      x: die.x / size - side / 2,
      y: die.y / size - side / 2,
      state: whyClosed(area) ?? area.die,
      img: dieArt(area),
    };
  });
  const people = dotsOf(creatures, size);
  const lists = namesByArea(creatures);
  return { ...drawing, floors, people, routes, lists, side, radius: drawing.unit / 2 };
}
