import { OpposedCard } from "../data/cards/opposed";
import { asCreature } from "../data/creature";
import { type Actorish, creatureOf, isMine } from "../data/party";
import { Refusal } from "../foundry/refusal";
import type { Fight, Move, Party, Row } from "../rules/fight";
import { playReply } from "../rules/replies";
import { type Posting, postReply, requireCard } from "./post";

/** Names a row: by its defender or, as cards do, by that defender's UUID, which outlives the token. */
export interface RowOption {
  defender?: Actorish | string;
}

export function requireFight(message: ChatMessage.Implementation): Fight & { card: OpposedCard } {
  const card = requireCard(message, OpposedCard);
  if (!card.isLegitimate) throw new Refusal("forged");
  return { ...card.fight, card };
}

export function findRow({ rows }: Fight, defender: RowOption["defender"]): Row | undefined {
  if (!defender) return rows.length === 1 ? rows[0] : undefined;
  const uuid = typeof defender === "string" ? defender : defender.uuid;
  const actor = asCreature(defender)?.parent.uuid;
  return (
    rows.find(({ party }) => party.uuid === uuid) ??
    rows.find(({ party }) => !!actor && creatureOf(party)?.parent.uuid === actor)
  );
}

export function requireRow(fight: Fight, defender: RowOption["defender"]): Row {
  const row = findRow(fight, defender);
  if (!row) throw new Refusal(defender ? "notOnCard" : "whichDefender");
  return row;
}

/** One step on a card: the row that it is on, and whom it is about. */
export interface Step {
  row: string;
  party: Party;
  move: Move;
}

/** Refuses a step that would not count, before any die is thrown for it. */
export function requirePossible(message: ChatMessage.Implementation, step: Step): void {
  const trial = { ...step, id: "", total: 0, stamp: undefined, byMaster: game.user.isGM, speaksFor: isMine };
  const objection = playReply(requireFight(message), trial);
  if (objection) throw new Refusal(objection);
}

export function postStep(message: ChatMessage.Implementation, step: Step, posting?: Posting) {
  requirePossible(message, step);
  return postReply(message.id ?? "", step.move, { row: step.row, party: step.party }, posting);
}

/** Posts a step that needs no referee, and rejects if another got there first. */
export async function takeStep(message: ChatMessage.Implementation, step: Step, posting?: Posting): Promise<void> {
  const reply = await postStep(message, step, posting);
  const objection = requireFight(message).ignored.get(reply.id);
  if (objection) throw new Refusal(objection);
}
