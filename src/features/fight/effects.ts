// The statuses and effects that go with a row's wound or healing.

import { asCard, type ReplyCard } from "../../chat";
import { damageOn, type EffectData, readEffects, type Stamp } from "../../rules";
import { isWaived } from "../../rules/agreement";
import { effectsToCure, effectsToGive, giveEffects, takeEffectsBack } from "../statuses/item-effects";
import { OpposedCard } from "./opposed-card";

export interface Effects {
  givenTo?(actor: Actor.Implementation): EffectData[];
  curedOn?(actor: Actor.Implementation): EffectData[];
  write(actor: Actor.Implementation, stamp: Stamp): Promise<void>;
}

/** What an accept or an undo does besides changing the health, or nothing if its card holds an invalid effect. */
export async function effectsOf({ id, move, row: uuid, answered }: ReplyCard): Promise<Effects | undefined> {
  const fight = asCard(answered?.parent, OpposedCard)?.fight;
  const row = fight?.rows.find(({ party }) => party.uuid === uuid);
  if (move.act !== "accept") {
    const accepted = { id: row?.settlement?.id ?? id, cured: row?.settlement?.stamp?.cured ?? [] };
    return { write: (actor) => takeEffectsBack(actor, accepted) };
  }
  const damage = fight && row && damageOn(fight.opening, row, move.victim);
  const waives = !!row && isWaived(row) && move.amount === 0;
  const effects = readEffects((waives ? undefined : damage?.effects) ?? {});
  const { turns } = effects;
  const give = await effectsToGive(effects).catch(() => undefined);
  if (!give) return undefined;
  return {
    givenTo: give,
    curedOn: (actor) => effectsToCure(actor, effects),
    write: (actor, { cured = [] }) => giveEffects(actor, { id, turns, given: give(actor), cured }),
  };
}
