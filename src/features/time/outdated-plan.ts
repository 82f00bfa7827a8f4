// A Master waits for the last turn's stamp before rolling the next. Once that turn's card is deleted there is no stamp
// to wait for, so the next turn can be rolled while the writer is still changing the clocks, dice and statuses.

import { creatureAt } from "../../data";
import { findDocument, valueAt } from "../../foundry";
import { turnsOf } from "../statuses/statuses";
import type { Plan, Tick } from "./plan";
import type { TurnCard } from "./turn-card";

function hasTickMoved({ uuid, path, before }: Tick): boolean {
  const document = findDocument(uuid);
  return !!document && valueAt(document, `system.${path}`) !== before;
}

function haveStatusesMoved({ actor, listed }: Plan["statuses"][number]): boolean {
  const effects = creatureAt(actor)?.parent.effects;
  if (!effects) return false;
  return listed.some(({ id, turns }) => {
    const effect = effects.get(id);
    return !effect || turnsOf(effect) !== turns;
  });
}

/** Whether a turn may have been rolled from the figures that the turn before it started from. */
export function isPlanOutdated({ previous, plan }: TurnCard): boolean {
  if (!previous || game.messages.has(previous)) return false;
  return plan.ticks.some(hasTickMoved) || plan.statuses.some(haveStatusesMoved);
}
