// A table that passes turns, takes them back, uses carried dice and moves a hunter, and what must hold after.
import { BY_HAND, click, clickByHand } from "./actions.js";
import { addHunter, hunterClicks, judgeHunter } from "./hunter.js";
import { failUnlessLimit } from "./limits.js";
import { deletionsAt } from "./meddling.js";
import { show, targetsOf, tookEffect } from "./record.js";
import { idOf, worldOf } from "./world.js";

const PLAYERS = ["player1", "player2", "player3"];
const CREATURES = ["Hero1", "Hero2", "Hero3", "DroneA", "DroneB"];
const TURN = "Setting.sid-scorte.turn";
const HEALTH = 900;
const TURNS = 40;
const STATUS_TURNS = 3;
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
      { _id: idOf("Nausea"), name: "Nausea", statuses: ["sickened"], flags: { "sid-scorte": { turns: STATUS_TURNS } } },
    ];
  }
  world.actors.find(({ name }) => name === "Sickbay").system.hazard = { formula: "1d6" };
  world.actors.push(clock("Reactor", { remaining: TURNS, length: TURNS }), clock("Hull", { die: 20, secret: true }));
  const [scene] = world.scenes;
  const tokenOf = (name, x) => ({ _id: idOf(`t${name}`), name, actorId: idOf(name), actorLink: true, x });
  // Hero2 stands outside the Sickbay, and Hero3, who has no token, sits out.
  const heroes = [tokenOf("Hero1", 0), tokenOf("Hero2", 2000)];
  scene.tokens = [...scene.tokens.filter(({ name }) => /Sickbay|Drone/.test(name)), ...heroes];
  addHunter(world);
  return world;
}

function deck(random, choices) {
  const { pick } = random;
  const { master, owner, anyone, creature, recent, carried: itemOf } = choices;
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
  const accept = onRow("accept a hazard", "applyDamage");
  const undoWound = onRow("undo a hazard's wound", "undo");
  const passing = [pass, pass, pass, pass, pass, pass, undo, undo, undo];
  return [...passing, accept, accept, accept, accept, undoWound, use, use, ...hunterClicks(random, choices)];
}

function deletions(random, choices) {
  const { message, log } = deletionsAt(random, choices);
  function figure() {
    const doomed = choices.figure(random.pick(["Hull", "DroneA", "Widow"]));
    return clickByHand("delete an actor or a token", choices.master(), [doomed], (_at, own) => own.delete(BY_HAND));
  }
  return [message, log, figure];
}

/** A request's stamp or, if its message was deleted first, the last receipt that was written for it. */
function stampOf({ id, stamp }, { table }) {
  if (stamp) return stamp;
  for (const write of table.writes.toReversed()) {
    const receipts = write.data.flatMap(({ system }) => system?.ledger?.receipts ?? []);
    const receipt = receipts.find((each) => each.id === id);
    if (receipt) return { ...receipt.stamp, actor: targetsOf(write)[0] };
  }
  return undefined;
}

/** The turns that stand, with their wounds, and each throw of a die or tick of a clock that counts. */
function whatStands(record) {
  const requests = record.requests.map((request) => ({ ...request, stamp: stampOf(request, record) }));
  const done = (...acts) => requests.filter(({ act, stamp }) => acts.includes(act) && tookEffect(stamp));
  const turns = done("turn").filter(({ id }) => !done("rewind").some(({ card }) => card === id));
  const lines = turns.flatMap(({ lineIds }) => lineIds);
  const wounds = done("accept", "undo").filter(({ card }) => lines.includes(card));
  // Undoing a turn gives back only the wounds that its cards still show.
  const isCutOff = ({ id, card }) =>
    [...record.messages.values()].some((other) => other.wasDeletedByHand && [id, card].includes(other.id));
  const doubtful = done("accept", "undo").filter((wound) => !wounds.includes(wound) && isCutOff(wound));
  // A turn's card says which ticks it missed, because a module vetoed them or the figure had changed.
  const ticks = turns.flatMap(({ plan, stamp }) => plan.ticks.filter((_tick, nth) => !stamp.missed?.includes(nth)));
  return { turns, lines, wounds, doubtful, throws: [...ticks, ...done("spend").flatMap(({ thrown }) => thrown)] };
}

