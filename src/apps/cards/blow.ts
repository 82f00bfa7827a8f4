import { asCard, Card, showsFiguresOf } from "../../data/cards/card";
import type { OpposedCard } from "../../data/cards/opposed";
import { creatureOf, isMine, nameOf } from "../../data/party";
import { damageOnItsWay } from "../../flows/damage";
import { t } from "../../foundry/i18n";
import { totalOf } from "../../rules/check";
import { partyOn, type Row, standing } from "../../rules/fight";
import { explain } from "../explain";
import { shownFormula } from "../sheets/formula";

export const cardWithId = (id: string | undefined) => asCard(game.messages.get(id ?? ""), Card);

function counterBlowOffer(row: Row) {
  const arms = creatureOf(row.party)?.arms.filter((arm) => arm.damage && arm.quantity > 0) ?? [];
  const weapons = arms.map(({ parent, damage }) => ({ uuid: parent.uuid, name: parent.name, damage }));
  const hands = { uuid: "", name: t("SID.Card.bareHands"), damage: creatureOf(row.party)?.unarmed ?? "" };
  return [...weapons, hands].map((weapon) => ({ ...weapon, damage: shownFormula(weapon.damage) }));
}

function settlementView(row: Row, mine: boolean, showsAmount: boolean) {
  const { settlement, undo } = row;
  if (!settlement) return undefined;
  const { move, stamp } = settlement;
  if (move.act !== "accept") return { declined: true, canUndo: mine };
  if (!stamp || undo) return { waiting: true };
  const health = mine ? stamp : undefined;
  return { amount: showsAmount && String(move.amount), health, down: stamp.after === 0, canUndo: mine };
}

/** A row's damage or healing, from the offer to roll it to its undo. */
export function blowView(card: OpposedCard, row: Row) {
  const { opening } = card;
  const { victim, blow, proposed } = standing(opening, row);
  if (!victim) return undefined;
  const counters = victim === "attacker";
  if (!blow) {
    if (counters) return isMine(row.party) ? { weapons: counterBlowOffer(row) } : undefined;
    return { unrolled: true, canRoll: isMine(card.party) && !damageOnItsWay(card.id, row.party.uuid) };
  }

  const wounded = partyOn(opening, row, victim);
  const mine = isMine(wounded);
  const thrown = cardWithId(blow.id);
  const showsDamage = !!thrown?.showsFigures;
  // Whoever rolled in secret keeps their protection secret too, and the proposal would give it away.
  const woundedThrow = counters ? card : cardWithId(row.defence?.id);
  const showsProtection = mine || (woundedThrow?.showsFigures ?? showsFiguresOf(wounded));
  const showsProposal = mine || (showsDamage && showsProtection);
  return {
    rolled: true,
    heals: card.kind === "healing",
    halved: showsDamage && proposed < blow.damage,
    heading: counters && t("SID.Card.counterBlowOn", { name: nameOf(wounded) }),
    kind: card.kind !== "healing" && t(`SID.DamageKind.${blow.kind}`),
    damage: showsDamage && {
      value: blow.damage,
      why: `${blow.weapon} ${thrown.parent.rolls[0]?.formula ?? ""}`.trim(),
    },
    protection: showsProtection && { value: totalOf(blow.protection), why: explain(blow.protection) },
    proposal: showsProposal && { value: proposed },
    decides: mine && !row.settlement,
    awaits: !mine && !row.settlement,
    settled: settlementView(row, mine, showsProposal),
  };
}
