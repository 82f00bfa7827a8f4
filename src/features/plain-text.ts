// A card for chat bridges and exported logs, which anyone may read. So it holds only what everyone may know whatever
// the settings become: no hidden name, and no figure of an NPC or of a private, blind or secret roll.

import { type Card, narrationView, publicName, rollView } from "../chat";
import { dieName } from "../data";
import { t } from "../foundry";
import { tookEffect } from "../rules";
import { CheckCard } from "./check/check-card";
import { CraftCard } from "./craft/craft-card";
import { OpposedCard } from "./fight/opposed-card";
import { HandoverCard, LootCard, NoticeCard } from "./gear/cards";
import { RequestCard } from "./request/request-card";
import { SearchCard } from "./search/search-card";
import { TurnCard } from "./time/turn-card";

const totalOf = (roll: Roll | undefined, fallback = t("SID.Field.damage")) =>
  roll && `${rollView(roll)?.label ?? fallback}: ${roll.total ?? 0}`;

const against = (difficulty?: number | null) =>
  typeof difficulty === "number" && `${t("SID.Field.difficulty")} ${difficulty}`;

const isPrivate = (card: Card) => card.parent.whisper.length > 0 || (card instanceof OpposedCard && card.blind);

function checkDetails({ roll, outcome, secret }: CheckCard) {
  const result = outcome && (roll?.quality ?? t(`SID.Outcome.${outcome}`));
  return [totalOf(roll), ...(secret ? [] : [against(roll?.options.difficulty), result])];
}

function searchDetails(card: SearchCard) {
  const { area, roll, stamp } = card;
  const outcome = stamp && tookEffect(stamp) && (card.isUndone ? t("SID.Card.undone") : card.outcomeLabel);
  const place = area.masked ? t("SID.Card.somewhere") : area.name;
  return [place, roll && totalOf(roll, dieName(roll.faces)), outcome, stamp && card.status.refusal];
}

function detailsOf(card: Card) {
  if (card instanceof SearchCard) return searchDetails(card);
  if (card instanceof RequestCard) return [card.area.name || card.label, !card.secret && against(card.difficulty)];
  if (card instanceof TurnCard) return [t("SID.Time.turn", { turn: card.turn })];
  if (card instanceof LootCard) return [publicName(card.party)];
  if (card instanceof HandoverCard) {
    const route = t("SID.Card.fromTo", { from: publicName(card.party), to: publicName(card.recipient) });
    return [route, ...card.lots.map(({ name, quantity }) => `${name} × ${quantity}`), card.status.refusal];
  }
  if (card.party.npc) return [];
  if (card instanceof CheckCard) return checkDetails(card);
  if (card instanceof CraftCard) return [card.result.name, totalOf(card.roll)];
  if (card instanceof NoticeCard) return [card.item.name];
  const [roll] = card.parent.rolls;
  if (card instanceof OpposedCard)
    return [card.source, card.kind === "healing" ? totalOf(card.check ?? roll, t("SID.Card.total")) : totalOf(roll)];
  return card.answered && !isPrivate(card.answered) ? [totalOf(roll)] : [];
}

export function plainTextOf(card: Card): string {
  const kind = card instanceof OpposedCard && !isPrivate(card) && `SID.Opening.${card.isMereUse ? "use" : card.kind}`;
  const title = t(kind || `TYPES.ChatMessage.${card.parent.type}`);
  return [title, ...(isPrivate(card) ? [] : [...detailsOf(card), ...narrationView(card).map(({ text }) => text)])]
    .filter(Boolean)
    .join(" · ");
}
