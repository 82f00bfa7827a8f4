// Random graphs of rooms and exits, for the deck's layout.
import { between, seededRandom, shuffled } from "../../../src/rules/deck/random.ts";

const indexes = (count) => Array.from({ length: count }, (_, index) => index);

/** A tree in which each room hangs from one of the `span` rooms before it. */
const tree = (count, random, span = count) =>
  indexes(count)
    .slice(1)
    .map((room) => [between(random, Math.max(0, room - span), room - 1), room]);

function withLoops(pairs, count, loops, random) {
  const isJoined = (a, b) => pairs.some((pair) => pair.includes(a) && pair.includes(b));
  const apart = allPairs(count).filter(([a, b]) => !isJoined(a, b));
  return [...pairs, ...shuffled(random, apart).slice(0, loops)];
}

/** Stretches the exits of a small graph into lines of rooms, and hangs the remaining rooms from any of them. */
function grownFrom(core, count, random) {
  const pairs = structuredClone(core);
  for (let room = Math.max(...core.flat()) + 1; room < count; room++) {
    const pair = pairs[between(random, 0, pairs.length - 1)];
    pairs.push([pair[1], room]);
    if (random() < 0.4) pair[1] = room;
  }
  return pairs;
}

/** Every pair of so many rooms. */
export const allPairs = (count) => indexes(count).flatMap((a) => indexes(a).map((b) => [a, b]));

/** Each shape gives the pairs of rooms that are joined. */
export const SHAPES = {
  tree,
  branches: (count, random) => tree(count, random, 3),
  binary: (count) => indexes(count - 1).map((room) => [Math.floor(room / 2), room + 1]),
  chain: (count) => indexes(count - 1).map((room) => [room, room + 1]),
  ring: (count) => indexes(count).map((room) => [room, (room + 1) % count]),
  hub: (count) => indexes(count - 1).map((room) => [0, room + 1]),
  hubs: (count) => indexes(count - 1).map((room) => [Math.floor(room / 10), room + 1]),
  loops: (count, random) => withLoops(tree(count, random), count, between(random, 1, 3), random),
  chords: (count, random) => withLoops(SHAPES.ring(count), count, between(random, 1, 2), random),
  // Four rooms that all meet: however it is drawn, one of them is shut in by the others.
  enclosure: (count, random) => grownFrom(allPairs(4), count, random),
  // Rooms in rows of four, each joined to the one before it, and some to the one above.
  lattice: (count, random) => [
    ...indexes(count).flatMap((room) => (room % 4 ? [[room - 1, room]] : [])),
    ...indexes(count).flatMap((room) => (room >= 4 && (room % 4 === 0 || random() < 0.4) ? [[room - 4, room]] : [])),
  ],
  tangle: (count, random) => withLoops(tree(count, random), count, count, random),
  none: () => [],
};

const KINDS = ["plain", "plain", "plain", "plain", "locked", "secret"];

export function randomRequest(shape, count, seed) {
  const random = seededRandom(seed);
  const pick = (list) => list[between(random, 0, list.length - 1)];
  const exits = SHAPES[shape](count, random).map(([from, to]) => ({ from, to, kind: pick(KINDS) }));
  const rooms = indexes(count).map((room) => ({
    isCorridor: exits.length > 0 && random() < 0.1,
    faces: pick([0, 4, 6, 6, 8, 10, 20]),
    npcs: pick([[], [], [], [1], [1, 1, 1], [2, 1]]),
    end: ["bow", "stern"][room - 1],
  }));
  return { rooms, exits, seed };
}
