const id = (name) => name.padEnd(16, "0");

const area = (key, name, die) => {
  const img = `systems/sid-scorte/assets/dice/d${die}.svg`;
  const prototypeToken = { name, actorLink: true, disposition: 0, displayName: 30, texture: { src: img } };
  const system = { die, fullDie: die };
  return { _id: id(key), name, type: "area", img, system, ownership: { default: 1 }, prototypeToken, items: [] };
};

const creature = (key, name, type, ownership = {}) => {
  const img = `systems/sid-scorte/assets/icons/${type}.svg`;
  const prototypeToken = { name, actorLink: type === "character", displayName: 30, texture: { src: img } };
  return {
    _id: id(key),
    name,
    type,
    img,
    system: {},
    ownership: { default: 0, ...ownership },
    prototypeToken,
    items: [],
  };
};

/** The documents that the practice table starts with. */
export function sampleWorld() {
  const names = ["Irene Valdés", "Tobia Okonkwo", "Nives Kaur", "Elia Brandt"];
  const characters = names.map((name, i) => creature(`crew${i + 1}`, name, "character", { [id(`player${i + 1}`)]: 3 }));
  const actors = [
    ...characters,
    area("bridge", "Ponte di comando", 6),
    area("sickbay", "Infermeria", 8),
    creature("drone", "Drone", "npc"),
  ];
  const tokens = actors.map((actor, i) => ({
    ...actor.prototypeToken,
    _id: id(`token${i + 1}`),
    actorId: actor._id,
    x: 100 + 200 * i,
    y: 300,
  }));
  return {
    users: characters.map((actor, i) => ({ _id: id(`player${i + 1}`), character: actor._id })),
    settings: [],
    folders: [],
    actors,
    items: [],
    scenes: [
      {
        _id: id("deck"),
        name: "Baltimora",
        active: true,
        width: 3200,
        height: 1800,
        padding: 0,
        grid: { size: 100 },
        tokens,
      },
    ],
    journal: [],
    tables: [],
    macros: [],
    combats: [],
    messages: [],
  };
}
