// Every step here can be repeated, so the next writer can start a request again from the top.

import { cardWithId, creatureOf, effectOf, postReply, type ReplyCard, requireCard } from "../../chat";
import { asLedgered, creatureAt, requireMaster, stateOf } from "../../data";
import { dedupe, findDocument, Refusal, together } from "../../foundry";
import { actorOf, apply, deleteDocument, enqueueRequest, receiptIn, refusal } from "../../referee";
import { type RefusalCode, refused, type Stamp, tookEffect } from "../../rules";
import { markDown } from "../fight/down";
import { undoOnHealth } from "../fight/health";
import { takeMovesBack } from "../hunt/moves";
import { countTurn, uncountTurn } from "../statuses/statuses";
import { chasesOf, huntStampOf } from "./hunt-referee";
import { isPlanOutdated } from "./outdated-plan";
import type { Tick } from "./plan";
import { currentTurn, setTurn, TURN } from "./turn";
import { TurnCard } from "./turn-card";

const modelAt = (uuid: string) => asLedgered(findDocument(uuid));

function touchedBy({ plan: { ticks, statuses }, hazards }: TurnCard) {
  const models = [
    ...ticks.map(({ uuid }) => modelAt(uuid)),
    ...hazards.flatMap(({ rows }) => rows).map(({ party }) => creatureOf(party)),
    ...statuses.map(({ actor }) => creatureAt(actor)),
  ];
  return [...new Set(models.flatMap((model) => (model && actorOf(model)) ?? []))];
}

/** Whether a field holds this value. An item that was given away, and is not yet removed, holds none. */
const standsAt = (values: Record<string, unknown>, path: string, value: number) =>
  values[path] === value && values.quantity !== 0;

/** Writes one tick, unless someone has changed its value since the turn was rolled. */
function applyTick(id: string, { uuid, path, before, after }: Tick) {
  return apply(modelAt(uuid), id, ({ values }) =>
    standsAt(values, path, before)
      ? { path, values: { [path]: after }, stamp: { outcome: "ticked", before, after } }
      : refusal("dieChanged", before),
  );
}

async function pass(card: TurnCard): Promise<Stamp> {
  const { id, plan, turn: number } = card;
  if (currentTurn().by !== id) {
    if (currentTurn().revision !== card.from) return refused("alreadyPassed");
    if (isPlanOutdated(card)) return refused("alreadyPassed");
    const failure = await setTurn({ number, card: id, by: id, noiseSince: card.from + 1 });
    if (failure) return refused(failure);
  }
  const missed: number[] = [];
  const tick = async (each: Tick, index: number) => {
    if (each.after === each.before) return;
    const stamp = await applyTick(id, each);
    if (!tookEffect(stamp)) missed.push(index);
  };
  const ticks = plan.ticks.map(tick);
  const statuses = plan.statuses.map(async ({ actor: uuid, listed }) => {
    // The actor's ticks go first, because Foundry has dropped writes made to one actor at once.
    await Promise.all(ticks.filter((_tick, index) => plan.ticks[index]?.uuid.startsWith(uuid)));
    const actor = creatureAt(uuid)?.parent;
    if (actor) await countTurn(actor, listed, id);
  });
  await together([...ticks, ...statuses]);
  return { outcome: "passed", before: number - 1, after: number, missed };
}

export function enqueueTurn(card: TurnCard): void {
  enqueueRequest(card, {
    queue: TURN,
    touches: touchedBy(card),
    mustOwn: "master",
    waitsForDice: true,
    hasBegun: () => currentTurn().by === card.id,
    settle: () => pass(card),
  });
}

