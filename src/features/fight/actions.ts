import { spendSituations } from "../../ui";
import type { Actions, Gesture } from "../../chat";
import { readModifier } from "../../data";
import { Refusal, requireWhole, t } from "../../foundry";
import { RANGES } from "../../rules";
import { requireItem } from "../gear/finds";
import { pickedPlace } from "../places/choice";
import { offerDamage, refuseOffer } from "./agreement";
import { actorishOf } from "../places/places";
import { rowsListedIn } from "./bulk";
import { strikeBack } from "./counter-offers";
import { rollDamage } from "./damage";
import { type Answer, canDefend, defendAll } from "./defend";
import { rule, withdraw } from "./oppose";
import type { OpposedCard } from "./opposed-card";
import { requireFight, requireRow } from "./steps";
import { fieldRowOf, ownAttacks } from "./tasks";
import { volunteersFor } from "./view";
import { acceptAll, applyDamage, declineDamage, undoDamage } from "./wound";

/** Reads the skill, the modifier and the place that are set beside a defence's buttons. */
export const typedDefence = (field: (name: string) => string, skill = "") => ({
  skill: skill || field("skill") || undefined,
  modifier: readModifier(field("modifier")),
  place: pickedPlace(field("place")),
});

/** Whoever rolls a defence: the defender on a row, or a volunteer. */
function rollerOf({ message, defender }: Answer) {
  if (typeof defender !== "string") return defender;
  return actorishOf(requireRow(requireFight(message), defender).party);
}

/** Defends, and adds to each defence what is typed on its defender's open sheet. */
function defendByClick(answers: Answer[]) {
  return spendSituations(answers.map(rollerOf), (bonusOf) => {
    const withBonuses = answers.map((answer) => {
      const modifier = (answer.modifier ?? 0) + bonusOf(rollerOf(answer));
      return { ...answer, modifier };
    });
    return defendAll(withBonuses);
  });
}

/** The buttons that take a step on many rows, each with what is typed on it. */
export function bulkActions(cards: OpposedCard[]): Actions {
  return {
    defendAll({ value, field }) {
      const isListed = rowsListedIn(value);
      const rows = ownAttacks(cards).filter((each) => canDefend(each) && isListed(each.card, each.row.party.uuid));
      if (!rows.length) throw new Refusal("alreadyAnswered");
      const answers = rows.map(({ card, row: { party } }) => {
        const typed = (name: string) => field(name, fieldRowOf(card, party.uuid)) || field(name, party.uuid);
        return { ...typedDefence(typed), message: card.parent, defender: party.uuid };
      });
      return defendByClick(answers);
    },
    counter: (gesture) => strikeBack(cards, gesture),
    acceptAll({ value, field }) {
      const messages = cards.filter(({ isInPlay }) => isInPlay).map(({ parent }) => parent);
      const amountOf = (card: OpposedCard, row: string) => field("amount", fieldRowOf(card, row));
      return acceptAll(messages, { amountOf, isListed: rowsListedIn(value) });
    },
  };
}

export function fightActions(card: OpposedCard): Actions {
  const message = card.parent;

  /** The Master types the total that a side should have. */
  function adjust(side: "attack" | "defence", { row: defender, value }: Gesture): Promise<void> {
    const rolled = side === "attack" ? card.opening.total : (requireRow(card.fight, defender).defence?.total ?? 0);
    const total = requireWhole(value, RANGES.modifier, t("SID.Card.total"));
    return rule(message, { [side]: total - rolled }, { defender });
  }

  return {
    async defend({ row, value, field }) {
      const options = { message, ...typedDefence(field, value) };
      const defenders = row ? [row] : volunteersFor(card);
      if (!defenders.length) throw new Refusal("noVolunteer");
      await defendByClick(defenders.map((defender) => ({ ...options, defender })));
    },
    ...bulkActions([card]),
    withdraw: () => withdraw(message),
    damage: async ({ row, value }) =>
      rollDamage(message, { defender: row, item: value ? (await requireItem(value)).parent : undefined }),
    // A button with no box beside it holds the figure that it was drawn with.
    accept: ({ row, value, field }) => applyDamage(message, { defender: row, amount: value || field("amount") }),
    offer: ({ row, field }) => offerDamage(message, { defender: row, amount: field("offer") }),
    agree: ({ row, value }) => offerDamage(message, { defender: row, amount: value }),
    refuseOffer: ({ row }) => refuseOffer(message, { defender: row }),
    decline: ({ row }) => declineDamage(message, { defender: row }),
    undo: ({ row }) => undoDamage(message, { defender: row }),
    attackTotal: (gesture) => adjust("attack", gesture),
    defenceTotal: (gesture) => adjust("defence", gesture),
    winner: ({ row, value }) =>
      rule(message, { winner: value === "attacker" || value === "defender" ? value : "" }, { defender: row }),
    noDodge: ({ row, checked }) => rule(message, { noDodge: checked }, { defender: row }),
    counterBlow: ({ row, checked }) => rule(message, { counterBlow: checked }, { defender: row }),
  };
}
