import { OpposedCard } from "../../data/cards/opposed";
import type { ReplyCard } from "../../data/cards/reply";
import { asCreature, type CreatureModel, type Vitals } from "../../data/creature";
import { creatureOf } from "../../data/party";
import { findDocument } from "../../foundry/documents";
import { refused } from "../../rules/ledger";
import { clamp, parseWhole, RANGES } from "../../rules/numbers";
import { markDown } from "../down";
import { entrust } from "./jobs";
import { tendMark } from "./marks";
import { commit, decide, type Decision, entrustRequest, refusal, requestOf } from "./settle";

function judgeWound(reply: ReplyCard, creature: CreatureModel, before: number): Decision<Vitals> {
  const { answered: card, move, sender } = reply;
  if (!sender || !creature.parent.testUserPermission(sender, "OWNER")) return refusal("notOwner", before);
  if (!(card instanceof OpposedCard) || !("round" in move)) return refusal("cardGone", before);
  const { rows, ignored } = card.fight;
  const objection = card.isLegitimate ? ignored.get(reply.id) : "forged";
  if (objection) return refusal(objection, before);

  let change: number;
  if (move.act === "accept") {
    const amount = parseWhole(move.amount, RANGES.health);
    if (typeof amount === "string") return refusal("forged", before);
    change = card.kind === "healing" ? amount : -amount;
  } else {
    const applied = rows.find((row) => row.party.uuid === reply.row)?.settlement?.stamp;
    if (!applied) return refusal("nothingToUndo", before);
    change = applied.before - applied.after;
  }
  const after = clamp(before + change, 0, Math.max(before, creature.health.max));
  return {
    kind: move.act,
    key: `${card.id} ${reply.row} ${move.round} ${move.act}`,
    change: { health: after },
    stamp: { outcome: move.act === "accept" ? "applied" : "undone", before, after },
  };
}

/** Accepts or undoes a wound or a healing. */
export function entrustWound(reply: ReplyCard): void {
  // Only its author can stamp a message, so a player's tab takes on none but its own.
  if (!game.user.isGM && reply.sender !== game.user) return;
  const actor = creatureOf(reply.party)?.parent;
  entrustRequest(reply, { queue: actor?.uuid ?? reply.id, actor }, async (reign) => {
    const creature = creatureOf(reply.party);
    if (!creature) return refused("actorGone");
    const open = () => creatureOf(reply.party)?.account;
    const stamp = await decide(requestOf(reply), open, reign, ({ state }) => judgeWound(reply, creature, state.health));
    if (stamp && stamp.before !== stamp.after) await markDown(creature.parent);
    return stamp ?? refused("actorGone");
  });
}

/** Puts the plain health and the down mark right after a late or a missing write. */
export function tendCreature(actor: Actor.Implementation): void {
  const { uuid } = actor;
  const open = () => asCreature(findDocument(uuid))?.account;
  entrust({
    id: `mirror ${uuid}`,
    queue: uuid,
    actor,
    isDone: () => !open()?.isMirrorStale,
    async run(reign) {
      const account = open();
      if (account) await commit(account, account.ledger, reign);
    },
  });
  tendMark(actor);
}
