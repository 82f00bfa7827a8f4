import { asCard, Card, draft, effectOf, postDrafts, type ReplyCard } from "../../chat";
import { creatureOf, nameOf, refuseBaseActor, requireParticipant } from "../../chat/participant";
import { creatureAt, type CreatureModel, type Receipt, requireOwnCreature } from "../../data";
import { announce, Refusal, requireWhole, serialize, t } from "../../foundry";
import { apply, current, enqueueRequest, refusal } from "../../referee";
import { clamp, nextStep, parseWhole, participantOn, RANGES, type RefusalCode, refused, standing } from "../../rules";
import { sideToAnswer } from "../../rules/agreement";
import { changeHealth } from "../../rules/health";
import { type Stamp, tookEffect } from "../../rules/stamp";
import { canDecideAlone } from "./agreement";
import { markDown } from "./down";
import { type Effects, effectsOf } from "./effects";
import { expectedStep } from "./expected";
import { maxHealthWith, undoOnHealth } from "./health";
import { OpposedCard } from "./opposed-card";
import { landedFight } from "./shown";
import { postStep, replyFor, requireFight, requireRow, type RowOption, type Step, takeStep } from "./steps";

export interface WoundOptions extends RowOption {
  /** Instead of the proposal: the Master's, or that of a player who owns both sides. */
  amount?: number | string;
}

type Message = ChatMessage.Implementation;

/** Who is wounded on a row, and by what. */
function woundOn(message: Message, defender: RowOption["defender"]) {
  const fight = requireFight(message);
  const row = requireRow(fight, defender);
  const now = standing(fight.opening, row);
  const settled = row.settlement?.move;
  const victim = settled?.act === "accept" ? settled.victim : now.victim;
  if (!victim) throw new Refusal(now.winner ? "noDamage" : "notAnswered");
  const place = { row: row.party.uuid, party: participantOn(fight.opening, row, victim) };
  return { ...now, victim, place, undoCount: row.undoCount, settlement: row.settlement };
}

/** A row's clicks run one after the other, so that the second finds the first one's result and posts nothing. */
const queueOf = (message: Message, defender: RowOption["defender"]) =>
  `settle ${message.uuid} ${requireRow(requireFight(message), defender).party.uuid}`;

function acceptance(message: Message, { defender, amount }: WoundOptions): Step {
  const { place, undoCount, victim, damage, proposed } = woundOn(message, defender);
  if (!damage) throw new Refusal("notRolled");
  refuseBaseActor(requireParticipant(place.party).parent);
  const typed = damage.effectsOnly && amount === "" ? undefined : amount;
  const accepted = requireWhole(typed ?? proposed, RANGES.health, t("SID.Field.amount"));
  return { ...place, move: { act: "accept", undoCount, victim, amount: accepted } };
}

async function announceWound(request: ChatMessage.Stored) {
  const message = asCard(request, Card)?.answered?.parent;
  const { before, after, actor } = await effectOf(request);
  announce("damage", { before, after, message, actor: creatureAt(actor)?.parent });
  return { before, after };
}

/** Accepts a wound or a healing. */
export async function applyDamage(message: Message, options: WoundOptions = {}) {
  return serialize(queueOf(message, options.defender), async () => {
    const { place } = woundOn(message, options.defender);
    requireOwnCreature(requireParticipant(place.party).parent);
    await expectedStep("roll", message.id ?? "", place.row);
    return announceWound(await postStep(message, acceptance(message, options)));
  });
}

/** The wounds that this user is shown and can accept now. One with an open offer needs an answer of its own. */
function acceptableOn(message: Message) {
  const { card, opening } = requireFight(message);
  return landedFight(card).rows.flatMap((row) => {
    const [{ victim }, defender] = [standing(opening, row), row.party.uuid];
    const isOpen =
      nextStep(opening, row) === "accept" && !sideToAnswer(row) && !expectedStep("accept", card.id, defender);
    const wounded = isOpen && victim && creatureOf(participantOn(opening, row, victim))?.parent;
    return wounded && wounded.isOwner ? { card, row, message, defender } : [];
  });
}

/** What waits for the wounds on a card that are accepting themselves. */
function acceptingOn(message: Message) {
  const { card, rows } = requireFight(message);
  return rows.flatMap((row) => expectedStep("accept", card.id, row.party.uuid) ?? []);
}