const changeBy = ({ stamp }) => stamp.after - stamp.before;

/** Every figure must be what the turns, wounds and uses that stand come to. */
function judge(record, tabs) {
  const { turns, lines, wounds, doubtful, throws } = whatStands(record);
  const throwsOf = (uuid) => throws.filter((each) => each.uuid === uuid);
  const dieOf = (uuid) => SIZES[Math.max(0, SIZES.length - 1 - throwsOf(uuid).filter(({ face }) => face === 1).length)];
  const wasVetoed = (uuid) => record.vetoes.some((veto) => veto.uuid === uuid);
  function compare(what, shown, wanted, ...uuids) {
    if (show(shown) === show(wanted)) return;
    failUnlessLimit(`state: ${what} is ${show(shown)}, and not ${show(wanted)}`, uuids, record);
  }
  function checkCreature({ name, uuid, items, system, effects }) {
    const isOwn = ({ stamp }) => stamp.actor === uuid;
    let healths = [wounds.filter(isOwn).reduce((sum, wound) => sum + changeBy(wound), HEALTH)];
    for (const wound of doubtful.filter(isOwn)) healths = healths.flatMap((each) => [each, each + changeBy(wound)]);
    if (!healths.includes(system.health.value)) compare(`the health of ${uuid}`, system.health.value, healths[0], uuid);
    for (const item of items) compare(`the die of ${item.uuid}`, item.system.supply.die, dieOf(item.uuid), item.uuid);
    const status = `${uuid}.ActiveEffect.${idOf("Nausea")}`;
    const left = effects.getName("Nausea")?.flags["sid-scorte"].turns ?? 0;
    const counted = name === "Hero3" ? 0 : Math.min(STATUS_TURNS, turns.length);
    // A module that vetoes a change to a status has the last word. A status counts the turns that the setting does.
    if (!wasVetoed(status)) compare(`the status of ${uuid}`, left, STATUS_TURNS - counted, status, TURN);
  }

  judgeHunter(record, tabs, turns, TURN);
  const numbers = turns.map(({ turn }) => turn);
  if (numbers.some((number, place) => number !== place + 1)) failUnlessLimit(`twice: turns ${numbers}`, [TURN], record);
  for (const { id, plan, stamp, posted, stamped } of turns) {
    const nth = plan.ticks.findIndex(({ name }) => name === "Reactor");
    const span = [posted, stamped].map((index) => record.table.writes[index]?.time ?? Infinity);
    const isMissed = nth < 0 || stamp.missed?.includes(nth);
    if (isMissed && !record.hadFault(...span))
      failUnlessLimit(`lost: turn ${id} missed Reactor`, [TURN, `Actor.${idOf("Reactor")}`], record);
  }
  for (const tab of tabs) {
    const reactor = tab.actor("Reactor");
    const hull = tab.actor("Hull");
    compare("the turn", tab.game.settings.get("sid-scorte", "turn").number ?? 0, turns.length, TURN);
    compare("Reactor", reactor.system.remaining, TURNS - throwsOf(reactor.uuid).length, reactor.uuid);
    if (hull) compare("Hull", hull.system.die, dieOf(hull.uuid), hull.uuid);
    const shown = tab.game.messages.filter(({ type }) => type === "turn").flatMap(({ system }) => system.lines);
    const leftOver = shown.map(({ id }) => id).filter((id) => !lines.includes(id) && !wasVetoed(`ChatMessage.${id}`));
    compare("the hazards of turns that do not stand", leftOver, []);
    for (const actor of CREATURES.flatMap((name) => tab.actor(name) ?? [])) checkCreature(actor);
  }
}

const focus = ({ pick }) => ({ creatures: ["Hero1", pick(["Hero2", "Hero3"]), pick(["DroneA", "Hero2"])] });

export const TIME = { world: makeWorld(), focus, deck, deletions, judge };
