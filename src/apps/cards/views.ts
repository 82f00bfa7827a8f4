import type { Card } from "../../data/cards/card";
import { CheckCard } from "../../data/cards/check";
import { HandoverCard, LootCard, NoticeCard } from "../../data/cards/gear";
import { OpposedCard } from "../../data/cards/opposed";
import { RequestCard } from "../../data/cards/request";
import { AskCard, SearchCard } from "../../data/cards/search";
import { areaOf, isMine } from "../../data/party";
import { landingOf } from "../../flows/landing";
import { t } from "../../foundry/i18n";
import { signed } from "../../rules/numbers";
import { whyClosed } from "../../rules/supply";
import { glyphStyle } from "../glyph";
import { checkView } from "./check";
import { handoverView, lootView, noticeView } from "./gear";
import { opposedView } from "./opposed";
import { askView, searchView } from "./search";
import { partyView, type View } from "./view";

function requestView(card: RequestCard): View {
  const told = !card.secret || game.user.isGM;
  const area = areaOf(card.area);
  const closed = area && whyClosed(area);
  const rows = card.rows.map((party) => {
    const result = card.resultOf(party);
    const isOpen = !result || result.verdict?.outcome === "refused";
    return {
      uuid: party.uuid,
      who: partyView(party),
      result: result && {
        ...(result.isShown ? viewOf(result) : { template: "sid.status", note: t("SID.Card.privateRoll") }),
        id: result.id,
      },
      named: !result?.isShown || !!landingOf(result.id),
      canAnswer: isOpen && !closed && isMine(party),
      note: !result && (closed ? t(`SID.Area.${closed}`) : !isMine(party) && t("SID.Card.awaitsRoll")),
    };
  });
  return {
    template: "sid.request",
    watches: [area?.parent.uuid],
    title: card.area.uuid ? card.area.name : card.label,
    isSearch: !!card.area.uuid,
    glyph: card.skill && glyphStyle(card.skill),
    difficulty: told && card.difficulty !== null && String(card.difficulty),
    secret: card.secret,
    modifier: card.modifier && signed(card.modifier),
    rows,
  };
}

export function viewOf(card: Card): View {
  if (landingOf(card.id)) return { template: "sid.status", rolling: true };
  if (!card.isGenuine) return { template: "sid.status", refusal: t("SID.Refusal.forged") };
  if (card instanceof CheckCard) return checkView(card);
  if (card instanceof SearchCard) return searchView(card);
  if (card instanceof AskCard) return askView(card);
  if (card instanceof OpposedCard) return opposedView(card);
  if (card instanceof RequestCard) return requestView(card);
  if (card instanceof HandoverCard) return handoverView(card);
  if (card instanceof NoticeCard) return noticeView(card);
  if (card instanceof LootCard) return lootView(card);
  return { template: "sid.status" };
}
