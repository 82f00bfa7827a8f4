import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Hunt, isPathOpen } from "../../src/rules/hunt";
import { WallIndex } from "../../src/rules/walls";
import { isOnWall, stepsOnFoot } from "./support/on-foot.js";

fc.configureGlobal({ seed: 22, numRuns: 60 });

const SIZE = 100;
const centre = (column, row) => ({ x: (column + 0.5) * SIZE, y: (row + 0.5) * SIZE });
const character = (name, column, row, noise = 1) => ({ name, ...centre(column, row), noise });
const hunter = (column, row, speed) => ({ ...centre(column, row), speed });
const inPixels = (walls) => walls.map((wall) => wall.map((squares) => squares * SIZE));

/** The floor and its walls are written in squares. */
function huntOn([columns, rows], walls, ...characters) {
  const floor = { walls: new WallIndex(inPixels(walls), SIZE), width: columns * SIZE, height: rows * SIZE };
  return new Hunt(floor, characters);
}

describe("a hunter", () => {
  test("of speed 4, 10 squares from who searches on turns 1, 3 and 4, is 6, 6, 2 and 1 away", () => {
    let widow = hunter(10, 0, 4);
    const turns = [1, 0, 1, 1].map((noise) => {
      const hunt = huntOn([12, 1], [], character("Marta", 0, 0, noise));
      const move = hunt.pursue(widow);
      widow = { ...widow, ...move?.end };
      return [Math.floor(widow.x / SIZE), !!move && hunt.whoFeels(widow)?.name];
    });
    expect(turns).toEqual([
      [6, undefined],
      [6, false],
      [2, "Marta"],
      [1, "Marta"],
    ]);
  });

  test("goes for the noisiest that it can reach, and in a tie for the nearest on foot", () => {
    const sealed = [1, 0, 1, 5];
    const screen = [5, 0, 5, 4];
    const preyAmong = (...crew) => huntOn([12, 5], [sealed, screen], ...crew).pursue(hunter(5, 0, 2))?.prey.name;
    const behindScreen = character("behind", 4, 0);
    const inTheOpen = character("open", 10, 0);
    const lockedIn = character("locked", 0, 0, 9);
    expect(preyAmong(behindScreen, inTheOpen, lockedIn)).toBe("open");
    expect(preyAmong({ ...behindScreen, noise: 2 }, inTheOpen)).toBe("behind");
    expect(preyAmong(lockedIn, { ...inTheOpen, noise: 0 })).toBeUndefined();
  });

  test("is felt by the nearest character, silent or not, and never through a wall", () => {
    const crew = [character("loud", 0, 0, 3), character("still", 2, 0, 0), character("walled", 5, 0)];
    const hunt = huntOn([8, 1], [[5, 0, 5, 1]], ...crew);
    expect(hunt.whoFeels(hunter(4, 0, 4)).name).toBe("still");
    expect(hunt.whoFeels(hunter(4, 0, 1))).toBeUndefined();
  });

  test("stays beside its prey, ends on a free square if it can, and never walks in from off the map", () => {
    const hunt = huntOn([9, 3], [], character("Marta", 0, 1));
    expect(hunt.pursue(hunter(1, 0, 4))).toMatchObject({ path: [], end: centre(1, 0), distance: 1 });
    expect(hunt.pursue(hunter(8, 1, 9)).end).toEqual(centre(1, 1));
    expect(hunt.pursue(hunter(8, 1, 9), [centre(1, 1), centre(1, 0)]).end).toEqual(centre(1, 2));
    expect(hunt.pursue(hunter(40, 1, 9))).toBeUndefined();
  });

  test("that is off the grid lands on it", () => {
    const move = huntOn([12, 1], [], character("Marta", 0, 0)).pursue({ x: 1020, y: 35, speed: 4 });
    expect(move).toMatchObject({ end: centre(6, 0), distance: 6 });
  });

  test("that is large stops beside its prey, and does not cover it", () => {
    const large = { x: 1100, y: 200, width: 2, height: 2, speed: 4 };
    const hunt = huntOn([14, 4], [], character("Marta", 0, 1));
    expect(hunt.pursue(large)).toMatchObject({ end: { x: 700, y: 200 }, distance: 6 });
    expect(hunt.pursue({ ...large, speed: 20 })).toMatchObject({ end: { x: 200, y: 200 }, distance: 1 });
  });

  test("that is large squeezes down a passage, and gets into no room that it overlaps", () => {
    const passage = [
      [0, 1, 12, 1],
      [0, 2, 12, 2],
    ];
    const crew = [character("north", 5, 0, 5), character("south", 5, 2, 5), character("Marta", 0, 1)];
    const large = { x: 1100, y: 200, width: 2, height: 2, speed: 4, head: centre(10, 1) };
    const first = huntOn([12, 3], passage, ...crew).pursue(large);
    const second = huntOn([12, 3], passage, ...crew).pursue({ ...large, ...first.end, head: first.path.at(-1) });
    expect([first, second].map(({ prey, distance }) => [prey.name, distance])).toEqual([
      ["Marta", 6],
      ["Marta", 2],
    ]);
  });
});

