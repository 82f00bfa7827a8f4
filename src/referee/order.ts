// With no Master each player referees their own request. Those who share an actor, such as a stash, would write over
// each other, so they go in the order in which the server took their messages.

import { awaitsStamp, type Card } from "../chat";
import { until } from "../foundry";
import { enqueue, type Job } from "./jobs";

/** Well within the time for which a command waits for its stamp. */
const PATIENCE_MS = 8000;

type Place = { card: Card; actors: Actor.Implementation[] };

let line: Place[] = [];

const isUnderWay = ({ card: { id, sender }, actors }: Place): boolean =>
  awaitsStamp(id) && !!sender?.active && actors.every((actor) => actor.testUserPermission(sender, "OWNER"));

/** Enqueues a request's job once the other players' earlier requests on these actors are settled. */
export function enqueueInOrder(card: Card, actors: Actor.Implementation[], job: Job): void {
  line = game.users.activeGM ? [] : [...line.filter(isUnderWay), { card, actors }];
  const ahead = line.filter(
    (other) => other.card.sender !== card.sender && other.actors.some(({ uuid }) => job.queues.includes(uuid)),
  );
  const proceed = () => {
    enqueue(job);
  };
  if (ahead.length) void until(() => !ahead.some(isUnderWay), PATIENCE_MS).then(proceed);
  else proceed();
}
