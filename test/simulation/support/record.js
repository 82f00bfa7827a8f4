// What reached the server: the messages with their stamps, and each change to a public figure.

const REFEREED_MOVES = ["accept", "undo", "revert", "grant", "revoke", "rebuild", "rewind", "hunt"];
const REFEREED_CARDS = { search: "search", handover: "gift", craft: "build", turn: "turn" };

/** How long a tab takes to give up on an answer, besides one round trip. */
const GIVING_UP_MS = 10_000;

export const show = (value) => JSON.stringify(value);
export const tookEffect = (stamp) => !!stamp && stamp.outcome !== "refused";

export const told = ({ outcome, reason, before, after }) => `${reason ?? outcome} ${before}→${after}`;

/** Whether a tab knew of a write when it sent another. */
export const hadHeard = ({ tab, seen }, { index }) => index < seen && !tab.missed.has(index);

const defined = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** Adds to `figures` those of an actor or an item, given as a source, a token's delta or an update. */
function collect(figures, uuid, { name, system, items, _tombstone }) {
  const { die, damaged, health, quantity } = system ?? {};
  const own = defined({
    die,
    damaged,
    health: health?.value,
    quantity,
    name: quantity === undefined ? undefined : name,
  });
  if (_tombstone) figures.delete(uuid);
  else if (Object.keys(own).length) figures.set(uuid, { ...figures.get(uuid), ...own });
  for (const item of items ?? []) collect(figures, `${uuid}.Item.${item._id}`, item);
}

/** The stored figures of every area, creature and stack, by UUID. */
export function figuresIn({ collections: { Actor, Scene } }) {
  const figures = new Map();
  for (const actor of Actor.values()) collect(figures, `Actor.${actor._id}`, actor);
  for (const scene of Scene.values()) {
    for (const { _id, actorId, actorLink, delta } of scene.tokens) {
      if (actorLink || !Actor.has(actorId)) continue;
      const uuid = `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`;
      for (const source of [Actor.get(actorId), delta ?? {}]) collect(figures, uuid, source);
    }
  }
  return figures;
}

export const targetsOf = ({ type, parentUuid, data }) =>
  data.map((entry) => [parentUuid, type, entry._id ?? entry].filter(Boolean).join("."));

/** The figures that a write names, whether or not it changes them. */
function figuresNamedBy(write, uuids) {
  const named = new Map();
  targetsOf(write).forEach((uuid, place) => {
    const entry = write.data[place];
    const synthetic = entry.delta && uuids.find((candidate) => candidate.startsWith(`${uuid}.Actor.`));
    collect(named, synthetic || uuid, synthetic ? entry.delta : entry);
  });
  return named;
}

/** What a message asks the writer to do, if it is a request. */
function actOf({ type, system }) {
  if (system.spends?.length) return "spend";
  if (type === "check") return system.repairs?.uuid ? "repair" : undefined;
  return REFEREED_CARDS[type] ?? REFEREED_MOVES.find((act) => act === system.move?.act);
}

export class Record {
  /** The guarantees that were broken. */
  failures = [];
  /** Every message, with the index of the write at which it was `posted`, first `stamped` and `deleted`. */
  messages = new Map();
  /** By UUID, the `start` of a document's figures and the `changes` to it, as `{write, figures, edit, text}`. */
  subjects = new Map();
  /** Each fault, as `{name, tab, from, to}` in virtual time, up to the end of its act. */
  faults = [];
  /** Whatever ended a tab's work as the writer, as `{tab, how, time, knownBy}`: the tab can know of it by `knownBy`. */
  stops = [];
  /** The documents whose write a module vetoed, as `{type, uuid, parentUuid}`. */
  vetoes = [];
  /** The health that a module wrote in place of the writer's, as `{uuid, health}`. */
  wards = [];
  /** Every click, as `{name, tab, isByHand, began, ended, result, error}`. */
  calls = [];
  /** Clicks, faults and excuses, to be read beside the writes. */
  events = [];
  #tally;
  #excused = new Set();

  /** `roundTrip` is the longest that one can take, and `tally` counts what happens, by name. */
  constructor(table, roundTrip, tally) {
    this.table = table;
    this.roundTrip = roundTrip;
    this.#tally = tally;
    this.figures = figuresIn(table.store);
    for (const [uuid, start] of this.figures) this.subjects.set(uuid, { uuid, start, changes: [] });
  }

  get requests() {
    return [...this.messages.values()].filter(({ act }) => act);
  }

  count(name) {
    this.#tally[name] = (this.#tally[name] ?? 0) + 1;
  }

  fail(failure) {
    this.failures.push(failure);
  }

