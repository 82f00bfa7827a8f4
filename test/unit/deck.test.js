import { describe, expect, test } from "vitest";
import { layOut, MARGIN, MOST_ROOMS, squaresIn } from "../../src/rules/deck/index.ts";
import { Rooms } from "../../src/rules/rooms.ts";
import { WallIndex } from "../../src/rules/walls.ts";
import { allPairs, randomRequest, SHAPES } from "./support/decks.js";

const SQUARE = 100;
const keyOf = ({ column, row }) => `${column},${row}`;
const centreOf = ({ column, row }) => ({ x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE });
const pairOf = (a, b) => [a, b].sort((x, y) => x - y).join("–");
const plainRooms = (count) => Array.from({ length: count }, () => ({ isCorridor: false, faces: 6, npcs: [] }));
const exitsOf = (pairs, kind = "plain") => pairs.map(([from, to]) => ({ from, to, kind }));

/** For each of these dice, the squares that the game's own walk gives it. Doors stop it, as in play. */
function placesOf(deck, dice) {
  const lines = [...deck.walls, ...deck.doors.map(({ line }) => line)];
  const pixels = lines.map((line) => line.map((squares) => squares * SQUARE));
  const placed = dice.map(({ die, reach }) => ({ ...centreOf(die), reach, squares: [] }));
  for (const { die, column, row, length } of new Rooms(new WallIndex(pixels, SQUARE), placed).strips()) {
    die.squares.push(...squaresIn({ column, row, width: 1, height: length }).map(keyOf));
  }
  return placed.map(({ squares }) => squares.sort());
}

/** Each floor's squares: the rooms', then the corridors'. */
const floorsOf = (deck) => [...deck.rooms.map(squaresIn), ...deck.corridors.map(({ squares }) => squares)];

/** What the doors join, as sorted "0–1 locked": two rooms directly, or through a corridor. */
function waysOf(deck) {
  const owners = new Map(floorsOf(deck).flatMap((squares, floor) => squares.map((square) => [keyOf(square), floor])));
  const doors = deck.doors.map(({ line: [column, row, toColumn], kind }) => {
    const before = column === toColumn ? { column: column - 1, row } : { column, row: row - 1 };
    const sides = [before, { column, row }].map((square) => owners.get(keyOf(square)));
    expect(sides).not.toContain(undefined);
    return { sides: sides.sort((a, b) => a - b), kind };
  });
  const direct = doors.filter(({ sides }) => sides[1] < deck.rooms.length);
  const through = deck.corridors.map((_, index) => {
    const own = doors.filter(({ sides }) => sides[1] === deck.rooms.length + index);
    const kinds = own.map(({ kind }) => kind).sort();
    // Two ends give the exit's kind. Anything else shows as it is.
    const kind = { "plain,plain": "plain", "locked,plain": "locked", "secret,secret": "secret" }[kinds] ?? kinds;
    return `${own
      .map(({ sides }) => sides[0])
      .sort((a, b) => a - b)
      .join("–")} ${kind}`;
  });
  return [...direct.map(({ sides, kind }) => `${sides.join("–")} ${kind}`), ...through].sort();
}

const piecesOf = (lines) =>
  lines.flatMap(([x0, y0, x1, y1]) => {
    const right = Math.sign(x1 - x0);
    const down = Math.sign(y1 - y0);
    const pieceAt = (step) => [x0 + right * step, y0 + down * step, x0 + right * (step + 1), y0 + down * (step + 1)];
    return Array.from({ length: x1 - x0 + y1 - y0 }, (_, step) => pieceAt(step).join());
  });

function expectSealed(deck) {
  const floors = floorsOf(deck).map((squares) => squares.map(keyOf).sort());
  expect(new Set(floors.flat()).size).toBe(floors.flat().length);
  expect(placesOf(deck, deck.rooms)).toEqual(floors.slice(0, deck.rooms.length));
  // With a reach that has no limit, a walk would leave any floor that had a gap.
  const starts = floorsOf(deck).map(([die]) => ({ die, reach: 300 }));
  expect(placesOf(deck, starts)).toEqual(floors);
  const doorways = piecesOf(deck.doors.map(({ line }) => line));
  expect(piecesOf(deck.walls).filter((piece) => doorways.includes(piece))).toEqual([]);
}

function expectFurnished(deck, request) {
  for (const [index, room] of deck.rooms.entries()) {
    expect(Math.min(room.width, room.height)).toBeGreaterThanOrEqual(3);
    expect(room.reach).toBeLessThanOrEqual(100);
    const sides = request.rooms[index].npcs;
    const npcs = room.npcs.flatMap((square, order) =>
      squaresIn({ ...square, width: sides[order], height: sides[order] }),
    );
    const taken = [room.die, ...npcs].map(keyOf);
    expect([room.npcs.length, new Set(taken).size]).toEqual([sides.length, taken.length]);
    expect(squaresIn(room).map(keyOf)).toEqual(expect.arrayContaining(taken));
  }
  const columns = floorsOf(deck)
    .flat()
    .map(({ column }) => column);
  expect([Math.min(...columns), deck.width - 1 - Math.max(...columns)]).toEqual([MARGIN, MARGIN]);
}

