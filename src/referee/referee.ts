import { REFEREE_WRITE } from "../data";
import { answered, type Data, nextTask, valueAt, type WriteAction, writeDocuments, type WrittenKind } from "../foundry";
import { heldTerm } from "./seat";
import type { Term } from "./terms";

const ANSWER_LIMIT_MS = 5000;
const OPTIONS = { create: { keepId: true }, update: { diff: false }, delete: {} };

/** What travels in the options of a referee's write. */
export interface Mark {
  term?: Term;
  /** By document id, the fingerprint of the state that the write means to replace. */
  from?: Record<string, string | undefined>;
  /** It says again what an earlier referee wrote, so it is no news. */
  repeats?: boolean;
}

export function markOf(options: object): Mark | undefined {
  const mark = valueAt(options, REFEREE_WRITE);
  return mark && typeof mark === "object" ? mark : undefined;
}

export class Replaced extends Error {}

type Target = {
  documentName: WrittenKind;
  parent: { uuid: string } | null;
  id?: string | null;
  uuid?: string;
  isOwner?: boolean;
};

type Batch = { data: unknown[]; from: Record<string, string>; written: Promise<unknown> };

const batches = new Map<string, Batch>();

/** Documents that the server says are gone, though this tab missed their deletion. A write to one is as if vetoed. */
const missing = new WeakSet<Target>();

function noteRejection(target: Target, error: unknown): never {
  const named = /\b\w{16}\b/.exec(String(error))?.[0];
  if (named && target.uuid?.includes(named) && target.isOwner) missing.add(target);
  throw error;
}

/** This tab as the referee of one job. Each of its writes stops the job if another tab has taken over. */
export class Referee {
  constructor(
    readonly term: Term,
    private readonly actors?: Actor.Implementation[],
  ) {}

  confirm(): void {
    if (heldTerm(this.actors) !== this.term) throw new Replaced();
  }

  update(document: Target, changes: Data, from?: string, repeats?: boolean): Promise<void> {
    return this.#write("update", document, { ...changes, _id: document.id }, from, repeats);
  }

  delete(document: Target): Promise<void> {
    return this.#write("delete", document, document.id);
  }

  /** The server refuses a second item with the same `_id`, so two referees cannot both create it. */
  createItem(parent: Actor.Implementation, data: Data & { _id: string }): Promise<void> {
    return this.#write("create", { documentName: "Item", parent }, data);
  }

  createEffect(parent: Actor.Implementation, data: Data & { _id: string }): Promise<void> {
    return this.#write("create", { documentName: "ActiveEffect", parent }, data);
  }

  /** Writes that start in the same instant, on the same collection, go to the server as one. */
  async #write(action: WriteAction, target: Target, entry: unknown, from?: string, repeats?: boolean) {
    if (missing.has(target)) return;
    const { documentName, parent, id } = target;
    const key = [action, documentName, parent?.uuid, this.term, !!repeats].join();
    const send = () => {
      batches.delete(key);
      const options = { ...OPTIONS[action], parent, [REFEREE_WRITE]: { term: this.term, from: batch.from, repeats } };
      return answered(writeDocuments(action, documentName, batch.data, options), ANSWER_LIMIT_MS);
    };
    this.confirm();
    const batch: Batch = batches.get(key) ?? { data: [], from: {}, written: Promise.resolve().then(send) };
    batches.set(key, batch);
    batch.data.push(entry);
    if (id && from) batch.from[id] = from;
    await batch.written.catch((error: unknown) => noteRejection(target, error));
    // Jobs whose answers arrive together go on together, and so share their next write too.
    await nextTask();
    this.confirm();
  }
}
