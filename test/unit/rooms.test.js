import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edgeDistance, isAdjacent, squaresOf } from "../../src/rules/distance";
import { Rooms } from "../../src/rules/rooms";
import { touch, WallIndex } from "../../src/rules/walls";
import { sampleWorld } from "../../tools/sample-world.js";
import { isOnWall, nearestOnFoot } from "./support/on-foot.js";

fc.configureGlobal({ seed: 12 });

const SIZE = 100;
const centre = (column, row, size = SIZE) => ({ x: (column + 0.5) * size, y: (row + 0.5) * size });
const die = (name, column, row, reach = 10) => ({ name, ...centre(column, row), reach });

/** Walls are written in squares. */
function roomsOf(walls, ...dice) {
  const inPixels = walls.map((wall) => wall.map((squares) => squares * SIZE));
  const rooms = new Rooms(new WallIndex(inPixels, SIZE), dice);
  return (column, row) => rooms.at(centre(column, row))?.name;
}

/** Every square that is in a room, with its die. */
const floorOf = (rooms) =>
  [...rooms.strips()].flatMap((strip) =>
    Array.from({ length: strip.length }, (_, down) => ({ ...strip, row: strip.row + down })),
  );

const box = (left, top, right, bottom) => [
  [left, top, right, top],
  [right, top, right, bottom],
  [right, bottom, left, bottom],
  [left, bottom, left, top],
];

describe("the nearest die on foot", () => {
  test("reaches as far as its reach, a diagonal being one step", () => {
    const at = roomsOf([], die("A", 0, 0, 3));
    expect([at(3, 3), at(-3, 0), at(4, 0), at(0, -4)]).toEqual(["A", "A", undefined, undefined]);
    expect([0, 1].map((column) => roomsOf([], die("A", 0, 0, 0))(column, 0))).toEqual(["A", undefined]);
  });

  test("may be further off than one behind a wall", () => {
    expect(roomsOf([[5, -9, 5, 9]], die("far", 0, 0), die("near", 5, 0))(4, 0)).toBe("far");
  });

  test("is found beyond a nearer die of short reach", () => {
    const at = roomsOf(box(0, 0, 12, 1), die("hall", 0, 0), die("crate", 4, 0, 1));
    expect([2, 3, 5, 6, 10, 11].map((x) => at(x, 0))).toEqual(["hall", "crate", "crate", "hall", "hall", undefined]);
  });

  test("is, in a tie, the one that is nearer in a straight line", () => {
    const dice = [die("diagonal", 2, 2), die("straight", -2, 0)];
    expect([roomsOf([], ...dice)(0, 0), roomsOf([], ...dice.toReversed())(0, 0)]).toEqual(["straight", "straight"]);
  });

  test("is not reached by a step that touches the end of a wall", () => {
    const at = roomsOf([[1, -5, 1, 1]], die("A", 0, 0, 2));
    expect([at(1, 1), at(1, 0), roomsOf([[1, -5, 1, 1]], die("A", 0, 0, 1))(1, 1)]).toEqual([
      "A",
      undefined,
      undefined,
    ]);
  });

  test("does not slip through a diagonal wall", () => {
    const at = roomsOf([[-20, -20, 20, 20]], die("A", 1, 0));
    expect([at(3, 2), at(0, 1), at(2, 3)]).toEqual(["A", undefined, undefined]);
  });
});

test("the work follows the floor that the rooms cover, and gives the same rooms when it is done bit by bit", () => {
  const within = (side) => {
    const walls = box(0, 0, side * SIZE, side * SIZE);
    return new Rooms(new WallIndex(walls, SIZE), [die("A", 10, 10, 3), die("B", 14, 10, 3)]);
  };
  const stepsOf = (rooms) => {
    let steps = 0;
    while (rooms.advance()) steps++;
    return steps;
  };
  expect(stepsOf(within(2000))).toBe(stepsOf(within(40)));

  const begun = within(40);
  for (let step = 0; step < 20; step++) begun.advance();
  expect(begun.at(centre(17, 13)).name).toBe("B");
  expect(floorOf(begun)).toEqual(floorOf(within(40)));
  expect(floorOf(begun)).toHaveLength(7 * 11);
});

describe("a centre that is not a square's", () => {
  test("on a wall is in the nearer room, or in the only one", () => {
    expect(roomsOf([[-20, -20, 20, 20]], die("A", 3, 0))(2, 2)).toBe("A");
    expect(roomsOf([[-20, -20, 20, 20]], die("A", 9, 0), die("B", 0, 3))(2, 2)).toBe("B");
    expect(roomsOf(box(0, 0, 4, 4), die("A", 1, 1))(3.5, 1.5)).toBe("A");
  });

  test("stays on its own side of a wall that cuts its square", () => {
    const at = roomsOf([[4.3, -20, 4.3, 20]], die("left", 0, 0), die("right", 5, 0));
    expect([at(3.7, 0), at(3.9, 0)]).toEqual(["left", "right"]);
  });

  test("of a large token is as near as the nearest square around it", () => {
    const at = roomsOf([], die("A", 0, 0, 2));
    expect([at(2.5, 0.5), at(-2.5, 0.5), at(3.5, 0.5), at(-3.5, 0.5)]).toEqual(["A", "A", undefined, undefined]);
  });
});

