// What reached the server: who asked for what and when, and the order in which the referees put it.
import { HISTORY_BOUND } from "./model.js";
import { AREAS, CREATURES, nameAt, startingItems, uuidOf } from "./world.js";

const PLAIN = {
  die: (s) => s.die,
  damaged: (s) => s.damaged,
  health: (s) => s.health?.value,
  quantity: (s) => s.quantity,
};
const REFEREED_MOVES = ["accept", "undo", "revert", "grant", "revoke"];

const rank = ({ term }) => term.padStart(20, "0");
const latest = (copies) => copies.reduce((top, copy) => (top && rank(top) > rank(copy) ? top : copy), undefined);

/** An area, a creature or a stack, from its creation to its removal. */
class Subject {
  /** Each ledger written for it, as `{term, entries}`. */
  copies = [];
  edits = [];
  /** An area's conditions, each with the write that set it. */
  shifts = [{ index: -1, shift: 0 }];

  constructor(kind, uuid, start, item) {
    Object.assign(this, { kind, uuid, start, item, name: nameAt(uuid) });
  }

  /** All that was ever ordered for it: the highest term's ledger, what that dropped, then the last edits. */
  get history() {
    let source = latest(this.copies);
    const entries = [...(source?.entries ?? [])];
    const place = (copy) => copy.entries.findIndex(({ id }) => id === entries[0].id);
    const reachesBack = (copy) => place(copy) > 0 && !entries.some(({ id }) => id === copy.entries[0].id);
    // A ledger under its bound has dropped nothing.
    while (source?.entries.length >= HISTORY_BOUND) {
      source = latest(this.copies.filter(reachesBack));
      if (source) entries.unshift(...source.entries.slice(0, place(source)));
    }
    const lastEdits = new Map(this.edits.map((edit) => [edit.field, edit]));
    return [...entries, ...[...lastEdits.values()].filter((edit) => !entries.some(({ id }) => id === edit.id))];
  }
}

export class Record {
  subjects = [];
  /** Every message, with the index of the write at which it was `posted`, first `stamped` and `deleted`. */
  messages = new Map();
  #terms = [];

  /** `fault(text)` reports a broken guarantee, and `count(name)` something that happened. */
  constructor(fault, count) {
    Object.assign(this, { fault, count });
    for (const name of Object.keys(AREAS)) this.subjects.push(new Subject("area", uuidOf(name)));
    for (const name of CREATURES) {
      this.subjects.push(new Subject("creature", uuidOf(name)));
      for (const item of startingItems(name)) this.#addStack(uuidOf(name), item);
    }
  }

  get requests() {
    return [...this.messages.values()].filter(({ act }) => act);
  }

  subjectAt(uuid) {
    return this.subjects.findLast((subject) => subject.uuid === uuid);
  }

  note(write) {
    const { type, action, parentUuid, index } = write;
    for (const data of write.data) {
      const uuid = [parentUuid, type, data._id ?? data].filter(Boolean).join(".");
      if (type === "ChatMessage") this.#noteMessage(data, write);
      else if (type === "User") this.#noteClaim(data);
      else if (type === "Item" && action === "create") this.#addStack(parentUuid, data);
      else if (type === "Item" && action === "delete") this.subjectAt(uuid).removal = { index, seen: write.seen };
      else if (type === "Item" || type === "Actor") this.#noteUpdate(this.subjectAt(uuid), data.system ?? {}, write);
    }
  }

  #addStack(actor, { _id, name, system }) {
    this.subjects.push(new Subject("stack", `${actor}.Item.${_id}`, system.quantity ?? 1, name));
  }

  #noteClaim({ flags }) {
    const [term] = Object.entries(flags["sid-scorte"].terms).find(([, value]) => value === true);
    this.#terms.push({ term });
    this.count("terms claimed");
  }

  #noteMessage(data, { action, index, tab }) {
    if (action === "create") {
      const { _id: id, type, system, rolls, flags } = data;
      const repair = type === "check" && system.repairs.uuid && "repair";
      const move = REFEREED_MOVES.find((name) => name === system.move?.act);
      const act = { search: "search", handover: "gift" }[type] ?? move ?? repair;
      const roll = rolls[0] && JSON.parse(rolls[0]);
      const times = { posted: index, time: data._stats.createdTime, stamped: Infinity, deleted: Infinity };
      const sender = { sender: tab.name, byMaster: tab.isMaster, forged: !!flags.world?.forged };
      this.messages.set(id, { ...system, id, type, act, roll, ...sender, ...times, stamp: undefined });
      return;
    }
    const message = this.messages.get(data._id ?? data);
    if (action === "delete") message.deleted = index;
    if (!data.system?.stamp) return;
    const [was, now] = [message.stamp, { ...message.stamp, ...data.system.stamp }];
    if (!was) Object.assign(message, { stamp: now, stamped: index });
    else if (JSON.stringify(was) === JSON.stringify(now)) this.count("stamps repeated by another referee");
    else message.restamp = now;
  }

  #noteUpdate(subject, system, { index, seen, options, tab }) {
    const [book = {}] = Object.values(system.books ?? {});
    if (system.conditions) subject.shifts.push({ index, shift: system.conditions[0]?.shift ?? 0 });
    if (options.sidReferee) {
      const [term, { entries }] = Object.entries(book.copies).find(([, copy]) => copy?.entries);
      subject.copies.push({ term, entries, seen });
      if (rank(latest(this.#terms) ?? { term }) > rank({ term }) && tab.isMaster) this.count("late writes");
      if (!tab.isMaster) this.count("ledgers written by a player");
      return;
    }
    for (const [field, read] of Object.entries(PLAIN)) {
      const [typed, edit] = [read(system), book.edits?.[field]?.at(-1)];
      if (typed !== undefined && typed !== edit?.to) this.fault(`a hand edit of ${subject.uuid} left no record`);
      if (!edit) continue;
      subject.edits.push({ ...edit, act: "edit", field, posted: index, stamped: index });
      this.count("hand edits and uses");
    }
  }
}
