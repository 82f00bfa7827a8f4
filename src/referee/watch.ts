// Hears every route by which a refereed value can change, and keeps the referee's memory up to date.

import { allActors, asLedgered, type Ledgered } from "../data";
import { onWrite, TAB_ID, type Write } from "../foundry";
import { enqueue, type Job } from "./jobs";
import { change, current } from "./ledger";
import { actorOf, forget, hearReferee, isSame, remember } from "./memory";
import { markOf, type Referee } from "./referee";
import { seatFor } from "./seat";
import { outranks, tabOf, type Term } from "./terms";

/** Told of each document whose values may have changed, for what must follow them. */
export type Reconcile = (model: Ledgered) => void;

function enqueueOn(model: Ledgered, name: string, work: Pick<Job, "isDone" | "run">): void {
  const actors = actorOf(model);
  enqueue({ id: `${name} ${model.parent.uuid}`, queues: actors.map(({ uuid }) => uuid), actors, ...work });
}

function isStoredWell(model: Ledgered | undefined): boolean {
  const memory = model && remember(model);
  return !memory || isSame(memory.good, memory.stored);
}

/** A replaced referee's creation of a stack that has already come and gone would double it. */
function hearCreation(model: Ledgered, term: Term | undefined): void {
  const isLate = !!term && outranks(seatFor(actorOf(model)).term ?? "", term);
  const run = (referee: Referee) => referee.delete(model.parent);
  if (forget(model) && isLate) enqueueOn(model, "removal", { isDone: () => !current(model), run });
}

function ownModel(document: unknown): Ledgered | undefined {
  const model = asLedgered(document);
  return model && !model.parent.pack && actorOf(model)[0]?.isOwner ? model : undefined;
}

const withItems = (actor: Actor.Implementation | null) => [actor, ...(actor?.items ?? [])];

/** The documents that a write may have changed. An unlinked token inherits whatever its delta has not written. */
function reachedBy({ action, document, changes }: Write): unknown[] {
  const writes = (...keys: string[]) => action === "create" || keys.some((key) => key in changes);
  if (document instanceof Scene)
    return writes("tokens") ? document.tokens.contents.flatMap(({ actor }) => withItems(actor)) : [];
  if (document instanceof TokenDocument)
    return writes("delta", "actorLink", "actorId", "texture") ? withItems(document.actor) : [];
  const actor = document instanceof Item ? document.actor : document;
  if (!(actor instanceof Actor)) return [];
  const heirs = actor.isToken ? [] : actor.getDependentTokens().filter((token) => !token.actorLink);
  return [
    ...(actor === document && writes("items") ? withItems(actor) : [document]),
    ...heirs.flatMap((token) => withItems(token.actor)),
  ];
}

/** The referee has written what follows from the values. A tab with other values would change it back, and so on. */
function isRefereesFollowUp({ action, changes, options }: Write): boolean {
  const term = markOf(options)?.term;
  const isOthers = !!term && term === seatFor().term && tabOf(term) !== TAB_ID;
  return isOthers && action === "update" && !("system" in changes || "delta" in changes);
}

export function watchDocuments(reconcile: Reconcile): void {
  function look(documents: unknown[], editor?: string): void {
    for (const model of documents.flatMap((document) => ownModel(document) ?? [])) {
      remember(model, editor);
      const run = (referee: Referee) => change(referee, model, (good) => good);
      enqueueOn(model, "restore", { isDone: () => isStoredWell(current(model)), run });
      reconcile(model);
    }
  }

  onWrite(["Actor", "Item", "Token", "Scene"], (write) => {
    if (write.action === "delete" || isRefereesFollowUp(write)) return;
    const [model, mark] = [ownModel(write.document), markOf(write.options)];
    if (model && write.action === "create") hearCreation(model, mark?.term);
    if (model && mark) hearReferee(model, mark, write.changes);
    look(reachedBy(write), game.users.get(write.userId)?.name);
  });
  look(allActors().flatMap(withItems));
}
