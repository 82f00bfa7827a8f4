import { type CardData, creatureOf, isMine, post, type Posting, requireCard } from "../../chat";
import { asCreature } from "../../data";
import { type Actorish, Refusal, TAB_ID } from "../../foundry";
import { isOrphan } from "../../referee";
import { type Fight, type Move, objectionTo, type Participant, type Reply, type Row } from "../../rules";
import { combatRoundOf } from "./counter-blow";
import { OpposedCard } from "./opposed-card";

/** Names a row: by its defender or, as cards do, by that defender's UUID, which outlives the token. */
export interface RowOption {
  defender?: Actorish | string;
}

export function requireFight(message: ChatMessage.Implementation): Fight & { card: OpposedCard } {
  const card = requireCard(message, OpposedCard);
  if (isOrphan(card)) throw new Refusal("cardGone");
  if (!card.isLegitimate) throw new Refusal("forged");
  if (card.isVoid) throw new Refusal("usedUp");
  return { ...card.fight, card };
}

/** The entries whose participant is the one named: by its UUID, by its actor, or as the only token of a base actor. */
export function meantBy<Entry>(named: Actorish | string, entries: Entry[], partyOf: (entry: Entry) => Participant) {
  const uuid = typeof named === "string" ? named : named.uuid;
  const actor = asCreature(named)?.parent.uuid;
  const entriesWhere = (isMeant: (party: Participant) => boolean) => entries.filter((entry) => isMeant(partyOf(entry)));
  const same = entriesWhere((party) => party.uuid === uuid || (!!actor && creatureOf(party)?.parent.uuid === actor));
  if (same.length || !actor) return same;
  const copies = entriesWhere((party) => `Actor.${String(creatureOf(party)?.parent.id)}` === actor);
  return new Set(copies.map((entry) => partyOf(entry).uuid)).size === 1 ? copies : [];
}

export function findRow({ rows }: Fight, defender: RowOption["defender"]): Row | undefined {
  if (!defender) return rows.length === 1 ? rows[0] : undefined;
  return meantBy(defender, rows, ({ party }) => party)[0];
}

/** A row of a card, with the card. */
export interface CardRow {
  card: OpposedCard;
  row: Row;
}

export function requireRow(fight: Fight, defender: RowOption["defender"]): Row {
  const row = findRow(fight, defender);
  if (!row) throw new Refusal(defender ? "notOnCard" : "whichDefender");
  return row;
}

/** One step on a card: the row that it is on, and whom it is about. */
export interface Step {
  row: string;
  party: Participant;
  move: Move;
  spends?: string[];
  narration?: string;
  tab?: string;
  combatRound?: string;
}

/** The tab and combat round of a step that can decide a row. They tell who rolls damage, and when an offer lapses. */
export const hereAndNow = (defender: Participant) => ({ tab: TAB_ID, combatRound: combatRoundOf(defender) });

/** This user's rights, as a reply of theirs would be judged. */
export function thisUser(): Pick<Reply, "byMaster" | "speaksFor"> {
  const byMaster = game.user.isGM;
  return { byMaster, speaksFor: (side) => byMaster || (creatureOf(side)?.parent.isOwner ?? isMine(side)) };
}

/** The reply that takes a step. It refuses one that would not count, so call it before any die is rolled. */
export function replyFor(message: ChatMessage.Implementation, step: Step): CardData<"reply"> {
  const trial = { ...step, id: "", total: 0, stamp: null, ...thisUser() };
  const objection = objectionTo(requireFight(message), trial);
  if (objection) throw new Refusal(objection);
  return { ...step, card: message.id ?? "", embedded: true };
}

export function postStep(message: ChatMessage.Implementation, step: Step, posting?: Posting) {
  return post("reply", replyFor(message, step), posting);
}

/** Posts a step that needs no referee, and rejects if another got there first. */
export async function takeStep(message: ChatMessage.Implementation, step: Step, posting?: Posting): Promise<void> {
  const reply = await postStep(message, step, posting);
  const objection = requireFight(message).ignored.get(reply.id);
  if (objection) throw new Refusal(objection);
}
