// The rock that a fantasy deck is dug in: boulders that pile up around the walls and sink into the dark.

import { between, boxAt, type Random, seededRandom, shuffled, squaresIn, widened } from "../../../rules/deck";
import { SquareSet, type VisibleDeck } from "./grid";
import { INKS } from "./palette";
import { boxPath, element, filled, middleOf, oval, type Point, polygon, stamp, stroked } from "./svg";

const inks = INKS.fantasy;

const KINDS_OF_BOULDER = 8;

/** From the farthest to the nearest. `reach` is in squares from a floor, and `share` is how many get a boulder. */
const LAYERS = [
  { reach: 3, share: 0.6, radius: 110, tone: inks.shellDeep, shine: 0.015 },
  { reach: 2, share: 0.85, radius: 92, tone: inks.shell, shine: 0.03 },
  { reach: 1, share: 1, radius: 80, tone: inks.shellRaised, shine: 0.06 },
];

type Layer = (typeof LAYERS)[number];

/** A rough stone around the origin, lit from the top left. */
function boulder(id: string, { radius, tone, shine }: Layer, random: Random): string {
  const count = between(random, 6, 8);
  const size = radius * (0.7 + 0.35 * random());
  const corners = Array.from({ length: count }, (_, index): Point => {
    const angle = ((index + 0.6 * random()) / count) * 2 * Math.PI;
    const reach = size * (0.8 + 0.25 * random());
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
  const top = corners.map(([x, y]): Point => [x * 0.66 - size * 0.14, y * 0.66 - size * 0.16]);
  const shadedSide = [...corners.slice(0, 3), ...top.slice(0, 3).reverse()];
  return element(
    "g",
    { id },
    filled(polygon(corners), tone, { stroke: inks.outside, "stroke-width": 5 }),
    filled(polygon(top), inks.white, { "fill-opacity": shine }),
    filled(polygon(shadedSide), inks.shadow, { "fill-opacity": 4 * shine }),
  );
}

function moss([x, y]: Point, random: Random): string {
  const tufts = Array.from({ length: 5 }, () =>
    oval(x + between(random, -26, 26), y + between(random, -22, 22), between(random, 6, 17)),
  );
  return filled(tufts.join(""), inks.leafDark, { "fill-opacity": 0.45 });
}

export function drawRock(deck: VisibleDeck): string {
  const random = seededRandom(deck.seed);
  const floors = [...deck.rooms, ...deck.corridors];
  const everywhere = squaresIn({ column: 0, row: 0, width: deck.width, height: deck.height });
  const within = (reach: number) => new SquareSet(floors.map((box) => widened(box, reach)));

  function spotsAt(reach: number, share: number): Point[] {
    const outer = within(reach);
    const inner = within(reach - 1);
    const squares = everywhere.filter((square) => outer.has(square) && !inner.has(square) && random() < share);
    return shuffled(random, squares).map((square) => {
      const [x, y] = middleOf(boxAt(square));
      return [x + between(random, -24, 24), y + between(random, -24, 24)];
    });
  }

  const layers = LAYERS.flatMap((layer) => {
    const idOf = (index: number) => `boulder-${layer.reach}-${index % KINDS_OF_BOULDER}`;
    const kinds = Array.from({ length: KINDS_OF_BOULDER }, (_, index) => boulder(idOf(index), layer, random));
    const stamps = spotsAt(layer.reach, layer.share).map((spot, index) => stamp(idOf(index), spot));
    return [element("defs", {}, ...kinds), ...stamps];
  });
  const pebbles = spotsAt(1, 0.5).map((spot) => `M${spot.join(" ")}l4 2`);
  const mosses = spotsAt(1, 0.12).map((spot) => moss(spot, random));
  const bedrock = filled(floors.map((box) => boxPath(widened(box, 1))).join(""), inks.shellDeep);
  return [bedrock, ...layers, ...mosses, stroked(pebbles.join(""), inks.shellEdge, 13)].join("");
}
