import { awaitsStamp, type Card, diceAnimation } from "../chat";
import { together } from "../foundry";
import { refused, type Stamp, tookEffect } from "../rules";
import { enqueueInOrder } from "./order";
import type { Referee } from "./referee";
import { putStamp } from "./stamps";
import type { Term } from "./terms";

/** A message that waits for the referee's stamp. */
export interface Request {
  /** The actors that it reads or writes. Requests that share one are settled in turn. */
  touches: (Actor.Implementation | null | undefined)[];
  /** The name of something else that it shares with other requests. */
  queue?: string;
  /** Whether the message's dice must land first, so that nothing else gives their result away. */
  waitsForDice?: boolean;
  settle(referee: Referee): Promise<Stamp>;
  /** Tidies up while the stamp is on its way. */
  finish?(referee: Referee): Promise<unknown>;
}

/** Data that a console made can be of any shape. Such a request is refused, or it would be tried again and again. */
function refuseMalformed(error: unknown): Stamp {
  if (!(error instanceof TypeError)) throw error;
  console.error(error);
  return refused("forged");
}

/** Has the referee settle a request, then stamp its message. */
export function enqueueRequest(card: Card, request: Request): void {
  const { id, parent: message } = card;
  const actors = request.touches.filter((actor) => !!actor);
  // A stamp that got no answer may have landed, and then others drop its receipts. So it is sent again, not judged anew.
  let verdict: { stamp: Stamp; term: Term } | undefined;
  const judge = (referee: Referee) =>
    card.isGenuine ? request.settle(referee).catch(refuseMalformed) : refused("forged");
  enqueueInOrder(card, actors, {
    id,
    queues: [id, ...actors.map(({ uuid }) => uuid)].concat(request.queue ?? []),
    // Only its author or a Master can stamp a message.
    actors: message.isAuthor || game.user.isGM ? actors : undefined,
    after: request.waitsForDice ? diceAnimation(id) : undefined,
    isDone: () => !awaitsStamp(id),
    async run(referee) {
      // A refusal holds only for its term: another referee may since have begun to apply the request.
      if (!verdict || (!tookEffect(verdict.stamp) && verdict.term !== referee.term))
        verdict = { stamp: await judge(referee), term: referee.term };
      const { stamp } = verdict;
      await together([putStamp(referee, id, stamp), request.finish?.(referee) ?? Promise.resolve()]);
    },
  });
}