test.each([
  ["side by side", centre(1, 0), 0, true],
  ["at a corner", centre(1, 1), 0, true],
  ["a square apart", centre(2, 0), 1, false],
  ["a 3 × 3 at a corner", { ...centre(2, 2), width: 3, height: 3 }, 0, true],
  ["a tiny one at a corner", { ...centre(1, 1), width: 0.5, height: 0.5 }, 0, true],
  ["a long one", { ...centre(6, 5), width: 5 }, 5, false],
])("the distance from edge to edge: %s", (_name, other, squares, touches) => {
  const distance = edgeDistance(centre(0, 0), other, SIZE);
  expect([distance, isAdjacent(distance)]).toEqual([squares, touches]);
});

describe("on random maps", () => {
  const square = fc.integer({ min: -1, max: 6 });
  const map = fc.constantFrom(50, 70, 100, 137).chain((size) => {
    // Most ends are on corners and centres, where a step can graze them.
    const onLattice = fc.integer({ min: -2, max: 14 }).map((halves) => Math.round((halves * size) / 2));
    const end = fc.oneof(onLattice, onLattice, fc.integer({ min: -size, max: 7 * size }));
    const placed = fc.tuple(square, square, fc.integer({ min: 0, max: 6 }));
    return fc.record({
      size: fc.constant(size),
      walls: fc.array(fc.tuple(end, end, end, end), { maxLength: 7 }),
      dice: fc.array(
        placed.map(([column, row, reach]) => ({ ...centre(column, row, size), reach })),
        { maxLength: 5 },
      ),
      spots: fc.array(fc.tuple(square, square), { minLength: 8, maxLength: 8 }),
      path: fc.tuple(end, end, end, end),
    });
  });

  test("the rooms are those of the rule as it is written", () => {
    let found = 0;
    fc.assert(
      fc.property(map, ({ size, walls, spots, ...given }) => {
        const dice = given.dice.filter((each) => !isOnWall(each, walls));
        const rooms = new Rooms(new WallIndex(walls, size), dice);
        for (const spot of spots.map(([column, row]) => centre(column, row, size))) {
          if (isOnWall(spot, walls)) continue;
          const wanted = nearestOnFoot(spot, { walls, dice, size });
          expect(rooms.at(spot)).toBe(wanted);
          if (wanted) found++;
        }
      }),
      { numRuns: 150 },
    );
    expect(found).toBeGreaterThan(200);
  });

  test("a large token is in the room that is nearest to any of its squares", () => {
    const side = fc.integer({ min: 1, max: 3 });
    fc.assert(
      fc.property(map, side, side, ({ size, walls, spots: [[column, row]], ...given }, width, height) => {
        const token = { ...centre(column + (width - 1) / 2, row + (height - 1) / 2, size), width, height };
        fc.pre(!squaresOf(token, size).some((each) => isOnWall(each, walls)));
        const dice = given.dice.filter((each) => !isOnWall(each, walls));
        expect(new Rooms(new WallIndex(walls, size), dice).at(token)).toBe(nearestOnFoot(token, { walls, dice, size }));
      }),
    );
  });

  test("the plan's squares agree with where a token is, and the index loses no wall", () => {
    fc.assert(
      fc.property(map, ({ size, walls, dice, path }) => {
        const index = new WallIndex(walls, size);
        const rooms = new Rooms(index, dice);
        const wrong = floorOf(rooms).filter((each) => rooms.at(centre(each.column, each.row, size)) !== each.die);
        expect(wrong).toEqual([]);
        expect(new Set(index.touchedBy(path))).toEqual(new Set(walls.filter((wall) => touch(wall, path))));
      }),
    );
  });
});

test("each of the Baltimora's rooms is whole, and space is no place", () => {
  const { scenes, actors } = sampleWorld();
  const isArea = ({ actorId }) => actors.find(({ _id }) => _id === actorId).type === "area";
  const dice = scenes[0].tokens.filter(isArea).map(({ name, x, y }) => ({ name, x: x + 50, y: y + 50, reach: 10 }));
  const walls = new WallIndex(
    scenes[0].walls.map(({ c }) => c),
    SIZE,
  );
  const rooms = new Rooms(walls, dice);
  const unlimited = dice.map((each) => ({ ...each, reach: 100 }));
  expect(floorOf(rooms)).toHaveLength(floorOf(new Rooms(walls, unlimited)).length);
  expect(floorOf(rooms).filter((each) => each.die.name === "Infermeria")).toHaveLength(25);
  const at = (column, row) => rooms.at(centre(column, row))?.name;
  expect([at(27, 8), at(16, 6), at(15, 7), at(0, 0)]).toEqual([
    "Ponte di comando",
    "Infermeria",
    "Corridoio",
    undefined,
  ]);
});
