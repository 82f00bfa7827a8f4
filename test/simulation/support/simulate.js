// One seed: a table plays under faults, comes to rest, and is judged.
import { AsyncLocalStorage } from "node:async_hooks";
import { userIdOf } from "../../host/store/loading.js";
import { actionsAt, BY_HAND, choicesAt, THEMES } from "./actions.js";
import { RECOVERY_MS } from "./delays.js";
import { cardsOn, judge } from "./judge.js";
import { installModule, meddlingAt } from "./meddling.js";
import { placeActions } from "./places.js";
import { aboutRequest, Watch } from "./reasons.js";
import { Record, show } from "./record.js";
import { Table } from "./table.js";
import { AREAS, worldOf } from "./world.js";

const PLAYERS = ["player1", "player2", "player3"];
const MASTERS = [["master"], ["master"], ["master", "master"], ["master", "master2"], ["master2", "master"]];
const CLICKS = 16;
const MOST_WRITES_A_CLICK = 25;
/** One seed in this many is long enough for a document to drop its oldest receipts. */
const [LONG_EVERY, LONG_CLICKS] = [100, 120];
/** The shortest and longest delay each way. A fixed one makes messages reach the server in the same millisecond. */
const LAGS = [
  [20, 20],
  [20, 20],
  [1, 30],
  [5, 300],
  [200, 1200],
];
const DROPS = ["die before", "die after", "stall", "stall", "stall, deaf", "stall, then die"];
const LOSSES = ["lose", "lose answer", "miss"];

const world = worldOf(PLAYERS);
/** Tells which click a write comes from. */
const running = new AsyncLocalStorage();

class Game {
  faults = [];
  /** The calls and requests that are under way, each with its `watch`. */
  #watched = new Set();
  #vetoed = {};
  #dismissed = new Set();

  constructor(system, seed, tally, scenario) {
    this.scenario = scenario;
    this.count = (name) => (tally[name] = (tally[name] ?? 0) + 1);
    const table = (this.table = new Table({ system, world: scenario?.world ?? world, seed, version: 13 + (seed % 2) }));
    const { random } = table;
    const { pick, between, chance } = random;
    const [low, high] = pick(LAGS);
    this.record = new Record(table, (fault) => this.faults.push(fault), this.count);
    Object.assign(this.record, { roundTrip: 2 * high, floor: chance(0.15) ? 1 : 0 });
    table.latency = () => between(low, high);
    table.luck = () => (chance(this.isLong ? 0 : 0.3) ? 0.999 : random());
    table.onWrite = (write) => this.#note(write);
    table.onHeard = (tab, index) => this.#look(tab, index);

    this.isLong = seed % LONG_EVERY === LONG_EVERY - 1;
    this.clicks = this.isLong ? LONG_CLICKS : CLICKS;
    this.masters = pick(MASTERS);
    this.pause = () => pick([0, 0, between(0, 4 * high), between(0, 12 * high), between(0, 5000)]);
    this.fragility = pick([0, 0.03, 0.08, 0.15]) / (this.isLong ? 4 : 1);
    this.trips = chance(0.35) ? [...DROPS, ...LOSSES, ...LOSSES] : DROPS;
    this.meddlesome = pick([0, 0.1, 0.3]) / (this.isLong ? 4 : 1);

    const themes = this.isLong || chance(0.8) ? [pick(Object.values(THEMES))] : Object.values(THEMES);
    const areas = this.isLong ? ["Sickbay"] : [pick(Object.keys(AREAS)), pick(["Sickbay", "Bridge", "CrateA"])];
    const creatures = this.isLong ? ["Hero1", "Hero2"] : ["Hero1", pick(["Hero2", "Hero3"]), pick(["DroneA", "Hero2"])];
    const choices = choicesAt(table, { areas, creatures, players: PLAYERS });
    const actions = { ...actionsAt(random, choices), ...placeActions(random, choices) };
    this.deck = themes.flatMap(Object.entries).flatMap(([name, weight]) => Array(weight).fill(actions[name]));
    this.meddling = meddlingAt(table, choices, PLAYERS);
    if (!scenario) return;
    // Its judge counts every figure exactly, so nothing changes one past the system, and no tab works from a stale copy.
    Object.assign(this, { deck: scenario.deck(random, choices), meddlesome: 0, clicks: CLICKS });
    this.trips = this.trips.filter((trip) => trip !== "miss");
  }

