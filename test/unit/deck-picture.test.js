import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { drawDeck } from "../../src/import/deck/picture";
import { doorway, visibleDeck } from "../../src/import/deck/picture/grid";
import { hullShape } from "../../src/import/deck/picture/hull-shape";
import { fitName } from "../../src/import/deck/picture/names";
import { dressRooms } from "../../src/import/deck/picture/rooms";
import { PLACES } from "../../src/import/deck/picture/themes";
import { boundsOf, boxAt, layOut, overlaps, squaresIn } from "../../src/rules/deck";
import { wallsAround } from "../../src/rules/deck/walls";

const PLACE_KEYS = Object.values(parse(readFileSync("packs/places.yml", "utf8"))).flatMap(Object.keys);

const WEST = { column: 4, row: 4, width: 3, height: 3, die: { column: 5, row: 5 }, npcs: [] };
const EAST = { column: 7, row: 4, width: 5, height: 5, die: { column: 9, row: 6 }, npcs: [] };
const LABELS = [
  { name: "Infermeria", place: "sickbay" },
  { name: "Caverna", place: "cave" },
];

/** Two rooms side by side, with these doors and corridors. */
function twoRooms({ doors = [], corridors = [], rooms = [WEST, EAST] } = {}) {
  const floors = rooms.map(squaresIn);
  const visibleDoors = doors.filter(({ kind }) => kind !== "secret");
  const walls = wallsAround([...floors, ...corridors.map(({ squares }) => squares)], doors);
  const visibleWalls = wallsAround(floors, visibleDoors);
  return { width: 16, height: 13, seed: 7, rooms, corridors, doors, walls, visibleWalls };
}

/** One room for each ready place, joined as a tree. */
function everyPlace(seed) {
  const rooms = PLACE_KEYS.map((_, index) => ({ isCorridor: false, faces: 4 + 2 * (index % 4), npcs: [] }));
  const exits = rooms.slice(1).map((_, index) => ({ from: index + 1, to: index >> 1, kind: "plain" }));
  return layOut({ rooms, exits, seed });
}

const LARGE_DECKS = [1, 2].map(everyPlace);
const PLACE_LABELS = PLACE_KEYS.map((place) => ({ name: place, place }));

const named = (name, palette) => drawDeck(twoRooms(), [{ name: "" }, { name }], palette);
const tagsOf = (svg) => new Set(svg.match(/<[^\s>/]+/g));

describe.each(["ship", "fantasy"])("in the %s palette", (palette) => {
  const draw = (parts) => drawDeck(twoRooms(parts), LABELS, palette);
  const withDoor = (kind) => draw({ doors: [{ line: [7, 4, 7, 5], kind }] });

  test("a secret door draws as a plain wall, and the other doors each in their own way", () => {
    expect(withDoor("secret")).toBe(draw());
    expect(new Set([draw(), withDoor("plain"), withDoor("locked")]).size).toBe(3);
  });

  test("a secret corridor leaves no mark", () => {
    const corridors = [{ squares: [{ column: 6, row: 7 }], isSecret: true }];
    const doors = [
      { line: [6, 7, 7, 7], kind: "secret" },
      { line: [7, 7, 7, 8], kind: "secret" },
    ];
    expect(draw({ corridors, doors })).toBe(draw());
  });

  test("no prop makes way for a hidden NPC", () => {
    expect(draw({ rooms: [WEST, { ...EAST, npcs: [{ column: 7, row: 4 }] }] })).toBe(draw());
  });

  test.each(['</text><script>alert("x")</script>', "<image href=x onerror=y>", "]]><!-- &nbsp;"])(
    "the name %s stays text",
    (name) => {
      const svg = named(name, palette);
      expect(tagsOf(svg)).toEqual(tagsOf(named("Stiva", palette)));
      expect(svg).not.toMatch(/&(?!#\d+;)/);
      const lines = svg.match(/(?<=<text [^>]*>)[^<]+/g);
      const shown = lines.join("").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
      expect(shown.replaceAll(" ", "")).toBe(name.toUpperCase().replaceAll(" ", ""));
    },
  );

  test("characters that XML forbids are left out", () => {
    expect(named("A\u0000B\u001bC\ud800D\uffffE", palette)).toContain(">A B C D E<");
  });

  test("the same deck gives the same file, which refers only to what it defines", () => {
    const svg = drawDeck(LARGE_DECKS[0], PLACE_LABELS, palette);
    expect(drawDeck(LARGE_DECKS[0], PLACE_LABELS, palette)).toBe(svg);
    const ids = svg.match(/(?<= id=")[^"]+/g);
    const references = new Set(svg.match(/(?<=href="#?|url\(#?)[^"#)]+/g));
    expect([...references].filter((id) => !ids.includes(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  });

  test("every ready place gets a prop, even in the smallest room with a door in each wall", () => {
    const lines = [
      [5, 4, 6, 4],
      [5, 7, 6, 7],
      [4, 5, 4, 6],
      [7, 5, 7, 6],
    ];
    const deck = visibleDeck(twoRooms({ doors: lines.map((line) => ({ line, kind: "plain" })) }));
    const bare = PLACE_KEYS.filter((place) => !dressRooms(deck, [{ name: "Una stanza", place }], palette)[0].props[0]);
    expect(bare).toEqual([]);
  });

  test("props stay in their room, and off the doors, the die, the name and each other", () => {
    for (const deck of LARGE_DECKS) {
      const doorways = deck.doors.map((door) => doorway(door, 1));
      for (const { room, band, props } of dressRooms(visibleDeck(deck), PLACE_LABELS, palette)) {
        const boxes = props.map(({ box }) => box);
        const obstacles = [...doorways, boxAt(room.die), band, ...boxes];
        expect(boxes.length).toBeGreaterThan(0);
        expect(boundsOf([room, ...boxes])).toEqual(boundsOf([room]));
        expect(boxes.filter((box) => obstacles.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
      }
    }
  });
});

test("the picture has a look for exactly the ready places", () => {
  expect(Object.keys(PLACES)).toEqual(PLACE_KEYS);
});

test("the hull encloses every floor, and has no dent", () => {
  for (const { rooms } of LARGE_DECKS) {
    const { keel, sections } = hullShape(rooms);
    const isInside = ({ column, row }) =>
      sections.some(({ from, to, half }) => {
        const farthest = Math.max(keel - row * 100, (row + 1) * 100 - keel);
        return from <= column * 100 && column * 100 < to && farthest < half;
      });
    expect(rooms.flatMap(squaresIn).every(isInside)).toBe(true);
    const trend = sections.slice(1).map(({ half }, index) => (half > sections[index].half ? "<" : ">"));
    expect(trend.join("")).toMatch(/^<*>*$/);
  }
});

describe("a name in a room of three squares", () => {
  test.each([
    ["Stiva", ["STIVA"]],
    ["  Sala \n macchine ", ["SALA", "MACCHINE"]],
    ["Ufficio del sovrintendente capo", ["UFFICIO DEL", "SOVRINTENDENTE", "CAPO"]],
  ])("%j is written whole", (name, lines) => {
    expect(fitName(name, 3).lines).toEqual(lines);
  });

  test.each(["W", "parola ", "医", "👩‍🚀"])("a very long run of %j is cut short between two letters", (piece) => {
    const { lines, width } = fitName(piece.repeat(5000), 3);
    expect(width).toBeLessThan(300);
    expect(lines).toHaveLength(3);
    expect(lines.join("").replaceAll(piece.trim().toUpperCase(), "").trim()).toBe("…");
  });
});
