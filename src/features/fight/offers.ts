import { explain, glyphStyle } from "../../applications/shared";
import { cardWithId, isMine, nameOf, showsFiguresOf } from "../../chat";
import { type CreatureModel, isOn, ruleset, visibleSkills } from "../../data";
import { percent, t } from "../../foundry";
import { defenceOdds, signed, totalOf } from "../../rules";
import { allowsDefence, participantOn, type Row, type Ruling, standing } from "../../rules/fight";
import { counterBlowWeapons } from "./counter-blow";
import { defencesOf } from "./defend";
import { expectedStep } from "./expected";
import type { OpposedCard } from "./opposed-card";

function settlementView(row: Row, mine: boolean, showsAmount: boolean) {
  const { settlement, undo } = row;
  if (!settlement) return undefined;
  const { move, stamp } = settlement;
  if (move.act !== "accept") return { declined: true, canUndo: mine };
  if (!stamp || undo) return { waiting: true };
  const health = mine ? stamp : undefined;
  return {
    amount: showsAmount && String(Math.abs(stamp.after - stamp.before)),
    health,
    down: stamp.after === 0,
    canUndo: mine,
  };
}

export interface WoundView {
  weapons?: ReturnType<typeof counterBlowWeapons>;
  proposal?: false | { value: number };
  settled?: ReturnType<typeof settlementView>;
  [field: string]: unknown;
}

/** A row's damage or healing, from the offer to roll it to its undo. */
export function woundView(card: OpposedCard, row: Row): WoundView | undefined {
  const { opening } = card;
  const { victim, damage, proposed } = standing(opening, row);
  if (!victim) return undefined;
  const counters = victim === "attacker";
  if (!damage) {
    if (counters) return isMine(row.party) ? { weapons: counterBlowWeapons(row.party) } : undefined;
    const isExpected = expectedStep("roll", card.id, row.party.uuid);
    return { unrolled: true, canRoll: (isMine(card.party) || isMine(row.party)) && !isExpected };
  }

  const wounded = participantOn(opening, row, victim);
  const mine = isMine(wounded);
  const rolled = cardWithId(damage.id);
  const [showsDamage, formula = ""] = [!!rolled?.showsFigures, rolled?.parent.rolls[0]?.formula];
  // Whoever rolled in secret keeps their protection secret too, and the proposal would give it away.
  const woundedRoll = counters ? card : cardWithId(row.defence?.id);
  const showsProtection = mine || (woundedRoll?.showsFigures ?? showsFiguresOf(wounded));
  const showsProposal = mine || (showsDamage && showsProtection);
  const protection = showsProtection ? totalOf(damage.protection) : "?";
  const hasSum = protection !== 0 && (showsDamage || showsProtection);
  return {
    rolled: true,
    heals: card.kind === "healing",
    halved: showsDamage && proposed < damage.total,
    heading: counters && t("SID.Card.counterBlowOn", { name: nameOf(wounded) }),
    kind: card.kind !== "healing" && t(`SID.DamageKind.${damage.kind}`),
    damage: showsDamage && { value: damage.total, why: `${damage.weapon} ${formula}`.trim() },
    sum: hasSum && t("SID.Card.lessProtection", { damage: showsDamage ? damage.total : "?", protection }),
    armour: showsProtection && explain(damage.protection),
    proposal: showsProposal && { value: proposed },
    decides: mine && !row.settlement,
    awaits: !mine && !row.settlement,
    settled: settlementView(row, mine, showsProposal),
  };
}

/** The defences on offer. With no creature, because none is selected or it is gone, they have no bonus yet. */
export function defenceOffer(card: OpposedCard, ruling: Ruling, creature: CreatureModel | undefined) {
  const { opening } = card;
  const showsOdds = card.showsFigures && (game.user.isGM || isOn("showOdds"));
  const toBeat = opening.total + (ruling.attack ?? 0) - (ruling.defence ?? 0);
  const defences = creature ? defencesOf(creature, opening, ruling) : [];
  const skills = visibleSkills().filter(({ id }) => allowsDefence(opening, ruling, id));
  const options = skills.map(({ id, name }) => {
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
  return { options, isContest: card.kind === "contest" && !card.isBluff };
}
