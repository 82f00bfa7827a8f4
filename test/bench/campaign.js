// What a long campaign leaves behind. It is played on the browserless table, with the same source and store.
import { packDocuments } from "../../tools/packs.js";
import { userIdOf } from "../host/store/loading.js";
import { loadSystem } from "../simulation/support/bundle.js";
import { Table } from "../simulation/support/table.js";
import { size } from "./measure.js";

const EVENINGS = 40;
const PLAYERS = ["player1", "player2", "player3", "player4"];
const AREAS = ["Stiva", "Infermeria", "Ponte"];

/** Eleven real items of the compendium, none of which the heroes start with. One with a die would never stack. */
const FINDS = packDocuments()
  .gear.filter(({ name, system }) => system && !system.supply && name !== "Bende")
  .slice(0, 11);

async function makeCast({ Actor }) {
  const item = (type, name, system) => ({ type, name, system });
  const items = [
    item("weapon", "Pistola", { equipped: true, skill: "ranged", damage: "1d4", ammunition: "Proiettili" }),
    item("gear", "Proiettili", { quantity: 999 }),
    item("gear", "Bende", { quantity: 999, consumable: true, healing: "2d6" }),
  ];
  const system = { health: { value: 9999, max: 9999 } };
  await Actor.createDocuments([
    ...PLAYERS.map((name) => ({ name, type: "character", ownership: { [userIdOf(name)]: 3 }, system, items })),
    { name: "Drone", type: "npc", system, items },
    ...AREAS.map((name) => ({ name, type: "area", system: { die: 20, access: "free" } })),
  ]);
}

async function placeCast({ Scene, game }) {
  const tokens = await Promise.all(game.actors.map((actor) => actor.getTokenDocument()));
  await Scene.create({ name: "Nave", active: true, tokens: tokens.map((token) => token.toObject()) });
}

/** Each player's character has that player's name. */
const stackOf = (player, name) => player.actor(player.name).items.getName(name);
const giveRound = (from, to) => from.api.give(stackOf(from, "Proiettili"), from.actor(to.name), { quantity: 1 });

async function playEvening(table, master, players, evening) {
  const repeat = async (times, play) => {
    for (let turn = 0; turn < times; turn++) await play(players[turn % 4], players[(turn + 1) % 4], turn);
  };
  const call = (promise) => table.finish(promise);
  for (const name of AREAS) await call(master.api.restock(master.actor(name)));

  await repeat(25, async (player, _next, turn) => {
    const area = player.actor(AREAS[turn % AREAS.length]);
    // Each area steps down a few times in an evening, and is never exhausted.
    player.dice.push([turn % 4 ? 3 : 1, area.system.die]);
    const { message } = await call(player.api.search(area, { searcher: player.actor(player.name) }));
    const { name } = FINDS[(evening + turn) % FINDS.length];
    if (turn < 15) await call(master.api.giveFind(master.own(message), { name }));
  });
  await repeat(30, async (player, _next, turn) => {
    const sides = [
      [player, player.name],
      [master, "Drone"],
    ];
    const [[attacker, from], [defender, to]] = turn < 15 ? sides : sides.toReversed();
    attacker.dice.push([15, 20]);
    defender.dice.push([5, 20]);
    const { message } = await call(attacker.api.oppose(attacker.token(from), attacker.token(to), { skill: "ranged" }));
    await call(defender.api.defend(defender.own(message)));
    await call(defender.api.applyDamage(defender.own(message)));
  });
  await repeat(6, async (player, next) => {
    const { message } = await call(player.api.use(stackOf(player, "Bende"), { target: player.token(next.name) }));
    await call(next.api.applyDamage(next.own(message)));
  });
  await repeat(8, (player, next) => call(giveRound(player, next)));
  await repeat(15, (player) =>
    call(player.api.check(player.actor(player.name), { skill: "medicine", difficulty: 15 })),
  );
}

/** In bytes. Foundry's export indents by two spaces. */
const heaviestHero = (master) =>
  Math.max(...PLAYERS.map((name) => Buffer.byteLength(JSON.stringify(master.actor(name).toObject(), null, 2))));

/** By halfway each hero has found every kind of item. The margin is for figures that gain a digit. */
function growth(what, weights) {
  const halfway = weights[EVENINGS / 2 - 1];
  const last = weights.at(-1);
  const figure = `${(last / 1000).toFixed(1)} KB / ${(halfway / 1000).toFixed(1)} KB = ${(last / halfway).toFixed(2)}×`;
  return { what, figure, target: "≤ 1.02×", holds: last / halfway <= 1.02 };
}

export async function campaign({ version }) {
  const table = new Table({
    system: await loadSystem(),
    world: {},
    packs: [{ name: "gear", type: "Item", documents: FINDS }],
    version,
  });
  const [master, ...players] = await table.join("master", ...PLAYERS);
  await table.finish(makeCast(master).then(() => placeCast(master)));
  const weights = [];
  for (let evening = 0; evening < EVENINGS; evening++) {
    await playEvening(table, master, players, evening);
    weights.push(heaviestHero(master));
  }

  // The gift goes between the two stacks that were written most, and a further client counts what it is sent.
  const received = [];
  table.store.connect(userIdOf("player8"), (text) => received.push(text));
  await table.rest();
  received.length = 0;
  await table.finish(giveRound(players[0], players[1]));
  if (table.problems.length) throw new Error(table.problems.join("\n"));
  return [
    size(`sent to each client for a gift, after ${EVENINGS} evenings`, Buffer.byteLength(received.join("")), 6),
    growth(`the heaviest hero's export after ${EVENINGS} evenings / after ${EVENINGS / 2}`, weights),
  ];
}
