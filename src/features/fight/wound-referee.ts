// How the writer judges a reply that accepts or undoes a wound or a healing, and applies it.

import { asCard, creatureOf, type ReplyCard } from "../../chat";
import { creatureAt, type CreatureModel, type Receipt } from "../../data";
import { serialize } from "../../foundry";
import { apply, current, enqueueRequest, refusal } from "../../referee";
import { clamp, parseWhole, RANGES, type RefusalCode, refused, type Stamp, tookEffect } from "../../rules";
import { changeHealth } from "../../rules/health";
import { markDown } from "./down";
import { type Effects, effectsOf } from "./effects";
import { maxHealthWith, undoOnHealth } from "./health";
import { OpposedCard } from "./opposed-card";

/** A creature's stored health and its receipts. */
interface Health {
  values: CreatureModel["refereed"];
  receipts: Receipt[];
}

/** What a reply does to the health, or why it cannot. */
function stampFor(reply: ReplyCard, creature: CreatureModel, state: Health, effects: Effects): Stamp | RefusalCode {
  const { answered: card, move } = reply;
  const { parent: actor, health } = creature;
  const stored = state.values["health.value"];
  if (!(card instanceof OpposedCard)) return "cardGone";
  if (card.isVoid) return "usedUp";
  const objection = card.isLegitimate ? card.fight.ignored.get(reply.id) : "forged";
  if (objection) return objection;
  if (move.act === "accept") {
    const amount = parseWhole(move.amount, RANGES.health);
    if (typeof amount === "string") return "forged";
    // The effects are written after the health, but a healing can fill the room that they make.
    const max = Math.max(0, health.max, maxHealthWith(creature, effects.givenTo?.(actor) ?? []));
    const before = clamp(stored, 0, Math.max(0, health.max));
    const change = card.kind === "healing" ? amount : -amount;
    return changeHealth(before, change, max);
  }
  const accepted = card.fight.rows.find((row) => row.party.uuid === reply.row)?.settlement;
  if (!accepted?.stamp) return "nothingToUndo";
  const wounded = accepted.stamp.actor ?? creatureOf(reply.party)?.parent.uuid;
  if (wounded !== actor.uuid) return "forged";
  return undoOnHealth({ id: accepted.id, stamp: accepted.stamp }, creature, stored, state.receipts);
}

/** The new health and the stamp for a reply. With no `effects` its card holds an invalid one, and it is refused. */
function judge(reply: ReplyCard, creature: CreatureModel, state: Health, effects?: Effects) {
  const { move, card, row } = reply;
  const before = clamp(state.values["health.value"], 0, Math.max(0, creature.health.max));
  const stamp = effects ? stampFor(reply, creature, state, effects) : "forged";
  if (typeof stamp === "string") return refusal(stamp, before);
  const cured = effects?.curedOn?.(creature.parent);
  const undoCount = "undoCount" in move ? move.undoCount : 0;
  return {
    key: `${card} ${row} ${undoCount} ${move.act}`,
    values: stamp.after === stamp.before ? undefined : { "health.value": stamp.after },
    stamp: { ...stamp, ...(cured?.length && { cured }) },
  };
}

/** Accepts or undoes a wound or a healing. */
export function enqueueWound(reply: ReplyCard): void {
  const { id, move, party } = reply;
  const creature = move.act === "undo" && move.actor ? creatureAt(move.actor) : creatureOf(party);
  // A healing or an undo can change the maximum by which the next request is judged, so it runs alone.
  const isPlainWound = move.act === "accept" && asCard(reply.answered?.parent, OpposedCard)?.kind !== "healing";
  enqueueRequest(reply, {
    touches: [creature?.parent],
    mustOwn: () => [creature?.parent],
    kind: isPlainWound ? "wound" : undefined,
    async settle() {
      const effects = await effectsOf(reply);
      const stamp = await apply(creature, id, (state, now) => judge(reply, now, state, effects));
      if (!creature || !stamp) return refused("actorGone");
      if (stamp.before !== stamp.after) await markDown(creature.parent);
      const actor = (current(creature) ?? creature).parent;
      if (effects && tookEffect(stamp)) await serialize(`effects ${actor.uuid}`, () => effects.write(actor, stamp));
      return { ...stamp, actor: creature.parent.uuid };
    },
  });
}
