import { asArea } from "../../data/area";
import type { CheckCard } from "../../data/cards/check";
import { findSkill } from "../../data/ruleset";
import { findDocument } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { OUTCOMES } from "../../rules/check";
import { glyphStyle } from "../glyph";
import { findView } from "./find";
import { partyView, statusOf, throwView, type View } from "./view";

const ICONS = { success: "fa-check", partial: "fa-circle-half-stroke", failure: "fa-xmark", narrative: "fa-feather" };

function repairView(card: CheckCard) {
  const { uuid, name } = card.repairs;
  if (!uuid) return undefined;
  const area = asArea(findDocument(uuid));
  const repaired =
    card.overrule === "none" ? card.verdict?.outcome === "repaired" && !card.isUndone : card.overrule === "success";
  const status = repaired
    ? {}
    : card.overrule === "none" && !card.isUndone
      ? statusOf(card)
      : { refusal: t("SID.Refusal.repairFailed") };
  const canRestock = repaired && game.user.isGM && !!area && area.die !== area.fullDie;
  return { name, repaired, ...status, canRestock, actor: area?.parent.uuid };
}

export function checkView(card: CheckCard): View {
  const { roll, outcome } = card;
  const told = !card.secret || game.user.isGM;
  const thrown = card.showsFigures ? throwView(roll) : undefined;
  const repair = repairView(card);
  const overrules = game.user.isGM && outcome !== "narrative" ? OUTCOMES : [];
  return {
    template: "sid.check",
    watches: [repair?.canRestock ? repair.actor : undefined],
    who: partyView(card.party),
    named: card.embedded || (card.party.masked && game.user.isGM),
    glyph: glyphStyle(card.skill),
    title: thrown?.label ?? findSkill(card.skill)?.name,
    thrown,
    difficulty: told && outcome !== "narrative" && String(roll?.options.difficulty),
    outcome: told &&
      outcome && { id: outcome, icon: ICONS[outcome], label: roll?.options.quality ?? t(`SID.Outcome.${outcome}`) },
    overruled: told && card.overrule !== "none",
    overrules: overrules.map((id) => ({ id, icon: ICONS[id], label: t(`SID.Outcome.${id}`), current: id === outcome })),
    repair,
    find: findView(card),
  };
}
