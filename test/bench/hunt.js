/* global timeUntil */
// What hunters add to a turn.
import { benchTable, LAG, ratio, settle, sideBySide } from "./measure.js";

/**
 * Runs in the Master's page: `across` × `down` rooms of 8 squares, each with a door to its neighbours, and walls cut
 * into `count` pieces. Five NPCs stand in the corner opposite Ada and Bruno, so every walk covers the whole floor.
 */
async function buildMaze({ across, down, count, speed }) {
  const scene = game.scenes.active;
  await scene.update({ width: 800 * across, height: 800 * down, padding: 0 });
  const perRoom = count / (across * down);
  const cuts = (perRoom - 2) / 2;
  const ends = [0, ...Array.from({ length: cuts + 1 }, (_, cut) => 100 + Math.round((700 * cut) / cuts))];
  const walls = [];
  for (let room = 0; room < across * down; room++) {
    const x = 800 * (room % across);
    const y = 800 * Math.floor(room / across);
    for (let piece = 0; piece <= cuts; piece++) {
      const door = piece ? 0 : 1;
      walls.push({ c: [x, y + ends[piece], x, y + ends[piece + 1]], door });
      walls.push({ c: [x + ends[piece], y, x + ends[piece + 1], y], door });
    }
  }
  await scene.createEmbeddedDocuments("Wall", walls);
  const npc = await Actor.create({ name: "Vedova", type: "npc", system: { hunt: { speed } } });
  const token = (await npc.getTokenDocument({ hidden: true })).toObject();
  const placed = (_, index) => ({ ...token, x: 800 * across - 200 - 100 * index, y: 800 * down - 200 });
  await scene.createEmbeddedDocuments("Token", Array.from({ length: 5 }, placed));
  await Actor.create({ name: "Reattore", type: "clock", system: { length: 99 } });
}

async function makeNoise() {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  for (const name of ["Ada", "Bruno"]) await api.oppose(the.token(name), null, { skill: "brawl" });
}

/** From the call until the card is settled, and offers as many moves as it should. */
function timeTurn(moves) {
  const log = document.querySelector("#chat-log");
  const isShown = () => log.querySelector("[data-do=rewind]") && log.querySelectorAll(".sid-chase").length === moves;
  return timeUntil(api.passTime, isShown);
}

/** Gives the median time of a turn on each maze. */
async function turnsOn(options, lag, ...mazes) {
  const tables = [];
  for (const maze of mazes) {
    const seats = await benchTable(options);
    await seats.master.evaluate(buildMaze, maze);
    seats.table.setLatency(lag);
    tables.push({ ...seats, moves: maze.speed ? 5 : 0 });
  }
  const trials = tables.map(({ table, master, moves }) => async () => {
    await master.evaluate(makeNoise);
    await settle(table);
    return master.evaluate(timeTurn, moves);
  });
  const medians = await sideBySide(9, ...trials);
  for (const { table } of tables) await table.close();
  return medians;
}

export async function hunters(options) {
  const maze = { across: 10, down: 10, count: 3000, speed: 12 };
  const [hunted, quiet] = await turnsOn(options, LAG, maze, { ...maze, speed: 0 });
  const [large, small] = await turnsOn(options, 0, { ...maze, across: 40, down: 25, count: 30_000 }, maze);
  return [
    ratio("a turn with 5 hunters / with none, among 3,000 walls, 50 ms of lag", hunted, quiet, 1.5),
    ratio("that turn on ten times the floor and the walls / on 80 × 80 squares, no lag", large, small, 12),
  ];
}
