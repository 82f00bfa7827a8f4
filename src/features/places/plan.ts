import { asArea, asCreature, dieArt, dieName } from "../../data";
import { barriersOf, centreOf, levelOf, t } from "../../foundry";
import { type Rooms, whyClosed } from "../../rules";
import { type DieToken, roomsOf } from "./layout";
import { dieNear } from "./places";

/** Paths in squares. They last as long as the rooms do, so a token's move redraws no wall. */
const drawings = new WeakMap<Rooms<DieToken>, ReturnType<typeof draw>>();

function draw(scene: Scene.Implementation, level: string, rooms: Rooms<DieToken>) {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  let [left, top] = [sceneX / size, sceneY / size];
  let [right, bottom] = [left + sceneWidth / size, top + sceneHeight / size];
  const floors = new Map<DieToken, string>();
  for (const { die, column, row } of rooms.squares) {
    floors.set(die, `${floors.get(die) ?? ""}M${column} ${row}h1v1h-1z`);
    // A room can extend into the padding.
    [left, top] = [Math.min(left, column), Math.min(top, row)];
    [right, bottom] = [Math.max(right, column + 1), Math.max(bottom, row + 1)];
  }
  const barriers = barriersOf(scene, level);
  const path = (doors: boolean) =>
    barriers.flatMap(({ c, door }) => (!!door === doors ? `M${c.map((pixels) => pixels / size).join()}` : [])).join("");
  const [width, height] = [right - left, bottom - top];
  // Dice and dots keep their size on the screen, whatever the map's.
  const unit = Math.max(width, height) / 30;
  return { floors, unit, box: [left, top, width, height].join(" "), walls: path(false), doors: path(true) };
}

/** The context of the `plan` template: one level's rooms, and who is in them. It is for the Master, and hides nothing. */
export function planOf(scene: Scene.Implementation, level: string) {
  const rooms = roomsOf(scene, level);
  if (!rooms.dice.length) return undefined;
  const drawing = drawings.get(rooms) ?? draw(scene, level, rooms);
  drawings.set(rooms, drawing);
  const { size } = scene.grid;
  const groups = new Map<unknown, { name: string; people: string[] }>();
  const people = scene.tokens
    .filter((token) => !!asCreature(token) && levelOf(token) === level)
    .map((token) => {
      const centre = centreOf(token);
      const die = dieNear(token);
      const group = groups.get(die?.actor) ?? { name: die?.name ?? t("SID.Place.none"), people: [] };
      groups.set(die?.actor, group);
      group.people.push(token.name);
      return { name: token.name, x: centre.x / size, y: centre.y / size, isNpc: token.actor?.type === "npc" };
    });
  const side = 2 * drawing.unit;
  const floors = rooms.dice.flatMap((die) => {
    const area = asArea(die.token);
    if (!area) return [];
    const [name, path] = [`${die.token.name} · ${dieName(area.die)}`, drawing.floors.get(die)];
    const corner = { x: die.x / size - side / 2, y: die.y / size - side / 2 };
    return { name, path, ...corner, state: whyClosed(area) ?? area.die, img: dieArt(area) };
  });
  const lists = [...groups.values()].map((group) => ({ name: group.name, people: group.people.join(", ") }));
  return { ...drawing, floors, people, lists, side, radius: drawing.unit / 2 };
}
