// Each screen compares a creature's health with what it last saw. So it learns of a change once, by whatever route.

import { asCard, diceAnimation, ReplyCard } from "../../chat";
import { asCreature, type Receipt, receiptsOf } from "../../data";
import type { Actorish } from "../../foundry";
import { writerOf } from "../../referee";
import { woundView } from "../fight/offers";
import { OpposedCard } from "../fight/opposed-card";
import { isTold, showsWound } from "../fight/shown";
import { findRow } from "../fight/steps";

function readingOf(who: Actorish) {
  const creature = asCreature(who);
  return creature && { ...creature.health, actor: creature.parent.uuid, receipts: receiptsOf(creature) };
}

type Reading = NonNullable<ReturnType<typeof readingOf>>;

/** A wound or a healing, and the request that made it. An edit by hand has none. */
export interface Change {
  amount: number;
  /** Whether the change took the health to 0. */
  isFall: boolean;
  request?: string;
}

const changeOf = (before: number, after: number): Change => ({
  amount: after - before,
  isFall: before > 0 && after === 0,
});

/** Requests that share a write are told apart by their receipts, since the sum could give a secret one away. */
function changesBetween(was: Reading, now: Reading, isByWriter: boolean): Change[] {
  const isNew = ({ id }: Receipt) => !was.receipts.some((old) => old.id === id);
  const receipts = now.receipts.filter((receipt) => isNew(receipt) && receipt.stamp.before !== receipt.stamp.after);
  // With no new receipt, the writer has only applied a request again, on top of an edit.
  if (!receipts.length) return isByWriter ? [] : [changeOf(was.value, now.value)];
  return receipts.map(({ id, stamp }, index) => {
    // A module's hook may have changed what the last request left.
    const after = index === receipts.length - 1 ? now.value : stamp.after;
    return { ...changeOf(stamp.before, after), request: id };
  });
}

export class HealthWatch {
  readonly #readings = new WeakMap<Actorish, Reading | undefined>();

  read(who: Actorish): Reading | undefined {
    const reading = readingOf(who);
    this.#readings.set(who, reading);
    return reading;
  }

  /** What has changed since the last reading. `options` are those of the write that has just arrived. */
  changesOf(who: Actorish, options: object): Change[] {
    const was = this.#readings.get(who);
    const now = this.read(who);
    // A new maximum, or another actor behind a token, is no wound.
    if (!now || was?.actor !== now.actor || was.max !== now.max) return [];
    return was.value === now.value ? [] : changesBetween(was, now, !!writerOf(options));
  }
}

/** How much this user is told of a change: no more than its card says, and only once its dice have landed. */
export async function toldOf({ request }: Change): Promise<"figure" | "sign" | undefined> {
  if (!request) return "figure";
  const reply = asCard(game.messages.get(request), ReplyCard);
  const card = reply?.answered;
  if (!(card instanceof OpposedCard)) return undefined;
  const row = findRow(card.fight, reply?.row);
  if (!row) return undefined;
  const rowReplies = card.replies.filter((other) => other.row === row.party.uuid);
  for (const { id } of [card, ...rowReplies]) await diceAnimation(id);
  if (!card.isShown || !isTold(card, row) || !showsWound(card, row)) return undefined;
  return woundView(card, row)?.proposal ? "figure" : "sign";
}
