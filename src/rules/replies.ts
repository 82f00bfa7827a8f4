import { changeAfterUndo, lacksAgreement, playOffer } from "./agreement";
import {
  allowsDefence,
  awaitsDefence,
  type Fight,
  isOpposed,
  type Move,
  newRow,
  type Opening,
  type Participant,
  participantOn,
  type Reply,
  type Row,
  type Ruling,
  standing,
} from "./fight";
import { type RefusalCode, tookEffect } from "./stamp";

/** Why a reply does not count, or nothing when it does. */
type Objection = RefusalCode | undefined;

/** Whether a reply names this participant. The sender picks that name, and the referee changes its owner's health. */
const isAbout = ({ party }: Reply, participant: Participant): boolean =>
  party.uuid === participant.uuid && party.actor === participant.actor;

function defend(fight: Fight, reply: Reply, skill: string): Objection {
  const listed = fight.rows.find((row) => row.party.uuid === reply.row);
  const volunteers = fight.open && reply.party.uuid === reply.row && reply.row !== fight.opening.attacker.uuid;
  if (!listed && !volunteers) return fight.opening.rows.length || fight.open ? "notOnCard" : "withdrawn";
  const row = listed ?? newRow(reply.party);
  if (!reply.speaksFor(row.party)) return "notOwner";
  if (!awaitsDefence(fight.opening, row)) return row.withdrawn ? "withdrawn" : "alreadyAnswered";
  if (!allowsDefence(fight.opening, row.ruling, skill)) return "defenceNotAllowed";
  row.defence = reply;
  if (!listed) fight.rows.push(row);
  return undefined;
}

function withdraw(fight: Fight, reply: Reply): Objection {
  if (!reply.speaksFor(fight.opening.attacker)) return "notOwner";
  const unanswered = fight.rows.filter((row) => awaitsDefence(fight.opening, row));
  if (!unanswered.length && !fight.open) return "alreadyAnswered";
  for (const row of unanswered) row.withdrawn = true;
  fight.open = false;
  return undefined;
}

function settle({ opening, applied }: Fight, row: Row, reply: Reply, undoCount: number): Objection {
  const { victim, damage } = standing(opening, row);
  const { move } = reply;
  const wounded = move.act === "accept" ? move.victim : victim;
  if (!wounded) return "noDamage";
  if (!reply.speaksFor(participantOn(opening, row, wounded))) return "notOwner";
  if (row.settlement || undoCount !== row.undoCount || isOvertaken(reply, applied)) return "alreadySettled";
  // What the referee has applied stands, whatever reached the server in the same instant.
  if (move.act !== "accept" || !tookEffect(reply.stamp)) {
    if (!damage || wounded !== victim) return "noDamage";
    if (move.act === "accept" && !isAbout(reply, participantOn(opening, row, wounded))) return "notOnCard";
    if (lacksAgreement(opening, row, reply)) return "needsAgreement";
  }
  row.settlement = reply;
  return undefined;
}

function undo({ opening, applied }: Fight, row: Row, reply: Reply, undoCount: number): Objection {
  const { settlement } = row;
  if (undoCount !== row.undoCount || row.undo || isOvertaken(reply, applied)) return "alreadyUndone";
  if (!settlement) return row.undoCount ? "alreadyUndone" : "nothingToUndo";
  const accepted = settlement.move.act === "accept" ? settlement.move : undefined;
  if (!!accepted !== (reply.move.act === "undo")) return "nothingToUndo";
  const victim = accepted?.victim ?? standing(opening, row).victim ?? "defender";
  const wounded = participantOn(opening, row, victim);
  if (!reply.speaksFor(wounded)) return "notOwner";
  if (!isAbout(reply, wounded)) return "notOnCard";
  if (accepted && !reply.stamp) row.undo = reply;
  else {
    const change = changeAfterUndo(opening, row, reply);
    Object.assign(row, { settlement: undefined, undoCount: undoCount + 1, offers: [], change });
  }
  return undefined;
}

