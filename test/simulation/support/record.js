// What reached the server: the messages with their stamps, and each change to a public figure.

const REFEREED_MOVES = ["accept", "undo", "revert", "grant", "revoke"];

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

function actOf({ type, system }) {
  if (system.spends?.length) return "spend";
  if (type === "check") return system.repairs?.uuid ? "repair" : undefined;
  return { search: "search", handover: "gift" }[type] ?? REFEREED_MOVES.find((act) => act === system.move?.act);
}

/** For a scenario's judge: every request is stamped, those that `isRequest` too, and every click ends well. */
export function checkEndings(record, isRequest) {
  for (const message of record.messages.values())
    if ((message.act || isRequest(message)) && !message.stamp && message.deleted === Infinity)
      record.fault(`unsettled: ${message.type} ${message.id}`);
  for (const { name, tab, ended, error } of record.calls) {
    if (ended === undefined && tab.isOpen) record.fault(`hanging: "${name}" by ${tab.name}`);
    if (error && !error.code && !record.table.rejected.length) record.fault(`threw: "${name}": ${error.stack}`);
  }
}

export class Record {
  /** Every message, with the index of the write at which it was `posted`, first `stamped` and `deleted`. */
  messages = new Map();
  /** By UUID, the `start` of a document's figures and the `changes` to it, as `{write, figures, edit, text}`. */
  subjects = new Map();
  /** The spells in which something kept a tab from working, as `{tab, from, to}` in virtual time. */
  troubles = [];
  /** Each claim to be the referee, as `{term, write}`. */
  claims = [];
  /** For each write, the Masters' tabs that were open when it landed. */
  masters = new Map();
  /** When a module's hook vetoed a write. */
  vetoes = [];
  /** Every click, as `{name, tab, began, ended, result, error, watch}`. */
  calls = [];
  /** Clicks and faults, to be read beside the writes. */
  events = [];

  /** `fault(text)` reports a broken guarantee, and `count(name)` something that happened. */
  constructor(table, fault, count) {
    Object.assign(this, { table, fault, count, figures: figuresIn(table.store) });
    for (const [uuid, start] of this.figures) this.subjects.set(uuid, { uuid, start, changes: [] });
  }

  log(tab, text) {
    this.events.push({ tab, text, time: this.table.clock.now, index: this.table.writes.length });
  }

  get requests() {
    return [...this.messages.values()].filter(({ act }) => act);
  }

  /** It gives the messages that the write posted. */
  note(write) {
    if (write.type === "ChatMessage") return write.data.flatMap((data) => this.#noteMessage(data, write) ?? []);
    this.masters.set(
      write,
      this.table.openTabs.filter(({ game }) => game.user.isGM),
    );
    const terms = write.data[0].flags?.["sid-scorte"]?.terms ?? {};
    for (const term in terms) if (terms[term] === true) this.claims.push({ term, write });
    if (["Actor", "Item", "Token", "Scene"].includes(write.type)) this.#noteFigures(write);
    return [];
  }

  #noteMessage(data, write) {
    const { action, index, tab, call } = write;
    if (action === "create") {
      const { _id: id, type, system, rolls } = data;
      const times = { posted: index, stamped: Infinity, deleted: Infinity };
      const roll = rolls[0] && JSON.parse(rolls[0]);
      this.messages.set(id, {
        ...system,
        id,
        type,
        act: actOf(data),
        roll,
        tab,
        call,
        ...times,
        stamp: undefined,
        stampings: [],
      });
      return this.messages.get(id);
    }
    const message = this.messages.get(data._id ?? data);
    if (action === "delete") message.deleted = index;
    if (!data.system?.stamp) return undefined;
    const { stamp } = data.system;
    message.stampings.push({ stamp, write });
    if (!message.stamp || (tookEffect(stamp) && !tookEffect(message.stamp)))
      Object.assign(message, { stamp, stamped: index });
    return undefined;
  }

  /** Whatever a referee did not write to that very document is an `edit`: by hand, by a module, or inherited. */
  #noteFigures(write) {
    const [was, now] = [this.figures, figuresIn(this.table.store)];
    const uuids = [...new Set([...was.keys(), ...now.keys()])];
    const named = figuresNamedBy(write, uuids);
    const byReferee = write.options.sidReferee || (write.type === "Item" && !write.options.byHand);
    const masters = this.masters.get(write);
    const targets = byReferee ? targetsOf(write) : [];
    for (const uuid of uuids) {
      const [before, figures] = [was.get(uuid), now.get(uuid)];
      if (!this.subjects.has(uuid)) this.subjects.set(uuid, { uuid, changes: [] });
      const { changes } = this.subjects.get(uuid);
      if (targets.includes(uuid))
        changes.push({ write, figures, masters, text: show(write.data[targets.indexOf(uuid)]) });
      else if (named.has(uuid) || show(before) !== show(figures)) {
        const isEdited = ([field, value]) => value !== before?.[field] || field in (named.get(uuid) ?? {});
        changes.push({ write, figures, edit: Object.fromEntries(Object.entries(figures ?? {}).filter(isEdited)) });
      }
    }
    this.figures = now;
  }
}
