import { type Outcome, type Part, totalOf } from "./check";
import { RANGES } from "./numbers";
import { type DamageKind, proposedDamage, type Side } from "./opposed";
import type { RefusalCode, Stamp } from "./stamp";
import type { ItemEffects } from "./statuses";

/** Someone on a card, as they were at that moment. */
export type Participant = {
  uuid: string;
  /** The UUID of a linked token's actor, which stands for the token once that is deleted. Otherwise blank. */
  actor: string;
  name: string;
  img: string;
  /** Players who do not own it read a neutral label instead of the name. */
  masked: boolean;
  npc: boolean;
  owners: string[];
};

/** What the Master has said about a row. */
export interface Ruling {
  attack?: number;
  defence?: number;
  winner?: Side | "";
  noDodge?: boolean;
  counterBlow?: boolean;
}

/** A figure that one side's player has named. Null turns the other side's down. */
export type Offer = {
  side: Side;
  amount: number | null;
};

/** A figure that has taken the place of the rolled one as a row's proposal. */
export interface Change {
  amount: number;
  by: "master" | "agreement";
}

/** `undoCount` counts a row's undos, so that a late click from before an undo is not taken for a new one. */
export type Move =
  | { act: "defend"; skill: string }
  | ({ act: "damage"; victim: Side } & Omit<Damage, "id" | "total">)
  | { act: "rule"; ruling: Ruling }
  | { act: "withdraw" }
  | ({ act: "offer"; undoCount: number; victim: Side } & Offer)
  | { act: "accept"; undoCount: number; victim: Side; amount: number }
  | { act: "undo"; undoCount: number; actor?: string }
  | { act: "decline"; undoCount: number }
  | { act: "reopen"; undoCount: number };

export interface Reply {
  id: string;
  /** The UUID of the row's defender. */
  row: string;
  /** Whom the reply is about: the one who defends, or the one who is wounded. */
  party: Participant;
  move: Move;
  total: number;
  stamp: Stamp | null;
  byMaster: boolean;
  speaksFor: (participant: Participant) => boolean;
  /** It was posted when a wounded player could still change or decline a wound alone. */
  predatesAgreement?: boolean;
}

const ACTS = ["defend", "damage", "rule", "withdraw", "offer", "accept", "undo", "decline", "reopen"];

export const isFightMove = (move: { act?: string }): move is Move => ACTS.includes(move.act ?? "");

export const OPENINGS = ["attack", "contest", "hazard", "healing"] as const;

/** The card's own message: what every row starts from. */
export interface Opening {
  id: string;
  kind: (typeof OPENINGS)[number];
  attacker: Participant;
  rows: { party: Participant; protection: Part[] }[];
  /** The attack's total, or the amount of a hazard or a healing. */
  total: number;
  /** Who wins if the defence has this total. */
  winnerAgainst: (defence: number) => Side;
  wounds: boolean;
  effects?: ItemEffects | null;
  damageKind: DamageKind;
  defences: string[];
  dodges: string[];
  counterBlow: boolean;
  /** A contest in which the listener cannot choose their skill. */
  isBluff?: boolean;
  /** The result of the check that a healing needed. */
  outcome?: Outcome;
}

export interface Damage {
  /** The message that holds the roll. */
  id: string;
  weapon: string;
  kind: DamageKind;
  total: number;
  protection: Part[];
  /** The statuses and effects that are accepted with this damage. */
  effects?: ItemEffects | null;
  /** Nothing is rolled, and the health stays as it is. */
  effectsOnly?: boolean;
}

export interface Row {
  party: Participant;
  defence?: Reply;
  ruling: Ruling;
  /** The damage rolled against each side. Both are kept, so that overruling back and forth rolls nothing again. */
  damage: Partial<Record<Side, Damage>>;
  /** The latest offer of each side, the newest last. An agreement clears them. */
  offers: Offer[];
  change?: Change;
  withdrawn: boolean;
  undoCount: number;
  settlement?: Reply;
  /** An undo that waits for the referee. */
  undo?: Reply;
}