/** The painted walls are the outlines of the rooms and of the open corridors, broken only by doors that are not secret. */
function expectNoSecretShown(deck) {
  const open = deck.corridors.filter(({ isSecret }) => !isSecret);
  const outlines = floorsOf({ ...deck, corridors: open }).flatMap((squares) => {
    const sides = squares.flatMap(({ column: x, row: y }) => [
      `${x},${y},${x + 1},${y}`,
      `${x},${y + 1},${x + 1},${y + 1}`,
      `${x},${y},${x},${y + 1}`,
      `${x + 1},${y},${x + 1},${y + 1}`,
    ]);
    return sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side));
  });
  const doors = deck.doors.filter(({ kind }) => kind !== "secret").map(({ line }) => line);
  expect(piecesOf([...deck.visibleWalls, ...doors]).sort()).toEqual([...new Set(outlines)].sort());
  const secretWays = waysOf(deck).filter((way) => way.endsWith("secret")).length;
  const secretDoors = deck.doors.length - doors.length;
  expect(deck.corridors.length - open.length).toBe(secretDoors - secretWays);
}

function expectTruth(request) {
  const deck = layOut(request);
  expectSealed(deck);
  expectFurnished(deck, request);
  expectNoSecretShown(deck);
  const drawn = request.exits.filter((exit) => !deck.undrawn.includes(exit));
  expect(waysOf(deck)).toEqual(drawn.map(({ from, to, kind }) => `${pairOf(from, to)} ${kind}`).sort());
  return deck;
}

describe("the walls tell the truth", () => {
  const ALWAYS_WHOLE = Object.keys(SHAPES).filter((shape) => !["tangle", "none"].includes(shape));

  test.each(ALWAYS_WHOLE.map((shape, index) => [shape, index]))("%s: every exit is drawn", (shape, index) => {
    const sizes = [4 + (index % 4), 11, ...(["hub", "enclosure"].includes(shape) ? [MOST_ROOMS] : [])];
    for (const size of sizes) expect(expectTruth(randomRequest(shape, size, size + index)).undrawn).toEqual([]);
  });

  test("five rooms that all meet lose one exit, which is reported", () => {
    const deck = expectTruth({ rooms: plainRooms(5), exits: exitsOf(allPairs(5)), seed: 1 });
    expect(deck.undrawn).toHaveLength(1);
  });

  test("a secret exit that needs a corridor has a secret door at each end", () => {
    const deck = expectTruth({ rooms: plainRooms(4), exits: exitsOf(allPairs(4), "secret"), seed: 1 });
    expect(deck.corridors.length).toBeGreaterThan(0);
    expect(deck.corridors.filter(({ isSecret }) => !isSecret)).toEqual([]);
  });

  test("rooms that no exit names get no door, and groups that no exit joins stay apart", () => {
    const deck = expectTruth({
      rooms: plainRooms(6),
      exits: exitsOf([
        [0, 1],
        [3, 4],
      ]),
      seed: 1,
    });
    expect(deck.doorless).toEqual([2, 5]);
  });

  test("an exit that is given twice is one, the more guarded, and one into its own room is reported", () => {
    const exits = [
      ...exitsOf([
        [0, 1],
        [1, 1],
      ]),
      ...exitsOf([[1, 0]], "secret"),
      ...exitsOf([[0, 1]], "locked"),
    ];
    const deck = layOut({ rooms: plainRooms(2), exits, seed: 1 });
    expect([waysOf(deck), deck.undrawn]).toEqual([["0–1 secret"], [{ from: 1, to: 1, kind: "plain" }]]);
  });
});

describe("with no exits", () => {
  test.each([1, 2, 3, 4, 12, 18, 19, MOST_ROOMS])("%i rooms each have one door, on one corridor", (size) => {
    const request = randomRequest("none", size, size);
    const deck = layOut(request);
    expectSealed(deck);
    expectFurnished(deck, request);
    expect(waysOf(deck).map((way) => way.split(" ")[0])).toEqual([[...request.rooms.keys()].join("–")]);
    expect(deck.doorless).toEqual([]);
  });

  test("the rooms line the corridor that is among them", () => {
    const rooms = plainRooms(5).with(2, { isCorridor: true, faces: 0, npcs: [] });
    const deck = layOut({ rooms, exits: [], seed: 1 });
    expect(waysOf(deck)).toEqual(["0–2 plain", "1–2 plain", "2–3 plain", "2–4 plain"]);
  });
});

test("a seed always deals the same deck, and the next seed another", () => {
  const request = randomRequest("loops", 6, 1);
  expect(layOut(request)).toEqual(layOut(structuredClone(request)));
  expect(layOut({ ...request, seed: 2 }).rooms).not.toEqual(layOut(request).rooms);
});

test("a crowd that no room could hold still stands in its room", () => {
  const [room] = layOut({
    rooms: [{ isCorridor: false, faces: 4, npcs: Array(200).fill(1) }],
    exits: [],
    seed: 1,
  }).rooms;
  expect(room.npcs).toHaveLength(200);
  expect(squaresIn(room).map(keyOf)).toEqual(expect.arrayContaining(room.npcs.map(keyOf)));
});
