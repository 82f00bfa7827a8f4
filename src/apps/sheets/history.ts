import type { AreaModel } from "../../data/area";
import { t } from "../../foundry/i18n";
import { type Entry, isAnswered, tookEffect, whyNoUndo } from "../../rules/ledger";
import type { Supply } from "../../rules/supply";

export interface HistoryLine {
  id: string;
  text: string;
  at: number;
  canUndo: boolean;
  undone: boolean;
}

export const dieName = (die: number): string => (die ? `d${die}` : t("SID.Area.exhausted"));

function changesOf({ change }: Entry<Supply>, before: Supply): string[] {
  const { die = before.die, damaged = before.damaged } = change;
  const changes = die === before.die ? [] : [`${dieName(before.die)} → ${dieName(die)}`];
  if (damaged !== before.damaged) changes.push(t(damaged ? "SID.Area.damaged" : "SID.Area.repaired"));
  return changes;
}

/** What has happened to an area, newest first. A refused request changed nothing and is left out. */
export function historyOf(area: AreaModel): HistoryLine[] {
  const { ledger } = area.account;
  const lines: HistoryLine[] = [];
  let state = ledger.base;
  for (const entry of ledger.entries) {
    const { id, at, by, kind, face = "", stamp } = entry;
    const text = [t(`SID.History.${kind}`, { by, face }), ...changesOf(entry, state)].join(" · ");
    state = { ...state, ...entry.change };
    if (stamp && !tookEffect(stamp)) continue;
    lines.unshift({ id, text, at, canUndo: !whyNoUndo(ledger, id), undone: isAnswered(ledger, id) });
  }
  return lines;
}
