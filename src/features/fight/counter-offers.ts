// A counter-blow is one button for each defender, which strikes back at all the attackers that they have beaten.

import type { Gesture } from "../../chat";
import { Refusal, t } from "../../foundry";
import { nextStep } from "../../rules";
import { requireItem } from "../gear/finds";
import { absenteeOn } from "./absent";
import { listRows, rowsListedIn } from "./bulk";
import { counterBlowWeapons } from "./counter-blow";
import { rollDamage } from "./damage";
import type { OpposedCard } from "./opposed-card";
import { nameView } from "./shown";
import type { CardRow } from "./steps";

/** One defender's offers. A button's value is its weapon's UUID, blank for bare hands, and then its rows. */
function offerView({ row: { party } }: CardRow, offers: CardRow[]) {
  const weapons = counterBlowWeapons(party).map((weapon) => ({
    ...weapon,
    value: `${weapon.uuid} ${listRows(offers)}`,
  }));
  const [best, ...others] = weapons;
  return {
    uuid: party.uuid,
    defender: nameView(party),
    attackers: offers.map(({ card }) => nameView(card.party)),
    label: t(offers.length > 1 ? "SID.Card.counterBlowOnAll" : "SID.Card.counterBlow"),
    best,
    others,
  };
}

/** The context of the `counters` partial: one button for each defender of these rows. */
export function countersView(offers: CardRow[]) {
  return offers.flatMap((offer) => {
    const ofSameDefender = offers.filter(({ row }) => row.party.uuid === offer.row.party.uuid);
    return ofSameDefender[0] === offer ? [offerView(offer, ofSameDefender)] : [];
  });
}

const isOnOffer = ({ card, row }: CardRow) => nextStep(card.opening, row) === "counter" && !absenteeOn({ card, row });

/** Rolls a button's counter-blows one after another, since each may spend ammunition that the next one needs. */
export async function strikeBack(cards: OpposedCard[], { value }: Gesture): Promise<void> {
  const [weapon] = value.split(" ");
  const isListed = rowsListedIn(value);
  const rows = cards.flatMap((card) => card.fight.rows.map((row) => ({ card, row })));
  const offers = rows.filter((each) => isListed(each.card, each.row.party.uuid) && isOnOffer(each));
  if (!offers.length) throw new Refusal("alreadyAnswered");
  const item = weapon ? (await requireItem(weapon)).parent : undefined;
  for (const { card, row } of offers) await rollDamage(card.parent, { defender: row.party.uuid, item });
}
