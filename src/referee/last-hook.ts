// A module's hook may change the writer's update. The writer reads the update in a hook of its own, after the modules'.

import { listen, valueAt } from "../foundry";
import { writerOf } from "./writes";

type Reader = (changes: object) => void;

/** By UUID, the reader of the update that this tab is about to send. */
const readers = new Map<string, Reader>();

let hookRemover: (() => void) | undefined;

function stopListening(): void {
  hookRemover?.();
  hookRemover = undefined;
}

function passToReader({ uuid }: { uuid: string }, changes: object, options: object): void {
  if (writerOf(options) && valueAt(changes, "system.ledger")) readers.get(uuid)?.(changes);
}

/** Sends an update of a document's ledger, and shows it to `read` as the modules have left it, before it leaves. */
export async function sendWithLastHook<T>(uuid: string, send: () => Promise<T>, read: Reader): Promise<T> {
  // Hooks run in the order of their registration, and a module may have added one since the last update.
  stopListening();
  hookRemover = listen({ preUpdateActor: passToReader, preUpdateItem: passToReader });
  readers.set(uuid, read);
  try {
    return await send();
  } finally {
    readers.delete(uuid);
    if (!readers.size) stopListening();
  }
}
