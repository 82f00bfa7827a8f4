// The commands that accept, decline and undo a wound or a healing. They post replies, which `wound-referee.ts` judges.

import {
  asCard,
  Card,
  creatureOf,
  draft,
  effectOf,
  nameOf,
  postDrafts,
  refuseBaseActor,
  requireParticipant,
} from "../../chat";
import { creatureAt, requireOwnCreature } from "../../data";
import { announce, Refusal, requireWhole, serialize, t } from "../../foundry";
import { nextStep, participantOn, RANGES, standing } from "../../rules";
import { sideToAnswer } from "../../rules/agreement";
import { canDecideAlone } from "./agreement";
import { expectedStep } from "./expected";
import { OpposedCard } from "./opposed-card";
import { landedFight } from "./shown";
import { postStep, replyFor, requireFight, requireRow, type RowOption, type Step, takeStep } from "./steps";

export interface WoundOptions extends RowOption {
  /** Instead of the proposal: the Master's, or that of a player who owns both sides. */
  amount?: number | string;
}

type Message = ChatMessage.Implementation;

/** The wound on a row: who takes it, its damage, and the row and participant that a step on it names. */
function woundOn(message: Message, defender: RowOption["defender"]) {
  const fight = requireFight(message);
  const row = requireRow(fight, defender);
  const now = standing(fight.opening, row);
  const settled = row.settlement?.move;
  const victim = settled?.act === "accept" ? settled.victim : now.victim;
  if (!victim) throw new Refusal(now.winner ? "noDamage" : "notAnswered");
  const subject = { row: row.party.uuid, party: participantOn(fight.opening, row, victim) };
  return { ...now, victim, subject, undoCount: row.undoCount, settlement: row.settlement };
}

/** The name of a row's queue. Clicks on a row run in turn, so the second finds the first's result and posts nothing. */
const queueOf = (message: Message, defender: RowOption["defender"]) =>
  `settle ${message.uuid} ${requireRow(requireFight(message), defender).party.uuid}`;

function acceptStep(message: Message, { defender, amount }: WoundOptions): Step {
  const { subject, undoCount, victim, damage, proposed } = woundOn(message, defender);
  if (!damage) throw new Refusal("notRolled");
  refuseBaseActor(requireParticipant(subject.party).parent);
  const typed = damage.effectsOnly && amount === "" ? undefined : amount;
  const accepted = requireWhole(typed ?? proposed, RANGES.health, t("SID.Field.amount"));
  return { ...subject, move: { act: "accept", undoCount, victim, amount: accepted } };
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
    const { subject } = woundOn(message, options.defender);
    requireOwnCreature(requireParticipant(subject.party).parent);
    await expectedStep("roll", message.id ?? "", subject.row);
    return announceWound(await postStep(message, acceptStep(message, options)));
  });
}

/** The wounds that this user is shown and can accept now. One with an open offer needs an answer of its own. */
function acceptableOn(message: Message) {
  const { card, opening } = requireFight(message);
  return landedFight(card).rows.flatMap((row) => {
    const defender = row.party.uuid;
    if (nextStep(opening, row) !== "accept" || sideToAnswer(row)) return [];
    if (expectedStep("accept", card.id, defender)) return [];
    const { victim } = standing(opening, row);
    if (!victim) return [];
    const wounded = creatureOf(participantOn(opening, row, victim))?.parent;
    return wounded?.isOwner ? { card, row, message, defender } : [];
  });
}

/** A promise for each wound on a card that is being accepted automatically. */
function acceptingOn(message: Message) {
  const { card, rows } = requireFight(message);
  return rows.flatMap((row) => expectedStep("accept", card.id, row.party.uuid) ?? []);
}

/** Throws the reason why these cards have no wound that this user can accept. */
function refuseAll(messages: Message[]): never {
  const rows = messages.flatMap((message) => requireFight(message).rows.map((row) => ({ message, row })));
  if (rows.some(({ row }) => row.settlement)) throw new Refusal("alreadySettled");
  if (rows.some(({ row }) => sideToAnswer(row))) throw new Refusal("needsAgreement");
  for (const { message, row } of rows) acceptStep(message, { defender: row.party.uuid });
  throw new Refusal("notOwner");
}

interface BulkOptions {
  /** What was typed on a row. Only whoever needs no agreement on that row has a box to type in. */
  amountOf?: (card: OpposedCard, row: string) => string;
  /** Whether a row is among those to accept. All are, if this is left out. */
  isListed?: (card: OpposedCard, row: string) => boolean;
}

/** The Accept all button: a request for each row of these cards, posted in one write. */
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
      return draft("reply", replyFor(message, acceptStep(message, { defender, amount })));
    });
    await Promise.all((await postDrafts(drafts)).map(announceWound));
  });
}

/** Waives a wound, or declines a healing. */
export async function declineDamage(message: Message, { defender }: RowOption = {}) {
  return serialize(queueOf(message, defender), async () => {
    const { subject, undoCount } = woundOn(message, defender);
    await takeStep(message, { ...subject, move: { act: "decline", undoCount } });
  });
}

/** Gives back what a row applied, to the actor that it was applied to, or offers again what it declined. */
export async function undoDamage(message: Message, { defender }: RowOption = {}) {
  return serialize(queueOf(message, defender), async () => {
    const { subject, undoCount, settlement } = woundOn(message, defender);
    if (settlement?.move.act !== "accept") return takeStep(message, { ...subject, move: { act: "reopen", undoCount } });
    if (!settlement.stamp) throw new Refusal("nothingToUndo");
    const { actor = requireParticipant(subject.party).parent.uuid } = settlement.stamp;
    const wounded = creatureAt(actor);
    if (!wounded)
      throw new Refusal(creatureOf(subject.party) ? "actorGone" : "partyGone", { name: nameOf(subject.party) });
    requireOwnCreature(wounded.parent);
    await effectOf(await postStep(message, { ...subject, move: { act: "undo", undoCount, actor } }));
  });
}
