// Move: the request that makes the moves which a turn's card proposes.

import { answersTo, asCard, effectOf, postReply, ReplyCard, requireCard } from "../../chat";
import { requireMaster } from "../../data";
import { dedupe, Refusal, serialize } from "../../foundry";
import { enqueueRequest } from "../../referee";
import { refused, type Stamp, tookEffect } from "../../rules";
import type { Chase } from "../hunt/chase";
import { isDue, isMadeBy, makeMoves, omensOf } from "../hunt/moves";
import { currentTurn, TURN } from "./turn";
import { TurnCard } from "./turn-card";

declare module "../../chat/reply" {
  interface ReplyMoves {
    hunt: { act: "hunt" };
  }
}

/** The queue of this tab's calls that move hunters. A new turn waits for it, or it would plan from the old places. */
export const HUNTERS_MOVING = "hunters moving";

export const chasesOf = (card: TurnCard): Chase[] => card.hunt.chases ?? [];

/** The stamp of the request that made a turn's moves, once one has. */
export function huntStampOf(card: TurnCard): Stamp | undefined {
  const requests = answersTo(card.id, ReplyCard).filter(({ move, byMaster }) => move.act === "hunt" && byMaster);
  return requests.find(({ stamp }) => tookEffect(stamp))?.stamp ?? undefined;
}

/** Whether a card's turn is the latest. Its offers lapse when it no longer is. */
export const isLatest = (card: TurnCard): boolean => currentTurn().card === card.id;

/** The moves that are still on offer. */
export function offeredMoves(card: TurnCard): Chase[] {
  if (!isLatest(card) || !tookEffect(card.stamp) || huntStampOf(card)) return [];
  return chasesOf(card).filter((chase) => isDue(card.id, chase));
}

const turnOf = (reply: ReplyCard) => asCard(game.messages.get(reply.card), TurnCard);

function hasBegun(reply: ReplyCard): boolean {
  const card = turnOf(reply);
  return !!card && chasesOf(card).some((chase) => isMadeBy(reply.id, chase));
}

async function settleMoves(reply: ReplyCard): Promise<Stamp> {
  const card = turnOf(reply);
  if (!card) return refused("cardGone");
  if (huntStampOf(card)) return refused("alreadySettled");
  // A writer may have made the moves and closed, and the next one may have passed a turn first.
  if (!isLatest(card) && !hasBegun(reply)) return refused("huntLapsed");
  const chases = chasesOf(card);
  const landings = await makeMoves(card.id, reply.id, chases);
  if (!landings.length) return refused("alreadySettled");
  return { outcome: "moved", before: 0, after: landings.length, landings, omens: omensOf(chases, landings) };
}

export function enqueueMoves(reply: ReplyCard): void {
  enqueueRequest(reply, {
    queue: TURN,
    touches: [],
    mustOwn: "master",
    hasBegun: () => hasBegun(reply),
    settle: () => settleMoves(reply),
  });
}

async function requestMoves(message: ChatMessage.Implementation): Promise<void> {
  const card = requireCard(message, TurnCard);
  if (!chasesOf(card).length || huntStampOf(card)) return;
  if (!isLatest(card)) throw new Refusal("huntLapsed");
  if (!chasesOf(card).some((chase) => isDue(card.id, chase))) return;
  await effectOf(await postReply(card.id, { act: "hunt" })).catch((error: unknown) => {
    const wasSecond = error instanceof Refusal && error.code === "alreadySettled";
    if (!wasSecond) throw error;
  });
}

/** Makes the moves that a turn's card proposes, and gives their omens. With none left to make, it does nothing. */
export async function moveHunters(message: ChatMessage.Implementation): Promise<void> {
  requireMaster();
  await dedupe(`hunt ${message.uuid}`, () => serialize(HUNTERS_MOVING, () => requestMoves(message)));
}