export interface Fight {
  opening: Opening;
  rows: Row[];
  /** Whether anyone may answer, as on a card with no target until it is withdrawn. */
  open: boolean;
  /** The replies that did not count, and why. */
  ignored: Map<string, RefusalCode>;
  /** The steps that the referee has applied. */
  applied: Set<string>;
}

export const isOpposed = ({ kind }: Opening): boolean => kind === "attack" || kind === "contest";

export const participantOn = (opening: Opening, row: Row, side: Side): Participant =>
  side === "attacker" ? opening.attacker : row.party;

export function allowsDefence(opening: Opening, { noDodge }: Ruling, skill: string): boolean {
  if (opening.kind === "contest" && !opening.isBluff) return true;
  return opening.defences.includes(skill) && !(noDodge && opening.dodges.includes(skill));
}

export const awaitsDefence = (opening: Opening, row: Row): boolean =>
  isOpposed(opening) && !row.defence && !row.withdrawn && !row.ruling.winner;

function rolledWinner(opening: Opening, ruling: Ruling, defence: number | undefined): Side | undefined {
  if (!isOpposed(opening)) return opening.outcome === "failure" ? "defender" : "attacker";
  return defence === undefined ? undefined : opening.winnerAgainst(defence - (ruling.attack ?? 0));
}

/** What a side would take on a row. An opening that only has effects needs no roll. */
export function damageOn(opening: Opening, row: Row, victim: Side): Damage | undefined {
  const { id, wounds, effects, damageKind: kind } = opening;
  const rolled = row.damage[victim];
  if (victim === "attacker" || !effects) return rolled;
  if (!wounds) return { id, weapon: "", kind, total: 0, protection: [], effects, effectsOnly: true };
  return rolled ? { ...rolled, effects } : undefined;
}

/** The side that the winner wounds, if any. A defender who wins may get a counter-blow. */
function victimOf(opening: Opening, ruling: Ruling, winner: Side | undefined, tie: boolean): Side | undefined {
  if (winner === "attacker") return opening.wounds || opening.effects ? "defender" : undefined;
  if (winner !== "defender" || opening.kind !== "attack") return undefined;
  const isAllowedByRules = opening.counterBlow && !tie;
  return (ruling.counterBlow ?? isAllowedByRules) ? "attacker" : undefined;
}

/** Where a row stands: who won, who may be wounded, and by how much: as `rolled`, and as `proposed` now. */
export function standing(opening: Opening, row: Row) {
  const { ruling } = row;
  const attack = opening.total + (ruling.attack ?? 0);
  const defence = row.defence && row.defence.total + (ruling.defence ?? 0);
  const overruled = !!ruling.winner;
  const winner = ruling.winner || rolledWinner(opening, ruling, defence);
  const tie = !overruled && attack === defence;

  const victim = victimOf(opening, ruling, winner, tie);
  const damage = victim && damageOn(opening, row, victim);
  const full = damage ? proposedDamage(damage.total, totalOf(damage.protection)) : 0;
  const earned = opening.outcome === "partial" && !overruled ? Math.floor(full / 2) : full;
  const rolled = Math.min(earned, RANGES.health.max);
  const proposed = row.change?.amount ?? rolled;
  return { attack, defence, winner, tie, overruled, victim, damage, rolled, proposed };
}

/** The step that a row waits for. A counter-blow is only on offer: the row is settled without it. */
export function nextStep(opening: Opening, row: Row): "defend" | "roll" | "counter" | "accept" | undefined {
  if (row.settlement || row.withdrawn) return undefined;
  if (awaitsDefence(opening, row)) return "defend";
  const { victim, damage } = standing(opening, row);
  if (damage) return "accept";
  if (!victim) return undefined;
  return victim === "defender" ? "roll" : "counter";
}

export function newRow(party: Participant): Row {
  return { party, ruling: {}, damage: {}, offers: [], withdrawn: false, undoCount: 0 };
}