describe("on random floors", () => {
  const SIDE = 7;
  const line = fc.integer({ min: 0, max: 2 * SIDE }).map((halves) => halves / 2);
  const wall = fc.tuple(line, line, fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }));
  const square = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
  const floors = fc
    .record({
      walls: fc.array(
        wall.map(([x, y, right, down]) => [x, y, x + right, y + down]),
        { maxLength: 10, size: "max" },
      ),
      crew: fc.array(
        fc.tuple(square, fc.nat(2)).map(([at, noise]) => character(String(at), ...at, noise)),
        { minLength: 1, maxLength: 3 },
      ),
      widow: fc.tuple(square, fc.integer({ min: 1, max: 5 })).map(([at, speed]) => hunter(...at, speed)),
    })
    .filter(({ walls, crew, widow }) => ![widow, ...crew].some((token) => isOnWall(token, inPixels(walls))));

  const stepsFrom = (from, walls) => stepsOnFoot(from, { walls: inPixels(walls), size: SIZE, side: SIDE });

  test("the prey and the move are those of the rule as it is written", () => {
    fc.assert(
      fc.property(floors, ({ walls, crew, widow }) => {
        const move = huntOn([SIDE, SIDE], walls, ...crew).pursue(widow);
        const steps = stepsFrom(widow, walls);
        const heard = crew.filter((each) => each.noise > 0 && steps(each) < Infinity);
        const [wanted] = heard.sort((a, b) => b.noise - a.noise || steps(a) - steps(b));
        expect(!!move).toBe(!!wanted);
        if (!move) return;
        const walked = Math.min(widow.speed, Math.max(0, steps(wanted) - 1));
        expect([move.prey.noise, steps(move.prey)]).toEqual([wanted.noise, steps(wanted)]);
        expect([steps(move.end), move.distance]).toEqual([walked, steps(wanted) - walked]);
        expect(stepsFrom(move.end, walls)(move.prey)).toBe(move.distance);
        expect(move.path.map(steps)).toEqual(walked ? [...Array(walked + 1).keys()] : []);
        expect(isPathOpen(move.path, inPixels(walls))).toBe(true);
      }),
    );
  });

  test("the omen goes to the nearest character within the hunter's speed", () => {
    fc.assert(
      fc.property(floors, ({ walls, crew, widow }) => {
        const steps = stepsFrom(widow, walls);
        const nearest = Math.min(...crew.map(steps));
        const felt = huntOn([SIDE, SIDE], walls, ...crew).whoFeels(widow);
        expect(felt && steps(felt)).toBe(nearest <= widow.speed ? nearest : undefined);
      }),
    );
  });
});

test("a wall across a path closes it", () => {
  const path = [centre(0, 0), centre(1, 0), centre(2, 1)];
  expect(isPathOpen(path, inPixels([[0, 1, 1, 1]]))).toBe(true);
  expect(isPathOpen(path, inPixels([[2, 1, 2, 3]]))).toBe(false);
});
