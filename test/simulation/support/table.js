// Seats browserless clients, each with its own instance of the real system, around one store in virtual time.
import { userIdOf } from "../../host/store/loading.js";
import { WorldStore } from "../../host/store/store.js";
import { Clock, seeded } from "./clock.js";

const EPOCH = 1_700_000_000_000;

/** One direction of a connection: slow at will, but in order. */
class Wire {
  #free = 0;

  constructor(table) {
    this.table = table;
  }

  hold(duration) {
    this.#free = Math.max(this.#free, this.table.clock.now + duration);
  }

  carry(arrive) {
    this.hold(this.table.latency());
    this.table.clock.at(this.#free, arrive);
  }
}

/** A `MessageChannel` in virtual time. */
const channelOn = (schedule) =>
  class {
    port1 = { close() {} };
    port2 = { postMessage: () => schedule(() => this.port1.onmessage()) };
  };

/** A browser tab. Once ready it has Foundry's globals, the public `api`, and the `flows` of entry.js. */
class Tab {
  isOpen = true;
  isReady = false;
  /** How many of the server's writes it has heard of. */
  seen = 0;
  /** The index of each write that never reached it, and `undefined` if it missed some other message. */
  missed = new Set();
  /** When each write reached it, by index. */
  heardAt = new Map();
  /** Faces for its next dice, as `[face, faces]`. */
  dice = [];
  toasts = [];
  /** The permanent toasts that are still on screen. */
  standingToasts = new Set();
  /** Sees each request as it leaves. It may return "die before", "die after", "lose" or "lose answer". */
  onSend;
  closedAt = Infinity;
  /** When the server saw it leave. */
  leftAt = Infinity;
  #frozenUntil = 0;
  #throttledUntil = 0;
  /** How many events wait for the tab to wake. */
  #sleeping = 0;
  #table;
  #client;
  #connection;
  #up;
  #down;

  constructor(table, name) {
    Object.assign(this, { name, userId: userIdOf(name), isMaster: name.startsWith("master") });
    this.#table = table;
    this.#up = new Wire(table);
    this.#down = new Wire(table);
    this.instance = table.system.borrow();
    this.ready = this.#boot(table);
  }

  async #boot({ system, version, clock, random, problems, writes }) {
    const skew = random.between(-600_000, 600_000);
    const schedule = (action, delay = 0) => {
      const timer = clock.after(delay, () => this.#whenAwake(() => this.isOpen && timer.action && action()));
      return timer;
    };
    const timers = {
      setTimeout: (action, delay = 0) => schedule(action, Math.max(delay, this.#throttledUntil - clock.now)),
      clearTimeout: (timer) => clock.cancel(timer),
    };
    const now = () => EPOCH + clock.now + skew;
    const report = (problem) => this.isOpen && problems.push(`${this.name}: ${problem?.stack ?? problem}`);
    const notify = (toast, { permanent }) => {
      this.toasts.push(toast);
      if (permanent) this.standingToasts.add(toast);
      return () => this.standingToasts.delete(toast);
    };
    const send = (text) => this.#send(text);
    const client = this.instance.startCore().createClient({ version, send, now, random, report, notify, ...timers });
    this.#client = client;
    this.seen = writes.length;
    this.#connect();
    const browser = { ...timers, MessageChannel: channelOn(schedule), Date: { now } };
    const surroundings = { ...client.globals, ...browser, console: { error: report, warn: report } };
    await client.boot({
      translations: system.translations,
      loadSystem: () => (this.flows = this.instance.startSystem(surroundings)),
    });
    client.globals.CONFIG.Dice.randomUniform = () => {
      const [face, faces] = this.dice.shift() ?? [];
      return face ? 1 - (face - 0.5) / faces : this.#table.luck();
    };
    return Object.assign(this, client.globals, { api: client.globals.game.system.api, isReady: true });
  }

  #connect() {
    const { store, clock } = this.#table;
    this.#table.forgotten.delete(this.userId);
    this.#table.presenceChangedAt = clock.now;
    const connection = store.connect(this.userId, (sent) => {
      const text = this.#table.withPresence(sent);
      const { index, losesAnswer } = this.#table.hear(this, text);
      const arrive = () => {
        if (!this.isOpen) return;
        if (losesAnswer || connection.isDropped) return void this.missed.add(index);
        if (index !== undefined) this.seen = index + 1;
        this.heardAt.set(index, clock.now);
        this.#client.receive(text);
        this.#table.onHeard?.(this, index);
      };
      this.#down.carry(() => this.#whenAwake(arrive));
    });
    this.#connection = connection;
  }

  #leave(connection) {
    if (connection.hasLeft) return;
    connection.hasLeft = true;
    this.#table.presenceChangedAt = this.#table.clock.now;
    if (this.#table.forgetsOtherTabs) this.#table.forgotten.add(this.userId);
    connection.close();
  }

  #send(text) {
    if (!this.isOpen) return;
    const request = { ...JSON.parse(text), sent: this.#table.clock.now };
    const verdict = this.onSend?.(request);
    const sending = { tab: this, seen: this.seen, request, losesAnswer: verdict === "lose answer" };
    const connection = this.#connection;
    const arrive = () => this.#table.serve(sending, () => connection.receive(text));
    if (verdict !== "die before" && verdict !== "lose") this.#up.carry(arrive);
    if (verdict?.startsWith?.("die")) this.close();
  }

  /** The connection drops and returns, with no reload. What the tab has already sent still arrives. */
  drop(duration) {
    const { clock, writes } = this.#table;
    const connection = this.#connection;
    connection.isDropped = true;
    this.#client.disconnect();
    this.#up.carry(() => {
      const firstMissed = writes.length;
      this.#leave(connection);
      clock.after(duration, () => {
        for (const { index } of writes.slice(firstMissed)) this.missed.add(index);
        if (this.isOpen) this.#connect();
      });
    });
  }

