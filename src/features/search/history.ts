// An area's history: how the referee adds to it, and how a line of it is undone.

import { asCard, type Card, creatureOf, effectOf, participantOf, postReply, type ReplyCard } from "../../chat";
import {
  areaAt,
  type AreaModel,
  areaStamp,
  historyIn,
  requireArea,
  requireMaster,
  type State,
  stateOf,
} from "../../data";
import { type Actorish, dedupe, Refusal } from "../../foundry";
import { apply, enqueueRequest, type Judge, type Judgement, refusal } from "../../referee";
import {
  changeBetween,
  type Entry,
  type Given,
  refused,
  type Stamp,
  type Stock,
  stockAfterUndo,
  tookEffect,
  whyNoUndo,
} from "../../rules";
import { whyKept } from "../gear/exchange";
import { givenBy, revoke } from "../gear/find-referee";
import { FindingCard } from "../gear/finding-card";
import { awaitRemoval } from "../gear/give";
import { refund, stackAt } from "../gear/stacks";

/** The judgement of a request that takes effect on an area, with its line in the history. */
export function entered(outcome: string, entry: Omit<Entry, "at">): Judgement<Stock> {
  const stamp = areaStamp(outcome, entry.before, entry.after);
  return {
    values: entry.after,
    entry: { ...entry, ...changeBetween(entry.before, entry.after), at: Date.now() },
    stamp,
  };
}

/** What follows the area's own write, before the stamp, and whom it touches. */
interface Sequel {
  finder?: Actor.Implementation;
  follow(stamp: Stamp): Promise<Stamp>;
}

export function enqueueOnArea(card: Card, uuid: string, judge: Judge<AreaModel>, sequel?: Sequel): void {
  async function settle() {
    const stamp = (await apply(areaAt(uuid), card.id, judge)) ?? refused("areaGone");
    return sequel?.follow(stamp) ?? stamp;
  }
  enqueueRequest(card, {
    touches: [areaAt(uuid)?.parent, sequel?.finder],
    mustOwn: () => [creatureOf(card.party)?.parent],
    // A request that also gives a find takes several writes, so it runs alone.
    kind: sequel?.finder ? undefined : "area",
    waitsForDice: true,
    settle,
  });
}

const entryIn = ({ receipts }: State, id: string) => historyIn(receipts).find((entry) => entry.id === id);

const cardOf = (id: string) => asCard<FindingCard>(game.messages.get(id), FindingCard);

/** The find that a search gave. If a hook kept the find out of the history, the search's card still has it. */
function findOf(area: AreaModel, id: string): Given | undefined {
  const card = cardOf(id);
  return entryIn(stateOf(area), id)?.given ?? (card && givenBy(card));
}

/** Undoes an entry. Its find is taken back first, since that can be refused, and returned if the area's write fails. */
async function revert(reply: ReplyCard): Promise<Stamp> {
  const objectionIn = ({ receipts, values }: State<Stock>) => whyNoUndo(historyIn(receipts), reply.card, values);
  const area = areaAt(reply.party.uuid);
  if (!area) return refused("areaGone");
  const given = findOf(area, reply.card);
  const taken = given && !objectionIn(stateOf(area)) ? await revoke(reply.id, given, cardOf(reply.card)) : undefined;

  const stamp = await apply(area, reply.id, (state) => {
    const before = state.values;
    const entry = entryIn(state, reply.card);
    const after = entry && stockAfterUndo(entry, before);
    const objection = objectionIn(state) ?? taken?.reason;
    if (objection || !after) return refusal(objection ?? "tooOld", before.die);
    return entered("undone", { kind: "undo", by: reply.sender?.name ?? "", before, after, undoes: reply.card });
  });
  if (given && !tookEffect(stamp)) await refund(given.stack, reply.id, "failed");
  return stamp ?? refused("areaGone");
}

/** The reply's `card` is the entry to undo, whose message may be long gone. */
export function enqueueRevert(reply: ReplyCard): void {
  const area = areaAt(reply.party.uuid);
  const found = area && stackAt(findOf(area, reply.card)?.stack);
  enqueueRequest(reply, {
    touches: [area?.parent, found?.parent.actor],
    mustOwn: "master",
    settle: () => revert(reply),
  });
}

/** Takes back one line of an area's history, and the find that it gave. */
export async function undoEntry(target: Actorish, id: string): Promise<void> {
  requireMaster();
  const { history, refereed } = requireArea(target);
  const objection = whyNoUndo(history, id, refereed);
  if (objection) throw new Refusal(objection);
  const given = findOf(requireArea(target), id);
  if (given && whyKept(given) === "findUsed") throw new Refusal("findUsed");
  const party = participantOf(target);
  await dedupe(`revert ${id}`, async () => effectOf(await postReply(id, { act: "revert" }, { party })));
  if (given) await awaitRemoval(given.stack);
}

/** Takes back the line of history that the card of a search or a repair made. */
export async function undoEntryOf({ id, stamp }: Card, uuid: string): Promise<void> {
  const area = areaAt(uuid);
  if (!area) throw new Refusal("areaGone");
  if (!tookEffect(stamp)) throw new Refusal("nothingToUndo");
  return undoEntry(area.parent, id);
}
