// The referee's sums on a creature's health.

import { cardWithId } from "../../chat";
import { asCreature, type CreatureModel, type Receipt } from "../../data";
import { changesOf } from "../../foundry";
import type { EffectData } from "../../rules";
import { type HealthEntry, undoHealth } from "../../rules/health";

/** The undos in the chat log that passed health on to a later wound, and whose receipts the ledger has dropped. */
function olderUndos(receipts: Receipt[]): HealthEntry[] {
  return game.messages.contents.flatMap(({ id }) => {
    const stamp = cardWithId(id)?.stamp;
    if (!stamp?.passedOn) return [];
    return receipts.some((receipt) => receipt.id === id) ? [] : { id, stamp };
  });
}

/** The stamp of an accepted wound's or healing's undo. The log is read only for one that the ledger has forgotten. */
export function undoOnHealth(accepted: HealthEntry, { health }: CreatureModel, stored: number, receipts: Receipt[]) {
  const isForgotten = !!accepted.stamp.excess && !receipts.some(({ id }) => id === accepted.id);
  const history = isForgotten ? [...olderUndos(receipts), ...receipts] : receipts;
  const max = Math.max(0, health.max);
  return undoHealth(accepted, history, Math.min(stored, max), max);
}

/** The maximum health that a creature will have with some more effects, worked out on a copy that is not stored. */
export function maxHealthWith({ parent: actor, health }: CreatureModel, given: EffectData[]): number {
  const changesNumbers = (data: EffectData) =>
    changesOf(new ActiveEffect.implementation({ ...data, name: String(data.name) })).length > 0;
  if (!given.some(changesNumbers)) return health.max;
  const source = actor.toObject();
  const kept = source.effects.filter(({ _id }) => !given.some((data) => data._id === _id));
  const copy = new Actor.implementation({ ...source, effects: [...kept, ...given] });
  return asCreature(copy)?.health.max ?? health.max;
}
