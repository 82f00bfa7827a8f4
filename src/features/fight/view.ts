import { glyphStyle, selectedTokens, SELECTION } from "../../ui";
import {
  cardWithId,
  creatureOf,
  isMine,
  nameOf,
  participantOf,
  participantView,
  rollView,
  type View,
} from "../../chat";
import { asCreature, ownCharacter } from "../../data";
import { t } from "../../foundry";
import {
  awaitsDefence,
  type Fight,
  isOpposed,
  nextStep,
  type Participant,
  type Row,
  signed,
  standing,
} from "../../rules";
import { sideToAnswer } from "../../rules/agreement";
import { placeWatches } from "../places/modifiers";
import { actorishOf } from "../places/places";
import { absenteeOn } from "./absent";
import { bluffHeading, bluffOutcome } from "./bluff";
import { listRows } from "./bulk";
import { canDefend } from "./defend";
import { foldView } from "./fold";
import { defenceOffer, woundView } from "./offers";
import type { OpposedCard } from "./opposed-card";
import { isOutcomeSecret, isTold, landedFight, nameView, showsWound, titleOf, verdictOf } from "./shown";

/** How a healing's check went, or what the Master ruled instead. */
function healingOutcome(card: OpposedCard, row: Row) {
  const { winner, overruled } = standing(card.opening, row);
  if (!overruled) return card.opening.outcome ?? "success";
  return winner === "attacker" ? "success" : "failure";
}

/** The tone of an outcome: good or bad news for a player who is on one side, and plain news for everyone else. */
function toneOf(winner: Participant, loser: Participant) {
  if (isMine(winner) === isMine(loser)) return "partial";
  return isMine(winner) ? "success" : "failure";
}

function outcomeView(card: OpposedCard, row: Row) {
  const { winner, tie, overruled } = standing(card.opening, row);
  const defence = cardWithId(row.defence?.id);
  if (!winner) return undefined;
  const isForegone = !isOpposed(card.opening) && winner === "attacker" && !card.opening.outcome;
  if (isForegone) return undefined;
  if (card.isBluff) return bluffOutcome(card, row);
  if (isOutcomeSecret(card, row)) return { label: t("SID.Card.secretOutcome") };
  if (card.kind === "healing") {
    const outcome = healingOutcome(card, row);
    return { tone: outcome, label: t(`SID.Outcome.${outcome}`), overruled };
  }
  // A tie is shown only with both totals, since it would give a hidden total away.
  const tied = tie && card.showsFigures && defence?.showsFigures;
  const tone = winner === "attacker" ? toneOf(card.party, row.party) : toneOf(row.party, card.party);
  return { tone, label: verdictOf(card, row), tied, overruled };
}

/** The Master's controls for overruling a row. */
function rulingView(card: OpposedCard, row: Row) {
  if (!game.user.isGM || row.settlement || row.withdrawn) return undefined;
  const opposed = isOpposed(card.opening);
  if (!opposed && !card.opening.outcome) return undefined;
  if (absenteeOn({ card, row })) return undefined;
  const { attack, defence, victim } = standing(card.opening, row);
  return {
    totals: opposed && { attack, defence, answered: defence !== undefined },
    winner: row.ruling.winner ?? "",
    choices: {
      "": "SID.Card.byTheDice",
      attacker: opposed ? "SID.Card.attackWins" : "SID.Outcome.success",
      defender: opposed ? "SID.Card.defenceWins" : "SID.Outcome.failure",
    },
    dodge: card.dodges.length > 0 && { forbidden: row.ruling.noDodge },
    counterBlow: card.kind === "attack" && {
      granted: row.ruling.counterBlow ?? (row.defence ? victim === "attacker" : card.counterBlow),
    },
  };
}

const isAnswerable = (card: OpposedCard, row: Row): boolean =>
  awaitsDefence(card.opening, row) && !absenteeOn({ card, row });

/** Says whose deletion has ended a row, unless the row only offered a counter-blow or its outcome is secret. */
function missingText(card: OpposedCard, row: Row): string | undefined {
  const absentee = absenteeOn({ card, row });
  const step = nextStep(card.opening, row);
  const isTellable = step === "defend" || (step !== "counter" && showsWound(card, row));
  return absentee && isTellable ? t("SID.Refusal.partyGone", { name: nameOf(absentee) }) : undefined;
}

export function rowView(card: OpposedCard, row: Row) {
  const { attack, defence } = standing(card.opening, row);
  const reply = cardWithId(row.defence?.id);
  const waits = isAnswerable(card, row);
  return {
    uuid: row.party.uuid,
    who: { ...participantView(row.party), ...nameView(row.party) },
    withdrawn: row.withdrawn,
    answered: !!reply,
    rolled: reply?.showsFigures && { ...rollView(reply.parent.rolls[0]), total: defence },
    adjusted: card.showsFigures && !!row.ruling.attack && { attack },
    adjustment: row.ruling.defence && signed(row.ruling.defence),
    waits: waits && !isMine(row.party),
    offer: waits && isMine(row.party) && defenceOffer(card, row.ruling, actorishOf(row.party)),
    missing: missingText(card, row),
    outcome: outcomeView(card, row),
    wound: showsWound(card, row) ? woundView(card, row) : undefined,
    ruling: rulingView(card, row),
  };
}

