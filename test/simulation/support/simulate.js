// One seed: a table plays under faults, comes to rest, and is judged.
import { actionsAt, THEMES } from "./actions.js";
import { judge } from "./judge.js";
import { Record } from "./record.js";
import { Table } from "./table.js";
import { AREAS, PLAYERS, world } from "./world.js";

const MASTERS = ["master", "master", "master2"];
const CLICKS = 20;
/** One seed in this many is long enough for a ledger to pass its bound. */
const LONG_EVERY = 50;
const LONG_CLICKS = 170;

/** What Foundry says to a write that lost a race with the same write, or with a deletion. */
const LOST_RACE = /does not exist!|already exists within/;

class Game {
  faults = [];
  /** Calls that have not ended. */
  calls = new Set();

  constructor(system, seed, tally) {
    this.count = (name) => (tally[name] = (tally[name] ?? 0) + 1);
    this.table = new Table({ system, world, seed, version: 13 + (seed % 2) });
    this.record = new Record((fault) => this.faults.push(fault), this.count);
    this.table.onWrite = (write) => this.record.note(write);

    const { random } = this.table;
    const { pick, between, chance } = random;
    this.isLong = seed % LONG_EVERY === LONG_EVERY - 1;
    // A fixed delay makes messages reach the server in the same millisecond.
    const [low, high] = pick([
      [20, 20],
      [20, 20],
      [1, 30],
      [5, 300],
      [200, 1500],
    ]);
    this.table.latency = () => between(low, high);
    this.table.luck = () => (chance(this.isLong ? 0 : 0.3) ? 0.999 : random());
    this.pause = () => pick([0, 0, between(0, 4 * high), between(0, 12 * high), between(0, 5000)]);
    this.fragility = pick([0, 0.03, 0.08, 0.15]) / (this.isLong ? 4 : 1);

    const themes = this.isLong || chance(0.8) ? [pick(Object.values(THEMES))] : Object.values(THEMES);
    this.deck = themes.flatMap(Object.entries).flatMap(([name, weight]) => Array(weight).fill(name));
    const areas = this.isLong ? ["Sickbay"] : [pick(Object.keys(AREAS)), pick(["Sickbay", "Bridge", "CrateA"])];
    const creatures = this.isLong ? ["Hero1", "Hero2"] : ["Hero1", pick(["Hero2", "Hero3"]), pick(["DroneA", "Hero2"])];
    this.actions = actionsAt(this.table, { areas, creatures });
  }

  open(name) {
    const tab = this.table.open(name);
    tab.onSend = (request) => this.trip(tab, request);
    return tab;
  }

  /** Someone whose tab has gone comes back a little later. */
  comeBack({ name }, delay = this.table.random.between(0, 8000)) {
    this.table.clock.after(delay, () => this.open(name));
  }

  /** Faults strike where they hurt: at a write that is not a new message. */
  trip(tab, { kind, type, action }) {
    const { chance, pick, between } = this.table.random;
    if (kind !== "write" || (type === "ChatMessage" && action !== "update") || !chance(this.fragility))
      return undefined;
    const fault = pick(["die before", "die after", "stall", "stall", "stall, deaf", "stall, then die"]);
    this.count(`tabs that ${fault} at a write`.replace(/(before|after) at/, "$1"));
    if (fault.startsWith("stall")) tab.stall(between(3500, 15_000), { deaf: fault.endsWith("deaf") });
    if (!fault.includes("die")) return undefined;
    this.comeBack(tab);
    return fault === "die before" ? fault : "die after";
  }

  press(tab, { name, act }) {
    if (!tab?.isOpen) return;
    const call = { tab, name };
    this.calls.add(call);
    this.count("clicks");
    (async () => act(tab))()
      .catch((error) => {
        if (!error.code && !LOST_RACE.test(error.message)) this.faults.push(`threw: ${name}: ${error.stack}`);
      })
      .finally(() => this.calls.delete(call));
  }

  click() {
    const { random, clock, openTabs } = this.table;
    let click;
    for (let tries = 0; !click && tries < 10; tries++) click = this.actions[random.pick(this.deck)]();
    if (!click) return;
    this.press(click.tab, click);
    if (!random.chance(0.25)) return;
    const twin = random.chance(0.4) ? click.tab : random.pick(openTabs.filter((tab) => tab.isMaster));
    if (click.name.startsWith("forge")) return;
    this.count(twin === click.tab ? "double clicks in one tab" : "double clicks across tabs");
    clock.after(random.pick([0, 0, random.between(1, 200)]), () => this.press(twin, click));
  }

  mishap() {
    const { random, openTabs } = this.table;
    const masters = openTabs.filter((tab) => tab.isMaster);
    const mishap = random.pick(["reloads", "reloads", "spells with no Master", "logs cleared", "logs cleared"]);
    if (!masters.length) return;
    this.count(mishap);
    if (mishap === "logs cleared") return this.clearLog(random.pick(masters));
    const leaving = mishap === "reloads" ? [random.pick(random.chance(0.5) ? masters : openTabs)] : masters;
    for (const tab of leaving) {
      tab.close();
      this.comeBack(tab, mishap === "reloads" ? 500 : random.between(8000, 25_000));
    }
  }

  clearLog(tab) {
    const act = ({ ChatMessage }) => ChatMessage.deleteDocuments([], { deleteAll: true });
    this.press(tab, { name: "clear the log", act });
  }

  async play() {
    const { table } = this;
    await table.until(Promise.all([...MASTERS, ...PLAYERS].map((name) => this.open(name).ready)));
    for (let left = this.isLong ? LONG_CLICKS : CLICKS; left; left--) {
      await table.until(new Promise((resolve) => table.clock.after(this.pause(), resolve)));
      if (table.random.chance(this.isLong ? 0.015 : 0.05)) this.mishap();
      this.click();
    }
    this.fragility = 0;
    await table.rest();
    const master = table.openTabs.find((tab) => tab.isMaster);
    for (const ask of master.game.messages.filter(({ type, system }) => type === "ask" && !system.answer)) {
      this.press(master, { name: "answer an ask", act: ({ flows }) => flows.answerAsk(ask, "search") });
    }
    await table.rest();
    return master;
  }

  async run() {
    const { table, faults } = this;
    const master = await this.play();
    for (const { tab, name } of this.calls) if (tab.isOpen) faults.push(`hanging: ${name}, by ${tab.name}`);
    judge(this.record, table.openTabs);

    const written = table.writes.length;
    this.clearLog(master);
    await table.rest();
    if (table.writes.slice(written).some(({ type }) => type !== "ChatMessage")) faults.push("clearing: it wrote");
    judge(Object.assign(this.record, { count() {} }), [master]);
    faults.push(...table.problems.filter((problem) => !LOST_RACE.test(problem)).map((problem) => `logged: ${problem}`));
  }
}

/** Plays one seed. It gives the guarantees that were broken and the table, and adds what happened to `tally`. */
export async function simulate(system, seed, tally = {}) {
  const game = new Game(system, seed, tally);
  await game.run().catch((error) => game.faults.push(`crashed: ${error.stack}`));
  game.table.clear();
  return { faults: [...new Set(game.faults)], table: game.table };
}
