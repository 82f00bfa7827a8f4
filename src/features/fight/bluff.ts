// A bluff is a blind contest in which the listener is not told their own total either: a low one would be a hint.

import { isMine } from "../../chat";
import { t } from "../../foundry";
import { ringsFalse, type Row, standing } from "../../rules";
import type { OpposedCard } from "./opposed-card";

export const isSeenThrough = (card: OpposedCard, row: Row): boolean =>
  ringsFalse(!!card.lying, standing(card.opening, row).winner);

/** What the listener reads, which the speaker and the Master read too. Bystanders learn nothing. */
export function bluffOutcome(card: OpposedCard, row: Row): { label: string; tone?: string } {
  if (card.isBlindToMe && !isMine(row.party)) return { label: t("SID.Bluff.heard") };
  return isSeenThrough(card, row)
    ? { label: t("SID.Bluff.ringsFalse"), tone: "partial" }
    : { label: t("SID.Bluff.plain") };
}

export function bluffHeading({ isBlindToMe, lying }: OpposedCard): string {
  if (isBlindToMe) return t("SID.Bluff.speech");
  return t(lying ? "SID.Bluff.lies" : "SID.Bluff.isTruthful");
}
