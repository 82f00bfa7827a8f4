import { CheckCard } from "../../data/cards/check";
import { FindingCard } from "../../data/cards/finding";
import { LootCard } from "../../data/cards/gear";
import { OpposedCard } from "../../data/cards/opposed";
import { SearchCard } from "../../data/cards/search";
import { asItem } from "../../data/item";
import { areaOf, requireParty } from "../../data/party";
import { answerAsk } from "../../flows/ask";
import { rollDamage } from "../../flows/damage";
import { defend, defendNpcs } from "../../flows/defend";
import { requireFight, requireRow } from "../../flows/fight";
import { chooseFind, giveFind, takeFindBack } from "../../flows/find";
import { openGear } from "../../flows/give";
import { readModifier, requireArea } from "../../flows/guards";
import { rule, withdraw } from "../../flows/oppose";
import { requireCard } from "../../flows/post";
import { answerRequest } from "../../flows/request";
import { resumeSearch } from "../../flows/search";
import { drawFind, findFrom, heldItem } from "../../flows/suggest-find";
import { undo } from "../../flows/undo";
import { overrule, restock } from "../../flows/upkeep";
import { applyDamage, declineDamage } from "../../flows/wound";
import { findDocument, loadDocument } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { Refusal, requireWhole } from "../../foundry/refusal";
import { OUTCOMES } from "../../rules/check";
import { RANGES } from "../../rules/numbers";
import { sameName } from "../../rules/text";
import { giveItem } from "../actions";
import { actingCharacter } from "../selection";
import { volunteersFor } from "./opposed";

/** A click or a change on a card. */
export interface Gesture {
  message: ChatMessage.Implementation;
  /** The row's UUID, on a card that has rows. */
  defender: string | undefined;
  /** The control's own value. */
  value: string;
  checked: boolean;
  /** The value of a named field beside it. */
  field: (name: string) => string;
}

async function requireItem(uuid: string) {
  const item = asItem(await loadDocument(uuid));
  if (!item) throw new Refusal("itemGone");
  return item;
}

async function answer({ message, defender, value, field }: Gesture): Promise<void> {
  const options = { skill: value || field("skill"), modifier: readModifier(field("modifier")) };
  const defenders = defender ? [defender] : volunteersFor(requireCard(message, OpposedCard));
  if (!defenders.length) throw new Refusal("noVolunteer");
  for (const one of defenders) await defend(message, { ...options, defender: one });
}

/** The Master types the total that a side should have. */
function adjust(side: "attack" | "defence", { message, defender, value }: Gesture): Promise<void> {
  const fight = requireFight(message);
  const rolled = side === "attack" ? fight.opening.total : (requireRow(fight, defender).defence?.total ?? 0);
  return rule(message, { [side]: requireWhole(value, RANGES.modifier, t("SID.Card.total")) - rolled }, { defender });
}

/** A typed name means the chosen item, or the area's, when it is that item's name. */
function grant({ message, field }: Gesture): Promise<void> {
  const card = requireCard(message, FindingCard);
  const name = field("name");
  const area = card instanceof SearchCard ? areaOf(card.area) : undefined;
  const chosen = card.chosenFind && sameName(card.chosenFind.name, name) ? card.chosenFind : undefined;
  return giveFind(message, {
    name,
    quantity: field("quantity"),
    uuid: chosen?.uuid ?? (area && heldItem(area, name)?.parent.uuid),
  });
}

export const CARD_ACTIONS: Record<string, ((gesture: Gesture) => unknown) | undefined> = {
  overrule: ({ message, value }) => overrule(message, OUTCOMES.find((outcome) => outcome === value) ?? "none"),
  restock: ({ message }) =>
    restock(requireArea(findDocument(requireCard(message, CheckCard).repairs.uuid ?? "")).parent),
  allow: ({ message, value }) => answerAsk(message, value === "loot" ? "loot" : "search"),
  deny: ({ message }) => answerAsk(message, "deny"),
  resume: ({ message }) => resumeSearch(message),
  undo: ({ message, defender }) => undo(message, { defender }),
  roll: ({ message, defender = "" }) => answerRequest(message, defender),

  pickFind: async ({ message, value }) => value && chooseFind(message, findFrom(await requireItem(value))),
  async drawFind({ message }) {
    const area = areaOf(requireCard(message, SearchCard).area);
    const find = area && (await drawFind(area));
    if (!find) throw new Refusal("emptyTable");
    await chooseFind(message, find);
  },
  grant,
  revoke: ({ message }) => takeFindBack(message),
  async take({ value }) {
    const taker = actingCharacter();
    if (!taker) throw new Refusal("noCharacter");
    await giveItem((await requireItem(value)).parent, taker);
  },
  closeGear: ({ message }) => openGear(requireParty(requireCard(message, LootCard).party).parent, false),

  defend: answer,
  defendNpcs: ({ message }) => defendNpcs(message),
  withdraw: ({ message }) => withdraw(message),
  damage: async ({ message, defender, value }) =>
    rollDamage(message, { defender, item: value ? (await requireItem(value)).parent : undefined }),
  accept: ({ message, defender, field }) => applyDamage(message, { defender, amount: field("amount") }),
  decline: ({ message, defender }) => declineDamage(message, { defender }),
  attackTotal: (gesture) => adjust("attack", gesture),
  defenceTotal: (gesture) => adjust("defence", gesture),
  winner: ({ message, defender, value }) =>
    rule(message, { winner: value === "attacker" || value === "defender" ? value : "" }, { defender }),
  noDodge: ({ message, defender, checked }) => rule(message, { noDodge: checked }, { defender }),
  counterBlow: ({ message, defender, checked }) => rule(message, { counterBlow: checked }, { defender }),
};
