// A request is a message that waits for the writer's stamp.

import { awaitsStamp, type Card, diceAnimation } from "../chat";
import { asLedgered, receiptsOf, requestOf } from "../data";
import { pause, Refusal, report, together } from "../foundry";
import { type RefusalCode, refused, type Stamp } from "../rules";
import { enqueue } from "./jobs";
import { addOpenRequest, requestAhead } from "./open-requests";
import { Replaced, requireWriter } from "./writer";
import { updateDocument } from "./writes";

const MOST_TRIES = 4;
const RETRY_MS = 1000;

type Actors = (Actor.Implementation | null | undefined)[];

export interface Request {
  /** The actors that it reads or writes. Requests that share one are settled in turn. */
  touches: Actors;
  /** Gives the actors that its sender must own. It is "master" if only a Master may send the request. */
  mustOwn: (() => Actors) | "master";
  /** The name of something else that it shares with other requests. */
  queue?: string;
  /** Requests of one kind that arrive together are settled side by side, and share their writes. */
  kind?: string;
  /** Whether the message's dice must land first, so that nothing else gives their result away. */
  waitsForDice?: boolean;
  /** For a request whose first write leaves no receipt on an actor or an item: whether that write has been made. */
  hasBegun?(): boolean;
  /** Does what was asked, and gives the stamp. It must be repeatable, which `apply` is. */
  settle(): Promise<Stamp>;
  /** Tidies up, while the stamp is on its way. */
  finish?(): Promise<unknown>;
}

const present = (actors: Actors) => actors.filter((actor) => !!actor);

/** Whether an actor, or one of its items, holds a receipt of this request. */
function hasReceipt(actor: Actor.Implementation, request: string): boolean {
  const models = [actor, ...actor.items].flatMap((document) => asLedgered(document) ?? []);
  return models.flatMap(receiptsOf).some((receipt) => requestOf(receipt.id) === request);
}

function hasBegun({ id }: Card, request: Request): boolean {
  return !!request.hasBegun?.() || present(request.touches).some((actor) => hasReceipt(actor, id));
}

/** Why the sender may not make this request, if they may not. */
function whyNotAllowed({ id, isGenuine, byMaster, sender }: Card, request: Request): RefusalCode | undefined {
  if (!isGenuine) return "forged";
  if (byMaster) return undefined;
  if (request.mustOwn === "master") return "masterOnly";
  const isOwned = (actor: Actor.Implementation) => !!sender && actor.testUserPermission(sender, "OWNER");
  if (sender && present(request.mustOwn()).every(isOwned)) return undefined;
  // A receipt that the sender cannot have written shows that an earlier writer found them allowed, and began.
  const wasAllowed = present(request.touches).some((actor) => !isOwned(actor) && hasReceipt(actor, id));
  return wasAllowed ? undefined : "notOwner";
}

/** Gives the request's stamp, or nothing if an error has left it half done. */
async function judge(card: Card, request: Request): Promise<Stamp | undefined> {
  try {
    const objection = whyNotAllowed(card, request);
    return objection ? refused(objection) : await request.settle();
  } catch (error) {
    if (error instanceof Replaced) throw error;
    console.error(error);
    return hasBegun(card, request) ? undefined : refused("writeError");
  }
}

async function putStamp({ id, parent: message }: Card, stamp: Stamp, request: Request): Promise<void> {
  const finishing = request.finish?.() ?? Promise.resolve();
  // With no Master the next player starts as soon as they hear the stamp, so nothing may come after it.
  if (!game.users.activeGM) await finishing;
  const stamping = awaitsStamp(id) && updateDocument(message, { system: { stamp } });
  await together<unknown>([finishing, Promise.resolve(stamping)]);
}

/** Settles and stamps a request, in a few tries. It keeps its place meanwhile, so no later one finds it half done. */
async function settleAndStamp(card: Card, request: Request): Promise<void> {
  let stamp: Stamp | undefined;
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    stamp ??= await judge(card, request);
    if (stamp) await putStamp(card, stamp, request);
    if (stamp && !awaitsStamp(card.id)) return;
    await pause(RETRY_MS * tries);
    await requireWriter();
  }
  report(new Refusal("unfinished"));
}

/** Has the writer settle a request, then stamp its message. */
export function enqueueRequest(card: Card, request: Request): void {
  const { id, sender } = card;
  if (!awaitsStamp(id)) return;
  const actors = present(request.touches);
  const open = { card, actors };
  addOpenRequest(open);
  enqueue({
    id,
    queues: [id, ...actors.map(({ uuid }) => uuid)].concat(request.queue ?? []),
    kind: request.kind,
    // Only its author or a Master can stamp a message.
    ...(sender?.isSelf && { actors, author: sender }),
    after: request.waitsForDice ? diceAnimation(id) : undefined,
    isEarly: () => !!requestAhead(open),
    hasBegun: () => hasBegun(card, request),
    isDone: () => !awaitsStamp(id),
    run: () => settleAndStamp(card, request),
  });
}