/** With nothing to accept, and nothing settled, the first row says why. */
function refuseAll(messages: Message[]): never {
  const rows = messages.flatMap((message) => requireFight(message).rows.map((row) => ({ message, row })));
  if (rows.some(({ row }) => row.settlement)) throw new Refusal("alreadySettled");
  if (rows.some(({ row }) => sideToAnswer(row))) throw new Refusal("needsAgreement");
  for (const { message, row } of rows) acceptance(message, { defender: row.party.uuid });
  throw new Refusal("notOwner");
}

interface BulkOptions {
  /** What was typed on a row. Only whoever needs no agreement on that row has a box to type in. */
  amountOf?: (card: OpposedCard, row: string) => string;
  /** Whether a row is among those to accept. All are, if this is left out. */
  isListed?: (card: OpposedCard, row: string) => boolean;
}

/** Accetta tutti: a request for each row of these cards, posted in one write. */
export async function acceptAll(cards: Message | Message[], { amountOf, isListed = () => true }: BulkOptions = {}) {
  const messages = [cards].flat();
  const acceptable = () => messages.flatMap(acceptableOn).filter(({ card, defender }) => isListed(card, defender));
  if (!acceptable().length) await Promise.all(messages.flatMap(acceptingOn));
  const queues = acceptable().map(({ message, defender }) => queueOf(message, defender));
  await serialize(queues, async () => {
    const open = acceptable().filter((each) => queues.includes(queueOf(each.message, each.defender)));
    if (!open.length) refuseAll(messages);
    const drafts = open.map(({ card, row, message, defender }) => {
      const amount = canDecideAlone({ card, row }) ? amountOf?.(card, defender) : undefined;
      return draft("reply", replyFor(message, acceptance(message, { defender, amount })));
    });
    await Promise.all((await postDrafts(drafts)).map(announceWound));
  });
}

/** Waives a wound, or declines a healing. */
export async function declineDamage(message: Message, { defender }: RowOption = {}) {
  return serialize(queueOf(message, defender), async () => {
    const { place, undoCount } = woundOn(message, defender);
    await takeStep(message, { ...place, move: { act: "decline", undoCount } });
  });
}

/** Gives back what a row applied, to the actor that it was applied to, or offers again what it declined. */
export async function undoDamage(message: Message, { defender }: RowOption = {}) {
  return serialize(queueOf(message, defender), async () => {
    const { place, undoCount, settlement } = woundOn(message, defender);
    if (settlement?.move.act !== "accept") return takeStep(message, { ...place, move: { act: "reopen", undoCount } });
    if (!settlement.stamp) throw new Refusal("nothingToUndo");
    const { actor = requireParticipant(place.party).parent.uuid } = settlement.stamp;
    const wounded = creatureAt(actor);
    if (!wounded) throw new Refusal(creatureOf(place.party) ? "actorGone" : "partyGone", { name: nameOf(place.party) });
    requireOwnCreature(wounded.parent);
    await effectOf(await postStep(message, { ...place, move: { act: "undo", undoCount, actor } }));
  });
}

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
    return changeHealth(clamp(stored, 0, Math.max(0, health.max)), card.kind === "healing" ? amount : -amount, max);
  }
  const accepted = card.fight.rows.find((row) => row.party.uuid === reply.row)?.settlement;
  if (!accepted?.stamp) return "nothingToUndo";
  const wounded = accepted.stamp.actor ?? creatureOf(reply.party)?.parent.uuid;
  if (wounded !== actor.uuid) return "forged";
  return undoOnHealth({ id: accepted.id, stamp: accepted.stamp }, creature, stored, state.receipts);
}

function judge(reply: ReplyCard, creature: CreatureModel, state: Health, effects?: Effects) {
  const { move, card, row } = reply;
  const before = clamp(state.values["health.value"], 0, Math.max(0, creature.health.max));
  const stamp = effects ? stampFor(reply, creature, state, effects) : "forged";
  if (typeof stamp === "string") return refusal(stamp, before);
  const cured = effects?.curedOn?.(creature.parent);
  return {
    key: `${card} ${row} ${"undoCount" in move ? move.undoCount : 0} ${move.act}`,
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