/** Why a turn cannot be taken back. What the `undo` with this id has already put back is no objection. */
export function whyNoRewind(card: TurnCard, undo = ""): RefusalCode | undefined {
  if (card.isUndone) return "alreadyUndone";
  if (!tookEffect(card.stamp)) return "nothingToUndo";
  if (currentTurn().card !== card.id) return "notLatestTurn";
  const hasChanged = ({ uuid, path, after }: Tick) => {
    const model = modelAt(uuid);
    // An item may have taken its die to someone else. A deleted clock or carrier leaves nothing to put back.
    if (!model) return !!findDocument(uuid.split(".Item.")[0]);
    return !receiptIn(model, undo) && !standsAt(stateOf(model).values, path, after);
  };
  return card.changes.some(hasChanged) ? "turnChanged" : undefined;
}

/** An undo is whole, so a part of it that a module has prevented makes the request start again. */
function requireStored(stamp: Stamp | undefined): void {
  if (stamp?.reason === "failed" || stamp?.reason === "writeError") throw new Error("A module prevented a turn's undo");
}

/** Gives back what the turn's hazards took. Each has the key of its row's own undo, so only one of the two counts. */
async function undoWounds(id: string, { hazards }: TurnCard): Promise<void> {
  const rows = hazards.flatMap((line) => line.fight.rows.map((row) => ({ ...row, line: line.id })));
  const undo = async ({ line, party, undoCount, settlement }: (typeof rows)[number], nth: number) => {
    const creature = settlement?.stamp ? creatureAt(settlement.stamp.actor) : creatureOf(party);
    // An earlier writer may have applied the wound, and closed before its stamp.
    const wound = settlement && (settlement.stamp ?? receiptIn(creature, settlement.id)?.stamp);
    if (!wound || !creature) return;
    const undone = await apply(creature, `${id}.${nth}`, ({ values, receipts }, now) => {
      const stamp = undoOnHealth({ id: settlement.id, stamp: wound }, now, values["health.value"], receipts);
      return { key: `${line} ${party.uuid} ${undoCount} undo`, values: { "health.value": stamp.after }, stamp };
    });
    requireStored(undone);
    await markDown(creature.parent);
  };
  await together(rows.map(undo));
}

/** Undoes a turn. Its number goes back last, so that no new turn is rolled from one that is half undone. */
async function rewind({ id, card: turn }: ReplyCard): Promise<Stamp> {
  const card = cardWithId(turn);
  if (!(card instanceof TurnCard)) return refused("cardGone");
  if (currentTurn().by !== id) {
    const objection = whyNoRewind(card, id);
    if (objection) return refused(objection);
    const untick = (tick: Tick) =>
      applyTick(id, { ...tick, before: tick.after, after: tick.before }).then(requireStored);
    await together(card.changes.map(untick));
    await undoWounds(id, card);
    await takeMovesBack(card.id, chasesOf(card), huntStampOf(card)?.landings ?? []);
    const statuses = card.plan.statuses.map(async ({ actor, listed }) => {
      const creature = creatureAt(actor);
      if (creature) await uncountTurn(creature.parent, listed);
    });
    await together<unknown>([...statuses, ...card.hazards.map((line) => deleteDocument(line.parent))]);
    const failure = await setTurn({ number: card.turn - 1, card: card.previous, by: id, noiseSince: card.noiseSince });
    if (failure) throw new Error("A module prevented the turn from going back");
  }
  return { outcome: "undone", before: card.turn, after: card.turn - 1 };
}

export function enqueueRewind(reply: ReplyCard): void {
  const touches = reply.answered instanceof TurnCard ? touchedBy(reply.answered) : [];
  enqueueRequest(reply, { queue: TURN, touches, mustOwn: "master", settle: () => rewind(reply) });
}

/** Takes the latest turn back, with the wounds that were accepted on it. */
export async function undoTurn(message: ChatMessage.Implementation): Promise<void> {
  requireMaster();
  await dedupe(`rewind ${message.uuid}`, async () => {
    const card = requireCard(message, TurnCard);
    const objection = whyNoRewind(card);
    if (objection) throw new Refusal(objection);
    await effectOf(await postReply(card.id, { act: "rewind" }));
  });
}