  /** Counts what would be a failure under its excuse, once however many tabs show it. */
  excuse(excuse, failure) {
    if (this.#excused.has(failure)) return;
    this.#excused.add(failure);
    this.count(excuse);
    this.log(this.table.tabs[0], `(${excuse}) ${failure}`);
  }

  log(tab, text) {
    this.events.push({ tab, text, time: this.table.clock.now });
  }

  /** Whether a fault was in force at some moment between two times. */
  hadFault(began, ended) {
    return this.faults.some(({ from, to }) => from <= ended && to >= began);
  }

  noteFault(tab, name) {
    this.faults.push({ name, tab, from: this.table.clock.now, to: Infinity });
    this.log(tab, `FAULT: ${name}`);
    this.count(`faults: ${name}`);
  }

  noteRecovery() {
    for (const fault of this.faults) fault.to = Math.min(fault.to, this.table.clock.now);
  }

  #noteStop(tab, how, delay) {
    const time = this.table.clock.now;
    this.stops.push({ tab, how, time, knownBy: time + delay });
  }

  /** The server tells the tabs that were writing that another is to write instead. */
  #noteReplaced(isReplaced) {
    for (const tab of this.table.openTabs.filter(isReplaced)) this.#noteStop(tab, "was replaced", this.roundTrip);
  }

  noteOpening(tab) {
    this.log(tab, "opens");
    if (tab.isMaster) this.#noteReplaced(({ name }) => name !== tab.name);
  }

  noteClosing(tab) {
    this.log(tab, "closes");
    this.#noteStop(tab, "closed", 0);
    if (this.table.forgetsOtherTabs) this.#noteReplaced(({ name }) => name === tab.name);
  }

  noteDrop(tab) {
    this.#noteStop(tab, "dropped", 0);
    // Others take over while its user is away, and are replaced on that user's return.
    if (this.table.forgetsOtherTabs) this.#noteReplaced(({ name }) => name === tab.name);
  }

  noteLoss(tab) {
    this.#noteStop(tab, "dropped", GIVING_UP_MS + this.roundTrip);
  }

  /** Notes a write that the server accepted. It gives the requests that the write posted. */
  note(write) {
    if (write.type === "User") this.#noteUser(write);
    if (["Actor", "Item", "Token", "Scene"].includes(write.type)) this.#noteFigures(write);
    if (write.type !== "ChatMessage") return [];
    if (write.action === "create")
      return write.data.map((data) => this.#notePost(data, write)).filter(({ act }) => act);
    for (const data of write.data) this.#noteChange(data, write);
    return [];
  }

  #noteUser({ tab, data: [{ role, flags }] }) {
    if (role) this.#noteReplaced(() => true);
    if (flags?.["sid-scorte"]?.tab) this.#noteReplaced((other) => other !== tab && other.name === tab.name);
  }

  #notePost(data, { index, tab, call }) {
    const { _id: id, type, system, rolls } = data;
    const roll = rolls[0] && JSON.parse(rolls[0]);
    const life = { posted: index, stamped: Infinity, deleted: Infinity, stamp: undefined, stampings: [] };
    const message = { ...system, id, type, act: actOf(data), roll, tab, call, ...life };
    this.messages.set(id, message);
    return message;
  }

  #noteChange(data, write) {
    const message = this.messages.get(data._id ?? data);
    if (write.action === "delete")
      Object.assign(message, { deleted: write.index, wasDeletedByHand: write.options.byHand });
    const stamp = data.system?.stamp;
    if (!stamp) return;
    message.stampings.push({ stamp, write });
    if (!message.stamp) Object.assign(message, { stamp, stamped: write.index });
  }

  /** Whatever the writer did not write to that very document is an `edit`: by hand, or inherited. */
  #noteFigures(write) {
    const was = this.figures;
    const now = figuresIn(this.table.store);
    const uuids = [...new Set([...was.keys(), ...now.keys()])];
    const named = figuresNamedBy(write, uuids);
    const targets = write.options.sidReferee ? targetsOf(write) : [];
    for (const uuid of uuids) {
      const before = was.get(uuid);
      const figures = now.get(uuid);
      if (!this.subjects.has(uuid)) this.subjects.set(uuid, { uuid, changes: [] });
      const { changes } = this.subjects.get(uuid);
      if (targets.includes(uuid)) {
        changes.push({ write, figures, text: show(write.data[targets.indexOf(uuid)]) });
      } else if (named.has(uuid) || show(before) !== show(figures)) {
        const isEdited = ([field, value]) => value !== before?.[field] || field in (named.get(uuid) ?? {});
        changes.push({ write, figures, edit: Object.fromEntries(Object.entries(figures ?? {}).filter(isEdited)) });
      }
    }
    this.figures = now;
  }
}
