import { t } from "../foundry";
import type { Card, View } from "./card";

/** A roll's own view, for the short partial `<type>-result` that the tray draws in place of the whole card. */
export function resultView(card: Card): View {
  if (!card.isShown) return { template: "sid.status", note: t("SID.Card.privateRoll") };
  const { context } = card;
  const hasNoResultYet = context.template === "sid.status";
  return hasNoResultYet ? context : { ...context, template: `sid.${card.parent.type}-result` };
}
