// A table that passes turns, takes them back and uses carried dice, under the same faults, and what must hold after.
import { click } from "./actions.js";
import { excuseForLateWrite } from "./limits.js";
import { checkEndings, show, tookEffect } from "./record.js";
import { idOf, worldOf } from "./world.js";

const PLAYERS = ["player1", "player2", "player3"];
const [HEALTH, TURNS] = [900, 40];
const SIZES = [0, 4, 6, 8, 10, 12, 20];

const carried = (name, each) => ({
  _id: idOf(name),
  name,
  type: "gear",
  system: { equipped: true, supply: { die: 20, fullDie: 20, each } },
});
const clock = (name, system) => ({ _id: idOf(name), name, type: "clock", system });

function makeWorld() {
  const world = structuredClone(worldOf(PLAYERS));
  for (const actor of world.actors.filter(({ items }) => items)) {
    actor.items = [carried("Oxygen", "turn"), carried("Battery", "use")];
    actor.system.health = { value: HEALTH, max: HEALTH };
    actor.effects = [
      { _id: idOf("Nausea"), name: "Nausea", statuses: ["sickened"], flags: { "sid-scorte": { turns: 3 } } },
    ];
  }
  world.actors.find(({ name }) => name === "Sickbay").system.hazard = { formula: "1d6" };
  world.actors.push(clock("Reactor", { remaining: TURNS, length: TURNS }), clock("Hull", { die: 20, secret: true }));
  const [scene] = world.scenes;
  const tokenOf = (name, x) => ({ _id: idOf(`t${name}`), name, actorId: idOf(name), actorLink: true, x });
  // Hero2 stands outside the Sickbay, and Hero3, who has no token, sits out.
  const heroes = [tokenOf("Hero1", 0), tokenOf("Hero2", 2000)];
  scene.tokens = [...scene.tokens.filter(({ name }) => /Sickbay|Drone/.test(name)), ...heroes];
  return world;
}

function deck({ pick }, { master, owner, anyone, creature, recent, carried: itemOf }) {
  const latest = (tab) => tab?.game.messages.filter(({ type, system }) => type === "turn" && !system.isUndone).at(-1);
  const pass = () => click("pass time", master(), {}, [], ({ api }) => api.passTime());
  function undo() {
    const tab = master();
    return click("undo a turn", tab, {}, [latest(tab)], ({ api }, card) => api.undo(card));
  }
  const onRow = (name, call) => () => {
    const card = recent(anyone(), ({ type, system }) => type === "turn" && system.lines.length);
    const defender = card && pick(card.system.lines[0].rows).party.uuid;
    return card && click(name, owner(defender), {}, [card], ({ api }, own) => api[call](own, { defender }));
  };
  function use() {
    const user = creature();
    const tab = user && owner(user.actor);
    const battery = tab && itemOf(tab, user, ({ name }) => name === "Battery");
    return click("use a carried die", tab, {}, [battery], ({ api }, item) => api.use(item));
  }
  const [accept, undoWound] = [onRow("accept a hazard", "applyDamage"), onRow("undo a hazard's wound", "undo")];
  return [pass, pass, pass, pass, undo, undo, accept, accept, accept, undoWound, use, use];
}

/** Every figure must be what the turns, wounds and uses that stand come to. */
function judge(record, tabs) {
  const messages = [...record.messages.values()];
  const done = (wanted) => messages.filter((message) => wanted(message) && tookEffect(message.stamp));
  const rewinds = done(({ move }) => move?.act === "rewind");
  const passed = done(({ type }) => type === "turn");
  const turns = passed.filter(({ id }) => !rewinds.some(({ card }) => card === id));
  const lines = turns.flatMap(({ lineIds }) => lineIds);
  const wounds = done(({ move, card }) => lines.includes(card) && ["accept", "undo"].includes(move?.act));
  const throws = [
    ...turns.flatMap(({ plan }) => plan.ticks),
    ...done(({ spends }) => spends?.length).flatMap(({ thrown }) => thrown),
  ];
  const dieOf = (uuid) => SIZES[Math.max(0, 6 - throws.filter((each) => each.uuid === uuid && each.face === 1).length)];
  for (const [name, list] of Object.entries({
    "turn: passed": passed,
    "turn: undone": rewinds,
    "turn: wounds": wounds,
  }))
    list.forEach(() => record.count(name));

  checkEndings(record, ({ type, move }) => type === "turn" || move?.act === "rewind");
  if (turns.some(({ turn }, place) => turn !== place + 1))
    record.fault(`twice: turns ${turns.map(({ turn }) => turn)}`);
  for (const tab of tabs) {
    const differs = (what, shown, wanted, uuid) => {
      if (show(shown) === show(wanted)) return;
      const limit = excuseForLateWrite(uuid, record);
      if (!limit) record.fault(`state: ${what} is ${show(shown)} for ${tab.name}, not ${show(wanted)}`);
      else if (tab === tabs[0]) record.count(`limit: ${limit}`);
    };
    const [reactor, hull] = [tab.actor("Reactor"), tab.actor("Hull")];
    differs("the turn", tab.game.settings.get("sid-scorte", "turn").number ?? 0, turns.length);
    differs("Reactor", reactor.system.remaining, TURNS - turns.length, reactor.uuid);
    differs("Hull", hull.system.die, dieOf(hull.uuid), hull.uuid);
    const shown = tab.game.messages.filter(({ type }) => type === "turn").flatMap(({ system }) => system.lines);
    differs("the hazards", shown.map(({ id }) => id).sort(), lines.toSorted());
    for (const name of ["Hero1", "Hero2", "Hero3", "DroneA", "DroneB"]) {
      const { uuid, items, system, effects } = tab.actor(name);
      const own = wounds.filter(({ stamp }) => stamp.actor === uuid);
      const health = own.reduce((sum, { stamp }) => sum + stamp.after - stamp.before, HEALTH);
      differs(`${name}'s health`, system.health.value, health, uuid);
      for (const item of items) differs(`${name}'s ${item.name}`, item.system.supply.die, dieOf(item.uuid), item.uuid);
      differs(
        `${name}'s status`,
        effects.getName("Nausea")?.flags["sid-scorte"].turns ?? 0,
        name === "Hero3" ? 3 : Math.max(0, 3 - turns.length),
        `${uuid}.ActiveEffect.${idOf("Nausea")}`,
      );
    }
  }
}

export const TIME = { world: makeWorld(), deck, judge };