function rule(opening: Opening, row: Row, ruling: Ruling): void {
  const { victim } = standing(opening, row);
  row.ruling = { ...row.ruling, ...ruling };
  if (row.defence?.move.act === "defend" && !allowsDefence(opening, row.ruling, row.defence.move.skill)) {
    row.defence = undefined;
    row.ruling.defence = 0;
  }
  // What was offered or agreed was about one side's wound.
  if (standing(opening, row).victim !== victim) Object.assign(row, { offers: [], change: undefined });
}

function recordDamage(opening: Opening, row: Row, reply: Reply, move: Extract<Move, { act: "damage" }>): Objection {
  if (standing(opening, row).victim !== move.victim) return "noDamage";
  const isCounterBlow = move.victim !== "defender";
  // The defender may roll the attack's damage too, so that it never waits for an attacker who has left.
  const mayRoll = reply.speaksFor(row.party) || (!isCounterBlow && reply.speaksFor(opening.attacker));
  if (!mayRoll) return "notOwner";
  if (row.damage[move.victim]) return "alreadyRolled";

  const damage = { ...move, id: reply.id, total: reply.total };
  // Only a counter-blow brings effects of its own: the defender may be the one who rolls the attack's damage.
  row.damage[move.victim] = isCounterBlow ? damage : { ...damage, effects: null, effectsOnly: false };
  return undefined;
}

/** Applies one reply to a fight. */
function playReply(fight: Fight, reply: Reply): Objection {
  const { opening } = fight;
  const { move, stamp } = reply;
  if (stamp && !tookEffect(stamp)) return stamp.reason ?? "forged";
  if (move.act === "defend") return defend(fight, reply, move.skill);
  if (move.act === "withdraw") return withdraw(fight, reply);

  const row = fight.rows.find(({ party }) => party.uuid === reply.row);
  if (!row) return "notOnCard";
  if (row.withdrawn) return "withdrawn";
  switch (move.act) {
    case "rule":
      if (!reply.byMaster) return "masterOnly";
      if (row.settlement) return "alreadySettled";
      rule(opening, row, move.ruling);
      return undefined;
    case "damage":
      return recordDamage(opening, row, reply, move);
    case "offer":
      return playOffer(opening, row, reply);
    case "undo":
    case "reopen":
      return undo(fight, row, reply, move.undoCount);
    default:
      return settle(fight, row, reply, move.undoCount);
  }
}

/** Why a reply would not count, so that a command can refuse it before any roll. The fight is left as it is. */
export function objectionTo(fight: Fight, reply: Reply): Objection {
  const isTouched = ({ party }: Row) => party.uuid === reply.row || reply.move.act === "withdraw";
  const copyOf = (row: Row) => ({ ...row, ruling: { ...row.ruling }, damage: { ...row.damage } });
  const rows = fight.rows.map((row) => (isTouched(row) ? copyOf(row) : row));
  return playReply({ ...fight, rows }, reply);
}

/** A key shared by replies of which only one can count: the accepts and declines, or the undos, of one `undoCount`. */
function stepOf({ row, move }: Reply): string {
  return `${row} ${"undoCount" in move ? move.undoCount : ""} ${move.act === "decline" ? "accept" : move.act}`;
}

/** Whether the referee applied a rival of this reply. The rival stands, even if this reply sorts first. */
const isOvertaken = (reply: Reply, applied: Set<string>) => !reply.stamp && applied.has(stepOf(reply));

/** Plays a card's replies over its opening. They come in the server's order, so every client reaches one result. */
export function playFight(opening: Opening, replies: Reply[]): Fight {
  const rows = opening.rows.map(({ party, protection }) => {
    const row = newRow(party);
    const { id, damageKind: kind, total } = opening;
    if (!isOpposed(opening)) row.damage.defender = { id, weapon: "", kind, total, protection };
    return row;
  });
  const applied = new Set(replies.filter(({ stamp }) => tookEffect(stamp)).map(stepOf));
  const fight: Fight = { opening, rows, open: !rows.length, ignored: new Map(), applied };
  for (const reply of replies) {
    const objection = playReply(fight, reply);
    if (objection) fight.ignored.set(reply.id, objection);
  }
  return fight;
}
