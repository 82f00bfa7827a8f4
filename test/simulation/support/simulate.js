// One seed: a table plays a few acts with one fault in each, comes to rest, and is judged.
import { AsyncLocalStorage } from "node:async_hooks";
import { choicesAt } from "./actions.js";
import { seeded } from "./clock.js";
import { Fault } from "./faults.js";
import { cardsOn, judgeAnyTable, watchWait } from "./judge.js";
import { Record, show } from "./record.js";
import { Table } from "./table.js";

const PLAYERS = ["player1", "player2", "player3"];

/** The tabs that are open at the start, besides one for each player. */
const SEATINGS = [
  ["master"],
  ["master"],
  ["master", "master"],
  ["master", "master"],
  ["master", "master2"],
  ["master2", "master"],
  ["master", "player1"],
  ["player1"],
];

/** The shortest and longest delay each way. A fixed one makes messages reach the server in the same millisecond. */
const LAGS = [
  [20, 20],
  [20, 20],
  [1, 30],
  [5, 300],
  [200, 1200],
];

const ACTS = 3;
const CLICKS_AN_ACT = 6;
const MOST_WRITES_A_CLICK = 30;

/** One seed in this many is long enough for a document to drop its oldest receipts. */
const LONG_EVERY = 100;
const CLICKS_A_LONG_ACT = 40;

const STREAMS = ["seating", "clicks", "lag", "faults", "dice", "ids"];

/** Each purpose draws from its own stream, so one more id or message changes no click and no fault. */
const seedFor = (seed, stream) => seed * STREAMS.length + STREAMS.indexOf(stream);

/** Tells which click a write comes from. */
const runningCall = new AsyncLocalStorage();

class Game {
  /** The fault of the act that is being played. */
  #fault;
  #clicks;
  #faults;
  #clicksMade = 0;

  constructor(system, seed, scenario, tally) {
    const seating = seeded(seedFor(seed, "seating"));
    const lag = seeded(seedFor(seed, "lag"));
    const dice = seeded(seedFor(seed, "dice"));
    this.#clicks = seeded(seedFor(seed, "clicks"));
    this.#faults = seeded(seedFor(seed, "faults"));

    const isLong = !!scenario.hasLongSeeds && seed % LONG_EVERY === LONG_EVERY - 1;
    const [shortestLag, longestLag] = seating.pick(LAGS);
    this.scenario = scenario;
    this.clicksAnAct = isLong ? CLICKS_A_LONG_ACT : CLICKS_AN_ACT;
    this.names = [...seating.pick(scenario.seatings ?? SEATINGS), ...PLAYERS];

    const table = new Table({ system, world: scenario.world, seed: seedFor(seed, "ids"), version: 13 + (seed % 2) });
    table.forgetsOtherTabs = seating.chance(0.25);
    table.latency = () => lag.between(shortestLag, longestLag);
    // A draw near 1 shows a 1, on which a supply die steps down.
    table.luck = () => (!isLong && dice.chance(0.3) ? 0.999 : dice());
    table.onWrite = (write) => this.#noteWrite(write);
    table.onHeard = (tab, index) => this.#noteHeard(tab, index);
    this.table = table;
    this.record = new Record(table, 2 * longestLag, tally);
    this.watches = scenario.watchesOn?.(this.record);

    const focus = { players: PLAYERS, isLong, ...scenario.focus(seating, isLong) };
    this.deck = scenario.deck(this.#clicks, choicesAt(table, this.#clicks, focus), focus);
    this.deletions = scenario.deletions(this.#faults, choicesAt(table, this.#faults, focus));
  }

  #noteWrite(write) {
    if (write.index > ACTS * this.clicksAnAct * MOST_WRITES_A_CLICK) throw new Error("The table never stops writing");
    for (const request of this.record.note(write)) {
      this.watches?.addRequest(request);
      watchWait(request, this.record);
    }
  }

  #noteHeard(tab, index) {
    if (!tab.isReady) return;
    this.watches?.look(tab, index);
    if (index !== undefined) this.#fault?.onHeard(tab, this.table.writes[index]);
  }

