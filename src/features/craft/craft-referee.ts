// A build, an overrule and an undo are one thing: they bring the parts and the result from one outcome to another.

import { asCard, creatureOf, effectOf, postReply, type ReplyCard, requireCard } from "../../chat";
import { CreatureModel, requireMaster } from "../../data";
import { Refusal, serialize } from "../../foundry";
import { enqueueRequest } from "../../referee";
import { type Built, type Lot, makesResult, qualityAfter, refused, spentOf, type Stamp, tookEffect } from "../../rules";
import { ofQuality } from "../gear/catalogue";
import { keepingEquipped } from "../gear/equipped";
import { exchange, holderOf, put, putBack, spend, takeBack, whyKept } from "../gear/exchange";
import { awaitRemoval } from "../gear/give";
import { CraftCard } from "./craft-card";

const touchedBy = (card: CraftCard) =>
  [creatureOf(card.party), ...card.parts.map(holderOf)].map((each) => each?.parent);

/** Moves the parts and the result from a build's present outcome to another, in one exchange. */
async function bringToOutcome(id: string, card: CraftCard, to: Built): Promise<Stamp> {
  const { id: since, built: from, given } = card.state ?? { id: card.id, built: "undone" };
  const maker = creatureOf(card.party)?.parent;
  if (!maker) return refused("actorGone");
  const isForeign = (lot: Lot) => holderOf(lot) instanceof CreatureModel && holderOf(lot)?.parent !== maker;
  if (card.parts.some((lot) => isForeign(lot) || !(lot.quantity > 0))) return refused("forged");
  const key = `${since} ${from}`;
  const result = ofQuality(card.result, qualityAfter(to, card.quality));
  const stamp = await exchange(id, [
    makesResult(to) && put(maker, result, Math.max(1, result.system.quantity ?? 1), key),
    given && takeBack(given),
    ...card.parts.map((lot, nth) => {
      const more = spentOf(to, lot.quantity, nth) - spentOf(from, lot.quantity, nth);
      if (more > 0) return spend(lot, more, card.state ? "partsGone" : "usedUp", `${key} ${nth}`);
      return more < 0 && putBack(lot, -more, `${key} ${nth}`, maker);
    }),
  ]);
  return tookEffect(stamp) ? { ...stamp, outcome: to } : stamp;
}

export function enqueueBuild(card: CraftCard): void {
  enqueueRequest(card, {
    touches: touchedBy(card),
    mustOwn: () => touchedBy(card),
    waitsForDice: true,
    settle: async () => (card.roll ? bringToOutcome(card.id, card, card.roll.outcome) : refused("forged")),
  });
}

export function enqueueRebuild(reply: ReplyCard): void {
  const answered = () => asCard(game.messages.get(reply.card), CraftCard);
  async function settle(): Promise<Stamp> {
    const card = answered();
    const { move } = reply;
    if (move.act !== "rebuild") return refused("forged");
    if (!card) return refused("cardGone");
    if (card.state?.id !== move.from) {
      return refused(card.state?.built === "undone" ? "alreadyUndone" : "alreadySettled");
    }
    return bringToOutcome(reply.id, card, move.built);
  }
  const card = answered();
  enqueueRequest(reply, { queue: reply.card, touches: card ? touchedBy(card) : [], mustOwn: "master", settle });
}

/** The Master overrules a build, or takes it back. */
export function rebuild(message: ChatMessage.Implementation, built: Built): Promise<void> {
  return serialize(`rebuild ${message.uuid}`, async () => {
    requireMaster();
    const { id, state } = requireCard(message, CraftCard);
    if (!state) throw new Refusal("nothingToUndo");
    if (state.built === "undone") throw new Refusal("alreadyUndone");
    if (state.built === built) return;
    const reason = state.given && whyKept(state.given);
    if (reason) throw new Refusal(reason);
    await keepingEquipped(state.given, async () => {
      const { given } = await effectOf(await postReply(id, { act: "rebuild", from: state.id, built }));
      if (state.given) await awaitRemoval(state.given.stack);
      return given;
    });
  });
}
