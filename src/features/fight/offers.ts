import { explain, glyphStyle } from "../../ui";
import { cardWithId, isMine, nameOf, showsFiguresOf } from "../../chat";
import { asCreature, isOn, ruleset, visibleSkills } from "../../data";
import { type Actorish, percent, t } from "../../foundry";
import {
  allowsDefence,
  defenceOdds,
  participantOn,
  type Row,
  type Ruling,
  signed,
  standing,
  totalOf,
} from "../../rules";
import { isRemedy, isWaived } from "../../rules/agreement";
import { placeChoices } from "../places/choice";
import { placeFor } from "../places/modifiers";
import { effectsView } from "../statuses/item-effects";
import { absenteeOn } from "./absent";
import { canDecideAlone } from "./agreement";
import { changeText, offersView } from "./agreement-view";
import { counterBlowWeapons } from "./counter-blow";
import { defencesOf } from "./defend";
import { expectedStep } from "./expected";
import type { OpposedCard } from "./opposed-card";

/** How a row's wound was settled. Only the wounded side's owners see the health and can undo. */
function settlementView(row: Row, mine: boolean, showsAmount: boolean, effectsOnly?: boolean) {
  const { settlement, undo } = row;
  if (!settlement) return undefined;
  const { move, stamp } = settlement;
  if (move.act !== "accept") return { declined: true, canUndo: mine };
  if (!stamp || undo) return { waiting: true };
  if (isWaived(row) && move.amount === 0) return { declined: true, canUndo: mine };
  if (effectsOnly && stamp.before === stamp.after) return { canUndo: mine };
  if (stamp.before === 0 && stamp.after === 0 && move.amount > 0) return { wasDown: true, canUndo: mine };
  const health = mine ? stamp : undefined;
  return {
    amount: showsAmount && String(Math.abs(stamp.after - stamp.before)),
    health,
    down: stamp.after === 0,
    canUndo: mine,
  };
}

/** The label of the Decline or Waive button, or false if this user gets neither. */
function declineLabel(card: OpposedCard, decidesAlone: boolean): string | false {
  if (isRemedy(card.opening)) return t("SID.Card.decline");
  return decidesAlone && t("SID.Card.waive");
}

/** The controls of whoever accepts a wound. Only one who needs no agreement gets a box for the figure. */
function decisionView(card: OpposedCard, row: Row) {
  const { damage, proposed } = standing(card.opening, row);
  const isAlone = canDecideAlone({ card, row });
  // Beside an offer, the button says which figure it takes.
  const namesFigure = !isAlone && row.offers.length > 0 && !damage?.effectsOnly;
  const decline = declineLabel(card, isAlone);
  return {
    canType: isAlone && !damage?.effectsOnly,
    amount: String(proposed),
    accept: namesFigure ? t("SID.Card.acceptAmount", { amount: proposed }) : t("SID.Card.accept"),
    decline,
    isHarm: !isRemedy(card.opening),
  };
}

export interface WoundView {
  /** Who changed or waived the figure. */
  change?: string;
  offers?: ReturnType<typeof offersView>;
  weapons?: ReturnType<typeof counterBlowWeapons>;
  proposal?: false | { value: number };
  effects?: ReturnType<typeof effectsView>;
  settled?: ReturnType<typeof settlementView>;
  [field: string]: unknown;
}

/** The offer to roll a row's damage, or to pick the weapon of its counter-blow. */
function unrolledView(card: OpposedCard, row: Row, isCounterBlow: boolean): WoundView | undefined {
  if (isCounterBlow) return isMine(row.party) ? { weapons: counterBlowWeapons(row.party) } : undefined;
  const isExpected = expectedStep("roll", card.id, row.party.uuid);
  const isInvolved = isMine(card.party) || isMine(row.party);
  return { unrolled: true, canRoll: isInvolved && !isExpected };
}

