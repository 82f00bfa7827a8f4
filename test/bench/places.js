/* global timeUntil */
// What rooms cost, on a scene of 100 rooms with a die in each.
import { benchTable, ratio, settle, sideBySide } from "./measure.js";

/** Runs in the Master's page: ten rows of ten rooms, 8 squares a side, whose walls are cut into `count` pieces. */
async function buildDungeon(count) {
  const scene = game.scenes.active;
  await scene.update({ width: 8000, height: 8000, padding: 0 });
  const pieces = count / 20;
  const walls = Array.from({ length: count }, (_, index) => {
    const [line, piece] = [Math.floor(index / pieces), index % pieces];
    const [at, from, to] = [800 * (line % 10), ...[piece, piece + 1].map((end) => Math.round((8000 * end) / pieces))];
    return { c: line < 10 ? [at, from, at, to] : [from, at, to, at] };
  });
  await scene.createEmbeddedDocuments("Wall", walls);
  await scene.deleteEmbeddedDocuments("Token", [the.token("Infermeria").id, the.token("Ponte di comando").id]);
  const system = { modifiers: [{ target: "medicine", value: 4 }] };
  const areas = await Actor.createDocuments(
    Array.from({ length: 100 }, (_, index) => ({ name: `Stanza ${index}`, type: "area", system })),
  );
  const dice = areas.map((area, index) =>
    area.getTokenDocument({ x: 800 * (index % 10) + 300, y: 800 * Math.floor(index / 10) + 300 }),
  );
  await scene.createEmbeddedDocuments(
    "Token",
    (await Promise.all(dice)).map((token) => token.toObject()),
  );
}

const clearDice = () =>
  game.scenes.active
    .deleteEmbeddedDocuments("Token", [the.token("Infermeria").id, the.token("Ponte di comando").id])
    .then(() => {});

function timeCheck() {
  const last = () => document.querySelector("#chat-log").lastElementChild;
  const before = last();
  return timeUntil(
    () => api.check(the.actor("Ada"), { skill: "medicine", difficulty: 15 }),
    () => last() !== before && last().querySelector("[data-tone]"),
  );
}

/** Moves a token by a square, and gives the time of the first `placeOf` after it, and how often that read the walls. */
async function placeAfterMoving(name) {
  const [token, { walls }] = [the.token(name), game.scenes.active];
  let reads = 0;
  walls.map = (...args) => (reads++, Object.getPrototypeOf(walls).map.apply(walls, args));
  await token.update({ y: token._source.y === 300 ? 400 : 300 });
  const began = performance.now();
  if (!api.placeOf(the.token("Ada"))) throw new Error("Ada is in no room.");
  const taken = performance.now() - began;
  delete walls.map;
  return { taken, reads };
}

export async function places(options) {
  const tables = [];
  for (const count of [3000, 300, 0]) {
    const seats = await benchTable(options);
    await seats.master.evaluate(count ? buildDungeon : clearDice, count);
    tables.push(seats);
  }
  const [large, small, empty] = tables;
  const run = async ({ table, master }, ...call) => (await settle(table), master.evaluate(...call));
  const [amongWalls, inTheOpen] = await sideBySide(41, ...[large, empty].map((seats) => () => run(seats, timeCheck)));
  const rework = (seats) => async () => {
    const { taken, reads } = await run(seats, placeAfterMoving, "Stanza 1");
    if (reads !== 1) throw new Error("Moving a die must work the rooms out again, once.");
    return taken;
  };
  const [many, few] = await sideBySide(11, rework(large), rework(small));
  let reworked = 0;
  for (let move = 0; move < 20; move++) reworked += (await large.master.evaluate(placeAfterMoving, "Ada")).reads;
  for (const { table } of tables) await table.close();
  return [
    ratio("a check among 3,000 walls and 100 areas / on an empty scene", amongWalls, inTheOpen, 1.2),
    { what: "times that 20 moves of a token work the rooms out", figure: reworked, target: "0", holds: !reworked },
    ratio("working out 100 rooms of 3,000 walls / of 300", many, few, 12),
  ];
}

/** Runs in the Master's page: a scene of `side` pixels with `across` × `across` rooms of 10 squares, and the board open. */
async function buildRooms({ side, across }) {
  const scene = game.scenes.active;
  await scene.update({ width: side, height: side, padding: 0 });
  const corners = Array.from({ length: across ** 2 }, (_, index) => ({
    x: 1000 * (index % across),
    y: 1000 * Math.floor(index / across),
  }));
  const walls = corners.flatMap(({ x, y }) => [
    { c: [x + 1000, y, x + 1000, y + 1000] },
    { c: [x, y + 1000, x + 1000, y + 1000] },
  ]);
  await scene.createEmbeddedDocuments("Wall", walls);
  const area = the.actor("Infermeria");
  const dice = await Promise.all(corners.map(({ x, y }) => area.getTokenDocument({ x: x + 400, y: y + 400 })));
  await scene.createEmbeddedDocuments("Token", dice);
  document.querySelector("[data-tool=sid-board]").click();
}

/** Draws a wall, and gives the longest time that the page could not answer until the plan showed it. */
async function longestPause() {
  const drawn = () => document.querySelector(".sid-plan .sid-walls").getAttribute("d");
  const before = drawn();
  const x = 100 + game.scenes.active.walls.size;
  await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [x, 100, x, 300] }]);
  let longest = 0;
  for (let last = performance.now(), ticksLeft = 10; ticksLeft;) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    // A few more ticks take in the frame that paints it.
    if (drawn() !== before) ticksLeft--;
  }
  return longest;
}

export async function walls(options) {
  const pauses = [];
  for (const layout of [
    { side: 4000, across: 4 },
    { side: 20_000, across: 4 },
    { side: 20_000, across: 20 },
  ]) {
    const { table, master } = await benchTable(options);
    await master.evaluate(buildRooms, layout);
    await master.locator(".sid-plan .sid-walls").waitFor({ state: "attached" });
    const [pause] = await sideBySide(11, async () => (await settle(table), master.evaluate(longestPause)));
    pauses.push(pause);
    await table.close();
  }
  const [usual, large, full] = pauses;
  return [
    ratio("longest pause after a wall, board open: 16 rooms on 20,000 px / on 4,000", large, usual, 1.5),
    ratio("the same with 400 rooms that cover the 20,000 px / 16 on 4,000", full, usual, 5),
  ];
}
