// What fills a hull between the rooms. It is dim, so that nobody takes it for a room.

import { type Box, type Random, shuffled, squaresIn } from "../../../rules/deck";
import { SquareSet, type VisibleDeck } from "./grid";
import type { HullShape } from "./hull-shape";
import { INKS } from "./palette";
import { boxPath, element, filled, oval, rect, repeated, SQUARE, stamp, stroked } from "./svg";

const inks = INKS.ship;

const body = (d: string) => filled(d, inks.shellRaised, { stroke: inks.outside, "stroke-width": 5 });
const recess = (d: string) => filled(d, inks.shellDeep, { stroke: inks.shellRaised, "stroke-width": 5 });
const trim = (d: string, width = 5) => stroked(d, inks.shellEdge, width);

const tank = (y: number) =>
  body(rect(24, y, 352, 70, 35)) +
  trim(`M60 ${y + 18}h280`, 7) +
  stroked(`M100 ${y}v70M300 ${y}v70`, inks.shellDeep, 10);

const BLADES = repeated(6, 60, (degrees) =>
  filled("M100 100l-14-56q22-6 36 4z", inks.shellRaised, { transform: `rotate(${degrees} 100 100)` }),
);

/** From the largest. `share` is how much of the spare hull a kind may take. */
const MACHINES = [
  { id: "tanks", width: 4, height: 2, share: 0.2, drawing: tank(24) + tank(106) },
  {
    id: "radiator",
    width: 3,
    height: 2,
    share: 0.12,
    drawing: recess(rect(26, 30, 248, 140, 10)) + trim(repeated(11, 21, (x) => `M${45 + x} 48v104`)),
  },
  {
    id: "fan",
    width: 2,
    height: 2,
    share: 0.08,
    drawing: body(rect(24, 24, 152, 152, 24)) + recess(oval(100, 100, 64)) + BLADES + trim(oval(100, 100, 8), 12),
  },
  {
    id: "conduit",
    width: 4,
    height: 1,
    share: 0.12,
    drawing:
      trim("M40 38h320M40 62h320", 11) +
      body(rect(20, 24, 34, 52, 6) + rect(346, 24, 34, 52, 6) + rect(190, 24, 20, 52)),
  },
  {
    id: "riser",
    width: 1,
    height: 3,
    share: 0.08,
    drawing: trim("M38 40v220M62 40v220", 11) + body(rect(24, 20, 52, 34, 6) + rect(24, 246, 52, 34, 6)),
  },
  {
    id: "junction",
    width: 1,
    height: 1,
    share: 0.03,
    drawing: body(rect(26, 28, 48, 44, 6)) + trim("M38 58h24") + filled(oval(40, 42, 4), inks.amber, { opacity: 0.6 }),
  },
];

/** The squares that are wholly inside the hull. */
function interior({ keel, sections }: HullShape): Box[] {
  return sections.map(({ from, to, half }) => {
    const row = Math.ceil((keel - half) / SQUARE);
    return {
      column: from / SQUARE,
      row,
      width: (to - from) / SQUARE,
      height: Math.floor((keel + half) / SQUARE) - row,
    };
  });
}

export function drawMachinery(deck: VisibleDeck, shape: HullShape, random: Random): string {
  const floors = [...deck.rooms, ...deck.corridors];
  const boxes = interior(shape);
  const inside = new SquareSet(boxes);
  const taken = new SquareSet(floors);
  const spare = boxes.flatMap(squaresIn).filter((square) => !taken.has(square));
  const isFree = (box: Box) => squaresIn(box).every((square) => inside.has(square) && !taken.has(square));

  const stamps: string[] = [];
  for (const { id, width, height, share } of MACHINES) {
    let count = Math.round((spare.length * share) / (width * height));
    for (const square of shuffled(random, spare)) {
      if (count === 0) break;
      const box = { ...square, width, height };
      if (!isFree(box)) continue;
      taken.add(box);
      stamps.push(stamp(id, [square.column * SQUARE, square.row * SQUARE]));
      count--;
    }
  }

  const drawings = MACHINES.map(({ id, drawing }) => element("g", { id }, drawing));
  const casing = floors.map((box) => boxPath(box, -24)).join("");
  return element("defs", {}, ...drawings) + stamps.join("") + filled(casing, inks.shellDeep);
}
