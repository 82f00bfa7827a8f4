// A fight's row as one line: "Goblin 3 → Isotta, 18 a 13: −4".
// The wound and the outcome come from the row's own view, which keeps the secrets.

import { cardWithId } from "../../chat";
import { eventTarget, t } from "../../foundry";
import { awaitsDefence, isOpposed, type Row, standing } from "../../rules";
import { absenteeOn } from "./absent";
import type { WoundView } from "./offers";
import type { OpposedCard } from "./opposed-card";
import { nameView, titleOf } from "./shown";
import type { rowView } from "./view";

type RowView = ReturnType<typeof rowView>;

/** The lines that this user has opened. Core draws a message anew when it is updated, and would close them. */
const opened = new Set<string>();

export function rememberFolds(element: HTMLElement): void {
  const remember = (event: Event) => {
    const fold = eventTarget(event, "details");
    const key = fold?.dataset.fold;
    if (!key) return;
    if (fold.hasAttribute("open")) opened.add(key);
    else opened.delete(key);
  };
  element.addEventListener("toggle", remember, true);
}

/** Who acts on whom. A hazard's cause stands for its attacker. A rest, and whoever heals themselves, is named once. */
export function routeView(card: OpposedCard, row: Row) {
  const cause = !card.party.uuid && { name: card.source || t(`SID.Opening.${card.kind}`) };
  return {
    from: [cause || nameView(card.party)],
    to: card.party.uuid !== row.party.uuid && nameView(row.party),
    remedy: card.kind === "healing" && !cause && titleOf(card),
  };
}

/** The two totals, or the one that is known. */
export function scoreOf(card: OpposedCard, row: Row): string {
  if (!isOpposed(card.opening)) return "";
  const { attack, defence } = standing(card.opening, row);
  const shown = card.showsFigures ? attack : "?";
  const answer = defence !== undefined && cardWithId(row.defence?.id)?.showsFigures ? defence : "?";
  if (shown === "?" && answer === "?") return "";
  return defence === undefined ? String(shown) : t("SID.Card.score", { attack: shown, defence: answer });
}

/** What a wound or a healing has come to, or nothing if this user may not know its figure. */
function amountOf(card: OpposedCard, { settled, proposal, kind }: WoundView): string | undefined {
  const heals = card.kind === "healing";
  if (settled?.declined) return t("SID.Card.declined");
  if (settled?.wasDown) {
    const alreadyDown = t("SID.Card.alreadyDown");
    return proposal ? `${alreadyDown} (−${proposal.value})` : alreadyDown;
  }
  if (settled?.amount) {
    if (heals) return `+${settled.amount}`;
    return settled.amount === "0" ? t("SID.Card.unhurt") : `−${settled.amount}`;
  }
  if (settled?.waiting) return t("SID.Card.pending");
  return !settled && proposal ? `${String(kind)} ${proposal.value}` : undefined;
}

/** The amount, and the effects that go with it. */
function resultOf(card: OpposedCard, wound: WoundView): string | undefined {
  const { settled, effects = [] } = wound;
  const names = settled?.declined || settled?.waiting ? [] : effects.map(({ name }) => name);
  const isUnhurt = names.length > 0 && settled?.amount === "0";
  return [!isUnhurt && amountOf(card, wound), ...names].filter(Boolean).join(", ") || undefined;
}

/** The key of what a line says in place of a winner. */
function stateWithNoOutcome(card: OpposedCard, row: Row, showsWound: boolean): string {
  if (row.withdrawn) return "SID.Card.calledOff";
  if (absenteeOn({ card, row })) return "SID.Card.interrupted";
  if (showsWound) return "SID.Card.applied";
  return awaitsDefence(card.opening, row) ? "SID.Card.pending" : "SID.Card.secretOutcome";
}

/** A hazard has no winner, so its line takes its tone from the wound. */
function isHurtByHazard(card: OpposedCard, wound: WoundView | undefined): boolean {
  if (card.kind !== "hazard" || !wound) return false;
  return !wound.settled?.declined && wound.settled?.amount !== "0";
}

export function foldView(card: OpposedCard, row: Row, { outcome, wound, missing }: RowView) {
  const key = `${card.id} ${row.party.uuid} ${row.undoCount}`;
  const amount = wound && resultOf(card, wound);
  const isCounterBlow = !!wound?.heading;
  const verdict = outcome?.label ?? t(stateWithNoOutcome(card, row, !!wound));
  return {
    key,
    isOpen: opened.has(key),
    ...routeView(card, row),
    score: scoreOf(card, row),
    result: (!isCounterBlow && amount) || verdict,
    tone: outcome?.tone ?? (isHurtByHazard(card, wound) && "failure"),
    counter: isCounterBlow && { ...nameView(card.party), result: amount ?? t("SID.Card.hit") },
    note: missing ?? wound?.offers?.lines.at(-1) ?? wound?.change,
    down: wound?.settled?.down,
    canUndo: wound?.settled?.canUndo,
  };
}