  /** The tab runs nothing for a while: no timer fires, and what reaches it waits. The server still counts it in. */
  freeze(duration) {
    this.#frozenUntil = this.#table.clock.now + duration;
  }

  get isFrozen() {
    return this.#table.clock.now < this.#frozenUntil;
  }

  /** As in a hidden tab, the timers that it sets wait until the spell is over. Messages still reach it. */
  throttle(duration) {
    this.#throttledUntil = this.#table.clock.now + duration;
  }

  /** Runs an action now, or as soon as the tab wakes. */
  #whenAwake(action) {
    const { clock } = this.#table;
    if (clock.now >= this.#frozenUntil && !this.#sleeping) return action();
    this.#sleeping++;
    clock.at(Math.max(clock.now, this.#frozenUntil), () => {
      this.#sleeping--;
      action();
    });
  }

  /** Holds back what the tab sends and, if `deaf`, what it receives. */
  stall(duration, { deaf = false } = {}) {
    this.#up.hold(duration);
    if (deaf) this.#down.hold(duration);
  }

  /** What it has already sent still arrives. */
  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.closedAt = this.#table.clock.now;
    this.#up.carry(() => {
      this.leftAt = this.#table.clock.now;
      this.#leave(this.#connection);
    });
  }

  actor(name) {
    return this.game.actors.getName(name) ?? this.token(name)?.actor;
  }

  token(name) {
    return this.game.scenes.contents.flatMap((scene) => scene.tokens.contents).find((token) => token.name === name);
  }

  /** This tab's copy of another tab's document. */
  own(document) {
    return this.fromUuidSync(document.uuid);
  }
}

export class Table {
  clock = new Clock();
  tabs = [];
  /** Whatever a client logged, or did that the host does not allow. */
  problems = [];
  /** Every write that the server accepted, with its `tab`, its `index` here, and how many its tab had `seen`. */
  writes = [];
  /** Every write that it rejected, with its `error`, and the `index` that it would have had. */
  rejected = [];
  /** Every change of a setting, with its `tab`, its `key`, and when it was `sent` and at what `time` it arrived. */
  settingWrites = [];
  onWrite;
  /** Called with a tab that has just taken in a message, and the write's index if it was one. */
  onHeard;
  /** Whether the server says that a user has left as soon as any one of their tabs has. Foundry's may. */
  forgetsOtherTabs = false;
  /** The ids of the users whom such a server counts as away. */
  forgotten = new Set();
  /** When the server last saw a tab come or go. */
  presenceChangedAt = 0;
  #serving;

  /** `system` comes from `loadSystem`. `latency()` gives each message's delay, and `luck()` each unforced die. */
  constructor({ system, world, packs, version = 14, seed = 0, latency = () => 10 }) {
    const random = seeded(seed);
    Object.assign(this, { system, version, random, latency, luck: random });
    const now = () => EPOCH + this.clock.now;
    this.store = new WorldStore({ version, manifest: system.manifest, world, packs, now, random });
  }

  get openTabs() {
    return this.tabs.filter((tab) => tab.isOpen && tab.isReady);
  }

  /** Opens a tab, which is ready once enough time has passed. */
  open(name) {
    const tab = new Tab(this, name);
    this.tabs.push(tab);
    return tab;
  }

  /** Opens a tab for each user in turn, and lets the table come to rest. */
  async join(...names) {
    const tabs = [];
    for (const name of names) tabs.push(await this.finish(this.open(name).ready));
    return tabs;
  }

  /** Lets time pass until nothing is left to happen. */
  rest() {
    return this.clock.run();
  }

  /** Lets time pass until a call ends, and no further. It throws if the call never does. */
  async until(call) {
    let isOver = false;
    const end = () => (isOver = true);
    call.then(end, end);
    await this.clock.run(() => isOver);
    if (!isOver) throw new Error("The call is left hanging");
    return call;
  }

  /** Like `until`, and then lets the table come to rest. */
  finish(call) {
    return this.until(call).finally(() => this.rest());
  }

  /** Ends the table, so that the next one starts sooner. Its tabs must not be used again. */
  clear() {
    this.system.giveBack(this.tabs.map((tab) => tab.instance));
  }

  serve(sending, receive) {
    const first = this.writes.length;
    const { tab, request } = sending;
    if (request.kind === "setting") this.settingWrites.push({ ...request, tab, time: this.clock.now });
    this.#serving = sending;
    receive();
    this.#serving = undefined;
    for (const write of this.writes.slice(first)) this.onWrite?.(write);
  }

  /** A message from the server, with the users whom it has forgotten shown as away. */
  withPresence(text) {
    if (!this.forgotten.size || !/^\{"kind":"(presence|welcome)"/.test(text)) return text;
    const message = JSON.parse(text);
    for (const entry of message.presence ?? [message]) entry.active &&= !this.forgotten.has(entry.userId);
    return JSON.stringify(message);
  }

  /** Notes what the server sends to a tab. It gives the `index` of a write, and whether the tab `losesAnswer`. */
  hear(tab, text) {
    const serving = this.#serving;
    if (!serving) return {};
    const isWrite = text.startsWith('{"kind":"write"');
    if (serving.request.kind === "write" && serving.text !== text) {
      const origin = { tab: serving.tab, seen: serving.seen, index: this.writes.length, time: this.clock.now };
      serving.text = text;
      (isWrite ? this.writes : this.rejected).push({ ...serving.request, ...JSON.parse(text), ...origin });
    }
    return {
      index: isWrite ? this.writes.length - 1 : undefined,
      losesAnswer: serving.losesAnswer && tab === serving.tab,
    };
  }
}
