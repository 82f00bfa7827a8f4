// The writer's writes. None throws for a module's or the server's error: each resolves to the reason, so that the
// request that made it can finish or give back.

import { REFEREE_WRITE } from "../data";
import {
  answered,
  type Data,
  findDocument,
  nextTask,
  serialize,
  TAB_ID,
  together,
  valueAt,
  type WriteAction,
  writeDocuments,
  type WrittenKind,
} from "../foundry";
import { requireWriter } from "./writer";

/** Why a write was not made, if it threw. One that a hook vetoes resolves to nothing, as one that lands does. */
export type WriteError = "writeError" | undefined;

const OPTIONS = { create: { keepId: true }, update: { diff: false }, delete: {} };

/** The id of the writer's tab that made a write, from the write's options. It is undefined for any other write. */
export const writerOf = (options: object): unknown => valueAt(options, REFEREE_WRITE);

interface Collection {
  documentName: WrittenKind;
  parent: { uuid: string } | null;
}

interface Target extends Collection {
  id: string | null;
  uuid: string;
}

/** One document's part of a write. */
interface Entry {
  data: unknown;
  /** False once there is nothing left to do: the document has been deleted, or created. */
  isWanted(): boolean;
}

/** The writes that wait for the end of this instant, by action and collection. */
const batches = new Map<string, { entries: Entry[]; errors: Promise<WriteError[]> }>();

/** Makes a write as the writer. It gives the error that the write threw, and null if it threw none. */
async function errorOf(send: () => Promise<unknown>): Promise<unknown> {
  await requireWriter();
  try {
    await answered(send());
    return null;
  } catch (error) {
    await requireWriter();
    return error;
  }
}

async function sendAgain(send: () => Promise<unknown>): Promise<WriteError> {
  const error = await errorOf(send);
  if (error === null) return undefined;
  console.error(error);
  return "writeError";
}

/** A write that the functions below do not cover. If `send` throws it is called once more, so it must be repeatable. */
export async function write(send: () => Promise<unknown>): Promise<WriteError> {
  return (await errorOf(send)) === null ? undefined : sendAgain(send);
}

/** Sends the entries as one write. If that throws, each is sent once more by itself, so that one fails no other. */
async function sendBatch(action: WriteAction, collection: Collection, entries: Entry[]): Promise<WriteError[]> {
  async function send(chosen: Entry[]): Promise<void> {
    const data = chosen.filter((entry) => entry.isWanted()).map((entry) => entry.data);
    const options = { ...OPTIONS[action], parent: collection.parent, [REFEREE_WRITE]: TAB_ID };
    if (data.length) await writeDocuments(action, collection.documentName, data, options);
  }
  if ((await errorOf(() => send(entries))) === null) return [];
  const sendAlone = (entry: Entry) =>
    serialize(`again ${collection.parent?.uuid ?? ""}`, () => sendAgain(() => send([entry])));
  return together(entries.map(sendAlone));
}

/** Writes that start in the same instant, on the same collection, go to the server as one. */
async function joinBatch(action: WriteAction, collection: Collection, entry: Entry): Promise<WriteError> {
  const key = [action, collection.documentName, collection.parent?.uuid].join();
  let batch = batches.get(key);
  if (!batch) {
    const entries: Entry[] = [];
    const errors = nextTask().then(() => {
      batches.delete(key);
      return sendBatch(action, collection, entries);
    });
    batch = { entries, errors };
    batches.set(key, batch);
  }
  const index = batch.entries.push(entry) - 1;
  return (await batch.errors)[index];
}

const exists = (uuid: string) => !!findDocument(uuid);

export function updateDocument(document: Target, changes: Data): Promise<WriteError> {
  const data = { ...changes, _id: document.id };
  return joinBatch("update", document, { data, isWanted: () => exists(document.uuid) });
}

/** `isDue` is asked just before the write leaves, since an edit may arrive while the write waits for its turn. */
export function deleteDocument(document: Target, isDue = () => true): Promise<WriteError> {
  return joinBatch("delete", document, { data: document.id, isWanted: () => exists(document.uuid) && isDue() });
}

/** Creates an item or an effect under the `_id` that it is given, unless the actor has that one already. */
export function createOnActor(
  actor: Actor.Implementation,
  documentName: "Item" | "ActiveEffect",
  data: Data & { _id: string },
): Promise<WriteError> {
  const isWanted = () => exists(actor.uuid) && !exists(`${actor.uuid}.${documentName}.${data._id}`);
  return joinBatch("create", { documentName, parent: actor }, { data, isWanted });
}
