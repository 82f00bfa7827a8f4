import { dieArt } from "../../data/area";
import type { AskCard, SearchCard } from "../../data/cards/search";
import { inServerOrder } from "../../data/cards/thread";
import { areaOf } from "../../data/party";
import { SupplyRoll } from "../../dice/supply-roll";
import { t } from "../../foundry/i18n";
import { TAB_ID } from "../../foundry/system";
import { tookEffect } from "../../rules/ledger";
import { dieName } from "../sheets/history";
import { findView } from "./find";
import { partyView, statusOf, type View } from "./view";

const TONES: Record<string, string> = {
  found: "success",
  stepped: "partial",
  exhausted: "failure",
  damaged: "failure",
};

function dieView(die: number, damaged = false) {
  return {
    img: dieArt({ die, damaged }),
    label: damaged && !die ? t("SID.Area.damaged") : dieName(die),
  };
}

function questView(card: AskCard | SearchCard) {
  const area = card.area.masked && !game.user.isGM ? t("SID.Card.somewhere") : card.area.name;
  return { area, wanted: card.wanted, who: card.party.uuid ? partyView(card.party) : undefined };
}

/** The tab that would have thrown by itself is not this one, and may be gone. */
const mayResume = (card: AskCard | SearchCard) => card.sender === game.user && card.tab !== TAB_ID;

export function searchView(card: SearchCard): View {
  const { verdict, isUndone } = card;
  const roll = card.parent.rolls.find((thrown) => thrown instanceof SupplyRoll);
  const settled = tookEffect(verdict) ? verdict : undefined;
  const stored = settled?.before ?? card.die;
  const superseded = card.isStale && card.siblings.some((other) => inServerOrder(card, other) < 0);
  return {
    template: "sid.search",
    retired: superseded,
    ...questView(card),
    ...statusOf(card),
    named: card.embedded,
    loot: card.loot,
    face: roll?.face,
    thrownDie: roll?.faces,
    shifted: roll?.faces !== stored,
    before: dieView(stored),
    after: settled && settled.after !== stored && dieView(settled.after, settled.outcome === "damaged"),
    outcome: settled && {
      tone: isUndone ? "undone" : TONES[settled.outcome],
      label: t(`SID.Search.${settled.outcome}`),
    },
    undone: isUndone,
    canUndo: game.user.isGM && !!settled && !isUndone,
    canResume: card.isStale && !card.embedded && mayResume(card),
    find: findView(card, areaOf(card.area), card.wanted),
  };
}

export function askView(card: AskCard): View {
  const area = areaOf(card.area);
  const { answer } = card;
  const allowed = answer?.move.act === "allow";
  return {
    template: "sid.ask",
    retired: card.isThrown || (!!answer && !allowed && !answer.byMaster),
    watches: [answer ? undefined : area?.parent.uuid],
    ...questView(card),
    loot: card.loot,
    die: area && dieView(area.die, area.damaged),
    open: !answer,
    allowed,
    decides: game.user.isGM,
    canLoot: area?.canBeLooted,
    canResume: allowed && mayResume(card),
  };
}