/** A row's damage or healing, from the offer to roll it to its undo. */
export function woundView(card: OpposedCard, row: Row): WoundView | undefined {
  const { opening } = card;
  const { victim, damage, rolled: firstFigure, proposed } = standing(opening, row);
  if (!victim) return undefined;
  const isCounterBlow = victim === "attacker";
  const isOver = !!absenteeOn({ card, row });
  if (!damage) return isOver ? undefined : unrolledView(card, row, isCounterBlow);

  const wounded = participantOn(opening, row, victim);
  const mine = isMine(wounded);
  const damageCard = cardWithId(damage.id);
  const showsDamage = !!damageCard?.showsFigures;
  const formula = damageCard?.parent.rolls[0]?.formula ?? "";
  // Whoever rolled in secret keeps their protection secret too, and the proposal would give it away.
  const woundedRoll = isCounterBlow ? card : cardWithId(row.defence?.id);
  const showsProtection = mine || (woundedRoll?.showsFigures ?? showsFiguresOf(wounded));
  const showsProposal = mine || (showsDamage && showsProtection);
  const protection = showsProtection ? totalOf(damage.protection) : "?";
  const hasSum = protection !== 0 && (showsDamage || showsProtection);
  const offers = offersView({ card, row }, showsProposal);
  const accepted = row.settlement?.move.act === "accept" ? row.settlement.move.amount : undefined;
  const waits = !row.settlement && !isOver;
  const figure = accepted ?? proposed;
  const showsEffects = (mine || showsDamage) && !(isWaived(row) && figure === 0);
  return {
    rolled: true,
    heals: card.kind === "healing",
    halved: showsDamage && figure === firstFigure && figure < damage.total,
    heading: isCounterBlow && t("SID.Card.counterBlowOn", { name: nameOf(wounded) }),
    kind: card.kind !== "healing" && t(`SID.DamageKind.${damage.kind}`),
    damage: showsDamage && { value: damage.total, why: `${damage.weapon} ${formula}`.trim() },
    sum:
      hasSum &&
      figure === firstFigure &&
      t("SID.Card.lessProtection", { damage: showsDamage ? damage.total : "?", protection }),
    armour: showsProtection && explain(damage.protection),
    effectsOnly: damage.effectsOnly,
    effects: damage.effects && showsEffects ? effectsView(damage.effects) : undefined,
    proposal: showsProposal && !damage.effectsOnly && { value: figure },
    change: changeText({ card, row }, showsProposal),
    offers,
    decides: mine && waits && decisionView(card, row),
    awaits: !mine && waits && !offers?.answer,
    settled: settlementView(row, mine, showsProposal, damage.effectsOnly),
  };
}

/** The defences that a card offers. They have no bonus when the defender is gone or not yet selected. */
export function defenceOptions(card: OpposedCard, ruling: Ruling, defender: Actorish | undefined) {
  const { opening } = card;
  const creature = asCreature(defender);
  const showsOdds = card.showsFigures && (game.user.isGM || isOn("showOdds"));
  const toBeat = opening.total + (ruling.attack ?? 0) - (ruling.defence ?? 0);
  const defences = creature ? defencesOf(creature, opening, ruling, defender && placeFor(defender)) : [];
  const skills = visibleSkills().filter(({ id }) => allowsDefence(opening, ruling, id));
  return skills.map(({ id, name }) => {
    const defence = defences.find(({ skill }) => skill.id === id);
    return {
      id,
      name,
      glyph: glyphStyle(id),
      selected: opening.defences.includes(id),
      bonus: defence && signed(defence.bonus),
      why: defence && explain(defence.parts),
      odds: defence && showsOdds && percent(defenceOdds(toBeat, defence.bonus, ruleset().checkDie)),
    };
  });
}

/** Whether this user knows that a card means harm. A blind roll looks like a contest to the other side. */
const isThreat = (card: OpposedCard): boolean => ["attack", "hazard"].includes(card.kind) && !card.isBlindToMe;

/** The context of the `defence` partial. */
export const defenceOffer = (card: OpposedCard, ruling: Ruling, defender: Actorish | undefined) => ({
  options: defenceOptions(card, ruling, defender),
  places: defender && placeChoices(defender),
  isThreat: !!defender && isThreat(card),
  isContest: card.kind === "contest" && !card.isBluff,
});