/** Who answers an open card: the selected tokens, or the user's character. */
export function volunteersFor(card: OpposedCard) {
  const attacker = creatureOf(card.party)?.parent.uuid;
  const selected = selectedTokens();
  const candidates = selected.length ? selected : [ownCharacter() ?? []].flat();
  return candidates.filter((candidate) => asCreature(candidate)?.parent.uuid !== attacker);
}

function openView(card: OpposedCard, { open, rows }: Fight) {
  if (!open || (card.kind === "attack" && !creatureOf(card.party))) return undefined;
  const volunteers = rows.length ? [] : volunteersFor(card);
  const volunteer = volunteers.length === 1 ? volunteers[0] : undefined;
  const offer = defenceOffer(card, {}, volunteer);
  const watches = volunteer ? placeWatches(volunteer) : [];
  return { watches, further: rows.length > 0, name: volunteer && participantOf(volunteer).name, offer };
}

function withdrawLabelKey({ opening, open, rows }: Fight): string {
  if (open && rows.length) return "SID.Card.closeAnswers";
  return opening.kind === "attack" ? "SID.Card.withdraw" : "SID.Card.withdrawContest";
}

/** What a card calls itself. A blind roll looks like a contest to the other side. */
function headingOf(card: OpposedCard): string {
  if (card.isBluff) return bluffHeading(card);
  if (card.isBlindToMe) return t("SID.Opening.contest");
  if (card.isMereUse) return t("SID.Opening.use");
  return t(`SID.Opening.${card.kind}`);
}

/** The card's own roll. */
function openingView(card: OpposedCard) {
  const { check } = card;
  return {
    kind: headingOf(card),
    title: card.isBlindToMe ? nameOf(card.party) : titleOf(card),
    glyph: card.skill && !card.isBlindToMe && glyphStyle(card.skill),
    blind: card.blind && !card.isBlindToMe && !card.isBluff,
    who: card.party.masked && game.user.isGM && participantView(card.party),
    rolled: card.showsFigures && rollView(check ?? card.parent.rolls[0]),
    hasNoRoll: !card.parent.rolls.length,
    namesSkill: !!card.source && card.kind !== "hazard" && (card.kind !== "healing" || !!check),
    difficulty: card.showsFigures && check && String(check.options.difficulty),
  };
}

/** The actors whose changes show on a card, for as long as it waits for something, and the places of its defenders. */
export function watchedBy(card: OpposedCard) {
  const { opening, rows, open } = landedFight(card);
  const waiting = rows.filter((row) => nextStep(opening, row)).map(({ party }) => party);
  const actors =
    waiting.length > 0 || open ? [...waiting, card.party].map((party) => creatureOf(party)?.parent.uuid) : [];
  const offered = rows.filter((row) => awaitsDefence(opening, row) && isMine(row.party));
  const defenders = offered.flatMap((row) => actorishOf(row.party) ?? []);
  return [...actors, ...defenders.flatMap((defender) => placeWatches(defender))];
}

/** Whether a row is drawn as one line: in a volley, once it waits for nobody, or once its secret defence is rolled. */
function isFolded(card: OpposedCard, row: Row): boolean {
  const step = nextStep(card.opening, row);
  if (card.embedded || !step || step === "counter" || absenteeOn({ card, row })) return true;
  return step !== "defend" && !showsWound(card, row);
}

export function opposedView(card: OpposedCard): View {
  if (!card.isLegitimate) return { template: "sid.status", refusal: t("SID.Refusal.forged") };
  const fight = landedFight(card);
  const opening = openingView(card);
  const unanswered = fight.open || fight.rows.some((row) => isAnswerable(card, row));
  const canWithdraw = unanswered && isMine(card.party);
  const rows = fight.rows
    .filter((row) => isTold(card, row))
    .map((row) => {
      const view = rowView(card, row);
      const fold = isFolded(card, row) && {
        ...foldView(card, row, view),
        opening,
        canWithdraw: card.embedded && canWithdraw,
      };
      return { ...view, fold, isDisputed: !!sideToAnswer(row) };
    });
  const npcs = game.user.isGM ? fight.rows.filter((row) => row.party.npc && canDefend({ card, row })) : [];
  const open = openView(card, fight);
  return {
    watches: [...watchedBy(card), ...(open?.watches ?? []), fight.open && !fight.rows.length ? SELECTION : undefined],
    opening: (fight.open || !rows.length || rows.some(({ fold }) => !fold)) && opening,
    rows,
    canAcceptAll: !card.embedded && rows.filter(({ wound, isDisputed }) => wound?.decides && !isDisputed).length > 1,
    open,
    withdrawn: !fight.open && !fight.rows.length,
    canWithdraw: canWithdraw && !card.embedded,
    withdrawal: withdrawLabelKey(fight),
    defendNpcs: npcs.length > 1 && listRows(npcs.map((row) => ({ card, row }))),
  };
}
