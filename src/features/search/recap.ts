// What a search tells the evening's page, besides a find that was given.

import type { RecapLine } from "../../chat";
import { dieName } from "../../data";
import { t } from "../../foundry";
import { type Stamp, tookEffect } from "../../rules";
import type { SearchCard } from "./search-card";

/** What became of the area. Its die is told as left only if nothing has changed it since. */
function areaRecap({ area, source }: SearchCard, { outcome, after }: Stamp): RecapLine[] {
  if (area.masked) return [];
  const subject = area.name;
  const detail = t("SID.Recap.supplies", { die: dieName(after) });
  const isSilent = !after || source?.die !== after;
  const left: RecapLine = { topic: "left", subject, detail, key: area.uuid, isSilent };
  if (outcome === "exhausted") return [left, { topic: "places", subject, detail: t("SID.Recap.exhausted") }];
  if (outcome === "damaged") return [left, { topic: "places", subject, detail: t("SID.Recap.damaged") }];
  return [left];
}

/** What was looked for and found, when the table only narrated it and the Master gave no item. */
function narratedFind(card: SearchCard): RecapLine[] {
  const { wanted, party, area, stamp, delivery } = card;
  const isNarrated = card.yieldsFind && !stamp?.isUnlisted && !delivery.grant && !delivery.undoCount;
  if (!wanted || !isNarrated || party.masked) return [];
  const detail = [party.name, !area.masked && area.name].filter(Boolean).join(", ");
  return [{ topic: "finds", subject: wanted, detail }];
}

export function searchRecap(card: SearchCard): RecapLine[] {
  const { stamp } = card;
  if (!stamp || !tookEffect(stamp) || card.isUndone) return [];
  return [...areaRecap(card, stamp), ...narratedFind(card)];
}
