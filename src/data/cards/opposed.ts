import { choice, flag, group, list, text, whole } from "../../foundry/fields";
import type { Part } from "../../rules/check";
import { type Fight, type Move, MOVES, type Opening, OPENINGS, type Reply } from "../../rules/fight";
import type { DamageKind } from "../../rules/opposed";
import { playFight } from "../../rules/replies";
import { isMine, partyField } from "../party";
import { Card } from "./card";
import { isCheckRoll } from "./check";
import { ReplyCard, type ReplyMove } from "./reply";
import { answersTo } from "./thread";

const isFightMove = (move: ReplyMove): move is Move => MOVES.includes(move.act);

/** An attack, a contest, a hazard or a healing: one throw, and a row for each of those that it reaches. */
export class OpposedCard extends Card {
  declare kind: Opening["kind"];
  declare rows: Opening["rows"];
  /** The weapon, the spell, the remedy or the hazard. */
  declare source: string;
  declare skill: string;
  /** The formula of the attack's damage, blank when it does not wound. */
  declare damage: string;
  declare damageKind: DamageKind;
  /** The defences that the rules allow or, for a contest, the one preselected. */
  declare defences: string[];
  declare dodges: string[];
  declare counterBlow: boolean;
  /** The other side is told nothing of this throw. */
  declare blind: boolean;
  /** The tab that attacked, which rolls the damage by itself. */
  declare tab: string;

  static override defineSchema() {
    return {
      ...super.defineSchema(),
      kind: choice(OPENINGS),
      rows: list(group({ party: partyField(), protection: list(group<Part>({ label: text(), value: whole(0) })) })),
      source: text(),
      skill: text(),
      damage: text(),
      damageKind: choice(["physical", "magic"]),
      defences: list(text()),
      dodges: list(text()),
      counterBlow: flag(),
      blind: flag(),
      tab: text(),
    };
  }

  get opening(): Opening {
    const { id, kind, party, rows, damageKind, defences, dodges, counterBlow } = this;
    const { rolls } = this.parent;
    const total = rolls[0]?.total ?? 0;
    const wounds = kind === "attack" ? !!this.damage : kind !== "contest";
    const outcome = kind === "healing" ? rolls.find(isCheckRoll)?.outcome : undefined;
    return { id, kind, attacker: party, rows, total, wounds, damageKind, defences, dodges, counterBlow, outcome };
  }

  get replies(): Reply[] {
    return answersTo(this.id, ReplyCard).flatMap((reply) => {
      const { id, row, party, move, verdict, byMaster } = reply;
      if (!isFightMove(move)) return [];
      const total = reply.parent.rolls[0]?.total ?? 0;
      // A volunteer's list of owners comes from their own reply, so the card vouches only for those that it lists.
      const listed = (uuid: string) => uuid === this.party.uuid || this.rows.some((own) => own.party.uuid === uuid);
      const speaksFor: Reply["speaksFor"] = (side) => reply.speaksFor(side, listed(side.uuid) ? this : undefined);
      return { id, row, party, move, total, stamp: verdict, byMaster, speaksFor };
    });
  }

  get fight(): Fight {
    return playFight(this.opening, this.replies);
  }

  /** False for a card posted in the name of someone else's character. */
  get isLegitimate(): boolean {
    return this.speaksFor(this.party);
  }

  /** A private attack still has to be answered, so its parties see the card, without its figures. */
  override get isShown(): boolean {
    return super.isShown || [this.party, ...this.rows.map((row) => row.party)].some(isMine);
  }

  get isBlindToMe(): boolean {
    return this.blind && !isMine(this.party);
  }

  override get showsFigures(): boolean {
    return super.showsFigures && !this.isBlindToMe;
  }
}
