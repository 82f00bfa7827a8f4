// Hears every route by which a refereed value can change.

import { allActors, asLedgered, type Ledgered, receiptsOf, requestOf } from "../data";
import { onWrite, type Write } from "../foundry";
import { hearCrossing } from "./crossings";
import { hasUnrecordedEdits, noteEdit } from "./edits";
import { enqueue } from "./jobs";
import { change } from "./ledger";

/**
 * Brings what follows a document's values, such as a die's art, up to date. It is called when they may have changed.
 */
export type Reconcile = (model: Ledgered) => void;

/** The actor that a ledger is on, or that holds the item that it is on. */
export const actorOf = ({ parent }: Ledgered): Actor.Implementation | null =>
  parent instanceof Actor ? parent : parent.actor;

function ownModels(documents: unknown[]): Ledgered[] {
  const models = documents.flatMap((document) => asLedgered(document) ?? []);
  return models.filter((model) => !model.parent.pack && actorOf(model)?.isOwner);
}

const withItems = (actor: Actor.Implementation | null) => [actor, ...(actor?.items ?? [])];

/** The ids of the requests that have left a receipt on any actor or item. */
export function requestsWithReceipts(): Set<string> {
  const documents = allActors().flatMap(withItems);
  const models = documents.flatMap((document) => asLedgered(document) ?? []);
  return new Set(models.flatMap(receiptsOf).map(({ id }) => requestOf(id)));
}

/** The documents that a write may have changed. An unlinked token inherits whatever its delta has not written. */
function reachedBy({ action, document, changes }: Write): unknown[] {
  const writes = (...keys: string[]) => action === "create" || keys.some((key) => key in changes);
  if (document instanceof Scene) {
    return writes("tokens") ? document.tokens.contents.flatMap(({ actor }) => withItems(actor)) : [];
  }
  if (document instanceof TokenDocument) {
    return writes("delta", "actorLink", "actorId", "texture") ? withItems(document.actor) : [];
  }
  const actor = document instanceof Item ? document.actor : document;
  if (!(actor instanceof Actor)) return [];
  const own = actor === document && writes("items") ? withItems(actor) : [document];
  const unlinked = actor.isToken ? [] : actor.getDependentTokens().filter((token) => !token.actorLink);
  return [...own, ...unlinked.flatMap((token) => withItems(token.actor))];
}

/** Has the writer record a document's hand edits. Any commit takes those along, so this one plans no change. */
function enqueueEdits(model: Ledgered): void {
  const { uuid } = model.parent;
  const actor = actorOf(model);
  if (!actor) return;
  enqueue({
    id: `edits ${uuid}`,
    queues: [actor.uuid],
    actors: [actor],
    isDone: () => !hasUnrecordedEdits(uuid),
    run: () => change(model, (state) => state),
  });
}

export function watchDocuments(reconcile: Reconcile): void {
  onWrite(["Actor", "Item", "Token", "Scene"], (write) => {
    if (write.action === "delete") return;
    for (const model of ownModels(reachedBy(write))) {
      hearCrossing(model, write);
      noteEdit(model, write);
      enqueueEdits(model);
      reconcile(model);
    }
  });
  for (const model of ownModels(allActors().flatMap(withItems))) {
    noteEdit(model);
    reconcile(model);
  }
}