  #note(write) {
    if (write.index > this.clicks * MOST_WRITES_A_CLICK) throw new Error("The table never stops writing");
    const { role } = write.data[0];
    if (write.type === "User" && role) this.#trouble(0);
    for (const request of this.record.note(write).filter(({ act }) => act)) {
      request.watch = new Watch(aboutRequest(request));
      request.watch.look(request.tab);
      this.#watched.add(request);
    }
  }

  /** Tabs that missed nothing all go through the same states, so the first to reach each is enough for a request. */
  #look(tab, index = tab.seen - 1) {
    if (!tab.isReady) return;
    for (const item of this.#watched) {
      if (item.ended !== undefined || Math.min(item.stamped, item.deleted) < index) this.#watched.delete(item);
      else if (item.tab === tab || (item.act && index >= item.posted && (tab.missed.size || !(index <= item.looked)))) {
        if (!tab.missed.size) item.looked = Math.max(item.looked ?? 0, index);
        item.watch.look(tab);
      }
    }
  }

  #trouble(duration, tab) {
    const { now } = this.table.clock;
    const trouble = { tab, from: now, to: now + duration };
    this.record.troubles.push(trouble);
    return trouble;
  }

  #isVetoed(tab, hook) {
    const { now } = this.table.clock;
    const isVetoed = now < this.#vetoed[hook];
    if (isVetoed) this.record.vetoes.push(now);
    if (isVetoed) this.record.log(tab, `has ${hook} vetoed`);
    return isVetoed;
  }

  async open(name) {
    const tab = this.table.open(name);
    this.record.log(tab, "opens");
    tab.onSend = (request) => this.#trip(tab, Object.assign(request, { call: running.getStore() }));
    await tab.ready;
    installModule(tab, { floor: this.record.floor, isVetoed: (hook) => this.#isVetoed(tab, hook) });
  }

  /** Someone whose tab has gone comes back a little later. */
  #comeBack({ name }, delay = this.table.random.between(0, 8000)) {
    this.#trouble(delay);
    this.table.clock.after(delay, () => this.#dismissed.has(name) || this.open(name));
  }

  #miss(tab) {
    const duration = this.table.random.between(1, 3000);
    tab.miss(duration);
    this.record.log(tab, `misses ${duration} ms`);
    // What a lone Master has missed waits for their next load.
    const reload = this.table.random.between(duration, 40_000);
    this.#trouble(reload, tab);
    this.table.clock.after(reload, () => tab.isOpen && (tab.close(), this.#comeBack(tab, 500)));
  }

  /** Faults strike where they hurt: mostly at a write that is not a new message. */
  #trip(tab, { kind, type, action, call }) {
    const { chance, pick, between } = this.table.random;
    const isPost = type === "ChatMessage" && action === "create";
    if (kind !== "write" || !chance(this.fragility / (isPost ? 4 : 1))) return undefined;
    const fault = pick(call?.isByHand ? DROPS : this.trips);
    this.record.log(tab, `${fault} at ${action} ${type}`);
    this.count(`at a write, tabs that ${fault}`);
    const duration = fault.startsWith("stall") ? between(3500, 15_000) : 0;
    this.#trouble(duration, tab);
    tab.stall(duration, { deaf: fault.endsWith("deaf") });
    if (fault === "miss") this.#miss(tab);
    if (!fault.includes("die")) return fault;
    this.#comeBack(tab);
    return fault === "die before" ? fault : "die after";
  }

  press(tab, { name, about, isOn, act }, isByHand) {
    if (!tab?.isOpen || !isOn(tab)) return;
    const { clock } = this.table;
    const call = { name, tab, isByHand, began: clock.now, watch: new Watch({ ...about, userId: tab.userId }) };
    call.watch.look(tab);
    this.record.log(tab, name);
    this.record.calls.push(call);
    this.#watched.add(call);
    this.count(`clicks: ${name}`);
    running
      .run(call, async () => act(tab))
      .then(
        (result) => (call.result = result),
        (error) => (call.error = error),
      )
      .then(() => {
        call.ended = clock.now;
        if (call.error) this.record.log(tab, `${name} fails: ${call.error.code ?? call.error.message}`);
      });
  }

  #click() {
    const { random, clock, openTabs } = this.table;
    if (!openTabs.length) return;
    let click;
    for (let tries = 0; !click && tries < 10; tries++) click = random.pick(this.deck)();
    if (!click) return;
    this.press(click.tab, click, /^(edit|set|forge)/.test(click.name));
    if (!random.chance(0.25) || /^(edit|set|forge)/.test(click.name)) return;
    const twin = random.chance(0.4) ? click.tab : random.pick(openTabs.filter(({ game }) => game.user.isGM));
    this.count(twin === click.tab ? "double clicks in one tab" : "double clicks across tabs");
    clock.after(random.pick([0, 0, random.between(1, 200)]), () => this.press(twin, click));
  }

  #meddle() {
    const click = this.table.openTabs.length && this.table.random.pick(Object.values(this.meddling))();
    if (click) this.press(click.tab, click, true);
  }

  /** The user leaves for good, and is deleted once the server has seen them go. */
  #dismiss(name) {
    const { table } = this;
    if (this.#dismissed.has(name)) return;
    this.#dismissed.add(name);
    this.#trouble(0);
    const own = table.tabs.filter((tab) => tab.name === name);
    for (const tab of own) tab.close();
    const act = ({ game }) => game.users.get(userIdOf(name)).delete(BY_HAND);
    const click = { name: "delete a user", isOn: () => own.every((tab) => tab.leftAt <= table.clock.now), act };
    table.clock.after(this.record.roundTrip, () =>
      this.press(
        table.openTabs.find((tab) => tab.name === "master"),
        click,
        true,
      ),
    );
  }

  #mishap() {
    const { random, openTabs, clock } = this.table;
    const { pick, between } = random;
    const masters = openTabs.filter(({ game }) => game.user.isGM);
    const leave = (tabs, delay) => tabs.forEach((tab) => (tab.close(), this.#comeBack(tab, delay)));
    const mishaps = {
      reloads: () => leave([pick(random.chance(0.5) ? masters : openTabs)], 500),
      "spells with no Master": () => leave(masters, between(8000, 25_000)),
      "tabs that miss a while": () => this.trips !== DROPS && this.#miss(pick(openTabs)),
      "users who leave for good": () => this.#dismiss(pick(["master2", pick(PLAYERS)])),
      "spells of vetoes": () => {
        const duration = between(1, 8000);
        this.#vetoed[pick(["preUpdateActor", "preUpdateItem", "preCreateItem", "preDeleteItem"])] =
          clock.now + duration;
        this.#trouble(duration);
      },
    };
    const name = pick(Object.keys(mishaps).slice(0, this.scenario && 2));
    if (masters.length && mishaps[name]() !== false) this.count(name);
  }

  async #play() {
    const { table } = this;
    if (this.masters.length === 1) this.count("seeds with one Master tab");
    await table.until(Promise.all([...this.masters, ...PLAYERS].map((name) => this.open(name))));
    this.#trouble(0).to -= RECOVERY_MS - 2 * this.record.roundTrip;
    for (let left = this.clicks; left; left--) {
      await table.until(new Promise((resolve) => table.clock.after(this.pause(), resolve)));
      if (table.random.chance(this.isLong ? 0.015 : 0.06)) this.#mishap();
      if (table.random.chance(this.meddlesome)) this.#meddle();
      this.#click();
    }
    this.fragility = 0;
    await table.rest();
  }

  /** A Master's tab that has missed nothing. */
  async #witness() {
    const { table } = this;
    const find = () =>
      table.openTabs.find(({ name, missed, game }) => name === "master" && game.user.isGM && !missed.size);
    if (!find()) await table.finish(this.open("master"));
    return find();
  }

  async run() {
    const { table, faults, record } = this;
    await this.#play();
    const master = await this.#witness();
    for (const ask of master.game.messages.filter(({ type, system }) => type === "ask" && !system.answer)) {
      const act = ({ flows }) => flows.answerAsk(ask, "search");
      const about = { card: ask.id, area: ask.system.area.uuid };
      this.press(master, { name: "answer an ask", about, isOn: () => true, act });
    }
    await table.rest();
    (this.scenario?.judge ?? judge)(
      record,
      table.openTabs.filter(({ missed }) => !missed.size),
    );

    // What is left is the Master's own doing, which the others need not follow.
    for (const tab of table.openTabs) if (tab !== master) tab.close();
    await table.rest();
    const held = () => show([...record.figures].filter(([, { quantity }]) => quantity !== 0));
    const [cards, figures] = [show(cardsOn(master)), held()];
    const users = master.game.users.filter((user) => !user.isSelf);
    await table.finish(master.User.updateDocuments(users.map(({ id, isGM }) => ({ _id: id, role: isGM ? 1 : 3 }))));
    if (show(cardsOn(master)) !== cards) faults.push("past: the cards changed with the users' roles");
    await table.finish(master.ChatMessage.deleteDocuments([], { deleteAll: true }));
    if (held() !== figures) faults.push("clearing: a figure changed");
  }
}

/**
 * Plays one seed. It gives the guarantees that were broken and the table, and adds what happened to `tally`.
 * A `scenario` brings its own `world`, `deck` and `judge`.
 */
export async function simulate(system, seed, tally = {}, scenario) {
  const game = new Game(system, seed, tally, scenario);
  await game.run().catch((error) => game.faults.push(`crashed: ${error.stack}`));
  game.table.clear();
  return { faults: [...new Set(game.faults)], table: game.table, events: game.record.events };
}
