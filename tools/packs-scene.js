import { inventory, stacks } from "./packs-library.js";
import { asset, document, idOf, keysOf, lookUp, manifest } from "./packs-source.js";

const SQUARE = 100;
const BLOCKS = { move: 20, sight: 20, light: 20, sound: 20 };
const DOOR_STATES = { closed: 0, open: 1, locked: 2 };

function segments(line, fields) {
  const points = line.split(" ").map((point) => point.split(",").map((squares) => squares * SQUARE));
  return points.slice(1).map((end, index) => {
    const c = [...points[index], ...end];
    return { _id: idOf("wall", ...c), c, ...BLOCKS, ...fields };
  });
}

/** Core numbers only the tokens that it places itself, so these are named as it would name them. */
function token({ actor: key, at: [x, y], hidden = false, carried = {} }, earlier, { actors, items }) {
  const actor = lookUp(actors, key);
  const { appendNumber, ...prototype } = actor.prototypeToken;
  if (appendNumber) prototype.name += ` (${earlier.filter((other) => other.actor === key).length + 1})`;
  const placement = { actorId: actor._id, x: x * SQUARE, y: y * SQUARE, hidden };
  const _id = idOf("token", key, x, y);
  // Version 14 refuses a partial delta, and can fail on a second import if a token has none.
  const delta = { _id, system: {}, items: inventory(_id, stacks(carried), items), effects: [], flags: {} };
  // Creatures are drawn above the dice that they stand on.
  return { _id, ...prototype, ...placement, delta, sort: actor.type === "area" ? 0 : 1 };
}

/** The scene in version 13's shape. Version 14 migrates `background` to a level when it reads the pack. */
export function scene(adventure, { name, size, colour, walls, doors, tokens }, { actors, items }) {
  const [width, height] = size.map((squares) => squares * SQUARE);
  const { type, distance, units } = manifest.grid;
  return document(keysOf(adventure, "scene", "deck"), {
    name,
    active: false,
    navigation: true,
    width,
    height,
    padding: 0,
    background: { src: asset(`maps/${adventure}`) },
    backgroundColor: colour,
    thumb: asset(`maps/${adventure}`),
    grid: { type, distance, units, size: SQUARE, color: "#ece6d8", alpha: 0 },
    tokenVision: true,
    environment: { darknessLevel: 0, globalLight: { enabled: true } },
    ownership: { default: 0 },
    walls: [
      ...walls.flatMap((line) => segments(line, { door: 0, ds: 0 })),
      ...Object.entries(doors).flatMap(([state, lines]) =>
        lines.flatMap((line) => segments(line, { door: 1, ds: lookUp(DOOR_STATES, state) })),
      ),
    ],
    tokens: tokens.map((placed, index) => token(placed, tokens.slice(0, index), { actors, items })),
  });
}
