// A small world with one of everything that the guarantees speak of.
import { userIdOf } from "../../host/store/loading.js";

export const idOf = (name) => name.replace(/\W/g, "").padEnd(16, "0");

export const PLAYERS = Array.from({ length: 8 }, (_, index) => `player${index + 1}`);
export const heroOf = (player) => player.replace("player", "Hero");
export const FULL_HEALTH = 12;

/** `linked: false` areas are tokens of the Crate, each with a stock of its own. */
export const AREAS = {
  Sickbay: { die: 8, access: "free", lootRule: "off" },
  Bridge: { die: 6, access: "ask", lootRule: "on" },
  Vault: { die: 6, access: "free", lootRule: "off", hidden: true },
  CrateA: { die: 4, access: "free", lootRule: "on", linked: false },
  CrateB: { die: 6, access: "free", lootRule: "on", linked: false },
};
export const REPAIR_DIFFICULTY = 8;

export const STATUS = "injured";

const GEAR = {
  Pistol: [
    "weapon",
    {
      skill: "ranged",
      damage: "1d8",
      ammunition: "Rounds",
      equipped: true,
      quantity: 1,
      status: STATUS,
      statusTurns: 2,
    },
  ],
  Rounds: ["gear", { quantity: 9 }],
  Medkit: ["gear", { quantity: 4, consumable: true, healing: "1d6", cures: STATUS }],
  Gems: ["gear", { quantity: 5 }],
};
const KITS = {
  Hero1: ["Pistol", "Rounds", "Gems"],
  Hero2: ["Medkit", "Gems"],
  Hero3: ["Medkit", "Rounds"],
  Drone: ["Gems"],
};

const itemsOf = (name) =>
  (KITS[name] ?? []).map((item) => ({
    _id: idOf(name + item),
    name: item,
    type: GEAR[item][0],
    system: GEAR[item][1],
  }));

const creature = (name, type, ownership) => ({
  _id: idOf(name),
  name,
  type,
  ownership,
  system: { health: { value: FULL_HEALTH, max: FULL_HEALTH }, unarmed: "1d8" },
  items: itemsOf(name),
});

export const artOf = (name) => `systems/sid-scorte/assets/dice/${name}.svg`;

const area = (name, { die, access, lootRule }) => ({
  _id: idOf(name),
  name,
  type: "area",
  img: artOf(`d${die}`),
  ownership: { default: 1 },
  system: {
    die,
    fullDie: die,
    damaged: false,
    access,
    lootRule,
    repair: { skill: "technology", difficulty: REPAIR_DIFFICULTY },
  },
});

const token = (name, actor, more) => ({ _id: idOf(`t${name}`), name, actorId: idOf(actor), displayName: 30, ...more });

function areaToken([name, { die, hidden = false, linked = true }]) {
  const delta = linked ? {} : { img: artOf(`d${die}`), system: { die, fullDie: die, damaged: false, conditions: [] } };
  return token(name, linked ? name : "Crate", { actorLink: linked, hidden, delta, texture: { src: artOf(`d${die}`) } });
}

/** Each player owns their hero, and player8 owns Hero1 too. */
function ownersOf(name) {
  return name.startsWith("Hero") ? [name.replace("Hero", "player"), ...(name === "Hero1" ? ["player8"] : [])] : [];
}

function hero(name) {
  const owners = ownersOf(name).map((player) => [userIdOf(player), 3]);
  return creature(name, "character", { default: 0, ...Object.fromEntries(owners) });
}

export const world = {
  users: PLAYERS.map((player) => ({ _id: userIdOf(player), character: idOf(heroOf(player)) })),
  settings: [{ key: "sid-scorte.format", value: 3 }],
  actors: [
    ...PLAYERS.map(heroOf).map(hero),
    creature("Drone", "npc", { default: 0 }),
    ...Object.entries(AREAS).flatMap(([name, stock]) => (stock.linked === false ? [] : area(name, stock))),
    area("Crate", AREAS.CrateA),
  ],
  scenes: [
    {
      _id: idOf("Ship"),
      name: "Ship",
      active: true,
      tokens: [...Object.entries(AREAS).map(areaToken), token("DroneA", "Drone"), token("DroneB", "Drone")],
    },
  ],
};

export const CREATURES = [...PLAYERS.map(heroOf), "DroneA", "DroneB"];

/** The same world with only its first heroes, which loads sooner. */
export function worldOf(players) {
  const absent = PLAYERS.filter((player) => !players.includes(player)).map(heroOf);
  return { ...world, actors: world.actors.filter(({ name }) => !absent.includes(name)) };
}