  /** Opens a tab. If it ever becomes stale, its user reloads it some time later. */
  async open(name) {
    const tab = this.table.open(name);
    this.record.noteOpening(tab);
    tab.onSend = (request) => {
      request.call = runningCall.getStore();
      return this.#fault?.onSend(tab, request);
    };
    await tab.ready;
    tab.readyAt = this.table.clock.now;
    tab.flows.onStale(() => {
      this.record.log(tab, "is stale");
      tab.isStale = true;
      this.table.clock.after(this.#faults.between(500, 30_000), () => tab.isOpen && this.leave(tab, 500));
    });
  }

  /** Closes a tab, and opens another after `absence` milliseconds. With no absence the user does not come back. */
  leave(tab, absence) {
    const { table } = this;
    // Where each closing makes a user's other tabs stale, they reload by closing them all.
    const closesAll = table.forgetsOtherTabs && tab.isStale;
    const closing = closesAll ? table.tabs.filter(({ name, isOpen }) => isOpen && name === tab.name) : [tab];
    for (const each of closing) {
      each.close();
      this.record.noteClosing(each);
    }
    if (absence !== undefined) table.clock.after(this.record.roundTrip + absence, () => this.open(tab.name));
  }

  press(tab, click) {
    if (!tab?.isOpen || tab.isFrozen || !click.isOn(tab)) return;
    const { clock } = this.table;
    const { name, isByHand } = click;
    const call = { name, tab, isByHand, began: clock.now };
    this.watches?.addCall(call, click.about);
    this.record.log(tab, name);
    this.record.calls.push(call);
    this.record.count(`clicks: ${name}`);
    void runningCall.run(call, async () => {
      try {
        call.result = await click.act(tab);
      } catch (error) {
        call.error = error;
        this.record.log(tab, `${name} fails: ${error.code ?? error.message}`);
      }
      call.ended = clock.now;
    });
  }

  #click() {
    const { pick, chance, between } = this.#clicks;
    const { clock, openTabs } = this.table;
    let click;
    for (let tries = 0; openTabs.length && !click && tries < 20; tries++) click = pick(this.deck)();
    if (!click) return;
    this.press(click.tab, click);
    if (click.isByHand || !chance(0.25)) return;
    const mayPressToo = ({ game, name }) => game.user.isGM || name === click.tab.name;
    const twin = chance(0.4) ? click.tab : pick(openTabs.filter(mayPressToo));
    this.record.count(twin === click.tab ? "double clicks in one tab" : "double clicks across tabs");
    clock.after(pick([0, 0, between(1, 200)]), () => this.press(twin, click));
  }

  #pause() {
    const { pick, between } = this.#clicks;
    const { roundTrip } = this.record;
    const delay = pick([0, 0, between(0, 2 * roundTrip), between(0, 6 * roundTrip), between(0, 8000)]);
    return this.table.until(new Promise((resolve) => this.table.clock.after(delay, resolve)));
  }

  /** An act ends when nothing is left to happen, so the table has recovered before the next fault. */
  async #playAct(act) {
    this.#faults.restart(act);
    this.#fault = new Fault(this, this.#faults);
    try {
      for (let place = 0; place < this.clicksAnAct; place++) {
        this.#clicks.restart(this.#clicksMade++);
        await this.#pause();
        this.#fault.beforeClick();
        this.#click();
      }
      await this.table.rest();
    } finally {
      this.#fault.end();
      this.#fault = undefined;
    }
  }

  /** A Master comes, if there is none, and answers the asks that are left. */
  async #callMaster() {
    const { table } = this;
    const findMaster = () => table.openTabs.find(({ name }) => name === "master");
    if (!findMaster()) await table.finish(this.open("master"));
    const master = findMaster();
    for (const ask of master.game.messages.filter(({ type, system }) => type === "ask" && !system.answer)) {
      const act = ({ flows }) => flows.answerAsk(ask, "search");
      const about = { card: ask.id, area: ask.system.area.uuid };
      this.press(master, { name: "answer an ask", about, isOn: () => true, act });
    }
    await table.rest();
    return master;
  }

  /** Changing every user's role changes no card, and clearing the log changes no figure. */
  async #checkAftermath(master) {
    const { table, record } = this;
    // The others need not follow this, and the seed is quicker without them.
    for (const tab of table.openTabs) if (tab.name !== master.name) tab.close();
    await table.rest();
    const held = () => show([...record.figures].filter(([, { quantity }]) => quantity !== 0));
    const cards = show(cardsOn(master));
    const figures = held();
    const others = master.game.users.filter((user) => !user.isSelf);
    await table.finish(master.User.updateDocuments(others.map(({ id, isGM }) => ({ _id: id, role: isGM ? 1 : 3 }))));
    if (show(cardsOn(master)) !== cards) record.fail("past: the cards changed with the users' roles");
    await table.finish(master.ChatMessage.deleteDocuments([], { deleteAll: true }));
    if (held() !== figures) record.fail("clearing: a figure changed");
  }

  async play() {
    const { table, record } = this;
    if (table.forgetsOtherTabs) record.count("seeds whose server forgets a user's other tabs");
    await table.finish(Promise.all(this.names.map((name) => this.open(name))));
    for (let act = 0; act < ACTS; act++) await this.#playAct(act);
    const master = await this.#callMaster();
    judgeAnyTable(record);
    this.scenario.judge(record, table.openTabs);
    await this.#checkAftermath(master);
  }
}

/**
 * Plays one seed of a scenario. It gives the guarantees that were broken, and adds what happened to `tally`.
 * A scenario has a `world`, the `focus` of a seed, a `deck` of clicks, the `deletions` that a fault picks from, and a
 * `judge`. It may narrow the `seatings` and the `faults` that are drawn.
 */
export async function simulate(system, seed, scenario, tally = {}) {
  const game = new Game(system, seed, scenario, tally);
  const { table, record } = game;
  // A browser only logs a rejection that nothing handles.
  const logRejection = (error) => table.problems.push(error.stack);
  process.on("unhandledRejection", logRejection);
  await game.play().catch((error) => record.fail(`crashed: ${error.stack}`));
  process.off("unhandledRejection", logRejection);
  table.clear();
  return { failures: [...new Set(record.failures)], table, events: record.events };
}
